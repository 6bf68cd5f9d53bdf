//! The twists. Each is a file with a few small functions, which the stages of a step call.
//! Codes hold only a twist's name, so a released twist may never change, not by one number.

mod arrows;
mod bonus;
pub(super) mod crates;
pub(super) mod fair;
mod flip;
mod flying;
pub(super) mod gaps;
mod gentle;
pub mod hunger;
mod ice;
mod keys;
mod magnet;
mod mines;
pub mod mirror;
mod moult;
pub mod night;
mod poison;
mod portals;
mod set;
mod shells;
mod shy;
mod walls;

#[cfg(test)]
mod tests;

pub use set::{CONFLICTS, Clash};
pub use set::{Twist, Twists};

use super::{Cell, CellSet, Direction, EventKind, Events, Food, Map, Outcome, Snake, World};
use std::ops::RangeInclusive;

/// What a twist does, in the order in which a step asks. Twists take turns in that of their list.
struct Hooks {
    /// On a bare board, before the first food.
    lay_out: fn(&mut World),
    /// The way that the ground takes a snake, in place of asking its seat.
    force: fn(&World, &Snake) -> Option<Direction>,
    /// Changes where the snakes mean to go.
    steer: fn(&mut World),
    /// After the collisions, before anything has moved.
    review: fn(&mut World),
    /// The heads have entered their cells, and not yet eaten.
    touch: fn(&mut World),
    /// Once for each seat that has eaten.
    digest: fn(&mut World, usize),
    /// How many times as much a meal grows a snake.
    growth: u32,
    /// The world acts.
    act: fn(&mut World),
    /// Where a new food goes, given where it fell.
    site: fn(&mut World, Cell) -> Cell,
    /// Puts a new food in a box of some kind, and returns whether it did.
    pack: fn(&mut World, Food) -> bool,
    /// Changes a food as it is about to lie in the open.
    dress: fn(&mut World, &mut Food),
    /// Adds something beside a new food.
    garnish: fn(&mut World, Food),
    /// Adds things once the food is there: on a new board, and last in every step.
    place: fn(&mut World),
    /// What else than food is worth going to.
    targets: fn(&World, &mut Vec<Target>),
}

const NOTHING: Hooks = Hooks {
    lay_out: |_| {},
    force: |_, _| None,
    steer: |_| {},
    review: |_| {},
    touch: |_| {},
    digest: |_, _| {},
    growth: 1,
    act: |_| {},
    site: |_, cell| cell,
    pack: |_, _| false,
    dress: |_, _| {},
    garnish: |_, _| {},
    place: |_| {},
    targets: |_, _| {},
};

static HOOKS: [Hooks; Twist::ALL.len()] = [
    flying::HOOKS,
    shy::HOOKS,
    magnet::HOOKS,
    bonus::HOOKS,
    shells::HOOKS,
    keys::HOOKS,
    crates::HOOKS,
    poison::HOOKS,
    walls::HOOKS,
    portals::HOOKS,
    mines::HOOKS,
    arrows::HOOKS,
    ice::HOOKS,
    night::HOOKS,
    flip::HOOKS,
    gaps::HOOKS,
    mirror::HOOKS,
    moult::HOOKS,
    hunger::HOOKS,
    gentle::HOOKS,
];

fn in_force(world: &World) -> impl Iterator<Item = &'static Hooks> + use<> {
    world.twists_at_work().iter().map(|twist| &HOOKS[twist as usize])
}

/// A map's ice and portals work as those of the twists do, which then add none of their own.
pub(super) fn of_ground(map: &Map) -> Twists {
    let ice = (!map.fittings().ice.is_empty()).then_some(Twist::Ice);
    ice.into_iter().chain(map.fittings().portals.first().map(|_| Twist::Portals)).collect()
}

/// A cell to go to on the way to a score, and about how many steps are left from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub cell: Cell,
    pub steps_after: u32,
}

impl Target {
    fn at(cell: Cell) -> Self {
        Self { cell, steps_after: 0 }
    }
}

impl World {
    /// Fills `targets` with all that a bot could go for.
    pub fn list_targets(&self, targets: &mut Vec<Target>) {
        targets.clear();
        targets.extend(self.board.food.iter().map(|food| Target::at(food.cell)));
        in_force(self).for_each(|hooks| (hooks.targets)(self, targets));
    }
}

/// The meals of the step under way, each by its number in the game.
fn meals(world: &World) -> RangeInclusive<u32> {
    let count = world.events.iter().filter(|event| matches!(event.kind, EventKind::Ate { .. }));
    let count = if world.goes_on() { count.count() as u32 } else { 0 };
    world.eaten() - count + 1..=world.eaten()
}

/// The living snake whose head is nearest to a cell, and how many steps away that is.
fn nearest_head(world: &World, cell: Cell) -> Option<(usize, u32)> {
    let living = world.snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive());
    let heads = living.map(|(index, s)| (index, world.board.grid.distance(s.body.head(), cell)));
    heads.min_by_key(|&(_, steps)| steps)
}

/// The places in the list, in order, of at least those foods that are within so many steps of a head.
fn foods_near_heads(world: &World, steps: u32) -> impl Iterator<Item = usize> + use<> {
    let (foods, mut near) = (&world.board.food, Vec::new());
    for snake in world.snakes.iter().filter(|_| foods.is_crowded()) {
        let cells = CellSet::around(world.board.grid, snake.body.head(), steps);
        for place in cells.cells().filter_map(|cell| foods.place_at(cell)) {
            if let Err(at) = near.binary_search(&place) {
                near.insert(at, place);
            }
        }
    }
    (0..if foods.is_crowded() { 0 } else { foods.len() }).chain(near)
}

pub(super) fn lay_out(world: &mut World) {
    if world.has(Twist::Mirror) {
        mirror::join(world);
    }
    in_force(world).for_each(|hooks| (hooks.lay_out)(world));
}

pub(super) fn force(world: &World, snake: &Snake) -> Option<Direction> {
    in_force(world).find_map(|hooks| (hooks.force)(world, snake))
}

pub(super) fn steer(world: &mut World) {
    world.board.age();
    in_force(world).for_each(|hooks| (hooks.steer)(world));
    world.snakes.iter_mut().for_each(|snake| snake.has_turned_round = false);
}

pub(super) fn review(world: &mut World) {
    in_force(world).for_each(|hooks| (hooks.review)(world));
}

pub(super) fn touch(world: &mut World) {
    in_force(world).for_each(|hooks| (hooks.touch)(world));
}

pub(super) fn growth(world: &World) -> u32 {
    in_force(world).map(|hooks| hooks.growth).product()
}

pub(super) fn act(world: &mut World) {
    if world.events.summary().contains(Events::ATE) {
        for seat in world.seats() {
            if world.snakes[seat].fed_at == world.steps {
                in_force(world).for_each(|hooks| (hooks.digest)(world, seat));
            }
        }
    }
    in_force(world).for_each(|hooks| (hooks.act)(world));
    world.board.expire();
}

/// Puts a new food on the board, and returns where.
pub(super) fn serve(world: &mut World, mut food: Food) -> Cell {
    food.cell = in_force(world).fold(food.cell, |cell, hooks| (hooks.site)(world, cell));
    serve_in_place(world, food);
    food.cell
}

pub(super) fn serve_in_place(world: &mut World, food: Food) {
    if !in_force(world).any(|hooks| (hooks.pack)(world, food)) {
        unpack(world, food);
    }
    in_force(world).for_each(|hooks| (hooks.garnish)(world, food));
}

/// Lays a food in the open.
fn unpack(world: &mut World, mut food: Food) {
    in_force(world).for_each(|hooks| (hooks.dress)(world, &mut food));
    world.board.put_food(food);
}

pub(super) fn furnish(world: &mut World) {
    in_force(world).for_each(|hooks| (hooks.place)(world));
}

pub(super) fn place(world: &mut World) {
    if !world.goes_on() {
        return;
    }
    if world.board.has_food() || !world.board.free.is_empty() {
        furnish(world);
    } else {
        world.end(0, Outcome::Won);
    }
}

//! How a step calls on the twists that are at work.

use super::{Cause, Definition, Target, Twist, Twists, exit, mirror};
use crate::rules::{Cell, Direction, Events, Food, Setup, Snake, World};

fn at_work(world: &World) -> impl Iterator<Item = &'static Definition> + use<> {
    let exits = world.has_exits().then_some(&exit::EXITS);
    world.twists_at_work().iter().map(Twist::definition).chain(exits)
}

/// A map's ice and portals work as those of the twists do, which then add none of their own.
/// So do the tricks of a stage's bosses.
#[inline(never)]
pub fn of_ground(setup: &Setup) -> Twists {
    let fittings = setup.map.fittings();
    let ice = (!fittings.ice.is_empty()).then_some(Twist::Ice);
    let own = [ice, fittings.portals.first().map(|_| Twist::Portals)].into_iter();
    let twists: Twists = own.chain(setup.entrants().iter().map(|it| it.trick)).flatten().collect();
    twists.with(if fittings.exits.is_empty() { Twists::NONE } else { Twists::EXITS })
}

impl World {
    /// Fills `targets` with all that a bot could go for.
    pub fn list_targets(&self, targets: &mut Vec<Target>) {
        targets.clear();
        targets.extend(self.board.food.iter().map(|food| Target::at(food.cell)));
        at_work(self).for_each(|twist| (twist.targets)(self, targets));
    }
}

pub fn lay_out(world: &mut World) {
    if world.has(Twist::Mirror) {
        mirror::join(world);
    }
    at_work(world).for_each(|twist| (twist.lay_out)(world));
}

pub fn force(world: &World, snake: &Snake) -> Option<Direction> {
    at_work(world).find_map(|twist| (twist.force)(world, snake))
}

#[inline(never)]
pub fn steer(world: &mut World) {
    world.board.age();
    at_work(world).for_each(|twist| (twist.steer)(world));
    world.snakes.iter_mut().for_each(|snake| snake.has_turned_round = false);
}

pub fn bars(world: &World, cell: Cell) -> Option<Cause> {
    at_work(world).find_map(|twist| (twist.bars)(world, cell))
}

pub fn brings_the_food(world: &World) -> bool {
    at_work(world).any(|twist| twist.brings_the_food)
}

pub fn guard(world: &World, food: &Food, way: Direction) -> Option<Cause> {
    at_work(world).find_map(|twist| (twist.guard)(world, food, way))
}

pub fn review(world: &mut World) {
    at_work(world).for_each(|twist| (twist.review)(world));
}

pub fn touch(world: &mut World) {
    at_work(world).for_each(|twist| (twist.touch)(world));
}

pub fn growth(world: &World) -> u32 {
    at_work(world).map(|twist| twist.growth).product()
}

#[inline(never)]
pub fn act(world: &mut World) {
    if world.events.summary().contains(Events::ATE) {
        for seat in world.seats() {
            for twist in world.twists_at_work().iter() {
                if world.snakes[seat].fed_at == world.steps && world.works_for(twist, seat) {
                    (twist.definition().digest)(world, seat);
                }
            }
        }
    }
    at_work(world).for_each(|twist| (twist.act)(world));
    world.board.expire();
}

/// Where a new food goes, given where it fell.
pub fn site(world: &mut World, cell: Cell) -> Cell {
    at_work(world).fold(cell, |cell, twist| (twist.site)(world, cell))
}

/// Puts a new food on the board, and returns where.
pub fn serve(world: &mut World, mut food: Food) -> Cell {
    food.cell = site(world, food.cell);
    serve_in_place(world, food);
    food.cell
}

pub fn serve_in_place(world: &mut World, food: Food) {
    if !at_work(world).any(|twist| (twist.pack)(world, food)) {
        unpack(world, food);
    }
    at_work(world).for_each(|twist| (twist.garnish)(world, food));
}

/// Lays a food in the open.
pub fn unpack(world: &mut World, mut food: Food) {
    at_work(world).for_each(|twist| (twist.dress)(world, &mut food));
    world.board.put_food(food);
}

pub fn place(world: &mut World) {
    at_work(world).for_each(|twist| (twist.place)(world));
}

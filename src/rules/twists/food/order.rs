//! Foods come in numbered sets. Only the lowest can be eaten, and the others are sealed and solid.

use crate::rules::ItemKind::Sealed;
use crate::rules::MOST_DRESSED;
use crate::rules::twists::{hooks, kit::*};

const LEAST_IN_A_SET: u8 = 3;

pub const TWIST: Definition = Definition {
    clashes: &[(Twist::Keys, Clash::Packing), (Twist::Crates, Clash::Packing)],
    brings_the_food: true,
    act: unseal,
    place: deal,
    ..Definition::new("order", 20)
};

pub const SEALED: ItemDefinition = ItemDefinition {
    is_lasting: true,
    holds_food: true,
    leads_to_score: true,
    kills_by: Some(Cause::Rock),
    ..ItemDefinition::of(Twist::Order, Told::WhenNear)
};
pub const UNSEALED: CueDefinition =
    CueDefinition::of(Twist::Order, 45, arpeggio(&[19, 23], AFTER_THE_BITE, 70, 11));

/// It is among the newest, and a map may have thousands of plain foods before it.
fn place_of_the_open(world: &World) -> Option<usize> {
    world.board.food.iter().rposition(|food| food.number.is_some())
}

/// Each is sealed in its turn, so the first in the list is the lowest.
fn unseal(world: &mut World) {
    let (Some(next), None) = (world.board.all(Sealed).next(), place_of_the_open(world)) else {
        return;
    };
    world.board.clear_away(|item| *item == next);
    open(world, Food { number: next.pair, ..next.contents() });
    world.cue(0, Cue::Unsealed, next.cell);
}

/// They are all one pair, so that a toadstool moves on from each to the next.
fn open(world: &mut World, food: Food) {
    hooks::serve_in_place(world, Food { pair: 0, ..food });
}

fn put(world: &mut World, cell: Cell, number: u8) {
    let value = if world.setup.rules.numbered_food { number } else { 1 };
    match number {
        1 => open(world, Food { number: Some(1), ..Food::new(cell, value, 0) }),
        _ => world.board.put(Item { value: Some(value), ..Item::new(Sealed, cell).paired(number) }),
    }
    world.tell_at(0, EventKind::Served, cell);
}

fn deal(world: &mut World) {
    if world.steps == 0 {
        number_the_map_s_food(world);
    }
    // The tide may have taken the one that was open.
    unseal(world);
    if let Some(open) = place_of_the_open(world) {
        return keep_in_reach(world, open);
    }
    let Some(fallen) = world.board.free.draw(&mut world.chances.food) else { return };
    let cell = hooks::site(world, fallen);
    put(world, cell, 1);
    for number in 2..=world.setup.foods.max(LEAST_IN_A_SET) {
        let Some(cell) = fair::roomy(world).draw(world.chance(Twist::Order)) else { return };
        put(world, cell, number);
    }
}

/// A food that moves may stop opposite a sealed one, which a mirror would hit as it was eaten.
fn keep_in_reach(world: &mut World, place: usize) {
    let (grid, cell) = (world.board.grid, world.board.food[place].cell);
    if world.has(Twist::Mirror) && world.board.find(Sealed, grid.image(cell)).is_some() {
        let cells = fair::enterable(world).preferring(&CellSet::around(grid, cell, 1));
        if let Some(aside) = cells.draw(world.chance(Twist::Order)) {
            world.board.move_food(place, aside);
        }
    }
}

/// From the head on, each is the nearest to the last. One with no room to be solid stays plain.
fn number_the_map_s_food(world: &mut World) {
    let grid = world.board.grid;
    let mut left: CellSet = world.board.food.iter().map(|food| food.cell).collect();
    let (mut last, mut number) = (world.snakes[0].body.head(), 1);
    for _ in 0..MOST_DRESSED {
        let Some(cell) = left.cells().min_by_key(|&cell| grid.distance(last, cell)) else { return };
        left.remove(cell);
        let Some(food) = world.board.take_food(cell) else { continue };
        world.board.free.insert(cell);
        if number == 1 || fair::roomy(world).contains(cell) {
            put(world, cell, number);
            (last, number) = (cell, number + 1);
        } else {
            world.board.put_food(food);
        }
    }
}

//! Each twist's rule, on small boards. See `ascii` for the notation.

mod body;
mod boxes;
mod exits;
mod extras;
mod food;
mod ground;
mod hazards;
mod life;
mod list;
mod mirror;
mod order;
mod tide;

use super::Twist::{self, *};
use crate::rules::Direction::{Down, Left, Right, Up};
use crate::rules::ascii::{clear_food, laid_out, picture, twisted, walk};
use crate::rules::{
    Cause, Cell, Cue, EventKind, Food, Item, ItemKind, Options, Outcome, Sides, World,
};

const SEEDS: std::ops::Range<u32> = 0..40;

fn at(x: u8, y: u8) -> Cell {
    Cell::new(x, y)
}

fn head(world: &World) -> Cell {
    world.snakes[0].body.head()
}

fn fate(world: &World) -> Option<Cause> {
    world.snakes[0].fate
}

fn cues(world: &World) -> Vec<Cue> {
    let cue = |kind| if let EventKind::Cue { cue } = kind { Some(cue) } else { None };
    world.events.iter().filter_map(|event| cue(event.kind)).collect()
}

fn food_cells(world: &World) -> Vec<Cell> {
    world.board.food.iter().map(|food| food.cell).collect()
}

fn items(world: &World, kind: ItemKind) -> Vec<Item> {
    world.board.all(kind).collect()
}

/// What a snake dies of on these steps, if anything.
fn fate_after(twists: &[Twist], board: &str, steps: &str) -> Option<Cause> {
    let mut game = twisted(twists, board);
    walk(&mut game, steps);
    fate(&game)
}

/// A new game with room for many meals in a row.
fn meadow(twists: &[Twist], seed: u32) -> World {
    laid_out(Options::default().cols(40).rows(40).wrap(true).twists(twists.to_vec()), seed)
}

/// Takes away the food, which falls at random and might be in a test's way.
/// Takes a step onto a free cell, with the only food put there.
fn dine(world: &mut World) {
    clear_food(world);
    let cell_towards = |way| world.ahead(&world.snakes[0], way).unwrap();
    let way = world.open_ways(0).find(|&way| world.board.free.contains(cell_towards(way))).unwrap();
    world.board.put_food(Food::new(cell_towards(way), 1, 0));
    world.step(|_, _| way);
}

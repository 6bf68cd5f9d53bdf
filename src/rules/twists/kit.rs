//! What a twist's file has to hand: the types that nearly all need, and a few shared questions.

pub(super) use super::definition::*;
pub(super) use super::{Cause, Clash, Cue, ItemKind, Twist, fair, hooks::unpack};
pub(super) use crate::rules::{
    Board, Body, Cell, CellSet, Direction, EventKind, Food, Grid, Item, Map, Sides, Snake, World,
};
use std::ops::RangeInclusive;

/// The meals of the step under way, each by its number in the game.
pub fn meals(world: &World) -> RangeInclusive<u32> {
    let count = world.events.iter().filter(|event| matches!(event.kind, EventKind::Ate { .. }));
    let count = if world.goes_on() { count.count() as u32 } else { 0 };
    world.eaten() - count + 1..=world.eaten()
}

/// The living snake whose head is nearest to a cell, and how many steps away that is.
pub fn nearest_head(world: &World, cell: Cell) -> Option<(usize, u32)> {
    let living = world.snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive());
    let heads = living.map(|(index, s)| (index, world.board.grid.distance(s.body.head(), cell)));
    heads.min_by_key(|&(_, steps)| steps)
}

/// The places in the list, in order, of at least those foods that are within so many steps of a head.
pub fn foods_near_heads(world: &World, steps: u32) -> impl Iterator<Item = usize> + use<> {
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

//! The body is solid only on every second cell, and a head may cross it through the gaps.
//! A meal grows it twice as much. A gap stays on its cell as the snake moves on.

use crate::rules::twists::{kit::*, mirror};
use std::iter::successors;

pub const TWIST: Definition = Definition { growth: 2, touch: cross, ..Definition::new("gaps", 15) };

pub const CROSSED: CueDefinition =
    CueDefinition::of(Twist::Gaps, 34, Sound::Notes(&[slide([21, 16], 0, 70, 9)]));

#[derive(Clone, Debug, Default, Hash)]
pub struct Memory {
    /// Where a snake may lie across itself.
    pub crossings: CellSet,
}

pub fn report(world: &World, index: usize) -> Option<Vec<Cell>> {
    let body = &world.snakes[index].body;
    let gaps = (0..body.length()).filter(|&place| body.is_gap(place));
    world.has(Twist::Gaps).then(|| gaps.map(|place| body.at(place).cell).collect())
}

/// Each segment on a cell, by its snake and its place behind the head.
fn segments_on(world: &World, cell: Cell) -> impl Iterator<Item = (&Snake, usize)> {
    let (grid, can_leap) = (world.board.grid, world.board.all(ItemKind::Portal).next().is_some());
    world.snakes_on_board().flat_map(move |snake| {
        let body = &snake.body;
        // A body needs so many segments to get to the cell, so most of a long one is skipped.
        let further = move |&index: &usize| {
            let steps = if can_leap { 1 } else { grid.distance(body.at(index).cell, cell).max(1) };
            Some(index + steps as usize).filter(|&next| next < body.length())
        };
        let places = successors(Some(0), further).filter(move |&i| body.at(i).cell == cell);
        places.map(move |index| (snake, index))
    })
}

/// Whether a cell that is not free can be crossed. A snake and its mirror would meet on the pivot.
#[inline(never)]
pub fn is_gap(world: &World, cell: Cell) -> bool {
    let is_pivot = world.has(Twist::Mirror) && mirror::pivot(world.board.grid) == Some(cell);
    !is_pivot && segments_on(world, cell).all(|(snake, index)| snake.body.is_gap(index))
}

#[inline(never)]
pub fn is_solid_but_for_tails(world: &World, cell: Cell) -> bool {
    let is_tail = |snake: &Snake, index| index + 1 == snake.body.length() && snake.owed == 0;
    segments_on(world, cell)
        .any(|(snake, index)| !snake.body.is_gap(index) && !is_tail(snake, index))
}

/// A tail has freed this cell, which another segment may still lie on.
pub fn keep_if_covered(world: &mut World, cell: Cell) {
    if world.board.memory.gaps.crossings.contains(cell) {
        match segments_on(world, cell).count() {
            0 => world.board.memory.gaps.crossings.remove(cell),
            _ => world.board.free.remove(cell),
        }
    }
}

fn cross(world: &mut World) {
    for index in 0..world.snakes.len() {
        if let Some(cell) = world.snakes[index].touched()
            && segments_on(world, cell).count() > 1
        {
            world.board.memory.gaps.crossings.insert(cell);
            world.cue(index, Cue::Crossed, cell);
        }
    }
    for index in 0..world.snakes.len() {
        let Snake { body, stride, .. } = &world.snakes[index];
        if let Some(left) = body.newest_trail()
            && stride.is_some_and(|stride| stride.length_before == body.length())
        {
            keep_if_covered(world, left);
        }
    }
}

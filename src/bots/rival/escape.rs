//! Whether a snake that is shut in can wind about until a tail lets it out.

use super::territory::{open_cells, spoilt_cells};
use crate::bots::clearing::Clearing;
use crate::rules::twists::tide;
use crate::rules::{Cell, CellSet, Direction, World};

const MOST_TRIES: u32 = 250;
const WORK_TO_BEGIN: u32 = 150;
const WORK_A_TRY: u32 = 12;

struct Search<'a> {
    world: &'a World,
    clearing: Clearing,
    /// The open cells, less those on its way so far.
    room: CellSet,
    spoilt: CellSet,
    tries: u32,
}

/// The most steps that it was found to last, or `None` if it gets out.
pub fn steps_until_trapped(world: &World, seat: usize, work: &mut u32) -> Option<u32> {
    let (room, spoilt) = (open_cells(world), spoilt_cells(world));
    let mut search = Search { world, clearing: Clearing::of(world), room, spoilt, tries: 0 };
    let steps = search.from(world.snakes[seat].body.head(), 0);
    *work += WORK_TO_BEGIN + WORK_A_TRY * search.tries;
    steps
}

impl Search<'_> {
    fn from(&mut self, cell: Cell, steps: u32) -> Option<u32> {
        self.tries += 1;
        let mut most = steps;
        let has_flooded = tide::steps_left(self.world).is_some_and(|left| left <= steps + 1);
        for next in Direction::ALL.map(|way| self.world.board.next(cell, way)).into_iter().flatten()
        {
            let is_spoilt = self.spoilt.contains(next);
            match self.clearing.steps(self.world, next) {
                Some(wait) if wait <= steps + 1 && !is_spoilt => return None,
                None if is_spoilt && has_flooded => {}
                None if self.room.contains(next) && self.tries < MOST_TRIES => {
                    self.room.remove(next);
                    most = most.max(self.from(next, steps + 1)?);
                    self.room.insert(next);
                }
                _ => {}
            }
        }
        Some(most)
    }
}

//! The turns that wait for their steps.

use crate::rules::Direction;

/// Up to three, the next first.
#[derive(Clone, Debug, Default)]
pub struct Turns([Option<Direction>; 3]);

impl Turns {
    pub fn of(turn: Option<Direction>) -> Self {
        Self([turn, None, None])
    }

    /// Queues a turn, unless the queue is full or the turn repeats or reverses the one before it.
    /// A snake that is not going any way can be sent straight on too.
    #[inline]
    pub fn push(&mut self, turn: Direction, going: Option<Direction>) {
        if self.last().or(going).is_none_or(|before| turn.is_perpendicular_to(before))
            && let Some(slot) = self.0.iter_mut().find(|slot| slot.is_none())
        {
            *slot = Some(turn);
        }
    }

    #[inline]
    pub fn take(&mut self) -> Option<Direction> {
        let first = self.0[0]?;
        self.0 = [self.0[1], self.0[2], None];
        Some(first)
    }

    pub fn first(&self) -> Option<Direction> {
        self.0[0]
    }

    #[inline]
    pub fn last(&self) -> Option<Direction> {
        self.0[2].or(self.0[1]).or(self.0[0])
    }
}

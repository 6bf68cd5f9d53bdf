//! All that a player has done in a puzzle, and how much of that they have taken back.

use tanchi::Direction;

/// A move, or with none a restart.
pub type Action = Option<Direction>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub actions: Vec<Action>,
    /// Those after so many have been undone, and can be done again.
    pub done: usize,
}

impl History {
    /// What has been undone is lost, unless this is just what would be done again.
    pub fn add(&mut self, action: Action) {
        if self.next() != Some(action) {
            self.actions.truncate(self.done);
            self.actions.push(action);
        }
        self.done += 1;
    }

    /// What a redo would do.
    pub fn next(&self) -> Option<Action> {
        self.actions.get(self.done).copied()
    }

    /// The moves that lead from the start to where the player is.
    pub fn moves(&self) -> Vec<Direction> {
        let since_restart = self.actions[..self.done].rsplit(Option::is_none).next();
        since_restart.unwrap_or_default().iter().flatten().copied().collect()
    }

    /// Only those moves, with `done` of them made.
    pub fn line(&self, done: usize) -> Self {
        let actions: Vec<_> = self.moves().into_iter().map(Some).collect();
        Self { done: done.min(actions.len()), actions }
    }
}

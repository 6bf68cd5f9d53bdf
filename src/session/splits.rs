//! The times at which a run to a goal passed its milestones.

use super::Game;
use crate::rules::World;
use serde::Serialize;

const MILESTONES: [u32; 4] = [10, 25, 50, 100];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
pub struct Split {
    pub foods: u32,
    pub ms: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Splits(pub Vec<Split>);

impl Splits {
    /// After a meal. The goal itself is no split.
    pub fn note(&mut self, world: &World) {
        let goal = world.setup.rules.get(crate::OptionName::Goal).unwrap_or(0);
        let next = MILESTONES.get(self.0.len()).copied();
        if let Some(foods) = next.filter(|&foods| foods < goal && foods <= world.snakes[0].eaten) {
            self.0.push(Split { foods, ms: world.elapsed_ms });
        }
    }
}

impl Game {
    #[doc(hidden)]
    pub fn splits(&self) -> &[Split] {
        &self.splits.0
    }
}

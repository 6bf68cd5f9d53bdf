//! How a stage or a quest stands against its times.

use crate::{Game, Phase};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
pub struct Rating {
    /// Those that were won, or that still can be. In a quest, 3 is gold.
    pub stars: u8,
    /// The most seconds for three, and for two.
    pub par: [u16; 2],
}

impl Game {
    #[doc(hidden)]
    pub fn rating(&self) -> Option<Rating> {
        let stage = self.world.setup.stage?;
        let stars = if self.phase() == Phase::Over { 0 } else { stage.stars(self.elapsed_ms()) };
        Some(Rating { stars, par: stage.par })
    }
}

//! The skins that have to be earned. The wardrobe reads this from the generated constants. A skin
//! that a release gave freely must never come into this list, nor a row grow harder.

use super::Achievement;
use serde::Serialize;
use tanchi_render::SkinName;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Unlock {
    Achievement(Achievement),
    /// In the journey.
    Stars(u8),
    /// Days in a row, at any time.
    Streak(u8),
}

pub const UNLOCKS: [(SkinName, Unlock); 12] = [
    (SkinName::Ladybird, Unlock::Stars(6)),
    (SkinName::Zebra, Unlock::Stars(30)),
    (SkinName::Galaxy, Unlock::Stars(75)),
    (SkinName::Sprout, Unlock::Streak(3)),
    (SkinName::Flame, Unlock::Streak(7)),
    (SkinName::Rainbow, Unlock::Streak(30)),
    (SkinName::Melon, Unlock::Achievement(Achievement::Chapter)),
    (SkinName::Koi, Unlock::Achievement(Achievement::Ouroboros)),
    (SkinName::Porcelain, Unlock::Achievement(Achievement::Gold)),
    (SkinName::Bee, Unlock::Achievement(Achievement::Beetles)),
    (SkinName::Aurora, Unlock::Achievement(Achievement::Journey)),
    (SkinName::Sovereign, Unlock::Achievement(Achievement::Constellation)),
];

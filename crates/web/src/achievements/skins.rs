//! The skins that have to be earned. The menu reads this from the generated constants.

use super::Achievement;
use tanchi_render::SkinName;

pub const EXTRA_SKINS: [(SkinName, Achievement); 6] = [
    (SkinName::Melon, Achievement::Chapter),
    (SkinName::Koi, Achievement::Ouroboros),
    (SkinName::Porcelain, Achievement::Gold),
    (SkinName::Bee, Achievement::Beetles),
    (SkinName::Aurora, Achievement::Journey),
    (SkinName::Sovereign, Achievement::Constellation),
];

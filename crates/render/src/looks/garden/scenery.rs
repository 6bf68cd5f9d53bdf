//! Where each chapter of the journey takes the garden.

use crate::shapes::{Color, Stroke, Style, Theme, rgb};
use tanchi::Game;
use tanchi::content::journey::STAGES_A_CHAPTER;

/// A picture and its colours.
pub type Ornament = (&'static [Stroke], [u32; 3]);

pub struct Scenery {
    /// Each by day and by night.
    field: [u32; 2],
    frame: [u32; 2],
    /// What the chequer and the litter tend towards by day.
    pub shade: u32,
    /// Faint marks here and there on the ground, which must not be taken for things.
    pub litter: &'static [Stroke],
    /// The pattern all along the frame, and what is on it now and then.
    pub edging: Ornament,
    pub accent: Ornament,
    pub rock: Ornament,
}

impl Scenery {
    /// The chapter that a game is in, from 0.
    pub fn chapter_of(game: &Game) -> Option<u8> {
        Some((game.world.setup.stage?.number? - 1) / STAGES_A_CHAPTER)
    }

    /// High contrast has none, and a page's own colour for the field comes first.
    pub fn of(style: Style) -> Option<&'static Self> {
        let is_plain = style.theme == Theme::Contrast || !style.tints().field.is_clear();
        Self::of_chapter(style.chapter.filter(|_| !is_plain)?)
    }

    #[inline(never)]
    fn of_chapter(chapter: u8) -> Option<&'static Self> {
        CHAPTERS.get(usize::from(chapter))
    }

    pub fn field(&self, style: Style) -> Color {
        rgb(self.field[style.theme as usize])
    }

    pub fn frame(&self, style: Style) -> Color {
        rgb(self.frame[style.theme as usize])
    }
}

static CHAPTERS: [Scenery; 5] = [
    // An orchard within a fence.
    Scenery {
        field: [0xf1f6cf, 0x1e2c26],
        frame: [0x8a5a30, 0x5a3d24],
        shade: 0x7fb23a,
        litter: super::TUFT,
        edging: (PALING, [0xc99558, 0x6e4522, 0]),
        accent: (super::BLOOM, [0xffd9e4, 0xffc83d, 0]),
        rock: (BUSH, [0x55722a, 0x7a9a3c, 0xffd9e4]),
    },
    // A beach with the sea all round.
    Scenery {
        field: [0xfde6c4, 0x2a2c3a],
        frame: [0x2389c4, 0x17507c],
        shade: 0xe08a3c,
        litter: RIPPLES,
        edging: (FOAM, [0xd4f2ff, 0, 0]),
        accent: (STAR, [0xff9466, 0, 0]),
        rock: (REEF, [0x5c6f7e, 0x8598a6, 0xf0e9dc]),
    },
    // A paved square within a red wall.
    Scenery {
        field: [0xf3e6da, 0x2e2628],
        frame: [0xa83a2a, 0x702a24],
        shade: 0xa8644a,
        litter: JOINTS,
        edging: (TILE, [0x4a4650, 0x77727e, 0]),
        accent: (LANTERN, [0xff6a3d, 0xffd257, 0]),
        rock: (BRICKS, [0x5b5864, 0x8f8b98, 0xaaa6b2]),
    },
    // Snow among pines.
    Scenery {
        field: [0xfaf9ff, 0x232a3e],
        frame: [0x5a7aa6, 0x3a4f78],
        shade: 0x6f8fd0,
        litter: FLAKE,
        edging: (DRIFT, [0xb4cbee, 0, 0]),
        accent: (FLAKE, [0x9fd0ff, 0, 0]),
        rock: (PINE, [0x27605e, 0xffffff, 0x6e4522]),
    },
    // The moon's palace among the stars.
    Scenery {
        field: [0xece5fb, 0x241e42],
        frame: [0x382c78, 0x43358c],
        shade: 0x6a55c8,
        litter: CRATER,
        edging: (TWINKLE, [0x9c8fe6, 0, 0]),
        accent: (STAR, [0xffe07a, 0, 0]),
        rock: (MOONSTONE, [0x6d6494, 0x9a91c2, 0x564e7a]),
    },
];

const PALING: &[Stroke] = &[([-62, 0, 9, 62, 0, 9], 1), ([0, -22, 24, 0, 22, 24], 0)];
const FOAM: &[Stroke] = &[([-46, 12, 4, -8, -12, 9], 0), ([-8, -12, 9, 34, 10, 5], 0)];
const TILE: &[Stroke] = &[([-30, 0, 34, 30, 0, 34], 0), ([-26, -8, 9, 26, -8, 9], 1)];
const DRIFT: &[Stroke] = &[([-40, 28, 20, 0, 20, 28], 0), ([0, 20, 28, 48, 30, 18], 0)];
const TWINKLE: &[Stroke] = &[([-30, -18, 7, -30, -18, 7], 0), ([28, 16, 10, 28, 16, 10], 0)];

const STAR: &[Stroke] = &[
    ([0, 0, 17, 0, -46, 4], 0),
    ([0, 0, 17, 44, -14, 4], 0),
    ([0, 0, 17, 27, 37, 4], 0),
    ([0, 0, 17, -27, 37, 4], 0),
    ([0, 0, 17, -44, -14, 4], 0),
];
const LANTERN: &[Stroke] =
    &[([-52, 0, 12, 52, 0, 12], 1), ([0, 0, 44, 0, 0, 44], 0), ([-22, 0, 7, 22, 0, 7], 1)];

const RIPPLES: &[Stroke] = &[([-22, -6, 3, 10, -10, 3], 0), ([-8, 10, 3, 24, 6, 3], 0)];
const JOINTS: &[Stroke] = &[([-24, 0, 2, 24, 0, 2], 0), ([6, 0, 2, 6, 20, 2], 0)];
const FLAKE: &[Stroke] =
    &[([0, -18, 3, 0, 18, 3], 0), ([-16, -9, 3, 16, 9, 3], 0), ([-16, 9, 3, 16, -9, 3], 0)];
const CRATER: &[Stroke] = &[([-6, 0, 12, -6, 0, 12], 0), ([18, 14, 5, 18, 14, 5], 0)];

const BUSH: &[Stroke] = &[
    ([-18, 16, 27, 18, 16, 27], 0),
    ([-16, -16, 28, 16, -16, 28], 0),
    ([-18, -18, 15, 2, -24, 13], 1),
    ([18, 6, 12, 22, 4, 10], 1),
    ([20, -20, 6, 20, -20, 6], 2),
    ([-18, 14, 6, -18, 14, 6], 2),
];
const REEF: &[Stroke] = &[
    ([-18, 18, 26, 20, 20, 24], 0),
    ([-12, -12, 32, 18, -4, 27], 0),
    ([-18, -20, 13, 6, -18, 10], 1),
    ([20, 20, 6, 20, 20, 6], 2),
    ([6, 28, 4, 6, 28, 4], 2),
];
const BRICKS: &[Stroke] = &[
    ([-27, -27, 17, 27, -27, 17], 0),
    ([-27, 0, 17, 27, 0, 17], 0),
    ([-27, 27, 17, 27, 27, 17], 0),
    ([-27, -27, 11, 27, -27, 11], 2),
    ([-28, 0, 11, -14, 0, 11], 1),
    ([14, 0, 11, 28, 0, 11], 1),
    ([-27, 27, 11, 27, 27, 11], 1),
];
const PINE: &[Stroke] = &[
    ([0, 20, 8, 0, 38, 8], 2),
    ([0, -6, 18, -35, 24, 9], 0),
    ([0, -6, 18, 35, 24, 9], 0),
    ([-30, 24, 9, 30, 24, 9], 0),
    ([0, -40, 6, -23, -8, 8], 0),
    ([0, -40, 6, 23, -8, 8], 0),
    ([0, -35, 5, -10, -21, 5], 1),
    ([0, -35, 5, 10, -21, 5], 1),
    ([-22, 16, 4, -8, 8, 4], 1),
];
const MOONSTONE: &[Stroke] = &[
    ([-12, -12, 32, 12, -12, 32], 0),
    ([-12, 12, 32, 12, 12, 32], 0),
    ([-8, -10, 27, 6, -10, 27], 1),
    ([-12, -16, 10, -12, -16, 10], 2),
    ([10, 6, 5, 10, 6, 5], 2),
    ([-24, 26, 5, -24, 26, 5], 1),
];

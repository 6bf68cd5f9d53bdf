//! The boss of each chapter: its skin, and what it wears on its head.

use crate::figure::Figure;
use crate::parts::{dot, line};
use crate::shapes::{Color, Sketch, SkinName, Stroke, rgb};
use tanchi::rules::{TRICKS, World};

pub struct Boss {
    pub skin: SkinName,
    /// With x towards the snout. Its eyes are at x = -8, and 25 to either side.
    costume: &'static [Stroke],
    colors: [u32; 2],
}

/// In the order of their tricks.
pub static BOSSES: [Boss; TRICKS.len()] = [
    // A straw hat and a moustache.
    Boss {
        skin: SkinName::Plum,
        costume: &[
            dot(-66, 0, 42, 0),
            dot(-68, 0, 26, 1),
            dot(-68, 0, 19, 0),
            ([34, -6, 9, 30, -40, 6], 2),
            ([34, 6, 9, 30, 40, 6], 2),
            ([30, -40, 6, 14, -56, 2], 2),
            ([30, 40, 6, 14, 56, 2], 2),
        ],
        colors: [0xf2cf6b, 0xd8402f],
    },
    // A captain's hat and a patch.
    Boss {
        skin: SkinName::Coral,
        costume: &[
            line([-34, -44, 16, 46], 3, 2),
            dot(-8, 27, 23, 2),
            ([-62, 0, 27, -50, -66, 9], 0),
            ([-62, 0, 27, -50, 66, 9], 0),
            line([-44, -58, -40, 58], 3, 1),
            dot(-66, 0, 10, 3),
        ],
        colors: [0x23305c, 0xffc83d],
    },
    // A mane and horns.
    Boss {
        skin: SkinName::Flame,
        costume: &[
            ([-48, 0, 20, -100, 0, 5], 0),
            ([-48, -20, 18, -88, -48, 5], 0),
            ([-48, 20, 18, -88, 48, 5], 0),
            ([-38, -42, 13, -34, -74, 8], 1),
            ([-38, 42, 13, -34, 74, 8], 1),
            ([-34, -74, 8, 2, -82, 2], 1),
            ([-34, 74, 8, 2, 82, 2], 1),
            ([40, -18, 7, 62, -22, 2], 3),
            ([40, 18, 7, 62, 22, 2], 3),
        ],
        colors: [0xc2182b, 0xffd257],
    },
    // A crown of icicles, brows and a beard.
    Boss {
        skin: SkinName::Porcelain,
        costume: &[
            ([-50, 0, 14, -108, 0, 3], 0),
            ([-48, -24, 12, -92, -44, 3], 0),
            ([-48, 24, 12, -92, 44, 3], 0),
            line([-46, -36, -46, 36], 8, 1),
            ([-24, -10, 7, -34, -54, 9], 3),
            ([-24, 10, 7, -34, 54, 9], 3),
            ([36, -14, 15, 78, 0, 5], 3),
            ([36, 14, 15, 78, 0, 5], 3),
        ],
        colors: [0x8fdcff, 0x2f7fd6],
    },
    // A dog's ears and nose, and the crescent that it has bitten.
    Boss {
        skin: SkinName::Midnight,
        costume: &[
            ([-36, -40, 22, -78, -72, 5], 0),
            ([-36, 40, 22, -78, 72, 5], 0),
            ([-44, -46, 10, -68, -64, 3], 1),
            ([-44, 46, 10, -68, 64, 3], 1),
            line([40, -6, 40, 6], 12, 2),
            ([-44, 0, 9, -62, -20, 3], 1),
            ([-44, 0, 9, -62, 20, 3], 1),
        ],
        colors: [0x4a3d96, 0xffe07a],
    },
];

fn boss_in(world: &World, seat: usize) -> Option<&'static Boss> {
    BOSSES.get(TRICKS.iter().position(|&trick| world.is_trick(trick, seat))?)
}

pub fn is_boss(world: &World, seat: usize) -> bool {
    boss_in(world, seat).is_some()
}

#[inline(never)]
pub fn give_skins(world: &World, figures: &mut [Figure]) {
    for figure in figures {
        figure.skin = boss_in(world, figure.seat).map(|boss| boss.skin).or(figure.skin);
    }
}

#[inline(never)]
pub fn draw_costume(sketch: &mut Sketch, world: &World, figure: &Figure) {
    if let Some(boss) = boss_in(world, figure.seat) {
        boss.draw_costume(sketch, figure);
    }
}

impl Boss {
    /// A screen of dots has no room for one.
    pub fn draw_costume(&self, sketch: &mut Sketch, figure: &Figure) {
        let (centre, axis) =
            (figure.spine.at(figure.spine.head) + figure.shove, figure.face.forward);
        let ([first, second], ink) = (self.colors.map(rgb), rgb(0x1f1b2e));
        if sketch.style.look.look().glides {
            sketch.silhouette(centre, axis * 1.1, self.costume, 0.04, ink.against(sketch.field));
            sketch.picture(centre, axis * 1.1, self.costume, &[first, second, ink, Color::WHITE]);
        }
    }
}

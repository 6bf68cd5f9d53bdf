//! The short effect of each thing that a twist does.

use super::{Painter, signs::DIZZY};
use crate::color::{Color, rgb};
use crate::effects::{GOLD, scale};
use crate::point::{around, ease_out, scatter};
use tanchi::rules::{Cell, Cue};

#[derive(Clone, Copy)]
enum Motion {
    Puff,
    /// A ring closes in on something that the player must notice.
    Beckon,
    Blast,
}

#[derive(Clone, Copy)]
pub struct Burst {
    motion: Motion,
    color: Color,
    cell: Cell,
}

impl Burst {
    /// What shows in a thing's own motion, or happens at every step, has none.
    pub fn of(cue: Cue, cell: Cell) -> Option<Self> {
        use Motion::{Beckon, Blast, Puff};
        let (motion, color) = match cue {
            Cue::Bounced | Cue::Pulled | Cue::Pushed => return None,
            Cue::Hopped | Cue::Shed | Cue::Shrank => (Puff, rgb(0xb59a68)),
            Cue::Landed => (Beckon, rgb(0x22b8a6)),
            Cue::Escaped => (Puff, rgb(0x22b8a6)),
            Cue::Cracked => (Puff, rgb(0x77839b)),
            Cue::Unlocked | Cue::Opened | Cue::Glowed | Cue::Crossed => (Puff, GOLD),
            Cue::Poisoned | Cue::Recovered | Cue::Warped | Cue::Echoed => (Puff, DIZZY),
            Cue::Raised | Cue::Laid => (Beckon, rgb(0x77839b)),
            Cue::Lit | Cue::Steered | Cue::Broke => (Puff, rgb(0xff9b2f)),
            Cue::Blasted => (Blast, rgb(0xff6a2f)),
            Cue::Slid => (Puff, rgb(0x3d9bdc)),
            Cue::Flipped | Cue::Starving => (Beckon, rgb(0xf03e31)),
            Cue::Bumped => (Puff, rgb(0xff5c8a)),
        };
        Some(Self { motion, color, cell })
    }
}

/// `progress` runs from 0 to 1.
pub fn draw_burst(painter: &mut Painter, Burst { motion, color, cell }: Burst, progress: f32) {
    let (centre, size) = (painter.sketch.layout.centre(cell), scale(painter.sketch));
    let (gone, left) = (ease_out(progress), 1.0 - progress);
    let (specks, reach, radius) = match motion {
        Motion::Puff => (8, 0.5 + 0.5 * gone * size, 0.1 * left * size),
        Motion::Beckon => (12, 0.6 + 1.3 * (1.0 - gone) * size, 0.11 * ease_out(left * 2.0) * size),
        Motion::Blast => (14, 0.4 + 1.4 * gone, 0.3 * left),
    };
    if matches!(motion, Motion::Blast) && painter.look.glides {
        let fade = (255.0 * left) as u8;
        painter.sketch.disc(centre, 0.6 + 1.1 * gone, color.with_alpha(fade));
        painter.sketch.disc(centre, 0.3 + 0.8 * gone, GOLD.lighter(40).with_alpha(fade));
    }
    for speck in 0..specks {
        let uneven =
            if matches!(motion, Motion::Beckon) { 1.0 } else { 0.8 + 0.3 * scatter(speck, 2) };
        painter.dot(
            centre + around(speck as f32 / specks as f32) * (reach * uneven),
            radius,
            color,
        );
    }
}

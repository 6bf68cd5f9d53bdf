//! The short effect of something that a twist does.

use super::Painter;
use crate::shapes::{Color, GOLD, around, ease_out, scatter};
use tanchi::rules::Cell;

#[derive(Clone, Copy)]
pub enum Burst {
    Puff(Color),
    /// A ring closes in on something that the player must notice.
    Beckon(Color),
    Blast(Color),
}

impl Burst {
    /// `progress` runs from 0 to 1.
    #[inline(never)]
    pub fn draw(self, painter: &mut Painter, cell: Cell, progress: f32) {
        let (Self::Puff(color) | Self::Beckon(color) | Self::Blast(color)) = self;
        let (centre, size) = (painter.centre(cell), painter.sketch.effect_size());
        let (gone, left) = (ease_out(progress), 1.0 - progress);
        let (particles, reach, radius) = match self {
            Self::Puff(_) => (8, 0.5 + 0.5 * gone * size, 0.1 * left * size),
            Self::Beckon(_) => {
                (12, 0.6 + 1.3 * (1.0 - gone) * size, 0.11 * ease_out(left * 2.0) * size)
            }
            Self::Blast(_) => (14, 0.4 + 1.4 * gone, 0.3 * left),
        };
        if matches!(self, Self::Blast(_)) && painter.look.glides {
            let fade = (255.0 * left) as u8;
            painter.sketch.disc(centre, 0.6 + 1.1 * gone, color.with_alpha(fade));
            painter.sketch.disc(centre, 0.3 + 0.8 * gone, GOLD.lighter(40).with_alpha(fade));
        }
        for particle in 0..particles {
            let uneven = if matches!(self, Self::Beckon(_)) {
                1.0
            } else {
                0.8 + 0.3 * scatter(particle, 2)
            };
            painter.dot(
                centre + around(particle as f32 / particles as f32) * (reach * uneven),
                radius,
                color,
            );
        }
    }
}

//! Outlined squares, each keeping the colour of the food that added it: neon on black, or felt
//! pen on white.

use crate::figure::Figure;
use crate::parts::{
    Colors, Look, PAINTED, along_frame, beads, berry, bordered, particle, score_popup, slab,
};
use crate::shapes::{BRIGHTS, Color, Sketch, Style, rgb};

const GREEN: Color = rgb(0x2fd160);

pub static LOOK: Look = Look {
    colors,
    glides: true,
    ground: |sketch| sketch.rule(1, sketch.style.pick([0xe3f1e6, 0x10231a, 0x242424])),
    border,
    rock: |sketch, centre, risen| {
        slab(sketch, centre, risen, 0.0, sketch.style.pick([0x6f7c75, 0x7d8a83, 0xc8c8c8]));
    },
    food: |sketch, food| berry(sketch, food, color_of(food.serial as usize)),
    snake,
    particle,
    score_popup,
    props: &PAINTED,
};

fn colors(style: Style) -> Colors {
    Colors {
        field: style.pick([0xfbfffb, 0x030705, 0x000000]),
        frame: style.pick([0x178a3e, 0x0c3d1d, 0x2fd160]),
        crumb: style.pick([0x178a3e, 0xffffff, 0xffffff]),
    }
}

/// Arrows that run round the track.
fn border(sketch: &mut Sketch) {
    along_frame(sketch, 1.8, |sketch, at, along, _| {
        let arrow = [([-14, -24, 8, 14, 0, 8], 0), ([-14, 24, 8, 14, 0, 8], 0)];
        sketch.picture(at, along, &arrow, &[sketch.style.pick([0x8ee6a8, 0x2fd160, 0x000000])]);
    });
}

fn color_of(serial: usize) -> Color {
    BRIGHTS[serial * 3 % BRIGHTS.len()]
}

fn snake(sketch: &mut Sketch, figure: &Figure) {
    let field = colors(sketch.style).field;
    let own = beads::color_for(figure, GREEN, field);
    let pair = |color: Color| {
        (color.against(field), color.mix(field, if field.is_dark() { 68 } else { 25 }))
    };
    let (born, earned) = (pair(own), [0, 1, 2, 3, 4, 5, 6].map(|serial| pair(color_of(serial))));
    let born_with = figure.snake.body.length().saturating_sub(figure.snake.eaten as usize);
    beads::draw_string(sketch, figure, 0.18, born.0);
    for bead in figure.beads() {
        let serial = bead.index.checked_sub(born_with);
        let (edge, fill) = serial.map_or(born, |serial| earned[serial % earned.len()]);
        bordered(sketch, bead.centre, bead.swelling, edge, fill);
    }
    beads::draw_emblems(sketch, figure, born.1);
    beads::draw_head(sketch, figure, 0.5, born.0);
}

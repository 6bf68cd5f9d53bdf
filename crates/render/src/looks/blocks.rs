//! Blue squares and a red head on graph paper, which at night is a blueprint.

use crate::figure::Figure;
use crate::parts::{
    Colors, Look, PAINTED, along_frame, beads, berry, bordered, particle, score_popup, slab,
};
use crate::shapes::{Sketch, Style};

const FOOD: [u32; 3] = [0x1c9440, 0x5fdc82, 0x5fdc82];

pub static LOOK: Look = Look {
    colors,
    glides: true,
    ground,
    border,
    rock: |sketch, centre, risen| {
        slab(sketch, centre, risen, 0.06, sketch.style.pick([0x7d848c, 0x93a3ba, 0xc8c8c8]));
    },
    food: |sketch, food| berry(sketch, food, sketch.style.pick(FOOD)),
    snake,
    particle,
    score_popup,
    props: &PAINTED,
};

fn colors(style: Style) -> Colors {
    Colors {
        field: style.pick([0xffffff, 0x10264a, 0x000000]),
        frame: style.pick([0x5d6b82, 0x46689e, 0xffffff]),
        crumb: style.pick(FOOD),
    }
}

fn ground(sketch: &mut Sketch) {
    sketch.rule(1, sketch.style.pick([0xe2e7ef, 0x1b3763, 0x242424]));
    sketch.rule(5, sketch.style.pick([0xbfcbde, 0x2d5089, 0x3c3c3c]));
}

/// The ticks of a ruler.
fn border(sketch: &mut Sketch) {
    along_frame(sketch, 1.2, |sketch, at, along, count| {
        let Colors { field, frame, .. } = colors(sketch.style);
        let (inwards, width) = (along.across(), along.length() * 0.045);
        let length = if count % 5 == 0 { 0.6 } else { 0.25 };
        let foot = at + inwards * 0.42;
        sketch.limb(foot, width, foot - inwards * length, width, frame.mix(field, 60));
    });
}

fn snake(sketch: &mut Sketch, figure: &Figure) {
    let style = sketch.style;
    let fill =
        beads::color_for(figure, style.pick([0x2f6bef, 0x6aa6ff, 0x8fbcff]), colors(style).field);
    let edge = if colors(style).field.is_dark() { fill.lighter(55) } else { fill.darker(28) };
    beads::draw_string(sketch, figure, 0.24, edge);
    for bead in figure.beads() {
        bordered(sketch, bead.centre, bead.swelling, edge, fill);
    }
    beads::draw_emblems(sketch, figure, fill);
    let head =
        beads::color_for(figure, style.pick([0xe0312b, 0xff6257, 0xff6257]), colors(style).field);
    beads::draw_head(sketch, figure, 0.2, head);
}

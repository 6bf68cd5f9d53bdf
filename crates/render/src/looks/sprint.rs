//! Ink on paper, or at night chalk on slate: hollow squares, a solid head, and a drop of
//! vermilion to chase.

use crate::figure::Figure;
use crate::parts::{Colors, Look, PAINTED, beads, berry, bordered, particle, score_popup};
use crate::shapes::{Point, Sketch, Stroke, Style, nearest, point};

const PAPER: [u32; 3] = [0xf8f3e6, 0x222927, 0x000000];
const INK: [u32; 3] = [0x26221c, 0xece8da, 0xffffff];
const VERMILION: [u32; 3] = [0xc8371f, 0xff7a5c, 0xff7a5c];

const HATCHING: &[Stroke] =
    &[([-32, 0, 3, 0, -32, 3], 0), ([-32, 32, 3, 32, -32, 3], 0), ([0, 32, 3, 32, 0, 3], 0)];

pub static LOOK: Look = Look {
    colors,
    glides: true,
    ground,
    border,
    rock,
    food: |sketch, food| berry(sketch, food, sketch.style.pick(VERMILION)),
    snake,
    particle,
    score_popup,
    props: &PAINTED,
};

fn colors(style: Style) -> Colors {
    let frame = style.pick([0xe6dcc3, 0x6b4f36, 0x000000]);
    Colors { field: style.pick(PAPER), frame, crumb: style.pick(VERMILION) }
}

fn ground(sketch: &mut Sketch) {
    let dot = sketch.style.pick(PAPER).mix(sketch.style.pick(INK), 18);
    for centre in sketch.layout.centres() {
        sketch.square(centre, (sketch.layout.cell * 0.46).floor(), 0.0, dot);
    }
}

/// A thin rule within a thick one, as around a printed page.
fn border(sketch: &mut Sketch) {
    let (line, ink) = ((sketch.layout.margin() / 9.0).floor().max(1.0), sketch.style.pick(INK));
    sketch.border(0.0, line, ink);
    if sketch.layout.margin() >= line * 7.0 {
        sketch.border(line * 2.0, line * 4.0, ink);
    }
}

fn rock(sketch: &mut Sketch, centre: Point, risen: f32) {
    let (paper, ink) = (sketch.style.pick(PAPER), sketch.style.pick(INK));
    let inset = nearest(sketch.layout.cell * (0.5 - 0.47 * risen));
    sketch.square(centre, inset, 0.0, ink.mix(paper, 30));
    sketch.picture(centre, point(risen, 0.0), HATCHING, &[paper]);
}

fn snake(sketch: &mut Sketch, figure: &Figure) {
    let paper = sketch.style.pick(PAPER);
    let ink = beads::color_for(figure, sketch.style.pick(INK), paper);
    beads::draw_string(sketch, figure, 0.16, ink);
    for bead in figure.beads() {
        let fill = if bead.swelling > 0.4 { sketch.style.pick(VERMILION) } else { paper };
        bordered(sketch, bead.centre, bead.swelling, ink, fill);
    }
    beads::draw_emblems(sketch, figure, paper);
    beads::draw_head(sketch, figure, 0.2, ink);
}

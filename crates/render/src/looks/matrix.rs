//! A panel of red LEDs on a circuit board. They light up cell by cell, and need the dark to show,
//! so only the board around them follows the theme.

use crate::figure::Figure;
use crate::parts::{
    Colors, FoodSprite, Look, PAINTED, along_frame, beads, eyes, label, score_popup,
};
use crate::shapes::{Color, Sketch, Stroke, Style, point, rgb};

const PANEL: Color = rgb(0x120b0b);
const RED: Color = rgb(0xff3b2f);
const UNLIT: Color = rgb(0x351413);

pub static LOOK: Look = Look {
    colors,
    glides: false,
    ground,
    border,
    rock: |sketch, centre, risen| sketch.picture(centre, point(risen, 0.0), SCREW, &STEEL),
    food,
    snake,
    particle: |sketch, at, _, radius, color| sketch.disc(at, radius, color),
    score_popup,
    props: &PAINTED,
};

const LED: &[Stroke] = &[
    ([0, 0, 49, 0, 0, 49], 0),
    ([0, 0, 42, 0, 0, 42], 1),
    ([0, 0, 35, 0, 0, 35], 2),
    ([0, 0, 14, 0, 0, 14], 3),
];

const STAR: &[Stroke] = &[
    ([0, 0, 42, 0, 0, 42], 0),
    ([0, 0, 15, 38, 0, 3], 2),
    ([0, 0, 15, -38, 0, 3], 2),
    ([0, 0, 15, 0, 38, 3], 2),
    ([0, 0, 15, 0, -38, 3], 2),
    ([0, 0, 8, 0, 0, 8], 3),
];

const SCREW: &[Stroke] =
    &[([0, 0, 46, 0, 0, 46], 0), ([-1, -2, 40, -1, -2, 40], 1), ([-20, 18, 6, 18, -20, 6], 2)];
const STEEL: [Color; 3] = [rgb(0x7b8087), rgb(0xaab0b8), rgb(0x4a4e54)];

fn colors(style: Style) -> Colors {
    Colors { field: PANEL, frame: style.pick([0x2f8a5b, 0x1b4733, 0xffffff]), crumb: rgb(0xff9a80) }
}

/// Two rings of glow, the lamp, and its hot middle.
fn shades(color: Color) -> [Color; 4] {
    [color.with_alpha(26), color.with_alpha(52), color, color.lighter(50)]
}

fn ground(sketch: &mut Sketch) {
    for centre in sketch.layout.centres() {
        sketch.disc(centre, 0.35, UNLIT);
        sketch.disc(centre - point(0.11, 0.13), 0.07, UNLIT.lighter(7));
    }
}

/// Solder pads.
fn border(sketch: &mut Sketch) {
    along_frame(sketch, 2.6, |sketch, at, along, _| {
        let pad = [([-22, 0, 24, 22, 0, 24], 0), ([0, 0, 11, 0, 0, 11], 1)];
        sketch.picture(at, along, &pad, &[sketch.style.pick([0xe6c566, 0xa88d43, 0]), PANEL]);
    });
}

fn food(sketch: &mut Sketch, food: &FoodSprite) {
    sketch.picture(food.centre, point(1.1, 0.0), STAR, &shades(rgb(0xffb02e)));
    label(sketch, food);
}

fn snake(sketch: &mut Sketch, figure: &Figure) {
    let color = beads::color_for(figure, RED, PANEL);
    beads::draw_string(sketch, figure, 0.06, color.darker(45));
    for bead in figure.beads() {
        let lit = if bead.swelling > 0.0 { color.mix(rgb(0xffb02e), 55) } else { color };
        sketch.picture(bead.centre, point(1.0, 0.0), LED, &shades(lit));
    }
    beads::draw_emblems(sketch, figure, color);
    let (head, face) = (figure.head_bead(), &figure.face);
    sketch.picture(head, point(1.18, 0.0), &LED[..3], &shades(color));
    sketch.disc(head + face.forward * 0.27, 0.15 * face.gape, PANEL);
    eyes::draw(sketch, face, head + face.forward * (0.08 - 0.14 * face.gape), 0.17, 0.125, color);
}

//! A string of yellow beads with a red head, on a ruled grid, among numbered tiles.

use crate::figure::Figure;
use crate::parts::{
    Colors, FoodSprite, Look, PAINTED, along_frame, beads, particle, score_popup, slab,
};
use crate::shapes::{BRIGHTS, Color, Form, Sketch, Stroke, Style, point, rgb};

const INK: Color = rgb(0x151f2e);
const BEAD: &[Stroke] = &[([0, 0, 45, 0, 0, 45], 0), ([0, -2, 37, 0, -2, 37], 1)];

pub static LOOK: Look = Look {
    colors,
    glides: true,
    ground: |sketch| sketch.rule(1, sketch.style.pick([0xd3dff0, 0x27364d, 0x242424])),
    border,
    rock: |sketch, centre, risen| {
        slab(sketch, centre, risen, 0.12, sketch.style.pick([0x66758f, 0x7f8ea8, 0xc8c8c8]));
    },
    food,
    snake,
    particle,
    score_popup,
    props: &PAINTED,
};

fn colors(style: Style) -> Colors {
    Colors {
        field: style.pick([0xeef4fc, 0x151f2e, 0x000000]),
        frame: style.pick([0x4b628a, 0x40547a, 0xffffff]),
        crumb: style.pick([0xe8a200, 0xffd23f, 0xffd23f]),
    }
}

/// A row of studs.
fn border(sketch: &mut Sketch) {
    along_frame(sketch, 2.0, |sketch, at, along, _| {
        sketch.disc(at, along.length() * 0.16, colors(sketch.style).frame.lighter(30));
    });
}

fn food(sketch: &mut Sketch, food: &FoodSprite) {
    let value = food.number.unwrap_or(1);
    let tile = BRIGHTS[usize::from(value - 1) % BRIGHTS.len()];
    let edge = tile.darker(25).against(colors(sketch.style).field);
    for (half, lift, color) in [(0.55, 0.0, edge), (0.47, 0.02, tile)] {
        let (centre, half) = (food.centre - point(0.0, lift), half * food.size);
        sketch.rect(centre - point(half, half), centre + point(half, half), half * 0.42, color);
    }
    let form = Form::Number { value: value.into(), has_plus: false };
    sketch.number(food.centre, 0.95 * food.size, form, [INK, Color::default()]);
}

fn snake(sketch: &mut Sketch, figure: &Figure) {
    let field = colors(sketch.style).field;
    let fill = beads::color_for(figure, rgb(0xffd23f), field);
    let colors = [fill.darker(25).against(field), fill];
    beads::draw_string(sketch, figure, 0.2, colors[0]);
    for bead in figure.beads() {
        sketch.picture(bead.centre, point(1.0 + 0.28 * bead.swelling, 0.0), BEAD, &colors);
    }
    beads::draw_emblems(sketch, figure, fill);
    beads::draw_head(sketch, figure, 0.5, beads::color_for(figure, rgb(0xf03e31), field));
}

//! Small bordered squares after a frog, on a pond with lilies, by day or by night.

use crate::figure::Figure;
use crate::parts::{
    Colors, FoodSprite, Look, PAINTED, along_frame, beads, bordered, label, particle, score_popup,
    slab,
};
use crate::shapes::{
    Color, Sketch, Stroke, Style, Theme, around, larger, point, rgb, scatter, smaller,
};

const WATER: [u32; 3] = [0xa5e0e4, 0x0e3442, 0x000000];

pub static LOOK: Look = Look {
    colors,
    glides: true,
    ground,
    border,
    rock: |sketch, centre, risen| {
        slab(sketch, centre, risen, 0.36, sketch.style.pick([0x66706f, 0x8b9797, 0xc8c8c8]));
    },
    food,
    snake,
    particle,
    score_popup,
    props: &PAINTED,
};

const FROG: &[Stroke] = &[
    ([-42, 14, 13, -30, 40, 9], 0),
    ([42, 14, 13, 30, 40, 9], 0),
    ([-50, 43, 7, 50, 43, 7], 0),
    ([-10, 4, 34, 10, 4, 34], 1),
    ([-24, -28, 19, -24, -28, 19], 1),
    ([24, -28, 19, 24, -28, 19], 1),
    ([-24, -29, 12, -24, -29, 12], 2),
    ([24, -29, 12, 24, -29, 12], 2),
    ([-23, -28, 7, -23, -28, 7], 3),
    ([23, -28, 7, 23, -28, 7], 3),
    ([-20, 3, 3, 0, 11, 3], 3),
    ([20, 3, 3, 0, 11, 3], 3),
];

const LILY: &[Stroke] = &[
    ([0, 0, 100, 0, 0, 100], 0),
    ([-8, 0, 3, -72, 0, 2], 1),
    ([-4, 6, 3, -36, 62, 2], 1),
    ([-4, -6, 3, -36, -62, 2], 1),
    ([4, 6, 3, 38, 60, 2], 1),
    ([4, -6, 3, 38, -60, 2], 1),
    ([8, 0, 2, 102, 0, 22], 2),
];

const RIPPLE: &[Stroke] = &[
    ([-90, 0, 7, -45, 16, 7], 0),
    ([-45, 16, 7, 0, 0, 7], 0),
    ([0, 0, 7, 45, 16, 7], 0),
    ([45, 16, 7, 90, 0, 7], 0),
];

const FISH: &[Stroke] = &[
    ([40, 0, 27, -50, 6, 7], 0),
    ([-56, 6, 11, -92, -20, 2], 0),
    ([-56, 6, 11, -88, 36, 2], 0),
    ([34, 0, 16, 8, -44, 2], 0),
    ([34, 0, 16, 10, 46, 2], 0),
];

fn colors(style: Style) -> Colors {
    let frame = style.pick([0x5d9a4c, 0x23503c, 0xffffff]);
    Colors { field: style.pick(WATER), frame, crumb: style.pick([0xffffff, 0x9fe3ea, 0xffffff]) }
}

/// All of it is close to the water's colour, so that nothing looks solid or good to eat.
fn ground(sketch: &mut Sketch) {
    let (style, cells) = (sketch.style, sketch.layout.cells());
    let water = style.pick(WATER);
    if style.theme == Theme::Contrast {
        return sketch.rule(1, rgb(0x242424));
    }
    let pad = water.mix(rgb(0x3fae62), if water.is_dark() { 20 } else { 30 });
    let unit = smaller(cells.x, cells.y) / 22.0;
    // One thing in each plot, so that they spread evenly and never touch.
    let plots = point((cells.x / unit / 4.4).floor(), (cells.y / unit / 4.4).floor());
    for plot in 0..(plots.x * plots.y) as u32 {
        let (x, y) = ((plot % plots.x as u32) as f32, (plot / plots.x as u32) as f32);
        let within = point(0.36 + 0.28 * scatter(plot, 0), 0.36 + 0.28 * scatter(plot, 1));
        let at = point((x + within.x) * cells.x / plots.x, (y + within.y) * cells.y / plots.y);
        let is_by_the_bank = x == 0.0 || y == 0.0 || x == plots.x - 1.0 || y == plots.y - 1.0;
        let axis = around(scatter(plot, 2)) * (unit * (0.8 + 0.45 * scatter(plot, 3)));
        match scatter(plot, 4) {
            ..0.6 if is_by_the_bank => {
                sketch.picture(at, axis, LILY, &[pad, pad.mix(water, 50), water])
            }
            ..0.2 => sketch.picture(at, axis, FISH, &[water.darker(9)]),
            _ => {
                let glint = water.lighter(if water.is_dark() { 8 } else { 36 });
                sketch.picture(at, point(unit, 0.0), RIPPLE, &[glint]);
            }
        }
    }
    sketch.rule(1, style.pick([0x0a5a6e, 0xffffff, 0]).with_alpha(10));
}

/// Pebbles and reeds along the bank.
fn border(sketch: &mut Sketch) {
    if sketch.style.theme == Theme::Contrast {
        return;
    }
    along_frame(sketch, 1.5, |sketch, at, along, count| {
        let bank = colors(sketch.style).frame;
        let pebble = [([-14, 12, 27, 14, 14, 24], 0)];
        let reeds =
            [([0, 36, 9, -26, -30, 3], 0), ([4, 36, 9, 4, -40, 3], 0), ([8, 36, 9, 32, -24, 3], 0)];
        match scatter(count, 0) {
            ..0.35 => sketch.picture(at, along, &pebble, &[bank.mix(rgb(0xe6dfc8), 48)]),
            ..0.8 => sketch.picture(at, point(along.length(), 0.0), &reeds, &[bank.darker(30)]),
            _ => {}
        }
    });
}

fn food(sketch: &mut Sketch, food: &FoodSprite) {
    let (cells, outline) = (sketch.layout.cells(), rgb(0x17421c));
    // On a wide board it is larger than its cell, which on a phone is a few pixels.
    let size = food.size * (larger(cells.x, cells.y) / 30.0).clamp(0.95, 1.7);
    let colors = [rgb(0x54b03a), rgb(0x8fe05a), Color::WHITE, outline];
    sketch.silhouette(food.centre, point(size, 0.0), &FROG[..6], 0.055 * size, outline);
    sketch.picture(food.centre, point(size, 0.0), FROG, &colors);
    label(sketch, food);
}

fn snake(sketch: &mut Sketch, figure: &Figure) {
    let water = sketch.style.pick(WATER);
    let fill = beads::color_for(figure, rgb(0xf59a34), water);
    let edge = if water.is_dark() { fill.lighter(75) } else { fill.darker(48) };
    beads::draw_string(sketch, figure, 0.26, edge);
    for bead in figure.beads() {
        bordered(sketch, bead.centre, bead.swelling, edge, fill);
    }
    beads::draw_emblems(sketch, figure, fill);
    let head = beads::color_for(figure, rgb(0xff6a35).against(water), water);
    beads::draw_head(sketch, figure, 0.24, head);
}

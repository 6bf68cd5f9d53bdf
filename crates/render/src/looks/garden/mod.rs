//! The default look: a sandy garden within a hedge, a snake in the skin that the player chose,
//! their choice of food, and boulders.

pub mod creature;
pub mod foods;
mod scenery;
pub mod skins;

pub use scenery::Scenery;

use crate::parts::{Colors, Look, PAINTED, along_frame, particle, score_popup, slab};
use crate::shapes::{Color, Point, Sketch, Stroke, Style, Theme, point, remainder, rgb, scatter};

pub static LOOK: Look = Look {
    colors,
    glides: true,
    ground,
    border,
    rock,
    food: foods::draw,
    snake: creature::draw,
    particle,
    score_popup,
    props: &PAINTED,
};

pub const TUFT: &[Stroke] =
    &[([-4, 12, 4, -15, -5, 2], 0), ([0, 12, 4, 0, -13, 2], 0), ([4, 12, 4, 15, -3, 2], 0)];

pub const LEAVES: &[Stroke] = &[
    ([-22, 14, 44, -22, 14, 44], 0),
    ([30, 22, 40, 30, 22, 40], 0),
    ([-24, -2, 24, -24, -2, 24], 1),
    ([26, 12, 17, 26, 12, 17], 1),
];

pub const BLOOM: &[Stroke] = &[
    ([0, -20, 14, 0, -20, 14], 0),
    ([19, -6, 14, 19, -6, 14], 0),
    ([12, 16, 14, 12, 16, 14], 0),
    ([-12, 16, 14, -12, 16, 14], 0),
    ([-19, -6, 14, -19, -6, 14], 0),
    ([0, 0, 11, 0, 0, 11], 1),
];

pub fn field(style: Style) -> Color {
    let own = || style.tints().field.over(style.pick([0xfbefc8, 0x1f2a3d, 0x000000]));
    Scenery::of(style).map_or_else(own, |scenery| scenery.field(style))
}

fn colors(style: Style) -> Colors {
    let field = field(style);
    let is_tinted = !style.tints().field.is_clear();
    let hedge = style.pick([0x3f8f4f, 0x24594a, 0xffffff]);
    let hedge = Scenery::of(style).map_or(hedge, |scenery| scenery.frame(style));
    let frame = if is_tinted { field.mix(field.opposite(), 36) } else { hedge };
    Colors { field, frame, crumb: foods::color(style) }
}

fn shadow(style: Style) -> Color {
    if field(style).is_dark() { Color(0x0000_0050) } else { Color(0x5a3c_0a2c) }
}

fn ground(sketch: &mut Sketch) {
    let (style, field) = (sketch.style, field(sketch.style));
    if let Some(scenery) = Scenery::of(style) {
        return scenery.draw_ground(sketch);
    }
    let (chequer, grass) = match style.theme {
        Theme::Contrast => (rgb(0x1a1a1a), Color::default()),
        _ if field.is_dark() => (field.lighter(3), field.mix(rgb(0x6fd0a0), 17)),
        _ if style.tints().field.is_clear() => (rgb(0xf6e5b3), rgb(0xd5d794)),
        _ => (field.darker(5), field.darker(14)),
    };
    for centre in sketch.layout.centres().filter(|at| remainder(at.x + at.y, 2.0) == 0.0) {
        sketch.square(centre, 0.0, 0.0, chequer);
    }
    for (centre, index) in sketch.layout.centres().zip(0..).filter(|_| !grass.is_clear()) {
        if scatter(index, 0) < 0.06 {
            let aside = point(scatter(index, 1) - 0.5, scatter(index, 2) - 0.5) * 0.5;
            sketch.picture(centre + aside, point(1.0, 0.0), TUFT, &[grass]);
        }
    }
}

fn border(sketch: &mut Sketch) {
    let (style, cells) = (sketch.style, sketch.layout.cells());
    if style.theme == Theme::Contrast {
        return;
    }
    let shade = sketch.layout.margin() / sketch.layout.cell * 0.5;
    sketch.rect(Point::default(), point(cells.x, shade), 0.0, shadow(style));
    if Scenery::of(style).is_some() { Scenery::draw_trim(sketch) } else { trim_hedge(sketch) }
}

fn trim_hedge(sketch: &mut Sketch) {
    along_frame(sketch, 1.25, |sketch, at, along, _| {
        let hedge = colors(sketch.style).frame;
        sketch.picture(at, along, LEAVES, &[hedge, hedge.mix(rgb(0xd8f5a0), 17)]);
    });
    if sketch.style.tints().field.is_clear() {
        along_frame(sketch, 7.3, |sketch, at, along, count| {
            let petals = sketch
                .style
                .pick([[0xffffff, 0xbfd4e8, 0], [0xffc2d4, 0xb79bd6, 0]][count as usize % 2]);
            let at = at + along * (scatter(count, 0) * 4.0 - 2.0);
            sketch.picture(at, along, BLOOM, &[petals, rgb(0xffc83d)]);
        });
    }
}

fn rock(sketch: &mut Sketch, centre: Point, risen: f32) {
    if let Some(scenery) = Scenery::of(sketch.style) {
        return scenery.draw_rock(sketch, centre, risen);
    }
    let shade = (centre.x * 3.0 + centre.y) as u32 % 3 * 3;
    let stone = sketch.style.pick([0x87868f, 0x7b869c, 0xc8c8c8]).against(field(sketch.style));
    slab(sketch, centre, risen, 0.26, stone.lighter(shade));
}

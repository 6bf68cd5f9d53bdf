//! The things that twists bring, and their pictures in every look that has colours.

use crate::color::{Color, rgb};
use crate::point::{Point, larger, point};
use crate::sketch::{Sketch, Stroke};
use crate::{Style, effects::GOLD};
use tanchi::rules::ItemKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prop {
    Item(ItemKind),
    /// A skin that is still under the snake.
    SoftSkin,
    /// On the side of a food that its axis points to.
    Shell,
    Wings,
    Feet,
    Snore,
    Magnet,
    /// On a tail that will be the head.
    Eyes,
    Heart,
    /// A way that is open to a waiting snake.
    Pointer,
    /// The point through which a snake is mirrored.
    Pivot,
}

/// A prop in its place. The length of `axis` is its size.
pub struct Placed {
    pub prop: Prop,
    pub centre: Point,
    pub axis: Point,
    /// What tells one pair of items from another.
    pub tint: Color,
}

/// How a look draws what twists bring.
pub struct Props {
    pub draw: fn(&mut Sketch, &Placed),
    /// The nearest that the look comes to a colour, on its field.
    pub ink: fn(Style, Color) -> Color,
}

pub static PAINTED: Props = Props { draw, ink: |style, color| color.against(field(style)) };

const fn dot(x: i8, y: i8, radius: i8, color: u8) -> Stroke {
    ([x, y, radius, x, y, radius], color)
}

const fn line([x, y, to_x, to_y]: [i8; 4], radius: i8, color: u8) -> Stroke {
    ([x, y, radius, to_x, to_y, radius], color)
}

// A picture's colours are its own two, then ink and white.
const INK: u8 = 2;
const WHITE: u8 = 3;

const BEETLE: &[Stroke] = &[
    line([-36, -14, 36, 30], 3, INK),
    line([36, -14, -36, 30], 3, INK),
    line([-41, 9, 41, 9], 3, INK),
    line([-16, -44, 0, -24], 3, INK),
    line([16, -44, 0, -24], 3, INK),
    dot(0, -22, 15, INK),
    line([0, 4, 0, 13], 28, 0),
    line([0, -20, 0, 38], 2, INK),
    line([-14, -3, -15, 12], 5, 1),
    line([14, -3, 15, 12], 5, 1),
];
const KEY: &[Stroke] = &[
    dot(-19, -19, 23, 0),
    line([-10, -10, 33, 33], 7, 0),
    line([30, 30, 16, 43], 6, 0),
    line([15, 15, 3, 27], 6, 0),
    dot(-21, -21, 9, INK),
];
const CHEST: &[Stroke] = &[
    line([-22, -16, 22, -16], 22, 1),
    line([-35, 0, -35, 31], 9, 1),
    line([35, 0, 35, 31], 9, 1),
    line([-33, 31, 33, 31], 9, 1),
    line([-22, 12, 22, 12], 18, 1),
    line([-40, -3, 40, -3], 5, 0),
    line([-27, -32, -27, 35], 5, 0),
    line([27, -32, 27, 35], 5, 0),
    line([0, 0, 0, 10], 13, 0),
    ([0, 2, 6, 0, 14, 3], INK),
];
const CRATE: &[Stroke] = &[
    dot(0, 0, 42, 1),
    line([-30, -30, 30, 30], 6, 0),
    line([-30, 30, 30, -30], 6, 0),
    line([-35, -35, 35, -35], 8, 0),
    line([35, -35, 35, 35], 8, 0),
    line([35, 35, -35, 35], 8, 0),
    line([-35, 35, -35, -35], 8, 0),
];
const MARK: &[Stroke] = &[
    line([-38, -38, -18, -38], 4, 0),
    line([-38, -38, -38, -18], 4, 0),
    line([38, -38, 18, -38], 4, 0),
    line([38, -38, 38, -18], 4, 0),
    line([-38, 38, -18, 38], 4, 0),
    line([-38, 38, -38, 18], 4, 0),
    line([38, 38, 18, 38], 4, 0),
    line([38, 38, 38, 18], 4, 0),
    line([-12, -12, 12, 12], 5, 0),
    line([-12, 12, 12, -12], 5, 0),
];
const TOADSTOOL: &[Stroke] = &[
    ([0, 0, 10, 0, 28, 14], 1),
    ([0, -17, 26, -31, -2, 13], 0),
    ([0, -17, 26, 31, -2, 13], 0),
    dot(-22, -8, 6, WHITE),
    dot(0, -26, 8, WHITE),
    dot(21, -7, 6, WHITE),
];
const PORTAL: &[Stroke] = &[
    dot(0, 0, 48, 0),
    dot(0, 0, 36, INK),
    ([4, -8, 2, 24, -12, 6], 1),
    ([5, 8, 2, -2, 27, 6], 1),
    ([-9, 0, 2, -22, -15, 6], 1),
];
const MINE: &[Stroke] = &[
    line([-40, 0, 40, 0], 5, 0),
    line([0, -40, 0, 40], 5, 0),
    line([-28, -28, 28, 28], 5, 0),
    line([-28, 28, 28, -28], 5, 0),
    dot(0, 0, 30, 0),
    dot(0, 0, 13, 1),
    dot(-4, -4, 4, WHITE),
];
const ARROW: &[Stroke] =
    &[line([-30, 0, 28, 0], 7, 0), line([32, 0, 6, -25], 7, 0), line([32, 0, 6, 25], 7, 0)];
const GLINTS: &[Stroke] = &[line([-26, 10, 10, -26], 3, 0), line([2, 24, 24, 2], 3, 0)];
const SKIN: &[Stroke] = &[
    line([-12, -12, 12, -12], 28, 0),
    line([-12, 12, 12, 12], 28, 0),
    line([-34, 12, 12, -34], 2, 1),
    line([-12, 34, 34, -12], 2, 1),
    line([-34, -12, 12, 34], 2, 1),
    line([-12, -34, 34, 12], 2, 1),
];
const SHELL: &[Stroke] = &[
    line([40, -40, 47, 0], 9, 0),
    line([47, 0, 40, 40], 9, 0),
    ([48, -25, 8, 66, -29, 2], 0),
    ([50, 0, 8, 70, 0, 2], 0),
    ([48, 25, 8, 66, 29, 2], 0),
    line([44, -22, 44, 22], 2, 1),
];
const WINGS: &[Stroke] = &[
    ([-22, 0, 8, -58, -26, 16], 0),
    ([22, 0, 8, 58, -26, 16], 0),
    ([-22, 6, 6, -54, 4, 10], 0),
    ([22, 6, 6, 54, 4, 10], 0),
];
const FEET: &[Stroke] = &[
    line([-12, 24, -22, 55], 3, INK),
    line([12, 24, 26, 50], 3, INK),
    line([-22, 57, -38, 57], 8, 0),
    line([27, 52, 42, 45], 8, 0),
];
const SNORE: &[Stroke] = &[
    line([30, -62, 56, -62], 4, 0),
    line([56, -62, 30, -36], 4, 0),
    line([30, -36, 56, -36], 4, 0),
];
const MAGNET: &[Stroke] = &[
    line([18, -21, -10, -21], 9, 0),
    line([-10, -21, -24, 0], 9, 0),
    line([-24, 0, -10, 21], 9, 0),
    line([-10, 21, 18, 21], 9, 0),
    dot(22, -21, 9, WHITE),
    dot(22, 21, 9, WHITE),
];
const EYES: &[Stroke] =
    &[dot(0, -17, 14, 0), dot(0, 17, 14, 0), dot(5, -17, 7, INK), dot(5, 17, 7, INK)];
const HEART: &[Stroke] = &[([-13, -9, 16, 0, 22, 3], 0), ([13, -9, 16, 0, 22, 3], 0)];
const POINTER: &[Stroke] = &[([-6, -18, 7, 16, 0, 7], 0), ([-6, 18, 7, 16, 0, 7], 0)];
const PIVOT: &[Stroke] = &[line([-16, 0, 16, 0], 3, 0), line([0, -16, 0, 16], 3, 0)];

fn field(style: Style) -> Color {
    (style.look.look().colors)(style).field
}

fn picture(prop: Prop, tint: Color) -> (&'static [Stroke], [Color; 2]) {
    let own = |strokes, first, second| (strokes, [rgb(first), rgb(second)]);
    match prop {
        Prop::Item(ItemKind::Beetle) => (BEETLE, [rgb(0x22b8a6), GOLD]),
        Prop::Item(ItemKind::Key) => (KEY, [tint, tint]),
        Prop::Item(ItemKind::Chest) => (CHEST, [tint, rgb(0x8a4b22)]),
        Prop::Item(ItemKind::Crate) => (CRATE, [tint, rgb(0xa8682e)]),
        Prop::Item(ItemKind::Mark) => (MARK, [tint, tint]),
        Prop::Item(ItemKind::Toadstool) => own(TOADSTOOL, 0x9b4de0, 0xf3ead2),
        Prop::Item(ItemKind::Portal) if tint == GOLD => own(PORTAL, 0x7d6bff, 0x9fe8ff),
        Prop::Item(ItemKind::Portal) => (PORTAL, [tint, tint.lighter(60)]),
        Prop::Item(ItemKind::Mine) => own(MINE, 0x3a3d4a, 0xff4633),
        Prop::Item(ItemKind::Arrow) => own(ARROW, 0xff9b2f, 0),
        Prop::Item(ItemKind::Ice) => own(GLINTS, 0x3d9bdc, 0),
        Prop::Item(ItemKind::Skin) | Prop::SoftSkin => own(SKIN, 0x9a8154, 0xf0e4c4),
        Prop::Shell => own(SHELL, 0x77839b, 0xdde4f0),
        Prop::Wings => own(WINGS, 0xeaf6ff, 0),
        Prop::Feet => own(FEET, 0x3f8cff, 0),
        Prop::Snore => own(SNORE, 0x8fc0ff, 0),
        Prop::Magnet => own(MAGNET, 0xf03e31, 0),
        Prop::Eyes => own(EYES, 0xffffff, 0),
        Prop::Heart => own(HEART, 0xff5c8a, 0),
        Prop::Pointer => own(POINTER, 0x4fd26b, 0),
        Prop::Pivot => own(PIVOT, 0xb79bff, 0),
    }
}

fn draw(sketch: &mut Sketch, &Placed { prop, centre, axis, tint }: &Placed) {
    let (field, (strokes, [first, second])) = (field(sketch.style), picture(prop, tint));
    match prop {
        Prop::SoftSkin => {
            sketch.square(centre, sketch.whole(0.02), 0.2, first.against(field).with_alpha(0x90));
        }
        Prop::Item(ItemKind::Ice) => {
            let sheet = if field.is_dark() { field.mix(first, 42) } else { rgb(0xdaf3ff) };
            sketch.square(centre, 0.0, 0.0, sheet.mix(first, 45));
            sketch.square(centre, sketch.whole(0.03), 0.12, sheet);
            sketch.picture(centre, point(1.0, 0.0), strokes, &[first.against(field)]);
        }
        _ => {
            let rim = larger(0.04, 0.8 / sketch.layout.cell) * axis.length();
            sketch.silhouette(centre, axis, strokes, rim, first.darker(55).against(field));
            sketch.picture(centre, axis, strokes, &[first, second, rgb(0x1f1b2e), Color::WHITE]);
        }
    }
}

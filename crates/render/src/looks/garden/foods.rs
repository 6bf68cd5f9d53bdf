//! What the garden's snake may be fed.

use super::{Scenery, field, shadow};
use crate::parts::{FoodSprite, label};
use crate::shapes::{Color, FoodName, Sketch, Stroke, Style, Theme, larger, point, rgb, scatter};

/// The main colour, and a picture.
pub type Dish = (u32, &'static [Stroke]);

const USUAL: Dish = (0xee3f34, APPLE);

static DISHES: [Dish; 9] = [
    USUAL,
    (0xd81e45, CHERRIES),
    (0xf23b4b, STRAWBERRY),
    (0xff8f8a, PEACH),
    (0x8e52d6, GRAPES),
    (0xff8420, CARROT),
    (0xfff8ec, DUMPLING),
    (0xe3262b, TANGHULU),
    (0xff7fb5, DOUGHNUT),
];

// The colours of a picture.
pub const MAIN: u8 = 0;
pub const SHADE: u8 = 1;
pub const GLINT: u8 = 2;
pub const LEAF: u8 = 3;
pub const WOOD: u8 = 4;
pub const CREAM: u8 = 5;
pub const DOUGH: u8 = 6;

#[inline(never)]
fn any_dish(index: usize) -> Dish {
    DISHES[index % DISHES.len()]
}

fn dish(style: Style, index: usize) -> (Color, &'static [Stroke]) {
    // A place has its own in place of the usual one.
    let usual = || Scenery::of(style).map_or(USUAL, |scenery| scenery.food);
    let (color, strokes) = if index == 0 { usual() } else { any_dish(index) };
    (style.tints().food.over(rgb(color)), strokes)
}

pub fn color(style: Style) -> Color {
    dish(style, style.food as usize).0.against(field(style))
}

pub fn draw(sketch: &mut Sketch, food: &FoodSprite) {
    let (foot, reach) = (food.centre + point(0.0, 0.4 * food.size), point(0.173 * food.size, 0.0));
    let radius = 0.12 * food.size;
    sketch.limb(foot - reach, radius, foot + reach, radius, shadow(sketch.style));
    draw_in_the_air(sketch, food);
}

pub fn draw_in_the_air(sketch: &mut Sketch, food: &FoodSprite) {
    let (style, at) = (sketch.style, food.centre);
    let by_cell = scatter((at.x + at.y * 64.0) as u32, 0) * DISHES.len() as f32;
    let index = if style.food == FoodName::Mixed { by_cell as usize } else { style.food as usize };
    let (main, strokes) = dish(style, index);
    let outline = match style.theme {
        Theme::Contrast => Color::WHITE,
        _ if field(style).is_dark() && main.against(field(style)) == main => main.darker(62),
        _ => main.darker(58).against(field(style)),
    };
    let [leaf, wood, cream, dough] = [0x54b948, 0x96643c, 0xfff3c9, 0xe9ae63].map(rgb);
    let colors = [main, main.darker(17), main.lighter(68), leaf, wood, cream, dough];
    let axis = point(food.size * 1.08, 0.0);
    let rim = larger(0.04, 1.0 / sketch.layout.cell) * food.size;
    sketch.silhouette(at, axis, strokes, rim, outline);
    sketch.picture(at, axis, strokes, &colors);
    label(sketch, food);
}

const APPLE: &[Stroke] = &[
    ([0, -20, 4, -3, -41, 4], WOOD),
    ([-12, 0, 27, -7, 16, 23], SHADE),
    ([12, 0, 27, 7, 16, 23], SHADE),
    ([-13, -1, 26, -9, 10, 22], MAIN),
    ([9, -3, 24, 4, 9, 21], MAIN),
    ([6, -33, 3, 18, -39, 8], LEAF),
    ([18, -39, 8, 31, -41, 2], LEAF),
    ([-26, 0, 4, -19, -12, 5], GLINT),
];

const CHERRIES: &[Stroke] = &[
    ([-19, 6, 3, 6, -38, 3], WOOD),
    ([20, 8, 3, 6, -38, 3], WOOD),
    ([8, -38, 3, 22, -36, 8], LEAF),
    ([22, -36, 8, 36, -29, 2], LEAF),
    ([-21, 16, 20, -21, 16, 20], SHADE),
    ([21, 20, 20, 21, 20, 20], SHADE),
    ([-23, 14, 17, -23, 14, 17], MAIN),
    ([19, 18, 17, 19, 18, 17], MAIN),
    ([-30, 11, 4, -26, 6, 4], GLINT),
    ([12, 15, 4, 16, 10, 4], GLINT),
];

const STRAWBERRY: &[Stroke] = &[
    ([-12, -6, 23, 0, 29, 12], MAIN),
    ([12, -6, 23, 0, 29, 12], MAIN),
    ([0, -27, 7, -24, -26, 3], LEAF),
    ([0, -27, 7, 24, -26, 3], LEAF),
    ([0, -27, 7, -9, -14, 2], LEAF),
    ([0, -27, 7, 9, -14, 2], LEAF),
    ([0, -27, 5, 3, -42, 3], LEAF),
    ([-21, -4, 3, -20, 0, 2], CREAM),
    ([0, -2, 3, 0, 2, 2], CREAM),
    ([21, -4, 3, 20, 0, 2], CREAM),
    ([-10, 13, 3, -9, 17, 2], CREAM),
    ([10, 13, 3, 9, 17, 2], CREAM),
    ([0, 27, 3, 0, 30, 2], CREAM),
];

const PEACH: &[Stroke] = &[
    ([0, 6, 34, 0, 6, 34], GLINT),
    ([0, -1, 30, 4, -39, 2], MAIN),
    ([4, -33, 1, 12, -10, 2], SHADE),
    ([12, -10, 2, 10, 14, 1], SHADE),
    ([-3, 37, 3, -21, 31, 10], LEAF),
    ([-21, 31, 10, -41, 27, 2], LEAF),
    ([3, 37, 3, 21, 31, 10], LEAF),
    ([21, 31, 10, 41, 27, 2], LEAF),
];

const GRAPES: &[Stroke] = &[
    ([0, -22, 4, -4, -42, 3], WOOD),
    ([0, 28, 14, 0, 28, 14], SHADE),
    ([-24, -12, 14, -24, -12, 14], SHADE),
    ([24, -12, 14, 24, -12, 14], SHADE),
    ([-13, 9, 14, -13, 9, 14], MAIN),
    ([13, 9, 14, 13, 9, 14], MAIN),
    ([0, -15, 14, 0, -15, 14], MAIN),
    ([4, -33, 3, 17, -36, 8], LEAF),
    ([17, -36, 8, 31, -35, 2], LEAF),
    ([-17, 5, 4, -17, 5, 4], GLINT),
    ([9, 5, 4, 9, 5, 4], GLINT),
    ([-4, -19, 4, -4, -19, 4], GLINT),
];

const CARROT: &[Stroke] = &[
    ([16, -16, 4, 20, -39, 7], LEAF),
    ([16, -16, 4, 35, -33, 8], LEAF),
    ([16, -16, 4, 39, -16, 6], LEAF),
    ([7, -6, 21, -34, 36, 5], MAIN),
    ([-12, -6, 2, -4, 2, 2], SHADE),
    ([2, 15, 2, -4, 9, 2], SHADE),
    ([-23, 14, 2, -18, 19, 2], SHADE),
    ([1, -17, 3, 8, -19, 4], GLINT),
];

const DUMPLING: &[Stroke] = &[
    ([-40, 14, 6, -26, -11, 11], SHADE),
    ([-26, -11, 11, -9, -21, 11], SHADE),
    ([9, -21, 11, 26, -11, 11], SHADE),
    ([26, -11, 11, 40, 14, 6], SHADE),
    ([-26, -10, 9, -26, -10, 9], MAIN),
    ([-9, -20, 9, -9, -20, 9], MAIN),
    ([9, -20, 9, 9, -20, 9], MAIN),
    ([26, -10, 9, 26, -10, 9], MAIN),
    ([0, 8, 25, -38, 16, 8], MAIN),
    ([0, 8, 25, 38, 16, 8], MAIN),
    ([-19, -15, 2, -13, 0, 2], DOUGH),
    ([0, -20, 2, 0, -3, 2], DOUGH),
    ([19, -15, 2, 13, 0, 2], DOUGH),
];

pub const TANGHULU: &[Stroke] = &[
    ([-39, 41, 3, 37, -41, 2], DOUGH),
    ([-17, 17, 17, -17, 17, 17], SHADE),
    ([-19, 15, 14, -19, 15, 14], MAIN),
    ([3, -4, 17, 3, -4, 17], SHADE),
    ([1, -6, 14, 1, -6, 14], MAIN),
    ([22, -25, 16, 22, -25, 16], SHADE),
    ([20, -27, 13, 20, -27, 13], MAIN),
    ([-26, 14, 3, -23, 9, 3], GLINT),
    ([-6, -7, 3, -3, -12, 3], GLINT),
    ([14, -28, 3, 17, -33, 3], GLINT),
];

const DOUGHNUT: &[Stroke] = &[
    ([0, 1, 39, 0, 1, 39], DOUGH),
    ([0, -3, 33, 0, -3, 33], MAIN),
    ([-17, 22, 8, -17, 22, 8], MAIN),
    ([11, 26, 8, 11, 26, 8], MAIN),
    ([0, -1, 14, 0, -1, 14], DOUGH),
    ([0, 0, 10, 0, 0, 10], WOOD),
    ([-24, -10, 3, -20, -16, 3], CREAM),
    ([4, -25, 3, 11, -23, 3], CREAM),
    ([22, 8, 3, 18, 14, 3], CREAM),
    ([-22, 8, 3, -16, 13, 3], GLINT),
    ([22, -12, 3, 25, -7, 3], GLINT),
];

//! The default look: a chequered field, one rounded snake, apples and boulders.

use super::{Figure, Look, Morsel, colors};
use crate::rules::Cell;
use crate::scene::point::{Point, nearest, point, saturate};
use crate::scene::sketch::{Sketch, Stroke};
use crate::scene::{Color, Theme};

pub static LOOK: Look = Look {
    colors: [
        colors(0xf0f4d9, 0x7fa86c, 0xf2643f),
        colors(0x1d2926, 0x3c564b, 0xff8a66),
        colors(0x000000, 0xffffff, 0xffffff),
    ],
    glides: true,
    ground,
    rock,
    food,
    snake,
    trim: |_| {},
};

struct Palette {
    chequer: Color,
    shadow: Color,
    rock: Color,
    apple: Color,
}

const fn palette(chequer: u32, shadow: u32, rock: u32, apple: u32) -> Palette {
    let (chequer, rock, apple) = (Color::rgb(chequer), Color::rgb(rock), Color::rgb(apple));
    Palette { chequer, shadow: Color(shadow), rock, apple }
}

static PALETTES: [Palette; 3] = [
    palette(0xe4edc6, 0x3c46_2824, 0x8b949c, 0xe8432e),
    palette(0x22302c, 0x0000_0048, 0x74828a, 0xff5c47),
    palette(0x161616, 0x0000_0000, 0xb8b8b8, 0xff5c47),
];

const APPLE: &[Stroke] = &[
    ([-14, 36, 11, 14, 36, 11], 0),
    ([0, -20, 4, 3, -41, 4], 1),
    ([-12, 0, 28, -7, 17, 24], 2),
    ([12, 0, 28, 7, 17, 24], 2),
    ([9, -35, 4, 21, -39, 9], 3),
    ([21, -39, 9, 33, -42, 3], 3),
    ([-25, 1, 5, -19, -11, 6], 4),
];

const HEAD: &[Stroke] = &[
    ([-10, 0, 44, 13, 0, 36], 0),
    ([-9, -26, 22, -9, -26, 22], 0),
    ([-9, 26, 22, -9, 26, 22], 0),
    ([35, -11, 3, 33, -12, 3], 1),
    ([35, 11, 3, 33, 12, 3], 1),
];

const TONGUE: &[Stroke] =
    &[([-30, 0, 5, 0, 0, 4], 0), ([0, 0, 4, 13, -9, 2], 0), ([0, 0, 4, 13, 9, 2], 0)];

fn ground(sketch: &mut Sketch) {
    let palette = &PALETTES[sketch.style.theme as usize];
    for cell in sketch.layout.grid.cells().filter(|cell| (cell.x ^ cell.y) & 1 == 1) {
        sketch.square(Point::centre(cell), 0.0, 0.0, palette.chequer);
    }
}

fn rock(sketch: &mut Sketch, cell: Cell, risen: f32) {
    let side = sketch.layout.cell;
    let inset = nearest(side * (0.5 - 0.46 * risen));
    let a = sketch.layout.pixel(Point::centre(cell) - point(0.5, 0.5)) + point(inset, inset);
    let size = side - 2.0 * inset;
    let shade = u32::from((cell.x * 3 + cell.y) % 3) * 4;
    let rock = PALETTES[sketch.style.theme as usize].rock.mix(Color::WHITE, shade);
    for (from, to, corner, color) in [
        (point(0.0, 0.1), point(1.0, 1.0), 0.24, rock.mix(Color::BLACK, 28)),
        (point(0.0, 0.0), point(1.0, 0.8), 0.24, rock),
        (point(0.16, 0.14), point(0.54, 0.27), 0.07, rock.mix(Color::WHITE, 35)),
    ] {
        sketch.pixels(a + from * size, a + to * size, corner * size, color);
    }
}

fn food(sketch: &mut Sketch, food: &Morsel) {
    let Palette { shadow, apple, .. } = PALETTES[sketch.style.theme as usize];
    let (stalk, leaf) = (Color::rgb(0x96643c), Color::rgb(0x58b03c));
    let colors = [shadow, stalk, apple, leaf, apple.mix(Color::WHITE, 60)];
    sketch.picture(food.centre, point(food.size, 0.0), APPLE, &colors);
}

fn snake(sketch: &mut Sketch, Figure { spine, face, .. }: &Figure) {
    let (theme, side) = (sketch.style.theme, sketch.layout.cell);
    let skin = sketch.style.snake.mix(Color::WHITE, [0, 14, 45][theme as usize]);
    let scalp = if theme == Theme::Contrast { Color::rgb(0xffe14d) } else { skin };
    let shadow = PALETTES[theme as usize].shadow;
    // Whole pixels keep the long straight edges sharp.
    let radius = 0.5 - sketch.whole(0.14) / side;
    let drop = point(0.0, sketch.whole(0.1) / side);
    let (head, tube) = (spine.at(spine.head), spine.tube(sketch));

    tube.draw(sketch, radius, drop, shadow);
    sketch.picture(head + drop, face.forward, &HEAD[..3], &[shadow]);
    if !face.is_dead && face.food_distance < 3.5 {
        let reach = 0.3 + 0.35 * saturate(3.5 - face.food_distance);
        sketch.picture(head + face.forward * reach, face.forward, TONGUE, &[Color::rgb(0xf0506e)]);
    }
    tube.draw(sketch, radius, Point::default(), skin);
    tube.draw(sketch, radius * 0.36, drop * -0.6, skin.mix(Color::WHITE, 20));
    sketch.picture(head, face.forward, HEAD, &[scalp, scalp.mix(Color::BLACK, 40)]);
    face.eyes(sketch, head - face.forward * 0.08, 0.25, 0.17);
}

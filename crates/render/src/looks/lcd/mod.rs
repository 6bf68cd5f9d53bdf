//! The screen of a phone of the late 1990s: dark dots on grey-green, which glow at night.

mod sprites;

use crate::figure::{Figure, Mood};
use crate::parts::{Colors, Dots, FoodSprite, Look, Prop, Props};
use crate::shapes::{Color, DOTS, Point, Sketch, Sprite, Style, nearest, point, remainder};

const INK: [u32; 3] = [0x232e1c, 0xa8ec78, 0xffffff];
const DOT: f32 = 1.0 / DOTS as f32;
/// Dots of fewer pixels than this run together.
const LEAST_PIXELS_FOR_GAPS: f32 = 4.0;

pub static LOOK: Look = Look {
    colors,
    glides: false,
    ground,
    border,
    rock: |sketch, centre, risen| {
        if risen > 0.5 {
            light(sketch, centre, sprites::ROCK);
        }
    },
    food,
    snake,
    particle,
    score_popup,
    props: &Props { draw: prop, ink: |sketch, _| sketch.style.pick(INK) },
};

fn colors(style: Style) -> Colors {
    let field = style.pick([0xb4c795, 0x11200f, 0x000000]);
    Colors { field, frame: style.pick([0x39435a, 0x2a3142, 0x000000]), crumb: style.pick(INK) }
}

fn gap(sketch: &Sketch) -> f32 {
    let pixels = sketch.layout.cell * DOT;
    if pixels < LEAST_PIXELS_FOR_GAPS { 0.0 } else { (pixels / 12.0).ceil() / sketch.layout.cell }
}

/// Every other cell is a shade darker, as in an old screen, which helps to line up a turn.
fn ground(sketch: &mut Sketch) {
    let (field, cells, gap) = (colors(sketch.style).field, sketch.layout.cells(), gap(sketch));
    let unlit = |percent| field.mix(sketch.style.pick(INK), percent);
    let (faint, less_faint) = (unlit(3), unlit(6));
    sketch.rect(Point::default(), cells, 0.0, faint);
    for centre in sketch.layout.centres().filter(|at| remainder(at.x + at.y, 2.0) == 0.0) {
        sketch.square(centre, 0.0, 0.0, less_faint);
    }
    let lines = |cells: f32| (1..=cells as usize * DOTS).map(|line| line as f32 * DOT);
    lines(cells.x).for_each(|x| sketch.rect(point(x - gap, 0.0), point(x, cells.y), 0.0, field));
    lines(cells.y).for_each(|y| sketch.rect(point(0.0, y - gap), point(cells.x, y), 0.0, field));
}

/// The wall is a line on the glass, inside the phone's case.
fn border(sketch: &mut Sketch) {
    let line = (sketch.layout.margin() / 5.0).floor().max(1.0);
    sketch.border(0.0, line * 3.0, colors(sketch.style).field);
    sketch.border(line * 0.5 + 0.5 * remainder(line, 2.0), line * 2.0, sketch.style.pick(INK));
}

fn paint(sketch: &mut Sketch, centre: Point, sprite: Sprite, color: Color) {
    let (corner, gap) = (centre - point(0.5, 0.5), gap(sketch));
    for y in 0..DOTS {
        let mut x = 0;
        while let Some(start) = (x..DOTS).find(|&x| sprite.has(x, y)) {
            let run = (start..DOTS).take_while(|&x| sprite.has(x, y)).count();
            x = start + if gap > 0.0 { 1 } else { run };
            let from = corner + point(start as f32, y as f32) * DOT;
            let to = corner + point(x as f32, y as f32 + 1.0) * DOT - point(gap, gap);
            sketch.rect(from, to, 0.0, color);
        }
    }
}

fn light(sketch: &mut Sketch, centre: Point, sprite: Sprite) {
    paint(sketch, centre, sprite, sketch.style.pick(INK));
}

/// Going left it is mirrored and not turned, so that the eye stays on top.
fn facing(sprite: Sprite, way: Point) -> Sprite {
    let along = |dot: usize| if way.x + way.y > 0.0 { dot } else { DOTS - 1 - dot };
    Sprite::from_fn(
        |x, y| if way.y == 0.0 { sprite.has(along(x), y) } else { sprite.has(along(y), x) },
    )
}

fn food(sketch: &mut Sketch, food: &FoodSprite) {
    let Some(number) = food.number else { return light(sketch, food.centre, sprites::APPLE) };
    let figure = Sprite(sprites::digit(number.into()).0.map(|row| row >> 1));
    light(sketch, food.centre, sprites::TILE.without(figure));
}

fn snake(sketch: &mut Sketch, figure: &Figure) {
    let (spine, face) = (&figure.spine, &figure.face);
    let marking = sprites::MARKINGS[figure.seat % sprites::MARKINGS.len()];
    for bead in figure.beads() {
        let (leaving, entering) = (spine.forward(bead.index - 1), spine.forward(bead.index));
        let sprite = if bead.index + 1 == figure.snake.body.length() {
            facing(sprites::TAIL, leaving)
        } else {
            let joints =
                facing(sprites::JOINT, leaving).with(facing(sprites::JOINT, entering * -1.0));
            let middle = if bead.swelling > 0.0 { sprites::LUMP } else { sprites::CORE };
            let whole = joints.with(middle);
            if leaving == entering { whole.without(facing(marking, leaving)) } else { whole }
        };
        light(sketch, bead.centre, sprite);
    }

    figure.gaps().for_each(|centre| light(sketch, centre, sprites::GAP));

    let heading = sketch.layout.towards(figure.snake.heading);
    let mut head = match face.mood {
        Mood::Dazed => sprites::DAZED,
        Mood::Dizzy => sprites::DIZZY,
        _ if face.gape > 0.5 => sprites::BITING,
        Mood::Blinking | Mood::Happy => sprites::BLINKING,
        Mood::Calm | Mood::Worried => sprites::HEAD,
    };
    // Of the sprite's two sides, the first is up or left.
    let lean = if heading.y == 0.0 { face.forward.y } else { face.forward.x };
    if lean != 0.0 {
        head = head.without(sprites::GLANCES[usize::from(lean < 0.0)]);
    }
    if face.gaze == heading * -1.0 {
        head = head.without(sprites::LOOKING_BACK);
    }
    light(sketch, figure.head_bead(), facing(head, heading));
}

fn on_dots(at: Point) -> Point {
    point(nearest(at.x / DOT), nearest(at.y / DOT)) * DOT
}

fn prop(sketch: &mut Sketch, prop: &Prop, centre: Point, axis: Point) {
    let (sprite, aside) = match prop.dots {
        Dots::Upright { right, down } => (prop.sprite, point(right.into(), down.into()) * DOT),
        Dots::Turning { ahead } => {
            (facing(prop.sprite, axis.unit()), axis.unit() * (f32::from(ahead) * DOT))
        }
    };
    let color = sketch.field.mix(sketch.style.pick(INK), prop.percent_lit.into());
    paint(sketch, on_dots(centre + aside), sprite, color);
}

fn particle(sketch: &mut Sketch, at: Point, _: Point, radius: f32, _: Color) {
    let row = if radius > DOT * 0.7 { 0b110000 } else { 0b100000 };
    let sprite = Sprite([row, if row > 0b100000 { row } else { 0 }, 0, 0, 0, 0]);
    light(sketch, on_dots(at) + point(0.5, 0.5), sprite);
}

fn score_popup(sketch: &mut Sketch, at: Point, points: u32, size: f32) {
    let places = points.max(1).ilog10() + 1;
    let digits = (0..places).rev().map(|place| sprites::digit(points / 10_u32.pow(place)));
    let width = (places + 1) as f32 * 4.0 * DOT;
    let corner = on_dots(at - point(width / 2.0, 0.5));
    if size < 0.3 {
        return;
    }
    sketch.rect(
        corner - point(DOT, DOT),
        corner + point(width, 1.0),
        0.0,
        colors(sketch.style).field,
    );
    for (index, sign) in [sprites::PLUS].into_iter().chain(digits).enumerate() {
        light(sketch, corner + point(0.5 + index as f32 * 4.0 * DOT, 0.5), sign);
    }
}

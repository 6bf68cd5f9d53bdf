//! Feet on the food while it can hop, and a snore once it is tired.

use crate::painter::kit::*;

pub const DRAWING: TwistDrawing = TwistDrawing {
    bursts: &[(Cue::Hopped, Puff(DUST))],
    place_food: hop,
    behind_food: feet,
    on_food: snore,
    ..TwistDrawing::new(POSE)
};

const POSE: Pose = Pose {
    food: Some((1, 1)),
    finish: |world| world.board.food[0].hops_left = Some(1),
    ..Pose::new(3, &[Right])
};

const FEET: Prop =
    Prop::new(FEET_STROKES, [0x3f8cff, 0], "...... ...... ...... ...... .#..#. ##..##").aside(0, 2);
const FEET_STROKES: &[Stroke] = &[
    line([-12, 24, -22, 55], 3, INK),
    line([12, 24, 26, 50], 3, INK),
    line([-22, 57, -38, 57], 8, 0),
    line([27, 52, 42, 45], 8, 0),
];

const SNORE: Prop =
    Prop::new(SNORE_STROKES, [0x8fc0ff, 0], "..#### ....#. ...#.. ..#### ...... ......")
        .aside(3, -3);
const SNORE_STROKES: &[Stroke] = &[
    line([30, -62, 56, -62], 4, 0),
    line([56, -62, 30, -36], 4, 0),
    line([30, -36, 56, -36], 4, 0),
];

fn hop(painter: &Painter, food: &Food, to: Point) -> Point {
    let (Some(from), glide) = (food.from, painter.moment.glide) else { return to };
    painter.centre(from).mix(to, glide) - point(0.0, wave(glide / 2.0) * 0.9)
}

fn feet(painter: &mut Painter, food: &Food, at: Point) {
    if food.hops_left.is_some_and(|hops| hops > 0) {
        painter.prop(&FEET, at, around(wave(painter.moment.beat / 2.0) * 0.025));
    }
}

fn snore(painter: &mut Painter, food: &Food, at: Point) {
    if food.hops_left == Some(0) {
        painter.prop(&SNORE, at, UPRIGHT);
    }
}

//! Wings on the food, and dots along its way.

use crate::painter::kit::*;

pub const DRAWING: TwistDrawing =
    TwistDrawing { place_food: fly, behind_food: wings, ..TwistDrawing::new(POSE) };

const POSE: Pose = Pose {
    food: Some((1, 1)),
    finish: |world| world.board.food[0].flight = Some([Right, Up]),
    ..Pose::new(3, &[Right])
};

const WINGS: Prop =
    Prop::new(WINGS_STROKES, [0xeaf6ff, 0], "##..## #....# ...... ...... ...... ......")
        .aside(0, -1);
const WINGS_STROKES: &[Stroke] = &[
    ([-22, 0, 8, -58, -26, 16], 0),
    ([22, 0, 8, 58, -26, 16], 0),
    ([-22, 6, 6, -54, 4, 10], 0),
    ([22, 6, 6, 54, 4, 10], 0),
];

fn fly(painter: &Painter, food: &Food, to: Point) -> Point {
    painter.slide(food, to, smooth(painter.moment.glide))
}

fn wings(painter: &mut Painter, food: &Food, at: Point) {
    let Some([across, along]) = food.flight else { return };
    let layout = painter.sketch.layout;
    let (flight, cells) = (layout.towards(across) + layout.towards(along), layout.cells());
    for (share, radius) in [(0.62, 0.05), (0.81, 0.06), (1.0, 0.08)] {
        let dot = at + flight * share;
        if (0.0..cells.x).contains(&dot.x) && (0.0..cells.y).contains(&dot.y) {
            painter.dot(dot, radius, rgb(0x6aa6ff));
        }
    }
    painter.prop(&WINGS, at, UPRIGHT * (0.92 + 0.12 * wave(painter.moment.beat)));
}

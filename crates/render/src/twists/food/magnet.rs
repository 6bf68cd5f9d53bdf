//! A magnet on the neck, and a line to each food that it pulls.

use crate::painter::kit::*;

pub const DRAWING: TwistDrawing = TwistDrawing {
    place_food: |painter, food, to| painter.slide(food, to, painter.moment.glide),
    on_snake: |painter, Figure { spine, .. }| {
        painter.prop(&MAGNET, spine.bead(1), spine.forward(0))
    },
    signs: lines,
    ..TwistDrawing::new(POSE)
};

const POSE: Pose = Pose {
    food: Some((2, 0)),
    finish: |world| world.board.food[0].from = Some(Cell::new(2, 0)),
    ..Pose::new(3, &[Right])
};

/// In dots it is cut out of the segment that it lies on.
const MAGNET: Prop = Prop {
    percent_lit: 0,
    ..Prop::new(MAGNET_STROKES, [0xf03e31, 0], "...... .####. .#.... .#.... .####. ......")
        .turning(0)
};
const MAGNET_STROKES: &[Stroke] = &[
    line([18, -21, -10, -21], 9, 0),
    line([-10, -21, -24, 0], 9, 0),
    line([-24, 0, -10, 21], 9, 0),
    line([-10, 21, 18, 21], 9, 0),
    dot(22, -21, 9, WHITE),
    dot(22, 21, 9, WHITE),
];

fn lines(painter: &mut Painter, figure: &Figure) {
    let head = figure.head_bead();
    for (index, food) in painter.world.board.food.iter().enumerate() {
        let at = painter.food_places[index];
        if food.from.is_some() && (at - head).length() < 4.5 {
            painter.dotted_line(head, at, SCARLET);
        }
    }
}

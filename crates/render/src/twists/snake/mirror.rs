//! A cross on the point through which the snake is mirrored.

use crate::painter::kit::*;
use tanchi::rules::twists::mirror;

pub const DRAWING: TwistDrawing = TwistDrawing {
    bursts: &[(Cue::Echoed, Puff(VIOLET))],
    on_snake: pivot,
    ..TwistDrawing::new(POSE)
};

const POSE: Pose = Pose {
    before_moves: |world| {
        world.setup.rules.twists = [Twist::Mirror].into_iter().collect();
        mirror::join(world);
    },
    ..Pose::new(4, &[Down, Right])
};

const PIVOT: Prop =
    Prop::new(PIVOT_STROKES, [0xb79bff, 0], "...... ...... ..##.. ..##.. ...... ......");
const PIVOT_STROKES: &[Stroke] = &[line([-16, 0, 16, 0], 3, 0), line([0, -16, 0, 16], 3, 0)];

fn pivot(painter: &mut Painter, figure: &Figure) {
    if figure.snake.is_mirror {
        painter.prop(&PIVOT, painter.sketch.layout.cells() * 0.5, UPRIGHT);
    }
}

//! A heart beside a snake that waits, and a pointer to each way that is open.

use crate::painter::kit::*;

pub const DRAWING: TwistDrawing = TwistDrawing {
    bursts: &[(Cue::Bumped, Puff(HEART.colors[0])), (Cue::Shrank, Puff(DUST))],
    signs: open_ways,
    ..TwistDrawing::new(POSE)
};

const POSE: Pose = Pose {
    food: Some((0, 0)),
    finish: |world| world.snakes[0].is_waiting = true,
    ..Pose::new(3, &[Right])
};

const HEART: Prop =
    Prop::new(HEART_STROKES, [0xff5c8a, 0], "...... .#.#.. #####. .###.. ..#... ......");
const HEART_STROKES: &[Stroke] = &[([-13, -9, 16, 0, 22, 3], 0), ([13, -9, 16, 0, 22, 3], 0)];

const POINTER: Prop =
    Prop::new(POINTER_STROKES, [0x4fd26b, 0], "...... ..#... ...#.. ...#.. ..#... ......")
        .turning(0);
const POINTER_STROKES: &[Stroke] = &[([-6, -18, 7, 16, 0, 7], 0), ([-6, 18, 7, 16, 0, 7], 0)];

fn open_ways(painter: &mut Painter, figure: &Figure) {
    if !figure.snake.is_waiting || figure.snake.is_mirror {
        return;
    }
    let (layout, head) = (painter.sketch.layout, figure.head_bead());
    let reach = 1.0 + 0.08 * wave(painter.moment.beat / 2.0);
    for way in painter.world.open_ways(figure.seat).map(|way| layout.towards(way)) {
        painter.prop(&POINTER, head + way * reach, way);
    }
    let inwards = (layout.cells() * 0.5 - head) * 2.0;
    let corner = point(inwards.x.signum(), inwards.y.signum());
    painter.prop(&HEART, head + corner * 0.85, UPRIGHT);
}

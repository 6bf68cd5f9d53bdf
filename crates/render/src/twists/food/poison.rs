//! Toadstools, and a dial round a dizzy head.

use crate::painter::kit::*;

pub const DRAWING: TwistDrawing = TwistDrawing {
    bursts: &[(Cue::Poisoned, Puff(VIOLET)), (Cue::Recovered, Puff(VIOLET))],
    item: toadstool,
    signs: dial,
    ..TwistDrawing::new(POSE)
};

const POSE: Pose = Pose {
    items: &[(ItemKind::Toadstool, (2, 0)), (ItemKind::Toadstool, (0, 0))],
    finish: |world| world.snakes[0].memory.poison.dizzy_steps = 10,
    ..Pose::new(3, &[Up])
};

const TOADSTOOL: Prop =
    Prop::new(TOADSTOOL_STROKES, [0x9b4de0, 0xf3ead2], ".####. #.##.# ###### ..##.. ..##.. .####.");
const TOADSTOOL_STROKES: &[Stroke] = &[
    ([0, 0, 10, 0, 28, 14], 1),
    ([0, -17, 26, -31, -2, 13], 0),
    ([0, -17, 26, 31, -2, 13], 0),
    dot(-22, -8, 6, WHITE),
    dot(0, -26, 8, WHITE),
    dot(21, -7, 6, WHITE),
];

fn toadstool(painter: &mut Painter, item: Item) {
    painter.item(&TOADSTOOL, item, wave(painter.moment.beat / 4.0) * 0.02, None);
}

/// It has a dot for each step.
fn dial(painter: &mut Painter, figure: &Figure) {
    let steps = f32::from(figure.snake.memory.poison.dizzy_steps);
    painter.dial(figure.head_bead(), 0.78, steps / Painter::DOTS_A_DIAL, VIOLET);
}

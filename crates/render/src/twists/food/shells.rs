//! A spiked shell on each side of a food that is fatal.

use crate::painter::kit::*;
use tanchi::rules::Sides;

pub const DRAWING: TwistDrawing = TwistDrawing {
    bursts: &[(Cue::Cracked, Puff(STONE))],
    on_food: shells,
    ..TwistDrawing::new(POSE)
};

const POSE: Pose = Pose {
    food: Some((1, 1)),
    finish: |world| world.board.food[0].shells = Some(Sides(0b1011)),
    ..Pose::new(3, &[Right])
};

const SHELL: Prop =
    Prop::new(SHELL_STROKES, [0x77839b, 0xdde4f0], "...### ...##. ...### ...### ...##. ...###")
        .turning(3);
const SHELL_STROKES: &[Stroke] = &[
    line([40, -40, 47, 0], 9, 0),
    line([47, 0, 40, 40], 9, 0),
    ([48, -25, 8, 66, -29, 2], 0),
    ([50, 0, 8, 70, 0, 2], 0),
    ([48, 25, 8, 66, 29, 2], 0),
    line([44, -22, 44, 22], 2, 1),
];

fn shells(painter: &mut Painter, food: &Food, at: Point) {
    for side in food.shells() {
        painter.prop(&SHELL, at, painter.sketch.layout.towards(side));
    }
}

//! Eyes on the tail, which will be the head.

use crate::painter::kit::*;

pub const DRAWING: TwistDrawing = TwistDrawing {
    bursts: &[(Cue::Flipped, Beckon(DANGER))],
    on_snake: eyes,
    ..TwistDrawing::new(POSE)
};

const POSE: Pose = Pose { food: Some((1, 3)), ..Pose::new(4, &[Up, Up, Right, Right, Down, Down]) };

const EYES: Prop =
    Prop::new(EYES_STROKES, [0xffffff, 0], "..##.. ..##.. ...... ...... ..##.. ..##..").turning(0);
const EYES_STROKES: &[Stroke] =
    &[dot(0, -17, 14, 0), dot(0, 17, 14, 0), dot(5, -17, 7, INK), dot(5, 17, 7, INK)];

fn eyes(painter: &mut Painter, Figure { snake, spine, .. }: &Figure) {
    let last = snake.body.length() - 1;
    painter.prop(&EYES, spine.bead(last), spine.forward(last - 1) * -1.0);
}

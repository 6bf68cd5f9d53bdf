//! The beetle, in a dial of the steps that it stays.

use crate::painter::kit::*;

pub const DRAWING: TwistDrawing = TwistDrawing {
    bursts: &[(Cue::Landed, Beckon(TEAL)), (Cue::Escaped, Puff(TEAL))],
    item: beetle,
    ..TwistDrawing::new(POSE)
};

const POSE: Pose =
    Pose { items: &[(ItemKind::Beetle, (1, 1))], steps_left: Some(9), ..Pose::new(3, &[Right]) };

const TEAL: Color = rgb(0x22b8a6);

const BEETLE: Prop =
    Prop::new(BEETLE_STROKES, [0x22b8a6, 0xffd23f], ".#..#. ..##.. ###### .####. ###### #.##.#");
const BEETLE_STROKES: &[Stroke] = &[
    line([-36, -14, 36, 30], 3, INK),
    line([36, -14, -36, 30], 3, INK),
    line([-41, 9, 41, 9], 3, INK),
    line([-16, -44, 0, -24], 3, INK),
    line([16, -44, 0, -24], 3, INK),
    dot(0, -22, 15, INK),
    line([0, 4, 0, 13], 28, 0),
    line([0, -20, 0, 38], 2, INK),
    line([-14, -3, -15, 12], 5, 1),
    line([14, -3, 15, 12], 5, 1),
];

fn beetle(painter: &mut Painter, item: Item) {
    painter.item(&BEETLE, item, wave(painter.moment.beat) * 0.03, Some(Cue::Landed));
    painter.countdown(item, 0.7, TEAL);
}

//! Each key and its chest, in a colour of their own.

use crate::painter::kit::*;

pub const DRAWING: TwistDrawing =
    TwistDrawing { bursts: &[(Cue::Unlocked, Puff(GOLD))], item, ..TwistDrawing::new(POSE) };

const POSE: Pose =
    Pose { items: &[(ItemKind::Key, (0, 1)), (ItemKind::Chest, (2, 0))], ..Pose::new(3, &[Right]) };

const KEY: Prop = Prop::new(KEY_STROKES, [0, 0], "...... ###... #.#### ###.#. ....#. ......");
const KEY_STROKES: &[Stroke] = &[
    dot(-19, -19, 23, 0),
    line([-10, -10, 33, 33], 7, 0),
    line([30, 30, 16, 43], 6, 0),
    line([15, 15, 3, 27], 6, 0),
    dot(-21, -21, 9, INK),
];

const CHEST: Prop =
    Prop::new(CHEST_STROKES, [0, 0x8a4b22], ".####. #....# ###### ##..## ###### ######");
const CHEST_STROKES: &[Stroke] = &[
    line([-22, -16, 22, -16], 22, 1),
    line([-35, 0, -35, 31], 9, 1),
    line([35, 0, 35, 31], 9, 1),
    line([-33, 31, 33, 31], 9, 1),
    line([-22, 12, 22, 12], 18, 1),
    line([-40, -3, 40, -3], 5, 0),
    line([-27, -32, -27, 35], 5, 0),
    line([27, -32, 27, 35], 5, 0),
    line([0, 0, 0, 10], 13, 0),
    ([0, 2, 6, 0, 14, 3], INK),
];

fn item(painter: &mut Painter, item: Item) {
    let (prop, tilt) = match item.kind {
        ItemKind::Key => (&KEY, wave(painter.moment.beat / 4.0) * 0.02),
        _ => (&CHEST, 0.0),
    };
    painter.item(&prop.tinted(tint(item.pair)), item, tilt, None);
}

//! An exit: a gate that counts the foods to go, and then a lit burrow with a flag.

use crate::painter::kit::*;

pub const DRAWING: TwistDrawing = TwistDrawing {
    bursts: &[(Cue::Unbarred, Beckon(GOLD))],
    item: exit,
    ..TwistDrawing::new(Pose::new(3, &[Right]))
};

const SHUT: Prop =
    Prop::new(SHUT_STROKES, [0x1f8a70, 0xd2f2e4], ".####. #.##.# #.##.# #.##.# #.##.# ######")
        .flat();
const SHUT_STROKES: &[Stroke] = &[
    dot(0, -6, 40, 0),
    line([-32, 0, -32, 36], 8, 0),
    line([32, 0, 32, 36], 8, 0),
    line([-32, 36, 32, 36], 8, 0),
    dot(0, -4, 31, 1),
    line([-20, 0, -20, 26], 11, 1),
    line([20, 0, 20, 26], 11, 1),
    line([-10, 22, 10, 22], 15, 1),
];
const OPEN: Prop =
    Prop::new(OPEN_STROKES, [0xffc83d, 0xf03e31], "..##.. .####. ##..## ##..## ##..## ##..##");
const OPEN_STROKES: &[Stroke] = &[
    dot(0, 0, 46, 0),
    dot(0, 0, 34, INK),
    line([0, 14, 0, -58], 4, WHITE),
    ([8, -48, 13, 40, -44, 3], 1),
];

fn exit(painter: &mut Painter, item: Item) {
    let centre = painter.centre(item.cell);
    let Some(value @ 1..) = item.value.map(u32::from) else {
        if painter.look.glides {
            let swell = 0.08 * wave(painter.moment.beat / 6.0);
            painter.sketch.disc(centre, 0.74 + swell, GOLD.with_alpha(0x58));
        }
        return painter.prop(&OPEN, centre, UPRIGHT);
    };
    painter.prop(&SHUT, centre, UPRIGHT);
    if painter.look.glides && value < 100 {
        let form = Form::Number { value, has_plus: false };
        painter.sketch.number(centre, 0.52, form, [rgb(0x0d4034), SHUT.colors[1]]);
    }
}

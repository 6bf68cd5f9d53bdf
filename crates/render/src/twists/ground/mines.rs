//! Mines, and for one that is lit its fuse and the cells that it will blow up.

use crate::painter::kit::*;

pub const DRAWING: TwistDrawing = TwistDrawing {
    bursts: &[
        (Cue::Laid, Beckon(STONE)),
        (Cue::Lit, Puff(EMBER)),
        (Cue::Blasted, Blast(rgb(0xff6a2f))),
    ],
    under_item: blast_zone,
    item: mine,
    ..TwistDrawing::new(POSE)
};

const POSE: Pose =
    Pose { items: &[(ItemKind::Mine, (1, 1))], steps_left: Some(3), ..Pose::new(3, &[Right]) };

const MINE: Prop =
    Prop::new(MINE_STROKES, [0x3a3d4a, 0xff4633], "#.##.# .####. ###### ###### .####. #.##.#");
const MINE_STROKES: &[Stroke] = &[
    line([-40, 0, 40, 0], 5, 0),
    line([0, -40, 0, 40], 5, 0),
    line([-28, -28, 28, 28], 5, 0),
    line([-28, 28, 28, -28], 5, 0),
    dot(0, 0, 30, 0),
    dot(0, 0, 13, 1),
    dot(-4, -4, 4, WHITE),
];

fn mine(painter: &mut Painter, item: Item) {
    let tilt = if item.steps_left.is_some() { wave(painter.moment.beat) * 0.04 } else { 0.0 };
    painter.item(&MINE, item, tilt, Some(Cue::Laid));
    painter.countdown(item, 0.66, DANGER);
}

/// It grows redder as the fuse burns down.
fn blast_zone(painter: &mut Painter, mine: Item) {
    let Some(steps_left) = mine.steps_left else { return };
    let color = painter.ink(DANGER).with_alpha(0x88 - 0x14 * steps_left.min(4));
    for cell in painter.world.board.grid.ring(mine.cell).into_iter().flatten().chain([mine.cell]) {
        painter.sketch.square(painter.centre(cell), 0.0, 0.0, color);
    }
}

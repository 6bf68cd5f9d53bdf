//! Arrows on the floor, which shrink as their time runs out.

use crate::painter::kit::*;
use tanchi::rules::ItemKind::Arrow;

pub const DRAWING: TwistDrawing = TwistDrawing {
    bursts: &[(Cue::Steered, Puff(EMBER)), (Cue::Broke, Puff(EMBER))],
    item: arrow,
    ..TwistDrawing::new(POSE)
};

const POSE: Pose = Pose {
    items: &[(Arrow, (1, 0)), (Arrow, (2, 0)), (Arrow, (2, 2))],
    finish: |world| {
        for (arrow, way) in world.board.items.iter_mut().zip([Right, Down, Left]) {
            arrow.way = Some(way);
        }
    },
    ..Pose::new(3, &[Up])
};

const ARROW: Prop =
    Prop::new(ARROW_STROKES, [0xff9b2f, 0], "...#.. ....#. ###### ###### ....#. ...#..")
        .turning(0)
        .flat();
const ARROW_STROKES: &[Stroke] =
    &[line([-30, 0, 28, 0], 7, 0), line([32, 0, 6, -25], 7, 0), line([32, 0, 6, 25], 7, 0)];

fn arrow(painter: &mut Painter, item: Item) {
    let way = item.way.map_or(UPRIGHT, |way| painter.sketch.layout.towards(way));
    painter.prop(&ARROW, painter.centre(item.cell), way * fading(item));
}

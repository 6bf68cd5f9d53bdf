//! Sheets of ice, with glints.

use crate::painter::kit::*;

pub const DRAWING: TwistDrawing = TwistDrawing {
    bursts: &[(Cue::Slid, Puff(ICE.colors[0]))],
    layer: |_| Layer::Ground,
    item: |painter, item| painter.prop(&ICE, painter.centre(item.cell), UPRIGHT),
    ..TwistDrawing::new(POSE)
};

const POSE: Pose = Pose {
    finish: |world| world.board.ice.extend((0..6).map(|n| Cell::new(n % 3, n / 3))),
    ..Pose::new(3, &[Right])
};

const ICE: Prop = Prop {
    paint: sheet,
    ..Prop::new(ICE_STROKES, [0x3d9bdc, 0], "..#..# .#..#. #..#.. ..#..# .#..#. #..#..").flat()
};
const ICE_STROKES: &[Stroke] = &[line([-26, 10, 10, -26], 3, 0), line([2, 24, 24, 2], 3, 0)];

fn sheet(sketch: &mut Sketch, ice: &Prop, centre: Point, axis: Point) {
    let (field, blue) = (sketch.field, ice.colors[0]);
    let sheet = if field.is_dark() { field.mix(blue, 42) } else { rgb(0xdaf3ff) };
    sketch.square(centre, 0.0, 0.0, sheet.mix(blue, 45));
    sketch.square(centre, sketch.whole(0.03), 0.12, sheet);
    sketch.picture(centre, axis, ice.strokes, &[blue.against(field)]);
}

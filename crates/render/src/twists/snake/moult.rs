//! Shed skin: faint while it is under the snake, and scaly once it is solid.

use crate::painter::kit::*;
use tanchi::rules::ItemKind::Skin;

pub const DRAWING: TwistDrawing = TwistDrawing {
    bursts: &[(Cue::Shed, Puff(DUST))],
    layer: |skin| if skin.steps_left.is_some() { Layer::Standing } else { Layer::Floor },
    item: skin,
    ..TwistDrawing::new(POSE)
};

const POSE: Pose = Pose {
    items: &[(Skin, (0, 1)), (Skin, (0, 0)), (Skin, (1, 0)), (Skin, (2, 0))],
    steps_left: Some(9),
    ..Pose::new(3, &[Right])
};

const SKIN: Prop =
    Prop::new(SKIN_STROKES, [0x9a8154, 0xf0e4c4], "#.#.#. .#.#.# #.#.#. .#.#.# #.#.#. .#.#.#");
const SKIN_STROKES: &[Stroke] = &[
    line([-12, -12, 12, -12], 28, 0),
    line([-12, 12, 12, 12], 28, 0),
    line([-34, 12, 12, -34], 2, 1),
    line([-12, 34, 34, -12], 2, 1),
    line([-34, -12, 12, 34], 2, 1),
    line([-12, -34, 34, 12], 2, 1),
];

const SOFT_SKIN: Prop = Prop {
    paint: faint,
    sprite: sprite("#.#.#. ...... ...... ...... ...... .#.#.#"),
    ..SKIN.flat()
};

fn faint(sketch: &mut Sketch, skin: &Prop, centre: Point, _: Point) {
    let color = skin.colors[0].against(sketch.field).with_alpha(0x90);
    sketch.square(centre, sketch.whole(0.02), 0.2, color);
}

fn skin(painter: &mut Painter, item: Item) {
    let prop = if item.steps_left.is_some() { &SKIN } else { &SOFT_SKIN };
    painter.prop(prop, painter.centre(item.cell), around(0.0) * fading(item));
}

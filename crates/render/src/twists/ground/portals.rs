//! Whirling portals. They lie over a snake, which so goes into one and comes out of the other.

use crate::painter::kit::*;

pub const DRAWING: TwistDrawing = TwistDrawing {
    bursts: &[(Cue::Warped, Puff(VIOLET))],
    layer: |_| Layer::OverSnakes,
    item: portal,
    ..TwistDrawing::new(POSE)
};

const POSE: Pose = Pose {
    items: &[(ItemKind::Portal, (2, 2)), (ItemKind::Portal, (0, 0))],
    ..Pose::new(4, &[Right, Right])
};

const PORTAL: Prop =
    Prop::new(PORTAL_STROKES, [0x7d6bff, 0x9fe8ff], ".####. #....# #.#..# #..#.# #....# .####.");
const PORTAL_STROKES: &[Stroke] = &[
    dot(0, 0, 48, 0),
    dot(0, 0, 36, INK),
    ([4, -8, 2, 24, -12, 6], 1),
    ([5, 8, 2, -2, 27, 6], 1),
    ([-9, 0, 2, -22, -15, 6], 1),
];

/// A map's pairs have colours of their own, and one, two or three pips to differ without colour.
fn portal(painter: &mut Painter, item: Item) {
    let (centre, pips) = (painter.centre(item.cell), item.pair.unwrap_or(0));
    // The second tint is green, in which a portal would be lost on the snake.
    let color = tint(Some(pips + u8::from(pips > 1)));
    let colors = if pips == 0 { PORTAL.colors } else { [color, color.lighter(60)] };
    painter.item(&Prop { colors, ..PORTAL }, item, painter.moment.beat / 4.0, None);
    // On a screen of dots they would run into each other and into the portal.
    let (spacing, height) = if painter.look.glides { (0.3, 0.58) } else { (0.5, 0.85) };
    for pip in 0..pips {
        let along = (f32::from(pip) - f32::from(pips - 1) / 2.0) * spacing;
        let at = centre + point(along, if centre.y < 1.0 { height } else { -height });
        let field = painter.sketch.field;
        (painter.look.particle)(&mut painter.sketch, at, Point::default(), 0.16, field);
        painter.dot(at, 0.11, color);
    }
}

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
    Prop::new(PORTAL_STROKES, [0x8f6bff, 0x9fe8ff], "..##.. .#..#. #....# #....# .#..#. ..##..");
/// A ring round a hole, and one arm that winds down into it.
const PORTAL_STROKES: &[Stroke] = &[
    dot(0, 0, 48, 0),
    dot(0, 0, 38, INK),
    line([40, 0, 33, 19], 5, 1),
    line([33, 19, 17, 30], 5, 1),
    line([17, 30, 0, 32], 5, 1),
    line([0, 32, -15, 25], 5, 1),
    ([-15, 25, 5, -25, 9, 4], 1),
    line([-25, 9, -22, -9], 4, 1),
    line([-22, -9, -10, -19], 4, 1),
    line([-10, -19, 5, -17], 4, 1),
    ([5, -17, 4, 14, -6, 3], 1),
    line([14, -6, 10, 6], 3, 1),
    ([10, 6, 3, 0, 6, 2], 1),
];

/// A map's pairs have colours of their own, and one, two or three pips to differ without colour.
fn portal(painter: &mut Painter, item: Item) {
    let (centre, pips) = (painter.centre(item.cell), item.pair.unwrap_or(0));
    // The second tint is green, in which a portal would be lost on the snake.
    let color = tint(Some(pips + u8::from(pips > 1)));
    let colors = if pips == 0 { PORTAL.colors } else { [color, color.lighter(60)] };
    if painter.look.glides {
        for (radius, alpha) in [(0.72, 0x28), (0.61, 0x48)] {
            painter.sketch.disc(centre, radius, colors[0].with_alpha(alpha));
        }
    }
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

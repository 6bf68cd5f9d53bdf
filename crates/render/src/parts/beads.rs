//! What the looks whose snakes are strings of separate pieces have in common: a head, a string, and a way
//! to tell one snake from another.

use super::eyes;
use crate::figure::Figure;
use crate::shapes::{BRIGHTS, Color, Point, Sketch, Stroke, larger, point, rgb, smaller};

/// One for each snake after the first, on all its segments: they differ in shape alone.
const EMBLEMS: [&[Stroke]; 7] = [
    &[([0, 0, 24, 0, 0, 24], 0)],
    &[([-21, -21, 7, 21, 21, 7], 0), ([-21, 21, 7, 21, -21, 7], 0)],
    &[([-23, -16, 7, 23, -16, 7], 0), ([-23, 16, 7, 23, 16, 7], 0)],
    &[([-20, 20, 10, 20, -20, 10], 0)],
    &[([-33, 0, 8, 33, 0, 8], 0), ([0, -33, 8, 0, 33, 8], 0)],
    &[([-16, -23, 7, -16, 23, 7], 0), ([16, -23, 7, 16, 23, 7], 0)],
    &[([0, -24, 7, 24, 19, 7], 0), ([24, 19, 7, -24, 19, 7], 0), ([-24, 19, 7, 0, -24, 7], 0)],
];

/// The first snake has the look's own colour.
pub fn color_for(figure: &Figure, own: Color, field: Color) -> Color {
    let other = |index: usize| BRIGHTS[index % BRIGHTS.len()].against(field);
    figure.seat.checked_sub(1).map_or(own, other)
}

/// A string through the segments, by which the eye can follow a coil. Each straight run is one
/// rectangle on the cells themselves, which is quick to paint and mostly stays still.
pub fn draw_string(sketch: &mut Sketch, figure: &Figure, radius: f32, color: Color) {
    let (spine, last) = (&figure.spine, figure.snake.body.length() - 1);
    let radius = if figure.has_gaps { smaller(radius, 0.04) } else { radius };
    let cells = (1..=last.min(spine.tail as usize)).map(|index| spine.centre(index));
    let mut run = (spine.bead(0), spine.bead(0));
    let mut draw = |(a, b): (Point, Point)| {
        let near = point(smaller(a.x, b.x) - radius, smaller(a.y, b.y) - radius);
        sketch.rect(near, point(larger(a.x, b.x) + radius, larger(a.y, b.y) + radius), 0.0, color);
    };
    for to in cells.chain([spine.bead(last)]) {
        let (start, end) = run;
        // Neighbours on opposite edges of a wrapped board are not joined.
        let is_joined = (to - end).length() < 1.1 && (to.x == end.x || to.y == end.y);
        if is_joined && (to.x == start.x || to.y == start.y) {
            run.1 = to;
        } else {
            draw(run);
            run = (if is_joined { end } else { to }, to);
        }
    }
    draw(run);
}

/// `ground` is the colour of the segments' middles.
pub fn draw_emblems(sketch: &mut Sketch, figure: &Figure, ground: Color) {
    let Some(index) = figure.seat.checked_sub(1) else { return };
    let (emblem, color) = (EMBLEMS[index % EMBLEMS.len()], ground.opposite());
    for bead in figure.beads() {
        sketch.picture(bead.centre, point(1.0, 0.0), emblem, &[color]);
    }
}

/// A head with a mouth and eyes. With a `corner` of 0.5 it is round.
pub fn draw_head(sketch: &mut Sketch, figure: &Figure, corner: f32, color: Color) {
    let (head, face) = (figure.head_bead(), &figure.face);
    let (forward, gape) = (face.forward, face.gape);
    let tongue = head + forward * (0.4 + 0.36 * face.tongue);
    for side in [-0.09, 0.09].into_iter().filter(|_| face.tongue > 0.0) {
        sketch.limb(
            tongue - forward * 0.2,
            0.05,
            tongue + forward.across() * side,
            0.03,
            rgb(0xf0506e),
        );
    }
    sketch.square(head, -(sketch.layout.cell * 0.06).floor(), corner * 1.12, color);
    let lips = forward.across() * (0.14 * gape);
    let mouth = head + forward * 0.3;
    sketch.limb(mouth - lips, 0.17 * gape, mouth + lips, 0.17 * gape, rgb(0x5a1020));
    eyes::draw(sketch, face, head + forward * (0.08 - 0.2 * gape), 0.23, 0.185, color);
}

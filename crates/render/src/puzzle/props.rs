//! The things in a puzzle.

use crate::looks::garden::foods;
use crate::parts::FoodSprite;
use crate::shapes::{Color, GOLD, Point, Sketch, Stroke, around, ease_out, point, rgb, wave};
use tanchi::rules::Cell;
use tanchi_puzzle::{Board, Ground};

const INK: Color = rgb(0x2c2838);
const STEEL: Color = rgb(0xdfe3ee);
const IRON: Color = rgb(0x5d6073);
const TIP: Color = rgb(0xe5364b);

/// With x upwards.
const SPIKES: &[Stroke] = &[
    ([-32, -29, 14, 34, -31, 1], 0),
    ([-32, 0, 14, 44, 0, 1], 0),
    ([-32, 29, 14, 34, 31, 1], 0),
    ([12, -30, 5, 34, -31, 1], 1),
    ([19, 0, 5, 44, 0, 1], 1),
    ([12, 30, 5, 34, 31, 1], 1),
    ([-39, -36, 8, -39, 36, 8], 2),
];
const THORN: &[Stroke] = &[([10, 0, 12, 45, 0, 1], 0), ([32, 0, 5, 45, 0, 1], 1)];
const BRACE: &[Stroke] = &[([-27, 27, 7, 27, -27, 7], 0), ([-27, -27, 7, 27, 27, 7], 0)];
const FLAG: &[Stroke] = &[([-10, 24, 3, -10, -24, 3], 0), ([-2, -12, 11, 22, -12, 1], 0)];
const ARROW: &[Stroke] =
    &[([-22, 0, 8, 20, 0, 8], 0), ([2, -22, 8, 24, 0, 8], 0), ([2, 22, 8, 24, 0, 8], 0)];

pub fn draw_food(sketch: &mut Sketch, centre: Point, size: f32) {
    foods::draw_in_the_air(
        sketch,
        &FoodSprite { centre, size: size * 1.08, number: None, serial: 0 },
    );
}

pub fn draw_box(sketch: &mut Sketch, centre: Point) {
    let wood = rgb(0xf0b455);
    let edge = wood.darker(58).against(sketch.field);
    for (half, color) in [(0.49, edge), (0.44, wood), (0.32, wood.darker(30))] {
        sketch.rect(centre - point(half, half), centre + point(half, half), half / 5.0, color);
    }
    sketch.picture(centre, point(1.0, 0.0), BRACE, &[wood]);
}

/// With no rock to stand on, they are a burr.
pub fn draw_spikes(sketch: &mut Sketch, board: &Board, cell: Cell) {
    let centre = sketch.layout.centre(cell);
    if matches!(board.ground(Cell::new(cell.x, cell.y + 1)), Ground::Rock | Ground::Outside) {
        return draw_spike_row(sketch, centre);
    }
    let (ways, edge) =
        (|| (0..8u8).map(|index| around(f32::from(index) / 8.0)), INK.against(sketch.field));
    ways().for_each(|way| sketch.silhouette(centre, way, THORN, 0.035, edge));
    ways().for_each(|way| sketch.picture(centre, way, THORN, &[STEEL, TIP]));
    sketch.disc(centre, 0.2, IRON);
}

pub fn draw_spike_row(sketch: &mut Sketch, centre: Point) {
    let way = point(0.0, -1.0);
    sketch.silhouette(centre, way, SPIKES, 0.035, INK.against(sketch.field));
    sketch.picture(centre, way, SPIKES, &[STEEL, TIP, IRON]);
}

/// Shut, it is only an outline, since anything can pass through it.
pub fn draw_exit(sketch: &mut Sketch, centre: Point, openness: f32) {
    let (upright, faint) = (point(1.0, 0.0), rgb(0x7a6fb0).against(sketch.field));
    if openness < 1.0 {
        for index in 0..12u8 {
            sketch.disc(centre + around(f32::from(index) / 12.0) * 0.41, 0.05, faint);
        }
        sketch.picture(centre, upright, FLAG, &[faint]);
    }
    // It opens too wide, and settles.
    let size = ease_out(openness * 2.0) + 0.25 * wave(openness / 2.0).abs();
    if openness > 0.0 {
        for (radius, color) in [(0.49, rgb(0x9a5b00)), (0.45, GOLD), (0.35, rgb(0x5a36b8))] {
            sketch.disc(centre, radius * size, color);
        }
        sketch.picture(centre, upright * size, FLAG, &[Color::WHITE]);
    }
}

/// In the cell that a head is to enter.
pub fn draw_arrow(sketch: &mut Sketch, head: Point, way: Point) {
    sketch.silhouette(head + way * 0.85, way, ARROW, 0.06, INK);
    sketch.picture(head + way * 0.85, way, ARROW, &[GOLD]);
}

pub fn draw_dust(sketch: &mut Sketch, foot: Point, progress: f32) {
    for side in [-1.0, 1.0] {
        let at = foot + point(side * 0.45, -0.16) * ease_out(progress);
        sketch.disc(at + point(side * 0.2, 0.0), 0.12 * (1.0 - progress), Color(0xffff_ffc0));
    }
}

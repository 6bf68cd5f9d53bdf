//! The shapes of the short effects for a meal, a death and a win.

use super::point::{Point, ease_out, larger, nearest, point, smaller};
use super::{Color, face::CROSS, looks::BRIGHTS, sketch::Sketch, timeline::Moment};
use crate::rules::{Board, Snake, World};

const BLINK_MS: f32 = 400.0;
const SHAKE_MS: f32 = 240.0;

/// Shakes and blinks a snake that died `ms` ago, whose shapes begin at `from`.
pub fn stagger(sketch: &mut Sketch, from: usize, field: Color, ms: f32) {
    let swing = if (ms / 40.0) as u32 & 1 == 0 { 0.1 } else { -0.1 };
    let shake = nearest(sketch.layout.cell * swing * larger(1.0 - ms / SHAKE_MS, 0.0));
    let fade = if (ms * 2.0 / BLINK_MS) as u32 & 1 == 1 { 60 } else { 0 };
    for shape in sketch.shapes.iter_mut().skip(from) {
        *shape = shape.shifted(point(shake, 0.0));
        shape.color = shape.color.mix(field, fade);
    }
}

/// A steady number from 0 to 1 that looks random, so that effects need no generator.
fn scatter(index: u32, salt: u32) -> f32 {
    let mixed = (index * 8 + salt + 1).wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 22) as f32 / 1024.0
}

pub fn draw(sketch: &mut Sketch, world: &World, spark: Color, moment: &Moment) {
    let cells = sketch.layout.cells();
    // Effects scale with the cell only so far: tiny ones would be missed, and huge ones gross.
    let longer_side = larger(cells.x, cells.y);
    let size = larger(longer_side / 24.0, smaller(longer_side / 13.0, 1.0));
    if let Some((cell, progress)) = moment.meal {
        let mut way = point(1.0, scatter(world.eaten(), 0)).unit();
        for index in 0..8 {
            let reach = 0.3 + ease_out(progress) * (0.55 + scatter(index, 1) * 0.4);
            let radius = 0.12 * (1.0 - progress) * size;
            sketch.disc(Point::centre(cell) + way * (reach * size), radius, spark);
            way = (way + way.across()).unit();
        }
    }
    if let Some(progress) = moment.win {
        for index in 0..64 {
            let fall = progress * (1.9 + scatter(index, 2)) - scatter(index, 3) * 0.8 - 0.05;
            let x = scatter(index, 4) + (scatter(index, 5) - 0.5) * 0.3 * progress;
            let at = point(x * cells.x, fall * cells.y);
            let tilt = point(scatter(index, 6) - progress, scatter(index, 7) - 0.5).unit();
            let radius = cells.x / 130.0;
            let color = BRIGHTS[index as usize % BRIGHTS.len()];
            sketch.limb(at, radius, at + tilt * (radius * 2.5), radius, color);
        }
    }
    for (index, snake) in world.snakes.iter().enumerate().filter(|(_, snake)| !snake.is_alive()) {
        let grown = moment.since_death(index).map_or(1.0, |ms| ease_out(ms / 120.0));
        mark_hit(sketch, &world.board, snake, size * grown);
    }
}

fn mark_hit(sketch: &mut Sketch, board: &Board, snake: &Snake, size: f32) {
    let (head, layout) = (snake.body.head(), sketch.layout);
    let radius = 0.36 * size;
    let centre = match board.next(head, snake.heading) {
        Some(cell) => Point::centre(cell),
        // A wall has no cell; the mark goes as far into the frame as the canvas allows.
        None => {
            let margin =
                if snake.heading as u8 & 1 == 1 { layout.origin.x } else { layout.origin.y };
            let reach = smaller(1.0, 0.5 + margin / layout.cell - radius);
            Point::centre(head) + Point::towards(snake.heading) * reach
        }
    };
    sketch.disc(centre, radius, Color::WHITE);
    sketch.disc(centre, radius * 0.82, Color::rgb(0xd92d20));
    sketch.picture(centre, point(radius * 0.55, 0.0), CROSS, &[Color::WHITE]);
}

//! The dark. It lies on whole cells in a few depths, so that only the edge of a light is repainted.

use crate::painter::kit::*;
use tanchi::rules::{Grid, twists::night};

pub const DRAWING: TwistDrawing = TwistDrawing {
    bursts: &[(Cue::Glowed, Puff(GOLD))],
    over_field: darkness,
    ..TwistDrawing::new(POSE)
};

const POSE: Pose = Pose { finish: |world| world.steps = 99, ..Pose::new(5, &[Down]) };

const DARK: Color = rgb(0x0a0c2a);
const DEPTHS: f32 = 4.0;
/// A light fades out over so many cells beyond its reach.
const EDGE: f32 = 1.3;
const REACH_OF_FOOD: f32 = 0.8;
const REACH_OF_NEST: f32 = 2.5;
const DAWN_MS: f32 = 700.0;

/// Each light's centre and reach. What leads to a score glows as food does.
fn lights(painter: &Painter) -> Vec<(Point, f32)> {
    let Painter { world, figures, .. } = *painter;
    let heads = (figures.iter().filter(|figure| figure.snake.is_on_board()))
        .map(|figure| (figure.head_bead(), night::reach(world, figure.snake) as f32 / 10.0 - 0.5));
    let food = painter.food_places.iter().copied();
    let items = (world.board.items.iter())
        .filter(|item| item.kind.definition().leads_to_score)
        .map(|item| painter.centre(item.cell));
    let nests = world.snakes.iter().filter_map(|snake| Some(painter.centre(snake.comeback?.cell)));
    let heads = heads.chain(nests.map(|at| (at, REACH_OF_NEST)));
    heads.chain(food.chain(items).map(|at| (at, REACH_OF_FOOD))).collect()
}

/// How far each cell, in reading order, is beyond the nearest light's reach. Each light visits only
/// the cells around it, since a map may have thousands of foods.
fn distances_to_light(grid: Grid, lights: &[(Point, f32)]) -> Vec<f32> {
    let (cols, rows) = (i32::from(grid.cols), i32::from(grid.rows));
    let mut distances = vec![EDGE; (cols * rows) as usize];
    for &(light, reach) in lights {
        let around = |at: f32| (at - reach - EDGE).floor() as i32..=(at + reach + EDGE) as i32;
        for y in around(light.y).filter(|y| grid.wrap || (0..rows).contains(y)) {
            for x in around(light.x).filter(|x| grid.wrap || (0..cols).contains(x)) {
                let beyond = (point(x as f32 + 0.5, y as f32 + 0.5) - light).length() - reach;
                let cell = (y.rem_euclid(rows) * cols + x.rem_euclid(cols)) as usize;
                distances[cell] = smaller(distances[cell], beyond);
            }
        }
    }
    distances
}

fn darkness(painter: &mut Painter) {
    // Day breaks at the end, to show what happened.
    let night = match painter.world.is_decided() {
        true => {
            painter.moment.since_death(painter.seat).map_or(0.0, |ms| saturate(1.0 - ms / DAWN_MS))
        }
        false => 1.0,
    };
    let grid = painter.sketch.layout.grid;
    let distances = distances_to_light(grid, &lights(painter));
    let alpha = |&beyond: &f32| {
        ((larger(beyond, 0.0) / EDGE * DEPTHS).floor() / DEPTHS * night * 255.0) as u8
    };
    for (y, distances) in (0..grid.rows).zip(distances.chunks(grid.cols.into())) {
        let (row, mut left): (Vec<u8>, f32) = (distances.iter().map(alpha).collect(), 0.0);
        for run in row.chunk_by(|a, b| a == b) {
            let (top, right) = (f32::from(y), left + run.len() as f32);
            if run[0] > 0 {
                painter.sketch.rect(
                    point(left, top),
                    point(right, top + 1.0),
                    0.0,
                    DARK.with_alpha(run[0]),
                );
            }
            left = right;
        }
    }
}

//! The dark. It lies on whole cells in a few depths, so that only the edge of a light is repainted.

use crate::rules::twists::night;
use crate::rules::{ItemKind, World};
use crate::scene::color::{Color, rgb};
use crate::scene::point::{Point, larger, point, saturate, smaller};
use crate::scene::{figure::Figure, sketch::Sketch, timeline::Moment};

const DARK: Color = rgb(0x0a0c2a);
const DEPTHS: f32 = 4.0;
/// A light fades out over so many cells beyond its reach.
const EDGE: f32 = 1.3;
const REACH_OF_FOOD: f32 = 0.8;
const REACH_OF_NEST: f32 = 2.5;
const DAWN_MS: f32 = 700.0;

/// Each light's centre and reach. What leads to a score glows as food does.
fn lights(
    sketch: &Sketch,
    world: &World,
    figures: &[Figure],
    moment: &Moment,
) -> Vec<(Point, f32)> {
    use ItemKind::{Beetle, Chest, Crate, Key, Mark};
    let (layout, board) = (sketch.layout, &world.board);
    let heads = (figures.iter().filter(|figure| figure.snake.is_on_board()))
        .map(|figure| (figure.head_bead(), night::reach(world, figure.snake) as f32 / 10.0 - 0.5));
    let food = board.food.iter().map(|food| super::place_of(world, food, layout, moment));
    let items = (board.items.iter())
        .filter(|item| matches!(item.kind, Beetle | Chest | Crate | Key | Mark))
        .map(|item| layout.centre(item.cell));
    let nests = world.snakes.iter().filter_map(|snake| Some(layout.centre(snake.comeback?.cell)));
    let heads = heads.chain(nests.map(|at| (at, REACH_OF_NEST)));
    heads.chain(food.chain(items).map(|at| (at, REACH_OF_FOOD))).collect()
}

pub fn draw_darkness(sketch: &mut Sketch, world: &World, figures: &[Figure], moment: &Moment) {
    // Day breaks at the end, to show what happened.
    let night = match world.is_decided() {
        true => moment.since_death(0).map_or(0.0, |ms| saturate(1.0 - ms / DAWN_MS)),
        false => 1.0,
    };
    let (grid, cells) = (sketch.layout.grid, sketch.layout.cells());
    let lights = lights(sketch, world, figures, moment);
    let apart = |by: f32, side: f32| {
        if grid.wrap { smaller(by.abs(), side - by.abs()) } else { by }
    };
    let alpha = |x: u8, y: u8| {
        let centre = point(f32::from(x) + 0.5, f32::from(y) + 0.5);
        let beyond = |&(light, reach): &(Point, f32)| {
            point(apart(centre.x - light.x, cells.x), apart(centre.y - light.y, cells.y)).length()
                - reach
        };
        let nearest = lights.iter().map(beyond).fold(EDGE, smaller);
        ((larger(nearest, 0.0) / EDGE * DEPTHS).floor() / DEPTHS * night * 255.0) as u8
    };
    for y in 0..grid.rows {
        let (row, mut left): (Vec<u8>, f32) = ((0..grid.cols).map(|x| alpha(x, y)).collect(), 0.0);
        for run in row.chunk_by(|a, b| a == b) {
            let (top, right) = (f32::from(y), left + run.len() as f32);
            if run[0] > 0 {
                sketch.rect(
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

//! Boards as text, for tests. `@` is a head, an arrow is a segment pointing towards its
//! head, a digit is food and `#` is a rock. Rows are separated by white space. Snakes are
//! numbered by their heads, in reading order.

use super::{Board, Body, Cell, CellSet, Direction, Food, Grid, Map};
use super::{Mode, Options, Setup, Snake, World};

const ARROWS: [char; 4] = ['^', '>', 'v', '<'];

pub fn world(picture: &str, wrap: bool) -> World {
    let rows: Vec<Vec<char>> = picture.split_whitespace().map(|r| r.chars().collect()).collect();
    let grid = Grid { cols: rows[0].len() as u8, rows: rows.len() as u8, wrap };
    let at = |cell: Cell| rows[usize::from(cell.y)][usize::from(cell.x)];
    let mut rocks = CellSet::EMPTY;
    grid.cells().filter(|&cell| at(cell) == '#').for_each(|cell| rocks.insert(cell));

    let Ok((classic, _)) = Setup::new(&Options::new(Mode::Classic)) else { unreachable!() };
    let map = Map { grid, rocks, head: Cell::new(2, 0), heading: Direction::Right };
    let mut world = World::new(Setup { map: map.clone(), ..classic }, 0);
    world.board = Board::new(&map);
    let heads = grid.cells().filter(|&cell| at(cell) == '@');
    world.snakes = heads.map(|head| Snake::new(trace(grid, head, &at))).collect();
    for cell in world.snakes.iter().flat_map(|snake| snake.body.cells()) {
        world.board.free.remove(cell);
    }
    let food = |cell| at(cell).to_digit(10).map(|value| Food { cell, value: value as u8 });
    grid.cells().filter_map(food).for_each(|food| world.board.put_food(food));
    world
}

fn trace(grid: Grid, head: Cell, at: &impl Fn(Cell) -> char) -> Body {
    let behind = |cell| {
        Direction::ALL.into_iter().find_map(|way| {
            let from = grid.neighbour(cell, way.opposite())?;
            (at(from) == ARROWS[way as usize]).then_some((from, way))
        })
    };
    let (mut segments, mut cell) = (Vec::new(), head);
    while let Some((from, way)) = behind(cell) {
        segments.push((cell, way));
        cell = from;
    }
    segments.push((cell, segments.last().expect("a neck").1));
    let mut body = Body::empty(grid);
    segments.into_iter().rev().for_each(|(cell, way)| body.push_head(cell, way));
    body
}

/// The board without its food, which falls at random.
pub fn picture(world: &World) -> String {
    let grid = world.board.grid;
    let segment_at = |cell| {
        world.snakes.iter().find_map(|Snake { body, .. }| {
            let index = body.cells().position(|segment| segment == cell)?;
            Some(if index == 0 { '@' } else { ARROWS[body.at(index - 1).way as usize] })
        })
    };
    let ground = |cell| if world.board.rocks.contains(cell) { '#' } else { '.' };
    let symbol = |cell| segment_at(cell).unwrap_or_else(|| ground(cell));
    let row = |y| (0..grid.cols).map(|x| symbol(Cell::new(x, y))).collect::<String>();
    (0..grid.rows).map(row).collect::<Vec<_>>().join(" ")
}

/// Steps by `^ > v <`, one for each snake in each step, and returns the last step's bits.
pub fn walk(world: &mut World, arrows: &str) -> u8 {
    let way = |arrow| Direction::ALL[ARROWS.iter().position(|&a| a == arrow).unwrap()];
    let ways: Vec<Direction> = arrows.chars().map(way).collect();
    ways.chunks(world.snakes.len()).for_each(|step| world.step(|_, snake| step[snake]));
    world.events.summary().bits()
}

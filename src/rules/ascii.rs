//! Boards as text, for tests. `@` is a head, an arrow is a segment pointing towards its
//! head, a digit is food and `#` is a rock. Rows are separated by white space. Snakes are
//! numbered by their heads, in reading order. Letters are items: see `ITEMS`.

use super::{Board, Body, Cell, CellSet, Direction, Food, Grid, Item, ItemKind, Map};
use super::{Mode, Options, Progress, Seats, Setup, Snake, Twist, World, twists::mirror};

const ARROWS: [char; 4] = ['^', '>', 'v', '<'];
const ITEMS: [(char, ItemKind); 12] = [
    ('b', ItemKind::Beetle),
    ('k', ItemKind::Key),
    ('C', ItemKind::Chest),
    ('X', ItemKind::Crate),
    ('x', ItemKind::Mark),
    ('t', ItemKind::Toadstool),
    ('O', ItemKind::Portal),
    ('m', ItemKind::Mine),
    ('a', ItemKind::Arrow),
    ('i', ItemKind::Ice),
    ('s', ItemKind::Skin),
    ('S', ItemKind::Sealed),
];

/// Nothing is laid out but what the picture shows, and a mirror.
pub fn twisted(twists: &[Twist], picture: &str) -> World {
    let mut world = world(picture, false);
    world.setup.rules.twists = twists.iter().copied().collect();
    if world.has(Twist::Mirror) {
        mirror::join(&mut world);
    }
    world
}

/// The first round of a duel, or an arena, with a player at each snake.
pub fn multiplayer(mode: Mode, picture: &str, wrap: bool) -> World {
    let mut world = world(picture, wrap);
    world.setup.seats = Seats { players: world.snakes.len() as u8, rivals: 0, skill: 2 };
    (world.setup.mode, world.setup.rules) = (mode, mode.preset().rules);
    world.progress = if mode == Mode::Duel { Progress::Round(1) } else { Progress::OneBoard };
    world
}

pub fn world(picture: &str, wrap: bool) -> World {
    let rows: Vec<Vec<char>> = picture.split_whitespace().map(|r| r.chars().collect()).collect();
    let grid = Grid { cols: rows[0].len() as u8, rows: rows.len() as u8, wrap };
    let at = |cell: Cell| rows[usize::from(cell.y)][usize::from(cell.x)];
    let mut rocks = CellSet::EMPTY;
    grid.cells().filter(|&cell| at(cell) == '#').for_each(|cell| rocks.insert(cell));

    let Ok((classic, _)) = Setup::new(&Options::new(Mode::Classic)) else { unreachable!() };
    let map = Map { rocks, ..Map::bare(grid, Cell::new(2, 0), Direction::Right) };
    let mut world = World::new(Setup { map: map.clone(), ..classic }, 0);
    world.board = Board::new(&map);
    let heads = grid.cells().filter(|&cell| at(cell) == '@');
    world.snakes = heads.map(|head| Snake::new(trace(grid, head, &at))).collect();
    for cell in world.snakes.iter().flat_map(|snake| snake.body.cells()) {
        world.board.free.remove(cell);
    }
    let food = |cell| at(cell).to_digit(10).map(|value| Food::new(cell, value as u8, 0));
    grid.cells().filter_map(food).for_each(|food| world.board.put_food(food));
    for cell in grid.cells() {
        match ITEMS.iter().find(|&&(sign, _)| sign == at(cell)) {
            Some((_, ItemKind::Ice)) => world.board.ice.insert(cell),
            Some(&(_, kind)) => world.board.put(Item::new(kind, cell).paired(0)),
            None => {}
        }
    }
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
        world.snakes_on_board().find_map(|Snake { body, .. }| {
            let index = body.cells().position(|segment| segment == cell)?;
            Some(if index == 0 { '@' } else { ARROWS[body.at(index - 1).way as usize] })
        })
    };
    let item_at = |cell| {
        let item = world.board.every_item().into_iter().rfind(|item| item.cell == cell)?;
        ITEMS.iter().find(|&&(_, kind)| kind == item.kind).map(|&(sign, _)| sign)
    };
    let ground =
        |cell| if world.board.rocks.contains(cell) { '#' } else { item_at(cell).unwrap_or('.') };
    let symbol = |cell| segment_at(cell).unwrap_or_else(|| ground(cell));
    let row = |y| (0..grid.cols).map(|x| symbol(Cell::new(x, y))).collect::<String>();
    (0..grid.rows).map(row).collect::<Vec<_>>().join(" ")
}

/// Steps by `^ > v <`, one for each seat in each step, and returns the last step's bits.
pub fn walk(world: &mut World, arrows: &str) -> u8 {
    let way = |arrow| Direction::ALL[ARROWS.iter().position(|&a| a == arrow).unwrap()];
    let ways: Vec<Direction> = arrows.chars().map(way).collect();
    ways.chunks(world.seats().len()).for_each(|step| world.step(|_, snake| step[snake]));
    world.events.summary().bits()
}

/// A board as a game of these options begins, where a picture will not do.
#[cfg(test)]
pub fn laid_out(options: Options, seed: u32) -> World {
    let Ok((setup, _)) = Setup::new(&options) else { panic!("{options:?}") };
    World::new(setup, seed)
}

#[cfg(test)]
pub fn clear_food(world: &mut World) {
    for food in std::mem::replace(&mut world.board.food, super::Pieces::EMPTY).iter() {
        world.board.free.insert(food.cell);
    }
}

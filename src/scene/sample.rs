//! A small posed game, for a mode's picture in the menu.

use crate::Game;
use crate::rules::Direction::{Right, Up};
use crate::rules::{Cell, CellSet, Food, Grid, Map, Mode, Rules, Setup};

pub fn sample(mode: Mode) -> Game {
    let grid = Grid { cols: 5, rows: 5, wrap: false };
    let mut map = Map { grid, rocks: CellSet::EMPTY, head: Cell::new(1, 3), heading: Right };
    let rocks: &[(u8, u8)] = match mode {
        Mode::Maze => &[(4, 0), (4, 1), (4, 2), (3, 0)],
        Mode::Daily => &[(0, 0), (4, 0), (0, 4), (4, 4)],
        _ => &[],
    };
    rocks.iter().for_each(|&(x, y)| map.rocks.insert(Cell::new(x, y)));
    let rules = Rules { length: 2, ..Mode::Classic.preset().rules };
    let mut game =
        Game::ready(Setup { mode, rules, level: None, foods: 0, map, date: None }, 0, true);
    let world = &mut game.world;
    world.snakes[0].owed = 3;
    for way in [Up, Up, Right] {
        world.step(|_, _| way);
    }
    world.snakes[0].eaten = 3;
    world.board.put_food(Food { cell: Cell::new(3, 3), value: 3 });
    game
}

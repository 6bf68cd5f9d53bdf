//! Small boards that are set up by hand, for the pictures in the menus.

use tanchi::Game;
use tanchi::rules::Direction::{self, Right};
use tanchi::rules::{
    Cell, Food, Grid, Item, ItemKind, Map, Mode, Rules, Seats, Setup, Twist, World,
};

type Spot = (u8, u8);

/// A board that shows a twist at work.
pub struct Pose {
    /// As few cells as will do, so that what the twist brings is large.
    pub side: u8,
    pub rocks: &'static [Spot],
    pub items: &'static [(ItemKind, Spot)],
    /// What those items have left of twelve steps.
    pub steps_left: Option<u8>,
    pub before_moves: fn(&mut World),
    /// The snake makes these under the plain rules, and grows with each.
    pub moves: &'static [Direction],
    pub food: Option<Spot>,
    pub finish: fn(&mut World),
}

impl Pose {
    pub const fn new(side: u8, moves: &'static [Direction]) -> Self {
        Self {
            side,
            rocks: &[],
            items: &[],
            steps_left: None,
            before_moves: |_| {},
            moves,
            food: None,
            finish: |_| {},
        }
    }

    pub fn game(&self, twist: Twist) -> Game {
        let mut game = bare(Mode::Classic, self.side, self.side, self.rocks);
        for &(kind, (x, y)) in self.items {
            let mut item = Item::new(kind, Cell::new(x, y)).paired(0);
            (item.steps_left, item.lifetime) = (self.steps_left, 12);
            game.world.board.put(item);
        }
        (self.before_moves)(&mut game.world);
        let mut game = grown(game, self.moves);
        game.world.setup.rules.twists = [twist].into_iter().collect();
        if let Some((x, y)) = self.food {
            game.world.board.put_food(Food::new(Cell::new(x, y), 1, 0));
        }
        (self.finish)(&mut game.world);
        game
    }
}

/// A short snake at the left, low down unless the board is wide.
pub fn bare(mode: Mode, cols: u8, rows: u8, rocks: &[Spot]) -> Game {
    let grid = Grid { cols, rows, wrap: false };
    let head = Cell::new(1, if cols > rows { 1 } else { rows.max(4) - 2 });
    let mut map = Map::bare(grid, head, Right);
    rocks.iter().for_each(|&(x, y)| map.rocks.insert(Cell::new(x, y)));
    let numbered_food = mode.preset().rules.numbered_food;
    let rules = Rules { length: 2, numbered_food, ..Mode::Classic.preset().rules };
    let setup = Setup {
        mode,
        rules,
        level: None,
        foods: 0,
        map,
        later_maps: None,
        date: None,
        seats: Seats::ALONE,
        stage: None,
    };
    Game::ready(setup, 0, true)
}

pub fn grown(mut game: Game, ways: &[Direction]) -> Game {
    let world = &mut game.world;
    world.snakes.iter_mut().for_each(|snake| snake.owed = ways.len() as u32);
    for &way in ways {
        world.step(|_, _| way);
    }
    world.snakes[0].eaten = ways.len() as u32;
    game
}

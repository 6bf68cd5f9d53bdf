//! Laying out a board: the first, and that of each later maze and round.

use crate::rules::multiplayer::starts;
use crate::rules::twists::{hooks, mirror};
use crate::rules::world::Chances;
use crate::rules::{
    Board, Body, Cell, EventKind, EventLog, Food, Goal, Map, Progress, Setup, Snake, Twist, Twists,
    World,
};

/// Twists tell a map's foods apart by a small number, so any more lie plain.
pub const MOST_DRESSED: u8 = 100;

fn starting_body(map: &Map, setup: &Setup) -> Body {
    let has_mirror = setup.rules.twists.contains(Twist::Mirror);
    let head = if has_mirror { mirror::start(map) } else { map.head };
    Body::straight(map.grid, head, map.heading, setup.rules.length)
}

impl World {
    pub fn new(setup: Setup, seed: u32) -> Self {
        let rules = setup.rules;
        let mut world = Self {
            seed,
            board: Board::new(&setup.map),
            snakes: Vec::new(),
            progress: match (rules.goal, setup.stage.and_then(|stage| stage.number)) {
                (Goal::Mazes { .. }, _) => Progress::Maze(1),
                (Goal::Rounds { .. }, _) => Progress::Round(1),
                (_, number) => number.map_or(Progress::OneBoard, Progress::Stage),
            },
            steps: 0,
            elapsed_ms: 0,
            boost: false,
            outcome: None,
            is_round_over: false,
            round_winner: None,
            round_began_ms: 0,
            is_imagined: false,
            events: EventLog::default(),
            unboosted_ms: 0,
            ground: match (&setup.map.fittings, setup.stage) {
                (None, None) => Twists::NONE,
                _ => hooks::of_ground(&setup),
            },
            chances: Chances::new(seed),
            setup,
        };
        let bodies = match world.setup.seats.count() {
            1 => vec![starting_body(&world.setup.map, &world.setup)],
            _ => starts::bodies(&mut world),
        };
        world.snakes = bodies.into_iter().map(Snake::new).collect();
        world.lay_out();
        world.events.clear();
        world
    }

    pub(crate) fn begin_maze(&mut self, number: u8, map: &Map) {
        self.progress = Progress::Maze(number);
        self.board = Board::new(map);
        // A map has one start.
        self.snakes.truncate(1);
        self.snakes[0].restart(starting_body(map, &self.setup), self.steps);
        // What the twists told of belongs to the board that has gone.
        self.events.forget(|event| matches!(event.kind, EventKind::Cue { .. }));
        self.lay_out();
    }

    /// Follows a step that has ended a round but not the game.
    pub fn begin_next_round(&mut self) {
        if let Progress::Round(round) = &mut self.progress {
            *round += 1;
        }
        (self.is_round_over, self.round_began_ms) = (false, self.elapsed_ms);
        self.board = Board::new(&self.setup.map);
        for (seat, body) in starts::bodies(self).into_iter().enumerate() {
            self.enter(seat, body);
        }
        self.lay_out();
    }

    /// Puts the snakes and the first food on a bare board.
    fn lay_out(&mut self) {
        self.keep_pace();
        for cell in self.snakes.iter().flat_map(|snake| snake.body.cells()) {
            self.board.free.remove(cell);
        }
        hooks::lay_out(self);
        for pair in self.serve_drawn_food()..self.setup.foods {
            self.serve(if self.setup.rules.numbered_food { pair + 1 } else { 1 }, pair);
        }
        hooks::place(self);
    }

    /// Puts out the map's own food, and returns for how many of the game's foods it stands.
    fn serve_drawn_food(&mut self) -> u8 {
        // A mirror may start on some.
        let cells = self.setup.map.fittings().food.clone().within(&self.board.free);
        // All are there before any key or toadstool looks for a cell.
        cells.cells().for_each(|cell| self.board.put_food(Food::new(cell, 1, MOST_DRESSED)));
        for (cell, pair) in cells.cells().zip(0..MOST_DRESSED) {
            self.board.take_food(cell);
            self.board.free.insert(cell);
            hooks::serve_in_place(self, Food::new(cell, 1, pair));
        }
        cells.count().min(self.setup.foods.into()) as u8
    }

    /// The `pair` of the food that replaces a meal, if one does. None does while enough of the
    /// map's own are left.
    fn successor(&self, meal: Food) -> Option<u8> {
        if self.setup.map.fittings.is_none() {
            return (!meal.is_leftover).then_some(meal.pair);
        }
        let is_short = self.board.every_food().nth(usize::from(self.setup.foods) - 1).is_none();
        let is_unused = |&pair: &u8| self.board.every_food().all(|food| food.pair != pair);
        (0..self.setup.foods).filter(|_| is_short).find(is_unused)
    }

    /// Puts out the food that follows one that has gone, if any does.
    pub(crate) fn replace(&mut self, snake: usize, gone: Food) {
        if let Some(cell) = self.successor(gone).and_then(|pair| self.serve(gone.value, pair)) {
            self.tell_at(snake, EventKind::Served, cell);
        }
    }

    /// Puts a food on the board, and returns where, if a cell was free.
    pub(crate) fn serve(&mut self, value: u8, pair: u8) -> Option<Cell> {
        if hooks::brings_the_food(self) {
            return None;
        }
        let cell = self.board.free.draw(&mut self.chances.food)?;
        Some(hooks::serve(self, Food::new(cell, value, pair)))
    }
}

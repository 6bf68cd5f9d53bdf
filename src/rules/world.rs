//! Everything that a game's rules can see and change. `step.rs` changes it.

use super::{
    Board, Body, Cause, Cell, Direction, Event, EventKind, EventLog, Food, Goal, Map, Scoring,
    Setup, Snake,
};
use oorandom::Rand32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Lost,
    Won,
}

#[derive(Clone, Debug)]
pub struct World {
    pub setup: Setup,
    pub seed: u32,
    pub board: Board,
    /// In the order of their seats.
    pub snakes: Vec<Snake>,
    pub stage: Option<u8>,
    pub steps: u64,
    pub elapsed_ms: u64,
    pub boost: bool,
    pub outcome: Option<Outcome>,
    /// What the latest step did, in order.
    pub events: EventLog,
    pub(super) unboosted_ms: u32,
    food_chance: Rand32,
}

fn starting_body(map: &Map, length: u8) -> Body {
    Body::straight(map.grid, map.head, map.heading, length)
}

impl World {
    pub fn new(setup: Setup, seed: u32) -> Self {
        let rules = setup.rules;
        let mut world = Self {
            seed,
            board: Board::new(&setup.map),
            snakes: vec![Snake::new(starting_body(&setup.map, rules.length))],
            stage: matches!(rules.goal, Goal::Stages { .. }).then_some(1),
            steps: 0,
            elapsed_ms: 0,
            boost: false,
            outcome: None,
            events: EventLog::default(),
            unboosted_ms: rules.pace.step_ms(setup.level, 0),
            food_chance: Rand32::new(seed.into()),
            setup,
        };
        world.lay_out();
        world
    }

    pub(super) fn begin_stage(&mut self, stage: u8, map: &Map) {
        self.stage = Some(stage);
        self.board = Board::new(map);
        // A map has one start.
        self.snakes[0].restart(starting_body(map, self.setup.rules.length));
        self.lay_out();
    }

    /// Puts the snakes and the first food on a bare board.
    fn lay_out(&mut self) {
        for cell in self.snakes.iter().flat_map(|snake| snake.body.cells()) {
            self.board.free.remove(cell);
        }
        for number in 1..=self.setup.foods {
            self.drop_food(if self.setup.rules.numbered_food { number } else { 1 });
        }
    }

    /// Returns where it fell, if a cell was free.
    pub(super) fn drop_food(&mut self, value: u8) -> Option<Cell> {
        let cell = self.board.draw_free_cell(&mut self.food_chance)?;
        self.board.put_food(Food { cell, value });
        Some(cell)
    }

    /// The cell that a snake's step this way would enter, or what it would hit.
    #[inline(always)]
    pub fn ahead(&self, snake: &Snake, way: Direction) -> Result<Cell, Cause> {
        let cell = self.board.next(snake.body.head(), way).ok_or(Cause::Wall)?;
        // Nearly every step is onto a free cell, so the rest is kept out of its way.
        if self.board.free.contains(cell) { Ok(cell) } else { self.enter_taken(cell) }
    }

    #[cold]
    fn enter_taken(&self, cell: Cell) -> Result<Cell, Cause> {
        match self.board.obstacle(cell) {
            Some(cause) if !self.snakes.iter().any(|other| other.is_leaving(cell)) => Err(cause),
            _ => Ok(cell),
        }
    }

    pub fn score(&self, snake: &Snake) -> u32 {
        match self.setup.rules.scoring {
            Scoring::Length => snake.body.length() as u32,
            Scoring::PerFood(_) | Scoring::LevelPerFood => snake.points,
        }
    }

    /// What a food of this value adds to a score.
    pub fn points_for(&self, value: u8) -> u32 {
        match self.setup.rules.scoring {
            Scoring::PerFood(points) => points,
            Scoring::LevelPerFood => self.setup.level.unwrap_or(1).into(),
            Scoring::Length => value.into(),
        }
    }

    /// By all the snakes together.
    pub fn eaten(&self) -> u32 {
        self.snakes.iter().map(|snake| snake.eaten).sum()
    }

    #[inline]
    pub fn interval_ms(&self) -> u32 {
        self.unboosted_ms >> u32::from(self.boost)
    }

    /// Records something that happened to a snake, at its head.
    pub(super) fn tell(&mut self, snake: usize, kind: EventKind) {
        self.events.push(Event { snake, kind, cell: self.snakes[snake].body.head() });
    }
}

//! Everything that a game's rules can see and change. `step.rs` changes it.

use super::multiplayer::starts;
use super::twists::{self, mirror};
use super::{
    Board, Body, Cell, Cue, Event, EventKind, EventLog, Food, Goal, Map, Scoring, Setup, Snake,
    Twist, Twists,
};
use oorandom::Rand32;
use std::ops::Range;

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
    /// In the order of their seats, and then any mirror.
    pub snakes: Vec<Snake>,
    pub stage: Option<u8>,
    pub steps: u64,
    pub elapsed_ms: u64,
    pub boost: bool,
    pub outcome: Option<Outcome>,
    /// The latest step ended a round, and the next is not laid out yet.
    pub is_round_over: bool,
    pub round_winner: Option<usize>,
    /// The time at which the round began.
    round_began_ms: u64,
    /// A bot is trying moves in it.
    pub(super) is_imagined: bool,
    /// What the latest step did, in order.
    pub events: EventLog,
    pub(super) unboosted_ms: u32,
    /// The step from which the portals try to move.
    pub(super) portals_move_at: Option<u64>,
    /// The twists whose hooks work the map's own ice and portals.
    pub(super) ground: Twists,
    chances: Chances,
}

/// Each twist has a stream of its own, so that it changes nothing for the food or the others.
#[derive(Clone, Debug)]
struct Chances {
    food: Rand32,
    /// Where snakes start and come back.
    places: Rand32,
    twists: [Rand32; Twist::ALL.len()],
}

/// Twists tell a map's foods apart by a small number, so any more lie plain.
pub const MOST_DRESSED: u8 = 100;

/// Well past those of the twists, of which there may come to be more.
const STREAM_OF_PLACES: usize = 1000;

impl Chances {
    fn new(seed: u32) -> Self {
        let stream = |number: usize| Rand32::new((number as u64) << 32 | u64::from(seed));
        let twists = std::array::from_fn(|twist| stream(twist + 1));
        Self { food: stream(0), places: stream(STREAM_OF_PLACES), twists }
    }
}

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
            stage: match rules.goal {
                Goal::Stages { .. } | Goal::Rounds { .. } => Some(1),
                _ => setup.stage.and_then(|stage| stage.number),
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
            portals_move_at: None,
            ground: twists::of_ground(&setup.map),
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

    pub(super) fn begin_stage(&mut self, stage: u8, map: &Map) {
        self.stage = Some(stage);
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
        self.stage = self.stage.map(|round| round + 1);
        (self.is_round_over, self.round_began_ms) = (false, self.elapsed_ms);
        self.board = Board::new(&self.setup.map);
        for (seat, body) in starts::bodies(self).into_iter().enumerate() {
            self.enter(seat, body);
        }
        self.lay_out();
    }

    /// Gives a seat a new snake, which is owed nothing.
    pub(super) fn enter(&mut self, seat: usize, body: Body) {
        body.cells().for_each(|cell| self.board.free.remove(cell));
        self.snakes[seat].owed = 0;
        self.snakes[seat].restart(body, self.steps);
    }

    /// Puts the snakes and the first food on a bare board.
    fn lay_out(&mut self) {
        self.keep_pace();
        for cell in self.snakes.iter().flat_map(|snake| snake.body.cells()) {
            self.board.free.remove(cell);
        }
        twists::lay_out(self);
        for pair in self.serve_drawn_food()..self.setup.foods {
            self.serve(if self.setup.rules.numbered_food { pair + 1 } else { 1 }, pair);
        }
        twists::furnish(self);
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
            twists::serve_in_place(self, Food::new(cell, 1, pair));
        }
        cells.count().min(self.setup.foods.into()) as u8
    }

    /// The `pair` of the food that replaces a meal, if one does. None does while enough of the
    /// map's own are left.
    pub(super) fn successor(&self, meal: Food) -> Option<u8> {
        if self.setup.map.fittings.is_none() {
            return (!meal.is_leftover).then_some(meal.pair);
        }
        let is_short = self.board.every_food().nth(usize::from(self.setup.foods) - 1).is_none();
        let is_unused = |&pair: &u8| self.board.every_food().all(|food| food.pair != pair);
        (0..self.setup.foods).filter(|_| is_short).find(is_unused)
    }

    /// Puts a food on the board, and returns where, if a cell was free.
    pub(super) fn serve(&mut self, value: u8, pair: u8) -> Option<Cell> {
        let cell = self.board.free.draw(&mut self.chances.food)?;
        Some(twists::serve(self, Food::new(cell, value, pair)))
    }

    pub(super) fn chance(&mut self, twist: Twist) -> &mut Rand32 {
        &mut self.chances.twists[twist as usize]
    }

    pub(super) fn chance_of_places(&mut self) -> &mut Rand32 {
        &mut self.chances.places
    }

    /// A copy for a bot to try moves in. Its chance is made up, so it knows nothing that is to
    /// come, and its snakes have room for only so much `growth`, so it is quick to copy again.
    pub fn imagined(&self, growth: usize) -> Self {
        let mut copy =
            Self { seed: 0, chances: Chances::new(0), is_imagined: true, ..self.clone() };
        for snake in &mut copy.snakes {
            snake.body = snake.body.with_room_for(growth + snake.owed as usize);
        }
        copy
    }

    /// The same world, with other chance to come.
    #[cfg(test)]
    pub fn reseeded(&self, seed: u32) -> Self {
        Self { seed, chances: Chances::new(seed), ..self.clone() }
    }

    /// The twists whose hooks a step calls.
    #[inline]
    pub fn twists_at_work(&self) -> Twists {
        self.setup.rules.twists.with(self.ground)
    }

    #[inline]
    pub fn is_twisted(&self) -> bool {
        !self.twists_at_work().is_empty()
    }

    #[inline]
    pub fn has(&self, twist: Twist) -> bool {
        self.setup.rules.twists.contains(twist)
    }

    /// Whether several seats play against each other.
    #[inline]
    pub fn is_multiplayer(&self) -> bool {
        self.setup.seats.count() > 1
    }

    /// Whether the board lies as a game or a round has left it.
    pub fn is_decided(&self) -> bool {
        self.outcome.is_some() || self.is_round_over
    }

    /// Of the game, or of the round, if there is a limit.
    #[inline]
    pub fn ms_left(&self) -> Option<u64> {
        let limit = self.round_began_ms + u64::from(self.setup.rules.seconds?) * 1000;
        Some(limit.saturating_sub(self.elapsed_ms))
    }

    pub fn snakes_on_board(&self) -> impl Iterator<Item = &Snake> {
        self.snakes.iter().filter(|snake| snake.is_on_board())
    }

    /// The places in the list of the snakes that somebody steers.
    #[inline]
    pub fn seats(&self) -> Range<usize> {
        0..self.snakes.len() - usize::from(self.has(Twist::Mirror))
    }

    /// The seat that steers a snake, and is credited with what it does.
    pub fn seat_of(&self, index: usize) -> usize {
        index - usize::from(self.snakes[index].is_mirror)
    }

    /// The places of a seat's snake and of its mirror.
    pub fn team(&self, seat: usize) -> Range<usize> {
        seat..seat + 1 + usize::from(self.has(Twist::Mirror))
    }

    pub fn score(&self, snake: &Snake) -> u32 {
        snake.bonus
            + match self.setup.rules.scoring {
                Scoring::Length => snake.body.length() as u32,
                Scoring::PerFood(_) | Scoring::LevelPerFood => snake.points,
            }
    }

    /// What a food of this value adds to a score.
    pub fn points_for(&self, value: u8) -> u32 {
        match self.setup.rules.scoring {
            Scoring::PerFood(points) => points,
            Scoring::LevelPerFood => self.setup.level.unwrap_or(1).into(),
            Scoring::Length => u32::from(value) * twists::growth(self),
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

    pub(super) fn keep_pace(&mut self) {
        self.unboosted_ms = self.setup.rules.pace.step_ms(self.setup.level, self.eaten());
    }

    /// Records something that happened to a snake, at its head.
    pub(super) fn tell(&mut self, snake: usize, kind: EventKind) {
        self.tell_at(snake, kind, self.snakes[snake].body.head());
    }

    pub(super) fn tell_at(&mut self, snake: usize, kind: EventKind, cell: Cell) {
        self.events.push(Event { snake, kind, cell });
    }

    /// Records something that a twist did at a cell.
    pub(super) fn cue(&mut self, snake: usize, cue: Cue, cell: Cell) {
        self.tell_at(snake, EventKind::Cue { cue }, cell);
    }
}

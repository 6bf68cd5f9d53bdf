//! A game with the turns that wait for their steps. The server runs one, and each page two: a copy
//! of the server's, and a guess at where that will be. So all take turns by the same rules.

use tanchi::bots::Rival;
use tanchi::{Direction, Game, Phase};

pub const MOST_SEATS: usize = 8;
/// Each of the three numbers before a round.
pub const COUNT_MS: u64 = 600;
pub const COUNT_IN_MS: u64 = 3 * COUNT_MS;
/// How long a round's end is on show, before the count.
const REVIEW_MS: u64 = 2400;
/// Once every person is out of a round, the rivals finish it so many times as fast.
const HASTE: u64 = 4;
/// Medium, so that looking away is no way to win.
const STAND_IN_SKILL: u8 = 2;
/// More than a page predicts and its player queues.
const MOST_STEPS_AHEAD: u64 = 32;
const MOST_WAITING: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub seat: usize,
    /// The one that its player meant, counted from 1.
    pub step: u64,
    pub way: Direction,
}

/// All that decides a step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Move {
    pub ways: [Option<Direction>; MOST_SEATS],
    /// A bit for each player's seat that a rival steers.
    pub stand_ins: u8,
}

#[derive(Clone)]
pub struct Play {
    pub game: Game,
    /// In the order in which they came.
    pub turns: Vec<Turn>,
    /// As in the latest step.
    pub stand_ins: u8,
    /// For each seat, the latest step of an earlier life, round or stand-in. A turn that was meant for
    /// that would be nonsense now.
    stale_steps: [u64; MOST_SEATS],
}

impl Play {
    pub fn new(game: Game) -> Self {
        Self { game, turns: Vec::new(), stand_ins: 0, stale_steps: [0; MOST_SEATS] }
    }

    pub fn has_ended(&self) -> bool {
        self.game.world.outcome.is_some()
    }

    pub fn turns_of(&self, seat: usize) -> impl Iterator<Item = &Turn> {
        self.turns.iter().filter(move |turn| turn.seat == seat)
    }

    /// Returns whether it will be taken. It replaces one that was meant for the same step.
    pub fn add(&mut self, turn: Turn) -> bool {
        self.turns.retain(|other| (other.seat, other.step) != (turn.seat, turn.step));
        let is_taken = turn.seat < self.game.players()
            && turn.step > self.stale_steps[turn.seat]
            && turn.step <= self.game.steps() + MOST_STEPS_AHEAD
            && self.turns_of(turn.seat).count() < MOST_WAITING;
        if is_taken {
            self.turns.push(turn);
        }
        is_taken
    }

    /// The place of the turn that a seat takes next step. One that is late is due, and on ice none is.
    fn due(&self, seat: usize) -> Option<usize> {
        let world = &self.game.world;
        let place = self.turns.iter().position(|turn| turn.seat == seat)?;
        let has_a_say = world.forced_way(&world.snakes[seat]).is_none();
        (has_a_say && self.turns[place].step <= world.steps + 1).then_some(place)
    }

    /// The next step, from the turns that have come, with rivals steering these players' seats too.
    pub fn next_move(&self, stand_ins: u8) -> Move {
        let mut next = Move { stand_ins, ..Move::default() };
        for seat in self.game.world.seats() {
            next.ways[seat] = match seat >= self.game.players() || stand_ins >> seat & 1 == 1 {
                true => self.rivals_way(seat),
                false => self.due(seat).map(|place| self.turns[place].way),
            };
        }
        next
    }

    /// The turn that a rival would take in a seat.
    pub fn rivals_way(&self, seat: usize) -> Option<Direction> {
        let world = &self.game.world;
        let (seats, snake) = (world.setup.seats, &world.snakes[seat]);
        let skill = if seats.is_player(seat) { STAND_IN_SKILL } else { seats.skill };
        snake.is_alive().then(|| Rival::new(world, seat, skill).steer(world, seat))
    }

    pub fn step(&mut self, taken: Move) {
        for seat in 0..self.game.players() {
            if let Some(place) = self.due(seat) {
                self.turns.remove(place);
            }
            if taken.stand_ins >> seat & 1 == 1 || !self.game.world.snakes[seat].is_alive() {
                self.stale_steps[seat] = self.game.steps() + 1;
            }
        }
        // A lone player's arena is ranked by its score, which is then not all theirs.
        if self.game.players() == 1 && taken.stand_ins > 0 {
            self.game.mark_assisted();
        }
        self.game.step_with(&taken.ways);
        self.stand_ins = taken.stand_ins;
        if self.game.phase() != Phase::Running {
            self.stale_steps = [self.game.steps(); MOST_SEATS];
            self.turns.clear();
        }
    }

    /// From the latest step to the next.
    pub fn interval_ms(&self) -> u64 {
        let (game, ms) = (&self.game, u64::from(self.game.interval_ms()));
        let is_out = |seat: usize| !game.world.snakes[seat].is_alive();
        match game.phase() {
            Phase::Ready => REVIEW_MS + COUNT_IN_MS,
            _ if game.stage().is_some() && (0..game.players()).all(is_out) => ms / HASTE,
            _ => ms,
        }
    }
}

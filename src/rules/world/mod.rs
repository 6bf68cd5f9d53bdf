//! Everything that a game's rules can see and change. `step` changes it.

mod board;
mod chances;
mod checksum;
mod events;
mod food;
mod item;
mod moves;
mod snake;

pub use board::Board;
pub use chances::Chances;
pub use events::{Event, EventKind, EventLog, Events};
pub use food::{Food, Sides};
pub use item::Item;
pub use snake::{Comeback, Snake, SnakeKind, Stride};

use super::twists::hooks;
use super::{Body, Cause, Cell, Cue, Scoring, Setup, Twist, Twists};
use oorandom::Rand32;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Lost,
    Won,
}

/// Which of a game's boards is in play, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(tag = "kind", content = "number", rename_all = "lowercase")]
pub enum Progress {
    /// JavaScript is given `null` for it.
    #[cfg_attr(feature = "testing", ts(skip))]
    OneBoard,
    Maze(u8),
    Round(u8),
    /// Of the journey, or of the puzzles.
    Stage(u8),
}

impl Progress {
    pub fn number(self) -> Option<u8> {
        match self {
            Self::OneBoard => None,
            Self::Maze(number) | Self::Round(number) | Self::Stage(number) => Some(number),
        }
    }
}

#[derive(Clone, Debug)]
pub struct World {
    pub setup: Setup,
    pub seed: u32,
    pub board: Board,
    /// In the order of their seats, and then any mirror.
    pub snakes: Vec<Snake>,
    pub progress: Progress,
    pub steps: u64,
    pub elapsed_ms: u64,
    pub boost: bool,
    pub outcome: Option<Outcome>,
    /// The latest step ended a round, and the next is not laid out yet.
    pub is_round_over: bool,
    pub round_winner: Option<usize>,
    /// The time at which the round began.
    pub(crate) round_began_ms: u64,
    /// A bot is trying moves in it.
    pub(crate) is_imagined: bool,
    /// What the latest step did, in order.
    pub events: EventLog,
    pub(crate) unboosted_ms: u32,
    /// The twists whose hooks work the map's own ice, portals and exits, and the bosses' tricks.
    pub(crate) ground: Twists,
    pub(crate) chances: Chances,
}

impl World {
    pub(crate) fn chance(&mut self, twist: Twist) -> &mut Rand32 {
        &mut self.chances.twists[twist as usize]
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

    #[inline]
    pub fn has_exits(&self) -> bool {
        self.ground.has_exits()
    }

    /// Whether it is a duel or an arena, in which every seat plays to win.
    pub fn is_battle(&self) -> bool {
        self.is_multiplayer() && self.setup.stage.is_none()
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
        let limit = self.round_began_ms
            + u64::from(self.setup.rules.get(super::OptionName::Seconds)?) * 1000;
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

    pub fn kind_of(&self, index: usize) -> SnakeKind {
        match self.setup.seats.is_player(index) {
            true => SnakeKind::Player,
            false if self.snakes[index].is_mirror => SnakeKind::Mirror,
            false => SnakeKind::Rival,
        }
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
            Scoring::Length => u32::from(value) * hooks::growth(self),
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

    pub(crate) fn keep_pace(&mut self) {
        self.unboosted_ms = self.setup.rules.pace.step_ms(self.setup.level, self.eaten());
    }

    /// Gives a seat a new snake, which is owed nothing.
    pub(crate) fn enter(&mut self, seat: usize, body: Body) {
        body.cells().for_each(|cell| self.board.free.remove(cell));
        self.snakes[seat].owed = 0;
        self.snakes[seat].restart(body, self.steps);
    }

    /// Gives a snake the cell that it enters in this step.
    #[inline(always)]
    pub(crate) fn set_out(&mut self, index: usize, to: Cell) {
        let (snake, is_onto_free) = (&mut self.snakes[index], self.board.free.contains(to));
        snake.stride = Some(Stride { to, is_onto_free, length_before: snake.body.length() });
    }

    /// Whether the step under way has ended neither the game nor a maze or a round.
    #[inline]
    pub(crate) fn goes_on(&self) -> bool {
        self.outcome.is_none() && !self.events.summary().contains(Events::CLEARED)
    }

    #[cold]
    pub(crate) fn kill(&mut self, index: usize, cause: Cause) {
        if self.snakes[index].is_alive() {
            self.snakes[index].fate = Some(cause);
            self.tell(index, EventKind::Died { cause });
        }
    }

    /// Records something that happened to a snake, at its head.
    pub(crate) fn tell(&mut self, snake: usize, kind: EventKind) {
        self.tell_at(snake, kind, self.snakes[snake].body.head());
    }

    pub(crate) fn tell_at(&mut self, snake: usize, kind: EventKind, cell: Cell) {
        self.events.push(Event { snake, kind, cell });
    }

    /// Records something that a twist did at a cell.
    pub(crate) fn cue(&mut self, snake: usize, cue: Cue, cell: Cell) {
        self.tell_at(snake, EventKind::Cue { cue }, cell);
    }
}

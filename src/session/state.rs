//! A game as plain data, as JavaScript gets it.

use super::{Game, Locals, Phase};
use crate::rules::{Cause, Cell, Date, Direction, Food, Item, Mode, SnakeState, Twists};
use serde::Serialize;

/// The part of the state whose size does not depend on the board.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub mode: Mode,
    pub seed: u32,
    pub cols: u8,
    pub rows: u8,
    pub wrap: bool,
    pub level: Option<u8>,
    pub stage: Option<u8>,
    #[cfg_attr(feature = "testing", ts(as = "Option<String>"))]
    pub date: Option<Date>,
    pub phase: Phase,
    pub cause: Option<Cause>,
    /// Queued turns do not show here.
    pub heading: Direction,
    pub score: u32,
    pub eaten: u32,
    pub owed: u32,
    pub steps: u64,
    pub elapsed_ms: u64,
    /// The next step's ms, boost included.
    pub interval_ms: u32,
    pub boost: bool,
    pub assisted: bool,
    pub turn_by_turn: bool,
    #[cfg_attr(feature = "testing", ts(as = "Vec<crate::Twist>"))]
    pub twists: Twists,
    pub goal: Option<u32>,
    pub seconds: Option<u32>,
    /// What is left of `seconds`, in the game or in a duel's round.
    pub ms_left: Option<u64>,
    pub players: usize,
    pub rivals: usize,
    pub skill: Option<u8>,
    /// The seat that won against others. A draw has none, nor has a game with one seat.
    pub winner: Option<usize>,
    /// The fewest moves that solve a built-in puzzle.
    pub par: Option<u32>,
    /// In a room, this player's seat, or `null` for someone watching. Elsewhere it is 0.
    pub seat: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS), ts(concrete(Thing = Item)))]
pub struct State<Thing = Item> {
    #[serde(flatten)]
    pub summary: Summary,
    /// Head first.
    pub snake: Vec<Cell>,
    pub rocks: Vec<Cell>,
    pub food: Vec<Food>,
    pub items: Vec<Thing>,
    /// One for each seat, and then any mirror.
    pub snakes: Vec<SnakeState>,
}

impl Game {
    /// The whole state as JSON, exactly as `state()` gives it in JavaScript.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&self.state()).expect("the state has only plain keys")
    }

    #[doc(hidden)]
    pub fn state(&self) -> State {
        let (snake, rocks) = (self.snake().collect(), self.rocks().collect());
        let (items, snakes) = (self.items().collect(), self.snakes().collect());
        State { summary: self.summary(), snake, rocks, food: self.food().to_vec(), items, snakes }
    }

    #[doc(hidden)]
    pub fn summary(&self) -> Summary {
        Summary {
            mode: self.mode(),
            seed: self.seed(),
            cols: self.cols(),
            rows: self.rows(),
            wrap: self.wrap(),
            level: self.level(),
            stage: self.stage(),
            date: self.date(),
            phase: self.phase(),
            cause: self.cause(),
            heading: self.heading(),
            score: self.score(),
            eaten: self.eaten(),
            owed: self.owed(),
            steps: self.steps(),
            elapsed_ms: self.elapsed_ms(),
            interval_ms: self.interval_ms(),
            boost: self.boost(),
            assisted: self.assisted(),
            turn_by_turn: self.turn_by_turn(),
            twists: self.world.setup.rules.twists,
            goal: self.goal(),
            seconds: self.seconds(),
            ms_left: self.ms_left(),
            players: self.players(),
            rivals: self.rivals(),
            skill: self.skill(),
            winner: self.winner(),
            par: None,
            seat: (self.locals != Locals::Watcher).then_some(self.seat),
        }
    }
}

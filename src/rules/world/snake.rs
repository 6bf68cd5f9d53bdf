//! One snake: its body, where it is going, and what has become of it.

use crate::rules::twists::SnakeMemory;
use crate::rules::{Body, Cause, Cell, Direction, Food};
use serde::Serialize;

#[derive(Clone, Debug, Hash)]
pub struct Snake {
    pub body: Body,
    pub heading: Direction,
    /// Segments earned but not yet grown.
    pub owed: u32,
    pub eaten: u32,
    /// For meals, and for all else.
    pub points: u32,
    pub bonus: u32,
    /// The rounds that it has won. In a stage, the player's counts the rivals' deaths.
    pub wins: u8,
    /// Its greatest length before it last started again or shrank.
    pub(crate) longest_before: usize,
    pub fate: Option<Cause>,
    /// The seat whose snake it died on.
    pub killer: Option<usize>,
    /// The step count at which it left the board, as the dead do where others play on.
    pub left_at: Option<u64>,
    pub comeback: Option<Comeback>,
    /// It has no seat of its own, and copies the first snake.
    pub is_mirror: bool,
    /// The step count at its latest meal, or at its start.
    pub fed_at: u64,
    pub memory: SnakeMemory,
    /// It stood still in the latest step, because moving would have killed it.
    pub is_waiting: bool,
    /// The latest step swapped its head and tail.
    pub has_turned_round: bool,
    /// The way that its seat asked for, and what the twists have made of that.
    pub(crate) wish: Direction,
    pub(crate) intent: Direction,
    /// Its part in the latest step, if it moved.
    pub stride: Option<Stride>,
    /// What it has eaten in the step under way.
    pub(crate) meal: Option<Food>,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Stride {
    /// The cell that the head enters.
    pub to: Cell,
    /// Nothing lay there, so there is no need to look for food.
    pub is_onto_free: bool,
    pub length_before: usize,
}

/// Whose a snake is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum SnakeKind {
    /// A player's, even while the autopilot steers it.
    Player,
    /// The second snake of the twist `mirror`.
    Mirror,
    /// One that steers itself, in `duel`, `arena` or a stage of `journey`.
    Rival,
}

/// Where and when a dead snake is to come back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Hash)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Comeback {
    /// Its head's cell. This moves if it stops being safe.
    #[serde(flatten)]
    pub cell: Cell,
    /// The way that it will face.
    pub way: Direction,
    /// How many steps from now.
    pub steps_left: u8,
}

impl Snake {
    pub fn new(body: Body) -> Self {
        let heading = body.at(0).way;
        Self {
            body,
            heading,
            owed: 0,
            eaten: 0,
            points: 0,
            bonus: 0,
            wins: 0,
            longest_before: 0,
            fate: None,
            killer: None,
            left_at: None,
            comeback: None,
            is_mirror: false,
            fed_at: 0,
            memory: SnakeMemory::default(),
            is_waiting: false,
            has_turned_round: false,
            wish: heading,
            intent: heading,
            stride: None,
            meal: None,
        }
    }

    /// Starts again in another body at this step count, with all that it has earned.
    pub fn restart(&mut self, body: Body, steps: u64) {
        let Self { owed, eaten, points, bonus, wins, .. } = *self;
        *self = Self {
            owed,
            eaten,
            points,
            bonus,
            wins,
            longest_before: self.longest(),
            fed_at: steps,
            ..Self::new(body)
        };
    }

    pub fn longest(&self) -> usize {
        self.longest_before.max(self.body.length())
    }

    #[inline]
    pub fn is_alive(&self) -> bool {
        self.fate.is_none()
    }

    pub fn is_on_board(&self) -> bool {
        self.left_at.is_none()
    }

    /// Whether its next move takes its tail off this cell.
    #[inline]
    pub fn is_leaving(&self, cell: Cell) -> bool {
        self.is_alive() && self.owed == 0 && self.body.tail() == cell
    }

    /// What a seat asks for by doing nothing. A waiting snake goes on trying the same way.
    #[inline]
    pub fn course(&self) -> Direction {
        if self.is_waiting { self.wish } else { self.heading }
    }

    /// The way that it takes when asked for this one. It cannot go straight back.
    #[inline]
    pub fn answer_to(&self, way: Direction) -> Direction {
        if way == self.heading.opposite() { self.course() } else { way }
    }

    /// What its seat asked for in the latest step, before any twist had its say.
    #[cfg(feature = "testing")]
    pub fn asked_way(&self) -> Direction {
        if self.has_turned_round { self.intent } else { self.wish }
    }

    /// The cell that the head has just entered, if anything lay there.
    pub(crate) fn touched(&self) -> Option<Cell> {
        self.stride.filter(|stride| !stride.is_onto_free).map(|stride| stride.to)
    }

    pub(crate) fn turn_round(&mut self) {
        self.body.reverse();
        self.heading = self.body.at(0).way;
        self.wish = self.heading;
    }
}

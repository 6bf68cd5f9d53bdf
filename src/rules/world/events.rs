//! What a step tells of itself. Effects, sounds, announcements and the public bits all come
//! from these events.

use crate::rules::{Cause, Cell, Cue};
use serde::Serialize;
use std::ops::{BitOr, BitOrAssign, Deref};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS), ts(rename = "StepEvent"))]
pub struct Event {
    /// Its place in the world's list.
    pub snake: usize,
    #[serde(flatten)]
    pub kind: EventKind,
    pub cell: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum EventKind {
    Ate {
        value: u8,
    },
    /// A food fell on the cell, in place of the one that the snake ate.
    Served,
    Died {
        cause: Cause,
    },
    /// It caught a beetle.
    Caught {
        points: u8,
    },
    /// Another snake died on it, at the cell.
    Felled {
        points: u8,
    },
    /// It came back from the dead.
    Returned,
    Cue {
        cue: Cue,
    },
    /// A maze or a round is over.
    Cleared,
    Won,
    Lost,
}

impl EventKind {
    fn bit(self) -> Events {
        match self {
            Self::Ate { .. } => Events::ATE,
            Self::Cleared => Events::CLEARED,
            Self::Won | Self::Lost => Events::ENDED,
            _ => Events::NONE,
        }
    }

    /// Whether a bot has reached a target: a score, or something that must come before one.
    pub fn is_progress(self) -> bool {
        match self {
            Self::Cue { cue } => cue.definition().is_progress,
            _ => matches!(self, Self::Ate { .. } | Self::Caught { .. }),
        }
    }
}

/// Events in the order that they happened.
#[derive(Clone, Debug, Default)]
pub struct EventLog {
    events: Vec<Event>,
    summary: Events,
}

impl EventLog {
    pub fn push(&mut self, event: Event) {
        self.summary |= event.kind.bit();
        self.events.push(event);
    }

    /// Takes back events that set no bit.
    pub fn forget(&mut self, is_void: impl Fn(&Event) -> bool) {
        self.events.retain(|event| !is_void(event));
    }

    /// Moves are not listed: nearly every step has them, and each snake's stride tells of its own.
    #[inline]
    pub fn note_move(&mut self) {
        self.summary |= Events::MOVED;
    }

    #[inline]
    pub fn clear(&mut self) {
        self.events.clear();
        self.summary = Events::NONE;
    }

    #[inline]
    pub fn summary(&self) -> Events {
        self.summary
    }
}

impl Deref for EventLog {
    type Target = [Event];

    fn deref(&self) -> &[Event] {
        &self.events
    }
}

/// What happened in a step, or in all the steps of a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Events(u8);

impl Events {
    /// Nothing.
    pub const NONE: Self = Self(0);
    /// A snake moved.
    pub const MOVED: Self = Self(1);
    /// A snake ate.
    pub const ATE: Self = Self(2);
    /// The game was lost or won.
    pub const ENDED: Self = Self(4);
    /// A maze was cleared, or a round ended.
    pub const CLEARED: Self = Self(8);

    /// Whether all of `events` happened.
    pub fn contains(self, events: Self) -> bool {
        self.0 & events.0 == events.0
    }

    /// 1 moved, 2 ate, 4 ended, 8 cleared a maze or ended a round.
    pub fn bits(self) -> u8 {
        self.0
    }
}

impl BitOr for Events {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Events {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

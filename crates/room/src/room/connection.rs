//! One socket, as a room knows it.

use crate::limits::{JOIN_MS, MESSAGES_A_SECOND, MOST_MESSAGES_AT_ONCE, SILENCE_MS};
use crate::messages::{PersonId, Presence, Refusal};

/// A player who has not been heard for so long has a rival steer for them.
const STAND_IN_AFTER_MS: u64 = 1000;
const LOST_AFTER_MS: u64 = 3000;
/// Of a round trip. The two lie apart, so that the lobby does not flicker.
const SLOW_FROM_MS: u32 = 250;
const GOOD_FROM_MS: u32 = 180;
const IDLE_AFTER_MS: u64 = 30_000;
const REACTION_MS: u64 = 500;

pub struct Connection {
    /// Once it has joined.
    pub person: Option<PersonId>,
    opened_at: u64,
    pub away_since: Option<u64>,
    heard_at: u64,
    is_slow: bool,
    /// In thousandths of a message.
    allowance: u64,
    may_react_at: u64,
}

impl Connection {
    pub fn new(now: u64) -> Self {
        let (person, away_since, is_slow, may_react_at) = Default::default();
        let allowance = 1000 * MOST_MESSAGES_AT_ONCE;
        Self { person, opened_at: now, away_since, heard_at: now, is_slow, allowance, may_react_at }
    }

    /// Counts a message, and returns whether it is within the rate.
    pub fn hear(&mut self, now: u64) -> bool {
        let earned = (now - std::mem::replace(&mut self.heard_at, now)) * MESSAGES_A_SECOND;
        let left = (self.allowance + earned).min(1000 * MOST_MESSAGES_AT_ONCE).checked_sub(1000);
        self.allowance = left.unwrap_or(0);
        left.is_some()
    }

    pub fn note_round_trip(&mut self, ms: u32) {
        self.is_slow = ms >= if self.is_slow { GOOD_FROM_MS } else { SLOW_FROM_MS };
    }

    /// Returns whether a reaction is passed on. Everybody gets each, so they are rationed.
    pub fn react(&mut self, now: u64) -> bool {
        let may_react = now >= self.may_react_at;
        if may_react {
            self.may_react_at = now + REACTION_MS;
        }
        may_react
    }

    /// A hidden page has few timers, so only the server's heartbeat finds out if that has gone.
    pub fn overdue(&self, now: u64) -> Option<Refusal> {
        match self.person {
            None => (now >= self.opened_at + JOIN_MS).then_some(Refusal::NeverJoined),
            Some(_) => (self.away_since.is_none() && now >= self.heard_at + SILENCE_MS)
                .then_some(Refusal::Stalled),
        }
    }

    pub fn is_idle(&self, now: u64) -> bool {
        self.away_since.is_some_and(|since| now >= since + IDLE_AFTER_MS)
    }

    pub fn is_steering(&self, now: u64) -> bool {
        self.away_since.is_none() && now < self.heard_at + STAND_IN_AFTER_MS
    }

    pub fn presence(&self, now: u64) -> Presence {
        match () {
            () if self.away_since.is_some() => Presence::Away,
            () if now >= self.heard_at + LOST_AFTER_MS => Presence::Lost,
            () if self.is_slow => Presence::Slow,
            () => Presence::Good,
        }
    }
}

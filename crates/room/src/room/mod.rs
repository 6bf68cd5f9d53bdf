//! The server's side of a room. Times are in milliseconds, on any clock that never goes back.

mod connection;
mod games;
mod lobby;
mod log;
mod output;
mod people;
mod requests;

pub use output::{ConnectionId, Output};

use crate::Rules;
use crate::limits::EMPTY_ROOM_MS;
use crate::messages::{Lobby, Notice, PersonId, Refusal, Seated};
use crate::play::Play;
use connection::Connection;
use people::People;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How long a person keeps their place: after closing or reloading the page, and after losing the line.
const RELOAD_MS: u64 = 4000;
const CUT_MS: u64 = 15_000;
/// Changes to the people are gathered for so long, since each is sent to all of them.
const GATHER_MS: u64 = 50;
/// With none, it is looked this often whether anybody has fallen silent or left.
const REVIEW_MS: u64 = 500;

/// With the game's code, all that another server needs to go on.
#[derive(Default, Serialize, Deserialize)]
struct Record {
    people: People,
    rules: Rules,
    /// Of the game on the board.
    number: u32,
    is_started: bool,
    seated: Vec<PersonId>,
    cast: Vec<Seated>,
    /// A bit for each seat that a rival has steered for its player.
    stood_in: u8,
    /// For the next game.
    seed: u32,
}

pub struct Room {
    release: String,
    record: Record,
    play: Play,
    /// When the next step is, if a game is under way, and whether a count leads up to it.
    due: Option<u64>,
    is_counting: bool,
    /// Until then the server counts as busy, and turns wait here to go out with the next step.
    busy_until: u64,
    held_lines: Vec<String>,
    connections: BTreeMap<ConnectionId, Connection>,
    /// As it was last sent.
    lobby: Option<Lobby>,
    /// Since the last review.
    has_changed: bool,
    reviewed_at: u64,
    /// The last time that anybody was connected.
    used_at: u64,
    now: u64,
    output: Output,
}

impl Room {
    /// For pages of this release.
    pub fn new(release: &str, seed: u32, now: u64) -> Self {
        let record = Record { seed, ..Record::default() };
        Self {
            release: release.into(),
            play: Play::new(record.rules.game(0, seed)),
            record,
            due: None,
            is_counting: false,
            busy_until: 0,
            held_lines: Vec::new(),
            connections: BTreeMap::new(),
            lobby: None,
            has_changed: false,
            reviewed_at: now,
            used_at: now,
            now,
            output: Output::default(),
        }
    }

    pub fn open(&mut self, id: ConnectionId, now: u64) -> Output {
        self.act(now, |room| _ = room.connections.insert(id, Connection::new(room.now)))
    }

    pub fn receive(&mut self, id: ConnectionId, text: &str, now: u64) -> Output {
        self.act(now, |room| {
            if let Err(refusal) = room.take_request(id, text) {
                room.refuse(id, refusal);
            }
        })
    }

    /// A connection has closed, in a tidy way if its page was closed or reloaded.
    pub fn close(&mut self, id: ConnectionId, is_tidy: bool, now: u64) -> Output {
        self.act(now, |room| room.forget(id, if is_tidy { RELOAD_MS } else { CUT_MS }))
    }

    /// The time that an output asked for has come.
    pub fn wake(&mut self, now: u64) -> Output {
        self.act(now, |_| {})
    }

    /// The game on the board.
    pub fn game(&self) -> &tanchi::Game {
        &self.play.game
    }

    fn act(&mut self, now: u64, action: impl FnOnce(&mut Self)) -> Output {
        self.now = self.now.max(now);
        if !self.connections.is_empty() {
            self.used_at = self.now;
        }
        action(self);
        self.take_due_steps();
        if self.now >= self.next_review() {
            self.review();
        }
        let is_spent =
            self.record.people.all.is_empty() || self.now >= self.used_at + EMPTY_ROOM_MS;
        let has_expired = self.connections.is_empty() && is_spent;
        let wake_at = self.next_review().min(self.due.unwrap_or(u64::MAX));
        Output { wake_at: (!has_expired).then_some(wake_at), ..std::mem::take(&mut self.output) }
    }

    fn next_review(&self) -> u64 {
        let is_deserted = self.connections.is_empty() && self.record.people.leader().is_none();
        match () {
            () if self.has_changed => self.reviewed_at + GATHER_MS,
            () if is_deserted => self.used_at + EMPTY_ROOM_MS,
            () => self.reviewed_at + REVIEW_MS,
        }
    }

    fn review(&mut self) {
        let now = self.now;
        let overdue =
            self.connections.iter().filter_map(|(&id, own)| Some((id, own.overdue(now)?)));
        for (id, refusal) in overdue.collect::<Vec<_>>() {
            self.refuse(id, refusal);
        }
        for person in &mut self.record.people.all {
            if person.leaves_at.is_some_and(|time| now >= time) {
                person.leave();
                self.has_changed = true;
            }
        }
        for connection in self.connections.values() {
            if let Some(person) = connection.person.and_then(|id| self.record.people.get_mut(id)) {
                let is_idle = connection.is_idle(now);
                self.has_changed |= std::mem::replace(&mut person.is_idle, is_idle) != is_idle;
            }
        }
        // A game that nobody is left to see waits for them, and costs nothing.
        if self.record.people.leader().is_none() {
            self.due = None;
        }
        if self.has_changed {
            self.arrange_game();
            self.write_record();
        }
        self.send_lobby();
        (self.has_changed, self.reviewed_at) = (false, now);
    }

    fn connection_of(&self, person: PersonId) -> Option<(&ConnectionId, &Connection)> {
        self.connections.iter().find(|(_, own)| own.person == Some(person))
    }

    fn everybody(&self) -> Vec<ConnectionId> {
        self.connections.iter().filter_map(|(&id, own)| own.person.map(|_| id)).collect()
    }

    fn send(&mut self, to: Vec<ConnectionId>, text: String) {
        if !to.is_empty() {
            self.output.messages.push((to, text));
        }
    }

    fn notify(&mut self, to: Vec<ConnectionId>, notice: &Notice) {
        self.send(to, serde_json::to_string(notice).expect("a notice has only plain keys"));
    }

    fn refuse(&mut self, id: ConnectionId, refusal: Refusal) {
        self.forget(id, RELOAD_MS);
        self.output.closings.push((id, refusal));
    }

    fn forget(&mut self, id: ConnectionId, grace_ms: u64) {
        let person =
            self.connections.remove(&id).and_then(|own| self.record.people.get_mut(own.person?));
        if let Some(person) = person {
            person.leaves_at = (!person.has_left).then_some(self.now + grace_ms);
            self.has_changed = true;
        }
    }
}

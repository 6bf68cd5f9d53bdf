//! A room's games: who is seated, when one begins, and its steps.

use super::{ConnectionId, Room};
use crate::Rules;
use crate::line::Line;
use crate::messages::{Notice, PersonId};
use crate::play::{COUNT_IN_MS, Move, Play, Turn};
use oorandom::Rand32;
use tanchi::Phase;

/// For the news of a start to travel, so that everybody sees the whole count.
const NEWS_MS: u64 = 250;
/// A server that has fallen further behind does not make it up in a burst.
const MOST_LATE_MS: u64 = 200;
/// A step that is this late shows that the server is busy, and it is taken to be for so long.
const LATE_MS: u64 = 5;
const BUSY_MS: u64 = 1000;

impl Room {
    pub(super) fn seat_of(&self, person: PersonId) -> Option<usize> {
        self.record.seated.iter().position(|&seated| seated == person)
    }

    /// Those who play the next game.
    pub(super) fn next_seated(&self) -> Vec<PersonId> {
        let willing = Vec::from_iter(self.record.people.willing().map(|person| person.id));
        willing[..self.record.rules.seats_for(willing.len())].to_vec()
    }

    pub(super) fn choose(&mut self, rules: Rules) {
        self.record.rules = rules;
        self.forget_readiness();
        self.lay_out();
        self.send_game(self.everybody());
    }

    fn lay_out(&mut self) {
        let (seated, record) = (self.next_seated(), &mut self.record);
        self.play = Play::new(record.rules.game(seated.len(), record.seed));
        record.cast =
            record.people.cast(seated.len(), self.play.game.world.snakes.len() - seated.len());
        (record.seated, record.is_started, record.stood_in) = (seated, false, 0);
        record.number += 1;
        self.held_lines.clear();
    }

    /// A game that has yet to start has the seats of those who are there. One that has ended stays on show.
    pub(super) fn seat_people(&mut self) {
        let (seated, record) = (self.next_seated(), &self.record);
        let is_as_shown = seated == record.seated
            && record.people.cast(seated.len(), record.cast.len() - seated.len()) == record.cast;
        if !record.is_started && !is_as_shown {
            self.lay_out();
            self.send_game(self.everybody());
        }
    }

    /// Starts a game, if it has enough snakes and everybody seated is ready.
    pub(super) fn arrange_game(&mut self) {
        let seated = self.next_seated();
        let mut players = self.record.people.willing().take(seated.len());
        let are_ready = players.all(|own| own.is_ready && self.connection_of(own.id).is_some());
        drop(players);
        if self.due.is_some() || !are_ready || !self.record.rules.has_enough_snakes(seated.len()) {
            return self.seat_people();
        }
        self.lay_out();
        self.forget_readiness();
        let record = &mut self.record;
        (record.is_started, record.seed) = (true, Rand32::new(record.seed.into()).rand_u32());
        self.count_in();
        self.send_game(self.everybody());
    }

    fn forget_readiness(&mut self) {
        self.record.people.all.iter_mut().for_each(|person| person.is_ready = false);
    }

    /// Sets off a game that has been started and stands still.
    pub(super) fn count_in(&mut self) {
        if self.record.is_started && !self.play.has_ended() && self.due.is_none() {
            (self.due, self.is_counting) = (Some(self.now + NEWS_MS + COUNT_IN_MS), true);
        }
    }

    pub(super) fn code(&self) -> String {
        self.play.game.save().expect("no room's game is too long for a code")
    }

    pub(super) fn send_game(&mut self, to: Vec<ConnectionId>) {
        self.notify(to.clone(), &Notice::Cast(self.record.cast.clone()));
        let (code, number, due, is_counting) =
            (&self.code(), self.record.number, self.due, self.is_counting);
        for id in to {
            let seat = self.connections[&id].person.and_then(|person| self.seat_of(person));
            self.send(vec![id], Line::Game { number, seat, due, is_counting, code }.to_string());
        }
    }

    /// A bit for each seat whose player is not steering.
    pub(super) fn stand_ins(&self) -> u8 {
        let is_steering =
            |id| self.connection_of(id).is_some_and(|(_, own)| own.is_steering(self.now));
        let seats = self.record.seated.iter().enumerate();
        seats.map(|(seat, &id)| u8::from(!is_steering(id)) << seat).sum()
    }

    /// Its player gets every turn back, in order. Others hear of it early only so as to guess better.
    /// That is nearly half of a server's messages, so a busy one saves them.
    pub(super) fn take_turn(&mut self, from: ConnectionId, turn: Turn) {
        let line = Line::Turn(turn).to_string();
        if self.due.is_some() && self.play.add(turn) {
            self.held_lines.push(line);
            if self.is_counting || self.now >= self.busy_until {
                self.send_held_lines();
            }
        } else {
            self.send_held_lines();
            self.send(vec![from], line);
        }
    }

    fn send_held_lines(&mut self) {
        let lines = std::mem::take(&mut self.held_lines);
        if !lines.is_empty() {
            self.send(self.everybody(), lines.join("\n"));
        }
    }

    pub(super) fn take_due_steps(&mut self) {
        while let Some(due) = self.due.filter(|&due| due <= self.now) {
            if self.now - due >= LATE_MS {
                self.busy_until = self.now + BUSY_MS;
            }
            let taken = self.play.next_move(self.stand_ins());
            self.step(taken);
            let due = self.play.interval_ms()
                + if self.now - due > MOST_LATE_MS { self.now } else { due };
            self.due = (!self.play.has_ended()).then_some(due);
            self.is_counting = self.play.game.phase() == Phase::Ready;
            let line = Line::Step { number: self.play.game.steps(), taken, due }.to_string();
            self.output.log.push(line.clone());
            self.held_lines.push(line);
            self.send_held_lines();
            // The tally is there with the result.
            if self.play.has_ended() {
                self.send_lobby();
            }
        }
    }

    /// Also for a step that is read from a log.
    pub(super) fn step(&mut self, taken: Move) {
        for (seat, snake) in self.play.game.world.snakes.iter().enumerate() {
            self.record.stood_in |= taken.stand_ins & u8::from(snake.is_alive()) << seat;
        }
        self.play.step(taken);
        let winner = self.play.game.winner().and_then(|seat| self.record.seated.get(seat).copied());
        if let Some(winner) = winner.and_then(|id| self.record.people.get_mut(id)) {
            winner.wins += 1;
        }
    }
}

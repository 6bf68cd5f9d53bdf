//! What a room does at each request.

use super::{ConnectionId, Room};
use crate::Rules;
use crate::line::Line;
use crate::messages::{Notice, PersonId, Player, Refusal, Request};
use crate::play::Turn;

impl Room {
    pub(super) fn take_request(&mut self, id: ConnectionId, text: &str) -> Result<(), Refusal> {
        // What was on its way when a connection was refused is not heard.
        let Some(connection) = self.connections.get_mut(&id) else { return Ok(()) };
        if !connection.hear(self.now) {
            return Err(Refusal::TooFast);
        }
        let (own, request) = match (connection.person, Request::read(text, &self.release)?) {
            (None, Request::Join { token, player, options, .. }) => {
                return self.join(id, token, player, options);
            }
            (None, _) | (_, Request::Join { .. }) => return Err(Refusal::Malformed),
            (Some(own), request) => (own, request),
        };
        match request {
            Request::Ping(sent, round_trip) => {
                connection.note_round_trip(round_trip);
                self.send(vec![id], Line::Pong { sent, came: self.now }.to_string());
            }
            Request::Turn(number, step, way) => {
                let seat = self.seat_of(own).filter(|_| number == self.record.number);
                seat.into_iter().for_each(|seat| self.take_turn(id, Turn { seat, step, way }));
            }
            Request::React(reaction) => {
                if connection.react(self.now) {
                    self.notify(self.everybody(), &Notice::Reaction(own, reaction));
                }
            }
            Request::Away(is_away) => {
                connection.away_since = is_away.then(|| connection.away_since.unwrap_or(self.now));
                self.has_changed = true;
            }
            request => return self.change_people(own, request),
        }
        Ok(())
    }

    fn join(
        &mut self,
        id: ConnectionId,
        token: String,
        player: Player,
        rules: Rules,
    ) -> Result<(), Refusal> {
        let record = &mut self.record;
        if record.people.all.is_empty() {
            record.rules = rules;
        }
        let own = record.people.admit(token, player.cleaned(), &record.seated)?;
        if let Some((&old, _)) = self.connection_of(own) {
            self.connections.remove(&old);
            self.output.closings.push((old, Refusal::Replaced));
        }
        self.notify(vec![id], &Notice::You(own));
        // The others hear of any new board now, and the newcomer only once.
        self.seat_people();
        self.count_in();
        self.connections.entry(id).and_modify(|connection| connection.person = Some(own));
        self.notify(vec![id], &Notice::Lobby(self.lobby_now().into()));
        self.send_game(vec![id]);
        self.has_changed = true;
        Ok(())
    }

    /// Its sender always gets it back, and so knows which of their turns have come.
    /// The lead may pass while a request is on its way, so one that needs it is ignored, not refused.
    fn change_people(&mut self, own: PersonId, request: Request) -> Result<(), Refusal> {
        let (leads, is_playing) = (self.record.people.leader() == Some(own), self.due.is_some());
        let Some(person) = self.record.people.get_mut(own) else { return Ok(()) };
        self.has_changed = true;
        match request {
            Request::Dress(player) => person.player = player.cleaned(),
            Request::Ready(is_ready) if !is_playing => person.is_ready = is_ready,
            Request::Watch(only_watches) => {
                (person.only_watches, person.is_ready) = (only_watches, false);
            }
            Request::Leave => {
                person.leave();
                return Err(Refusal::Left);
            }
            Request::Choose(rules) if leads && !is_playing => self.choose(rules),
            Request::Remove(other) if leads && other != own => self.remove(other),
            _ => {}
        }
        Ok(())
    }

    fn remove(&mut self, id: PersonId) {
        if let Some(person) = self.record.people.get_mut(id) {
            person.leave();
            person.is_removed = true;
        }
        if let Some((&connection, _)) = self.connection_of(id) {
            self.refuse(connection, Refusal::Removed);
        }
    }
}

//! What everybody is told of a room's people.

use super::Room;
use crate::messages::{Guest, Lobby, Notice, Presence};
use crate::play::MOST_SEATS;

impl Room {
    pub(super) fn lobby_now(&self) -> Lobby {
        let (record, seats) = (&self.record, self.next_seated().len());
        let cast = record.people.cast(seats, 0);
        let place_of = |id| cast.iter().find(|seated| seated.id == id);
        let people = record.people.present().map(|person| Guest {
            id: person.id,
            name: person.player.name.clone(),
            skin: place_of(person.id).map_or(person.player.skin, |seated| seated.skin),
            wins: person.wins,
            is_seated: place_of(person.id).is_some(),
            is_ready: person.is_ready,
            only_watches: person.only_watches,
            presence: self
                .connection_of(person.id)
                .map_or(Presence::Lost, |(_, own)| own.presence(self.now)),
        });
        let seats_in = |bits: u8| (0..MOST_SEATS).filter(|seat| bits >> seat & 1 == 1).collect();
        Lobby {
            people: people.collect(),
            leader: record.people.leader(),
            has_enough_snakes: record.rules.has_enough_snakes(seats),
            options: record.rules.clone(),
            is_playing: self.due.is_some(),
            stand_ins: seats_in(self.due.map_or(0, |_| self.play.stand_ins)),
            stood_in: seats_in(record.stood_in),
        }
    }

    pub(super) fn send_lobby(&mut self) {
        let lobby = self.lobby_now();
        if self.lobby.as_ref() != Some(&lobby) {
            self.notify(self.everybody(), &Notice::Lobby(lobby.clone().into()));
            self.lobby = Some(lobby);
        }
    }
}

//! A room as a match: its client, with what the shell is told of the confirmed game.

use crate::matches::journal::{Journal, News};
use crate::matches::ranking::Summary;
use crate::matches::status::{Change, Status};
use crate::matches::waits::MULTIPLAYER_LOCK_MS;
use crate::matches::{HostEventName, Role, showing, standings};
use tanchi::Game;
use tanchi_render::{Cheer, Orientation};
use tanchi_room::{Client, Heard};

pub struct RoomMatch {
    pub client: Client,
    journal: Journal,
    /// The countdown, and whether a round's end was on show, as they were last reported.
    reported: (Option<u8>, bool),
    locked_until_ms: f64,
    pub changes: Vec<Change>,
}

impl RoomMatch {
    pub fn new(game: Game) -> Self {
        let (journal, reported, locked_until_ms, changes) = Default::default();
        let mut new =
            Self { client: Client::new(game), journal, reported, locked_until_ms, changes };
        new.report(false);
        new
    }

    pub fn receive(&mut self, text: &str, now: f64) {
        let was_under_way = self.client.is_under_way();
        let heard = self.client.receive(text, now);
        match heard {
            Heard::Nothing => return,
            Heard::Step => self.journal.add_step(&self.client.game().world),
            Heard::SameGame => {}
            Heard::OtherGame => self.journal = Journal::default(),
        }
        let game = self.client.game();
        // It may have ended during a cut or before a reload, and then has no event to say so.
        let is_news =
            if heard == Heard::OtherGame { !game.local_seats().is_empty() } else { was_under_way };
        let has_ended = is_news && game.world.outcome.is_some();
        if has_ended {
            self.locked_until_ms = now + MULTIPLAYER_LOCK_MS;
        }
        if heard != Heard::Step || self.journal.has_news(game, Role::Bot) {
            self.client.advance(now);
            self.report(has_ended);
        }
    }

    pub fn advance(&mut self, now: f64) {
        self.client.advance(now);
        if self.waits() != self.reported {
            self.report(false);
        }
    }

    fn waits(&self) -> (Option<u8>, bool) {
        (self.client.countdown(), self.client.told().world.is_round_over)
    }

    fn report(&mut self, has_ended: bool) {
        self.reported = self.waits();
        let (game, told) = (self.client.game(), self.client.told());
        let News { phase_before, events, mut host_events, .. } =
            self.journal.take_news(game, Role::Own);
        if has_ended && !host_events.contains(&HostEventName::End) {
            host_events.insert(0, HostEventName::End);
        }
        let status = Status {
            seat: game.seat,
            length: game.snake().len(),
            longest: game.own_snake().longest(),
            showing: showing::of(game, told, Orientation::Upright),
            streak: self.journal.streak.meals,
            cheer: Cheer::of(game),
            scoreboard: standings::scoreboard(&told.world),
            has_people: !game.local_seats().is_empty(),
            countdown: self.reported.0,
            is_ticking: self.client.is_under_way(),
            locked_until_ms: self.locked_until_ms,
            ..Status::plain(Summary::of(game), Role::Own)
        };
        let (state, events) = ((!host_events.is_empty()).then(|| game.state()), events.to_vec());
        self.changes.push(Change {
            status,
            phase_before,
            events,
            is_save_due: false,
            host_events,
            state,
        });
    }
}

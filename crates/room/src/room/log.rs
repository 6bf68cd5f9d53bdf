//! A room's log: its record with the game's code, and then each step since.

use super::{CUT_MS, Record, Room};
use crate::line::Line;
use crate::play::Play;
use tanchi::Game;

impl Room {
    pub(super) fn write_record(&mut self) {
        let entry = serde_json::to_string(&(&self.record, self.code()));
        self.output.log = vec![entry.expect("a record has only plain keys")];
        self.output.replaces_log = true;
    }

    /// The room of a log, unless that is empty or unreadable. Any game waits for the first
    /// of its people to come back.
    pub fn restore<'a>(
        release: &str,
        mut log: impl Iterator<Item = &'a str>,
        now: u64,
    ) -> Option<Self> {
        let (record, code): (Record, String) = serde_json::from_str(log.next()?).ok()?;
        let play = Play::new(Game::load(&code).ok()?);
        let mut room = Self { record, play, ..Self::new(release, 0, now) };
        for entry in log {
            let Line::Step { taken, .. } = Line::read(entry)? else { return None };
            room.step(taken);
        }
        for person in room.record.people.all.iter_mut().filter(|person| !person.has_left) {
            person.leaves_at = Some(now + CUT_MS);
        }
        Some(room)
    }
}

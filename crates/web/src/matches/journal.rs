//! What has happened in a game since it was last reported, and what that calls for.

use super::Role;
use super::ranking::Summary;
use super::streak::Streak;
use serde::Serialize;
use std::mem::take;
use tanchi::Phase::{self, Paused, Ready, Running};
use tanchi::rules::{EventKind, EventLog, World};
use tanchi::{Events, Game};

/// What the element tells its page, less the `snake-` that begins each name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum HostEventName {
    Start,
    Eat,
    End,
    Change,
}

/// One game's.
#[derive(Default)]
pub struct Journal {
    /// The game as it was last reported.
    before: Option<Summary>,
    events: EventLog,
    pub has_steps: bool,
    pub streak: Streak,
    /// The game has been due for saving at least once.
    pub is_saved: bool,
}

/// All that was new in a journal.
pub struct News {
    pub phase_before: Option<Phase>,
    pub events: EventLog,
    pub is_save_due: bool,
    pub host_events: Vec<HostEventName>,
}

impl Journal {
    pub fn add_step(&mut self, world: &World) {
        self.has_steps = true;
        for &event in world.events.iter() {
            self.events.push(event);
        }
    }

    /// Most steps of a game change nothing outside the board, and can be reported with a later one.
    /// A replay shows its step count, a run its hundredths, and a game's first step is saved.
    pub fn has_news(&self, game: &Game, role: Role) -> bool {
        let is_as_before = |before: &Summary| {
            let is_same_second = before.elapsed_ms / 1000 == game.elapsed_ms() / 1000;
            is_same_second && before.steps > 0 && before.owed == 0 && before.goal.is_none()
        };
        let is_quiet = self.events.is_empty() && self.before.as_ref().is_some_and(is_as_before);
        self.has_steps
            && (!is_quiet || role == Role::Replay || (role == Role::Own && !self.is_saved))
    }

    pub fn take_news(&mut self, game: &Game, role: Role) -> News {
        let now = Summary::of(game);
        let before = self.before.replace(now);
        let (events, has_steps) = (take(&mut self.events), take(&mut self.has_steps));
        let (bits, phase_before) = (events.summary(), before.map(|game| game.phase));
        let has_eaten = events.iter().any(|event| {
            matches!(event.kind, EventKind::Ate { .. })
                && game.local_seats().contains(&game.world.seat_of(event.snake))
        });
        if has_eaten {
            self.streak.add_meal(&game.world);
        }

        let is_worth_saving = has_eaten
            || bits.contains(Events::CLEARED)
            || (has_steps && !self.is_saved)
            || (phase_before, now.phase) == (Some(Running), Paused);
        let is_save_due =
            is_worth_saving && role == Role::Own && now.steps > 0 && game.world.outcome.is_none();
        self.is_saved |= is_save_due;

        let noticeable =
            |game: &Summary| (game.phase, game.score, game.progress, game.elapsed_ms / 1000);
        let was_unplayed = before.is_some_and(|game| game.phase == Ready && game.steps == 0);
        let host_events = [
            (was_unplayed && now.phase != Ready).then_some(HostEventName::Start),
            has_eaten.then_some(HostEventName::Eat),
            bits.contains(Events::ENDED).then_some(HostEventName::End),
            (before.as_ref().map(noticeable) != Some(noticeable(&now)))
                .then_some(HostEventName::Change),
        ];
        let host_events = host_events.into_iter().flatten().collect();
        News { phase_before, events, is_save_due, host_events }
    }
}

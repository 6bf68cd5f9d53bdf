//! How a match tells of itself: a list of changes, each with all that the screen, the storage
//! and the host page need to know of it.

use super::race::Race;
use super::showing::Showing;
use super::standings::Scoreboard;
use super::{Match, Role};
use serde::Serialize;
use tanchi::rules::{Event, EventKind, EventLog, Events, OptionName, World};
use tanchi::session::Phase::{self, Paused, Ready, Running};
use tanchi::session::Split;
use tanchi::session::rating::Rating;
use tanchi::session::state::{State, Summary};

/// Where a match stands.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub game: Summary,
    pub length: usize,
    /// The greatest length in this game, which a death, a new stage or `gentle` may have cut.
    pub longest: usize,
    pub showing: Showing,
    /// The meals in a row, each soon after the last, up to the latest.
    pub streak: u32,
    pub splits: Vec<Split>,
    pub rating: Option<Rating>,
    pub role: Role,
    /// How the game of the code that is watched or raced ends.
    pub recorded: Option<Summary>,
    pub race: Option<Race>,
    pub scoreboard: Option<Scoreboard>,
    /// People steer one snake or more.
    pub has_people: bool,
    /// A replay is at its last step.
    pub has_run_out: bool,
    /// The number on show before an interrupted game goes on.
    pub countdown: Option<u8>,
    pub speed: u8,
    /// Whether frames move the game.
    pub is_ticking: bool,
    pub is_turn_by_turn: bool,
    /// The games are those that the menu shows as chosen.
    pub is_chosen: bool,
    pub returns_to_ready: bool,
    pub can_boost: bool,
    pub can_restart: bool,
    pub can_change_level: bool,
    pub locked_until_ms: f64,
    /// When to send `wake`.
    pub alarm_ms: Option<f64>,
}

/// What the element tells its page, less the `snake-` that begins each name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Headline {
    Start,
    Eat,
    End,
    Change,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Change {
    pub status: Status,
    /// `null` if this is another game.
    pub phase_before: Option<Phase>,
    /// Those of the steps that were taken.
    pub events: Vec<Event>,
    pub is_save_due: bool,
    pub headlines: Vec<Headline>,
    /// The state at the time, if there are headlines.
    pub state: Option<State>,
}

#[derive(Default)]
pub struct Unreported {
    /// This game as it was last reported.
    before: Option<Summary>,
    pub has_steps: bool,
    events: EventLog,
}

impl Unreported {
    pub fn add_step(&mut self, world: &World) {
        self.has_steps = true;
        for &event in world.events.iter() {
            self.events.push(event);
        }
    }
}

fn headlines(
    before: Option<Summary>,
    now: Summary,
    bits: Events,
    has_eaten: bool,
) -> Vec<Headline> {
    let noticeable = |game: Summary| (game.phase, game.score, game.stage, game.elapsed_ms / 1000);
    let was_unplayed = before.is_some_and(|game| game.phase == Ready && game.steps == 0);
    let all = [
        (Headline::Start, was_unplayed && now.phase != Ready),
        (Headline::Eat, has_eaten),
        (Headline::End, bits.contains(Events::ENDED)),
        (Headline::Change, before.map(noticeable) != Some(noticeable(now))),
    ];
    all.into_iter().filter_map(|(headline, is_so)| is_so.then_some(headline)).collect()
}

impl Match {
    /// Most steps of a game change nothing outside the board, and can be reported with a later one.
    /// A replay shows its step count, a run its hundredths, and a game's first step is saved.
    pub(super) fn has_news(&self) -> bool {
        let Unreported { before, has_steps, events } = &self.unreported;
        let is_as_before = |game: Summary| {
            let is_same_second = game.elapsed_ms / 1000 == self.game.elapsed_ms() / 1000;
            is_same_second && game.steps > 0 && game.owed == 0 && game.goal.is_none()
        };
        let is_quiet = events.is_empty() && before.is_some_and(is_as_before);
        *has_steps
            && (!is_quiet
                || self.role == Role::Replay
                || (self.role == Role::Own && !self.is_saved))
    }

    /// Closes a change, and arranges what follows from it.
    pub(super) fn report(&mut self) {
        self.keep_ghost_level();
        self.notice_round_end();
        let now = self.game.summary();
        let next = Unreported { before: Some(now), ..Unreported::default() };
        let Unreported { before, has_steps, events } =
            std::mem::replace(&mut self.unreported, next);
        let (bits, phase_before) = (events.summary(), before.map(|game| game.phase));
        self.wait_after(bits);
        let is_a_player_s =
            |event: &&Event| self.game.world.seat_of(event.snake) < self.game.players();
        let has_eaten =
            events.iter().filter(is_a_player_s).any(|e| matches!(e.kind, EventKind::Ate { .. }));
        if has_eaten {
            self.streak.add_meal(&self.game.world);
        }

        let is_worth_saving = has_eaten
            || bits.contains(Events::CLEARED)
            || (has_steps && !self.is_saved)
            || (phase_before, now.phase) == (Some(Running), Paused);
        let is_save_due =
            is_worth_saving && self.role == Role::Own && now.steps > 0 && !self.has_ended();
        self.is_saved |= is_save_due;

        let headlines = headlines(before, now, bits, has_eaten);
        let state = (!headlines.is_empty()).then(|| self.game.state());
        let status = self.status(now);
        let events = events.to_vec();
        self.changes.push(Change { status, phase_before, events, is_save_due, headlines, state });
    }

    fn status(&self, game: Summary) -> Status {
        Status {
            game,
            length: self.game.snake().len(),
            longest: self.game.first_snake().longest(),
            showing: self.showing(),
            streak: self.streak.meals,
            splits: self.game.splits.0.clone(),
            rating: self.game.rating(),
            role: self.role,
            recorded: self.recorded,
            race: self.race_status(game),
            scoreboard: self.scoreboard(),
            has_people: self.has_people(),
            has_run_out: self.has_run_out(),
            countdown: self.waits.countdown(),
            speed: self.speed,
            is_ticking: game.phase == Running && !(self.is_turn_by_turn() && game.cause.is_none()),
            is_turn_by_turn: self.is_turn_by_turn(),
            is_chosen: matches!(self.source, super::Source::Chosen(_)),
            returns_to_ready: self.returns_to_ready(),
            can_boost: self.can_boost(),
            can_restart: self.can_restart(),
            can_change_level: self.is_unplayed()
                && game.mode.takes(OptionName::Level)
                && self.recorded.is_none(),
            locked_until_ms: self.waits.locked_until_ms,
            alarm_ms: self.waits.alarm_ms(),
        }
    }
}

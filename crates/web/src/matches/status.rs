//! How a match tells of itself: a list of changes, each with all that the screen, the storage
//! and the host page need to know of it.

use super::journal::{HostEventName, News};
use super::ranking::{Race, Summary};
use super::showing::{self, Showing};
use super::standings::{self, Scoreboard};
use super::{Match, Role, Source};
use crate::endless::{self, EndlessStatus};
use crate::puzzles::{self, PuzzleStatus};
use serde::{Serialize, Serializer};
use tanchi::rules::Event;
use tanchi::session::Split;
use tanchi::session::rating::{Rating, Task};
use tanchi::session::state::State;
use tanchi::{Item, OptionName, Phase};
use tanchi_render::Cheer;

/// Where a match stands.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    #[cfg_attr(test, ts(type = "Summary"))]
    pub game: Summary,
    /// The seat that is "you".
    pub seat: usize,
    pub length: usize,
    /// The greatest length in this game, which a death, a new stage or `gentle` may have cut.
    pub longest: usize,
    pub showing: Showing,
    /// The meals in a row, each soon after the last, up to the latest.
    pub streak: u32,
    pub splits: Vec<Split>,
    #[serde(serialize_with = "serialize_rating")]
    #[cfg_attr(test, ts(as = "Option<Rating>"))]
    pub rating: Option<Rating>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "serialize_later")]
    #[cfg_attr(test, ts(optional, as = "Option<Task>"))]
    pub task: Option<Task>,
    /// How big the win is, if the game is won.
    pub cheer: Option<Cheer>,
    pub role: Role,
    /// How the game of the code that is watched or raced ends.
    #[cfg_attr(test, ts(type = "Summary | null"))]
    pub recorded: Option<Summary>,
    pub race: Option<Race>,
    pub scoreboard: Option<Scoreboard>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "puzzles::serialize_status")]
    #[cfg_attr(test, ts(optional, as = "Option<PuzzleStatus>"))]
    pub puzzle: Option<PuzzleStatus>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "endless::serialize_status")]
    #[cfg_attr(test, ts(optional, as = "Option<EndlessStatus>"))]
    pub endless: Option<EndlessStatus>,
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

fn serialize_rating<S: Serializer>(rating: &Option<Rating>, to: S) -> Result<S::Ok, S::Error> {
    if rating.is_some() { serialize_later(rating, to) } else { to.serialize_none() }
}

/// For what a first game never has, so that its code is in a later part.
#[inline(never)]
fn serialize_later<S: Serializer>(value: &impl Serialize, to: S) -> Result<S::Ok, S::Error> {
    value.serialize(to)
}

impl Status {
    /// With nothing that only some games have.
    pub fn plain(game: Summary, role: Role) -> Self {
        Self {
            game,
            seat: 0,
            length: 0,
            longest: 0,
            showing: Showing::default(),
            streak: 0,
            splits: Vec::new(),
            rating: None,
            task: None,
            cheer: None,
            role,
            recorded: None,
            race: None,
            scoreboard: None,
            puzzle: None,
            endless: None,
            has_people: role == Role::Own,
            has_run_out: false,
            countdown: None,
            speed: 1,
            is_ticking: false,
            is_turn_by_turn: false,
            is_chosen: false,
            returns_to_ready: false,
            can_boost: false,
            can_restart: false,
            can_change_level: false,
            locked_until_ms: 0.0,
            alarm_ms: None,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(concrete(Thing = Item)))]
#[serde(rename_all = "camelCase")]
pub struct Change<Thing = Item> {
    pub status: Status,
    /// `null` if this is another game.
    pub phase_before: Option<Phase>,
    /// Those of the steps that were taken.
    pub events: Vec<Event>,
    pub is_save_due: bool,
    pub host_events: Vec<HostEventName>,
    /// The state at the time, if there are events for the host, unless it is too large to make unasked.
    #[cfg_attr(test, ts(as = "Option<State>"))]
    pub state: Option<State<Thing>>,
}

impl Match {
    /// Closes a change, and arranges what follows from it.
    pub(super) fn report(&mut self) {
        self.follow_steps();
        let News { phase_before, events, is_save_due, host_events } =
            self.journal.take_news(&self.game, self.role());
        self.wait_after(events.summary());
        let state = (!host_events.is_empty()).then(|| self.game.state());
        let (status, events) = (self.status(), events.to_vec());
        self.changes.push(Change { status, phase_before, events, is_save_due, host_events, state });
    }

    fn status(&self) -> Status {
        let game = Summary::of(&self.game);
        let waits_for_player = self.is_turn_by_turn() && game.cause.is_none();
        Status {
            game,
            seat: self.game.seat,
            length: self.game.snake().len(),
            longest: self.game.own_snake().longest(),
            showing: showing::of(&self.game, self.shown(), self.orientation),
            streak: self.journal.streak.meals,
            splits: self.game.splits().to_vec(),
            rating: self.game.rating(),
            task: self.game.task(),
            cheer: Cheer::of(&self.game),
            role: self.role(),
            recorded: self.source.end(),
            race: self.source.race_of(&self.game),
            scoreboard: Some(&*self.shown().world)
                .filter(|world| world.is_battle())
                .and_then(standings::scoreboard),
            puzzle: None,
            endless: None,
            has_people: self.has_people(),
            has_run_out: self.has_run_out(),
            countdown: self.waits.countdown(),
            speed: self.speed,
            is_ticking: game.phase == Phase::Running && !waits_for_player,
            is_turn_by_turn: self.is_turn_by_turn(),
            is_chosen: matches!(self.source, Source::Live { is_chosen: true, .. }),
            returns_to_ready: self.returns_to_ready(),
            can_boost: self.can_boost(),
            can_restart: self.can_restart(),
            can_change_level: self.is_unplayed()
                && game.mode.takes(OptionName::Level)
                && self.source.end().is_none(),
            locked_until_ms: self.waits.locked_until_ms,
            alarm_ms: self.waits.alarm_ms(),
        }
    }
}

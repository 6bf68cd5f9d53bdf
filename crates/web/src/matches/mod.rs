//! What one element plays: one game after another from the same source, who steers them, and
//! the waits around them. It has no clock or timer of its own. The caller tells it the time,
//! and wakes it when its status asks.

mod choice;
mod commands;
mod mixes;
mod multiplayer;
mod own_bot;
mod race;
mod report;
mod rounds;
mod showing;
mod standings;
mod streak;
mod survey;
mod waits;

#[cfg(test)]
mod multiplayer_tests;
#[cfg(test)]
mod replay_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod truth_tests;

pub use choice::{Picks, Pins};
pub use mixes::{MIXES, Mix, surprise};
pub use multiplayer::Multiplayer;
pub use report::Change;
#[cfg(test)]
pub use {
    commands::{Input, MatchCommand},
    mixes::MixName,
    race::{Race, Verdict},
    report::{Headline, Status},
    showing::Showing,
    standings::{Scoreboard, Standing},
    survey::{Danger, Leg, Neighbour, Reading, Sighting, Survey},
};

use crate::Playthrough;
use report::Unreported;
use rounds::Review;
use serde::Serialize;
use std::rc::Rc;
use streak::Streak;
use tanchi::session::bookmarks::Bookmarks;
use tanchi::session::state::Summary;
use tanchi::{Date, Error, Options};
use tanchi::{Game, Phase};
use tanchi_render::Orientation;
use waits::Waits;

#[derive(Clone, Copy, Debug)]
pub struct Time {
    /// On any steady clock.
    pub ms: f64,
    pub today: Option<Date>,
}

/// Who steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Own,
    Replay,
    /// The autopilot, or in a game without players the rivals.
    Autopilot,
    /// The page's own.
    Bot,
}

/// Where each new game comes from.
enum Source {
    /// What the menu shows as chosen.
    Chosen(Options),
    /// The options of a saved game.
    Resumed(Options),
    /// The setup and the seed of a code that is watched or raced.
    Code,
}

pub struct Match {
    game: Game,
    /// A watched game to race against.
    ghost: Option<Game>,
    /// How the game of the code that is watched or raced ends.
    recorded: Option<Summary>,
    /// Those of the code that is watched.
    bookmarks: Rc<Bookmarks>,
    source: Source,
    role: Role,
    /// How many times faster than its own pace a watched game goes.
    speed: u8,
    /// The autopilot goes on to another game when one ends.
    loops: bool,
    wants_turn_by_turn: bool,
    wants_bot: bool,
    review: Option<Review>,
    orientation: Orientation,
    streak: Streak,
    /// This game has been due for saving at least once.
    is_saved: bool,
    waits: Waits,
    time: Time,
    unreported: Unreported,
    changes: Vec<Change>,
}

impl Match {
    /// The player's own games, of these options.
    pub fn play(options: Options, time: Time) -> Result<Self, Error> {
        let game = Game::new(&options.clone().on(time.today))?;
        Ok(Self::new(game, Source::Chosen(options), time).begun())
    }

    /// The same, for the autopilot.
    pub fn demonstrate(options: Options, time: Time) -> Result<Self, Error> {
        let options = options.for_one();
        let game = Game::new(&options.clone().on(time.today))?;
        let mut demonstration = Self::new(game, Source::Chosen(options), time);
        demonstration.hand_to(Role::Autopilot);
        Ok(demonstration.begun())
    }

    pub fn watch(code: &Playthrough, time: Time) -> Self {
        let (game, recorded) = rewound(code);
        let (base, bookmarks) = (Self::new(game, Source::Code, time), code.bookmarks.clone());
        Self { role: Role::Replay, recorded: Some(recorded), bookmarks, ..base }.begun()
    }

    /// The same game as a code's, against its ghost, for the player or the autopilot.
    pub fn race(code: &Playthrough, role: Role, time: Time) -> Self {
        let (ghost, recorded) = rewound(code);
        let mut base = Self::new(ghost.challenger(), Source::Code, time);
        base.hand_to(role);
        Self { ghost: Some(ghost), recorded: Some(recorded), ..base }.begun()
    }

    /// A saved game, and then more like it, with any seed or date that `next` gives.
    pub fn resume(code: &Playthrough, next: &Options, time: Time) -> Self {
        let game = code.end().clone().taken_over();
        let options = Options { seed: next.seed, date: next.date, ..game.options() }.for_mode();
        Self { is_saved: true, ..Self::new(game, Source::Resumed(options), time) }.begun()
    }

    /// The same for one that was racing a ghost.
    pub fn resume_race(code: &Playthrough, rival: &Playthrough, time: Time) -> Self {
        let (game, (mut ghost, recorded)) = (code.end().clone().taken_over(), rewound(rival));
        rival.bookmarks.skip_towards(&mut ghost, game.elapsed_ms());
        let base = Self::new(game, Source::Code, time);
        Self { ghost: Some(ghost), recorded: Some(recorded), is_saved: true, ..base }.begun()
    }

    fn new(game: Game, source: Source, time: Time) -> Self {
        let mut waits = Waits::default();
        waits.was_interrupted = game.phase == Phase::Paused;
        let is_a_show = game.players() == 0;
        Self {
            game,
            ghost: None,
            recorded: None,
            bookmarks: Rc::default(),
            source,
            role: if is_a_show { Role::Autopilot } else { Role::Own },
            speed: 1,
            loops: is_a_show,
            wants_turn_by_turn: false,
            wants_bot: false,
            review: None,
            orientation: Orientation::Upright,
            streak: Streak::default(),
            is_saved: false,
            waits,
            time,
            unreported: Unreported::default(),
            changes: Vec::new(),
        }
    }

    fn begun(mut self) -> Self {
        self.report();
        self
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The ghost to draw. Among several snakes it would only be taken for one of them.
    pub fn ghost(&self) -> Option<&Game> {
        self.ghost.as_ref().filter(|ghost| !ghost.world.is_multiplayer())
    }

    /// If these are the chosen games, those after this one have other options.
    pub fn choose(&mut self, options: Options) {
        if let Source::Chosen(chosen) = &mut self.source {
            let is_for_one = self.role == Role::Autopilot && self.game.players() == 1;
            *chosen = if is_for_one { options.for_one() } else { options };
        }
    }

    /// Lets a frame's time pass, and returns whether there is news that should not wait.
    pub fn tick(&mut self, ms: f64) -> bool {
        if self.review.is_some() {
            self.unreported.has_steps |= self.pass_review(ms);
            return self.unreported.has_steps;
        }
        let ghost_score = |this: &Self| this.ghost.as_ref().map(Game::score);
        let before = ghost_score(self);
        self.game.add_time(ms);
        while !self.waits_for_first_seat() && self.take_step_if_due() {}
        self.keep_ghost_level();
        // The ghost's meals change the gap.
        let has_ghost_eaten = ghost_score(self) != before;
        self.unreported.has_steps |= has_ghost_eaten;
        has_ghost_eaten || self.has_news() || self.is_asking()
    }

    /// A bot, or a player who goes turn by turn, has the say in each step while their snake lives.
    fn waits_for_first_seat(&self) -> bool {
        (self.role == Role::Bot || self.is_turn_by_turn()) && self.game.cause().is_none()
    }

    fn take_step_if_due(&mut self) -> bool {
        let has_stepped = self.game.step_if_due().is_some();
        if has_stepped {
            self.unreported.add_step(&self.game.world);
            self.notice_round_end();
            // Without a clock, the snakes would stay on their way to their cells.
            self.game.clock.took_latest_step &= !self.is_turn_by_turn();
        }
        has_stepped
    }

    /// What has changed since this was last asked. All the steps between make one change.
    pub fn take_changes(&mut self, time: Time) -> Vec<Change> {
        self.catch_up(time);
        std::mem::take(&mut self.changes)
    }

    fn catch_up(&mut self, time: Time) {
        self.time = time;
        if self.unreported.has_steps {
            self.report();
        }
    }

    /// A day's board that has waited overnight gives way to today's.
    fn follow_the_day(&mut self) {
        let (Source::Chosen(options) | Source::Resumed(options)) = &self.source else { return };
        let due = options.date.or(self.time.today);
        if self.is_unplayed() && self.game.date().zip(due).is_some_and(|(date, due)| date != due) {
            self.renew();
            self.show_new_day();
        }
    }

    fn keep_ghost_level(&mut self) {
        if let Some(ghost) = &mut self.ghost {
            ghost.keep_pace_with(&self.game);
        }
    }

    fn renew(&mut self) {
        let next = match &self.source {
            Source::Chosen(options) | Source::Resumed(options) => {
                Game::new(&self.for_rematch(options.clone()).on(self.time.today)).ok()
            }
            Source::Code => self.ghost.as_mut().map(|ghost| {
                ghost.renew();
                ghost.challenger()
            }),
        };
        match next {
            Some(game) => self.game = game,
            None => self.game.renew(),
        }
        self.game.set_autopilot(self.role == Role::Autopilot);
        self.waits = Waits::default();
        self.unreported = Unreported::default();
        self.streak = Streak::default();
        self.review = None;
        self.is_saved = false;
        self.report();
    }

    /// Hands this game, and those after it, to the autopilot or a bot, or back to the player.
    fn hand_to(&mut self, role: Role) {
        self.waits = Waits::default();
        (self.role, self.speed, self.is_saved) = (role, 1, false);
        self.game.set_autopilot(role == Role::Autopilot);
    }

    fn is_turn_by_turn(&self) -> bool {
        self.role == Role::Own && self.wants_turn_by_turn && self.game.players() == 1
    }

    /// A race waits, so that its verdict can be read.
    fn returns_to_ready(&self) -> bool {
        self.role == Role::Own && self.ghost.is_none() && self.game.mode().preset().returns_to_ready
    }

    fn is_unplayed(&self) -> bool {
        self.game.phase == Phase::Ready && self.game.steps() == 0
    }

    /// Whether a replay is at its last step, be that the game's end or not.
    fn has_run_out(&self) -> bool {
        let is_last = self.recorded.is_some_and(|end| end.steps == self.game.steps());
        self.role == Role::Replay && is_last && self.game.phase != Phase::Ready
    }

    /// Only the player's own game shows whether boost is on.
    fn can_boost(&self) -> bool {
        let is_in_play = matches!(self.game.phase, Phase::Ready | Phase::Running);
        self.role == Role::Own && is_in_play && self.game.has_boost()
    }

    /// In a run against the clock, a bad start is not worth playing out.
    fn can_restart(&self) -> bool {
        let is_a_run = self.game.goal().is_some() || self.game.seconds().is_some();
        self.role == Role::Own && is_a_run && !self.game.world.is_multiplayer()
    }

    fn has_ended(&self) -> bool {
        self.game.world.outcome.is_some()
    }
}

/// A game that was played through, at its start again, and how it ends.
fn rewound(code: &Playthrough) -> (Game, Summary) {
    let mut game = code.end().clone();
    game.renew();
    (game, code.end().summary())
}

//! What one element plays: one game after another from the same source, who steers them, and
//! the waits around them. It has no clock or timer of its own. The caller tells it the time,
//! and wakes it when its status asks.

mod commands;
pub mod journal;
mod mixes;
pub mod ranking;
pub mod showing;
mod source;
pub mod standings;
pub mod status;
mod streak;
mod survey;
pub mod waits;

#[cfg(test)]
mod tests;

pub use journal::HostEventName;
pub use mixes::surprise;
#[cfg(test)]
pub use {
    mixes::{MIXES, Mix},
    survey::Survey,
};

use crate::Playthrough;
use journal::Journal;
use serde::Serialize;
use source::Source;
use status::Change;
use tanchi::OptionName::Seed;
use tanchi::{Date, Error, Game, Options, Phase};
use tanchi_render::Orientation;
use waits::{Review, Waits};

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

/// The autopilot has a live game or a race, until the player takes it over.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Demo {
    OneGame,
    Endless,
}

pub struct Match {
    game: Game,
    source: Source,
    demo: Option<Demo>,
    /// How many times faster than its own pace a watched game goes.
    speed: u8,
    wants_turn_by_turn: bool,
    wants_bot: bool,
    orientation: Orientation,
    review: Option<Review>,
    waits: Waits,
    time: Time,
    journal: Journal,
    changes: Vec<Change>,
}

impl Match {
    /// Games of these options.
    pub fn live(options: Options, is_demo: bool, time: Time) -> Result<Self, Error> {
        let options = if is_demo { options.for_one() } else { options };
        let game = Game::new(&options.clone().on(time.today))?;
        Ok(Self::new(game, Source::Live { options, is_chosen: true }, is_demo, time))
    }

    pub fn replay(code: &Playthrough, time: Time) -> Self {
        Self::new(code.rewound(), Source::replay(code), false, time)
    }

    /// The same game as a code's, against its ghost.
    pub fn race(code: &Playthrough, is_demo: bool, time: Time) -> Self {
        Self::new(code.end().challenger(), Source::race(code, 0), is_demo, time)
    }

    /// A saved game, and then more like it, with any seed or date that `next` gives.
    pub fn resume(code: &Playthrough, next: &Options, time: Time) -> Self {
        let game = code.end().clone().taken_over();
        let options = game.options().with(Seed, next.number(Seed)).on(next.date).for_mode();
        Self::new(game, Source::Live { options, is_chosen: false }, false, time).saved()
    }

    /// The same for one that was racing a ghost.
    pub fn resume_race(code: &Playthrough, ghost: &Playthrough, time: Time) -> Self {
        let game = code.end().clone().taken_over();
        let source = Source::race(ghost, game.elapsed_ms());
        Self::new(game, source, false, time).saved()
    }

    fn new(mut game: Game, source: Source, is_demo: bool, time: Time) -> Self {
        game.set_autopilot(is_demo);
        let is_a_show = game.players() == 0;
        let mut new = Self {
            source,
            demo: if is_a_show { Some(Demo::Endless) } else { is_demo.then_some(Demo::OneGame) },
            speed: 1,
            wants_turn_by_turn: false,
            wants_bot: false,
            orientation: Orientation::Upright,
            review: None,
            waits: Waits::before(&game),
            time,
            journal: Journal::default(),
            changes: Vec::new(),
            game,
        };
        new.report();
        new
    }

    fn saved(mut self) -> Self {
        self.journal.is_saved = true;
        self
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game as it is on the screen: the round that has just ended, or else the one in play.
    pub fn shown(&self) -> &Game {
        self.review.as_ref().map_or(&self.game, |review| &review.game)
    }

    /// The ghost to draw. Among several snakes it would only be taken for one of them.
    pub fn ghost(&self) -> Option<&Game> {
        self.source.ghost().filter(|ghost| !ghost.world.is_multiplayer())
    }

    pub fn orientation(&self) -> Orientation {
        self.orientation
    }

    /// If these are the chosen games, those after this one have other options.
    pub fn choose(&mut self, chosen: Options) {
        if let Source::Live { options, is_chosen: true } = &mut self.source {
            let is_for_one = self.demo.is_some() && self.game.players() == 1;
            *options = if is_for_one { chosen.for_one() } else { chosen };
        }
    }

    /// Lets a frame's time pass, and returns whether there is news that should not wait.
    pub fn tick(&mut self, ms: f64) -> bool {
        if self.review.is_some() {
            let is_running = self.game.phase() == Phase::Running;
            let is_over = is_running && self.review.take_if(|review| review.pass(ms)).is_some();
            self.journal.has_steps |= is_over;
            return self.journal.has_steps;
        }
        let before = self.source.ghost().map(Game::score);
        // A bot, or a player who goes turn by turn, has the say in each step.
        let waits = self.role() == Role::Bot || self.is_turn_by_turn();
        self.game.tick_with(ms, waits, &mut |world| self.journal.add_step(world));
        if self.is_turn_by_turn() {
            self.game.end_glide();
        }
        self.follow_steps();
        // The ghost's meals change the gap.
        let has_ghost_eaten = self.source.ghost().map(Game::score) != before;
        self.journal.has_steps |= has_ghost_eaten;
        has_ghost_eaten || self.journal.has_news(&self.game, self.role()) || self.is_asking()
    }

    fn follow_steps(&mut self) {
        self.source.keep_pace_with(&self.game);
        if let Some(game) = self.game.take_last_round() {
            self.review = Some(Review::of(game));
        }
    }

    /// What has changed since this was last asked. All the steps between make one change.
    pub fn take_changes(&mut self, time: Time) -> Vec<Change> {
        self.catch_up(time);
        std::mem::take(&mut self.changes)
    }

    fn catch_up(&mut self, time: Time) {
        self.time = time;
        if self.journal.has_steps {
            self.report();
        }
    }

    /// Whether the next step waits for the page's bot. The match never calls the bot, but takes its
    /// answer as a command, so the bot may do as it likes meanwhile.
    pub fn is_asking(&self) -> bool {
        self.role() == Role::Bot && self.game.is_step_due() && self.game.own_snake().is_alive()
    }

    /// Whether the game that has just ended is a record, beside the best so far.
    pub fn is_record(&self, best_merit: u32, best_ms: u64) -> bool {
        let is_lost = self.source.race_of(&self.game).is_some_and(|race| race.is_lost());
        // Whoever has lost a race is not to be congratulated.
        !is_lost && ranking::is_record(&self.game, best_merit, best_ms)
    }

    fn role(&self) -> Role {
        match self.source {
            Source::Replay { .. } => Role::Replay,
            _ if self.demo.is_some() => Role::Autopilot,
            _ if self.wants_bot => Role::Bot,
            _ => Role::Own,
        }
    }

    /// Whether people steer any snake.
    fn has_people(&self) -> bool {
        self.role() == Role::Own || (self.role() == Role::Bot && self.game.players() > 1)
    }

    fn is_turn_by_turn(&self) -> bool {
        self.role() == Role::Own && self.wants_turn_by_turn && self.game.players() == 1
    }

    /// A race waits, so that its verdict can be read.
    fn returns_to_ready(&self) -> bool {
        let is_live = matches!(self.source, Source::Live { .. });
        self.role() == Role::Own && is_live && self.game.mode().preset().returns_to_ready
    }

    fn is_unplayed(&self) -> bool {
        self.game.phase() == Phase::Ready && self.game.steps() == 0
    }

    /// Whether a replay is at its last step, be that the game's end or not.
    fn has_run_out(&self) -> bool {
        matches!(&self.source, Source::Replay { end, .. } if end.steps == self.game.steps())
            && self.game.phase() != Phase::Ready
    }

    /// Only the player's own game shows whether boost is on.
    fn can_boost(&self) -> bool {
        let is_in_play = matches!(self.game.phase(), Phase::Ready | Phase::Running);
        self.role() == Role::Own && is_in_play && self.game.has_boost()
    }

    /// In a run against the clock, a bad start is not worth playing out.
    fn can_restart(&self) -> bool {
        let is_a_run = self.game.is_a_run() || self.game.seconds().is_some();
        self.role() == Role::Own && is_a_run && !self.game.world.is_battle()
    }

    fn has_ended(&self) -> bool {
        self.game.world.outcome.is_some()
    }
}

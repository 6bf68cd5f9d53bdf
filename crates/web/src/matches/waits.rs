//! What a match waits for: the end of a countdown, of the input lock, of the look at a round's
//! end, or of the pause that follows a game's.

use super::{Demo, Match, Role};
use tanchi::{Events, Game, Phase};

/// After a game or a stage ends, so that a late key cannot skip the result.
const LOCK_MS: f64 = 500.0;
/// Whoever has outlived the others is still steering, and has yet to notice.
pub const MULTIPLAYER_LOCK_MS: f64 = 900.0;
const RETURN_TO_READY_MS: f64 = 1600.0;
const NEXT_STAGE_MS: f64 = 700.0;
pub const NEXT_DEMONSTRATION_MS: f64 = 3000.0;
/// How long a round's end stays on show when nobody is there to press a key.
const REVIEW_MS: f64 = 2200.0;
pub const COUNT_FROM: u8 = 3;
pub const COUNT_MS: f64 = 400.0;
/// On a new board each player has first to find their snake.
const COUNT_IN_MS: f64 = 600.0;

/// How a round ended, on show before the next.
pub struct Review {
    pub game: Game,
    /// A replay goes on by itself, when so much of its time has passed.
    ms_left: f64,
}

impl Review {
    pub fn of(game: Game) -> Self {
        Self { game, ms_left: REVIEW_MS }
    }

    /// Returns whether its time is up.
    pub fn pass(&mut self, ms: f64) -> bool {
        self.ms_left -= ms;
        self.ms_left <= 0.0
    }
}

#[derive(Clone, Copy)]
enum Next {
    /// Counts down from the number on show.
    Count(u8),
    NewGame,
    PlayOn,
}

#[derive(Default)]
pub struct Waits {
    /// The pause was not asked for, so the player may not be ready to come back from it.
    pub was_interrupted: bool,
    pub locked_until_ms: f64,
    alarm: Option<(f64, Next)>,
}

impl Waits {
    /// A saved game comes back as if it had been interrupted.
    pub fn before(game: &Game) -> Self {
        Self { was_interrupted: game.phase() == Phase::Paused, ..Self::default() }
    }

    pub fn countdown(&self) -> Option<u8> {
        match self.alarm {
            Some((_, Next::Count(number))) => Some(number),
            _ => None,
        }
    }

    pub fn alarm_ms(&self) -> Option<f64> {
        self.alarm.map(|(ms, _)| ms)
    }

    pub fn cancel_alarm(&mut self) {
        self.alarm = None;
    }
}

impl Match {
    fn set_alarm(&mut self, wait_ms: f64, next: Next) {
        self.waits.alarm = Some((self.time.ms + wait_ms, next));
    }

    /// The press that was meant for yesterday's board must not start today's unseen.
    pub(super) fn show_new_day(&mut self) {
        if self.has_people() {
            self.waits.locked_until_ms = self.time.ms + LOCK_MS;
            self.report();
        }
    }

    pub(super) fn is_locked(&self) -> bool {
        self.time.ms < self.waits.locked_until_ms
    }

    /// Whether a press leads to the next round or its count, and does not set the snakes off.
    pub(super) fn awaits_count_in(&self) -> bool {
        let is_timed = self.review.is_some() || !self.is_turn_by_turn();
        self.game.world.is_battle()
            && self.game.phase() == Phase::Ready
            && self.has_people()
            && is_timed
    }

    pub(super) fn count_in(&mut self) {
        self.review = None;
        if self.is_turn_by_turn() || self.waits.countdown().is_some() {
            self.report();
        } else {
            self.begin_countdown();
        }
    }

    pub(super) fn begin_countdown(&mut self) {
        self.show_count(COUNT_FROM);
    }

    fn show_count(&mut self, number: u8) {
        let ms = if self.game.phase() == Phase::Ready { COUNT_IN_MS } else { COUNT_MS };
        self.set_alarm(ms, Next::Count(number));
        self.report();
    }

    /// Arranges what follows the end of a game, a stage or a round.
    pub(super) fn wait_after(&mut self, events: Events) {
        let has_ended = events.contains(Events::ENDED);
        if !has_ended && !events.contains(Events::CLEARED) {
            return;
        }
        let is_battle = self.game.world.is_battle();
        match self.role() {
            _ if self.has_people() => {
                let ms = if is_battle { MULTIPLAYER_LOCK_MS } else { LOCK_MS };
                self.waits.locked_until_ms = self.time.ms + ms;
                if has_ended && self.returns_to_ready() {
                    self.set_alarm(RETURN_TO_READY_MS, Next::NewGame);
                }
            }
            Role::Autopilot | Role::Bot if !has_ended => {
                self.set_alarm(if is_battle { REVIEW_MS } else { NEXT_STAGE_MS }, Next::PlayOn);
            }
            Role::Autopilot if self.demo == Some(Demo::Endless) => {
                self.set_alarm(NEXT_DEMONSTRATION_MS, Next::PlayOn)
            }
            _ => {}
        }
    }

    /// Does what was waited for, if its time has come.
    pub(super) fn wake(&mut self) {
        let now = self.time.ms;
        match self.waits.alarm.take_if(|(ms, _)| *ms <= now).map(|(_, next)| next) {
            Some(Next::Count(1)) => self.start(),
            Some(Next::PlayOn) => self.play_on(),
            Some(Next::Count(number)) => self.show_count(number - 1),
            Some(Next::NewGame) => self.renew(),
            None => {}
        }
    }
}

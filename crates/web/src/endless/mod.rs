//! What an element plays in `endless`: one game after another, or the best moment of one.

mod report;

#[cfg(test)]
mod tests;

pub use report::{EndlessStatus, serialize_status, summary_of};

use crate::matches::Role;
use crate::matches::ranking::Summary;
use crate::matches::status::Change;
use crate::matches::waits::{COUNT_FROM, COUNT_MS, MULTIPLAYER_LOCK_MS, NEXT_DEMONSTRATION_MS};
use report::Journal;
use tanchi::session::Command::{self, *};
use tanchi::{Events, Phase};
use tanchi_endless::{Angle, Clip, Game, PLAYER, Recorder, Wish};
use tanchi_render::{FieldScene, Point, Style};

/// A shorter snake is replayed from closer.
const SMALL: usize = 150;
/// Nearer to the head than so many pixels, a pointer says nothing of where to go.
const DEAD_ZONE: f32 = 6.0;

pub enum Source {
    Live,
    /// With how the game to be beaten ended.
    Race(Summary),
    /// With the game that it is from, as that ended.
    Replay(Box<Clip>, Box<Game>),
}

/// How the player steers from one moment to the next.
#[derive(Clone, Copy)]
pub enum Aim {
    /// As before.
    Hold,
    Way(Point),
    /// At this pixel of the canvas, wherever the head goes.
    Pointer(Point),
}

pub struct EndlessMatch {
    pub game: Game,
    pub scene: FieldScene,
    pub recorder: Recorder,
    source: Source,
    pointer: Option<Point>,
    speed: u8,
    /// The pause was not asked for, so the player is counted back in.
    was_interrupted: bool,
    countdown: Option<u8>,
    /// For the next number, or for the autopilot's next game.
    alarm_ms: Option<f64>,
    locked_until_ms: f64,
    journal: Journal,
    changes: Vec<Change>,
}

impl EndlessMatch {
    pub fn new(game: Game, recorder: Recorder, source: Source) -> Self {
        let mut new = Self {
            was_interrupted: game.phase() == Phase::Paused,
            game,
            scene: FieldScene::new(Style::usual_for(tanchi::Mode::Endless)),
            recorder,
            source,
            pointer: None,
            speed: 1,
            countdown: None,
            alarm_ms: None,
            locked_until_ms: 0.0,
            journal: Journal::default(),
            changes: Vec::new(),
        };
        new.report();
        new
    }

    /// A code without a clip shows its field standing still, with the player's snake alive in it.
    pub fn replay(end: &Game, clip: Option<&Clip>) -> Self {
        let clip = clip.cloned().unwrap_or_else(|| {
            let mut still = Clip::of(&end.world);
            let own = &mut still.start.snakes[PLAYER];
            (still.start.outcome, own.death, own.since) = (None, None, 0);
            still
        });
        let game = Game::around(clip.start.clone(), true);
        let mut new =
            Self::new(game, Recorder::default(), Source::Replay(clip.into(), end.clone().into()));
        new.scene.has_warnings = false;
        new.scene.is_close_up = new.game.world.player().length() < SMALL;
        new
    }

    pub fn save(&self) -> Result<String, tanchi::Error> {
        match &self.source {
            Source::Replay(clip, end) => end.save_with(Some(clip)),
            _ => self.game.save_with(self.recorder.best()),
        }
    }

    fn role(&self) -> Role {
        match self.source {
            Source::Replay(..) => Role::Replay,
            _ if self.game.has_autopilot() => Role::Autopilot,
            _ => Role::Own,
        }
    }

    pub fn steer(&mut self, aim: Aim, boost: bool) {
        if self.role() != Role::Own {
            return;
        }
        let mut angle = self.game.world.player().wish.angle;
        match aim {
            Aim::Hold => {}
            Aim::Way(way) => (angle, self.pointer) = (Angle::of(way), None),
            Aim::Pointer(pixel) => self.pointer = Some(pixel),
        }
        self.game.wish(Wish { angle, boost });
    }

    /// `now_ms` is on any steady clock.
    pub fn send(&mut self, command: Command, now_ms: f64) {
        match command {
            Speed(speed) if self.role() != Role::Own => self.speed = speed.max(1),
            _ if self.role() == Role::Replay => self.control_replay(command),
            _ => self.play(command, now_ms),
        }
        self.report();
    }

    fn play(&mut self, command: Command, now_ms: f64) {
        let (phase, is_counting) = (self.game.phase(), self.countdown.is_some());
        let is_moving = phase == Phase::Running || is_counting;
        let is_own = self.role() == Role::Own;
        match command {
            Start | PlayOn => self.start(),
            Stop => self.stop(),
            Interrupt if is_moving && is_own => self.interrupt(),
            Reset => self.renew(),
            Wake if self.alarm_ms.is_some_and(|ms| ms <= now_ms) => match self.countdown {
                Some(number @ 2..) => self.count(number - 1, now_ms),
                _ => self.start(),
            },
            TakeOver | Autopilot(false) if !is_own => {
                self.hand_over(false);
                if phase == Phase::Running && command == TakeOver {
                    self.count(COUNT_FROM, now_ms);
                }
            }
            Autopilot(true) if is_own => {
                // Pausing saves the player's game as they left it.
                self.stop();
                self.report();
                self.hand_over(true);
                self.start();
            }
            _ if now_ms < self.locked_until_ms => {}
            Confirm | Pause | Escape if is_counting => self.interrupt(),
            Confirm if self.game.world.outcome.is_some() => self.start(),
            _ => match command.meaning(phase) {
                Some(Reset) if !is_counting => self.renew(),
                Some(Stop) => self.stop(),
                Some(meant) if meant == Start || meant.way().is_some() => {
                    // Steering shows that the player is ready to take over.
                    if meant != Start {
                        self.game.set_autopilot(false);
                        (self.pointer, self.speed) = (None, 1);
                    }
                    self.game.send(meant);
                    if self.was_interrupted {
                        self.game.send(Stop);
                        if !is_counting {
                            self.count(COUNT_FROM, now_ms);
                        }
                    }
                }
                _ => {}
            },
        }
    }

    fn start(&mut self) {
        if self.game.world.outcome.is_some() {
            self.renew();
        }
        (self.was_interrupted, self.countdown, self.alarm_ms) = (false, None, None);
        self.game.send(Start);
    }

    /// Whatever held the boost may be let go unseen meanwhile.
    fn stop(&mut self) {
        (self.countdown, self.alarm_ms) = (None, None);
        self.steer(Aim::Hold, false);
        self.pointer = None;
        self.game.send(Stop);
    }

    fn interrupt(&mut self) {
        self.stop();
        self.was_interrupted = true;
    }

    fn count(&mut self, number: u8, now_ms: f64) {
        (self.was_interrupted, self.countdown) = (true, Some(number));
        self.alarm_ms = Some(now_ms + COUNT_MS);
    }

    fn hand_over(&mut self, to_autopilot: bool) {
        self.stop();
        self.game.set_autopilot(to_autopilot);
        (self.speed, self.was_interrupted) = (1, false);
    }

    fn renew(&mut self) {
        self.stop();
        self.game.send(Reset);
        (self.recorder, self.journal) = Default::default();
        (self.was_interrupted, self.locked_until_ms) = (false, 0.0);
        self.report();
        if self.game.has_autopilot() {
            self.game.send(Start);
        }
    }

    fn control_replay(&mut self, command: Command) {
        let Source::Replay(clip, _) = &self.source else { return };
        let (done, all) = (clip.position(&self.game), clip.wishes.len() as u32);
        let is_running = self.game.phase() == Phase::Running;
        let (step, runs) = match command {
            Seek(step) => (step, is_running),
            Left => (done.saturating_sub(1), false),
            Right => (done + 1, false),
            Skip(steps) => (done.saturating_add_signed(steps), false),
            Reset | NewGame => (0, false),
            Confirm | Start | PlayOn if done == all => (0, true),
            Confirm | Pause => (done, !is_running),
            Start | PlayOn | Resume => (done, true),
            Stop | Interrupt | Escape => (done, false),
            _ => return,
        };
        if step < done {
            self.game = Game::around(clip.start.clone(), true);
        }
        self.game.send(Start);
        while clip.position(&self.game) < step && clip.step(&mut self.game) != Events::NONE {}
        if !runs || clip.position(&self.game) == all {
            self.game.send(Stop);
        }
    }

    /// Lets a frame's time pass, and returns whether there are changes to take.
    pub fn tick(&mut self, ms: f64, now_ms: f64) -> bool {
        let way = self.pointer.and_then(|pixel| self.scene.way_to(pixel));
        if let Some(way) = way.filter(|way| way.length() > DEAD_ZONE) {
            self.game.wish(Wish { angle: Angle::of(way), ..self.game.world.player().wish });
        }
        let events = self.game.tick_with(ms, &mut |game| match &self.source {
            Source::Replay(clip, _) => {
                let events = clip.step(game);
                if clip.position(game) as usize == clip.wishes.len() || events == Events::NONE {
                    game.send(Stop);
                }
                events
            }
            _ => self.recorder.step(game),
        });
        if events.contains(Events::ENDED) {
            match self.role() {
                Role::Own => self.locked_until_ms = now_ms + MULTIPLAYER_LOCK_MS,
                Role::Autopilot => self.alarm_ms = Some(now_ms + NEXT_DEMONSTRATION_MS),
                _ => {}
            }
        }
        if self.has_news(events != Events::NONE) {
            self.report();
        }
        !self.changes.is_empty()
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }
}

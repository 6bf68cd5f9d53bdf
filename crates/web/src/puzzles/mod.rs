//! What an element plays in `puzzle`: one puzzle, with its picture and the solver at its side.

mod advice;
mod report;

#[cfg(test)]
mod tests;

pub use report::{PuzzleStatus, serialize_status, summary_of};

use crate::matches::ranking::Summary;
use advice::{Advice, Adviser};
use report::{Deed, Journal};
use tanchi::session::Command;
use tanchi::{Direction, Mode, Phase};
use tanchi_puzzle::state::Item;
use tanchi_puzzle::{Game, Motion};
use tanchi_render::{PuzzleScene, Style};

type Change = crate::matches::status::Change<Item>;

/// The second press of a double tap must not give away a move.
const ASK_AGAIN_MS: f64 = 350.0;

/// `Summary` is how a code's game ends.
#[derive(Clone, Copy)]
pub enum Source {
    Live,
    Replay(Summary),
    Race(Summary),
}

pub struct PuzzleMatch {
    pub game: Game,
    pub scene: PuzzleScene,
    source: Source,
    /// The player has turned to it. Nothing is lost by leaving a puzzle, so it needs no pause card:
    /// it only waits, and leaves the page its swipes.
    is_attended: bool,
    speed: u8,
    adviser: Adviser,
    asked_ms: f64,
    journal: Journal,
    changes: Vec<Change>,
}

impl PuzzleMatch {
    pub fn new(game: Game, source: Source) -> Self {
        let mut new = Self {
            game,
            scene: PuzzleScene::new(Style::usual_for(Mode::Puzzle)),
            source,
            is_attended: false,
            speed: 1,
            adviser: Adviser::default(),
            asked_ms: f64::NEG_INFINITY,
            journal: Journal::default(),
            changes: Vec::new(),
        };
        new.report();
        new
    }

    /// `now_ms` is on any steady clock.
    pub fn send(&mut self, command: Command, now_ms: f64) {
        match self.source {
            Source::Replay(end) => self.control_replay(command, end.steps as u32),
            _ => self.play(command, now_ms),
        }
        self.report();
    }

    fn play(&mut self, command: Command, now_ms: f64) {
        use Command::*;
        let phase = self.game.phase();
        match command {
            Stop | Interrupt | Pause | Escape if self.is_attended => {
                self.game.send(Stop);
                self.is_attended = false;
                if self.adviser.is_searching() {
                    self.adviser.drop_advice();
                }
                return;
            }
            Confirm | Start | PlayOn if phase == Phase::Won => self.restart(),
            Confirm if phase == Phase::Over && self.is_attended => self.skip(-1),
            Start if phase == Phase::Over => self.restart(),
            Confirm | Start | PlayOn | Pause | Resume => {
                _ = (phase != Phase::Over) && self.game.send(Start)
            }
            Reset => return self.restart(),
            NewGame | Restart => self.restart(),
            Undo | Boost => self.skip(-1),
            Redo => match self.game.undone() {
                Some(Some(way)) => self.turn(way),
                _ => self.skip(1),
            },
            Hint => self.ask(now_ms),
            _ => match command.way() {
                Some(way) => self.turn(way),
                None => return,
            },
        }
        self.is_attended = true;
    }

    fn control_replay(&mut self, command: Command, steps: u32) {
        use Command::*;
        let done = self.game.steps();
        match command {
            Speed(speed) => self.speed = speed.max(1),
            Seek(step) => self.seek(step.min(steps) as i32 - done as i32),
            Right => self.seek(1),
            Left => self.seek(-1),
            Skip(moves) => self.seek(moves),
            Confirm | Start | PlayOn if done == steps => {
                self.skip(i32::MIN);
                self.game.send(Start);
            }
            Reset | NewGame => self.skip(i32::MIN),
            Interrupt => _ = self.game.send(Stop),
            _ => _ = self.game.send(command),
        }
        if self.game.steps() == steps {
            self.game.send(Stop);
        }
    }

    /// A single move on is shown as it was made.
    fn seek(&mut self, moves: i32) {
        match self.game.undone().flatten().filter(|_| moves == 1) {
            Some(way) => self.turn(way),
            None => self.skip(moves),
        }
        self.game.send(Command::Stop);
    }

    fn turn(&mut self, way: Direction) {
        if self.game.position().ending().is_some() {
            return;
        }
        let (mut deed, board) = (Deed::moved(way), &self.game.puzzle().board);
        let boxes = self.game.position().boxes(board).len();
        let is_allowed = self.scene.play(&mut self.game, way, &mut |motion, _| match motion {
            Motion::Crawl { pushed, has_eaten, .. } => {
                (deed.pushed, deed.has_eaten) = (pushed, has_eaten)
            }
            Motion::Fall { has_snake } => {
                deed.falls += 1;
                deed.drop += u32::from(has_snake);
            }
        });
        deed.boxes_lost = boxes - self.game.position().boxes(&self.game.puzzle().board).len();
        if is_allowed {
            self.adviser.drop_advice();
        }
        self.journal.deed = Some(if is_allowed { deed } else { Deed::refused(way) });
    }

    /// Undoes or redoes so many actions.
    fn skip(&mut self, actions: i32) {
        if if actions < 0 { self.game.can_undo() } else { self.game.undone().is_some() } {
            self.game.skip(actions);
            self.cut(Deed::skipped(actions));
        }
    }

    fn restart(&mut self) {
        if self.game.restart() {
            self.cut(Deed::restarted());
        }
    }

    fn cut(&mut self, deed: Deed) {
        self.scene.cut();
        self.adviser.drop_advice();
        self.journal.deed = Some(deed);
    }

    /// Each asking takes the last answer further.
    fn ask(&mut self, now_ms: f64) {
        if now_ms - self.asked_ms < ASK_AGAIN_MS || self.game.phase() == Phase::Won {
            return;
        }
        self.asked_ms = now_ms;
        match self.adviser.advice {
            Some(Advice::Searching) => self.adviser.drop_advice(),
            Some(Advice::Back(moves)) => self.skip(-(moves as i32)),
            None | Some(Advice::Winnable) => self.adviser.ask(&mut self.game),
            Some(_) => {}
        }
        self.journal.has_advice = true;
    }

    /// Lets a frame's time pass, and returns whether there are changes to take.
    pub fn tick(&mut self, ms: f64) -> bool {
        self.journal.has_advice = self.adviser.think(&self.game);
        if self.game.is_move_due(ms) {
            self.game.undone().flatten().into_iter().for_each(|way| self.turn(way));
            if self.game.undone().is_none() {
                self.game.send(Command::Stop);
            }
        }
        if self.journal.has_advice || self.journal.deed.is_some() {
            self.report();
        }
        !self.changes.is_empty()
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }
}

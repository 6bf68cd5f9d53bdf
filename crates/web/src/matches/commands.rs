//! What the player, the buttons and the page can ask of a match.

use super::waits::Waits;
use super::{Match, Role, Time};
use serde::Deserialize;
use tanchi::Direction::{self, Left, Right};
use tanchi::session::Phase::{Paused, Ready, Running};
use tanchi::session::command::Command;

/// A player's act, by key, swipe, pad or gamepad. What it does depends on the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Input {
    Turn(Direction),
    /// The same, for the player in this seat.
    TurnOf(u8, Direction),
    /// Whichever comes next: start, pause, resume or a new game.
    Confirm,
    /// Pause or resume.
    Pause,
    Escape,
    Resume,
    Boost,
    NewGame,
    /// In a run against the clock: a new game at once, in any phase and whatever is locked.
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum MatchCommand {
    /// Ignored while the input is locked.
    Input(Input),
    /// Starts, resumes, or after the end starts anew, all at once.
    Start,
    /// The same, but people who play among other snakes are counted in.
    PlayOn,
    Pause,
    /// A pause that the player did not ask for.
    Interrupt,
    /// A new game, in any phase. The autopilot starts it at once.
    Reset,
    /// The player takes the autopilot's game, after a countdown.
    TakeOver,
    /// The autopilot takes this game and plays game after game, or gives it back.
    Autopilot(bool),
    /// The page has a bot for the first seat, or has none.
    Bot(bool),
    /// What that bot says to the step that the match is asking about.
    Answer(Option<Direction>),
    /// Takes a replay to this step.
    Seek(u32),
    /// Takes a replay so many steps on or back.
    Skip(i32),
    Speed(u8),
    TurnByTurn(bool),
    /// Shows the board on its side, if its mode allows, or upright.
    Turned(bool),
    /// The time that the status asked for may have come, or another day.
    Wake,
}

impl Match {
    pub fn send(&mut self, command: MatchCommand, time: Time) {
        self.catch_up(time);
        self.follow_the_day();
        match command {
            MatchCommand::Input(Input::Restart) if self.can_restart() => self.renew(),
            MatchCommand::Input(_) if self.is_locked() => {}
            MatchCommand::Input(input) => self.take_input(input),
            MatchCommand::Start => self.start(),
            MatchCommand::PlayOn => self.play_on(),
            MatchCommand::Bot(on) => self.set_bot(on),
            MatchCommand::Answer(way) => self.take_answer(way),
            MatchCommand::Pause => self.pause(),
            MatchCommand::Interrupt => self.interrupt(),
            MatchCommand::Reset => self.reset(),
            MatchCommand::TakeOver => self.take_over(),
            MatchCommand::Autopilot(on) => self.set_autopilot(on),
            MatchCommand::Seek(step) => self.seek(step.into()),
            MatchCommand::Skip(steps) => self.skip(steps),
            MatchCommand::Speed(speed) => self.set_speed(speed),
            MatchCommand::TurnByTurn(on) => self.set_turn_by_turn(on),
            MatchCommand::Turned(on) => self.set_turned(on),
            MatchCommand::Wake => self.wake(),
        }
    }

    fn take_input(&mut self, input: Input) {
        let phase = self.game.phase;
        match (self.role, input) {
            (Role::Replay, Input::Turn(Left)) => self.skip(-1),
            (Role::Replay, Input::Turn(Right)) => self.skip(1),
            (Role::Replay, Input::Confirm) if self.has_run_out() => self.start(),
            (_, Input::Turn(way)) => self.steer(0, self.orientation.read_way(way)),
            (_, Input::TurnOf(seat, way)) => self.steer(seat.into(), way),
            // Two people may well press at once, and the second must not stop the count.
            (_, Input::Confirm) if self.awaits_count_in() => self.count_in(),
            (_, Input::Confirm) if self.has_ended() && self.game.world.is_multiplayer() => {
                self.play_on()
            }
            (_, Input::Resume) if phase != Paused || self.waits.countdown().is_some() => {}
            (_, Input::Restart) => {}
            (_, Input::Boost) if !self.can_boost() => {}
            (_, Input::NewGame) if self.waits.countdown().is_some() => {}
            _ if self.waits.countdown().is_some() => self.interrupt(),
            (_, Input::Confirm) => self.pass_on(Command::confirm(phase)),
            (_, Input::Pause | Input::Resume) => self.pass_on(Command::toggle_pause(phase)),
            (_, Input::Escape) => self.pass_on(Command::Pause),
            (_, Input::Boost) => self.pass_on(Command::ToggleBoost),
            (_, Input::NewGame) => self.pass_on(Command::NewGame),
        }
    }

    fn steer(&mut self, seat: usize, way: Direction) {
        if seat >= self.game.players() {
            return;
        }
        // Steering shows that the player is ready, so this needs no countdown.
        if self.role == Role::Autopilot && seat == 0 && !self.has_ended() {
            self.hand_to(self.usual_role());
        }
        if self.awaits_count_in() {
            self.aim(seat, way);
        } else if self.role == Role::Bot && seat == 0 {
            self.pass_on(Command::Run);
        } else if self.is_turn_by_turn() {
            self.waits.was_interrupted = false;
            if self.game.nudge(way) {
                self.unreported.add_step(&self.game.world);
            }
            self.report();
        } else {
            self.pass_on(Command::Turn { seat, way });
        }
    }

    /// Gives the game a player's command, holding it back for a countdown if one is due.
    fn pass_on(&mut self, command: Command) {
        if command == Command::NewGame {
            // The game's own new game would not know the source.
            if self.game.phase != Running {
                self.renew();
            }
        } else if command == Command::Pause && self.game.phase == Running {
            self.pause();
        } else if self.game.apply(command) {
            self.review.take_if(|_| self.game.phase == Running);
            if self.waits.was_interrupted {
                // Pausing again keeps the turn that the command queued.
                self.game.apply(Command::Pause);
                if self.waits.countdown().is_none() {
                    self.begin_countdown();
                }
            } else {
                self.waits.cancel_alarm();
                self.report();
            }
        }
    }

    pub(super) fn start(&mut self) {
        if self.has_ended() || self.has_run_out() {
            self.renew();
        }
        if matches!(self.game.phase, Ready | Paused) {
            (self.waits, self.review) = (Waits::default(), None);
            self.game.apply(Command::Run);
            self.report();
        }
    }

    pub(super) fn play_on(&mut self) {
        let day = self.game.date();
        if self.has_ended() {
            self.renew();
        }
        if self.game.date() != day {
            self.show_new_day();
        }
        if self.is_unplayed() && self.is_locked() {
            return;
        }
        if self.awaits_count_in() { self.count_in() } else { self.start() }
    }

    pub(super) fn pause(&mut self) {
        if self.waits.countdown().is_some() || matches!(self.role, Role::Autopilot | Role::Bot) {
            self.waits.cancel_alarm();
        }
        // One player cannot tell when the others are ready.
        self.waits.was_interrupted |=
            self.game.phase == Running && self.game.players() > 1 && self.has_people();
        self.game.apply(Command::Pause);
        self.report();
    }

    pub(super) fn interrupt(&mut self) {
        let is_moving = self.game.phase == Running || self.waits.countdown().is_some();
        // Out of view a program gets no frames, and it carries on when it gets them again.
        if is_moving && (self.has_people() || self.role == Role::Replay) {
            self.waits.was_interrupted |= self.has_people() && !self.is_turn_by_turn();
            self.pause();
        }
    }

    fn reset(&mut self) {
        self.renew();
        if self.role == Role::Autopilot {
            self.start();
        }
    }

    fn take_over(&mut self) {
        if self.role != Role::Autopilot || self.game.players() == 0 {
            return;
        }
        self.hand_to(self.usual_role());
        if self.game.phase == Running && self.has_people() && !self.is_turn_by_turn() {
            self.interrupt();
            self.begin_countdown();
        } else {
            self.report();
        }
    }

    fn set_autopilot(&mut self, on: bool) {
        let on = on || self.game.players() == 0;
        if self.role == Role::Replay || on == (self.role == Role::Autopilot) {
            return;
        }
        self.pause();
        self.hand_to(if on { Role::Autopilot } else { self.usual_role() });
        self.loops = on;
        if on { self.start() } else { self.report() }
    }

    fn seek(&mut self, step: u64) {
        if self.role == Role::Replay {
            self.review = None;
            self.bookmarks.seek(&mut self.game, step);
            self.report();
        }
    }

    fn skip(&mut self, steps: i32) {
        self.seek(self.game.steps().saturating_add_signed(steps.into()));
    }

    fn set_speed(&mut self, speed: u8) {
        if self.role != Role::Own {
            self.speed = speed;
            self.report();
        }
    }

    fn set_turn_by_turn(&mut self, on: bool) {
        if std::mem::replace(&mut self.wants_turn_by_turn, on) != on {
            self.report();
        }
    }
}

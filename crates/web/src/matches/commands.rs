//! What a match does at each command.

use super::journal::Journal;
use super::waits::Waits;
use super::{Demo, Match, Role, Source, Time};
use tanchi::Direction;
use tanchi::Phase::{Paused, Ready, Running};
use tanchi::session::Command::{self, *};
use tanchi_render::Orientation;

impl Match {
    /// The seat matters only to a way, and is the player's own if there is none.
    pub fn send(&mut self, command: Command, seat: Option<usize>, time: Time) {
        self.catch_up(time);
        // A day's board that has waited overnight gives way to today's.
        if self.is_unplayed() && self.source.is_outdated(&self.game, time.today) {
            self.renew();
            self.show_new_day();
        }
        match command {
            Up | Right | Down | Left | Confirm | Pause | Escape | Resume | Boost | NewGame => {
                self.take_input(command, seat.unwrap_or(self.game.seat));
            }
            Restart if self.can_restart() => self.renew(),
            Restart | Slower | Faster | Leave | Undo | Redo | Hint => {}
            Start => self.start(),
            PlayOn => self.play_on(),
            Stop => self.stop(),
            Interrupt => self.interrupt(),
            Reset => self.reset(),
            TakeOver => self.take_over(),
            Autopilot(on) => self.set_autopilot(on),
            Bot(on) => self.set_bot(on),
            Answer(way) => self.take_answer(way),
            Seek(step) => self.seek(step.into()),
            Skip(steps) => self.skip(steps),
            Speed(speed) => self.set_speed(speed),
            TurnByTurn(on) => self.set_turn_by_turn(on),
            Turned(on) => self.set_turned(on),
            Wake => self.wake(),
        }
    }

    fn take_input(&mut self, command: Command, seat: usize) {
        let is_counting = self.waits.countdown().is_some();
        let skips = self.role() == Role::Replay && seat == self.game.seat;
        match command {
            _ if self.is_locked() => {}
            Left if skips => self.skip(-1),
            Right if skips => self.skip(1),
            Confirm if self.has_run_out() => self.start(),
            // Two people may well press at once, and the second must not stop the count.
            Confirm if self.awaits_count_in() => self.count_in(),
            Confirm if self.has_ended() && self.game.world.is_battle() => self.play_on(),
            Resume | NewGame if is_counting => {}
            Boost if !self.can_boost() => {}
            _ => match command.way() {
                Some(way) => self.steer(seat, self.orientation.read_way(way)),
                None if is_counting => self.interrupt(),
                None => self.pass_on(command, seat),
            },
        }
    }

    fn steer(&mut self, seat: usize, way: Direction) {
        if seat >= self.game.players() {
            return;
        }
        let is_own = seat == self.game.seat;
        // Steering shows that the player is ready, so this needs no countdown.
        if self.role() == Role::Autopilot && is_own && !self.has_ended() {
            self.hand_to(None);
        }
        if self.awaits_count_in() {
            // Before the off only the latest turn counts, so that players can try their keys.
            self.game.aim(seat, Some(way));
            self.count_in();
        } else if self.role() == Role::Bot && is_own {
            self.pass_on(Start, seat);
        } else if self.is_turn_by_turn() {
            self.waits.was_interrupted = false;
            if self.game.nudge(way) {
                self.journal.add_step(&self.game.world);
            }
            self.report();
        } else {
            self.pass_on(way.into(), seat);
        }
    }

    /// Gives the game a player's command, holding it back for a countdown if one is due.
    fn pass_on(&mut self, command: Command, seat: usize) {
        match command.meaning(self.game.phase()) {
            // The game's own new game would not know the source.
            Some(Reset) => return self.renew(),
            Some(Stop) => return self.stop(),
            _ if !self.game.send(command, seat) => return,
            _ => {}
        }
        self.review.take_if(|_| self.game.phase() == Running);
        if self.waits.was_interrupted {
            // Pausing again keeps the turn that the command queued.
            self.game.send(Stop, seat);
            if self.waits.countdown().is_none() {
                self.begin_countdown();
            }
        } else {
            self.waits.cancel_alarm();
            self.report();
        }
    }

    pub(super) fn renew(&mut self) {
        let seat = self.game.seat;
        match self.source.next(&self.game, self.time.today) {
            Some(game) => self.game = game,
            None => self.game.renew(),
        }
        self.game.seat = seat;
        self.game.set_autopilot(self.demo.is_some());
        (self.waits, self.review, self.journal) = (Waits::default(), None, Journal::default());
        self.report();
    }

    pub(super) fn start(&mut self) {
        if self.has_ended() || self.has_run_out() {
            self.renew();
        }
        if matches!(self.game.phase(), Ready | Paused) {
            (self.waits, self.review) = (Waits::default(), None);
            self.game.send(Start, self.game.seat);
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

    fn stop(&mut self) {
        if self.waits.countdown().is_some() || matches!(self.role(), Role::Autopilot | Role::Bot) {
            self.waits.cancel_alarm();
        }
        // One player cannot tell when the others are ready.
        self.waits.was_interrupted |=
            self.game.phase() == Running && self.game.players() > 1 && self.has_people();
        self.game.send(Stop, self.game.seat);
        self.report();
    }

    fn interrupt(&mut self) {
        let is_moving = self.game.phase() == Running || self.waits.countdown().is_some();
        // Out of view a program gets no frames, and it carries on when it gets them again.
        if is_moving && (self.has_people() || self.role() == Role::Replay) {
            self.waits.was_interrupted |= self.has_people() && !self.is_turn_by_turn();
            self.stop();
        }
    }

    fn reset(&mut self) {
        self.renew();
        if self.role() == Role::Autopilot {
            self.start();
        }
    }

    /// Hands this game, and those after it, to the autopilot, or else to the player or their bot.
    fn hand_to(&mut self, demo: Option<Demo>) {
        (self.demo, self.speed, self.waits) = (demo, 1, Waits::default());
        self.journal.is_saved = false;
        self.game.set_autopilot(demo.is_some());
    }

    fn take_over(&mut self) {
        if self.role() != Role::Autopilot || self.game.players() == 0 {
            return;
        }
        self.hand_to(None);
        if self.game.phase() == Running && self.has_people() && !self.is_turn_by_turn() {
            self.interrupt();
            self.begin_countdown();
        } else {
            self.report();
        }
    }

    fn set_autopilot(&mut self, on: bool) {
        let on = on || self.game.players() == 0;
        if self.role() == Role::Replay || on == self.demo.is_some() {
            return;
        }
        self.stop();
        self.hand_to(on.then_some(Demo::Endless));
        if on { self.start() } else { self.report() }
    }

    fn set_bot(&mut self, on: bool) {
        if on == self.wants_bot || !matches!(self.role(), Role::Own | Role::Bot) {
            self.wants_bot = on;
            return;
        }
        let was_running = self.game.phase() == Running;
        // Pausing saves the player's game as they left it.
        self.stop();
        self.wants_bot = on;
        self.hand_to(None);
        if was_running { self.start() } else { self.report() }
    }

    fn take_answer(&mut self, way: Option<Direction>) {
        if self.is_asking() {
            self.game.mark_assisted();
            self.game.aim(self.game.seat, way);
            self.game.step_if_due();
            self.journal.add_step(&self.game.world);
            self.follow_steps();
        }
    }

    fn seek(&mut self, step: u64) {
        if let Source::Replay { bookmarks, .. } = &self.source {
            bookmarks.seek(&mut self.game, step);
            self.review = None;
            self.report();
        }
    }

    fn skip(&mut self, steps: i32) {
        self.seek(self.game.steps().saturating_add_signed(steps.into()));
    }

    fn set_speed(&mut self, speed: u8) {
        if self.role() != Role::Own {
            self.speed = speed;
            self.report();
        }
    }

    fn set_turn_by_turn(&mut self, on: bool) {
        if std::mem::replace(&mut self.wants_turn_by_turn, on) != on {
            self.report();
        }
    }

    /// The keys change their meaning, so a running game stops.
    fn set_turned(&mut self, on: bool) {
        let is_turned = on && self.game.mode().preset().may_turn;
        let orientation = if is_turned { Orientation::Turned } else { Orientation::Upright };
        if std::mem::replace(&mut self.orientation, orientation) != orientation {
            self.interrupt();
            self.report();
        }
    }
}

//! A world with a phase and a clock, and what keys and calls make of it.

use crate::{Angle, Death, Outcome, PLAYER, STEPS_A_SECOND, Setup, Wish, World};
use std::f64::consts::TAU;
use tanchi::session::clock::Clock;
use tanchi::session::{Command, fresh_seed};
use tanchi::{Cause, Direction, Error, Events, Key, Mode, OptionError, OptionName, Options, Phase};

const USUAL_RIVALS: u32 = 24;
const USUAL_SKILL: u32 = 2;
/// The clock runs so many times too fast, which makes a step a whole number of its milliseconds.
const CLOCK_RATE: u32 = 3;
const CLOCK_STEP: u32 = 1000 * CLOCK_RATE / STEPS_A_SECOND;

#[derive(Clone, Debug)]
pub struct Game {
    pub world: World,
    /// Until the world has an outcome.
    pub(crate) phase: Phase,
    pub(crate) is_assisted: bool,
    has_autopilot: bool,
    /// Whether a new game has the same seed.
    pub keeps_seed: bool,
    clock: Clock,
}

impl Game {
    /// A game in the phase `Ready`.
    pub fn new(options: &Options) -> Result<Self, Error> {
        if options.mode != Mode::Endless {
            return Err(OptionError::Value(OptionName::Mode).into());
        }
        options.check()?;
        let seed = options.number(OptionName::Seed);
        let setup = Setup {
            seed: seed.unwrap_or_else(|| fresh_seed(0)),
            rivals: options.number(OptionName::Rivals).unwrap_or(USUAL_RIVALS) as u8,
            skill: options.number(OptionName::Skill).unwrap_or(USUAL_SKILL) as u8,
            seconds: options.number(OptionName::Seconds),
        };
        Ok(Self::around(World::new(setup), seed.is_some()))
    }

    pub fn around(world: World, keeps_seed: bool) -> Self {
        let phase = if world.steps == 0 { Phase::Ready } else { Phase::Paused };
        let clock = Clock::default();
        Self { world, phase, is_assisted: false, has_autopilot: false, keeps_seed, clock }
    }

    /// The same field before its first step, to be played again and again.
    pub fn challenger(&self) -> Self {
        Self::around(World::new(self.world.setup), true)
    }

    /// The options that make a game like this one, but for its seed.
    pub fn options(&self) -> Options {
        let Setup { rivals, skill, seconds, .. } = self.world.setup;
        let options = Options::new(Mode::Endless).rivals(rivals.into()).skill(skill.into());
        options.with(OptionName::Seconds, seconds)
    }

    pub fn phase(&self) -> Phase {
        match self.world.outcome {
            Some(Outcome::Time(Some(winner))) if usize::from(winner) == PLAYER => Phase::Won,
            Some(_) => Phase::Over,
            None => self.phase,
        }
    }

    /// Why the game was lost.
    pub fn cause(&self) -> Option<Cause> {
        match self.world.outcome? {
            Outcome::Died => self.world.player().death.map(Death::cause),
            Outcome::Time(_) => (self.phase() == Phase::Over).then_some(Cause::Time),
        }
    }

    /// Holds until the next call. The angle is in radians, clockwise from the right. One that is not
    /// finite changes nothing, and is refused.
    pub fn steer(&mut self, angle: f64, boost: bool) -> bool {
        let turns = angle / TAU;
        if angle.is_finite() {
            self.wish(Wish { angle: Angle::of_turns((turns - turns.floor()) as f32), boost });
        }
        angle.is_finite()
    }

    pub fn wish(&mut self, wish: Wish) {
        if !self.has_autopilot && self.world.outcome.is_none() {
            self.world.snakes[PLAYER].wish = wish;
        }
    }

    /// Steers one of the four ways, and starts or resumes.
    pub fn turn(&mut self, way: Direction) -> bool {
        self.send(way.into())
    }

    /// Applies a key, and returns whether it has a meaning in this phase.
    pub fn press(&mut self, key: Key) -> bool {
        self.send(key.command())
    }

    pub fn send(&mut self, command: Command) -> bool {
        let wish = self.world.player().wish;
        match command.meaning(self.phase()) {
            Some(Command::Start) => self.phase = Phase::Running,
            Some(Command::Stop) => self.phase = Phase::Paused,
            Some(Command::Reset) => self.renew(),
            Some(Command::Boost) => self.wish(Wish { boost: !wish.boost, ..wish }),
            meaning => {
                let Some(way) = meaning.and_then(Command::way) else { return false };
                self.wish(Wish {
                    angle: Angle::of_turns(f32::from(way as u8) / 4.0 - 0.25),
                    ..wish
                });
                self.phase = Phase::Running;
            }
        }
        true
    }

    fn renew(&mut self) {
        let old = self.world.setup;
        let seed = if self.keeps_seed { old.seed } else { fresh_seed(old.seed.wrapping_add(1)) };
        let new = Self::around(World::new(Setup { seed, ..old }), self.keeps_seed);
        *self = Self { has_autopilot: self.has_autopilot, ..new };
    }

    pub fn has_autopilot(&self) -> bool {
        self.has_autopilot
    }

    pub fn set_autopilot(&mut self, on: bool) {
        if std::mem::replace(&mut self.has_autopilot, on) && !on {
            self.wish(Wish { boost: false, ..self.world.player().wish });
        }
    }

    pub fn mark_assisted(&mut self) {
        self.is_assisted = true;
    }

    /// Takes exactly one step, ignoring the clock, if the game is running.
    pub fn step(&mut self) -> Events {
        if self.phase() != Phase::Running {
            return Events::NONE;
        }
        self.is_assisted |= self.has_autopilot;
        self.world.step(self.has_autopilot)
    }

    /// Lets `ms` pass, taking every step that falls due. One call counts as 100 ms at most.
    pub fn tick(&mut self, ms: f64) -> Events {
        self.tick_with(ms, &mut Self::step)
    }

    /// The same, with a function of the caller's to take each step.
    pub fn tick_with(&mut self, ms: f64, step: &mut dyn FnMut(&mut Self) -> Events) -> Events {
        let mut events = Events::NONE;
        if self.phase() == Phase::Running {
            self.clock.add(ms, CLOCK_RATE.into());
        }
        while self.phase() == Phase::Running && self.clock.holds(CLOCK_STEP) {
            self.clock.ms -= f64::from(CLOCK_STEP);
            events |= step(self);
        }
        events
    }

    /// How much of the time to the next step has passed, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        let has_moved = self.world.outcome.is_none() && self.world.steps > 0;
        if has_moved { self.clock.fraction(CLOCK_STEP).clamp(0.0, 1.0) as f32 } else { 1.0 }
    }
}

impl Death {
    pub fn cause(self) -> Cause {
        if self == Self::Edge { Cause::Wall } else { Cause::Rival }
    }
}

//! A game as it is played: phases, seats, commands and the clock around the rules.

pub mod bookmarks;
pub mod clock;
mod command;
mod getters;
pub mod keys;
mod motion;
mod options;
pub mod playback;
mod queries;
pub mod rating;
mod remote;
mod seat;
mod splits;
pub mod state;
mod steering;
mod turns;

#[cfg(test)]
mod tests;

pub use command::Command;
pub use keys::Key;
pub use splits::Split;

use crate::replay::{Boosts, Recording};
use crate::rules::{Events, Options, Outcome, Setup, Stage, World};
use crate::{Error, content};
use clock::Clock;
use remote::Locals;
use seat::{Driver, Seat};
use serde::Serialize;
use splits::Splits;
use std::sync::Arc;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Waiting to start a game, a stage or a round.
    Ready,
    /// The only phase in which time passes.
    Running,
    /// Stopped in the middle.
    Paused,
    /// The snake died, or its time ran out; or among several, no player won.
    Over,
    /// The snake reached its goal; or among several, a player won.
    Won,
}

impl Phase {
    pub(crate) const ALL: [Self; 5] =
        [Self::Ready, Self::Running, Self::Paused, Self::Over, Self::Won];

    /// The name in lower case, such as `"ready"`.
    pub fn name(self) -> &'static str {
        ["ready", "running", "paused", "over", "won"][self as usize]
    }
}

/// A game of Snake. See the [crate's overview](crate) for an example.
#[derive(Clone, Debug)]
pub struct Game {
    #[doc(hidden)]
    pub world: Box<World>,
    /// The seat that is "you": whose snake the getters describe, and the keys and the autopilot steer.
    #[doc(hidden)]
    pub seat: usize,
    locals: Locals,
    /// One for each of the world's snakes but a mirror.
    seats: Vec<Seat>,
    phase: Phase,
    clock: Clock,
    boosts: Boosts,
    splits: Splits,
    /// What a stage's feat has counted.
    tally: u16,
    /// The seed was given as an option, so a new game keeps it.
    keeps_seed: bool,
    /// What a watched game follows.
    script: Option<Arc<Recording>>,
    /// The board as the last round left it, until the next takes a step.
    last_round: Option<Box<World>>,
    assisted: bool,
    turn_by_turn: bool,
}

pub fn fresh_seed(fallback: u32) -> u32 {
    getrandom::u32().unwrap_or(fallback)
}

impl Game {
    /// A game in the phase [`Phase::Ready`].
    pub fn new(options: &Options) -> Result<Self, Error> {
        let (setup, seed) = content::setup(options)?;
        Ok(Self::ready(setup, seed.unwrap_or_else(|| fresh_seed(0)), seed.is_some()))
    }

    #[doc(hidden)]
    pub fn ready(setup: Setup, seed: u32, keeps_seed: bool) -> Self {
        Self::around(World::new(setup, seed), keeps_seed)
    }

    /// Seats the players and the rivals at a new world's snakes.
    #[doc(hidden)]
    pub fn around(world: World, keeps_seed: bool) -> Self {
        Self {
            seats: world.seats().map(|seat| Seat::new(Driver::usual(&world, seat))).collect(),
            world: Box::new(world),
            seat: 0,
            locals: Locals::AllPlayers,
            phase: Phase::Ready,
            clock: Clock::default(),
            boosts: Boosts::default(),
            splits: Splits::default(),
            tally: 0,
            keeps_seed,
            script: None,
            last_round: None,
            assisted: false,
            turn_by_turn: false,
        }
    }

    /// Lets `ms` pass, taking every step that falls due. One call counts as 100 ms at most.
    /// Once every player is out of a round, what is left of it goes up to 32 times as fast.
    pub fn tick(&mut self, ms: f64) -> Events {
        self.tick_with(ms, false, &mut |_| {})
    }

    /// The same, showing `witness` the world after each step, while it still has that step's events.
    /// If it `waits`, steps that fall due while your snake lives are left for [`Game::step_if_due`].
    #[doc(hidden)]
    pub fn tick_with(&mut self, ms: f64, waits: bool, witness: &mut dyn FnMut(&World)) -> Events {
        if self.phase == Phase::Running {
            self.clock.add(ms, self.haste());
        }
        let mut events = Events::NONE;
        while !(waits && self.own_snake().is_alive())
            && let Some(more) = self.step_if_due()
        {
            events |= more;
            witness(&self.world);
        }
        events
    }

    #[doc(hidden)]
    pub fn is_step_due(&self) -> bool {
        self.phase == Phase::Running && self.clock.holds(self.world.interval_ms())
    }

    #[doc(hidden)]
    pub fn step_if_due(&mut self) -> Option<Events> {
        self.is_step_due().then(|| {
            self.clock.ms -= f64::from(self.world.interval_ms());
            let events = self.step();
            self.clock.took_latest_step = self.phase == Phase::Running;
            events
        })
    }

    /// How many times as fast the clock goes. It gathers speed, so that the last death is seen.
    fn haste(&self) -> u64 {
        const MOST_HASTE: u64 = 32;
        let players = &self.world.snakes[..self.world.setup.seats.players.into()];
        let last_death = players.iter().map(|snake| snake.left_at.unwrap_or(u64::MAX)).max();
        let steps_since = self.steps().saturating_sub(last_death.unwrap_or(u64::MAX));
        if self.stage().is_some() { steps_since.saturating_sub(2).clamp(1, MOST_HASTE) } else { 1 }
    }

    /// Takes exactly one step, ignoring the clock, if the game is running.
    #[inline]
    pub fn step(&mut self) -> Events {
        if self.phase != Phase::Running {
            return Events::NONE;
        }
        self.clock.took_latest_step = false;
        if self.seats.first().is_some_and(Seat::is_unsteered) && self.world.step_quietly_on() {
            return Events::MOVED;
        }
        self.other_step()
    }

    /// Apart from `step`, which then needs few enough registers to be a fifth quicker.
    #[inline(never)]
    fn other_step(&mut self) -> Events {
        if self.seats[0].is_scripted_straight(&self.world) && self.world.step_quietly_on() {
            self.follow_between_steps();
            return Events::MOVED;
        }
        self.whole_step()
    }

    fn whole_step(&mut self) -> Events {
        self.assisted |= self.has_autopilot();
        self.world.step(|world, index| self.seats[index].choose(world, index));
        let events = self.world.events.summary();
        if events.contains(Events::ATE) {
            self.note_meal();
        }
        if let Some(Stage { feat: Some(feat), .. }) = self.world.setup.stage {
            self.tally = self.tally.saturating_add(feat.tally.in_latest_step(&self.world));
        }
        if self.seats.len() > 1 {
            self.follow_multiplayer();
        }
        match self.world.outcome {
            Some(Outcome::Lost) => self.phase = Phase::Over,
            Some(Outcome::Won) => self.phase = Phase::Won,
            None if events.contains(Events::CLEARED) => {
                self.phase = Phase::Ready;
                self.seats.iter_mut().for_each(Seat::forget_turns);
                self.clock = Clock::default();
            }
            None => {}
        }
        self.follow_between_steps();
        events
    }

    #[cold]
    fn note_meal(&mut self) {
        self.splits.note(&self.world);
        // Turns that were meant for one end of the snake would be nonsense at the other.
        let turned_round = self.seats.iter_mut().zip(&self.world.snakes);
        turned_round
            .filter(|(_, snake)| snake.has_turned_round)
            .for_each(|(seat, _)| seat.forget_turns());
    }

    #[inline(never)]
    fn follow_multiplayer(&mut self) {
        // Turns that were meant for one life would be fatal in the next.
        let dead = self.seats.iter_mut().zip(&self.world.snakes).filter(|(_, s)| !s.is_alive());
        dead.for_each(|(seat, _)| seat.forget_turns());
        let has_next_round = self.world.is_round_over && self.world.outcome.is_none();
        self.last_round = has_next_round.then(|| self.world.clone());
        if has_next_round {
            self.world.begin_next_round();
        }
    }

    /// Stills the snake's hunger, and owes it so many segments. The game's code is then worthless.
    #[cfg(feature = "testing")]
    #[doc(hidden)]
    pub fn feed(&mut self, segments: u32) {
        for snake in &mut self.world.snakes {
            (snake.owed, snake.fed_at) = (snake.owed + segments, self.world.steps);
        }
    }

    /// The way that a rival of this skill would go in a seat, so that skills can be compared.
    #[cfg(feature = "testing")]
    #[doc(hidden)]
    pub fn ask_rival(&self, seat: usize, skill: u8) -> crate::Direction {
        crate::bots::Rival::new(&self.world, seat, skill).steer(&self.world, seat)
    }
}

//! Saving, loading and watching. Loading is watching to the end, so a saved game takes the
//! same steps as the game that was played.

use super::{Game, Phase, seat::Driver};
use crate::replay::{self, Recording, work};
use crate::{Error, Events};
use std::sync::Arc;

/// Plays a code, which is the only way to know that it holds a possible game, and counts the work.
pub struct Reader {
    /// It is running for as long as the code has steps left.
    pub game: Game,
    pub work: u64,
    work_a_step: u64,
}

impl Reader {
    pub fn new(code: &str) -> Result<Self, Error> {
        let mut game = Game::following(Arc::new(replay::decode(code)?));
        game.run();
        Ok(Self { work: 0, work_a_step: work::of_each_step(&game.world.setup), game })
    }

    #[inline]
    pub fn step(&mut self) -> Result<(), Error> {
        self.game.step();
        self.work += self.work_a_step;
        if !self.game.world.events.is_empty() {
            self.work += work::of_events(&self.game.world);
        }
        if self.work > work::MAX_WORK_IN_ALL { Err(Error::TooLarge) } else { Ok(()) }
    }

    pub fn steps_in_all(&self) -> u64 {
        self.game.script.as_ref().map_or(0, |script| script.steps)
    }

    /// Whether the game has come to just the end that the code says.
    pub fn check(&self) -> Result<(), Error> {
        let game = &self.game;
        let is_whole = game.script.as_ref().is_some_and(|script| {
            let is_new_board =
                game.steps() == 0 || game.world.events.summary().contains(Events::CLEARED);
            let can_wait = game.world.outcome.is_none() && is_new_board;
            game.steps() == script.steps
                && game.seats.iter().map(|seat| &seat.track).eq(&script.tracks)
                && game.boosts == script.boosts
                && (can_wait || !script.is_waiting)
        });
        if is_whole { Ok(()) } else { Err(Error::Damaged) }
    }
}

impl Game {
    /// The game so far, as a code. Fails only for a game too long for any code to hold.
    ///
    /// ```
    /// # use tanchi::{Game, Key, Options, Phase};
    /// let mut game = Game::new(&Options::default())?;
    /// game.press(Key::Confirm);
    /// game.step();
    /// let loaded = Game::load(&game.save()?)?;
    /// assert_eq!((loaded.head(), loaded.phase()), (game.head(), Phase::Paused));
    /// # Ok::<(), tanchi::Error>(())
    /// ```
    pub fn save(&self) -> Result<String, Error> {
        replay::encode(&Recording {
            setup: self.world.setup.clone(),
            seed: self.seed(),
            tracks: self.seats.iter().map(|seat| seat.track.clone()).collect(),
            boosts: self.boosts.clone(),
            steps: self.steps(),
            is_waiting: self.phase == Phase::Ready,
            assisted: self.assisted,
            turn_by_turn: self.turn_by_turn,
        })
    }

    /// A code's game at its last step: ended, waiting to start, or else paused.
    pub fn load(code: &str) -> Result<Self, Error> {
        Self::play_through(code).map(Self::taken_over)
    }

    /// A watched game at its last step, for its players to go on with.
    #[doc(hidden)]
    pub fn taken_over(self) -> Self {
        let mut game = self;
        if game.script.take().is_some_and(|script| script.is_waiting) {
            game.phase = Phase::Ready;
        }
        for (index, seat) in game.seats.iter_mut().enumerate() {
            seat.driver = Driver::usual(&game.world, index);
        }
        game.keeps_seed = game.date().is_some() || game.world.setup.stage.is_some();
        game
    }

    /// A code's game at step 0. Once started, it takes its turns and boosts from the code.
    pub fn watch(code: &str) -> Result<Self, Error> {
        let mut game = Self::play_through(code)?;
        game.renew();
        Ok(game)
    }

    fn play_through(code: &str) -> Result<Self, Error> {
        let mut reader = Reader::new(code)?;
        while reader.game.phase == Phase::Running {
            reader.step()?;
        }
        reader.check().map(|()| reader.game)
    }

    #[inline(never)]
    pub(super) fn following(script: Arc<Recording>) -> Self {
        let mut game = Self::ready(script.setup.clone(), script.seed, true);
        for seat in &mut game.seats {
            seat.driver = Driver::Script(script.clone());
        }
        let (assisted, turn_by_turn) = (script.assisted, script.turn_by_turn);
        Self { assisted, turn_by_turn, script: Some(script), ..game }
    }

    /// Does what the watched player did between two steps.
    #[inline]
    pub(super) fn follow_between_steps(&mut self) {
        let (Some(script), None) = (&self.script, self.world.outcome) else { return };
        let has_more = self.steps() < script.steps;
        if script.boosts.is_due(&self.boosts, self.steps()) {
            self.toggle_boost();
        }
        self.phase = if has_more { Phase::Running } else { Phase::Paused };
    }

    /// Takes a watched game to a step, and leaves it paused there unless it has ended.
    #[doc(hidden)]
    pub fn seek(&mut self, step: u64) {
        if step < self.steps() {
            self.renew();
        }
        if self.script.is_some() && self.world.outcome.is_none() {
            self.run();
            while self.phase == Phase::Running && self.steps() < step {
                self.step();
            }
            if self.phase == Phase::Running {
                self.phase = Phase::Paused;
            }
            self.clock.took_latest_step = false;
        }
    }
}

impl Game {
    /// A player's game with this one's setup and seed.
    #[doc(hidden)]
    #[inline(never)]
    pub fn challenger(&self) -> Self {
        Self::ready(self.world.setup.clone(), self.seed(), true)
    }

    /// Brings a watched game to the moment that another game is at.
    #[doc(hidden)]
    #[inline(never)]
    pub fn keep_pace_with(&mut self, leader: &Self) {
        if self.phase == Phase::Ready {
            self.run();
        }
        let now = leader.elapsed_ms() as f64 + leader.clock.ms;
        while self.phase == Phase::Running
            && (self.elapsed_ms() + u64::from(self.interval_ms())) as f64
                <= now + super::clock::ROUNDING_MS
        {
            self.step();
        }
        self.clock.ms = now - self.elapsed_ms() as f64;
        self.clock.took_latest_step = leader.clock.took_latest_step && self.phase == Phase::Running;
    }
}

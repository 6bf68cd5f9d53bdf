//! Saving, loading and watching. Loading is watching to the end, so a saved game takes the
//! same steps as the game that was played.

use super::{Game, Phase, seat::Driver};
use crate::replay::{self, Recording};
use crate::{Error, Events};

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
        Ok(replay::encode(&Recording {
            setup: self.world.setup.clone(),
            seed: self.seed(),
            tracks: self.seats.iter().map(|seat| seat.track.clone()).collect(),
            boosts: self.boosts.clone(),
            steps: self.steps(),
            is_waiting: self.phase == Phase::Ready,
            assisted: self.assisted,
            turn_by_turn: self.turn_by_turn,
        })?)
    }

    /// A code's game at its last step: ended, waiting to start, or else paused.
    pub fn load(code: &str) -> Result<Self, Error> {
        let mut game = Self::play_through(code)?;
        if game.script.take().is_some_and(|script| script.is_waiting) {
            game.phase = Phase::Ready;
        }
        for (index, seat) in game.seats.iter_mut().enumerate() {
            seat.driver = Driver::usual(&game.world, index);
        }
        game.keeps_seed = game.date().is_some() || game.world.setup.outing.is_some();
        Ok(game)
    }

    /// A code's game at step 0. Once started, it takes its turns and boosts from the code.
    pub fn watch(code: &str) -> Result<Self, Error> {
        let mut game = Self::play_through(code)?;
        game.renew();
        Ok(game)
    }

    pub(super) fn play_through(code: &str) -> Result<Self, Error> {
        Self::following(Box::new(replay::decode(code)?)).played_out()
    }

    /// Plays the rest of a script, which is the only way to know that it holds a possible game.
    pub(super) fn played_out(mut self) -> Result<Self, Error> {
        self.seek(u64::MAX);
        let is_whole = self.script.as_ref().is_some_and(|script| {
            let is_new_board =
                self.steps() == 0 || self.world.events.summary().contains(Events::CLEARED);
            let can_wait = self.world.outcome.is_none() && is_new_board;
            self.steps() == script.steps
                && self.seats.iter().map(|seat| &seat.track).eq(&script.tracks)
                && self.boosts == script.boosts
                && (can_wait || !script.is_waiting)
        });
        if is_whole { Ok(self) } else { Err(Error::Damaged) }
    }

    pub(super) fn following(script: Box<Recording>) -> Self {
        let mut game = Self::ready(script.setup.clone(), script.seed, true);
        for (seat, track) in game.seats.iter_mut().zip(&script.tracks) {
            seat.driver = Driver::Script(track.clone());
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
    pub(super) fn seek(&mut self, step: u64) {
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

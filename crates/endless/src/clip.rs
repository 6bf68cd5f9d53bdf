//! A game's best few seconds. A code is a snapshot and cannot be played from its start, so these are
//! kept as they happen: a world, and the player's wish in each step after it.

use crate::{Death, Game, PLAYER, Wish, World};
use tanchi::Events;

/// A take begins every so many steps and lasts twice as long, so each moment is well inside one.
const TAKE_EVERY: u32 = 75;
pub const MOST_STEPS: usize = 2 * TAKE_EVERY as usize;
/// A moment counts in the take that has at least so many steps before it.
const RUN_UP: usize = 45;
/// A kill is worth so much length, beside its victim's and the player's own once more.
const KILL: u32 = 150;

#[derive(Clone, Debug)]
pub struct Clip {
    pub start: World,
    pub wishes: Vec<Wish>,
    /// The best moment, in steps from the start, and what it is worth.
    pub peak: u32,
    pub merit: u32,
}

impl Clip {
    pub fn of(start: &World) -> Self {
        Self { start: start.clone(), wishes: Vec::new(), peak: 0, merit: 0 }
    }

    /// Takes the next step of a game that began as `start`, if there is one.
    pub fn step(&self, game: &mut Game) -> Events {
        let Some(&wish) = self.wishes.get(self.position(game) as usize) else {
            return Events::NONE;
        };
        game.wish(wish);
        game.step()
    }

    pub fn position(&self, game: &Game) -> u32 {
        game.world.steps - self.start.steps
    }
}

#[derive(Clone, Debug, Default)]
pub struct Recorder {
    /// The older first.
    takes: Vec<Clip>,
    best: Option<Clip>,
}

/// What the latest step is worth.
fn merit(world: &World) -> u32 {
    let victims = world.snakes.iter().filter(|snake| {
        snake.since == world.steps && snake.death == Some(Death::Rival(PLAYER as u8))
    });
    let own = world.player();
    let gain = victims.map(|victim| KILL + (victim.length() + own.length()) as u32).sum::<u32>();
    if own.is_alive() { own.length() as u32 + gain } else { 0 }
}

impl Recorder {
    pub fn with(best: Option<Clip>) -> Self {
        Self { takes: Vec::new(), best }
    }

    /// Takes a step of the game, and keeps it.
    pub fn step(&mut self, game: &mut Game) -> Events {
        if self.takes.last().is_none_or(|take| take.wishes.len() == TAKE_EVERY as usize) {
            self.takes.push(Clip::of(&game.world));
        }
        let wish = game.world.player().wish;
        let events = game.step();
        // The autopilot makes its wish within the step.
        let wish = if game.has_autopilot() { game.world.player().wish } else { wish };
        let (merit, is_first) = (merit(&game.world), self.best.is_none());
        for (index, take) in self.takes.iter_mut().enumerate() {
            take.wishes.push(wish);
            let steps = take.wishes.len();
            let is_framed = (steps >= RUN_UP || (is_first && index == 0))
                && steps < RUN_UP + TAKE_EVERY as usize;
            if is_framed && merit >= take.merit {
                (take.peak, take.merit) = (steps as u32, merit);
            }
        }
        if self.takes[0].wishes.len() == MOST_STEPS {
            let take = self.takes.remove(0);
            if self.best.as_ref().is_none_or(|best| take.merit >= best.merit) {
                self.best = Some(take);
            }
        }
        events
    }

    /// With those that are still being taken.
    pub fn best(&self) -> Option<&Clip> {
        self.best.iter().chain(&self.takes).max_by_key(|clip| clip.merit)
    }
}

//! Places along a long replay from which it can go on, so that seeking need not begin at its start.

use super::{Clock, Game, Phase, Splits};
use crate::rules::World;

/// Each holds a world, so their number is limited, and a longer replay has them further apart.
const MOST: u64 = 128;
const LEAST_GAP: u64 = 1000;

/// A watched game less its record of inputs, which is a first part of its script's.
struct Bookmark {
    world: Box<World>,
    last_round: Option<Box<World>>,
    splits: Splits,
    tally: u16,
    turns: Vec<usize>,
    boosts: usize,
}

impl Bookmark {
    fn of(game: &Game) -> Self {
        Self {
            world: game.world.clone(),
            last_round: game.last_round.clone(),
            splits: game.splits.clone(),
            tally: game.tally,
            turns: game.seats.iter().map(|seat| seat.track.count()).collect(),
            boosts: game.boosts.count(),
        }
    }

    fn restore(&self, game: &mut Game) {
        let Some(script) = &game.script else { return };
        for ((seat, track), &turns) in game.seats.iter_mut().zip(&script.tracks).zip(&self.turns) {
            seat.track = track.first(turns);
        }
        game.boosts = script.boosts.first(self.boosts);
        game.world = self.world.clone();
        game.last_round = self.last_round.clone();
        (game.splits, game.tally) = (self.splits.clone(), self.tally);
        (game.phase, game.clock) = (Phase::Paused, Clock::default());
    }
}

#[derive(Default)]
pub struct Bookmarks {
    marks: Vec<Bookmark>,
    gap: u64,
}

impl Bookmarks {
    /// For a replay of so many steps.
    pub fn new(steps: u64) -> Self {
        Self { marks: Vec::new(), gap: LEAST_GAP.max(steps / MOST) }
    }

    #[inline]
    pub fn mark_if_due(&mut self, game: &Game) {
        if game.steps() == (self.marks.len() as u64 + 1) * self.gap {
            self.marks.push(Bookmark::of(game));
        }
    }

    /// Takes the game that these were made along to a step, by the shortest way.
    #[inline(never)]
    pub fn seek(&self, game: &mut Game, step: u64) {
        let nearest = self.marks.iter().rfind(|mark| mark.world.steps <= step);
        let is_on_the_way = |mark: &&Bookmark| (mark.world.steps..=step).contains(&game.steps());
        if let Some(mark) = nearest.filter(|mark| !is_on_the_way(mark)) {
            mark.restore(game);
        }
        game.seek(step);
    }

    /// Sets that game running from the last of these that is not past a moment.
    pub fn skip_towards(&self, game: &mut Game, elapsed_ms: u64) {
        if let Some(mark) = self.marks.iter().rfind(|mark| mark.world.elapsed_ms <= elapsed_ms) {
            mark.restore(game);
            game.run();
        }
    }
}

//! Places along a long replay from which it can go on, so that seeking need not begin at its start.

use super::{Clock, Game, Phase, Splits};
use crate::rules::World;
use crate::{Error, replay};

/// Each holds a world, so their number is limited, and a longer replay has them further apart.
const MOST: u64 = 64;
const LEAST_GAP: u64 = 500;

/// A watched game less its record of inputs, which is a first part of its script's.
struct Bookmark {
    world: Box<World>,
    last_round: Option<Box<World>>,
    splits: Splits,
    turns: Vec<usize>,
    boosts: usize,
}

impl Bookmark {
    fn of(game: &Game) -> Self {
        Self {
            world: game.world.clone(),
            last_round: game.last_round.clone(),
            splits: game.splits.clone(),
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
        game.splits = self.splits.clone();
        (game.phase, game.clock) = (Phase::Paused, Clock::default());
    }
}

#[derive(Default)]
pub struct Bookmarks(Vec<Bookmark>);

impl Bookmarks {
    /// Plays all of a code, and marks it on the way.
    pub fn along(code: &str) -> Result<(Game, Self), Error> {
        let script = Box::new(replay::decode(code)?);
        let (steps, gap) = (script.steps, LEAST_GAP.max(script.steps / MOST));
        let (mut game, mut marks) = (Game::following(script), Vec::new());
        for step in (gap..steps).step_by(gap as usize) {
            game.seek(step);
            marks.push(Bookmark::of(&game));
        }
        Ok((game.played_out()?, Self(marks)))
    }

    /// Takes the game that these were made along to a step, by the shortest way.
    pub fn seek(&self, game: &mut Game, step: u64) {
        let nearest = self.0.iter().rfind(|mark| mark.world.steps <= step);
        let is_on_the_way = |mark: &&Bookmark| (mark.world.steps..=step).contains(&game.steps());
        if let Some(mark) = nearest.filter(|mark| !is_on_the_way(mark)) {
            mark.restore(game);
        }
        game.seek(step);
    }
}

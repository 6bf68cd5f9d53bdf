//! How far along the step and each effect are in one frame.

use crate::shapes::{Point, SkinName};
use tanchi::Game;
use tanchi::rules::{Cell, Cue};

pub const DEATH_MS: f32 = 1600.0;

#[derive(Clone, Copy)]
pub enum Worth {
    Food { value: u8 },
    Points(u8),
}

pub struct Meal {
    pub cell: Cell,
    pub worth: Worth,
    /// From 0 at the bite to 1.
    pub progress: f32,
}

/// How a snake is shown in a room.
#[derive(Clone, Copy)]
pub struct Guise {
    pub skin: SkinName,
    /// In cells: how far its head is drawn from its place, while a wrong guess glides away.
    pub drift: Point,
}

/// How far along every effect is in one frame.
#[derive(Default)]
pub struct Moment {
    pub glide: f32,
    /// Whether the look shows anything between two cells.
    pub glides: bool,
    /// Small motions that tell nothing of the game are wanted.
    pub is_lively: bool,
    /// From 0 to 1 as a new board's rocks rise.
    pub arrival: f32,
    /// The steps so far, for small motions that keep time with the game and stop when it does.
    pub beat: f32,
    pub meals: Vec<Meal>,
    /// Each from 0 to 1.
    pub bursts: Vec<(Cue, Cell, f32)>,
    /// Snakes, each with the steps since a meal.
    pub swallows: Vec<(usize, f32)>,
    /// Snakes, each with the ms since it died.
    pub deaths: Vec<(usize, f32)>,
    pub waiting_ms: Option<f32>,
    /// Each from 0 to 1.
    pub win: Option<f32>,
    pub record: Option<f32>,
    /// One for each seat, or none.
    pub guises: Vec<Guise>,
}

impl Moment {
    pub fn still(game: &Game, glides: bool) -> Self {
        let glide = if game.world.outcome.is_some() || !glides { 1.0 } else { game.glide() };
        Self { glide, glides, arrival: 1.0, ..Self::default() }
    }

    /// The ms since this snake died, while that effect plays.
    pub fn since_death(&self, snake: usize) -> Option<f32> {
        self.deaths.iter().find(|&&(dead, _)| dead == snake).map(|&(_, ms)| ms)
    }

    pub fn steps_since_meals(&self, snake: usize) -> impl Iterator<Item = f32> {
        self.swallows.iter().filter(move |&&(eater, _)| eater == snake).map(|&(_, steps)| steps)
    }
}

/// The step count, modulo a multiple of every period that uses it, and so small enough to be exact.
pub fn cyclic_steps(game: &Game) -> f32 {
    (game.steps() % (4 * 19 * 29)) as f32
}

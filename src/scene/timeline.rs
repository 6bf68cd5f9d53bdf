//! Which effect is playing, and how far along it is. The steps' events start effects, which
//! run on the display's time, never the game's.

use super::point::larger;
use crate::Game;
use crate::rules::{Cell, Event, EventKind};

const MEAL_MS: f32 = 420.0;
const ARRIVAL_MS: f32 = 600.0;
const DEATH_MS: f32 = 1200.0;
const WIN_MS: f32 = 2200.0;

/// How far along every effect is in one frame.
pub struct Moment {
    pub glide: f32,
    /// From 0 to 1 as a stage's rocks rise.
    pub arrival: f32,
    pub meal: Option<(Cell, f32)>,
    /// The snake that has just died, and how long ago.
    death: Option<(usize, f32)>,
    pub win: Option<f32>,
}

impl Moment {
    pub fn still(game: &Game) -> Self {
        let glide = if game.world.outcome.is_some() { 1.0 } else { game.glide() };
        Self { glide, arrival: 1.0, meal: None, death: None, win: None }
    }

    /// The ms since this snake died, while that effect plays.
    pub fn since_death(&self, snake: usize) -> Option<f32> {
        self.death.filter(|&(dead, _)| dead == snake).map(|(_, ms)| ms)
    }
}

#[derive(Clone, Copy)]
enum Effect {
    Meal(Cell),
    Arrival,
    Death(usize),
    Win,
}

struct Playing {
    effect: Effect,
    /// The game's step count when it happened.
    steps: u64,
    /// The time of its first frame.
    since_ms: Option<f64>,
}

#[derive(Default)]
pub struct Timeline {
    /// What happened before the first frame is not played.
    has_frames: bool,
    playing: Option<Playing>,
}

impl Timeline {
    pub fn witness(&mut self, events: &[Event], steps: u64) {
        let effect = events.iter().rev().find_map(|event| match event.kind {
            EventKind::Ate { .. } => Some(Effect::Meal(event.cell)),
            EventKind::Cleared => Some(Effect::Arrival),
            EventKind::Died { .. } => Some(Effect::Death(event.snake)),
            EventKind::Won => Some(Effect::Win),
            EventKind::Served | EventKind::Lost => None,
        });
        if let Some(effect) = effect.filter(|_| self.has_frames) {
            self.playing = Some(Playing { effect, steps, since_ms: None });
        }
    }

    pub fn advance(&mut self, game: &Game, now_ms: f64, reduced_motion: bool) -> Moment {
        self.has_frames = true;
        // A new game, or a replay that went back, has not come to the effect.
        self.playing.take_if(|playing| game.steps() < playing.steps);
        let mut moment = Moment::still(game);
        let Some(Playing { effect, since_ms, .. }) = &mut self.playing else { return moment };
        let ms = (now_ms - *since_ms.get_or_insert(now_ms)) as f32;
        let step_ms = game.interval_ms() as f32;
        let lasts = match *effect {
            // The clock stops at a win, so the last glide is finished here.
            Effect::Win if ms < step_ms => {
                moment.glide = larger(ms / step_ms, 0.0);
                step_ms
            }
            _ if reduced_motion => 0.0,
            Effect::Meal(cell) => {
                let until_bite = step_ms * 0.4;
                moment.meal = (ms > until_bite).then_some((cell, (ms - until_bite) / MEAL_MS));
                until_bite + MEAL_MS
            }
            Effect::Arrival => {
                moment.arrival = ms / ARRIVAL_MS;
                ARRIVAL_MS
            }
            Effect::Death(snake) => {
                moment.death = Some((snake, ms));
                DEATH_MS
            }
            Effect::Win => {
                moment.win = Some((ms - step_ms) / WIN_MS);
                step_ms + WIN_MS
            }
        };
        if (0.0..lasts).contains(&ms) {
            return moment;
        }
        self.playing = None;
        Moment::still(game)
    }

    pub fn is_busy(&self) -> bool {
        self.playing.is_some()
    }
}

//! Which effects are playing, and how far along they are. The steps' events start effects, which
//! run on the display's time, never the game's.

use crate::celebration::Cheer;
use crate::figure::{DEATH_MS, Meal, Moment, SWALLOW_CELLS, Worth, cyclic_steps};
use crate::shapes::{Style, larger};
use crate::twists;
use tanchi::rules::{Cell, Cue, Event, EventKind, Snake};
use tanchi::{Game, Phase};

const MEAL_MS: f32 = 750.0;
const BURST_MS: f32 = 520.0;
const ARRIVAL_MS: f32 = 600.0;
const GRAND_WIN_MS: f32 = 4200.0;
const SMALL_WIN_MS: f32 = 1000.0;
/// A shorter game is too little to celebrate, even as a record.
const LEAST_MEALS_FOR_CONFETTI: u32 = 10;
/// A record's celebration lets the collision be seen first.
const RECORD_DELAY_MS: f32 = 450.0;
const RECORD_MS: f32 = 2200.0;
/// A waiting snake shows that it is alive for so long, and then asks for no more frames.
const WAITING_MS: f32 = 2700.0;
/// A fast replay would fill the board with rising scores.
const MOST_PLAYING: usize = 12;

impl Moment {
    /// Notes where an effect is after `ms`, and returns whether it is still playing.
    fn show(&mut self, effect: Effect, ms: f32, game: &Game) -> bool {
        let step_ms = game.interval_ms() as f32;
        // From 0 to 1 over a span that begins after a delay.
        let share = |delay: f32, span: f32| Some((ms - delay) / span).filter(|&share| share >= 0.0);
        let until_arrival = if self.glides { step_ms * 0.7 } else { 0.0 };
        let lasts = match effect {
            // The clock stops at a win, so the last glide is finished here.
            Effect::Win if ms < step_ms && self.glides => {
                self.glide = larger(ms / step_ms, 0.0);
                step_ms
            }
            _ if !self.is_lively => 0.0,
            // With everybody's points rising, the player could not tell their own.
            Effect::Meal(snake, ..)
                if game.world.is_multiplayer() && !game.local_seats().contains(&snake) =>
            {
                0.0
            }
            Effect::Meal(..) if game.phase() == Phase::Paused => 0.0,
            Effect::Meal(_, cell, worth) => {
                let progress = share(until_arrival, MEAL_MS).filter(|&progress| progress < 1.0);
                self.meals.extend(progress.map(|progress| Meal { cell, worth, progress }));
                until_arrival + MEAL_MS
            }
            Effect::Burst(cue, cell) => {
                self.bursts.extend((ms < BURST_MS).then_some((cue, cell, ms / BURST_MS)));
                BURST_MS
            }
            Effect::Arrival => {
                self.arrival = (ms / ARRIVAL_MS).min(1.0);
                ARRIVAL_MS
            }
            Effect::Death(snake) if game.world.snakes.get(snake).is_none_or(Snake::is_alive) => 0.0,
            Effect::Death(snake) => {
                self.deaths.extend((ms < DEATH_MS).then_some((snake, ms)));
                DEATH_MS
            }
            Effect::Win => {
                let is_grand = Cheer::of(game) == Some(Cheer::Grand);
                let span = if is_grand { GRAND_WIN_MS } else { SMALL_WIN_MS };
                self.win = share(step_ms, span).filter(|&progress| progress < 1.0);
                step_ms + span
            }
            Effect::Record if game.eaten() < LEAST_MEALS_FOR_CONFETTI => 0.0,
            Effect::Record => {
                self.record = share(RECORD_DELAY_MS, RECORD_MS).filter(|&progress| progress < 1.0);
                RECORD_DELAY_MS + RECORD_MS
            }
            Effect::Waiting if game.phase() == Phase::Ready => {
                self.waiting_ms = Some(ms);
                WAITING_MS
            }
            Effect::Waiting => 0.0,
        };
        (0.0..lasts).contains(&ms)
    }
}

#[derive(Clone, Copy)]
enum Effect {
    Meal(usize, Cell, Worth),
    Burst(Cue, Cell),
    Arrival,
    Death(usize),
    Win,
    Record,
    Waiting,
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
    was_waiting: bool,
    playing: Vec<Playing>,
    /// Snakes, each with the step count at a meal. These keep the game's time, not the display's.
    swallows: Vec<(usize, u64)>,
}

impl Timeline {
    pub fn witness(&mut self, events: &[Event], steps: u64) {
        if !self.has_frames {
            return;
        }
        for event in events {
            match event.kind {
                EventKind::Ate { value } => {
                    self.swallows.retain(|&(_, then)| is_going_down(then, steps));
                    self.swallows.push((event.snake, steps));
                    self.start(Effect::Meal(event.snake, event.cell, Worth::Food { value }), steps);
                }
                EventKind::Caught { points } | EventKind::Felled { points } => {
                    self.start(Effect::Meal(event.snake, event.cell, Worth::Points(points)), steps);
                }
                EventKind::Cue { cue } if twists::burst(cue).is_some() => {
                    self.start(Effect::Burst(cue, event.cell), steps);
                }
                EventKind::Cleared => {
                    self.swallows.clear();
                    self.start(Effect::Arrival, steps);
                }
                EventKind::Died { .. } => self.start(Effect::Death(event.snake), steps),
                EventKind::Won => self.start(Effect::Win, steps),
                EventKind::Returned => self.swallows.retain(|&(snake, _)| snake != event.snake),
                EventKind::Cue { .. } | EventKind::Served | EventKind::Lost => {}
            }
        }
    }

    pub fn celebrate_record(&mut self, steps: u64) {
        self.start(Effect::Record, steps);
    }

    fn start(&mut self, effect: Effect, steps: u64) {
        if self.playing.len() == MOST_PLAYING {
            self.playing.remove(0);
        }
        self.playing.push(Playing { effect, steps, since_ms: None });
    }

    pub fn advance(&mut self, game: &Game, now_ms: f64, style: Style) -> Moment {
        let (steps, is_waiting) = (game.steps(), game.phase() == Phase::Ready);
        self.has_frames = true;
        if !std::mem::replace(&mut self.was_waiting, is_waiting) && is_waiting {
            self.start(Effect::Waiting, steps);
        }
        let mut moment = Moment {
            is_lively: !style.reduced_motion,
            ..Moment::still(game, style.look.look().glides)
        };
        self.playing.retain_mut(|playing| {
            let ms = (now_ms - *playing.since_ms.get_or_insert(now_ms)) as f32;
            // A new game, or a replay that went back, has not come to the effect.
            playing.steps <= steps && moment.show(playing.effect, ms, game)
        });
        if moment.is_lively {
            moment.beat = cyclic_steps(game) + moment.glide;
        }
        self.swallows.retain(|&(_, then)| moment.is_lively && is_going_down(then, steps));
        moment.swallows =
            self.swallows.iter().map(|&(snake, then)| (snake, (steps - then) as f32)).collect();
        moment
    }

    pub fn is_busy(&self) -> bool {
        !self.playing.is_empty()
    }
}

fn is_going_down(eaten_at: u64, steps: u64) -> bool {
    (eaten_at..=eaten_at + SWALLOW_CELLS as u64).contains(&steps)
}

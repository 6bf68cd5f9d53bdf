//! The motions that have yet to be shown. A game takes each move at once, and its picture follows.

use super::snake::Stance;
use crate::figure::Mood;
use crate::shapes::{Point, ease_out, saturate, smooth, wave};
use std::collections::VecDeque;
use tanchi::rules::{Cell, Direction};
use tanchi_puzzle::{Board, Ending, Motion, Position};

const CRAWL_MS: f32 = 120.0;
/// For the first cell. Each later one takes less, as under gravity.
const FALL_MS: f32 = 150.0;
/// An unseen game must not pile them up.
const MOST_BEATS: usize = 100;

/// What goes on by itself once it has begun.
#[derive(Clone, Copy)]
enum Effect {
    Landing,
    Bump,
    Gulp,
    Opening,
    End,
}

const EFFECT_MS: [f32; 5] = [320.0, 180.0, 420.0, 450.0, 1500.0];

#[derive(Clone)]
pub struct Pose {
    pub snake: Vec<Cell>,
    pub boxes: Vec<Cell>,
    pub food: Vec<Cell>,
    ending: Option<Ending>,
}

impl Pose {
    pub fn of(position: &Position, board: &Board) -> Self {
        let (snake, boxes) = (position.snake(board), position.boxes(board));
        Self { snake, boxes, food: position.food(board), ending: position.ending() }
    }
}

struct Beat {
    motion: Motion,
    before: Pose,
    after: Pose,
}

#[derive(Default)]
pub struct Timeline {
    beats: VecDeque<Beat>,
    /// Of the first beat, from 0 to 1.
    progress: f32,
    /// The cells that have been fallen so far in this move.
    fallen: f32,
    /// How far each is from its end, from 1 to 0.
    effects: [f32; EFFECT_MS.len()],
    bumped: Option<Direction>,
    /// The time of the last frame, if anything was moving then.
    last_ms: Option<f64>,
    /// A program that paints only stills wants them of the game as it is.
    has_frames: bool,
}

/// One moment between two poses.
pub struct Frame<'a> {
    pub motion: Option<Motion>,
    pub before: &'a Pose,
    pub after: &'a Pose,
    /// These run from 0 to 1.
    pub progress: f32,
    pub openness: f32,
    pub landing: Option<f32>,
    pub win: Option<f32>,
    timeline: &'a Timeline,
    is_lively: bool,
}

impl Timeline {
    pub fn add(&mut self, motion: Motion, before: Pose, after: Pose) {
        if self.beats.len() == MOST_BEATS {
            self.beats.pop_front();
        }
        if self.has_frames {
            self.beats.push_back(Beat { motion, before, after });
        }
    }

    pub fn bump(&mut self, way: Direction) {
        self.bumped = Some(way);
        self.begin(Effect::Bump, self.has_frames);
    }

    pub fn cut(&mut self) {
        *self = Self { has_frames: self.has_frames, ..Self::default() };
    }

    pub fn is_busy(&self) -> bool {
        !self.beats.is_empty() || self.effects.iter().any(|&left| left > 0.0)
    }

    fn begin(&mut self, effect: Effect, does: bool) {
        if does {
            self.effects[effect as usize] = 1.0;
        }
    }

    pub fn advance(&mut self, now_ms: f64) {
        let ms = self.last_ms.map_or(16.0, |last| now_ms - last) as f32;
        let mut ms = if ms > 0.0 { ms } else { 0.0 };
        for (left, whole) in self.effects.iter_mut().zip(EFFECT_MS) {
            *left = saturate(*left - ms / whole);
        }
        // The picture hurries while further moves wait, so it never lags far behind the keys.
        let is_a_move = |beat: &&Beat| matches!(beat.motion, Motion::Crawl { .. });
        ms *= (1 + self.beats.iter().skip(1).filter(is_a_move).count()) as f32;
        while let Some(beat) = self.beats.front() {
            let whole = match beat.motion {
                Motion::Crawl { .. } => CRAWL_MS,
                Motion::Fall { .. } => FALL_MS * ((self.fallen + 1.0).sqrt() - self.fallen.sqrt()),
            };
            self.progress += ms / whole;
            if self.progress < 1.0 {
                break;
            }
            ms = (std::mem::take(&mut self.progress) - 1.0) * whole;
            self.finish_beat();
        }
        (self.has_frames, self.last_ms) = (true, self.is_busy().then_some(now_ms));
    }

    fn finish_beat(&mut self) {
        let Some(Beat { motion, after, .. }) = self.beats.pop_front() else { return };
        let next = self.beats.front().map(|beat| beat.motion);
        let is_fall = |motion| matches!(motion, Some(Motion::Fall { .. }));
        self.fallen = if is_fall(Some(motion)) && is_fall(next) { self.fallen + 1.0 } else { 0.0 };
        let has_landed = motion == Motion::Fall { has_snake: true } && next != Some(motion);
        let has_eaten = matches!(motion, Motion::Crawl { has_eaten: true, .. });
        self.begin(Effect::Landing, has_landed && after.ending.is_none());
        self.begin(Effect::Gulp, has_eaten);
        self.begin(Effect::Opening, has_eaten && after.food.is_empty());
        self.begin(Effect::End, after.ending.is_some());
    }

    /// From 0 to 1, while it plays.
    fn progress_of(&self, effect: Effect) -> Option<f32> {
        Some(self.effects[effect as usize]).filter(|&left| left > 0.0).map(|left| 1.0 - left)
    }

    /// `now` is the game's own pose. Unless it `is_lively`, nothing moves that need not.
    pub fn frame<'a>(&'a self, now: &'a Pose, is_lively: bool) -> Frame<'a> {
        let beat = self.beats.front();
        let (before, after) = beat.map_or((now, now), |beat| (&beat.before, &beat.after));
        let motion = beat.map(|beat| beat.motion);
        let lively = |effect| self.progress_of(effect).filter(|_| is_lively);
        Frame {
            motion,
            before,
            after,
            progress: match motion {
                None => 1.0,
                Some(Motion::Crawl { .. }) => ease_out(self.progress),
                Some(_) if self.fallen == 0.0 => self.progress * self.progress,
                Some(_) => self.progress,
            },
            openness: if before.food.is_empty() {
                lively(Effect::Opening).unwrap_or(1.0)
            } else {
                0.0
            },
            landing: lively(Effect::Landing),
            win: lively(Effect::End).filter(|_| before.ending == Some(Ending::Won)),
            timeline: self,
            is_lively,
        }
    }
}

impl Frame<'_> {
    /// Where the box that was in this cell is going, if anywhere.
    pub fn way_of_box(&self, cell: Cell) -> Option<Direction> {
        match self.motion? {
            Motion::Crawl { way, pushed, .. } => {
                let (head, (x, y)) = (self.after.snake[0], way.offset());
                let along = |count: i8| {
                    Cell::new(
                        head.x.wrapping_add_signed(x * count),
                        head.y.wrapping_add_signed(y * count),
                    )
                };
                (0..pushed as i8).any(|count| along(count) == cell).then_some(way)
            }
            // The boxes of a column keep their order.
            Motion::Fall { .. } => {
                let is_in_column = |other: &&Cell| other.x == cell.x;
                let place =
                    self.before.boxes.iter().filter(is_in_column).position(|&at| at == cell);
                let now = self.after.boxes.iter().filter(is_in_column).nth(place?);
                (now != Some(&cell)).then_some(Direction::Down)
            }
        }
    }

    /// `to_food` leads from the head to the nearest food.
    pub fn stance(&self, to_food: Option<Point>) -> Stance<'_> {
        let effect = |effect| self.timeline.progress_of(effect).filter(|_| self.is_lively);
        let is_falling = self.motion == Some(Motion::Fall { has_snake: true });
        let mood = match self.before.ending {
            Some(Ending::Won) => Mood::Happy,
            Some(Ending::Lost(_)) => Mood::Dazed,
            None if is_falling => Mood::Worried,
            None if self.landing.is_some_and(|progress| progress < 0.5) => Mood::Blinking,
            None => Mood::Calm,
        };
        let mut stance = Stance::still(&self.after.snake, mood);
        stance.to_food = to_food;
        stance.spin = 2.0 * ease_out(effect(Effect::End).unwrap_or(1.0));
        if mood == Mood::Happy {
            stance.entered = smooth(effect(Effect::End).map_or(1.0, |progress| progress * 3.5));
        }
        stance.gulp = effect(Effect::Gulp);
        if let Some(progress) = effect(Effect::Bump) {
            stance.bump = self.timeline.bumped.map(|way| (way, 0.16 * wave(progress / 2.0)));
        }
        if let Some(progress) = self.landing {
            stance.stretch = -0.3 * wave(progress * 1.25) * (1.0 - progress);
        }
        match self.motion {
            Some(Motion::Crawl { has_eaten, .. }) => {
                stance.crawl = Some((&self.before.snake, self.progress));
                stance.is_biting = has_eaten && self.progress < 0.9;
            }
            _ if is_falling => {
                let speed = smooth((self.timeline.fallen + self.progress) / 2.0);
                stance.lift = 1.0 - self.progress;
                stance.stretch = if self.is_lively { 0.16 * speed } else { 0.0 };
            }
            _ => {}
        }
        stance
    }
}

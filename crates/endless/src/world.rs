//! One position of the field, and its step.

use crate::index::Index;
use crate::rivals::{self, Wits};
use crate::snake::{EFFORT, LONGEST, SHORTEST};
use crate::{Pellet, Snake};
use oorandom::Rand32;
use tanchi::Events;
use tanchi_geometry::{Point, larger, point};

pub const FIELD_RADIUS: f32 = 88.0;
pub const CENTRE: Point = point(FIELD_RADIUS, FIELD_RADIUS);
pub const STEPS_A_SECOND: u32 = 30;
/// The player's seat. The rivals have the others.
pub const PLAYER: usize = 0;
/// Only one segment in so many is in the index, which still leaves no gap in a body.
pub const INDEXED_EVERY: usize = 3;
/// Boost costs a segment in so many steps.
const STEPS_OF_BOOST: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub seed: u32,
    pub rivals: u8,
    pub skill: u8,
    /// With a limit the player comes back too.
    pub seconds: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Died,
    /// The longest snake's seat, unless several are as long.
    Time(Option<u8>),
}

#[derive(Clone, Debug)]
pub struct World {
    pub setup: Setup,
    pub steps: u32,
    /// By seat.
    pub snakes: Vec<Snake>,
    pub pellets: Vec<Pellet>,
    pub outcome: Option<Outcome>,
    /// The player's best so far.
    pub best_place: u8,
    pub longest: u32,
    /// The living snakes' segments, by seat, and the pellets, by their places in the list.
    pub(crate) bodies: Index,
    pub(crate) food: Index,
    pub(crate) thickest: f32,
}

impl World {
    pub fn new(setup: Setup) -> Self {
        let mut world = Self::empty(setup);
        world.populate();
        world
    }

    pub(crate) fn empty(setup: Setup) -> Self {
        Self {
            setup,
            steps: 0,
            snakes: Vec::new(),
            pellets: Vec::new(),
            outcome: None,
            best_place: setup.rivals + 1,
            longest: SHORTEST as u32,
            bodies: Index::default(),
            food: Index::default(),
            thickest: 0.0,
        }
    }

    /// Numbers that the seed, a moment and a purpose decide, so that there is no generator to save.
    pub(crate) fn chance(&self, moment: u32, purpose: usize) -> Rand32 {
        let mixed = (u64::from(self.setup.seed) << 32 | u64::from(moment))
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ mixed >> 29 ^ purpose as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        Rand32::new(mixed ^ mixed >> 32)
    }

    pub fn player(&self) -> &Snake {
        &self.snakes[PLAYER]
    }

    pub(crate) fn comes_back(&self, seat: usize) -> bool {
        seat != PLAYER || self.setup.seconds.is_some()
    }

    /// Its length, or the length that it will come back with.
    pub fn score(&self, seat: usize) -> u32 {
        let snake = &self.snakes[seat];
        (if snake.is_alive() || !self.comes_back(seat) { snake.length() } else { SHORTEST }) as u32
    }

    /// From 1. Snakes of one length share a place.
    pub fn place(&self, seat: usize) -> u8 {
        let own = self.score(seat);
        1 + (0..self.snakes.len()).filter(|&other| self.score(other) > own).count() as u8
    }

    /// The seat of the longest snake, unless several are as long.
    pub fn leader(&self) -> Option<usize> {
        let seats = 0..self.snakes.len();
        let most = seats.clone().map(|seat| self.score(seat)).max()?;
        let mut longest = seats.filter(|&seat| self.score(seat) == most);
        longest.next().filter(|_| longest.next().is_none())
    }

    /// The autopilot steers the player's snake as the best of rivals would.
    pub(crate) fn step(&mut self, has_autopilot: bool) -> Events {
        for seat in usize::from(!has_autopilot)..self.snakes.len() {
            let wits = if seat == PLAYER { Wits::AUTOPILOT } else { Wits::of(self.setup, seat) };
            if let Some(wish) = rivals::think(self, seat, &wits) {
                self.snakes[seat].wish = wish;
            }
        }
        self.follow_wishes()
    }

    /// The step itself, once everyone has made up their mind.
    pub(crate) fn follow_wishes(&mut self) -> Events {
        if self.outcome.is_some() {
            return Events::NONE;
        }
        self.steps += 1;
        let eaten = self.player().eaten;
        self.crawl();
        self.feed();
        self.bring_back();
        self.regrow();
        self.reindex();
        self.judge();
        let flag = |is_set, event| if is_set { event } else { Events::NONE };
        Events::MOVED
            | flag(self.player().eaten > eaten, Events::ATE)
            | flag(self.outcome.is_some(), Events::ENDED)
    }

    /// A boosted snake may take two strides, and collisions are sought after each.
    fn crawl(&mut self) {
        for seat in 0..self.snakes.len() {
            let snake = &mut self.snakes[seat];
            snake.effort += if snake.is_alive() { snake.pace() } else { 0 };
        }
        let is_due = |snake: &Snake| snake.is_alive() && snake.effort >= EFFORT;
        while self.snakes.iter().any(is_due) {
            for (seat, snake) in self.snakes.iter_mut().enumerate().filter(|(_, s)| is_due(s)) {
                let head = snake.after(snake.head());
                snake.effort -= EFFORT;
                if snake.owed > 0 && snake.length() < LONGEST {
                    snake.owed -= 1;
                } else {
                    snake.body.pop_back();
                }
                snake.body.push_front(head);
                self.bodies.insert(head.at, seat);
                self.thickest = larger(self.thickest, snake.radius());
            }
            self.collide();
        }
        for seat in 0..self.snakes.len() {
            self.pay_for_boost(seat);
        }
    }

    fn pay_for_boost(&mut self, seat: usize) {
        let snake = &mut self.snakes[seat];
        snake.debt += u8::from(snake.is_boosting());
        if snake.debt < STEPS_OF_BOOST || !snake.is_boosting() {
            return;
        }
        snake.debt = 0;
        let tail = snake.body[snake.length() - 1];
        match snake.owed {
            0 => _ = snake.body.pop_back(),
            _ => snake.owed -= 1,
        }
        self.drop_pellet(tail.at, 1, seat);
    }

    pub(crate) fn reindex(&mut self) {
        self.bodies.clear();
        self.thickest = 0.0;
        for (seat, snake) in self.snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive()) {
            self.thickest = larger(self.thickest, snake.radius());
            for segment in snake.body.iter().step_by(INDEXED_EVERY) {
                self.bodies.insert(segment.at, seat);
            }
        }
        self.food.clear();
        for (index, pellet) in self.pellets.iter().enumerate() {
            self.food.insert(pellet.at, index);
        }
    }

    fn judge(&mut self) {
        if self.player().is_alive() {
            self.best_place = self.best_place.min(self.place(PLAYER));
        }
        self.longest = self.longest.max(self.player().length() as u32);
        self.outcome = match self.setup.seconds {
            Some(seconds) if self.steps >= seconds * STEPS_A_SECOND => {
                Some(Outcome::Time(self.leader().map(|seat| seat as u8)))
            }
            None if !self.player().is_alive() => Some(Outcome::Died),
            _ => None,
        };
    }
}

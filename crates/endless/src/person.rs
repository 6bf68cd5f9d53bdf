//! A model of a player, for tuning the rivals. It wants what a rival wants, but it is late, its
//! thumb is not exact, and its attention wanders.

use crate::rivals::{Temper, Wits, think};
use crate::snake::EFFORT;
use crate::{Angle, Game, PLAYER, Wish};
use oorandom::Rand32;
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug)]
pub struct Ability {
    pub name: &'static str,
    /// From seeing to steering, in steps.
    delay: usize,
    /// The most that it is off, in degrees.
    error: i32,
    /// Of every three chances to boost, how many it takes.
    boosts: u32,
    wits: Wits,
}

const NEWCOMER: Wits = Wits {
    temper: Temper::Greedy,
    interval: 5,
    lapses: 0.02,
    aggression: 0.2,
    foresight: 0.8,
    berth: 2.0,
    daring: 0.1,
    mercy: 0,
};
const REGULAR: Wits = Wits {
    interval: 3,
    lapses: 0.01,
    aggression: 0.3,
    foresight: 1.0,
    berth: 1.6,
    daring: 0.7,
    ..NEWCOMER
};
const EXPERT: Wits = Wits { interval: 2, lapses: 0.002, foresight: 1.3, berth: 1.4, ..REGULAR };

pub const ABILITIES: [Ability; 3] = [
    Ability { name: "newcomer", delay: 8, error: 18, boosts: 1, wits: NEWCOMER },
    Ability { name: "regular", delay: 6, error: 10, boosts: 2, wits: REGULAR },
    Ability { name: "expert", delay: 4, error: 4, boosts: 3, wits: EXPERT },
];

pub struct Person {
    ability: Ability,
    chance: Rand32,
    /// What it has decided in each of the latest steps, and has yet to do.
    decided: VecDeque<Option<Wish>>,
}

impl Person {
    pub fn new(ability: Ability, seed: u32) -> Self {
        Self {
            ability,
            chance: Rand32::new(seed.into()),
            decided: vec![None; ability.delay].into(),
        }
    }

    /// Steers for the next step.
    pub fn play(&mut self, game: &mut Game) {
        // A person knows where their own snake is going, though not what the others will do meanwhile.
        let real = game.world.player().clone();
        let own = &mut game.world.snakes[PLAYER];
        for wish in &self.decided {
            own.wish = wish.unwrap_or(own.wish);
            own.effort += own.pace();
            while own.effort >= EFFORT {
                own.effort -= EFFORT;
                own.body.push_front(own.after(own.head()));
                own.body.pop_back();
            }
        }
        let most = self.ability.error * Angle::WHOLE / 360;
        let error = self.chance.rand_range(0..2 * most as u32 + 1) as i32 - most;
        let wish = think(&game.world, PLAYER, &self.ability.wits);
        game.world.snakes[PLAYER] = real;
        let boosts = (game.world.steps / 90 + 1) % 3 < self.ability.boosts;
        let erring =
            |wish: Wish| Wish { angle: wish.angle.turned(error), boost: wish.boost && boosts };
        self.decided.push_back(wish.map(erring));
        if let Some(wish) = self.decided.pop_front().flatten() {
            game.wish(wish);
        }
    }
}

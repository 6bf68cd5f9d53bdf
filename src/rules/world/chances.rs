//! A game's chance. Each twist has a stream of its own, so that it changes nothing for the food or
//! for the others.

use crate::rules::Twist;
use oorandom::Rand32;

/// Well past those of the twists, of which there may come to be more.
const STREAM_OF_PLACES: u32 = 1000;

#[derive(Clone, Debug)]
pub struct Chances {
    pub food: Rand32,
    /// Where snakes start and come back.
    pub places: Rand32,
    /// In the order of [`Twist::ALL`].
    pub twists: [Rand32; Twist::ALL.len()],
}

impl Chances {
    pub fn new(seed: u32) -> Self {
        let stream = |number: u32| Rand32::new(u64::from(number) << 32 | u64::from(seed));
        let twists = std::array::from_fn(|place| stream(Twist::ALL[place].number() + 1));
        Self { food: stream(0), places: stream(STREAM_OF_PLACES), twists }
    }

    pub fn streams(&self) -> impl Iterator<Item = &Rand32> {
        [&self.food, &self.places].into_iter().chain(&self.twists)
    }
}

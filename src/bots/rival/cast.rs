//! Who the rivals are, and what each skill can do.

use serde::Serialize;

/// What a rival likes to do when nothing presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Temperament {
    /// Daydreams less, and gives up more room for a food.
    Greedy,
    /// Heads for where another snake is going.
    Bold,
    /// Keeps its distance.
    Wary,
    /// Leaves a food that another will reach first, and goes for one that is its own.
    Sly,
}

/// There are so many rivals. The player knows each by a name, which goes by its number.
pub const CAST: u32 = 8;

/// The seed deals the parts, so that no seat always has the best temperament.
pub fn character(seed: u32, seat: usize) -> u8 {
    ((seed % CAST + seat as u32) % CAST) as u8
}

pub fn temperament(character: u8) -> Temperament {
    use Temperament::{Bold, Greedy, Sly, Wary};
    [Sly, Greedy, Bold, Wary][usize::from(character) % 4]
}

#[derive(Debug)]
pub struct Skill {
    /// It notices food within so many steps.
    pub sight: u32,
    /// Out of 100 stretches of a few steps: those in which it only goes on, as long as it can.
    pub daydreams: u32,
    /// It may overlook so many of the first segments of a snake that has cut across its way.
    pub overlooked_segments: usize,
    /// Out of 100 such times.
    pub oversights: u32,
    /// It looks for a way out before it goes in.
    pub minds_room: bool,
    /// It expects the worst of the nearest head, and keeps out of a longer player's reach.
    pub minds_heads: bool,
    /// It counts the cells that it can reach before the others can.
    pub claims_space: bool,
    /// It plays the moves out for several steps.
    pub searches: bool,
}

pub const HARD: Skill = Skill {
    sight: 150,
    daydreams: 0,
    overlooked_segments: 0,
    oversights: 0,
    minds_room: true,
    minds_heads: true,
    claims_space: true,
    searches: false,
};

pub static SKILLS: [Skill; 4] = [
    Skill {
        sight: 5,
        daydreams: 50,
        overlooked_segments: 4,
        oversights: 70,
        minds_room: false,
        minds_heads: false,
        claims_space: false,
        searches: false,
    },
    Skill {
        sight: 7,
        daydreams: 40,
        overlooked_segments: 2,
        oversights: 20,
        minds_room: true,
        minds_heads: true,
        claims_space: false,
        searches: false,
    },
    HARD,
    Skill { searches: true, ..HARD },
];

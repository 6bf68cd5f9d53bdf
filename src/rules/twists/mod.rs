//! The twists. Each is defined in a file of its own, and this one lists what those files define.
//! A code holds only a twist's number, so a released twist may never change how it plays.

pub mod food {
    pub mod bonus;
    pub mod crates;
    pub mod flying;
    pub mod keys;
    pub mod magnet;
    pub mod order;
    pub mod poison;
    pub mod shells;
    pub mod shy;
}
pub mod ground {
    pub mod arrows;
    pub mod exit;
    pub mod ice;
    mod island;
    pub mod mines;
    pub mod night;
    pub mod portals;
    pub mod tide;
    pub mod walls;
}
pub mod snake {
    pub mod flip;
    pub mod gaps;
    pub mod gentle;
    pub mod hunger;
    pub mod mirror;
    pub mod moult;
}

mod definition;
pub(super) mod fair;
pub(super) mod hooks;
mod kit;
mod macros;
mod set;

#[cfg(test)]
mod tests;

pub use self::{food::*, ground::*, snake::*};
pub use definition::*;
pub use set::Twists;

use super::{Cell, Comeback, Direction, SnakeKind, World};
use macros::{listed, snake_state};
use serde::Serialize;

listed! {
    /// One change of rule. Twists combine with each other, and with every mode but `daily`,
    /// `journey` and `quest`; `duel` and `arena` take all but `mirror` and `gentle`.
    #[derive(PartialOrd, Ord, serde::Deserialize)]
    #[cfg_attr(not(feature = "internal"), non_exhaustive)]
    pub enum Twist: &'static Definition {
        /// Food flies about.
        Flying => &flying::TWIST,
        /// Food hops away from a head, until it is tired.
        Shy => &shy::TWIST,
        /// Food slides towards a head.
        Magnet => &magnet::TWIST,
        /// A beetle comes after every fifth meal, for a while.
        Bonus => &bonus::TWIST,
        /// Food can be entered only through an open side.
        Shells => &shells::TWIST,
        /// Food comes in a chest, which its key opens.
        Keys => &keys::TWIST,
        /// Food comes in a crate, to be pushed onto its mark.
        Crates => &crates::TWIST,
        /// Eating a toadstool makes turns go the other way round.
        Poison => &poison::TWIST,
        /// Every second meal raises a rock.
        Walls => &walls::TWIST,
        /// A head that enters one portal comes out of the other.
        Portals => &portals::TWIST,
        /// Each meal lays a mine.
        Mines => &mines::TWIST,
        /// Each turn leaves an arrow, which turns a head that enters it.
        Arrows => &arrows::TWIST,
        /// A head cannot turn on ice.
        Ice => &ice::TWIST,
        /// Only what is near a head or a food is lit.
        Night => &night::TWIST,
        /// Each meal swaps head and tail.
        Flip => &flip::TWIST,
        /// A head can cross the body on every second cell.
        Gaps => &gaps::TWIST,
        /// A second snake mirrors the first.
        Mirror => &mirror::TWIST,
        /// Each meal leaves a skin, which is solid for a while.
        Moult => &moult::TWIST,
        /// A snake that goes too long without a meal starves.
        Hunger => &hunger::TWIST,
        /// Nothing kills.
        Gentle => &gentle::TWIST,
        /// Foods come in numbered sets, and only the lowest can be eaten.
        Order => &order::TWIST,
        /// Water takes the board ring by ring, down to a small island.
        Tide => &tide::TWIST,
    }
}

listed! {
    /// What an [`Item`](crate::Item) is.
    #[cfg_attr(not(feature = "internal"), non_exhaustive)]
    #[allow(missing_docs)]
    pub enum ItemKind: ItemDefinition {
        Beetle => bonus::BEETLE,
        Key => keys::KEY,
        Chest => keys::CHEST,
        Crate => crates::CRATE,
        Mark => crates::MARK,
        Toadstool => poison::TOADSTOOL,
        Portal => portals::PORTAL,
        Mine => mines::MINE,
        Arrow => arrows::ARROW,
        Ice => ice::ICE,
        Skin => moult::SKIN,
        Sealed => order::SEALED,
        Water => tide::WATER,
        Wave => tide::WAVE,
        Exit => exit::EXIT,
    }
}

listed! {
    /// What a twist did, for the player to see and hear.
    pub enum Cue: CueDefinition {
        Bounced => flying::BOUNCED,
        Hopped => shy::HOPPED,
        Pulled => magnet::PULLED,
        Landed => bonus::LANDED,
        Escaped => bonus::ESCAPED,
        Cracked => shells::CRACKED,
        Unlocked => keys::UNLOCKED,
        Pushed => crates::PUSHED,
        Opened => crates::OPENED,
        Poisoned => poison::POISONED,
        Recovered => poison::RECOVERED,
        Raised => walls::RAISED,
        Warped => portals::WARPED,
        Laid => mines::LAID,
        Lit => mines::LIT,
        Blasted => mines::BLASTED,
        Steered => arrows::STEERED,
        Broke => arrows::BROKE,
        Slid => ice::SLID,
        Glowed => night::GLOWED,
        Flipped => flip::FLIPPED,
        Crossed => gaps::CROSSED,
        Echoed => mirror::ECHOED,
        Shed => moult::SHED,
        Starving => hunger::STARVING,
        Bumped => gentle::BUMPED,
        Shrank => gentle::SHRANK,
        Unsealed => order::UNSEALED,
        Swelled => tide::SWELLED,
        Flooded => tide::FLOODED,
        Unbarred => exit::UNBARRED,
    }
}

listed! {
    /// What a snake died of.
    #[non_exhaustive]
    pub enum Cause: Death {
        /// It hit the edge of the board.
        Wall => Death::plain("wall", Impact::Always),
        /// It hit a rock, a chest, a sealed food, or a crate that could not move.
        Rock => Death::plain("rock", Impact::Always),
        /// It hit its own body, or its mirror.
        #[serde(rename = "self")]
        Itself => Death::plain("self", Impact::Always),
        /// The `seconds` ran out.
        Time => Death::plain("time", Impact::Never),
        /// It entered a food through a shell.
        Shell => shells::DEATH,
        /// It trod on a mine, or was in a blast.
        Mine => mines::DEATH,
        /// It hit a shed skin.
        Skin => moult::DEATH,
        /// It starved.
        Hunger => hunger::DEATH,
        /// It hit another seat's snake.
        Rival => Death::plain("rival", Impact::Always),
        /// Its head entered a cell together with that of a snake that was no shorter.
        Head => Death::plain("head", Impact::Always),
        /// In a puzzle, it fell on spikes.
        Spikes => Death::plain("spikes", Impact::Never),
        /// In a puzzle, it fell off the map.
        Fall => Death::plain("fall", Impact::Never),
        /// Its head was in the water.
        Tide => tide::DEATH,
    }
}

/// Why two twists cannot go together. Of several reasons, a refusal gives the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Clash {
    /// Food moves in one way at most.
    Motion,
    /// Food comes in one box at most.
    Packing,
    /// The other would put a shell right before the head.
    Ambush,
    /// A gentle snake cannot starve.
    Starving,
}

/// What twists remember of a board. It starts afresh with each maze and each round.
#[derive(Clone, Debug, Default, Hash)]
pub struct BoardMemory {
    pub portals: portals::Memory,
    pub gaps: gaps::Memory,
    pub moult: moult::Memory,
    pub tide: tide::Memory,
}

/// What twists remember of a snake, for as long as it is on the board.
#[derive(Clone, Debug, Default, Hash)]
pub struct SnakeMemory {
    pub poison: poison::Memory,
}

// The fields that twists add to each snake in `state()`.
snake_state! {
    /// With `poison`: for how many more steps its turns go the other way round.
    dizzy_steps: u32 => poison::report,
    /// With `hunger`: it starves unless it eats within so many steps.
    hunger_steps: u32 => hunger::report,
    /// With `gaps`: the segments that are not solid.
    gaps: Vec<Cell> => gaps::report,
    /// With `gentle`: whether it was held back in the latest step. If so, it can turn even on
    /// ice or an arrow.
    waiting: bool => gentle::report,
    /// With `tide`, while there are waves: in how many steps they become water.
    tide_steps: u32 => tide::report,
}

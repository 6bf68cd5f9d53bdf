//! The twists by name, sets of them, and which cannot go together.

use serde::{Serialize, Serializer};

/// One change of rule. Twists combine with each other, and with every mode but `daily`, `journey`
/// and `quest`; `duel` and `arena` take all but `mirror` and `gentle`.
// Each draws its chance by its place in this list, so new ones go at the end.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, serde::Deserialize,
)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(not(feature = "internal"), non_exhaustive)]
pub enum Twist {
    /// Food flies about.
    Flying,
    /// Food hops away from a head, until it is tired.
    Shy,
    /// Food slides towards a head.
    Magnet,
    /// A beetle comes after every fifth meal, for a while.
    Bonus,
    /// Food can be entered only through an open side.
    Shells,
    /// Food comes in a chest, which its key opens.
    Keys,
    /// Food comes in a crate, to be pushed onto its mark.
    Crates,
    /// Eating a toadstool makes turns go the other way round.
    Poison,
    /// Every second meal raises a rock.
    Walls,
    /// A head that enters one portal comes out of the other.
    Portals,
    /// Each meal lays a mine.
    Mines,
    /// Each turn leaves an arrow, which turns a head that enters it.
    Arrows,
    /// A head cannot turn on ice.
    Ice,
    /// Only what is near a head or a food is lit.
    Night,
    /// Each meal swaps head and tail.
    Flip,
    /// A head can cross the body on every second cell.
    Gaps,
    /// A second snake mirrors the first.
    Mirror,
    /// Each meal leaves a skin, which is solid for a while.
    Moult,
    /// A snake that goes too long without a meal starves.
    Hunger,
    /// Nothing kills.
    Gentle,
}

use Twist::*;

const NAMES: [&str; Twist::ALL.len()] = [
    "flying", "shy", "magnet", "bonus", "shells", "keys", "crates", "poison", "walls", "portals",
    "mines", "arrows", "ice", "night", "flip", "gaps", "mirror", "moult", "hunger", "gentle",
];

/// Why two twists cannot go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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

pub const CONFLICTS: [(Twist, Twist, Clash); 7] = [
    (Flying, Shy, Clash::Motion),
    (Flying, Magnet, Clash::Motion),
    (Shy, Magnet, Clash::Motion),
    (Keys, Crates, Clash::Packing),
    (Magnet, Shells, Clash::Ambush),
    (Shells, Crates, Clash::Ambush),
    (Hunger, Gentle, Clash::Starving),
];

impl Twist {
    /// Every twist. Later releases may add to the end.
    pub const ALL: &[Self] = &[
        Flying, Shy, Magnet, Bonus, Shells, Keys, Crates, Poison, Walls, Portals, Mines, Arrows,
        Ice, Night, Flip, Gaps, Mirror, Moult, Hunger, Gentle,
    ];

    /// The name in lower case, such as `"ice"`.
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// Whether a game with several seats can have it.
    #[doc(hidden)]
    pub fn suits_multiplayer(self) -> bool {
        !matches!(self, Mirror | Gentle)
    }

    /// Whether one game can have both.
    pub fn goes_with(self, other: Self) -> bool {
        !CONFLICTS.iter().any(|&(a, b, _)| (a, b) == (self, other) || (b, a) == (self, other))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Twists(u32);

impl Twists {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn contains(self, twist: Twist) -> bool {
        self.0 >> twist as u32 & 1 == 1
    }

    #[inline]
    pub fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn without(self, twist: Twist) -> Self {
        Self(self.0 & !(1 << twist as u32))
    }

    /// With a twist, in place of any that it cannot go with.
    pub fn adding(self, twist: Twist) -> Self {
        self.iter().filter(|other| other.goes_with(twist)).chain([twist]).collect()
    }

    /// In the order of [`Twist::ALL`].
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Twist> {
        std::iter::from_fn(move || {
            let first = *Twist::ALL.get(self.0.trailing_zeros() as usize)?;
            self = self.without(first);
            Some(first)
        })
    }

    /// The first two that cannot go together.
    pub fn conflict(self) -> Option<(Twist, Twist)> {
        let mut pairs = CONFLICTS.iter().map(|&(a, b, _)| (a, b));
        pairs.find(|&(a, b)| self.contains(a) && self.contains(b))
    }
}

impl FromIterator<Twist> for Twists {
    fn from_iter<All: IntoIterator<Item = Twist>>(twists: All) -> Self {
        Self(twists.into_iter().fold(0, |bits, twist| bits | 1 << twist as u32))
    }
}

impl Serialize for Twists {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

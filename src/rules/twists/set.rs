//! Sets of twists, and which cannot go together.

use super::{Clash, Twist};
use serde::{Serialize, Serializer};

impl Twist {
    /// The name in lower case, such as `"ice"`.
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// Whether one game can have both.
    pub fn goes_with(self, other: Self) -> bool {
        self.clash(other).is_none()
    }

    #[doc(hidden)]
    pub fn clash(self, other: Self) -> Option<Clash> {
        let mut clashes = self.max(other).definition().clashes.iter();
        clashes.find(|&&(earlier, _)| earlier == self.min(other)).map(|&(_, clash)| clash)
    }

    /// What stands for it in a code.
    pub(crate) fn number(self) -> u32 {
        self.definition().number.into()
    }

    pub(crate) fn numbered(number: u32) -> Option<Self> {
        Self::ALL.iter().copied().find(|twist| twist.number() == number)
    }

    #[doc(hidden)]
    pub fn suits_multiplayer(self) -> bool {
        self.definition().suits_multiplayer
    }
}

/// A bit for each twist, which is not stored anywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Twists(u64);

const _: () = assert!(Twist::ALL.len() < u64::BITS as usize);

impl Twists {
    pub const NONE: Self = Self(0);

    /// Stands for a map's exits among the twists at work. `iter` leaves it out.
    pub const EXITS: Self = Self(1 << 63);

    #[inline]
    pub fn has_exits(self) -> bool {
        self.0 & Self::EXITS.0 != 0
    }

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
            self.0 &= self.0 - 1;
            Some(first)
        })
    }

    /// Two that cannot go together, if there are any.
    pub fn conflict(self) -> Option<(Twist, Twist)> {
        let mut clashes = Vec::new();
        for later in self.iter() {
            let own = later.definition().clashes.iter().filter(|(other, _)| self.contains(*other));
            clashes.extend(own.map(|&(earlier, clash)| (clash, (earlier, later))));
        }
        clashes.into_iter().min_by_key(|&(clash, _)| clash).map(|(_, pair)| pair)
    }

    /// Two that go together only on a board with walls, if there are any.
    pub fn needing_walls(self) -> Option<(Twist, Twist)> {
        let pair = |later: Twist| Some((later.definition().needs_walls_with?, later));
        self.iter().filter_map(pair).find(|&(earlier, _)| self.contains(earlier))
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

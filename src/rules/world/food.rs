//! Food, with all that twists can give it.

use crate::rules::{Cell, Direction, Piece};
use serde::{Serialize, Serializer};

/// Something to eat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Hash)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Food {
    /// Where it lies.
    #[serde(flatten)]
    pub cell: Cell,
    /// How many segments it adds.
    pub value: u8,
    /// With `shells`: the sides through which it is fatal to enter.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "testing", ts(as = "Option<Vec<Direction>>"))]
    #[doc(hidden)]
    pub shells: Option<Sides>,
    /// With `flying`: the way across, and the way up or down, of its next move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flight: Option<[Direction; 2]>,
    /// With `shy`: how many more times it will hop away.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hops_left: Option<u8>,
    /// With `order`: its place in its set, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<u8>,
    /// It is what a dead snake left, and is not replaced when it is eaten.
    #[serde(rename = "leftover", skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "testing", ts(as = "Option<bool>"))]
    pub is_leftover: bool,
    /// Which of the game's foods it is. Its successor takes this over.
    #[serde(skip)]
    pub(crate) pair: u8,
    /// Where it lay before, if the latest step moved it.
    #[serde(skip)]
    #[doc(hidden)]
    pub from: Option<Cell>,
}

impl Food {
    #[doc(hidden)]
    pub fn new(cell: Cell, value: u8, pair: u8) -> Self {
        let (shells, flight, hops_left, number, is_leftover, from) = Default::default();
        Self { cell, value, pair, shells, flight, hops_left, number, is_leftover, from }
    }

    /// The sides through which it is fatal to enter, clockwise from the top.
    pub fn shells(&self) -> impl Iterator<Item = Direction> + use<> {
        self.shells.into_iter().flat_map(Sides::iter)
    }
}

impl Piece for Food {
    #[inline]
    fn own_cell(&self) -> Option<Cell> {
        Some(self.cell)
    }

    #[inline]
    fn is_active(&self) -> bool {
        self.flight.is_some() || self.shells.is_some()
    }
}

/// Some of a cell's four sides: a bit for each, in the order of [`Direction::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sides(pub u8);

impl Sides {
    pub fn contains(self, side: Direction) -> bool {
        self.0 >> side as u8 & 1 == 1
    }

    fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&side| self.contains(side))
    }
}

impl Serialize for Sides {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

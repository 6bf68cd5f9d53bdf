//! What twists put on the board besides food and rocks.

use super::{Cell, Direction, Food, Piece};
use serde::Serialize;

/// What an [`Item`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(not(feature = "internal"), non_exhaustive)]
#[allow(missing_docs)]
pub enum ItemKind {
    Beetle,
    Key,
    Chest,
    Crate,
    Mark,
    Toadstool,
    Portal,
    Mine,
    Arrow,
    Ice,
    Skin,
}

impl ItemKind {
    /// It lies flat, and leaves its cell free for snakes and food.
    #[doc(hidden)]
    pub fn is_ground(self) -> bool {
        matches!(self, Self::Mark | Self::Arrow | Self::Ice)
    }

    /// It comes and goes in play, and never with each of a map's foods, so there are few.
    pub(crate) fn is_active(self) -> bool {
        matches!(self, Self::Beetle | Self::Portal | Self::Mine | Self::Arrow | Self::Skin)
    }

    /// It is in the way, and does not go by itself.
    pub(crate) fn is_lasting(self) -> bool {
        matches!(self, Self::Chest | Self::Crate | Self::Portal | Self::Mine)
    }
}

/// Something that a twist has put on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
#[cfg_attr(not(feature = "internal"), non_exhaustive)]
pub struct Item {
    /// What it is.
    pub kind: ItemKind,
    /// Where it lies.
    #[serde(flatten)]
    pub cell: Cell,
    /// The same for a key and its chest, a crate and its mark, or two portals.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pair: Option<u8>,
    /// That of the food in a chest or crate, or the points for a beetle in the next step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<u8>,
    /// Where an arrow points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub way: Option<Direction>,
    /// How long a beetle, an arrow, a lit mine or a solid skin lasts. A skin without it is still
    /// under the snake.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps_left: Option<u8>,
    /// What `steps_left` began as.
    #[serde(skip)]
    #[doc(hidden)]
    pub lifetime: u8,
}

impl Item {
    #[doc(hidden)]
    pub fn new(kind: ItemKind, cell: Cell) -> Self {
        Self { kind, cell, pair: None, value: None, way: None, steps_left: None, lifetime: 0 }
    }

    #[doc(hidden)]
    pub fn paired(self, pair: u8) -> Self {
        Self { pair: Some(pair), ..self }
    }

    /// The food in a chest or crate.
    pub(crate) fn contents(self) -> Food {
        Food::new(self.cell, self.value.unwrap_or(1), self.pair.unwrap_or(0))
    }

    #[doc(hidden)]
    pub fn lasting(self, steps: u8) -> Self {
        Self { steps_left: Some(steps), lifetime: steps, ..self }
    }
}

impl Piece for Item {
    #[inline]
    fn own_cell(&self) -> Option<Cell> {
        (!self.kind.is_ground()).then_some(self.cell)
    }

    #[inline]
    fn is_active(&self) -> bool {
        self.kind.is_active()
    }
}

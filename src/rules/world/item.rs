//! What twists put on the board besides food and rocks.

use crate::rules::{Cell, Direction, Food, ItemKind, Piece};
use serde::Serialize;

impl ItemKind {
    #[doc(hidden)]
    pub fn is_flat(self) -> bool {
        self.definition().is_flat
    }

    pub(crate) fn is_active(self) -> bool {
        self.definition().is_active
    }

    pub(crate) fn is_lasting(self) -> bool {
        self.definition().is_lasting
    }
}

/// Something that a twist or a map has put on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Hash)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
#[cfg_attr(not(feature = "internal"), non_exhaustive)]
pub struct Item {
    /// What it is.
    pub kind: ItemKind,
    /// Where it lies.
    #[serde(flatten)]
    pub cell: Cell,
    /// The same for a key and its chest, a crate and its mark, or two portals. A sealed food has
    /// its number here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pair: Option<u8>,
    /// That of the food that is packed or sealed, or the points for a beetle in the next step. For
    /// an exit it is how many more foods open it, up to 255.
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
        (!self.kind.is_flat()).then_some(self.cell)
    }

    #[inline]
    fn is_active(&self) -> bool {
        self.kind.is_active()
    }
}

//! One snake: its body, where it is going, and what has become of it.

use super::{Body, Cause, Cell, Direction};

#[derive(Clone, Debug)]
pub struct Snake {
    pub body: Body,
    pub heading: Direction,
    /// Segments earned but not yet grown.
    pub owed: u32,
    pub eaten: u32,
    pub points: u32,
    /// What killed it.
    pub fate: Option<Cause>,
    /// The way that whoever steers it asks for, in the step under way.
    pub(super) intent: Direction,
    /// Its part in the latest step, if it moved.
    pub stride: Option<Stride>,
}

#[derive(Clone, Copy, Debug)]
pub struct Stride {
    /// The cell that the head enters.
    pub to: Cell,
    /// Nothing lay there, so there is no need to look for food.
    pub is_onto_free: bool,
    #[cfg_attr(not(feature = "web"), expect(dead_code, reason = "only drawing needs it"))]
    pub length_before: usize,
}

impl Snake {
    pub fn new(body: Body) -> Self {
        let heading = body.at(0).way;
        Self {
            body,
            heading,
            owed: 0,
            eaten: 0,
            points: 0,
            fate: None,
            intent: heading,
            stride: None,
        }
    }

    /// Starts again in another body, with all that it has earned.
    pub fn restart(&mut self, body: Body) {
        *self = Self { owed: self.owed, eaten: self.eaten, points: self.points, ..Self::new(body) };
    }

    #[inline]
    pub fn is_alive(&self) -> bool {
        self.fate.is_none()
    }

    /// Whether its next move takes its tail off this cell.
    #[inline]
    pub fn is_leaving(&self, cell: Cell) -> bool {
        self.is_alive() && self.owed == 0 && self.body.tail() == cell
    }
}

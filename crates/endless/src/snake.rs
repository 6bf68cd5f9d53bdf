//! One snake. It moves in strides of one length, and each stride leaves a segment behind it.

use std::collections::VecDeque;
use tanchi_geometry::{Point, around, larger, nearest, point, smaller};

/// Far less than any radius, so no head can pass through a body between two looks at it.
pub const STRIDE: f32 = 0.22;
pub const SHORTEST: usize = 20;
pub const LONGEST: usize = 10_000;
/// Places are whole numbers of so many to a cell. Their sums are then exact, and a code needs only
/// each segment's angle.
pub const GRAIN: f32 = 4096.0;
/// A stride takes so much effort, which is what a step gives without boost.
pub const EFFORT: u8 = 5;
const BOOSTED_EFFORT: u8 = 9;
/// For so many steps a new snake can neither die nor kill.
const SHIELD_STEPS: u32 = 60;

/// Clockwise from the right, in parts of a whole turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Angle(u16);

impl Angle {
    pub const BITS: u32 = 12;
    pub const WHOLE: i32 = 1 << Self::BITS;

    pub fn of_turns(turns: f32) -> Self {
        Self(0).turned(nearest(turns * Self::WHOLE as f32) as i32)
    }

    pub fn of(way: Point) -> Self {
        Self::of_turns(way.turns())
    }

    pub fn parts(self) -> u32 {
        self.0.into()
    }

    pub fn turned(self, parts: i32) -> Self {
        Self((i32::from(self.0).wrapping_add(parts) & (Self::WHOLE - 1)) as u16)
    }

    /// The shorter way round.
    pub fn to(self, other: Self) -> i32 {
        i32::from(other.turned(Self::WHOLE / 2 - i32::from(self.0)).0) - Self::WHOLE / 2
    }

    pub fn towards(self, other: Self, most: i32) -> Self {
        self.turned(self.to(other).min(most).max(-most))
    }

    pub fn turns(self) -> f32 {
        f32::from(self.0) / Self::WHOLE as f32
    }

    pub fn way(self) -> Point {
        around(self.turns())
    }

    pub fn stride(self) -> Point {
        snapped(self.way() * STRIDE, GRAIN)
    }
}

/// To the nearest of so many places in a cell.
pub fn snapped(at: Point, places: f32) -> Point {
    point(nearest(at.x * places), nearest(at.y * places)) * (1.0 / places)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub at: Point,
    /// Of the stride that led here.
    pub angle: Angle,
}

impl Segment {
    pub fn next(self, angle: Angle) -> Self {
        Self { at: self.at + angle.stride(), angle }
    }

    pub fn before(self, angle: Angle) -> Self {
        Self { at: self.at - self.angle.stride(), angle }
    }
}

/// What whoever steers a snake wants of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wish {
    pub angle: Angle,
    pub boost: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Death {
    Edge,
    /// On the snake of this seat.
    Rival(u8),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snake {
    /// Head first, and never empty. A dead snake keeps its last.
    pub body: VecDeque<Segment>,
    pub wish: Wish,
    /// Segments earned but not yet grown.
    pub owed: u32,
    /// What is left over for the next stride.
    pub effort: u8,
    /// Steps of boost that have yet to be paid for.
    pub debt: u8,
    pub death: Option<Death>,
    /// The count of steps at its birth, or at its death.
    pub since: u32,
    /// In all its lives.
    pub kills: u32,
    pub eaten: u32,
}

impl Snake {
    pub fn head(&self) -> Segment {
        self.body[0]
    }

    pub fn length(&self) -> usize {
        self.body.len()
    }

    pub fn is_alive(&self) -> bool {
        self.death.is_none()
    }

    pub fn is_shielded(&self, steps: u32) -> bool {
        self.is_alive() && steps.saturating_sub(self.since) < SHIELD_STEPS
    }

    /// Half a cell at birth, and a whole one at a length of about 550.
    pub fn radius(&self) -> f32 {
        let grown = larger(self.length() as f32 - SHORTEST as f32, 0.0);
        smaller(0.5 + 0.024 * ((grown + 4.0).sqrt() - 2.0), 2.0)
    }

    /// How much further than a new snake it sees.
    pub fn zoom(&self) -> f32 {
        0.5 + self.radius()
    }

    pub fn can_boost(&self) -> bool {
        self.is_alive() && self.length() + self.owed as usize > SHORTEST
    }

    pub fn is_boosting(&self) -> bool {
        self.wish.boost && self.can_boost()
    }

    /// What each step adds to `effort`.
    pub fn pace(&self) -> u8 {
        if self.is_boosting() { BOOSTED_EFFORT } else { EFFORT }
    }

    /// The most that one stride turns: a new snake goes round in a second, on a circle two cells wide.
    pub fn agility(&self) -> i32 {
        (if self.is_boosting() { 52.0 } else { 68.0 } / self.radius()) as i32
    }

    /// The stride that its wish leads to.
    pub fn after(&self, head: Segment) -> Segment {
        head.next(head.angle.towards(self.wish.angle, self.agility()))
    }

    /// How many strides beyond its last but one it is shown, so far into the time to the next step.
    pub fn lead(&self, fraction: f32) -> f32 {
        (f32::from(self.effort) + f32::from(self.pace()) * fraction) / f32::from(EFFORT)
    }
}

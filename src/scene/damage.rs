//! Finds what changed between two frames, whatever the look: the shapes that both frames
//! have in the same order stay, and only the places of the others are repainted.

use super::Shape;
use super::point::{larger, smaller};

/// With more separate areas than this, one that holds them all is cheaper.
const MOST_AREAS: usize = 6;
/// The longest run of changed shapes that it finds its place again after. Past that it
/// repaints more than it needs to.
const LOOKAHEAD: usize = 96;

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    fn union(self, other: Self) -> Self {
        Self {
            left: smaller(self.left, other.left),
            top: smaller(self.top, other.top),
            right: larger(self.right, other.right),
            bottom: larger(self.bottom, other.bottom),
        }
    }
}

pub fn compare(mut before: &[Shape], now: &[Shape]) -> Vec<Area> {
    let mut areas = Vec::new();
    for shape in now {
        match before.iter().take(LOOKAHEAD).position(|old| old == shape) {
            Some(kept) => {
                before[..kept].iter().for_each(|gone| add(&mut areas, gone));
                before = &before[kept + 1..];
            }
            None => add(&mut areas, shape),
        }
    }
    before.iter().for_each(|gone| add(&mut areas, gone));
    areas
}

/// Adds a shape's area, joined to every one that it meets. Whole pixels leave no seams.
fn add(areas: &mut Vec<Area>, shape: &Shape) {
    let Area { left, top, right, bottom } = shape.area();
    let mut new =
        Area { left: left.floor(), top: top.floor(), right: right.ceil(), bottom: bottom.ceil() };
    let crowded = areas.len() == MOST_AREAS;
    areas.retain(|&old| {
        let joins = crowded || old.meets(new);
        if joins {
            new = new.union(old);
        }
        !joins
    });
    areas.push(new);
}

//! Finds what changed between two frames, whatever the look: the shapes that both frames
//! have in the same order stay, and only the places of the others are repainted.

use super::{Shape, larger, smaller};

const MOST_AREAS: usize = 6;
/// Painting this many pixels needlessly costs about as much as painting one more area.
const WORTH_AN_AREA: f32 = 8000.0;
/// The longest run of changed shapes that it finds its place again after. Past that it
/// repaints more than it needs to.
const LOOKAHEAD: usize = 128;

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

    pub fn pixels(self) -> f32 {
        (self.right - self.left) * (self.bottom - self.top)
    }

    pub fn holds(self, other: Self) -> bool {
        self.union(other) == self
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

/// Adds a shape's area, joined to any with which it wastes few pixels. Areas may overlap, and
/// whole pixels leave no seams.
fn add(areas: &mut Vec<Area>, shape: &Shape) {
    let Area { left, top, right, bottom } = shape.area();
    let mut new =
        Area { left: left.floor(), top: top.floor(), right: right.ceil(), bottom: bottom.ceil() };
    loop {
        let waste = |old: &Area| old.union(new).pixels() - old.pixels() - new.pixels();
        let cheapest = areas.iter().map(waste).enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
        match cheapest {
            Some((index, waste)) if waste < WORTH_AN_AREA || areas.len() == MOST_AREAS => {
                new = new.union(areas.swap_remove(index));
            }
            _ => return areas.push(new),
        }
    }
}

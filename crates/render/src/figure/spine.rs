//! The snake's centre line between two steps. A place on it is a number of cells behind
//! the centre of the head's cell; the drawn head is still on its way there.

use crate::shapes::{Layout, Point, larger, nearest, smaller};
use tanchi::rules::{Body, Snake};

/// How far the tail's tip reaches past the centre of its cell.
const TIP: f32 = 0.42;

#[derive(Clone, Copy)]
pub struct Spine<'a> {
    body: &'a Body,
    layout: Layout,
    pub head: f32,
    pub tail: f32,
}

/// A point of the line, and the way to the head from there.
#[derive(Clone, Copy)]
pub struct Station {
    pub at: Point,
    pub forward: Point,
}

impl<'a> Spine<'a> {
    /// `glide` runs from 0, the picture before the latest step, to 1, the one after it.
    pub fn new(snake: &'a Snake, layout: Layout, glide: f32) -> Self {
        let Snake { body, stride, has_turned_round, .. } = snake;
        let last = (body.length() - 1) as f32;
        let (head, tail) = stride.map_or((0.0, last), |stride| {
            let before = stride.length_before as f32;
            if *has_turned_round {
                // The end that is still on its way to the food is now the tail.
                return (0.0, last - 1.0 + glide);
            }
            (1.0 - glide, before + (last - before) * glide)
        });
        Self { body, layout, head, tail }
    }

    pub fn tip(&self) -> f32 {
        self.tail + TIP
    }

    /// The way that the head went into the cell of segment `index`.
    pub fn forward(&self, index: usize) -> Point {
        self.layout.towards(self.body.at(index).way)
    }

    pub fn centre(&self, index: usize) -> Point {
        self.layout.centre(self.body.at(index).cell)
    }

    /// `offset` behind the centre of cell `index`, and within it. A corner is rounded only as
    /// far as the snake reaches on both sides, so that its ends pass through cell centres,
    /// where the next turn is not yet known.
    fn within(&self, index: usize, offset: f32) -> Station {
        let centre = self.centre(index);
        let bend = smaller(0.5, smaller(index as f32 - self.head, self.tip() - index as f32));
        let (leaving, entering) = (self.forward(index.saturating_sub(1)), self.forward(index));
        if offset.abs() >= bend || leaving == entering {
            let forward = if offset < 0.0 { leaving } else { entering };
            return Station { at: centre - forward * offset, forward };
        }
        let along = (offset + bend) / (2.0 * bend);
        let rest = 1.0 - along;
        let at = centre + (leaving * (rest * rest) - entering * (along * along)) * bend;
        Station { at, forward: leaving.mix(entering, along).unit() }
    }

    /// Up to a cell behind or before the centre of cell `index`. Past a wrapped edge the line
    /// goes on outside the field, so that what is drawn along it stays in one piece.
    pub fn near(&self, index: usize, offset: f32) -> Station {
        let offset = larger(self.head - index as f32, smaller(offset, self.tip() - index as f32));
        let (other, shift, way) = match offset {
            ..-0.5 => (index - 1, -1.0, self.forward(index - 1)),
            _ if offset > 0.5 => (index + 1, 1.0, self.forward(index) * -1.0),
            _ => return self.within(index, offset),
        };
        let Station { at, forward } = self.within(other, offset - shift);
        Station { at: at + (self.centre(index) + way - self.centre(other)), forward }
    }

    pub fn at(&self, place: f32) -> Point {
        let index = nearest(place);
        self.within(index as usize, place - index).at
    }

    /// Where segment `index` is as a bead, which keeps to rows and columns.
    pub fn bead(&self, index: usize) -> Point {
        let place = smaller(index as f32 + self.head, self.tail);
        let cell = place as usize;
        self.centre(cell) - self.forward(cell) * (place - cell as f32)
    }
}

//! The snake's centre line between two steps. A place on it is a number of cells behind
//! the centre of the head's cell; the drawn head is still on its way there.

use super::point::{Point, ease_out, larger, nearest, smaller};
use super::{Color, sketch::Sketch};
use crate::rules::{Body, Snake};

const TAPER_CELLS: f32 = 3.5;
const TIP_SHARE: f32 = 0.36;

pub struct Spine<'a> {
    body: &'a Body,
    pub head: f32,
    pub tail: f32,
}

impl<'a> Spine<'a> {
    /// `glide` runs from 0, the picture before the latest step, to 1, the one after it.
    pub fn new(Snake { body, stride, .. }: &'a Snake, glide: f32) -> Self {
        let last = (body.length() - 1) as f32;
        match stride {
            Some(stride) => {
                let before = stride.length_before as f32;
                Self { body, head: 1.0 - glide, tail: before + (last - before) * glide }
            }
            None => Self { body, head: 0.0, tail: last },
        }
    }

    /// The way that the head went into the cell of segment `index`.
    pub fn forward(&self, index: usize) -> Point {
        Point::towards(self.body.at(index).way)
    }

    fn centre(&self, index: usize) -> Point {
        Point::centre(self.body.at(index).cell)
    }

    /// The point `offset` behind the centre of cell `index`. A corner is rounded only as
    /// far as the snake reaches on both sides, so that its ends pass through cell centres,
    /// where the next turn is not yet known.
    fn near(&self, index: usize, offset: f32) -> Point {
        let centre = self.centre(index);
        let bend = smaller(0.5, smaller(index as f32 - self.head, self.tail - index as f32));
        let (forward, back) = (self.forward(index.saturating_sub(1)), self.forward(index) * -1.0);
        if offset.abs() >= bend {
            return centre + if offset < 0.0 { forward } else { back } * offset.abs();
        }
        let along = (offset + bend) / (2.0 * bend);
        centre + (forward * ((1.0 - along) * (1.0 - along)) + back * (along * along)) * bend
    }

    pub fn at(&self, place: f32) -> Point {
        let index = nearest(place);
        self.near(index as usize, place - index)
    }

    /// Where segment `index` is as a bead, which keeps to rows and columns.
    pub fn bead(&self, index: usize) -> Point {
        let place = smaller(index as f32 + self.head, self.tail);
        let cell = place as usize;
        self.centre(cell) - self.forward(cell) * (place - cell as f32)
    }

    /// The body as one tapering tube. Its pieces are cut at cell edges, so those away from
    /// the ends come out the same in every frame, and need no repainting.
    pub fn tube(&self, sketch: &Sketch) -> Tube {
        let mut tube: Vec<[Joint; 2]> = Vec::new();
        let taper = smaller(TAPER_CELLS, (self.tail - self.head) * 0.7);
        let curve_pieces = if sketch.layout.cell > 48.0 { 7 } else { 4 };
        let mut is_in_run = false;
        for index in nearest(self.head) as usize..nearest(self.tail) as usize + 1 {
            let to_tail = self.tail - index as f32;
            let (from, to) = (larger(-0.5, self.head - index as f32), smaller(0.5, to_tail));
            let is_straight = index == 0 || self.forward(index - 1) == self.forward(index);
            let pieces = if is_straight { 1 + u8::from(to_tail < taper) } else { curve_pieces };
            let joint = |piece: u8| {
                let offset = from + (to - from) * f32::from(piece) / f32::from(pieces);
                let thinning = (1.0 - TIP_SHARE) * (1.0 - ease_out((to_tail - offset) / taper));
                (self.near(index, offset), 1.0 - thinning)
            };
            // Straight cells that are clear of both ends make one piece.
            let is_plain = is_straight && index > 1 && to_tail > taper + 1.0;
            let mut start = joint(0);
            for piece in 0..pieces {
                let end = joint(piece + 1);
                match tube.last_mut() {
                    Some([_, last]) if is_in_run && is_plain && *last == start => *last = end,
                    _ => tube.push([start, end]),
                }
                start = end;
            }
            is_in_run = is_plain;
        }
        Tube(tube)
    }
}

/// A centre, and a share of the full radius.
type Joint = (Point, f32);

pub struct Tube(Vec<[Joint; 2]>);

impl Tube {
    pub fn draw(&self, sketch: &mut Sketch, radius: f32, shift: Point, color: Color) {
        for &[(a, share_a), (b, share_b)] in &self.0 {
            sketch.limb(a + shift, radius * share_a, b + shift, radius * share_b, color);
        }
    }
}

//! A snake's body as one tube around its spine: a neck, a lump for each meal on its way down,
//! a tail that tapers and sways, and markings that bend with it.

use super::{Figure, LUMP_REACH, Station};
use crate::shapes::{
    Color, Point, Sketch, Stroke, ease_out, larger, nearest, saturate, smaller, smooth, wave,
};

/// The neck has widened into the body this far behind the head.
const NECK_CELLS: f32 = 1.7;
const NECK_SHARE: f32 = 0.72;
const TAPER_CELLS: f32 = 3.2;
const TIP_SHARE: f32 = 0.17;
const LUMP_SHARE: f32 = 0.52;
const GAP_SHARE: f32 = 0.1;
const SWAY_CELLS: f32 = 2.2;
const SWAY: f32 = 0.14;
/// So many markings travel with the body. Those further back, where the player is not looking,
/// stay on their cells, or a long snake would be repainted whole in every frame.
const TRAVELLING_MARKS: usize = 7;

/// A centre, and a share of the full radius.
type Joint = (Point, f32);

pub struct Tube<'a> {
    figure: &'a Figure<'a>,
    taper: f32,
    pieces: Vec<[Joint; 2]>,
}

impl<'a> Tube<'a> {
    /// The pieces are cut at cell edges, so those away from the ends come out the same in
    /// every frame, and need no repainting.
    pub fn new(figure: &'a Figure, cell_pixels: f32) -> Self {
        let spine = &figure.spine;
        Self::tapering(figure, cell_pixels, smaller(TAPER_CELLS, (spine.tip() - spine.head) * 0.55))
    }

    /// Its tail narrows over so many cells.
    pub fn tapering(figure: &'a Figure, cell_pixels: f32, taper: f32) -> Self {
        let spine = &figure.spine;
        let mut tube = Self { figure, taper, pieces: Vec::new() };
        let curve_pieces = if cell_pixels > 48.0 { 6 } else { 4 };
        let mut is_in_run = false;
        for index in nearest(spine.head) as usize..=nearest(spine.tip()) as usize {
            let (to_head, to_tip) = (spine.head - index as f32, spine.tip() - index as f32);
            let (from, to) = (larger(-0.5, to_head), smaller(0.5, to_tip));
            let is_plain = tube.is_plain_at(index);
            let pieces: u8 = if is_plain { 1 } else { curve_pieces };
            let offset = |piece: u8| from + (to - from) * f32::from(piece) / f32::from(pieces);
            let mut start = tube.joint(index, from);
            for piece in 1..=pieces {
                let end = tube.joint(index, offset(piece));
                match tube.pieces.last_mut() {
                    Some([_, last]) if is_in_run && is_plain && *last == start => *last = end,
                    _ => tube.pieces.push([start, end]),
                }
                start = end;
            }
            is_in_run = is_plain;
        }
        tube
    }

    /// Whether this cell is straight, and even, and clear of the neck, the tail and every lump.
    fn is_plain_at(&self, index: usize) -> bool {
        let (spine, place) = (&self.figure.spine, index as f32);
        !self.figure.has_gaps
            && place - 0.5 > spine.head + NECK_CELLS
            && place + 0.5 < spine.tip() - larger(self.taper, SWAY_CELLS)
            && self.figure.lumps.iter().all(|lump| (lump - place).abs() > LUMP_REACH + 0.5)
            && spine.forward(index - 1) == spine.forward(index)
    }

    fn girth(&self, place: f32) -> f32 {
        let spine = &self.figure.spine;
        let neck = 1.0 - smooth((place - spine.head - 0.6) / (NECK_CELLS - 0.9));
        let tail = 1.0 - ease_out((spine.tip() - place) / self.taper);
        let slim = smaller(1.0 - (1.0 - NECK_SHARE) * neck, 1.0 - (1.0 - TIP_SHARE) * tail);
        slim * (1.0 + LUMP_SHARE * self.figure.swelling(place)) * self.pinch(place)
    }

    /// A body with gaps is a thread through a bead on each solid cell.
    fn pinch(&self, place: f32) -> f32 {
        let index = nearest(place);
        match () {
            () if !self.figure.has_gaps => 1.0,
            () if self.figure.is_gap(index as usize) => GAP_SHARE,
            () => 1.15 - (1.15 - GAP_SHARE) * smooth((place - index).abs() * 2.0),
        }
    }

    fn station(&self, index: usize, offset: f32) -> Station {
        let Figure { spine, shove, travelled, .. } = self.figure;
        let (place, Station { at, forward }) = (index as f32 + offset, spine.near(index, offset));
        let to_tip = spine.tip() - place;
        let looseness = saturate(1.0 - to_tip / SWAY_CELLS);
        let sway = if looseness > 0.0 { wave(travelled / 4.0 + to_tip / 2.2 + 0.7) } else { 0.0 };
        let shoved = *shove * (1.0 - smooth((place - spine.head) / NECK_CELLS));
        Station { at: at + shoved + forward.across() * (sway * looseness * SWAY), forward }
    }

    fn joint(&self, index: usize, offset: f32) -> Joint {
        (self.station(index, offset).at, self.girth(index as f32 + offset))
    }

    /// `rim` is added to the radius all along.
    pub fn draw(&self, sketch: &mut Sketch, radius: f32, rim: f32, shift: Point, color: Color) {
        for &[(a, share_a), (b, share_b)] in &self.pieces {
            sketch.limb(
                a + shift,
                radius * share_a + rim,
                b + shift,
                radius * share_b + rim,
                color,
            );
        }
    }

    /// Repeats a picture on every segment, with its x axis towards the head. Each colour is
    /// drawn along the whole body before the next, so that it is filled at once.
    pub fn mark(&self, sketch: &mut Sketch, strokes: &[Stroke], colors: &[Color]) {
        let last = nearest(self.figure.spine.tip()) as usize;
        let marks: Vec<Mark> = (1..=last)
            .map(|segment| self.mark_on(segment))
            .filter(|mark| mark.index <= last)
            .collect();
        for layer in strokes.chunk_by(|a, b| a.1 == b.1) {
            for mark in &marks {
                for &([ax, ay, radius_a, bx, by, radius_b], color) in layer {
                    let (a, b) =
                        (self.bend(mark, [ax, ay, radius_a]), self.bend(mark, [bx, by, radius_b]));
                    sketch.limb(a.0, a.1, b.0, b.1, colors[usize::from(color)]);
                }
            }
        }
    }

    fn mark_on(&self, segment: usize) -> Mark {
        let spine = &self.figure.spine;
        let lag =
            if segment <= TRAVELLING_MARKS && !self.figure.has_gaps { spine.head } else { 0.0 };
        let (index, offset) = (segment + nearest(lag) as usize, lag - nearest(lag));
        // The last to travel leaves a new one behind it.
        let size = if segment == TRAVELLING_MARKS + 1 && !self.figure.has_gaps {
            ease_out(1.0 - spine.head)
        } else {
            1.0
        };
        let is_plain = segment > TRAVELLING_MARKS && self.is_plain_at(index);
        let straight = is_plain.then(|| spine.near(index, 0.0));
        Mark {
            index,
            offset,
            size,
            length: smaller(self.girth(index as f32 + offset), 1.0),
            straight,
        }
    }

    /// Where one end of a stroke lies on the body, and its radius.
    fn bend(&self, mark: &Mark, end: [i8; 3]) -> (Point, f32) {
        let [x, y, radius] = [end[0], end[1], end[2]].map(|value| f32::from(value) * 0.01);
        if let Some(Station { at, forward }) = mark.straight {
            return (at + forward * x + forward.across() * y, radius * mark.size);
        }
        let offset = mark.offset - x * mark.length;
        let place = mark.index as f32 + offset;
        let (Station { at, forward }, girth) =
            (self.station(mark.index, offset), self.girth(place));
        let size = girth * mark.size * saturate((self.figure.spine.tip() - place) * 4.0);
        (at + forward.across() * (y * girth), radius * size)
    }
}

/// One segment's markings, `offset` behind the centre of cell `index`.
struct Mark {
    index: usize,
    offset: f32,
    size: f32,
    length: f32,
    /// Most of a long snake is straight and even, and needs no more than this.
    straight: Option<Station>,
}

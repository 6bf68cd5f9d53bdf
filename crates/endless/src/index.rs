//! Finds what lies near a point without looking at everything. It is filled anew in each step, so it
//! holds nothing that a code would need.

use crate::FIELD_RADIUS;
use tanchi_geometry::Point;

/// A tile's side, in cells.
const TILE: f32 = 4.0;
const TILES_ACROSS: usize = (2.0 * FIELD_RADIUS / TILE) as usize;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Entry {
    at: Point,
    id: u32,
    /// The one that came into its tile before it.
    next: u32,
}

#[derive(Clone, Debug)]
pub struct Index {
    /// Each tile's latest entry.
    tiles: Vec<u32>,
    entries: Vec<Entry>,
}

impl Default for Index {
    fn default() -> Self {
        Self { tiles: vec![NONE; TILES_ACROSS * TILES_ACROSS], entries: Vec::new() }
    }
}

/// What lies outside the field is in the nearest tile.
fn tile_of(place: f32) -> usize {
    ((place / TILE) as usize).min(TILES_ACROSS - 1)
}

impl Index {
    pub fn clear(&mut self) {
        self.tiles.fill(NONE);
        self.entries.clear();
    }

    pub fn insert(&mut self, at: Point, id: usize) {
        let tile = &mut self.tiles[tile_of(at.y) * TILES_ACROSS + tile_of(at.x)];
        let next = std::mem::replace(tile, self.entries.len() as u32);
        self.entries.push(Entry { at, id: id as u32, next });
    }

    /// Shows `visit` the id and the distance of all that is nearer than `reach`.
    pub fn near(&self, centre: Point, reach: f32, visit: &mut dyn FnMut(usize, f32)) {
        let span = |middle: f32| tile_of(middle - reach)..tile_of(middle + reach) + 1;
        for row in span(centre.y) {
            for column in span(centre.x) {
                let mut next = self.tiles[row * TILES_ACROSS + column];
                while let Some(entry) = self.entries.get(next as usize) {
                    let gap = entry.at - centre;
                    if gap.dot(gap) < reach * reach {
                        visit(entry.id as usize, gap.length());
                    }
                    next = entry.next;
                }
            }
        }
    }
}

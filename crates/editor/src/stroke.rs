//! What one touch or drag does to a sketch.

use super::sketch::{FLOOR, Sketch};
use serde::Deserialize;
use tanchi::rules::map::HEADS;
use tanchi::rules::{Cell, CellSet, Direction, Grid, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Brush {
    Rock,
    Food,
    Ice,
    Portal,
    Spikes,
    Box,
    Exit,
    Snake,
    Floor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Pen,
    Line,
    /// The outline of a rectangle.
    Box,
    /// A filled one.
    Block,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Symmetry {
    None,
    /// Left and right.
    Sideways,
    /// Top and bottom.
    Upright,
    Both,
    /// Through the centre, as the twist `mirror` needs.
    Turned,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
pub struct Stroke {
    pub brush: Brush,
    pub shape: Shape,
    pub symmetry: Symmetry,
    /// The column and row of each cell that the pointer was seen in. It may have skipped some.
    pub path: Vec<(u8, u8)>,
}

pub(super) fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = i32::from(from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).max(1));
    let along = move |a: u8, b: u8, step| {
        ((i32::from(a) * (steps - step) + i32::from(b) * step + steps / 2) / steps) as u8
    };
    (0..=steps).map(move |step| Cell::new(along(from.x, to.x, step), along(from.y, to.y, step)))
}

impl Shape {
    fn cells(self, path: &[Cell], grid: Grid) -> Vec<Cell> {
        let (first, last) = (path[0], path[path.len() - 1]);
        let is_between = |at: u8, a: u8, b: u8| (a.min(b)..=a.max(b)).contains(&at);
        let block = grid.cells().filter(|cell| {
            is_between(cell.x, first.x, last.x) && is_between(cell.y, first.y, last.y)
        });
        let is_on_edge = |cell: &Cell| [first, last].iter().any(|c| c.x == cell.x || c.y == cell.y);
        match self {
            Self::Pen => {
                path.windows(2).flat_map(|leg| line(leg[0], leg[1])).chain([last]).collect()
            }
            Self::Line => line(first, last).collect(),
            Self::Box => block.filter(is_on_edge).collect(),
            Self::Block => block.collect(),
        }
    }
}

impl Symmetry {
    /// The cell itself comes first.
    fn images(self, cell: Cell, grid: Grid) -> Vec<Cell> {
        let (x, y) = (grid.cols - 1 - cell.x, grid.rows - 1 - cell.y);
        let (sideways, upright) = (Cell::new(x, cell.y), Cell::new(cell.x, y));
        match self {
            Self::None => vec![cell],
            Self::Sideways => vec![cell, sideways],
            Self::Upright => vec![cell, upright],
            Self::Both => vec![cell, Cell::new(x, y), sideways, upright],
            Self::Turned => vec![cell, Cell::new(x, y)],
        }
    }
}

impl Stroke {
    /// Each cell is the nearest on the board.
    pub(super) fn path_on(&self, grid: Grid) -> Vec<Cell> {
        let inside = |&(x, y): &(u8, u8)| Cell::new(x.min(grid.cols - 1), y.min(grid.rows - 1));
        self.path.iter().map(inside).collect()
    }
}

const PORTALS: [Tile; 3] = [Tile::Portal(1), Tile::Portal(2), Tile::Portal(3)];

impl Sketch {
    /// Short rows are filled out first. Only the snake's own brush changes a head.
    pub fn painted(&self, stroke: &Stroke) -> Self {
        let grid = self.grid();
        let mut sketch = self.fitted(grid.cols, grid.rows);
        let path = stroke.path_on(grid);
        let (Some(&first), Some(&last)) = (path.first(), path.last()) else { return sketch };
        let images = |cells: Vec<Cell>| -> Vec<Cell> {
            let all = cells.into_iter().flat_map(|cell| stroke.symmetry.images(cell, grid));
            all.filter(|&cell| self.heading_at(cell).is_none()).collect()
        };
        let tile = match stroke.brush {
            Brush::Snake => return sketch.with_head(first, last),
            Brush::Portal if self.has_portal(first) => {
                images(vec![first]).into_iter().for_each(|cell| sketch.remove_portal(cell));
                return sketch;
            }
            Brush::Portal => {
                images(vec![first, last]).into_iter().for_each(|cell| sketch.add_portal(cell));
                return sketch;
            }
            Brush::Rock => Tile::Rock,
            Brush::Food => Tile::Food,
            Brush::Ice => Tile::Ice,
            Brush::Floor => Tile::Floor,
            Brush::Exit => {
                let tap = Stroke { shape: Shape::Pen, path: vec![(last.x, last.y)], ..*stroke };
                let heads = self.heads().into_iter().map(|head| head.0).collect();
                return sketch.filled(&tap, Tile::Exit.sign(), &heads);
            }
            Brush::Spikes | Brush::Box => return sketch,
        };
        let heads = self.heads().into_iter().map(|head| head.0).collect();
        sketch.filled(stroke, tile.sign(), &heads)
    }

    /// With a sign on the cells of a stroke's shape and their images, but for those that it spares.
    pub(super) fn filled(mut self, stroke: &Stroke, sign: char, spared: &CellSet) -> Self {
        let grid = self.grid();
        let path = stroke.path_on(grid);
        // A tap takes back what the same tap put there, so that a thumb needs no second tool.
        let is_taken_back = path.len() == 1 && self.at(path[0]) == Some(sign);
        let sign = if is_taken_back { FLOOR } else { sign };
        let cells = stroke.shape.cells(&path, grid).into_iter();
        let images = cells.flat_map(|cell| stroke.symmetry.images(cell, grid));
        images.filter(|&cell| !spared.contains(cell)).for_each(|cell| self.put(cell, sign));
        self
    }

    fn has_portal(&self, cell: Cell) -> bool {
        PORTALS.iter().any(|portal| self.at(cell) == Some(portal.sign()))
    }

    fn remove_portal(&mut self, cell: Cell) {
        if self.has_portal(cell) {
            self.put(cell, FLOOR);
        }
    }

    /// It completes a pair, or else begins one while there is a letter left.
    fn add_portal(&mut self, cell: Cell) {
        let with_ends =
            |ends| PORTALS.into_iter().find(|portal| self.cells_of(portal.sign()).len() == ends);
        if let Some(portal) = with_ends(1).or(with_ends(0)).filter(|_| !self.has_portal(cell)) {
            self.put(cell, portal.sign());
        }
    }

    /// A drag points it, a tap on it turns it, and a tap elsewhere leaves it room for its body.
    fn with_head(mut self, cell: Cell, towards: Cell) -> Self {
        let heads = self.heads();
        let old = heads.first().map_or(Direction::Right, |head| head.1);
        let tapped = self.heading_at(cell);
        heads.into_iter().for_each(|(head, _)| self.put(head, FLOOR));
        let is_sideways = cell.x.abs_diff(towards.x) >= cell.y.abs_diff(towards.y);
        let heading = match tapped {
            Some(heading) if cell == towards => heading.rotated(1),
            None if cell == towards => {
                let mut ways = (0..4).map(|quarters| old.rotated(quarters));
                ways.find(|&way| self.to_map(cell, way, false).has_room_behind()).unwrap_or(old)
            }
            _ if is_sideways && towards.x > cell.x => Direction::Right,
            _ if is_sideways => Direction::Left,
            _ if towards.y > cell.y => Direction::Down,
            _ => Direction::Up,
        };
        self.put(cell, HEADS[heading as usize]);
        self
    }
}

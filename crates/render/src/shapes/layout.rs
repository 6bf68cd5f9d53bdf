//! Where the field lies on a canvas. Cells are a whole number of pixels, so edges are
//! sharp at every size; the frame takes up what is left over.

use super::{Orientation, Point, larger, point, smaller};
use tanchi::rules::{Cell, Direction, Grid};

/// The frame's least share of the board's longer side, both edges together.
const FRAME_SHARE: f32 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// As it is shown.
    pub grid: Grid,
    pub orientation: Orientation,
    pub canvas: Point,
    /// The field's top left corner, in pixels.
    pub origin: Point,
    /// A cell's side, in pixels.
    pub cell: f32,
}

impl Layout {
    pub fn fit(grid: Grid, orientation: Orientation, (width, height): (u32, u32)) -> Self {
        let grid = orientation.show_grid(grid);
        let canvas = point(width as f32, height as f32);
        let cells = point(grid.cols.into(), grid.rows.into());
        let frame = larger(cells.x, cells.y) * FRAME_SHARE;
        let room = smaller(canvas.x / (cells.x + frame), canvas.y / (cells.y + frame));
        let cell = larger(room.floor(), 1.0);
        let margin = (canvas - cells * cell) * 0.5;
        Self { grid, orientation, canvas, origin: point(margin.x.floor(), margin.y.floor()), cell }
    }

    /// The canvas cut down until the frame is equally thick all round.
    pub fn trimmed(&self) -> Point {
        let field = self.cells() * self.cell;
        let spare = larger(smaller(self.canvas.x - field.x, self.canvas.y - field.y), 0.0);
        field + point(spare, spare)
    }

    /// The frame's thickness, in pixels.
    pub fn margin(&self) -> f32 {
        smaller(self.origin.x, self.origin.y)
    }

    /// The field's size, in cells.
    pub fn cells(&self) -> Point {
        point(self.grid.cols.into(), self.grid.rows.into())
    }

    /// The centre of every cell, in cells.
    pub fn centres(&self) -> impl Iterator<Item = Point> + use<> {
        self.grid.cells().map(middle)
    }

    /// Where a cell of the board has its centre, in cells.
    pub fn centre(&self, cell: Cell) -> Point {
        middle(self.orientation.show_cell(cell, self.grid))
    }

    pub fn towards(&self, way: Direction) -> Point {
        let (x, y) = self.orientation.show_way(way).offset();
        point(x.into(), y.into())
    }

    pub fn pixel(&self, at: Point) -> Point {
        self.origin + at * self.cell
    }
}

fn middle(cell: Cell) -> Point {
    point(f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5)
}

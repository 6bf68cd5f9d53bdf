//! The three forms that everything is made of, and the pen that the looks draw them with.
//! The pen takes cells; shapes are in pixels.

use super::point::{Point, larger, nearest, point, smaller};
use super::{Area, Color, Style, layout::Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// From corner `a` to corner `b`, rounded by `radius_a`.
    Rect,
    /// A circle at `a`, a circle at `b`, and what lies between. Neighbours in a list that
    /// have one colour are filled as one, so that they show no joints.
    Limb,
    /// A digit, centred between corners `a` and `b`.
    Digit(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    // Fields are compared in this order, and the first nearly always settles it.
    pub a: Point,
    pub b: Point,
    pub radius_a: f32,
    pub radius_b: f32,
    pub form: Form,
    pub color: Color,
}

impl Shape {
    /// The pixels that it may touch.
    #[inline]
    pub fn area(&self) -> Area {
        let reach = match self.form {
            Form::Limb => larger(self.radius_a, self.radius_b) + 1.0,
            _ => 0.0,
        };
        Area {
            left: smaller(self.a.x, self.b.x) - reach,
            top: smaller(self.a.y, self.b.y) - reach,
            right: larger(self.a.x, self.b.x) + reach,
            bottom: larger(self.a.y, self.b.y) + reach,
        }
    }

    pub fn shifted(self, by: Point) -> Self {
        Self { a: self.a + by, b: self.b + by, ..self }
    }
}

/// One stroke of a small picture: `[x, y, radius, x, y, radius]` in hundredths of a cell,
/// and an index into the picture's colours.
pub type Stroke = ([i8; 6], u8);

pub struct Sketch<'a> {
    pub layout: Layout,
    pub style: Style,
    pub shapes: &'a mut Vec<Shape>,
    /// What crosses an edge shows at the opposite one too.
    pub wraps: bool,
}

impl<'a> Sketch<'a> {
    pub fn new(layout: Layout, style: Style, shapes: &'a mut Vec<Shape>) -> Self {
        shapes.clear();
        Self { layout, style, shapes, wraps: false }
    }

    fn push(&mut self, shape: Shape) {
        self.shapes.push(shape);
        if !self.wraps {
            return;
        }
        let (area, near) = (shape.area(), self.layout.origin);
        let size = self.layout.cells() * self.layout.cell;
        let jump = |low: f32, high: f32, side: f32| match () {
            () if low < -1.0 => side,
            () if high > side + 1.0 => -side,
            () => 0.0,
        };
        let x = jump(area.left - near.x, area.right - near.x, size.x);
        let y = jump(area.top - near.y, area.bottom - near.y, size.y);
        for by in [point(x, 0.0), point(0.0, y)] {
            if by != Point::default() {
                self.shapes.push(shape.shifted(by));
            }
        }
    }

    pub fn pixels(&mut self, a: Point, b: Point, corner: f32, color: Color) {
        if a.x < b.x && a.y < b.y {
            self.push(Shape { form: Form::Rect, color, a, b, radius_a: corner, radius_b: 0.0 });
        }
    }

    pub fn fill(&mut self, color: Color) {
        self.pixels(Point::default(), self.layout.canvas, 0.0, color);
    }

    /// A length in cells as whole pixels: at least one, unless it is nothing.
    pub fn whole(&self, cells: f32) -> f32 {
        if cells > 0.0 { larger(nearest(cells * self.layout.cell), 1.0) } else { 0.0 }
    }

    /// A cell-sized square on whole pixels, less `inset` pixels on every side.
    pub fn square(&mut self, centre: Point, inset: f32, corner: f32, color: Color) {
        let (a, b) = self.corners(centre, inset);
        self.pixels(a, b, corner * self.layout.cell, color);
    }

    fn corners(&self, centre: Point, inset: f32) -> (Point, Point) {
        let corner = self.layout.pixel(centre - point(0.5, 0.5));
        let a = point(nearest(corner.x) + inset, nearest(corner.y) + inset);
        (a, a + point(1.0, 1.0) * (self.layout.cell - 2.0 * inset))
    }

    pub fn digit(&mut self, centre: Point, value: u8, color: Color) {
        let (a, b) = self.corners(centre, 0.0);
        self.push(Shape { form: Form::Digit(value), color, a, b, radius_a: 0.0, radius_b: 0.0 });
    }

    pub fn limb(&mut self, a: Point, radius_a: f32, b: Point, radius_b: f32, color: Color) {
        let (a, b) = (self.layout.pixel(a), self.layout.pixel(b));
        let (radius_a, radius_b) = (radius_a * self.layout.cell, radius_b * self.layout.cell);
        if smaller(radius_a, radius_b) > 0.0 {
            self.push(Shape { form: Form::Limb, color, a, b, radius_a, radius_b });
        }
    }

    pub fn disc(&mut self, centre: Point, radius: f32, color: Color) {
        self.limb(centre, radius, centre, radius, color);
    }

    /// Draws a picture with its x axis along `axis`, whose length scales it.
    pub fn picture(&mut self, centre: Point, axis: Point, strokes: &[Stroke], colors: &[Color]) {
        let scale = axis.length() / 100.0;
        let place = |x: i8, y: i8| centre + (axis * x.into() + axis.across() * y.into()) * 0.01;
        for &([ax, ay, radius_a, bx, by, radius_b], color) in strokes {
            let (radius_a, radius_b) = (f32::from(radius_a) * scale, f32::from(radius_b) * scale);
            self.limb(place(ax, ay), radius_a, place(bx, by), radius_b, colors[usize::from(color)]);
        }
    }

    /// A hairline between every two columns and rows.
    pub fn rule(&mut self, color: Color) {
        let (cells, width) = (self.layout.cells(), self.whole(0.03));
        for line in 1..self.layout.grid.cols.max(self.layout.grid.rows) {
            let line = f32::from(line);
            for (from, to, thickness) in [
                (point(line, 0.0), point(line, cells.y), point(width, 0.0)),
                (point(0.0, line), point(cells.x, line), point(0.0, width)),
            ] {
                let (from, to) = (self.layout.pixel(from), self.layout.pixel(to));
                self.pixels(from - thickness, to, 0.0, color);
            }
        }
    }

    /// Covers the canvas from `near` to `far` pixels outside the field.
    pub fn border(&mut self, near: f32, far: f32, color: Color) {
        let (start, end) = (self.layout.origin, self.layout.pixel(self.layout.cells()));
        let (a, b) = (start - point(near, near), end + point(near, near));
        let (outer_a, outer_b) = (start - point(far, far), end + point(far, far));
        self.pixels(outer_a, point(outer_b.x, a.y), 0.0, color);
        self.pixels(point(outer_a.x, b.y), outer_b, 0.0, color);
        self.pixels(outer_a, point(a.x, outer_b.y), 0.0, color);
        self.pixels(point(b.x, outer_a.y), outer_b, 0.0, color);
    }
}

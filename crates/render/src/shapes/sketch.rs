//! The few forms that everything is made of, and the pen that the looks draw them with.
//! The pen takes cells; shapes are in pixels.

use super::{Area, Color, Layout, Point, Style, larger, nearest, point, rgb, smaller};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// From corner `a` to corner `b`, rounded by `radius_a`.
    Rect,
    /// A circle at `a`, a circle at `b`, and what lies between. Neighbours in a list that
    /// have one colour are filled as one, so that they show no joints.
    Limb,
    /// A number that fills the box from `a` to `b`. With a `radius_a`, only its outline.
    Number { value: u32, has_plus: bool },
    /// The name of a seat, in the box from `a` to `b`. Its letters may reach `radius_b` beyond.
    Name { seat: u8 },
    /// From corner `a` to corner `b`: clear near a light, and deepening to its colour away from it.
    Shade(Light),
}

/// A round light, in pixels. It fades between the two radii.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Light {
    pub x: i16,
    pub y: i16,
    pub reach: i16,
    pub end: i16,
}

impl Light {
    /// The colours on the way from `reach` to `end`. They begin warm, as a flame's light is.
    pub fn fading(dark: Color) -> [(f32, Color); 4] {
        [(0.0, 50, 0), (1.0 / 3.0, 68, 23), (2.0 / 3.0, 92, 68), (1.0, 100, 100)].map(
            |(at, cold, deep)| {
                let alpha = (dark.0 & 0xff) * deep / 100;
                (at, rgb(0xffb340).mix(dark, cold).with_alpha(alpha as u8))
            },
        )
    }

    pub fn centre(self) -> Point {
        point(self.x.into(), self.y.into())
    }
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
    /// How far down its box a number stands. A digit is about 0.72 em high in every system font.
    pub const BASELINE: f32 = 0.86;

    /// The pixels that it may touch.
    #[inline]
    pub fn area(&self) -> Area {
        let reach = match self.form {
            Form::Limb | Form::Name { .. } => larger(self.radius_a, self.radius_b) + 1.0,
            Form::Number { .. } => self.radius_a + 1.0,
            Form::Rect | Form::Shade(_) => 0.0,
        };
        Area {
            left: smaller(self.a.x, self.b.x) - reach,
            top: smaller(self.a.y, self.b.y) - reach,
            right: larger(self.a.x, self.b.x) + reach,
            bottom: larger(self.a.y, self.b.y) + reach,
        }
    }

    /// Whether nothing under it shows in an area.
    pub fn hides(&self, area: Area) -> bool {
        let is_solid = self.color == self.color.with_alpha(0xff);
        is_solid && (self.form, self.radius_a) == (Form::Rect, 0.0) && self.area().holds(area)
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
    /// The colour that things have to show against.
    pub field: Color,
    pub shapes: &'a mut Vec<Shape>,
    /// What crosses an edge shows at the opposite one too.
    pub wraps: bool,
}

impl<'a> Sketch<'a> {
    pub fn new(layout: Layout, style: Style, field: Color, shapes: &'a mut Vec<Shape>) -> Self {
        shapes.clear();
        Self { layout, style, field, shapes, wraps: false }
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

    /// The radius of the picture's corners. A thin frame has room only for small ones.
    pub fn corner(&self) -> f32 {
        smaller(self.style.corner as f32, self.layout.margin() * 1.5)
    }

    /// Effects scale with the cell only so far: tiny ones would be missed, and huge ones gross.
    pub fn effect_size(&self) -> f32 {
        let cells = self.layout.cells();
        let longer_side = larger(cells.x, cells.y);
        larger(longer_side / 22.0, smaller(longer_side / 11.0, 1.0))
    }

    /// A rectangle between two places.
    pub fn rect(&mut self, from: Point, to: Point, corner: f32, color: Color) {
        let [a, b] = [from, to].map(|at| self.layout.pixel(at));
        let [a, b] = [a, b].map(|at| point(nearest(at.x), nearest(at.y)));
        self.pixels(a, b, corner * self.layout.cell, color);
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

    /// A number `height` cells high, with a halo of the second colour unless that is clear.
    pub fn number(&mut self, centre: Point, height: f32, form: Form, [ink, halo]: [Color; 2]) {
        let Form::Number { value, has_plus } = form else { return };
        let signs = value.max(1).ilog10() + 1 + u32::from(has_plus);
        let height = height * self.layout.cell;
        let half = point(height * 0.36 * signs as f32, height / 2.0);
        let centre = self.layout.pixel(centre);
        let (a, b) = (centre - half, centre + half);
        for (color, radius_a) in [(halo, height * 0.13), (ink, 0.0)] {
            if height >= 4.0 && !color.is_clear() {
                self.push(Shape { form, color, a, b, radius_a, radius_b: 0.0 });
            }
        }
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
        for &(stroke, color) in strokes {
            self.stroke(centre, axis, stroke, 0.0, colors[usize::from(color)]);
        }
    }

    /// A picture in one colour, larger by `rim` all round: its outline, or its shadow.
    pub fn silhouette(
        &mut self,
        centre: Point,
        axis: Point,
        strokes: &[Stroke],
        rim: f32,
        color: Color,
    ) {
        for &(stroke, _) in strokes {
            self.stroke(centre, axis, stroke, rim, color);
        }
    }

    fn stroke(&mut self, centre: Point, axis: Point, stroke: [i8; 6], rim: f32, color: Color) {
        let [ax, ay, radius_a, bx, by, radius_b] = stroke.map(|value| f32::from(value) / 100.0);
        let place = |x: f32, y: f32| centre + axis * x + axis.across() * y;
        let radius = |share: f32| share * axis.length() + rim;
        self.limb(place(ax, ay), radius(radius_a), place(bx, by), radius(radius_b), color);
    }

    /// A hairline after every so many columns and rows.
    pub fn rule(&mut self, spacing: u8, color: Color) {
        let (cells, width) = (self.layout.cells(), self.whole(0.03) / self.layout.cell);
        for x in (spacing..self.layout.grid.cols).step_by(spacing.into()).map(f32::from) {
            self.rect(point(x - width, 0.0), point(x, cells.y), 0.0, color);
        }
        for y in (spacing..self.layout.grid.rows).step_by(spacing.into()).map(f32::from) {
            self.rect(point(0.0, y - width), point(cells.x, y), 0.0, color);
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

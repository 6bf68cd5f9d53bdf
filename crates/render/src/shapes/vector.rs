//! Shapes as the parts of an SVG picture, for the menus. Every canvas in a page is a layer that
//! the browser composes again in each frame of a game; these cost nothing once they are drawn.

use super::contour::Pen;
use super::{Form, Point, Shape, contour, nearest, point};
use serde::Serialize;
use std::fmt::Write;

/// The picture's units in a pixel, so that whole numbers are fine enough.
const FINENESS: f32 = 8.0;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS), ts(rename = "SvgShape"))]
#[serde(untagged)]
pub enum Part {
    Path {
        color: String,
        path: String,
    },
    /// Centred on `x`, standing on `y`. With a `halo`, only an outline that wide.
    Number {
        color: String,
        value: u32,
        x: i32,
        y: i32,
        height: i32,
        halo: i32,
    },
}

#[derive(Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
pub struct Drawing {
    side: i32,
    parts: Vec<Part>,
}

fn units(pixels: f32) -> i32 {
    nearest(pixels * FINENESS) as i32
}

/// Adds a point to a path, after a command or a space.
fn add(path: &mut String, before: &str, at: Point) {
    write!(path, "{before}{} {}", units(at.x), units(at.y)).expect("a string takes any text");
}

impl Pen for String {
    fn move_to(&mut self, to: Point) {
        add(self, "M", to);
    }

    fn line_to(&mut self, to: Point) {
        add(self, "L", to);
    }

    fn curve_to(&mut self, via: Point, to: Point) {
        add(self, "Q", via);
        add(self, " ", to);
    }

    fn arc(&mut self, centre: Point, radius: f32, from: Point, to: Point) {
        // In two halves, because the ends of a half circle or a whole one do not fix its centre.
        let middle = if from == to { from * -1.0 } else { (from - to).across().unit() };
        self.line_to(centre + from * radius);
        for end in [middle, to] {
            add(self, "A", point(radius, radius));
            add(self, " 0 0 1 ", centre + end * radius);
        }
    }
}

/// A square picture of so many pixels.
pub fn drawing(shapes: &[Shape], side: u32) -> Drawing {
    let is_one_fill = |a: &Shape, b: &Shape| {
        (a.color, a.form) == (b.color, b.form) && !matches!(a.form, Form::Number { .. })
    };
    let part = |run: &[Shape]| {
        let Shape { a, b, radius_a, form, color, .. } = run[0];
        let (color, mut path) = (color.to_string(), String::new());
        match form {
            Form::Rect => run.iter().for_each(|rect| contour::trace_rect(&mut path, rect)),
            // The menus' pictures have neither.
            Form::Name { .. } | Form::Shade(_) => {}
            Form::Limb => contour::trace_limbs(&mut path, run),
            Form::Number { value, .. } => {
                let (x, y) = (units((a.x + b.x) / 2.0), units(a.y + (b.y - a.y) * Shape::BASELINE));
                return Part::Number {
                    color,
                    value,
                    x,
                    y,
                    height: units(b.y - a.y),
                    halo: units(radius_a * 2.0),
                };
            }
        }
        Part::Path { color, path }
    };
    Drawing { side: units(side as f32), parts: shapes.chunk_by(is_one_fill).map(part).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Color;

    #[test]
    fn limbs_that_follow_on_have_one_outline_and_a_rectangle_has_its_corners() {
        let shape = |form, (ax, bx): (f32, f32), y: f32, radius| {
            let (a, b) = (point(ax, 0.0), point(bx, y));
            Shape { a, b, radius_a: radius, radius_b: radius, form, color: Color::BLACK }
        };
        let limbs = [(0.0, 5.0), (5.0, 10.0)].map(|ends| shape(Form::Limb, ends, 0.0, 1.0));
        let shapes = [limbs[0], limbs[1], shape(Form::Rect, (0.0, 2.0), 1.0, 0.0)];
        let paths = [
            "M0 -8L40 -8L80 -8A8 8 0 0 1 88 0A8 8 0 0 1 80 8L40 8L0 8A8 8 0 0 1 -8 0A8 8 0 0 1 0 -8",
            "M0 0L16 0L16 8L0 8L0 0",
        ];
        let parts = paths.map(|path| Part::Path { color: "#000000ff".into(), path: path.into() });
        assert_eq!(drawing(&shapes, 10).parts, parts);
    }
}

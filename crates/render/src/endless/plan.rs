//! One frame of the open field, as a short list of things to paint. All of it moves in every frame,
//! so it is made of what a canvas paints most cheaply: strokes, and sprites at whole pixels.

use crate::shapes::{Color, Point, Shape, nearest};
use std::ops::Range;

/// A row of square sprites, which a painter draws once and keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub kind: SheetKind,
    /// In pixels.
    pub side: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetKind {
    /// A pellet in each hue.
    Pellets,
    /// What grows on the ground, and along the edge.
    Plants,
    /// The markings of the skin with this place among the field's, at each angle of one sector. A
    /// sheet of all angles would take most of a frame to draw.
    Markings { skin: u8, sector: u8 },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// These of the plan's shapes.
    Shapes(Range<usize>),
    /// A line through these of its points, with square ends. A clear colour erases.
    Line { points: Range<usize>, width: f32, color: Color },
    /// One of a sheet's sprites, with its top left corner here.
    Sprite { sheet: Sheet, index: u32, x: f32, y: f32 },
}

#[derive(Debug, Default)]
pub struct Plan {
    /// Back to front.
    pub steps: Vec<Step>,
    pub shapes: Vec<Shape>,
    pub points: Vec<Point>,
    /// So many of the shapes are in a step already.
    planned: usize,
}

impl Plan {
    pub(super) fn clear(&mut self) {
        self.steps.clear();
        self.shapes.clear();
        self.points.clear();
        self.planned = 0;
    }

    /// Makes a step of the shapes that have been sketched since the last.
    pub(super) fn close_shapes(&mut self) {
        let shapes = self.planned..self.shapes.len();
        self.planned = shapes.end;
        if !shapes.is_empty() {
            self.steps.push(Step::Shapes(shapes));
        }
    }

    pub(super) fn line(&mut self, points: Range<usize>, width: f32, color: Color) {
        self.close_shapes();
        self.steps.push(Step::Line { points, width, color });
    }

    pub(super) fn sprite(&mut self, sheet: Sheet, index: u32, centre: Point) {
        let half = sheet.side as f32 / 2.0;
        self.close_shapes();
        self.steps.push(Step::Sprite {
            sheet,
            index,
            x: nearest(centre.x - half),
            y: nearest(centre.y - half),
        });
    }
}

impl Sheet {
    pub(super) fn new(kind: SheetKind, pixels: f32) -> Self {
        Self { kind, side: Self::side_near(pixels) }
    }

    /// Sides come in steps of an eighth, so that a slow zoom needs few sheets.
    pub(super) fn side_near(pixels: f32) -> u32 {
        let mut side = 6;
        while (side as f32) < pixels * 0.94 && side < 256 {
            side += 1 + side / 8;
        }
        side
    }
}

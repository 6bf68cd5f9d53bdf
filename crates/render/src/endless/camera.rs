//! Where the screen is on the field. It follows the player's head, looks ahead of it, and draws back
//! as the snake grows.

use crate::shapes::{Layout, Orientation, Point, point, smaller};
use tanchi::rules::Grid;
use tanchi_endless::Snake;

/// A new snake sees as much of the field as a square of this side, whatever the screen's shape, and
/// at least so many cells across.
const VIEW: f32 = 32.0;
const NARROWEST: f32 = 21.0;
/// As shares of the screen's width and height.
const LOOK_AHEAD: f32 = 0.075;
const BOOSTED_LOOK_AHEAD: f32 = 0.11;
/// The times in which it goes about two thirds of the way.
const LOOK_MS: f32 = 520.0;
const ZOOM_MS: f32 = 900.0;

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// From the head to the middle of the screen, in shares of that.
    ahead: Point,
    zoom: f32,
}

impl Camera {
    pub fn on(snake: &Snake) -> Self {
        let share = if snake.is_boosting() { BOOSTED_LOOK_AHEAD } else { LOOK_AHEAD };
        Self { ahead: snake.head().angle.way() * share, zoom: snake.zoom() }
    }

    pub fn follow(&mut self, snake: &Snake, ms: f32) {
        let wanted = Self::on(snake);
        self.ahead = self.ahead.mix(wanted.ahead, ms / (ms + LOOK_MS));
        self.zoom += (wanted.zoom - self.zoom) * ms / (ms + ZOOM_MS);
    }

    pub fn closer(self) -> Self {
        Self { zoom: self.zoom * 0.75, ..self }
    }

    /// So far, from 0 to 1, out of the way of a result, which comes at the foot or on the right.
    pub fn aside(self, canvas: Point, share: f32) -> Self {
        let ahead = if canvas.x > canvas.y { point(0.16, 0.0) } else { point(0.0, 0.16) };
        Self { ahead: self.ahead.mix(ahead, share), ..self }
    }

    pub fn layout(&self, head: Point, canvas: Point) -> Layout {
        let by_area = (canvas.x * canvas.y).sqrt() / VIEW;
        let cell = smaller(by_area, smaller(canvas.x, canvas.y) / NARROWEST) / self.zoom;
        let pixel = point(canvas.x * (0.5 - self.ahead.x), canvas.y * (0.5 - self.ahead.y));
        free_layout(canvas, pixel - head * cell, cell)
    }
}

/// One without a board.
pub fn free_layout(canvas: Point, origin: Point, cell: f32) -> Layout {
    let grid = Grid { cols: 0, rows: 0, wrap: false };
    Layout { grid, orientation: Orientation::Upright, canvas, origin, cell }
}

//! The open field: a meadow at dusk within a hedge of thorns, seen through a camera.

mod camera;
mod meadow;
mod plan;
mod signs;
mod snakes;
mod sprites;

pub use plan::{Plan, Sheet, SheetKind, Step};

use crate::shapes::{Color, Layout, Point, Shape, Sketch, Style, point, smaller, smooth};
use crate::tags::Labels;
use camera::Camera;
use tanchi_endless::{Game, PLAYER, STEPS_A_SECOND, Snake, World};

const STEP_MS: f32 = 1000.0 / STEPS_A_SECOND as f32;
/// More time than this between two frames is a jump, which the camera does not glide over.
const JUMP_MS: f32 = 400.0;

pub struct FieldScene {
    pub style: Style,
    pub labels: Labels,
    pub plan: Plan,
    /// Those who only watch need no warnings, and may see a small snake from closer.
    pub has_warnings: bool,
    pub is_close_up: bool,
    /// With the game's time when it was last moved.
    camera: Option<(Camera, f32)>,
    /// When the game was first drawn at its end, after which only the last burst moves.
    ended_ms: Option<f64>,
    /// Where the player's head is on the canvas.
    head: Option<Point>,
}

/// What all parts of one frame are drawn from.
struct Frame<'a> {
    plan: &'a mut Plan,
    world: &'a World,
    style: Style,
    layout: Layout,
    /// How far it is from the last step to the next, and the game's time.
    fraction: f32,
    ms: f32,
}

impl Frame<'_> {
    fn sketch(&mut self) -> Sketch<'_> {
        let Self { layout, style, .. } = *self;
        Sketch {
            layout,
            style,
            field: meadow::ground(style),
            shapes: &mut self.plan.shapes,
            wraps: false,
        }
    }

    /// Whether anything within so many cells of a place is on the canvas.
    fn shows(&self, at: Point, reach: f32) -> bool {
        let (off, reach) =
            (self.layout.pixel(at) - self.layout.canvas * 0.5, reach * self.layout.cell);
        off.x.abs() < self.layout.canvas.x / 2.0 + reach
            && off.y.abs() < self.layout.canvas.y / 2.0 + reach
    }

    fn age_ms(&self, snake: &Snake) -> f32 {
        self.ms - snake.since as f32 * STEP_MS
    }
}

/// Where the player's head is shown, in cells.
pub fn head_in_field(game: &Game) -> Point {
    snakes::place(game.world.player(), game.fraction(), 0.0).0
}

impl FieldScene {
    pub fn new(style: Style) -> Self {
        let (labels, plan) = Default::default();
        Self {
            style,
            labels,
            plan,
            has_warnings: true,
            is_close_up: false,
            camera: None,
            ended_ms: None,
            head: None,
        }
    }

    /// From the player's head to a pixel, as the field was last drawn.
    pub fn way_to(&self, pixel: Point) -> Option<Point> {
        Some(pixel - self.head?)
    }

    /// Plans a frame, and returns whether an effect needs more after the game has stopped.
    pub fn update(
        &mut self,
        game: &Game,
        (width, height): (u32, u32),
        now_ms: Option<f64>,
    ) -> bool {
        let (world, fraction) = (&game.world, game.fraction());
        self.plan.clear();
        if width.min(height) == 0 {
            return false;
        }
        self.ended_ms = world.outcome.and(self.ended_ms.or(now_ms));
        let after_ms = match (self.ended_ms, now_ms) {
            _ if world.outcome.is_none() => 0.0,
            (Some(end), Some(now)) => smaller((now - end) as f32, snakes::BURST_MS),
            _ => snakes::BURST_MS,
        };
        let ms = (world.steps as f32 + fraction) * STEP_MS;

        let player = world.player();
        let known = self.camera.filter(|&(_, then)| {
            (0.0..JUMP_MS).contains(&(ms - then)) && world.steps > player.since
                || !player.is_alive()
        });
        let (mut camera, then) = known.unwrap_or((Camera::on(player), ms));
        if player.is_alive() {
            camera.follow(player, ms - then);
        }
        self.camera = Some((camera, ms));
        let head = head_in_field(game);
        let canvas = point(width as f32, height as f32);
        let camera = if self.is_close_up { camera.closer() } else { camera };
        let layout = camera.aside(canvas, smooth(after_ms / snakes::BURST_MS)).layout(head, canvas);
        self.head = Some(layout.pixel(head));

        let (plan, style) = (&mut self.plan, self.style);
        let frame = &mut Frame { plan, world, style, layout, fraction, ms: ms + after_ms };
        frame.draw_meadow();
        frame.draw_pellets();
        // The player lies on top.
        (PLAYER..world.snakes.len()).rev().for_each(|seat| frame.draw_snake(seat));
        frame.draw_signs(&self.labels, self.has_warnings && world.outcome.is_none());
        frame.round_corners();
        world.outcome.is_some() && after_ms < snakes::BURST_MS
    }

    /// The shapes of a sheet, and how many sprites it has.
    pub fn sheet(&self, sheet: Sheet) -> (Vec<Shape>, u32) {
        sprites::draw(sheet, self.style)
    }

    /// The colour of a seat's snake, and of the pellets that it leaves.
    pub fn color_of(&self, seat: usize) -> Color {
        sprites::skin(self.style, sprites::skin_of(seat)).body
    }
}

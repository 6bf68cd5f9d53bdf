//! The looks. Each is a row of colours and drawing functions, and can draw any world.

mod blocks;
mod digits;
mod frogs;
mod garden;
mod matrix;
mod rush;
mod sprint;

use super::point::{Point, ease_out, nearest};
use super::{Color, Theme, face::Face, sketch::Sketch, spine::Spine};
use crate::Game;
use crate::rules::{Board, Cell, Event, EventKind, Snake, World};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum LookName {
    Garden,
    Digits,
    Sprint,
    Blocks,
    Frogs,
    Rush,
    Matrix,
}

impl LookName {
    #[cfg(test)]
    pub const ALL: [Self; 7] = [
        Self::Garden,
        Self::Digits,
        Self::Sprint,
        Self::Blocks,
        Self::Frogs,
        Self::Rush,
        Self::Matrix,
    ];

    pub(super) fn look(self) -> &'static Look {
        match self {
            Self::Garden => &garden::LOOK,
            Self::Digits => &digits::LOOK,
            Self::Sprint => &sprint::LOOK,
            Self::Blocks => &blocks::LOOK,
            Self::Frogs => &frogs::LOOK,
            Self::Rush => &rush::LOOK,
            Self::Matrix => &matrix::LOOK,
        }
    }
}

/// Clearly different from each other, and all light enough for a dark field.
pub const BRIGHTS: [Color; 7] = [
    Color::rgb(0x5cc8ff),
    Color::rgb(0x6ee07a),
    Color::rgb(0xffa245),
    Color::rgb(0xff8ac2),
    Color::rgb(0xb79bff),
    Color::rgb(0xffe14d),
    Color::rgb(0xff6b5e),
];

#[derive(Clone, Copy)]
pub struct Colors {
    pub field: Color,
    pub frame: Color,
    /// For the crumbs of a meal.
    pub spark: Color,
}

const fn colors(field: u32, frame: u32, spark: u32) -> Colors {
    Colors { field: Color::rgb(field), frame: Color::rgb(frame), spark: Color::rgb(spark) }
}

/// One food to draw.
pub struct Morsel {
    pub centre: Point,
    /// From 0 to 1, as it appears or is swallowed.
    pub size: f32,
    pub value: u8,
    /// How many foods came before it.
    pub serial: u32,
}

/// One snake to draw.
pub struct Figure<'a> {
    pub snake: &'a Snake,
    pub spine: Spine<'a>,
    pub face: Face,
}

impl<'a> Figure<'a> {
    pub fn new(game: &'a Game, seat: usize, glide: f32) -> Self {
        let snake = &game.world.snakes[seat];
        let spine = Spine::new(snake, glide);
        Self { snake, face: Face::new(game, seat, &spine), spine }
    }

    /// The segments behind the head, tail first, so that each covers the one after it.
    fn body(&self) -> impl Iterator<Item = (usize, Point)> {
        (1..self.snake.body.length()).rev().map(|index| (index, self.spine.bead(index)))
    }
}

pub struct Look {
    /// For the light, dark and high-contrast themes.
    colors: [Colors; 3],
    pub glides: bool,
    /// Draws the pattern of the field.
    ground: fn(&mut Sketch),
    /// Draws a rock; the number runs from 0 to 1 as it rises on a new stage.
    rock: fn(&mut Sketch, Cell, f32),
    food: fn(&mut Sketch, &Morsel),
    pub snake: fn(&mut Sketch, &Figure),
    /// Draws on the frame.
    trim: fn(&mut Sketch),
}

impl Look {
    pub fn colors(&self, theme: Theme) -> Colors {
        self.colors[theme as usize]
    }

    /// What stays still. `arrival` runs from 0 to 1 as a wave of rocks rises on a new stage.
    pub fn draw_backdrop(&self, sketch: &mut Sketch, board: &Board, arrival: f32) {
        sketch.fill(self.colors(sketch.style.theme).field);
        (self.ground)(sketch);
        let cells = sketch.layout.cells();
        for cell in board.rock_cells() {
            let centre = Point::centre(cell);
            let wave = (centre.x + centre.y) / (cells.x + cells.y);
            (self.rock)(sketch, cell, ease_out(arrival * 2.0 - wave));
        }
    }

    /// Food that the latest step ate shrinks as the head arrives, and its successor grows.
    pub fn draw_food(&self, sketch: &mut Sketch, world: &World, figures: &[Figure]) {
        let to_go = |event: &Event| figures[event.snake].spine.head;
        let serial = world.eaten();
        for food in &world.board.food {
            let is_its_fall =
                |event: &&Event| (event.kind, event.cell) == (EventKind::Served, food.cell);
            let size = world
                .events
                .iter()
                .find(is_its_fall)
                .map_or(1.0, |fall| ease_out(1.0 - to_go(fall)));
            let centre = Point::centre(food.cell);
            (self.food)(sketch, &Morsel { centre, size, value: food.value, serial });
        }
        for event in world.events.iter().filter(|event| to_go(event) > 0.0) {
            if let EventKind::Ate { value } = event.kind {
                let (centre, size) = (Point::centre(event.cell), ease_out(to_go(event)));
                (self.food)(sketch, &Morsel { centre, size, value, serial: serial - 1 });
            }
        }
    }

    /// A translucent colour that shows on the field.
    fn haze(&self, theme: Theme) -> Color {
        let is_dark = self.colors(theme).field.0 >> 24 < 0x80;
        if is_dark { Color(0xdce6_ff60) } else { Color(0x3c46_7848) }
    }

    /// A faint line along the autopilot's plan, broken where it goes through an edge.
    pub fn draw_route(&self, sketch: &mut Sketch, head: Cell, route: impl Iterator<Item = Cell>) {
        let mut from = Point::centre(head);
        for to in route.map(Point::centre) {
            if (to - from).length() < 1.5 {
                sketch.limb(from, 0.05, to, 0.05, self.haze(sketch.style.theme));
            }
            from = to;
        }
    }

    /// One colour throughout, so that it is filled as one and is evenly translucent.
    pub fn draw_ghost(&self, sketch: &mut Sketch, ghost: &Game) {
        let color = self.haze(sketch.style.theme);
        for snake in &ghost.world.snakes {
            let spine = Spine::new(snake, if self.glides { ghost.glide() } else { 1.0 });
            spine.tube(sketch).draw(sketch, 0.34, Point::default(), color);
            sketch.disc(spine.at(spine.head), 0.46, color);
        }
    }

    /// The frame goes over the snake, and hides what has left through a wrapped edge.
    pub fn draw_frame(&self, sketch: &mut Sketch) {
        let Colors { field, frame, .. } = self.colors(sketch.style.theme);
        let is_open = sketch.layout.grid.wrap;
        let reach = sketch.layout.canvas.x + sketch.layout.canvas.y;
        sketch.border(0.0, reach, if is_open { frame.mix(field, 78) } else { frame });
        (self.trim)(sketch);
    }
}

/// A plain grey rock, which stands out from a light field and from a dark one.
fn slab(sketch: &mut Sketch, cell: Cell, risen: f32) {
    let inset = nearest(sketch.layout.cell * (0.5 - 0.47 * risen));
    sketch.square(Point::centre(cell), inset, 0.1, Color::rgb(0x7d848c));
}

/// A square with a border of `edge` around a middle of `fill`.
fn bordered(sketch: &mut Sketch, centre: Point, edge: Color, fill: Color) {
    let gap = (sketch.layout.cell * 0.07).floor();
    sketch.square(centre, gap, 0.0, edge);
    sketch.square(centre, gap + sketch.whole(0.11), 0.0, fill);
}

/// A rounded square head with eyes.
fn square_head(sketch: &mut Sketch, figure: &Figure, color: Color) {
    let head = figure.spine.bead(0);
    sketch.square(head, 0.0, 0.24, color);
    figure.face.eyes(sketch, head + figure.face.forward * 0.12, 0.22, 0.16);
}

/// A round head with eyes.
fn round_head(sketch: &mut Sketch, figure: &Figure, color: Color) {
    let head = figure.spine.bead(0);
    sketch.disc(head, 0.52, color);
    figure.face.eyes(sketch, head + figure.face.forward * 0.13, 0.22, 0.17);
}

/// Round food with a glint.
fn berry(sketch: &mut Sketch, food: &Morsel, color: Color) {
    let strokes = [([0, 0, 40, 0, 0, 40], 0), ([-19, -10, 6, -10, -19, 6], 1)];
    let axis = super::point::point(food.size, 0.0);
    sketch.picture(food.centre, axis, &strokes, &[color, color.mix(Color::WHITE, 70)]);
}

//! What a look is: a row of colours and drawing functions, with which any world can be drawn.

use super::Props;
use crate::figure::{Figure, Moment, Tube};
use crate::shapes::{Color, Layout, Point, Shape, Sketch, Stroke, Style, ease_out, point, rgb};
use tanchi::Game;
use tanchi::rules::{Board, Cell, EventKind, World};

/// More foods than this are plain marks. Their pictures would take several frames to paint.
const MOST_PICTURED_FOODS: usize = 400;

const GHOST_MARKINGS: &[Stroke] = &[([-8, -20, 5, 12, 0, 7], 0), ([12, 0, 7, -8, 20, 5], 0)];
const GHOST_EYES: &[Stroke] = &[
    ([-6, -23, 19, -6, -23, 19], 0),
    ([-6, 23, 19, -6, 23, 19], 0),
    ([0, -23, 11, 0, -23, 11], 1),
    ([0, 23, 11, 0, 23, 11], 1),
];

#[derive(Clone, Copy)]
pub struct Colors {
    pub field: Color,
    pub frame: Color,
    pub crumb: Color,
}

/// One food to draw.
pub struct FoodSprite {
    pub centre: Point,
    /// About 1, and less as it appears or is swallowed.
    pub size: f32,
    /// Its value, in a game whose foods differ in that.
    pub number: Option<u8>,
    /// How many foods came before it.
    pub serial: u32,
}

pub struct Look {
    pub colors: fn(Style) -> Colors,
    /// Otherwise it is a screen of fixed dots, on which things jump from cell to cell.
    pub glides: bool,
    /// Draws the pattern of the field.
    pub ground: fn(&mut Sketch),
    /// Draws on the frame of a board with walls.
    pub border: fn(&mut Sketch),
    /// Draws a rock; the number runs from 0 to 1 as it rises on a new board.
    pub rock: fn(&mut Sketch, Point, f32),
    pub food: fn(&mut Sketch, &FoodSprite),
    pub snake: fn(&mut Sketch, &Figure),
    /// Draws a crumb, a spark or a piece of confetti: its place, its way, its radius.
    pub particle: fn(&mut Sketch, Point, Point, f32, Color),
    /// Draws the points of a meal, at a size of about 1.
    pub score_popup: fn(&mut Sketch, Point, u32, f32),
    pub props: &'static Props,
}

impl Look {
    pub fn sketch<'a>(
        &self,
        layout: Layout,
        style: Style,
        shapes: &'a mut Vec<Shape>,
    ) -> Sketch<'a> {
        Sketch::new(layout, style, (self.colors)(style).field, shapes)
    }

    /// The frame of a board that wraps is no wall, and fades into the field.
    fn frame_color(&self, sketch: &Sketch) -> Color {
        let Colors { field, frame, .. } = (self.colors)(sketch.style);
        if sketch.layout.grid.wrap { frame.mix(field, 78) } else { frame }
    }

    /// The frame and the ground.
    pub fn draw_field(&self, sketch: &mut Sketch) {
        let (layout, cells) = (sketch.layout, sketch.layout.cells());
        sketch.pixels(Point::default(), layout.canvas, sketch.corner(), self.frame_color(sketch));
        sketch.rect(Point::default(), cells, 0.0, sketch.field);
        (self.ground)(sketch);
        if !layout.grid.wrap {
            (self.border)(sketch);
        }
    }

    /// `arrival` runs from 0 to 1 as a wave of them rises on a new board.
    pub fn draw_rocks(&self, sketch: &mut Sketch, board: &Board, arrival: f32) {
        let (layout, cells) = (sketch.layout, sketch.layout.cells());
        for centre in board.rocks.cells().map(|cell| layout.centre(cell)) {
            let wave = (centre.x + centre.y) / (cells.x + cells.y);
            (self.rock)(sketch, centre, ease_out(arrival * 2.0 - wave));
        }
    }

    pub fn draw_food(
        &self,
        sketch: &mut Sketch,
        world: &World,
        centre: Point,
        value: u8,
        size: f32,
        serial: u32,
    ) {
        if world.board.food.len() > MOST_PICTURED_FOODS {
            let half = point(0.3, 0.3) * size;
            sketch.rect(centre - half, centre + half, 0.0, (self.colors)(sketch.style).crumb);
            return;
        }
        let number = world.setup.rules.numbered_food.then_some(value);
        (self.food)(sketch, &FoodSprite { centre, size, number, serial });
    }

    /// Food that the latest step ate lies on the open jaw, and shrinks into the mouth.
    pub fn draw_bites(&self, sketch: &mut Sketch, world: &World, figures: &[Figure]) {
        for event in world.events.iter() {
            let size = ease_out((figures[event.snake].spine.head - 0.3) / 0.7);
            if let (EventKind::Ate { value }, true) = (event.kind, size > 0.0) {
                let at = sketch.layout.centre(event.cell);
                self.draw_food(sketch, world, at, value, size, world.eaten() - 1);
            }
        }
    }

    /// A translucent colour that shows on the field.
    pub fn haze(&self, style: Style) -> Color {
        if (self.colors)(style).field.is_dark() { Color(0xdce6_ff60) } else { Color(0x2f6f_e058) }
    }

    /// A faint line along the autopilot's plan, broken where it goes through an edge.
    #[inline(never)]
    pub fn draw_route(&self, sketch: &mut Sketch, head: Cell, route: impl Iterator<Item = Cell>) {
        let (layout, color) = (sketch.layout, self.haze(sketch.style));
        let mut from = layout.centre(head);
        for to in route.map(|cell| layout.centre(cell)) {
            if (to - from).length() < 1.5 {
                sketch.limb(from, 0.05, to, 0.05, color);
            }
            from = to;
        }
    }

    /// Its body is one colour, so that it is filled as one and is evenly translucent.
    #[inline(never)]
    pub fn draw_ghost(&self, sketch: &mut Sketch, ghost: &Game) {
        let (color, moment) = (self.haze(sketch.style), Moment::still(ghost, self.glides));
        for seat in 0..ghost.world.snakes.len() {
            let figure = Figure::new(ghost, seat, sketch.layout, &moment);
            if self.glides {
                let tube = Tube::new(&figure, sketch.layout.cell);
                tube.draw(sketch, 0.33, 0.0, Point::default(), color);
                let (head, forward) =
                    (figure.spine.at(figure.spine.head) + figure.shove, figure.face.forward);
                sketch.limb(head - forward * 0.1, 0.46, head + forward * 0.2, 0.34, color);
                let [white, ink] =
                    [Color::WHITE, rgb(0x14285a)].map(|color| color.with_alpha(0x7c));
                tube.mark(sketch, GHOST_MARKINGS, &[white]);
                sketch.picture(head, forward, GHOST_EYES, &[white, ink]);
            } else {
                for centre in figure.beads().map(|bead| bead.centre).chain([figure.head_bead()]) {
                    sketch.square(centre, sketch.whole(0.17), 0.0, color);
                }
            }
        }
    }

    /// Hides what has left the field through a wrapped edge, and spares the picture's corners.
    pub fn cover_edges(&self, sketch: &mut Sketch) {
        let (layout, corner, color) = (sketch.layout, sketch.corner(), self.frame_color(sketch));
        let (near, far, canvas) = (layout.origin, layout.pixel(layout.cells()), layout.canvas);
        for (from, to) in [
            (point(corner, 0.0), point(canvas.x - corner, near.y)),
            (point(corner, far.y), point(canvas.x - corner, canvas.y)),
            (point(0.0, corner), point(near.x, canvas.y - corner)),
            (point(far.x, corner), point(canvas.x, canvas.y - corner)),
        ] {
            sketch.pixels(from, to, 0.0, color);
        }
    }
}

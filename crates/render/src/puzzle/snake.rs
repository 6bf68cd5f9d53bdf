//! The garden's snake from the side: stouter, so that it lies on the ground and plainly fills its
//! last cell, and with a face that stays upright.

use crate::figure::{Face, Figure, Mood, Spine, Tube};
use crate::looks::garden::creature::{PINK, THROAT, TONGUE, draw_body, rim, skin_for};
use crate::parts::eyes;
use crate::shapes::{Color, Layout, Point, Sketch, Stroke, larger, point, smaller};
use tanchi::rules::{Body, Cell, Direction, Snake, Stride};

const RADIUS: f32 = 0.42;
const TAPER_CELLS: f32 = 1.0;

/// With x towards the snout.
const HEAD: &[Stroke] = &[([-3, 0, 45, 9, 0, 38], 0)];
// These are upright.
const SMILE: &[Stroke] =
    &[([-15, -3, 2, -6, 3, 3], 0), ([-6, 3, 3, 6, 3, 3], 0), ([6, 3, 3, 15, -3, 2], 0)];
const MOUTH: &[Stroke] = &[([-4, 0, 15, 4, 0, 15], 0), ([-2, 8, 6, 2, 8, 6], 1)];

pub struct Stance<'a> {
    /// Head first.
    pub cells: &'a [Cell],
    /// The cells that it is crawling from, and how far it has come.
    pub crawl: Option<(&'a [Cell], f32)>,
    /// How far above its cells it still is, and how much taller than usual, in cells.
    pub lift: f32,
    pub stretch: f32,
    /// How far its head pushes against what will not give.
    pub bump: Option<(Direction, f32)>,
    /// How far a meal has gone down, from 0 to 1.
    pub gulp: Option<f32>,
    /// How much of it has gone into the exit, from 0 to 1. Its head stays to look out.
    pub entered: f32,
    pub is_biting: bool,
    pub to_food: Option<Point>,
    pub mood: Mood,
    pub spin: f32,
}

impl<'a> Stance<'a> {
    pub fn still(cells: &'a [Cell], mood: Mood) -> Self {
        let (crawl, lift, stretch, bump, gulp, entered, is_biting, to_food, spin) =
            Default::default();
        Self { cells, crawl, lift, stretch, bump, gulp, entered, is_biting, to_food, mood, spin }
    }

    /// As the grid's snake that has just taken this step.
    fn snake(&self, sketch: &Sketch) -> Snake {
        let before = self.crawl.map(|(cells, _)| cells);
        let left = before.filter(|cells| cells.len() == self.cells.len()).and_then(<[Cell]>::last);
        let line: Vec<Cell> = left.into_iter().chain(self.cells.iter().rev()).copied().collect();
        let mut body = Body::empty(sketch.layout.grid);
        for (index, &cell) in line.iter().enumerate() {
            let (from, to) = (line[index.max(1) - 1], line[index.max(1)]);
            let offset = (to.x.wrapping_sub(from.x) as i8, to.y.wrapping_sub(from.y) as i8);
            let way = Direction::ALL.into_iter().find(|way| way.offset() == offset);
            body.push_head(cell, way.unwrap_or(Direction::Right));
        }
        if left.is_some() {
            body.pull_tail();
        }
        let mut snake = Snake::new(body);
        let to = self.cells[0];
        snake.stride =
            before.map(|cells| Stride { to, is_onto_free: true, length_before: cells.len() });
        snake
    }
}

pub fn draw(sketch: &mut Sketch, stance: &Stance) {
    let (snake, layout, first_shape) = (stance.snake(sketch), sketch.layout, sketch.shapes.len());
    let glide = stance.crawl.map_or(1.0, |(_, progress)| progress);
    let mut spine = Spine::new(&snake, layout, glide);
    spine.tail *= 1.0 - stance.entered;
    let forward = spine.forward(1).mix(spine.forward(0), glide).unit();
    let is_near_food = stance.to_food.is_some_and(|way| way.length() < 1.1);
    let figure = Figure {
        seat: 0,
        skin: None,
        snake: &snake,
        spine,
        face: Face {
            // The eyes lie side by side whichever way it goes.
            forward: point(0.0, 1.0),
            gaze: (forward + stance.to_food.map_or(Point::default(), |way| way.unit() * 1.3))
                .unit(),
            mood: stance.mood,
            gape: match stance.mood {
                _ if stance.is_biting => 1.3,
                Mood::Happy | Mood::Worried => 1.0,
                Mood::Calm if is_near_food => 0.8,
                _ => 0.0,
            },
            tongue: 0.0,
            spin: stance.spin,
        },
        lumps: stance.gulp.map(|gone| gone * spine.tip()).into_iter().collect(),
        shove: stance.bump.map_or(Point::default(), |(way, far)| layout.towards(way) * far),
        // At which the tail lies straight.
        travelled: 0.4,
        has_gaps: false,
        has_hit: false,
        has_shadow: false,
    };
    let tube = Tube::tapering(&figure, layout.cell, TAPER_CELLS);
    let colors = draw_body(sketch, &tube, skin_for(sketch.style, 0), RADIUS);
    let (head, size) = (spine.at(spine.head) + figure.shove, 1.0 - 0.28 * stance.entered);
    if stance.entered == 1.0 {
        sketch.shapes.truncate(first_shape);
    }
    let (origin, cell) = (layout.pixel(head), layout.cell * size);
    sketch.layout = Layout { origin, cell, ..layout };
    draw_head(sketch, &figure.face, Point::default(), forward, colors);
    sketch.layout = layout;

    // It is squashed and stretched from its underside.
    let rows = || stance.cells.iter().map(|cell| f32::from(cell.y));
    let (top, foot) = (rows().fold(99.0, smaller), rows().fold(0.0, larger) + 1.0);
    let (scale, foot) = (1.0 + stance.stretch / (foot - top), layout.pixel(point(0.0, foot)).y);
    let girth = 1.0 + (scale - 1.0) / 2.0;
    for shape in
        sketch.shapes[first_shape..].iter_mut().filter(|_| stance.lift + stance.stretch.abs() > 0.0)
    {
        for end in [&mut shape.a, &mut shape.b] {
            end.y = foot + (end.y - foot) * scale - stance.lift * layout.cell;
        }
        (shape.radius_a, shape.radius_b) = (shape.radius_a * girth, shape.radius_b * girth);
    }
}

fn draw_head(
    sketch: &mut Sketch,
    face: &Face,
    at: Point,
    forward: Point,
    [color, outline]: [Color; 2],
) {
    let (upright, mouth) = (point(1.0, 0.0), at + point(forward.x * 0.2, 0.17 + forward.y * 0.06));
    sketch.silhouette(at, forward, HEAD, rim(sketch), outline);
    sketch.picture(at, forward, HEAD, &[color]);
    // No line parts the head from the neck.
    sketch.disc(at - forward * 0.3, 0.29, color);
    if face.mood == Mood::Dazed {
        sketch.picture(mouth + point(0.1, 0.3), point(0.3, 0.95), TONGUE, &[PINK]);
    }
    if face.gape > 0.0 {
        sketch.picture(mouth, upright * face.gape, MOUTH, &[THROAT, PINK]);
    } else {
        let ink = if color.is_dark() { color.lighter(55) } else { color.darker(55) };
        sketch.picture(mouth, upright, SMILE, &[ink]);
    }
    let between_eyes = at + point(forward.x * 0.12, forward.y * 0.08 - 0.19);
    eyes::draw(sketch, face, between_eyes, 0.175, 0.165, color);
}

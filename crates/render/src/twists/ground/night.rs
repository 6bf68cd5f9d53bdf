//! The dark, and the round lights in it. It is cut into tiles that each have one light or none, so
//! that only the rim of a light that moves is repainted.

use crate::painter::kit::*;
use tanchi::rules::twists::night;

pub const DRAWING: TwistDrawing = TwistDrawing {
    bursts: &[(Cue::Glowed, Puff(GOLD))],
    behind_food: glow,
    over_field: darkness,
    ..TwistDrawing::new(Pose::new(4, &[Right]))
};

const DARK: Color = rgb(0x06071f);
const STARLIGHT: Color = rgb(0x59639e);
const STARS: u32 = 40;
/// A light fades out over so many cells beyond its reach.
const EDGE: f32 = 1.3;
const REACH_OF_FOOD: f32 = 0.8;
const REACH_OF_NEST: f32 = 2.5;
const DAWN_MS: f32 = 700.0;
/// A head's light takes so many hops in a step, the first as its reach changes. Its soft rim hides
/// them, and the frames between need not repaint it.
const HOPS: f32 = 2.0;
/// A map may have thousands of foods. With more than this they are lit more roughly.
const MOST_FINE_FOODS: usize = 30;
/// In cells: the largest tile of a rim, and the smallest where two rims meet.
const RIM_TILE: f32 = 1.3;
const SEAM_TILE: f32 = 0.15;

const MOON: &[Stroke] =
    &[dot(0, 0, 42, 0), dot(19, -13, 36, 1), dot(90, -10, 6, 0), dot(-10, 80, 5, 0)];

fn glow(painter: &mut Painter, _: &Food, at: Point) {
    if painter.world.board.food.len() <= MOST_FINE_FOODS {
        // Two colours in turn, since neighbours of one colour are filled as one.
        for (radius, alpha) in [(0.92, 0x14), (0.77, 0x15), (0.62, 0x14)] {
            painter.sketch.disc(at, radius, GOLD.with_alpha(alpha));
        }
    }
}

/// What leads to a score glows as food does.
fn lights(painter: &Painter) -> Vec<Light> {
    let (Painter { world, figures, .. }, layout) = (painter, painter.sketch.layout);
    let mut lights = Vec::new();
    let mut add = |at: Point, reach: f32| {
        let [reach, end] = [reach, reach + EDGE].map(|cells| (cells * layout.cell) as i16);
        // On a board that wraps, it shines in from the eight boards around as well.
        for board in if layout.grid.wrap { 0..9_u8 } else { 4..5 } {
            let (across, down) = (f32::from(board % 3) - 1.0, f32::from(board / 3) - 1.0);
            let at = layout.pixel(at + point(across * layout.cells().x, down * layout.cells().y));
            lights.push(Light { x: at.x as i16, y: at.y as i16, reach, end });
        }
    };
    for figure in *figures {
        if figure.snake.is_on_board() {
            let spine = &figure.spine;
            let at = spine.centre(0) - spine.forward(0) * ((spine.head * HOPS).floor() / HOPS);
            add(at, night::reach(world, figure.snake) as f32 / 10.0 - 0.5);
        }
        if let Some(comeback) = figure.snake.comeback {
            add(painter.centre(comeback.cell), REACH_OF_NEST);
        }
    }
    painter.food_places.iter().for_each(|&at| add(at, REACH_OF_FOOD));
    let items = world.board.items.iter().filter(|item| item.kind.definition().leads_to_score);
    items.for_each(|item| add(painter.centre(item.cell), REACH_OF_FOOD));
    lights
}

/// How many pixels a place is beyond a light's reach.
fn beyond(light: &Light, at: Point) -> f32 {
    (at - light.centre()).length() - f32::from(light.reach)
}

struct Tiler<'a, 'b> {
    sketch: &'a mut Sketch<'b>,
    color: Color,
    /// In pixels.
    seam_tile: f32,
    /// These go after the plain tiles, so that one light's follow each other and share its paint.
    rims: Vec<Shape>,
}

impl Tiler<'_, '_> {
    /// Halves a rectangle of whole pixels until one of these lights is the nearest in each part.
    fn cover(&mut self, a: Point, b: Point, lights: &[Light]) {
        let (middle, size, cell) = (a.mix(b, 0.5), b - a, self.sketch.layout.cell);
        // How far the tile's nearest (-1) or furthest (1) point is beyond a light's reach.
        let extreme = |light: &Light, which: f32| {
            let (to, half) = (middle - light.centre(), size * (which / 2.0));
            point(larger(to.x.abs() + half.x, 0.0), larger(to.y.abs() + half.y, 0.0)).length()
                - f32::from(light.reach)
        };
        let darkest = lights.iter().map(|light| extreme(light, 1.0)).fold(EDGE * cell, smaller);
        if darkest <= 0.0 {
            return;
        }
        let mut near = lights.to_vec();
        near.retain(|light| extreme(light, -1.0) < darkest);
        let nearer = |a, b| if beyond(b, middle) < beyond(a, middle) { b } else { a };
        let Some(&light) = near.iter().reduce(nearer) else {
            return self.sketch.pixels(a, b, 0.0, self.color);
        };
        if larger(size.x, size.y) <= if near.len() == 1 { RIM_TILE * cell } else { self.seam_tile }
        {
            let (form, color) = (Form::Shade(light), self.color);
            return self.rims.push(Shape { a, b, radius_a: 0.0, radius_b: 0.0, form, color });
        }
        let (x, y) = (middle.x.floor(), middle.y.floor());
        let (end, start) = match size.x > size.y {
            true => (point(x, b.y), point(x, a.y)),
            false => (point(b.x, y), point(a.x, y)),
        };
        self.cover(a, end, &near);
        self.cover(start, b, &near);
    }
}

fn darkness(painter: &mut Painter) {
    // Day breaks at the end, to show what happened.
    let depth = match painter.world.is_decided() {
        true => {
            painter.moment.since_death(painter.seat).map_or(0.0, |ms| saturate(1.0 - ms / DAWN_MS))
        }
        false => 1.0,
    };
    let (alpha, lights) = ((depth * 255.0) as u8, lights(painter));
    if alpha == 0 {
        return;
    }
    let (sketch, is_fine) = (&mut painter.sketch, painter.food_places.len() <= MOST_FINE_FOODS);
    let (layout, cells) = (sketch.layout, sketch.layout.cells());
    let seam_tile = larger(2.0, layout.cell * if is_fine { SEAM_TILE } else { 1.0 });
    let mut tiler = Tiler { sketch, color: DARK.with_alpha(alpha), seam_tile, rims: Vec::new() };
    tiler.cover(layout.origin, layout.pixel(cells), &lights);
    let Tiler { sketch, mut rims, .. } = tiler;
    for star in 0..STARS {
        let across = |salt, side: f32| 0.3 + scatter(star, salt) * (side - 0.6);
        let at = point(across(0, cells.x), across(1, cells.y));
        if lights.iter().all(|light| beyond(light, layout.pixel(at)) > EDGE * layout.cell) {
            let radius = (0.03 + 0.04 * scatter(star, 2)) * sketch.effect_size();
            sketch.disc(at, radius, STARLIGHT.with_alpha(alpha));
        }
    }
    sketch.shapes.append(&mut rims);
}

/// What lies behind the snake and the food in the menu's picture, where tiles would show seams.
pub fn draw_sky(sketch: &mut Sketch, head: Point, food: Point) {
    const RINGS: u8 = 10;
    sketch.pixels(Point::default(), sketch.layout.canvas, sketch.style.corner as f32, DARK);
    sketch.picture(point(0.6, 0.5), UPRIGHT, MOON, &[GOLD.lighter(60), DARK]);
    for ring in 1..=RINGS {
        let color = DARK.mix(sketch.field.mix(rgb(0xffd98a), 40), u32::from(ring * ring));
        let rim = f32::from(RINGS - ring) / f32::from(RINGS);
        sketch.disc(head, 1.0 + 0.8 * rim, color);
        sketch.disc(food, 0.4 + 0.4 * rim, color);
    }
}

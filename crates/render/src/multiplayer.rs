//! What several snakes add to the picture: which one is the player's, where the dead come back,
//! and how they leave.

use crate::figure::{Figure, Moment, Tube};
use crate::painter::Painter;
use crate::parts::Look;
use crate::shapes::{Color, GOLD, Point, Sketch, Stroke, around, ease_out, rgb};
use tanchi::Game;
use tanchi::rules::{Comeback, World};

/// A dead snake fades in a few jumps, because each colour is a new one to the painter.
const FADING: [u32; 3] = [80, 55, 25];
const FADE_MS: f32 = 480.0;
const CHEVRON: &[Stroke] = &[([-18, -30, 10, 16, 0, 10], 0), ([-18, 30, 10, 16, 0, 10], 0)];

/// Out of 100. Those that died in the last step of a game or a round stay, to show how it ended.
pub fn presence(world: &World, figure: &Figure, moment: &Moment) -> u32 {
    match figure.snake.left_at {
        None => 100,
        Some(step) if step == world.steps && world.is_decided() => 100,
        Some(_) => (moment.since_death(figure.seat))
            .and_then(|ms| FADING.get((ms / FADE_MS * FADING.len() as f32) as usize).copied())
            .unwrap_or(0),
    }
}

/// Makes the shapes from this one on translucent.
pub fn fade(sketch: &mut Sketch, from: usize, presence: u32) {
    for Color(color) in sketch.shapes[from..].iter_mut().map(|shape| &mut shape.color) {
        *color = *color & !0xff | ((*color & 0xff) * presence / 100);
    }
}

/// What stands out on the field, and a rim that makes sure of it.
pub fn glow(sketch: &Sketch) -> [Color; 2] {
    [GOLD, rgb(0xe08a00).against(sketch.field)]
}

/// Goes under a local player's snake where there are others, so that it can be found at a glance.
#[inline(never)]
pub fn draw_halo(sketch: &mut Sketch, look: &Look, game: &Game, figure: &Figure) {
    let locals = game.local_seats();
    if locals == game.world.seats() || !locals.contains(&figure.seat) || !figure.snake.is_alive() {
        return;
    }
    let ([light, rim], field) = (glow(sketch), sketch.field);
    if look.glides {
        let (tube, head) = (
            Tube::new(figure, sketch.layout.cell),
            figure.spine.at(figure.spine.head) + figure.shove,
        );
        for (color, width) in [(rim, 0.29), (light, 0.21)] {
            tube.draw(sketch, 0.335, width, Point::default(), color);
            sketch.disc(head, 0.52 + width, color);
        }
    } else {
        for centre in figure.beads().map(|bead| bead.centre).chain([figure.head_bead()]) {
            sketch.square(centre, -sketch.whole(0.17), 0.0, field.mix(light, 65));
        }
    }
}

/// The cells that a snake will come back on, and the way that it will set off.
#[inline(never)]
pub fn draw_nests(sketch: &mut Sketch, look: &Look, game: &Game) {
    let world = &game.world;
    for (seat, snake) in world.snakes.iter().enumerate().filter(|_| !world.is_decided()) {
        let Some(Comeback { cell, way, .. }) = snake.comeback else { continue };
        let (head, way) = (sketch.layout.centre(cell), sketch.layout.towards(way));
        let tail = head - way * f32::from(world.setup.rules.length - 1);
        let [light, rim] = glow(sketch);
        if game.local_seats().contains(&seat) {
            sketch.limb(tail, 0.42, head, 0.62, rim);
            sketch.limb(tail, 0.34, head, 0.54, light);
            for ahead in [1.3, 2.1, 2.9] {
                sketch.picture(head + way * ahead, way, CHEVRON, &[rim]);
            }
        } else {
            sketch.limb(tail, 0.16, head, 0.34, look.haze(sketch.style));
        }
    }
}

/// Closes a ring on each player's snake while it waits, and on the place where it is about to come
/// back.
#[inline(never)]
pub fn draw_pointers(
    &mut Painter { ref mut sketch, look, world, figures, moment, ref locals, .. }: &mut Painter,
) {
    for figure in figures[locals.clone()].iter().filter(|_| !world.is_decided()) {
        let closing = moment.waiting_ms.map_or(0.0, |ms| 1.0 - ease_out(ms / 900.0));
        if let Some(Comeback { cell, steps_left, .. }) = figure.snake.comeback {
            let steps = f32::from(steps_left) + 1.0 - moment.glide;
            let radius = if moment.is_lively { 0.9 + 0.42 * steps } else { 2.0 };
            draw_ring(sketch, look, sketch.layout.centre(cell), radius);
        } else if closing > 0.0 {
            draw_ring(sketch, look, figure.head_bead(), 1.0 + 4.0 * closing);
        }
    }
}

fn draw_ring(sketch: &mut Sketch, look: &Look, centre: Point, radius: f32) {
    const DOTS: u8 = 20;
    let ([light, rim], cells) = (glow(sketch), sketch.layout.cells());
    let dots = (0..DOTS).map(|dot| centre + around(f32::from(dot) / f32::from(DOTS)) * radius);
    let dots = dots.filter(|at| (0.0..cells.x).contains(&at.x) && (0.0..cells.y).contains(&at.y));
    for (color, size) in [(rim, 0.24), (light, 0.16)] {
        dots.clone().for_each(|at| (look.particle)(sketch, at, Point::default(), size, color));
    }
}

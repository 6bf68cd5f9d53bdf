//! What a twist hangs on a food or a snake, to show what it will do.

use super::{Painter, items::pushed_place};
use crate::color::{Color, rgb};
use crate::looks::Prop;
use crate::point::{Point, around, larger, point, smooth, wave};
use crate::{Layout, figure::Figure, timeline::Moment};
use tanchi::rules::twists::hunger;
use tanchi::rules::{Food, Twist, World};

const UPRIGHT: Point = point(1.0, 0.0);
const FED: Color = rgb(0x1f8fe0);
const STARVING: Color = rgb(0xff4633);
pub const DIZZY: Color = rgb(0x9b4de0);
/// The dial round a dizzy head has a dot for each step.
const DIZZY_DOTS: f32 = 12.0;

/// Where a food is drawn, on its way from where the latest step found it.
pub fn place_of(world: &World, food: &Food, layout: Layout, moment: &Moment) -> Point {
    let to = pushed_place(world, food.cell, layout, moment);
    let Some(from) = food.from.map(|cell| layout.centre(cell)) else { return to };
    match food.hops_left {
        Some(_) => from.mix(to, moment.glide) - point(0.0, wave(moment.glide / 2.0) * 0.9),
        // It has gone through a wrapped edge.
        None if (to - from).length() > 1.5 => to,
        None if food.flight.is_some() => from.mix(to, smooth(moment.glide)),
        None => from.mix(to, moment.glide),
    }
}

pub fn draw_behind_food(painter: &mut Painter, food: &Food, at: Point, moment: &Moment) {
    let layout = painter.sketch.layout;
    if let Some([across, along]) = food.flight {
        let flight = layout.towards(across) + layout.towards(along);
        for (share, radius) in [(0.62, 0.05), (0.81, 0.06), (1.0, 0.08)] {
            let dot = at + flight * share;
            let cells = layout.cells();
            if (0.0..cells.x).contains(&dot.x) && (0.0..cells.y).contains(&dot.y) {
                painter.dot(dot, radius, rgb(0x6aa6ff));
            }
        }
        painter.prop(Prop::Wings, at, UPRIGHT * (0.92 + 0.12 * wave(moment.beat)));
    }
    if food.hops_left.is_some_and(|hops| hops > 0) {
        painter.prop(Prop::Feet, at, around(wave(moment.beat / 2.0) * 0.025));
    }
}

pub fn draw_on_food(painter: &mut Painter, food: &Food, at: Point) {
    for side in food.shells() {
        painter.prop(Prop::Shell, at, painter.sketch.layout.towards(side));
    }
    if food.hops_left == Some(0) {
        painter.prop(Prop::Snore, at, UPRIGHT);
    }
}

pub fn draw_on_snake(painter: &mut Painter, world: &World, figure: &Figure, moment: &Moment) {
    let (snake, spine, layout) = (figure.snake, &figure.spine, painter.sketch.layout);
    let (head, last) = (figure.head_bead(), snake.body.length() - 1);
    if snake.is_mirror {
        painter.prop(Prop::Pivot, layout.cells() * 0.5, UPRIGHT);
    }
    if world.has(Twist::Flip) {
        painter.prop(Prop::Eyes, spine.bead(last), spine.forward(last - 1) * -1.0);
    }
    if world.has(Twist::Magnet) {
        painter.prop(Prop::Magnet, spine.bead(1), spine.forward(0));
    }
    if world.is_decided() {
        return;
    }
    for food in world.board.food.iter().filter(|_| world.has(Twist::Magnet)) {
        let at = place_of(world, food, layout, moment);
        if food.from.is_some() && (at - head).length() < 4.5 {
            painter.dotted_line(head, at, STARVING);
        }
    }
    if snake.is_dizzy() {
        painter.dial(head, 0.78, f32::from(snake.memory.poison.dizzy_steps) / DIZZY_DOTS, DIZZY);
    }
    // The player's eyes are on the head, so the last of the bar is repeated there.
    if world.has(Twist::Hunger) && share_fed(world, figure) <= 1.0 / 3.0 {
        painter.dial(head, 0.98, share_fed(world, figure) * 3.0, STARVING);
    }
    if snake.is_waiting && !snake.is_mirror {
        for way in world.open_ways(figure.seat).map(|way| layout.towards(way)) {
            painter.prop(Prop::Pointer, head + way * (1.0 + 0.08 * wave(moment.beat / 2.0)), way);
        }
        let inwards = (layout.cells() * 0.5 - head) * 2.0;
        let corner = point(inwards.x.signum(), inwards.y.signum());
        painter.prop(Prop::Heart, head + corner * 0.85, UPRIGHT);
    }
}

fn share_fed(world: &World, figure: &Figure) -> f32 {
    hunger::steps_left(world, figure.snake) as f32 / hunger::allowance(world) as f32
}

/// A bar along the top of the field. It is on the frame if that has room, and hides nothing.
pub fn draw_hunger(painter: &mut Painter, world: &World, figure: &Figure) {
    let (layout, share) = (painter.sketch.layout, share_fed(world, figure));
    let height = larger(larger(layout.margin(), 6.0) / layout.cell, 0.24);
    let top = -layout.margin() / layout.cell + height * 0.1;
    let field = (painter.look.colors)(painter.sketch.style).field;
    let color = painter.ink(if share > 1.0 / 3.0 { FED } else { STARVING });
    let (width, rim) = (layout.cells().x, height * 0.14);
    let foot = top + height * 0.8;
    painter.sketch.rect(point(0.0, top), point(width, foot), height * 0.4, field);
    let end = rim + (width - 2.0 * rim) * share;
    painter.sketch.rect(point(rim, top + rim), point(end, foot - rim), height * 0.26, color);
}

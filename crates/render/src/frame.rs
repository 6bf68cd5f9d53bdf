//! All that moves in one frame, back to front.

use crate::celebration::Cheer;
use crate::figure::{Figure, Moment};
use crate::painter::{Layer, Painter, TwistDrawing};
use crate::shapes::Sketch;
use crate::tags::{self, Labels};
use crate::{bosses, celebration, effects, multiplayer, twists};
use tanchi::Game;
use tanchi::rules::{Cause, EventKind, Item};

const LEFTOVER_SIZE: f32 = 0.7;

pub fn draw(sketch: Sketch, game: &Game, ghost: Option<&Game>, moment: &Moment, labels: &Labels) {
    let (world, look) = (&*game.world, sketch.style.look.look());
    let figure = |seat| Figure::new(game, seat, sketch.layout, moment);
    let mut figures: Vec<Figure> = (0..world.snakes.len()).map(figure).collect();
    if world.is_multiplayer() {
        bosses::give_skins(world, &mut figures);
    }
    let twists: Vec<_> = world.twists_at_work().iter().map(twists::drawing).collect();
    let painter = &mut Painter {
        sketch,
        look,
        world,
        figures: &figures,
        seat: game.seat,
        locals: game.local_seats(),
        moment,
        food_places: Vec::new(),
    };

    let every_item = world.board.every_item();
    draw_items(painter, &every_item, Layer::Ground);
    if world.is_multiplayer() {
        tags::draw(painter, labels);
    }
    draw_items(painter, &every_item, Layer::Floor);
    world.board.items.iter().for_each(|&item| (drawing_of(item).under_item)(painter, item));
    draw_items(painter, &world.board.items, Layer::Standing);
    draw_under_food(painter, game, ghost);
    draw_food(painter, &twists);
    draw_snakes(painter, game);
    draw_items(painter, &world.board.items, Layer::OverSnakes);
    draw_over_snakes(painter, &twists);
    if game.wrap() {
        look.cover_edges(&mut painter.sketch);
    }
    twists.iter().for_each(|twist| (twist.on_frame)(painter));
    if world.is_multiplayer() {
        multiplayer::draw_pointers(painter);
    }
    draw_effects(painter, game);
}

fn drawing_of(item: Item) -> &'static TwistDrawing {
    twists::owner(item.kind.definition().twist)
}

fn draw_items(painter: &mut Painter, items: &[Item], layer: Layer) {
    for &item in items.iter().filter(|item| (drawing_of(**item).layer)(item) == layer) {
        (drawing_of(item).item)(painter, item);
    }
}

fn draw_under_food(
    &mut Painter { ref mut sketch, look, world, .. }: &mut Painter,
    game: &Game,
    ghost: Option<&Game>,
) {
    for seat in world.seats() {
        if let Some(route) = game.route(seat) {
            look.draw_route(sketch, world.snakes[seat].body.head(), route.into_iter());
        }
    }

    sketch.wraps = game.wrap();
    if let Some(ghost) = ghost.filter(|ghost| ghost.stage() == game.stage()) {
        look.draw_ghost(sketch, ghost);
    }
    sketch.wraps = false;
    if world.is_multiplayer() {
        multiplayer::draw_nests(sketch, look, game);
    }
}

/// Food that the latest step served springs up as the head arrives on its forerunner. The twists
/// that move a food come early in their list, and have the last word here.
fn draw_food(painter: &mut Painter, twists: &[&TwistDrawing]) {
    let Painter { look, world, figures, moment, .. } = *painter;
    for food in world.board.food.iter() {
        let mut events = world.events.iter();
        let fall = events.find(|event| (event.kind, event.cell) == (EventKind::Served, food.cell));
        let to_go = fall.map_or(0.0, |fall| figures[fall.snake].spine.head);
        let size = if food.is_leftover { LEFTOVER_SIZE } else { 1.0 + to_go * (1.3 - 2.3 * to_go) };
        let twists = || twists.iter().rev();
        let at = twists()
            .fold(painter.centre(food.cell), |at, twist| (twist.place_food)(painter, food, at));
        painter.food_places.push(at);
        twists().for_each(|twist| (twist.behind_food)(painter, food, at));
        look.draw_food(&mut painter.sketch, world, at, food.value, size, world.eaten());
        twists().for_each(|twist| (twist.on_food)(painter, food, at));
    }
    for meal in &moment.meals {
        effects::draw_crumbs(&mut painter.sketch, look, meal);
    }
}

fn draw_snakes(
    &mut Painter { ref mut sketch, look, world, figures, moment, .. }: &mut Painter,
    game: &Game,
) {
    sketch.wraps = world.board.grid.wrap;
    if world.is_multiplayer() {
        figures.iter().for_each(|figure| multiplayer::draw_halo(sketch, look, game, figure));
    }
    let shown = figures.iter().map(|figure| (figure, multiplayer::presence(world, figure, moment)));
    for (figure, presence) in shown.filter(|&(_, presence)| presence > 0) {
        let first_shape = sketch.shapes.len();
        (look.snake)(sketch, figure);
        if world.is_multiplayer() {
            bosses::draw_costume(sketch, world, figure);
        }
        if presence < 100 {
            multiplayer::fade(sketch, first_shape, presence);
        }
        if let Some(ms) = moment.since_death(figure.seat).filter(|_| !look.glides) {
            effects::blink(sketch, first_shape, sketch.field, ms);
        }
    }
    sketch.wraps = false;
    look.draw_bites(sketch, world, figures);
}

fn draw_over_snakes(painter: &mut Painter, twists: &[&TwistDrawing]) {
    let Painter { world, figures, moment, .. } = *painter;
    for figure in figures.iter().filter(|figure| figure.snake.is_on_board()) {
        // A boss's trick shows on the boss alone.
        let own = world.twists_at_work().iter().filter(|&it| world.works_for(it, figure.seat));
        let own: Vec<_> = own.map(twists::drawing).collect();
        own.iter().rev().for_each(|twist| (twist.on_snake)(painter, figure));
        if !world.is_decided() {
            own.iter().for_each(|twist| (twist.signs)(painter, figure));
        }
    }
    twists.iter().for_each(|twist| (twist.over_field)(painter));
    // A new game without twists may follow one whose bursts are still playing.
    for &(cue, cell, progress) in moment.bursts.iter().filter(|_| world.is_twisted()) {
        twists::burst(cue).into_iter().for_each(|burst| burst.draw(painter, cell, progress));
    }
}

fn draw_effects(
    &mut Painter { ref mut sketch, look, world, figures, moment, .. }: &mut Painter,
    game: &Game,
) {
    let is_shown = |figure: &&Figure| multiplayer::presence(world, figure, moment) > 0;
    let is_hurt = |figure: &&Figure| figure.snake.fate.is_some_and(|fate| fate != Cause::Time);
    for figure in figures.iter().filter(is_shown).filter(is_hurt) {
        effects::draw_collision(sketch, look, figure, moment);
    }
    for meal in &moment.meals {
        effects::draw_points(sketch, look, world, meal);
    }
    if let Some(progress) = moment.record {
        celebration::draw_record(sketch, look, progress);
    }
    match (moment.win, Cheer::of(game)) {
        (Some(progress), Some(Cheer::Grand)) => celebration::draw_fireworks(sketch, look, progress),
        (Some(progress), _) => celebration::draw_puff(sketch, look, progress),
        _ => {}
    }
}

//! A game, its events and a moment in, shapes out. Nothing here changes a game or touches a
//! canvas, so all of it is tested natively.

mod celebration;
mod color;
pub mod contour;
mod damage;
mod effects;
mod face;
mod figure;
mod layout;
mod looks;
mod multiplayer;
mod orientation;
mod point;
mod sample;
mod sketch;
mod spine;
mod style;
mod timeline;
mod tube;
mod twists;
mod vector;

#[cfg(test)]
mod tests;

pub use color::Color;
pub use damage::Area;
pub use layout::Layout;
pub use looks::{FoodName, LookName, SkinName};
pub use orientation::Orientation;
pub use point::Point;
pub use sample::sample;
pub use sketch::{Form, Shape};
pub use style::{Style, Theme};
pub use vector::drawing;
pub use {sample::Subject, style::Tints, vector::Drawing, vector::Part};

use figure::Figure;
use sketch::Sketch;
use tanchi::Game;
use tanchi::rules::{Cause, CellSet, Event, Twist, World};
use timeline::{Moment, Timeline};
use twists::Painter;

/// All that the backdrop depends on.
#[derive(PartialEq)]
struct BackdropKey(Layout, Style, CellSet, f32);

/// What is on one canvas, and what must be repainted to bring it up to date.
pub struct Scene {
    pub style: Style,
    pub orientation: Orientation,
    key: Option<BackdropKey>,
    backdrop: Vec<Shape>,
    figures: Vec<Shape>,
    last_figures: Vec<Shape>,
    timeline: Timeline,
}

impl Scene {
    pub fn new(style: Style) -> Self {
        let (orientation, backdrop, figures, last_figures, timeline) = Default::default();
        Self { style, orientation, key: None, backdrop, figures, last_figures, timeline }
    }

    /// Starts the effects of what happened on the way to this count of steps.
    pub fn witness(&mut self, events: &[Event], steps: u64) {
        self.timeline.witness(events, steps);
    }

    /// Only the caller knows the scores of other games.
    pub fn celebrate_record(&mut self, steps: u64) {
        self.timeline.celebrate_record(steps);
    }

    /// Brings the shapes up to date, and returns the areas that differ from last time.
    /// Without a time the picture is a still: no effects, and all of it repainted.
    pub fn update(
        &mut self,
        game: &Game,
        ghost: Option<&Game>,
        size: (u32, u32),
        now_ms: Option<f64>,
    ) -> Vec<Area> {
        self.style.chapter = looks::Scenery::chapter_of(game);
        let board = &game.world.board;
        let layout = Layout::fit(board.grid, self.orientation, size);
        let moment = match now_ms {
            Some(now_ms) => self.timeline.advance(game, now_ms, self.style),
            None => Moment::still(game, self.style),
        };
        std::mem::swap(&mut self.figures, &mut self.last_figures);
        draw_figures(&mut Sketch::new(layout, self.style, &mut self.figures), game, ghost, &moment);

        let key = Some(BackdropKey(layout, self.style, board.rocks.clone(), moment.arrival));
        if key == self.key && now_ms.is_some() {
            return damage::compare(&self.last_figures, &self.figures);
        }
        self.key = key;
        let mut sketch = Sketch::new(layout, self.style, &mut self.backdrop);
        self.style.look.look().draw_backdrop(&mut sketch, board, moment.arrival);
        vec![Area { left: 0.0, top: 0.0, right: layout.canvas.x, bottom: layout.canvas.y }]
    }

    /// Makes the next update repaint everything.
    pub fn forget(&mut self) {
        self.key = None;
    }

    /// Whether an effect is still playing, and needs frames even if the game does not.
    pub fn is_busy(&self) -> bool {
        self.timeline.is_busy()
    }

    /// The shapes that reach into an area, back to front.
    pub fn shapes_in(&self, area: Area) -> impl Iterator<Item = &Shape> {
        // The first is the frame, which lies under all of the second, the field.
        let is_in_field = self.backdrop.get(1).is_some_and(|field| field.hides(area));
        let backdrop = self.backdrop.iter().skip(is_in_field.into());
        backdrop.chain(&self.figures).filter(move |shape| shape.area().meets(area))
    }
}

/// What twists show above the snakes.
fn draw_twists(painter: &mut Painter, world: &World, figures: &[Figure], moment: &Moment) {
    twists::draw_portals(painter, world, moment);
    for figure in figures.iter().filter(|figure| figure.snake.is_on_board()) {
        twists::draw_on_snake(painter, world, figure, moment);
    }
    if world.has(Twist::Night) {
        twists::draw_darkness(painter.sketch, world, figures, moment);
    }
    for &(burst, progress) in &moment.bursts {
        twists::draw_burst(painter, burst, progress);
    }
}

/// All that moves, back to front.
fn draw_figures(sketch: &mut Sketch, game: &Game, ghost: Option<&Game>, moment: &Moment) {
    let (world, look) = (&game.world, sketch.style.look.look());
    let figure = |seat| Figure::new(game, seat, sketch.layout, moment);
    let figures: Vec<Figure> = (0..world.snakes.len()).map(figure).collect();
    twists::draw_items(&mut Painter { sketch, look }, world, moment);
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
    multiplayer::draw_nests(sketch, look, world);
    look.draw_food(sketch, world, &figures, moment);
    for meal in &moment.meals {
        effects::draw_crumbs(sketch, look, meal);
    }
    sketch.wraps = game.wrap();
    figures.iter().for_each(|figure| multiplayer::draw_halo(sketch, look, world, figure));
    let shown = figures.iter().map(|figure| (figure, multiplayer::presence(world, figure, moment)));
    let shown = shown.filter(|&(_, presence)| presence > 0);
    for (figure, presence) in shown.clone() {
        let first_shape = sketch.shapes.len();
        (look.snake)(sketch, figure);
        if presence < 100 {
            multiplayer::fade(sketch, first_shape, presence);
        }
        if let Some(ms) = moment.since_death(figure.seat).filter(|_| !look.glides) {
            effects::blink(sketch, first_shape, (look.colors)(sketch.style).field, ms);
        }
    }
    sketch.wraps = false;
    look.draw_bites(sketch, world, &figures);
    if world.is_twisted() {
        draw_twists(&mut Painter { sketch, look }, world, &figures, moment);
    }
    if game.wrap() {
        look.cover_edges(sketch);
    }

    if world.has(Twist::Hunger) && game.players() == 1 && figures[0].snake.is_on_board() {
        twists::draw_hunger(&mut Painter { sketch, look }, world, &figures[0]);
    }

    let is_hurt = |figure: &&Figure| figure.snake.fate.is_some_and(|fate| fate != Cause::Time);
    for figure in shown.map(|(figure, _)| figure).filter(is_hurt) {
        effects::draw_collision(sketch, look, figure, moment);
    }
    if world.is_multiplayer() {
        multiplayer::draw_pointers(sketch, look, game, &figures, moment);
    }
    for meal in &moment.meals {
        effects::draw_points(sketch, look, world, meal);
    }
    if let Some(progress) = moment.record {
        celebration::draw_record(sketch, look, progress);
    }
    if let Some(progress) = moment.win {
        celebration::draw_win(sketch, look, progress);
    }
}

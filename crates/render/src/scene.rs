//! What is on one canvas.

use crate::figure::{Guise, Moment};
use crate::frame;
use crate::looks::Scenery;
use crate::shapes::{Area, Layout, Orientation, Shape, Style, compare};
use crate::tags::Labels;
use crate::timeline::Timeline;
use tanchi::Game;
use tanchi::rules::{CellSet, Event};

/// All that the backdrop depends on.
#[derive(PartialEq)]
struct BackdropKey(Layout, Style, CellSet, f32);

/// What is on one canvas, and what must be repainted to bring it up to date.
pub struct Scene {
    pub style: Style,
    pub orientation: Orientation,
    /// After a change of names, the scene must be told to `forget`.
    pub labels: Labels,
    /// In a room, one for each seat.
    pub guises: Vec<Guise>,
    key: Option<BackdropKey>,
    backdrop: Vec<Shape>,
    figures: Vec<Shape>,
    last_figures: Vec<Shape>,
    pub(crate) timeline: Timeline,
}

impl Scene {
    pub fn new(style: Style) -> Self {
        let (orientation, labels, backdrop, figures, last_figures, timeline) = Default::default();
        Self {
            style,
            orientation,
            labels,
            guises: Vec::new(),
            key: None,
            backdrop,
            figures,
            last_figures,
            timeline,
        }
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
        self.style.chapter = Scenery::chapter_of(game);
        let (board, look) = (&game.world.board, self.style.look.look());
        let layout = Layout::fit(board.grid, self.orientation, size);
        let mut moment = match now_ms {
            Some(now_ms) => self.timeline.advance(game, now_ms, self.style),
            None => Moment::still(game, look.glides),
        };
        moment.guises.clone_from(&self.guises);
        std::mem::swap(&mut self.figures, &mut self.last_figures);
        let sketch = look.sketch(layout, self.style, &mut self.figures);
        frame::draw(sketch, game, ghost, &moment, &self.labels);

        let key = Some(BackdropKey(layout, self.style, board.rocks.clone(), moment.arrival));
        if key == self.key && now_ms.is_some() {
            return compare(&self.last_figures, &self.figures);
        }
        self.key = key;
        let mut sketch = look.sketch(layout, self.style, &mut self.backdrop);
        look.draw_field(&mut sketch);
        match Scenery::of(self.style) {
            Some(scenery) => scenery.draw_rocks(&mut sketch, board, moment.arrival),
            None => look.draw_rocks(&mut sketch, board, moment.arrival),
        }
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

//! What the binding needs of a match, whichever game it is of. A trait object's functions lie in the
//! part that makes it, so a new kind of game adds nothing to the first.

use super::renderer::Renderer;
use super::rooms::InRoom;
use super::values;
use crate::endless::Aim;
use crate::matches::{self, Time};
use tanchi::js_error::to_js;
use tanchi::session::Command;
use tanchi::{Error, Options};
use tanchi_render::{Layout, Point, Style};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

pub fn time() -> Time {
    Time { ms: now(), today: values::today() }
}

/// www/core/model/playable.ts describes these.
pub trait Playable {
    fn send(&mut self, command: Command, seat: Option<usize>);
    fn tick(&mut self, ms: f64) -> bool;
    fn take_changes(&mut self) -> JsValue;
    fn state(&self) -> JsValue;
    fn save(&self) -> Result<String, Error>;
    fn options(&self) -> Options;
    fn set_style(&mut self, style: Style);
    fn fit_canvas(&self, room: (u32, u32)) -> Point;
    fn draw(&mut self, context: &Context, now_ms: Option<f64>) -> Result<bool, JsValue>;

    // What only some games can do.
    fn steer(&mut self, _: Aim, _boost: bool) {}

    fn set_labels(&mut self, _names: Vec<String>) {}

    fn is_record(&self, _best_merit: u32, _best_ms: u32) -> bool {
        false
    }

    /// For what only games on the grid can do.
    fn on_grid(&mut self) -> Option<&mut GridMatch> {
        None
    }

    fn in_room(&mut self) -> Option<&mut InRoom> {
        None
    }
}

pub struct GridMatch {
    pub inner: matches::Match,
    pub renderer: Renderer,
}

impl Playable for GridMatch {
    fn send(&mut self, command: Command, seat: Option<usize>) {
        self.inner.send(command, seat, time());
    }

    fn tick(&mut self, ms: f64) -> bool {
        self.inner.tick(ms)
    }

    fn take_changes(&mut self) -> JsValue {
        let changes = self.inner.take_changes(time());
        for change in &changes {
            self.renderer.scene.witness(&change.events, change.status.game.steps);
        }
        to_js(&changes)
    }

    fn state(&self) -> JsValue {
        to_js(&self.inner.game().state())
    }

    fn save(&self) -> Result<String, Error> {
        self.inner.game().save()
    }

    fn options(&self) -> Options {
        self.inner.game().options()
    }

    fn set_style(&mut self, style: Style) {
        self.renderer.scene.style = style;
    }

    fn fit_canvas(&self, room: (u32, u32)) -> Point {
        Layout::fit(self.inner.game().world.board.grid, self.inner.orientation(), room).trimmed()
    }

    fn draw(&mut self, context: &Context, now_ms: Option<f64>) -> Result<bool, JsValue> {
        self.renderer.scene.orientation = self.inner.orientation();
        self.renderer.draw(self.inner.shown(), self.inner.ghost(), context, now_ms)
    }

    fn set_labels(&mut self, names: Vec<String>) {
        self.renderer.scene.labels.names = names;
        self.renderer.scene.forget();
    }

    fn is_record(&self, best_merit: u32, best_ms: u32) -> bool {
        self.inner.is_record(best_merit, best_ms.into())
    }

    fn on_grid(&mut self) -> Option<&mut GridMatch> {
        Some(self)
    }
}

//! The element's match, with its picture. www/engine/matches.ts opens one from a tagged source.

use super::renderer::Renderer;
use super::values::{self, JsOptions};
use crate::Playthrough;
use crate::matches::{self, Time};
use js_sys::Array;
use serde::Serialize;
use serde_wasm_bindgen::from_value;
use tanchi::js_error::to_js;
use tanchi_render::{Layout, Style};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

fn time() -> Time {
    Time { ms: now(), today: values::today() }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Size {
    width: u32,
    height: u32,
}

#[wasm_bindgen]
pub struct Match {
    inner: matches::Match,
    renderer: Renderer,
}

impl From<matches::Match> for Match {
    fn from(inner: matches::Match) -> Self {
        Self { renderer: Renderer::new(Style::usual_for(inner.game().mode())), inner }
    }
}

#[wasm_bindgen]
impl Match {
    pub fn live(options: &JsOptions, is_demo: bool) -> Result<Match, JsValue> {
        Ok(matches::Match::live(values::options(options)?, is_demo, time())?.into())
    }

    pub fn replay(code: &Playthrough) -> Match {
        matches::Match::replay(code, time()).into()
    }

    pub fn race(code: &Playthrough, is_demo: bool) -> Match {
        matches::Match::race(code, is_demo, time()).into()
    }

    pub fn resume(code: &Playthrough, next: &JsOptions) -> Result<Match, JsValue> {
        Ok(matches::Match::resume(code, &values::options(next)?, time()).into())
    }

    #[wasm_bindgen(js_name = resumeRace)]
    pub fn resume_race(code: &Playthrough, ghost: &Playthrough) -> Match {
        matches::Match::resume_race(code, ghost, time()).into()
    }

    /// If these are the chosen games, those after this one have other options.
    pub fn choose(&mut self, options: &JsOptions) -> Result<(), JsValue> {
        self.inner.choose(values::options(options)?);
        Ok(())
    }

    /// The seat matters only to a direction, and is the player's own if left out.
    pub fn send(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Command")] command: JsValue,
        seat: Option<usize>,
    ) -> Result<(), JsValue> {
        self.inner.send(from_value(command)?, seat, time());
        Ok(())
    }

    /// Lets a frame's time pass, and returns whether there are changes to take now.
    pub fn tick(&mut self, ms: f64) -> bool {
        self.inner.tick(ms)
    }

    /// Whether the next step waits for the bot's `answer`.
    #[wasm_bindgen(js_name = isAsking)]
    pub fn is_asking(&self) -> bool {
        self.inner.is_asking()
    }

    /// Whether the game that has just ended is a record, beside the best so far: 0 and 0 for none.
    #[wasm_bindgen(js_name = isRecord)]
    pub fn is_record(&self, best_merit: u32, best_ms: u32) -> bool {
        self.inner.is_record(best_merit, best_ms.into())
    }

    /// What has changed since this was last asked.
    #[wasm_bindgen(js_name = takeChanges, unchecked_return_type = "Change[]")]
    pub fn take_changes(&mut self) -> JsValue {
        let changes = self.inner.take_changes(time());
        for change in &changes {
            self.renderer.scene.witness(&change.events, change.status.game.steps);
        }
        to_js(&changes)
    }

    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        to_js(&self.inner.game().state())
    }

    pub fn save(&self) -> Result<String, JsValue> {
        Ok(self.inner.game().save()?)
    }

    /// The options that make a game like this one, but for its seed or date.
    #[wasm_bindgen(unchecked_return_type = "Options")]
    pub fn options(&self) -> JsValue {
        to_js(&self.inner.game().options())
    }

    /// Those of `classic` on this game's board, which is then always a map, with its seed.
    #[wasm_bindgen(js_name = asLevel, unchecked_return_type = "Options")]
    pub fn as_level(&self) -> JsValue {
        to_js(&self.inner.game().as_level())
    }

    /// How many meals fill the board, if that ends the game.
    #[wasm_bindgen(js_name = roomForMeals)]
    pub fn room_for_meals(&self) -> Option<u32> {
        self.inner.game().room_for_meals()
    }

    /// Where the nearest food and dangers lie, for a player who cannot see the board.
    #[wasm_bindgen(unchecked_return_type = "Survey")]
    pub fn survey(&self) -> JsValue {
        to_js(&self.inner.survey())
    }

    #[wasm_bindgen(js_name = setStyle)]
    pub fn set_style(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Style")] style: JsValue,
    ) -> Result<(), JsValue> {
        self.renderer.scene.style = from_value(style)?;
        Ok(())
    }

    /// The names to show by the heads of several snakes, one for each seat.
    #[wasm_bindgen(js_name = setLabels)]
    pub fn set_labels(&mut self, #[wasm_bindgen(unchecked_param_type = "string[]")] names: &Array) {
        let scene = &mut self.renderer.scene;
        scene.labels.names.clear();
        for name in names.iter() {
            scene.labels.names.push(values::word(&name).unwrap_or_default());
        }
        scene.forget();
    }

    #[wasm_bindgen(js_name = celebrateRecord)]
    pub fn celebrate_record(&mut self) {
        self.renderer.scene.celebrate_record(self.inner.game().steps());
    }

    /// The best canvas within this many pixels.
    #[wasm_bindgen(js_name = fitCanvas, unchecked_return_type = "Size")]
    pub fn fit_canvas(&self, width: u32, height: u32) -> JsValue {
        let grid = self.inner.game().world.board.grid;
        let size = Layout::fit(grid, self.inner.orientation(), (width, height)).trimmed();
        to_js(&Size { width: size.x as u32, height: size.y as u32 })
    }

    /// As the published `Game`'s.
    pub fn draw(
        &mut self,
        context: &CanvasRenderingContext2d,
        now_ms: Option<f64>,
    ) -> Result<bool, JsValue> {
        self.renderer.scene.orientation = self.inner.orientation();
        self.renderer.draw(self.inner.shown(), self.inner.ghost(), context, now_ms)
    }
}

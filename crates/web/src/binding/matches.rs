//! The element's match, with its picture. www/engine/matches.ts opens one from a tagged source.

use super::playable::{GridMatch, Playable, time};
use super::playthrough::{Opened, Playthrough, Purpose};
use super::renderer::Renderer;
use super::values::{self, JsOptions};
use super::{endless, puzzles, records};
use crate::endless::Aim;
use crate::matches;
use js_sys::Array;
use serde::Serialize;
use serde_wasm_bindgen::from_value;
use tanchi::js_error::to_js;
use tanchi::{Mode, OptionName};
use tanchi_render::{Point, Style};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Size {
    width: u32,
    height: u32,
}

#[wasm_bindgen]
pub struct Match(pub(super) Box<dyn Playable>);

impl From<matches::Match> for Match {
    fn from(inner: matches::Match) -> Self {
        let renderer = Renderer::new(Style::usual_for(inner.game().mode()));
        Self(Box::new(GridMatch { renderer, inner }))
    }
}

#[wasm_bindgen]
impl Match {
    pub fn live(options: &JsOptions, is_demo: bool) -> Result<Match, JsValue> {
        let options = values::options(options)?;
        Ok(match options.mode {
            Mode::Puzzle => Self(puzzles::open_match(&options)?),
            Mode::Endless => Self(endless::open_match(&options, is_demo)?),
            _ => matches::Match::live(options, is_demo, time())?.into(),
        })
    }

    pub fn replay(code: &Playthrough) -> Match {
        match &code.0 {
            Opened::Grid(own) => matches::Match::replay(own, time()).into(),
            Opened::Whole(own) => Self(own.open(Purpose::Replay)),
        }
    }

    pub fn race(code: &Playthrough, is_demo: bool) -> Match {
        match &code.0 {
            Opened::Grid(own) => matches::Match::race(own, is_demo, time()).into(),
            Opened::Whole(own) => Self(own.open(Purpose::Race { is_demo })),
        }
    }

    pub fn resume(code: &Playthrough, next: &JsOptions) -> Result<Match, JsValue> {
        let next = values::options(next)?;
        Ok(match &code.0 {
            Opened::Grid(own) => matches::Match::resume(own, &next, time()).into(),
            Opened::Whole(own) => {
                Self(own.open(Purpose::Resume { ghost: None, seed: next.number(OptionName::Seed) }))
            }
        })
    }

    /// A ghost of another kind of game, as in an edited file, is left out.
    #[wasm_bindgen(js_name = resumeRace)]
    pub fn resume_race(code: &Playthrough, ghost: &Playthrough) -> Match {
        match (&code.0, ghost.on_grid()) {
            (Opened::Grid(own), Some(ghost)) => {
                matches::Match::resume_race(own, ghost, time()).into()
            }
            (Opened::Grid(own), None) => {
                matches::Match::resume(own, &Default::default(), time()).into()
            }
            (Opened::Whole(own), _) => {
                let ghost = Some(ghost.end()).filter(|end| end.mode == own.summary().mode);
                Self(own.open(Purpose::Resume { ghost, seed: None }))
            }
        }
    }

    /// The seat matters only to a direction, and is the player's own if left out.
    pub fn send(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Command")] command: JsValue,
        seat: Option<usize>,
    ) -> Result<(), JsValue> {
        self.0.send(from_value(command)?, seat);
        Ok(())
    }

    /// In the open field: towards a pixel of the canvas, or else along a vector, which may be nothing.
    pub fn steer(&mut self, x: f32, y: f32, is_pixel: bool, boost: bool) {
        let aim = match (Point { x, y }, is_pixel) {
            (pixel, true) => Aim::Pointer(pixel),
            (way, false) if way.length() > 0.0 => Aim::Way(way),
            _ => Aim::Hold,
        };
        self.0.steer(aim, boost);
    }

    /// Lets a frame's time pass, and returns whether there are changes to take now.
    pub fn tick(&mut self, ms: f64) -> bool {
        self.0.tick(ms)
    }

    /// What has changed since this was last asked.
    #[wasm_bindgen(js_name = takeChanges, unchecked_return_type = "Change[]")]
    pub fn take_changes(&mut self) -> JsValue {
        self.0.take_changes()
    }

    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        self.0.state()
    }

    pub fn save(&self) -> Result<String, JsValue> {
        Ok(self.0.save()?)
    }

    /// The options that make a game like this one, but for its seed, or a date that changes daily.
    #[wasm_bindgen(unchecked_return_type = "Options")]
    pub fn options(&self) -> JsValue {
        to_js(&self.0.options())
    }

    #[wasm_bindgen(js_name = setStyle)]
    pub fn set_style(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Style")] style: JsValue,
    ) -> Result<(), JsValue> {
        self.0.set_style(records::style(&style)?);
        Ok(())
    }

    /// The names to show by the heads of several snakes, one for each seat.
    #[wasm_bindgen(js_name = setLabels)]
    pub fn set_labels(&mut self, #[wasm_bindgen(unchecked_param_type = "string[]")] names: &Array) {
        self.0
            .set_labels(names.iter().map(|name| values::word(&name).unwrap_or_default()).collect());
    }

    /// Whether the game that has just ended is a record, beside the best so far: 0 and 0 for none.
    #[wasm_bindgen(js_name = isRecord)]
    pub fn is_record(&self, best_merit: u32, best_ms: u32) -> bool {
        self.0.is_record(best_merit, best_ms)
    }

    /// The best canvas within this many pixels.
    #[wasm_bindgen(js_name = fitCanvas, unchecked_return_type = "Size")]
    pub fn fit_canvas(&self, width: u32, height: u32) -> JsValue {
        let size = self.0.fit_canvas((width, height));
        to_js(&Size { width: size.x as u32, height: size.y as u32 })
    }

    /// As the published `Game`'s.
    pub fn draw(
        &mut self,
        context: &CanvasRenderingContext2d,
        now_ms: Option<f64>,
    ) -> Result<bool, JsValue> {
        self.0.draw(context, now_ms)
    }
}

/// In a game that is not on the grid, these do nothing.
#[wasm_bindgen]
impl Match {
    /// If these are the chosen games, those after this one have other options.
    pub fn choose(&mut self, options: &JsOptions) -> Result<(), JsValue> {
        let options = values::options(options)?;
        if let Some(own) = self.0.on_grid().filter(|_| Mode::ALL.contains(&options.mode)) {
            own.inner.choose(options);
        }
        Ok(())
    }

    /// Whether the next step waits for the bot's `answer`.
    #[wasm_bindgen(js_name = isAsking)]
    pub fn is_asking(&mut self) -> bool {
        self.0.on_grid().is_some_and(|own| own.inner.is_asking())
    }

    /// Those of `classic` on this game's board, which is then always a map, with its seed.
    #[wasm_bindgen(js_name = asLevel, unchecked_return_type = "Options")]
    pub fn as_level(&mut self) -> JsValue {
        let level = self.0.on_grid().map(|own| own.inner.game().as_level());
        to_js(&level.unwrap_or_else(|| self.0.options()))
    }

    /// How many meals fill the board, if that ends the game.
    #[wasm_bindgen(js_name = roomForMeals)]
    pub fn room_for_meals(&mut self) -> Option<u32> {
        self.0.on_grid()?.inner.game().room_for_meals()
    }

    /// Where the nearest food and dangers lie, for a player who cannot see the board.
    #[wasm_bindgen(unchecked_return_type = "Survey | undefined")]
    pub fn survey(&mut self) -> JsValue {
        self.0.on_grid().map(|own| to_js(&own.inner.survey())).unwrap_or_default()
    }

    #[wasm_bindgen(js_name = celebrateRecord)]
    pub fn celebrate_record(&mut self) {
        if let Some(own) = self.0.on_grid() {
            own.renderer.scene.celebrate_record(own.inner.game().steps());
        }
    }
}

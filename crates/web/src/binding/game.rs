//! The `Game` of `tanchi/engine`. www/public/engine.d.ts documents it.

use super::renderer::Renderer;
use super::values::{self, Text};
use tanchi::Events;
use tanchi::js_error::to_js;
use tanchi_render::Style;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[wasm_bindgen]
pub struct Game {
    game: tanchi::Game,
    renderer: Renderer,
}

impl From<tanchi::Game> for Game {
    fn from(game: tanchi::Game) -> Self {
        Self { renderer: Renderer::new(Style::usual_for(game.mode())), game }
    }
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: &JsValue,
    ) -> Result<Game, JsValue> {
        Ok(tanchi::Game::new(&values::options(options)?.on(values::today()))?.into())
    }

    pub fn load(code: &Text) -> Result<Game, JsValue> {
        Ok(tanchi::Game::load(&values::code(code))?.into())
    }

    pub fn watch(code: &Text) -> Result<Game, JsValue> {
        Ok(tanchi::Game::watch(&values::code(code))?.into())
    }

    pub fn save(&self) -> Result<String, JsValue> {
        Ok(self.game.save()?)
    }

    pub fn keypress(&mut self, code: &Text) -> bool {
        values::word(code).is_some_and(|code| self.game.keypress(&code))
    }

    pub fn turn(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seat: &JsValue,
    ) -> Result<bool, JsValue> {
        Ok(self.game.turn(values::direction(direction)?, values::seat(seat))?)
    }

    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Game {
        self.game.clone().into()
    }

    /// Not published. The command that plays bots needs it.
    #[wasm_bindgen(js_name = markAssisted)]
    pub fn mark_assisted(&mut self) {
        self.game.mark_assisted();
    }

    #[wasm_bindgen(js_name = setAutopilot)]
    pub fn set_autopilot(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] on: &JsValue,
    ) {
        self.game.set_autopilot(on.is_truthy());
    }

    pub fn tick(&mut self, ms: f64) -> u8 {
        self.game
            .tick_with(ms, false, &mut |world| {
                self.renderer.scene.witness(&world.events, world.steps)
            })
            .bits()
    }

    pub fn step(&mut self) -> u8 {
        let events = self.game.step();
        if events != Events::NONE {
            self.renderer.scene.witness(&self.game.world.events, self.game.steps());
        }
        events.bits()
    }

    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        to_js(&self.game.state())
    }

    pub fn draw(
        &mut self,
        #[wasm_bindgen(
            unchecked_param_type = "CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D"
        )]
        context: &CanvasRenderingContext2d,
        now_ms: Option<f64>,
    ) -> Result<bool, JsValue> {
        self.renderer.draw(&self.game, None, context, now_ms)
    }
}

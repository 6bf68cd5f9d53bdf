//! A code as it is opened. www/engine/codes.ts spreads the work over tasks.

use super::values;
use crate::achievements;
use tanchi::js_error::to_js;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Playthrough(pub(super) crate::Playthrough);

#[wasm_bindgen]
impl Playthrough {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] code: &JsValue,
    ) -> Result<Playthrough, JsValue> {
        Ok(Self(crate::Playthrough::begin(&values::code(code))?))
    }

    /// Does about so many plain steps' work, and returns whether that was the last of it.
    pub fn advance(&mut self, work: u32) -> Result<bool, JsValue> {
        Ok(self.0.advance(work.into())?)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// The achievements that this game is good for by itself.
    #[wasm_bindgen(unchecked_return_type = "Achievement[]")]
    pub fn achievements(&self) -> JsValue {
        to_js(&achievements::earned(Some(&self.0), &achievements::PlayerRecord::default()))
    }
}

//! Somebody else's wasm, which uses the crate and has a `Game` of its own.

#![cfg(target_arch = "wasm32")]

use tanchi::{Events, Key, Options};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Game(tanchi::Game);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(side: u32) -> Result<Game, JsValue> {
        Ok(Self(tanchi::Game::new(&Options::default().cols(side).rows(side))?))
    }

    /// Lets the autopilot play to the end, and returns the phase.
    pub fn finish(&mut self) -> String {
        self.0.set_autopilot(true);
        self.0.press(Key::Confirm);
        while !self.0.step().contains(Events::ENDED) {}
        self.0.phase().to_string()
    }
}

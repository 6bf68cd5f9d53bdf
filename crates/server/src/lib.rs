//! A room for Node.js, in a wasm of its own. tools/server gives it sockets, timers and a log.

#![deny(unsafe_code)]

use tanchi::js_error::to_js;
use wasm_bindgen::prelude::*;

/// Times are in milliseconds. `tanchi_room::Room` describes each method.
#[wasm_bindgen]
pub struct Room(tanchi_room::Room);

#[wasm_bindgen]
impl Room {
    /// The room of a log, or else a new one with this seed.
    #[wasm_bindgen(constructor)]
    pub fn new(release: &str, log: Vec<String>, seed: u32, now: f64) -> Self {
        let restored =
            tanchi_room::Room::restore(release, log.iter().map(String::as_str), now as u64);
        Self(restored.unwrap_or_else(|| tanchi_room::Room::new(release, seed, now as u64)))
    }

    #[wasm_bindgen(unchecked_return_type = "Output")]
    pub fn open(&mut self, id: u32, now: f64) -> JsValue {
        to_js(&self.0.open(id, now as u64))
    }

    #[wasm_bindgen(unchecked_return_type = "Output")]
    pub fn receive(&mut self, id: u32, text: &str, now: f64) -> JsValue {
        to_js(&self.0.receive(id, text, now as u64))
    }

    #[wasm_bindgen(unchecked_return_type = "Output")]
    pub fn close(&mut self, id: u32, is_tidy: bool, now: f64) -> JsValue {
        to_js(&self.0.close(id, is_tidy, now as u64))
    }

    #[wasm_bindgen(unchecked_return_type = "Output")]
    pub fn wake(&mut self, now: f64) -> JsValue {
        to_js(&self.0.wake(now as u64))
    }
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { Output } from "../../data";"#;

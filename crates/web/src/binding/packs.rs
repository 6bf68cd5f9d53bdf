//! Reading a pack. The maker's wasm writes them.

use super::values::{self, Text};
use tanchi::js_error::to_js;
use tanchi::replay::pack::Pack;
use wasm_bindgen::prelude::*;

/// Throws `bad-option`, with the cause as its `problem`.
#[wasm_bindgen(js_name = readPack, unchecked_return_type = "import('../data').Pack")]
pub fn read_pack(text: &Text) -> Result<JsValue, JsValue> {
    Ok(to_js(&Pack::read(&values::code(text))?))
}

//! What menus ask of the engine. What never changes is in the generated constants instead.

use super::puzzles;
use super::records;
use super::values::{self, JsOptions, Text};
use crate::matches::surprise;
use serde::Serialize;
use serde_wasm_bindgen::from_value;
use tanchi::Mode;
use tanchi::js_error::to_js;
use tanchi::replay::{crc32, salvage_signed};
use tanchi::rules::Setup;
use tanchi_render::Style;
use wasm_bindgen::prelude::*;

/// A twist that is added takes the place of any that it cannot go with.
#[wasm_bindgen(js_name = toggleTwist, unchecked_return_type = "Twist[]")]
pub fn toggle_twist(
    #[wasm_bindgen(unchecked_param_type = "readonly Twist[]")] picked: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Twist")] twist: &JsValue,
) -> Result<JsValue, JsValue> {
    let (picked, twist) = (values::twists(picked)?, values::twist(twist)?);
    Ok(to_js(&if picked.contains(twist) { picked.without(twist) } else { picked.adding(twist) }))
}

/// A few twists that go together, none of them among these.
#[wasm_bindgen(js_name = drawTwists, unchecked_return_type = "Twist[]")]
pub fn draw_twists(
    #[wasm_bindgen(unchecked_param_type = "readonly Twist[]")] last: &JsValue,
) -> Result<JsValue, JsValue> {
    let last = values::twists(last)?;
    Ok(to_js(&surprise(last, (js_sys::Math::random() * f64::from(u32::MAX)) as u32)))
}

/// The options that apply in their mode. Throws if one of those has the wrong type.
#[wasm_bindgen(js_name = applicableOptions, unchecked_return_type = "Options")]
pub fn applicable_options(
    #[wasm_bindgen(unchecked_param_type = "Record<string, unknown>")] given: &JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&values::applicable_options(given)?))
}

/// Throws if no game has these options. It is quicker than making one.
#[wasm_bindgen(js_name = checkOptions)]
pub fn check_options(options: &JsOptions) -> Result<(), JsValue> {
    let options = values::options(options)?.on(values::today());
    match options.mode {
        Mode::Puzzle => drop(puzzles::open_match(&options)?),
        Mode::Endless => options.check().map_err(tanchi::Error::from)?,
        _ => drop(Setup::new(&options)?),
    }
    Ok(())
}

/// Less those that have no say in the mode, and the twists that do not suit the game.
#[wasm_bindgen(js_name = playableOptions, unchecked_return_type = "Options")]
pub fn playable_options(chosen: &JsOptions) -> Result<JsValue, JsValue> {
    Ok(to_js(&values::options(chosen)?.playable()))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Link {
    sender: String,
    code: String,
}

/// The whole code in a text that a chat app or Markdown has changed, or else the text itself.
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "Link")]
pub fn read_link(text: &Text) -> JsValue {
    let text = values::code(text);
    let (sender, code) = salvage_signed(&text).unwrap_or_else(|| ("", text.clone()));
    to_js(&Link { sender: sender.into(), code })
}

/// The checksum of a moving code.
#[wasm_bindgen(js_name = checksumOf)]
pub fn checksum_of(text: &Text) -> u32 {
    crc32(values::code(text).as_bytes())
}

/// A small posed picture.
#[wasm_bindgen(js_name = drawSample, unchecked_return_type = "Drawing")]
pub fn draw_sample(
    #[wasm_bindgen(unchecked_param_type = "Subject")] subject: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Style")] style: JsValue,
) -> Result<JsValue, JsValue> {
    const PIXELS: u32 = 128;
    let style = Style { corner: PIXELS / 12, ..records::style(&style)? };
    let shapes = tanchi_render::sample(from_value(subject)?, style, (PIXELS, PIXELS));
    Ok(to_js(&tanchi_render::drawing(&shapes, PIXELS)))
}

//! The maker's JavaScript binding. A sketch crosses it as its text on one line.

use super::sketch::Sketch;
use serde::Serialize;
use tanchi::js_error::to_js;
use tanchi::replay::pack::Pack;
use tanchi::rules::Grid;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"
import type { Cell } from "../../../public/engine";
import type { Pack, Resized, Solution, Stroke } from "../../data";
"#;

#[derive(Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
pub struct Resized {
    map: String,
    /// The map with what has been cut off it, or empty if that is nothing.
    sheet: String,
}

pub(super) fn side(cells: u8) -> u8 {
    cells.clamp(Grid::MIN_SIDE, Grid::MAX_SIDE)
}

pub(super) fn resized((map, sheet): (Sketch, Option<Sketch>)) -> JsValue {
    to_js(&Resized { map: map.to_string(), sheet: sheet.unwrap_or_default().to_string() })
}

/// The plain spelling of any text that can be shown as cells. Throws `bad-map` for any other.
#[wasm_bindgen(js_name = readSketch)]
pub fn read_sketch(text: &str) -> Result<String, JsValue> {
    Ok(Sketch::read(text)?.to_string())
}

#[wasm_bindgen(js_name = paintSketch)]
pub fn paint_sketch(
    map: &str,
    #[wasm_bindgen(unchecked_param_type = "Stroke")] stroke: JsValue,
) -> Result<String, JsValue> {
    Ok(Sketch::read(map)?.painted(&serde_wasm_bindgen::from_value(stroke)?).to_string())
}

#[wasm_bindgen(js_name = clearSketch)]
pub fn clear_sketch(map: &str) -> Result<String, JsValue> {
    Ok(Sketch::read(map)?.cleared().to_string())
}

/// `sheet` is the one that this last returned for the map.
#[wasm_bindgen(js_name = resizeSketch, unchecked_return_type = "Resized")]
pub fn resize_sketch(map: &str, sheet: &str, cols: u8, rows: u8) -> Result<JsValue, JsValue> {
    let sheet = Sketch::read(sheet).unwrap_or_default();
    Ok(resized(Sketch::read(map)?.resized(side(cols), side(rows), &sheet)))
}

#[wasm_bindgen(js_name = findFlaws, unchecked_return_type = "Cell[]")]
pub fn find_flaws(map: &str, wrap: bool, has_mirror: bool) -> Result<JsValue, JsValue> {
    Ok(to_js(&Sketch::read(map)?.flaws(wrap, has_mirror)))
}

/// Throws `bad-option` for one that is empty or beyond a limit.
#[wasm_bindgen(js_name = writePack)]
pub fn write_pack(
    #[wasm_bindgen(unchecked_param_type = "Pack")] pack: JsValue,
) -> Result<String, JsValue> {
    Ok(serde_wasm_bindgen::from_value::<Pack>(pack)?.write()?)
}

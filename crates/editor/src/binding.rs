//! The maker's JavaScript binding. A sketch crosses it as its text on one line.

use super::sketch::Sketch;
use serde::Serialize;
use tanchi::js_error::to_js;
use tanchi::rules::Grid;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"
import type { Cell } from "../../../public/engine";
import type { Resized, Stroke } from "../../data";
"#;

#[derive(Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
pub struct Resized {
    map: String,
    /// The map with what has been cut off it, or empty if that is nothing.
    sheet: String,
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
    let [cols, rows] = [cols, rows].map(|side| side.clamp(Grid::MIN_SIDE, Grid::MAX_SIDE));
    let (map, sheet) =
        Sketch::read(map)?.resized(cols, rows, &Sketch::read(sheet).unwrap_or_default());
    Ok(to_js(&Resized { map: map.to_string(), sheet: sheet.unwrap_or_default().to_string() }))
}

#[wasm_bindgen(js_name = findFlaws, unchecked_return_type = "Cell[]")]
pub fn find_flaws(map: &str, wrap: bool, has_mirror: bool) -> Result<JsValue, JsValue> {
    Ok(to_js(&Sketch::read(map)?.flaws(wrap, has_mirror)))
}

//! The shell's own objects, read a field at a time. A derived reader of a struct would bring a hash
//! table, in which serde-wasm-bindgen keeps the names of fields.

use crate::achievements::PlayerRecord;
use js_sys::Reflect;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::from_value;
use tanchi_render::{Color, Style, Tints};
use wasm_bindgen::JsValue;

fn get(object: &JsValue, name: &str) -> Result<JsValue, JsValue> {
    Reflect::get(object, &name.into())
}

fn field<Value: DeserializeOwned>(object: &JsValue, name: &str) -> Result<Value, JsValue> {
    Ok(from_value(get(object, name)?)?)
}

pub fn style(object: &JsValue) -> Result<Style, JsValue> {
    let tints = get(object, "tints")?;
    let tint = |name| field(&tints, name).map(Color);
    Ok(Style {
        look: field(object, "look")?,
        theme: field(object, "theme")?,
        skin: field(object, "skin")?,
        food: field(object, "food")?,
        tints: Tints { field: tint("field")?, snake: tint("snake")?, food: tint("food")? },
        corner: field(object, "corner")?,
        reduced_motion: field(object, "reducedMotion")?,
        chapter: None,
    })
}

pub fn player_record(object: &JsValue) -> Result<PlayerRecord, JsValue> {
    Ok(PlayerRecord {
        stars: field(object, "stars")?,
        medal: field(object, "medal")?,
        modes: field::<u32>(object, "modes")? as usize,
        twists: field::<u32>(object, "twists")? as usize,
        has_won_race: field(object, "hasWonRace")?,
    })
}

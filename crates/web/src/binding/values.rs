//! What programs pass in, read strictly. A refusal names the option at fault and what it allows,
//! which a derived reader could not.

use js_sys::{Array, JsString, Object, Reflect};
use tanchi::js_error::ErrorFields;
use tanchi::names::list;
use tanchi::replay::MAX_CHARACTERS;
use tanchi::rules::{Kind, Twists};
use tanchi::{Date, Direction, Error, Mode, OptionError, OptionName, Options, Twist};
use wasm_bindgen::prelude::*;

// Any value may come as one of these. They only give the TypeScript signatures their types.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "string")]
    pub type Text;
    #[wasm_bindgen(typescript_type = "Options | undefined")]
    pub type JsOptions;
}

/// Longer than any map, even one whose characters each take two UTF-16 units.
const LONGEST_TEXT: u32 = 140_000;
/// A name may come twice, but an array of millions is refused unread.
const MOST_NAMES: u32 = 1000;

/// At most `units` of a string, so that a huge one is refused without being copied in.
fn text(value: &JsValue, units: u32) -> Option<String> {
    value.dyn_ref::<JsString>()?.slice(0, units).as_string()
}

pub fn word(value: &JsValue) -> Option<String> {
    text(value, 64)
}

/// Anything but a string reads as an empty code, which is damaged.
pub fn code(value: &JsValue) -> String {
    text(value, 2 * MAX_CHARACTERS as u32 + 2).unwrap_or_default()
}

pub fn direction(value: &JsValue) -> Result<Direction, JsValue> {
    word(value).unwrap_or_default().parse().map_err(|_| {
        let message = format!("the direction must be one of: {}", list(&Direction::ALL));
        ErrorFields::bad_option("direction", "value").into_error(&message)
    })
}

/// The first if left out. Anything but a whole number reads as a seat that no game has.
pub fn seat(value: &JsValue) -> usize {
    if value.is_undefined() { 0 } else { whole(value).unwrap_or(u32::MAX) as usize }
}

fn whole(value: &JsValue) -> Option<u32> {
    value.as_f64().filter(|&n| f64::from(n as u32) == n).map(|n| n as u32)
}

pub fn today() -> Option<Date> {
    let now = js_sys::Date::new_0();
    Date::new(now.get_full_year(), now.get_month() + 1, now.get_date())
}

pub fn options(object: &JsValue) -> Result<Options, JsValue> {
    let fields = fields(object)?;
    read(mode_in(&fields)?, fields)
}

/// The same, but an option that has no say in its mode is left out, whatever its value.
pub fn applicable_options(object: &JsValue) -> Result<Options, JsValue> {
    let mut fields = fields(object)?;
    let mode = mode_in(&fields)?;
    let has_map = fields.iter().any(|field| field.0 == OptionName::Map);
    fields.retain(|field| field.0.applies(mode, has_map));
    read(mode, fields)
}

fn mode_in(fields: &[(OptionName, JsValue)]) -> Result<Mode, JsValue> {
    let given = fields.iter().filter(|field| field.0 == OptionName::Mode);
    Ok(read(Mode::default(), given.cloned().collect())?.mode)
}

/// Those that are not `undefined`.
fn fields(object: &JsValue) -> Result<Vec<(OptionName, JsValue)>, JsValue> {
    let mut fields = Vec::new();
    if object.is_undefined() {
        return Ok(fields);
    }
    if !object.is_object() || Array::is_array(object) {
        return Err(
            ErrorFields::bad_option("options", "value").into_error("options must be an object")
        );
    }
    for key in Object::keys(object.unchecked_ref::<Object>()).iter() {
        let value = Reflect::get(object, &key)?;
        if !value.is_undefined() {
            let name = word(&key).unwrap_or_default();
            fields.push((name.parse().map_err(|_| unknown_option(&name))?, value));
        }
    }
    Ok(fields)
}

#[inline(never)]
fn unknown_option(name: &str) -> JsValue {
    let message = format!(r#"unknown option "{name}"; the options are: {}"#, list(OptionName::ALL));
    ErrorFields::bad_option(name, "unknown").into_error(&message)
}

fn read(mode: Mode, fields: Vec<(OptionName, JsValue)>) -> Result<Options, JsValue> {
    let mut options = Options::new(mode);
    for (option, value) in fields {
        let wrong = Error::BadOption(OptionError::value(option, mode));
        match option.descriptor().kind {
            Kind::Number => options = options.with(option, Some(whole(&value).ok_or(wrong)?)),
            Kind::Flag => {
                options = options.with(option, Some(value.as_bool().ok_or(wrong)?.into()))
            }
            Kind::Twists => options.twists = Some(twists(&value)?),
            Kind::Mode | Kind::Map | Kind::Date => {
                let text = text(&value, LONGEST_TEXT).ok_or(wrong)?;
                options.read(option, &text).ok_or(wrong)?;
            }
        }
    }
    Ok(options)
}

pub fn twists(names: &JsValue) -> Result<Twists, JsValue> {
    let wrong = Error::BadOption(OptionError::Value(OptionName::Twists));
    let names =
        names.dyn_ref::<Array>().filter(|names| names.length() <= MOST_NAMES).ok_or(wrong)?;
    names.iter().map(|name| twist(&name)).collect()
}

#[inline(never)]
pub fn twist(name: &JsValue) -> Result<Twist, JsValue> {
    let name = word(name).ok_or(Error::BadOption(OptionError::Value(OptionName::Twists)))?;
    name.parse().map_err(|_| {
        let message = format!(r#"unknown twist "{name}"; the twists are: {}"#, list(Twist::ALL));
        ErrorFields::bad_twists("unknown-twist", &[&name]).into_error(&message)
    })
}

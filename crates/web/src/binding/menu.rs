//! What menus ask of the engine: which games there are, and which one is asked for.

use super::values;
use crate::achievements::{self, Achievement};
use crate::matches::{MIXES, Mix, Multiplayer, Picks, Pins, surprise};
use serde::Serialize;
use serde_wasm_bindgen::from_value;
use tanchi::content::journey::STAGES_A_CHAPTER;
use tanchi::js_error::to_js;
use tanchi::replay::salvage_signed;
use tanchi::rules::Clash;
use tanchi::rules::{Goal, MAZE_STAGES, Map, Mode, OptionName, Options, STAGES, Twist, Twists};
use tanchi_render::{LookName, Style};
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ModeFacts {
    mode: Mode,
    takes: &'static [OptionName],
    /// Its usual level and look.
    level: Option<u8>,
    look: LookName,
    /// Nothing less than a full board wins it.
    fills_board: bool,
    /// In a mode for several snakes: the usual multiplayer, and for each number of players from none
    /// up, the fewest rivals and the most.
    multiplayer: Option<Multiplayer>,
    rivals: Vec<(u32, u32)>,
}

fn rival_ranges(mode: Mode) -> Vec<(u32, u32)> {
    let counts = |option: OptionName| option.range().into_iter().flatten();
    let range = |players| {
        let fits = |&rivals: &u32| {
            Multiplayer::of(&Options::new(mode).players(players).rivals(rivals)).is_some()
        };
        let fitting = counts(OptionName::Rivals).filter(fits);
        fitting.clone().min().zip(fitting.max())
    };
    counts(OptionName::Players).filter_map(range).collect()
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    modes: Vec<ModeFacts>,
    /// Their maps, as a game gives them back.
    rock_layouts: Vec<String>,
    twists: &'static [Twist],
    /// Those that are not for several snakes.
    solo_twists: Vec<Twist>,
    conflicts: Vec<(Twist, Twist, Clash)>,
    mixes: &'static [Mix],
    stages: u8,
    stages_a_chapter: u8,
    achievements: Vec<Achievement>,
}

#[wasm_bindgen(js_name = readCatalogue, unchecked_return_type = "Catalogue")]
pub fn read_catalogue() -> JsValue {
    let facts = |&mode: &Mode| {
        let (preset, look) = (mode.preset(), Style::usual_for(mode).look);
        let fills_board = preset.rules.goal == Goal::FullBoard;
        let (multiplayer, rivals) = (Multiplayer::of(&Options::new(mode)), rival_ranges(mode));
        ModeFacts {
            mode,
            takes: preset.takes,
            level: preset.level,
            look,
            fills_board,
            multiplayer,
            rivals,
        }
    };
    let layout = |text: &&str| Some(Map::parse(text, false).ok()?.text());
    to_js(&Catalogue {
        modes: Mode::ALL.iter().map(facts).collect(),
        rock_layouts: MAZE_STAGES.iter().filter_map(layout).collect(),
        twists: Twist::ALL,
        solo_twists: Twist::ALL
            .iter()
            .copied()
            .filter(|twist| !twist.suits_multiplayer())
            .collect(),
        conflicts: Twist::ALL
            .iter()
            .flat_map(|&b| b.definition().clashes.iter().map(move |&(a, clash)| (a, b, clash)))
            .collect(),
        mixes: &MIXES,
        stages: STAGES,
        stages_a_chapter: STAGES_A_CHAPTER,
        achievements: achievements::all().collect(),
    })
}

/// A few twists that go together, none of them among these.
#[wasm_bindgen(js_name = drawTwists, unchecked_return_type = "Twist[]")]
pub fn draw_twists(
    #[wasm_bindgen(unchecked_param_type = "Twist[]")] last: JsValue,
) -> Result<JsValue, JsValue> {
    let last = Twists::from_iter(from_value::<Vec<Twist>>(last)?);
    Ok(to_js(&surprise(last, (js_sys::Math::random() * f64::from(u32::MAX)) as u32)))
}

/// The options that apply in their mode. Throws if one of those has the wrong type.
#[wasm_bindgen(js_name = applicableOptions, unchecked_return_type = "Options")]
pub fn applicable_options(
    #[wasm_bindgen(unchecked_param_type = "Partial<Record<OptionName, unknown>>")] given: &JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&values::applicable_options(given)?))
}

/// The settings that a page's options fix. Throws if no game has those options.
#[wasm_bindgen(js_name = pinsOf, unchecked_return_type = "Pins")]
pub fn pins_of(
    #[wasm_bindgen(unchecked_param_type = "Options")] page: &JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&Pins::of(&values::options(page)?, values::today())?))
}

#[wasm_bindgen(js_name = mergeOptions, unchecked_return_type = "Options")]
pub fn merge_options(
    #[wasm_bindgen(unchecked_param_type = "Options | undefined")] page: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Picks")] picks: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&from_value::<Picks>(picks)?.merge(values::options(page)?)))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Link {
    sender: String,
    code: String,
}

/// The whole code in a text that a chat app or Markdown has changed, or else the text itself.
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "Link")]
pub fn read_link(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> JsValue {
    let text = values::code(text);
    let (sender, code) = salvage_signed(&text).unwrap_or_else(|| ("", text.clone()));
    to_js(&Link { sender: sender.into(), code })
}

/// A small posed picture.
#[wasm_bindgen(js_name = drawSample, unchecked_return_type = "Drawing")]
pub fn draw_sample(
    #[wasm_bindgen(unchecked_param_type = "Subject")] subject: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Style")] style: JsValue,
) -> Result<JsValue, JsValue> {
    const PIXELS: u32 = 128;
    let style = Style { corner: PIXELS / 12, ..from_value(style)? };
    let shapes = tanchi_render::sample(from_value(subject)?, style, (PIXELS, PIXELS));
    Ok(to_js(&tanchi_render::drawing(&shapes, PIXELS)))
}

//! What the quest and the player's record ask of the engine.

use super::records;
use crate::achievements;
use tanchi::content::quest;
use tanchi::js_error::to_js;
use tanchi::{Date, rules::Twists};
use wasm_bindgen::prelude::*;

/// The twists of a day's quest, without making its board.
#[wasm_bindgen(js_name = questTwists, unchecked_return_type = "Twist[]")]
pub fn quest_twists(date: &str) -> JsValue {
    to_js(&Date::parse(date).map_or(Twists::NONE, quest::twists))
}

/// The achievements that the player's record is good for.
#[wasm_bindgen(js_name = earnedAchievements, unchecked_return_type = "Achievement[]")]
pub fn earned_achievements(
    #[wasm_bindgen(unchecked_param_type = "PlayerRecord")] so_far: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&achievements::earned(None, &records::player_record(&so_far)?)))
}

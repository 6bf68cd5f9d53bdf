//! Generates the TypeScript types of the data that crosses the binding. The files are
//! committed, so that a change to a published type shows in review.

use crate::achievements::{Achievement, PlayerRecord};
use crate::binding::matches::Size;
use crate::binding::menu::Link;
use crate::matches::ranking::{Race, Summary, Verdict};
use crate::matches::showing::Showing;
use crate::matches::standings::{Scoreboard, Standing};
use crate::matches::status::{Change, Status};
use crate::matches::{Danger, Headline, Leg, Neighbour, Reading, Role, Sighting, Survey};
use crate::matches::{Mix, MixName};
use std::fs;
use tanchi::bots::cast::Temperament;
use tanchi::js_error::ErrorFields;
use tanchi::rules::Progress;
use tanchi::rules::{Cue, Event, twists::Clash};
use tanchi::session::rating::Rating;
use tanchi::session::state::State;
use tanchi::session::{Command, Split, keys};
use tanchi::{Cause, Cell, Direction, Food, Mode, Phase};
use tanchi::{Comeback, Item, ItemKind, SnakeKind, SnakeState, Twist};
use tanchi_editor::{Brush, Resized, Shape, Stroke, Symmetry};
use tanchi_render::{
    Color, Drawing, FoodName, LookName, Part, SkinName, Style, Subject, Theme, Tints,
};
use ts_rs::{Config, TS};

const NOTICE: &str = "// Generated from the Rust types by `cargo test typescript`. Do not edit.\n";

/// The published `stage` may be a maze, a round or a stage, so the page is given `progress` for it.
const SUMMARY: &str = r#"
export type Summary = Measures & Omit<State, "stage" | "snake" | "snakes" | "rocks" | "food" | "items">;
"#;

macro_rules! declarations {
    ($($type:ty),*) => {{
        let config = Config::new().with_large_int("number");
        [$(format!("\nexport {}\n", <$type>::decl(&config))),*].concat()
    }};
}

/// Rewrites the file, and returns whether it needed that.
pub fn refresh(path: &str, declarations: &str) -> bool {
    let path = format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"));
    let lines = NOTICE.lines().chain(declarations.lines());
    let text: String = lines.flat_map(|line| [line.trim_end(), "\n"]).collect();
    let is_stale = fs::read_to_string(&path).ok().as_ref() != Some(&text);
    if is_stale {
        fs::write(&path, text).unwrap();
    }
    is_stale
}

/// The page needs these before the wasm has loaded.
fn key_tables() -> String {
    let json = |command: &Command| serde_json::to_string(command).unwrap();
    let bindings =
        keys::DEFAULT_BINDINGS.map(|(code, command)| format!("  {}: {code:?},\n", json(&command)));
    let fixed = keys::FIXED_KEYS.map(|(code, command)| format!("  {code}: {},\n", json(&command)));
    let (bindings, fixed) = (bindings.concat(), fixed.concat());
    let ways = keys::SEAT_WAYS.each_ref().map(json).join(", ");
    let seat_keys = keys::DEFAULT_SEAT_KEYS.as_flattened();
    format!(
        r#"import type {{ Command }} from "./data";

/** The `KeyboardEvent.code` of each command that a player may rebind. */
export const DEFAULT_BINDINGS = {{
{bindings}}} satisfies Partial<Record<Command & string, string>>;

/** These come after the player's own bindings. */
export const FIXED_KEYS: Record<string, Command & string> = {{
{fixed}}};

export const SEAT_WAYS = [{ways}] as const;

/** For players who share a keyboard: each seat's keys for those ways, in one list. */
export const DEFAULT_SEAT_KEYS = {seat_keys:?};
"#
    )
}

#[test]
fn the_generated_types_are_up_to_date() {
    let published = [
        declarations!(Mode, Twist, Phase, Direction, Cause, Cell, Food, Item, ItemKind),
        declarations!(SnakeKind, SnakeState, Comeback),
        crate::constants::options_type(),
        declarations!(State, ErrorFields),
    ];
    let private = [
        "import type { Cause, Cell, Direction, ItemKind, Mode, Phase, State, Twist } from \"../public/engine\";\n"
            .into(),
        SUMMARY.into(),
        declarations!(Command, Change, Status, Summary, Progress, Role, Event, Headline),
        declarations!(Race, Verdict, Survey, Danger, Leg, Showing, Size, Subject, Drawing, Part),
        declarations!(Style, LookName, Theme, SkinName, FoodName, Tints, Color),
        declarations!(Link, Cue, Clash, Mix, MixName, Sighting, Reading, Split),
        declarations!(Scoreboard, Standing, Temperament, Neighbour),
        declarations!(Rating, Achievement, PlayerRecord),
        declarations!(Brush, Shape, Symmetry, Stroke, Resized),
    ];
    let were_stale = [
        refresh("www/public/engine-data.d.ts", &published.concat()),
        refresh("www/engine/data.d.ts", &private.concat()),
        refresh("www/engine/keys.ts", &key_tables()),
    ];
    assert!(!were_stale.contains(&true), "they have now been rewritten; commit them");
}

//! Generates the TypeScript types of the data that crosses the binding. The files are
//! committed, so that a change to a published type shows in review.

use crate::achievements::{Achievement, PlayerRecord};
use crate::binding::{matches::Size, menu::Link};
use crate::highlight::Highlight;
use crate::matches::{Mix, Survey, ranking::Summary, status::Change};
use crate::stretches::Stretch;
use serde_json::json;
use std::{collections::BTreeMap, fs};
use tanchi::js_error::ErrorFields;
use tanchi::replay::pack::Pack;
use tanchi::rules::Clash;
use tanchi::session::{Command, keys, state::State};
use tanchi_editor::{Resized, Solution, Stroke};
use tanchi_puzzle::state::PuzzleItemKind;
use tanchi_render::{Drawing, Style, Subject};
use tanchi_room::Output;
use tanchi_room::messages::{Notice, Request};
use ts_rs::{Config, TS, TypeVisitor};

const NOTICE: &str =
    "// Generated from the Rust types by `cargo test -p tanchi-web typescript`. Do not edit.\n";

/// The published `stage` may be a maze, a round or a stage, so the page is given `progress` for it.
const SUMMARY: &str = r#"
export type Summary = Measures & Omit<State, "stage" | "snake" | "snakes" | "rocks" | "food" | "items">;
"#;

/// The declarations of the types that it visits, and of those that they are made of. They are
/// sorted by name, since the order of the visits differs from one build to the next.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
            self.0.insert(T::ident(&config), format!("\nexport {}\n", T::decl(&config)));
            T::visit_dependencies(self);
        }
    }
}

impl Declarations {
    /// Those that are new since this was last called.
    fn take(&mut self) -> String {
        self.0.values_mut().map(std::mem::take).collect()
    }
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
    let bindings =
        keys::DEFAULT_BINDINGS.map(|(code, does)| format!("  {}: {code:?},\n", json!(does)));
    let fixed = keys::FIXED_KEYS.map(|(code, does)| format!("  {code}: {},\n", json!(does)));
    let (bindings, fixed, ways) = (bindings.concat(), fixed.concat(), json!(keys::SEAT_WAYS));
    let seat_keys = keys::DEFAULT_SEAT_KEYS.as_flattened();
    format!(
        r#"import type {{ Command }} from "./data";
export const DEFAULT_BINDINGS = {{
{bindings}}};
export const FIXED_KEYS: Record<string, Command & string> = {{
{fixed}}};
export const SEAT_WAYS = {ways} as const;
export const DEFAULT_SEAT_KEYS = {seat_keys:?};"#
    )
}

#[test]
fn the_generated_types_are_up_to_date() {
    let mut types = Declarations::default();
    <(State, ErrorFields)>::visit_generics(&mut types);
    // A puzzle's state has the same shape as any other, with further kinds of item.
    let further = PuzzleItemKind::inline(&Config::new()).replace(r#""exit" | "#, "");
    let kinds = format!("type ItemKind = {further} |");
    // And that of the open field, with more for each snake.
    let in_the_field = "type SnakeState = {\n/**\n * In `endless`: the way that the head faces in radians, half the width in cells, and how many have died on it.\n */\nangle?: number, radius?: number, kills?: number,";
    let published = types.take().replace("type ItemKind =", &kinds);
    let published =
        published.replace("type SnakeState = {", in_the_field) + &crate::constants::options_type();
    <(Command, Change, Summary, Survey, Size, Link, Achievement, PlayerRecord, Stretch)>::visit_generics(
        &mut types,
    );
    <(Style, Subject, Drawing, Mix, Clash, Stroke, Resized, Highlight)>::visit_generics(&mut types);
    <(Pack, Solution)>::visit_generics(&mut types);
    <(Request, Notice, Output)>::visit_generics(&mut types);
    // The page adds this, from the server's own notice.
    let in_a_room =
        "type Scoreboard = {\n/**\n * In a room: who has each seat.\n */\ncast?: Array<Seated>,";
    let private = format!(
        r#"import type {{ Cause, Cell, Direction, ItemKind, Mode, Options, Phase, State, Twist }} from "../public/engine";
{SUMMARY}{}"#,
        types.take().replace("type Scoreboard = {", in_a_room)
    );
    let were_stale = [
        refresh("www/public/engine-data.d.ts", &published),
        refresh("www/engine/data.d.ts", &private),
        refresh("www/engine/keys.ts", &key_tables()),
    ];
    assert!(!were_stale.contains(&true), "they have now been rewritten; commit them");
}

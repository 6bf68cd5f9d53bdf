//! Generates what TypeScript knows of the engine's tables. As constants they are there before the
//! wasm has loaded, and need no code in it.

use crate::achievements::{self, skins::UNLOCKS};
use crate::matches::MIXES;
use crate::typescript::refresh;
use serde_json::{json, to_string};
use tanchi::content::journey::STAGES_A_CHAPTER;
use tanchi::rules::{Descriptor, Goal, Kind, LEAST_SIDE, MAZE_STAGES, Map, PUZZLES, STAGES};
use tanchi::{Date, Game, Mode, OptionName, Options, Twist};
use tanchi_render::{FoodName, LookName, SkinName, Style};
use ts_rs::{Config, TS};

/// The published type, with each option's comment.
pub fn options_type() -> String {
    let field = |&option: &OptionName| {
        let docs: String = option.docs().iter().map(|line| format!(" *{line}\n")).collect();
        let kind = match option.descriptor().kind {
            Kind::Mode => ": Mode",
            Kind::Number => "?: number",
            Kind::Flag => "?: boolean",
            Kind::Map | Kind::Date => "?: string",
            Kind::Twists => "?: Array<Twist>",
        };
        format!("\n/**\n{docs} */\n{option}{kind},")
    };
    let fields: String = OptionName::ALL.iter().map(field).collect();
    format!("\nexport type Options = {{{fields} }};\n")
}

fn descriptor(&option: &OptionName) -> String {
    let Descriptor { kind, offered, modes, remembered, .. } = option.descriptor();
    let mut fields = json!({ "kind": kind, "modes": modes, "remembered": remembered });
    if let Some(range) = option.range() {
        fields["range"] = json!(range.into_inner());
    }
    if !offered.is_empty() {
        fields["offered"] = json!(offered);
    }
    format!("  {option}: {fields},\n")
}

fn facts(&mode: &Mode) -> String {
    let (preset, options) = (mode.preset(), Options::new(mode).on(Date::new(2027, 1, 5)));
    let mut usual = json!(match mode {
        Mode::Puzzle => tanchi_puzzle::Game::new(&options).unwrap().options(),
        Mode::Endless => tanchi_endless::Game::new(&options).unwrap().options(),
        _ => Game::new(&options).unwrap().options(),
    });
    usual.as_object_mut().unwrap().remove("mode");
    let facts = json!({
        "family": preset.family,
        "look": Style::usual_for(mode).look,
        "fillsBoard": preset.rules.goal == Goal::FullBoard,
        "seats": preset.seat_counts.as_ref().map_or((1, 1), |seats| seats.allowed.clone().into_inner()),
        "usual": usual,
    });
    format!("  {mode}: {facts},\n")
}

/// Rows over columns, for the modes whose usual boards are not square.
fn proportions() -> String {
    let game = |mode| Game::new(&Options::new(mode).on(Date::new(2027, 1, 5))).unwrap();
    let grids = Mode::ALL.iter().map(|&mode| (mode, game(mode).world.board.grid));
    let oblong = grids.filter(|(_, grid)| grid.cols != grid.rows);
    let fields = oblong.map(|(mode, grid)| format!(" {mode}: {} / {},", grid.rows, grid.cols));
    // Whatever a puzzle's map, or any other attribute.
    format!("{{{} puzzle: 1, endless: 1 }}", String::from_iter(fields))
}

fn rows<Item>(items: &[Item], row: fn(&Item) -> String) -> String {
    format!("{{\n{}}} as const", items.iter().map(row).collect::<String>())
}

fn list<Item: serde::Serialize>(items: impl IntoIterator<Item = Item>) -> String {
    to_string(&Vec::from_iter(items)).unwrap()
}

/// Every variant of an enum, in its order.
fn names<Enum: TS>() -> String {
    format!("[{}] as const", Enum::inline(&Config::new()).replace(" |", ","))
}

#[test]
fn the_typescript_constants_are_up_to_date() {
    let solo_twists = Twist::ALL.iter().filter(|twist| !twist.suits_multiplayer());
    let pairs = Twist::ALL.iter().flat_map(|&a| Twist::ALL.iter().map(move |&b| (a, b)));
    let conflicts = pairs.filter(|(a, b)| a < b).filter_map(|(a, b)| Some((a, b, a.clash(b)?)));
    let layouts = MAZE_STAGES.map(|text| Map::parse(text, false).unwrap().text());
    let constants = [
        ("MODES", names::<Mode>()),
        ("MODE_FACTS", rows(Mode::NAMED, facts)),
        ("PROPORTIONS: Record<string, number>", proportions()),
        ("OPTION_NAMES", list(OptionName::ALL.iter().map(|option| option.name())) + " as const"),
        ("RULE_OPTIONS", list(OptionName::ordinary().map(OptionName::name)) + " as const"),
        ("DESCRIPTORS", rows(OptionName::ALL, descriptor)),
        ("LEAST_MULTIPLAYER_SIDE", LEAST_SIDE.to_string()),
        ("ROCK_LAYOUTS: readonly string[]", list(layouts)),
        ("TWISTS", names::<Twist>()),
        ("SOLO_TWISTS: readonly Twist[]", list(solo_twists)),
        ("CONFLICTS: readonly [Twist, Twist, Clash][]", list(conflicts)),
        ("MIXES: readonly Mix[]", list(&MIXES)),
        ("STAGES", STAGES.to_string()),
        ("STAGES_A_CHAPTER", STAGES_A_CHAPTER.to_string()),
        ("PUZZLES", PUZZLES.to_string()),
        ("MOST_ENDLESS_RIVALS", OptionName::Rivals.range_in(Mode::Endless).end().to_string()),
        ("MOST_ENDLESS_SKILL", OptionName::Skill.range_in(Mode::Endless).end().to_string()),
        ("PUZZLES_A_CHAPTER", tanchi_puzzle::content::STAGES_A_CHAPTER.to_string()),
        ("ACHIEVEMENTS", list(achievements::all()) + " as const"),
        ("LOOKS", names::<LookName>()),
        ("SKINS", names::<SkinName>()),
        ("UNLOCKS", rows(&UNLOCKS, |(skin, by)| format!("  {}: {},\n", json!(skin), json!(by)))),
        ("FOODS", names::<FoodName>()),
    ];
    let imports = r#"import type { Twist } from "../public/engine";
import type { Clash, Mix } from "./data";
"#;
    let text =
        constants.map(|(name, value)| format!("\nexport const {name} = {value};\n")).concat();
    let was_stale = refresh("www/engine/constants.ts", &format!("{imports}{text}"));
    assert!(!was_stale, "they have now been rewritten; commit them");
}

//! Codes of duels and arenas, whose ends must never change, however the rivals do. The unit tests
//! load the same file in wasm. To add one, add it to `wanted` and run
//! `cargo test record_multiplayer -- --ignored`.

use super::{assert_has_fields, options_from, state};
use serde_json::{Value, json};
use std::fs;
use tanchi::{Cause, Game, Key, Phase, Twist};

const CODES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/codes-company.json");

fn recorded() -> Vec<Value> {
    serde_json::from_str(&fs::read_to_string(CODES).unwrap()).unwrap()
}

fn wanted() -> Vec<Value> {
    let twists = Twist::ALL.iter().filter(|twist| ![Twist::Mirror, Twist::Gentle].contains(twist));
    let twisted = twists.zip(0..).map(|(twist, seed)| {
        json!({ "mode": "arena", "seed": seed, "cols": 14, "rows": 15, "rivals": 1 + seed % 7,
            "skill": 1, "seconds": 40, "wrap": seed % 3 == 0, "twists": [twist.name()] })
    });
    let duels = (1..=3).map(|rivals| {
        json!({ "mode": "duel", "seed": rivals, "rivals": rivals, "skill": rivals, "seconds": 15 })
    });
    twisted.chain(duels).chain([json!({ "mode": "arena", "seed": 1 })]).collect()
}

#[test]
#[ignore = "it adds to the fixtures"]
fn record_multiplayer() {
    let mut all = recorded();
    for options in wanted() {
        let is_recorded = |golden: &Value| {
            ["mode", "twists", "skill"]
                .into_iter()
                .all(|name| options.get(name).is_none_or(|value| golden["state"][name] == *value))
        };
        if all.iter().any(is_recorded) {
            continue;
        }
        let mut game = Game::new(&options_from(&options)).unwrap();
        game.set_autopilot(true);
        while game.phase() == Phase::Running || game.phase() == Phase::Ready {
            if game.phase() == Phase::Ready {
                game.press(Key::Confirm);
            }
            game.step();
        }
        all.push(json!({ "code": game.save().unwrap(), "state": state(&game) }));
    }
    let lines: Vec<String> = all.iter().map(Value::to_string).collect();
    fs::write(CODES, format!("[\n{}\n]\n", lines.join(",\n"))).unwrap();
}

#[test]
fn they_end_as_recorded_and_have_each_kind_of_meeting_in_them() {
    let (all, mut causes) = (recorded(), Vec::new());
    assert_eq!(all.len(), wanted().len());
    for golden in &all {
        let mut game = Game::watch(golden["code"].as_str().unwrap()).unwrap();
        game.press(Key::Confirm);
        while game.phase() == Phase::Running {
            game.step();
            causes.extend(game.snakes().filter_map(|snake| snake.cause));
        }
        assert_has_fields(&game, &golden["state"]);
    }
    assert!([Cause::Rival, Cause::Head, Cause::Itself].iter().all(|end| causes.contains(end)));
}

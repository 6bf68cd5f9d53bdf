//! Games whose results must never change. The browser tests play the same file in wasm.
//!
//! In `keys`, a word is a key and a number is that many steps.

mod multiplayer;
mod stages;
mod twists;

use serde_json::Value;
use tanchi::{Date, Game, Key, Mode, Options};

pub fn options_from(json: &Value) -> Options {
    let mode = Mode::from_name(json["mode"].as_str().unwrap()).unwrap();
    json.as_object().unwrap().iter().fold(Options::new(mode), |options, (name, value)| {
        let number = || value.as_u64().unwrap() as u32;
        match name.as_str() {
            "mode" => options,
            "seed" => options.seed(number()),
            "level" => options.level(number()),
            "cols" => options.cols(number()),
            "rows" => options.rows(number()),
            "foods" => options.foods(number()),
            "wrap" => options.wrap(value.as_bool().unwrap()),
            "map" => options.map(value.as_str().unwrap()),
            "date" => options.date(Date::parse(value.as_str().unwrap()).unwrap()),
            "twists" => {
                let names = value.as_array().unwrap().iter();
                options.twists(names.map(|name| name.as_str().unwrap().parse().unwrap()))
            }
            "goal" => options.goal(number()),
            "seconds" => options.seconds(number()),
            "players" => options.players(number()),
            "rivals" => options.rivals(number()),
            "skill" => options.skill(number()),
            other => panic!("unknown option {other}"),
        }
    })
}

pub fn state(game: &Game) -> Value {
    serde_json::from_str(&game.to_json()).unwrap()
}

/// A later release may add fields to the state, and may change none that was recorded.
pub fn assert_has_fields(game: &Game, recorded: &Value) {
    assert_eq!(fields_in(&state(game), recorded), *recorded);
}

fn fields_in(value: &Value, recorded: &Value) -> Value {
    match (value, recorded) {
        (Value::Object(fields), Value::Object(known)) => {
            let kept = fields.iter().filter(|(name, _)| known.contains_key(*name));
            kept.map(|(name, field)| (name.clone(), fields_in(field, &known[name]))).collect()
        }
        (Value::Array(entries), Value::Array(known)) if entries.len() == known.len() => {
            entries.iter().zip(known).map(|(entry, known)| fields_in(entry, known)).collect()
        }
        _ => value.clone(),
    }
}

pub fn play(golden: &Value, mut after_step: impl FnMut(&Game)) -> Game {
    let mut game = Game::new(&options_from(&golden["options"])).unwrap();
    for word in golden["keys"].as_str().unwrap().split(' ') {
        match word.parse::<u32>() {
            Ok(steps) => (0..steps).for_each(|_| {
                game.step();
                after_step(&game);
            }),
            Err(_) => _ = game.press(Key::from_code(word).unwrap()),
        }
    }
    game
}

#[test]
fn golden_games_end_as_recorded() {
    let games: Vec<Value> =
        serde_json::from_str(include_str!("../../fixtures/golden.json")).unwrap();
    for mode in crate::players::solo_modes() {
        assert!(games.iter().any(|golden| golden["options"]["mode"] == mode.name()));
    }
    for golden in games {
        assert_has_fields(&play(&golden, |_| {}), &golden["state"]);
    }
}

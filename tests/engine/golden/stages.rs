//! Codes of stages, quests and furnished maps, whose ends must never change, however the stages
//! do. The file is only ever added to, and the unit tests load it in wasm too.

use super::assert_has_fields;
use serde_json::Value;
use tanchi::Game;

#[test]
fn they_end_as_recorded_and_can_be_saved_again() {
    let all: Vec<Value> =
        serde_json::from_str(include_str!("../../fixtures/codes-outings.json")).unwrap();
    for mode in ["journey", "quest", "classic"] {
        assert!(all.iter().any(|golden| golden["state"]["mode"] == mode));
    }
    for golden in &all {
        let game = Game::load(golden["code"].as_str().unwrap()).unwrap();
        assert_has_fields(&game, &golden["state"]);
        assert_eq!(Game::load(&game.save().unwrap()).unwrap().to_json(), game.to_json());
    }
}

//! What the options `twists`, `goal` and `seconds` take, and how they refuse the rest.

use crate::golden::state;
use crate::players::*;
use serde_json::json;
use tanchi::Twist::{self, *};
use tanchi::{Error, Game, Mode, OptionError, OptionName, Options};

fn refusal(options: Options) -> (OptionError, String) {
    match Game::new(&options) {
        Err(error @ Error::BadOption(why)) => (why, error.to_string()),
        other => panic!("{options:?} gave {other:?}"),
    }
}

#[test]
fn twists_come_in_any_order_and_the_state_has_each_once() {
    let game = ready(classic().twists([Gentle, Ice, Flying, Ice]).seconds(60));
    let fields = ["twists", "goal", "seconds"].map(|name| state(&game)[name].clone());
    assert_eq!(fields, [json!(["flying", "ice", "gentle"]), json!(null), json!(60)]);
}

#[test]
fn a_plain_game_has_the_new_fields_empty() {
    let state = state(&ready(classic()));
    let fields = ["twists", "items", "goal", "seconds", "winner"].map(|name| state.get(name));
    assert_eq!(json!(fields.map(Option::unwrap)), json!([[], [], null, null, null]));
    let snake = json!({
        "kind": "player", "cells": state["snake"], "heading": "right",
        "owed": 0, "eaten": 0, "score": 0, "wins": 0, "cause": null,
    });
    assert_eq!(state["snakes"], json!([snake]));
}

#[test]
fn an_unknown_twist_is_told_all_that_are_known() {
    for name in ["lava", "Ice", ""] {
        let message = name.parse::<Twist>().unwrap_err().to_string();
        assert!(Twist::ALL.iter().all(|twist| message.contains(twist.name())));
    }
}

#[test]
fn just_these_pairs_conflict_and_the_message_names_both() {
    let conflicts = [
        (Flying, Shy),
        (Flying, Magnet),
        (Shy, Magnet),
        (Keys, Crates),
        (Keys, Order),
        (Crates, Order),
        (Magnet, Shells),
        (Shells, Crates),
        (Hunger, Gentle),
    ];
    for (a, b) in Twist::ALL.iter().flat_map(|&a| Twist::ALL.iter().map(move |&b| (a, b))) {
        let (options, pair) = (classic().twists([a, Night, b]), (a.min(b), a.max(b)));
        assert_eq!(a.goes_with(b), !conflicts.contains(&pair));
        if a.goes_with(b) {
            assert!(Game::new(&options).is_ok());
        } else {
            let (why, message) = refusal(options);
            assert_eq!(why, OptionError::Conflict(pair.0, pair.1));
            assert!(message.starts_with(&format!(r#"twists "{}" and "{}""#, pair.0, pair.1)));
        }
    }
}

#[test]
fn a_mirror_needs_even_rocks_and_room_to_start() {
    let mirrored = |map| classic().map(map).twists([Mirror]);
    assert!(Game::new(&mirrored("x..>../....../....../.....x")).is_ok());
    let (uneven, overlapping, full) = (
        "x..>../....../....../......",
        "x...../....../...>../....../.....x",
        "xxxx/..>x/x.../xxxx",
    );
    for map in [uneven, overlapping, full] {
        let (why, message) = refusal(mirrored(map));
        assert_eq!(why, OptionError::NoRoom(Mirror));
        assert!(message.contains("mirror") && message.contains("rocks"));
    }
}

#[test]
fn a_mirror_fits_every_open_board() {
    for (cols, rows) in (4..=64).flat_map(|cols| [4, 5, 6, 7, 63, 64].map(|rows| (cols, rows))) {
        assert_eq!(ready(classic().cols(cols).rows(rows).twists([Mirror])).snakes().len(), 2);
    }
}

#[test]
fn the_daily_board_takes_none_of_them() {
    let daily = || seeded(Mode::Daily, 1);
    for (options, name) in [
        (daily().twists([Ice]), OptionName::Twists),
        (daily().goal(10), OptionName::Goal),
        (daily().seconds(60), OptionName::Seconds),
    ] {
        assert_eq!(refusal(options).0, OptionError::NotTaken(name, Mode::Daily));
    }
}

#[test]
fn a_goal_and_a_time_have_their_limits() {
    assert!(Game::new(&classic().goal(1).seconds(5)).is_ok());
    assert!(Game::new(&classic().goal(4096).seconds(3600)).is_ok());
    for goal in [0, 4097, 65_537] {
        let message = r#"option "goal" must be a whole number from 1 to 4096"#;
        assert_eq!(refusal(classic().goal(goal)).1, message);
    }
    for seconds in [0, 4, 3601, 65_541] {
        let message = r#"option "seconds" must be a whole number from 5 to 3600"#;
        assert_eq!(refusal(classic().seconds(seconds)).1, message);
    }
}

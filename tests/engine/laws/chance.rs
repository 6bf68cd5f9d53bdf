//! The first law: no twists, no change, and each twist has its own stream of chance.

use crate::golden::{options_from, play, state};
use crate::players::*;
use serde_json::{Value, json};
use tanchi::Twist::{self, *};
use tanchi::{Cell, Direction, Game, ItemKind, Phase};

fn beside(twist: Twist) -> impl Iterator<Item = Twist> {
    Twist::ALL.iter().copied().filter(move |&other| other != twist && other.goes_with(twist))
}

#[test]
fn a_released_game_is_the_same_at_every_step_with_no_twists_and_at_night() {
    let games: Vec<Value> =
        serde_json::from_str(include_str!("../../fixtures/golden.json")).unwrap();
    for golden in games.into_iter().filter(|golden| golden["options"]["mode"] != "daily") {
        let history = |twists: Option<Value>| {
            let (mut golden, mut states) = (golden.clone(), Vec::new());
            twists.into_iter().for_each(|twists| golden["options"]["twists"] = twists);
            play(&golden, |game| states.push(game.to_json().replace(r#""night""#, "")));
            states
        };
        let plain = history(None);
        assert!(plain == history(Some(json!([]))) && plain == history(Some(json!(["night"]))));
        let options = options_from(&golden["options"]);
        assert_eq!(state(&ready(options.clone().twists([]))), state(&ready(options)));
    }
}

#[test]
fn a_twist_that_draws_its_own_chance_leaves_the_food_where_it_would_fall() {
    // Each draws at the start, and takes no cell before the first food has fallen.
    for twist in [Flying, Ice, Poison, Portals] {
        for seed in 0..20 {
            let first_food = |options| ready(options).food()[0].cell;
            let plain = classic().seed(seed);
            assert_eq!(first_food(plain.clone().twists([twist])), first_food(plain), "{twist}");
        }
    }
}

#[test]
fn the_ice_lies_the_same_beside_any_twist_but_a_mirror() {
    let ice = |twists: &[Twist]| -> Vec<Cell> {
        let game = ready(classic().twists(twists.to_vec()));
        game.items().filter(|item| item.kind == ItemKind::Ice).map(|item| item.cell).collect()
    };
    assert!(!ice(&[Ice]).is_empty());
    for other in beside(Ice).filter(|&other| other != Mirror) {
        assert_eq!(ice(&[Ice, other]), ice(&[Ice]), "{other}");
    }
}

/// The way that each new food takes off, which a game draws once for each.
fn flights(twists: &[Twist]) -> Vec<[Direction; 2]> {
    let mut game = piloted(classic().twists(twists.to_vec()));
    let flight = |game: &Game| game.food()[0].flight.unwrap();
    let mut flights = vec![flight(&game)];
    while game.eaten() < 8 {
        assert!(game.phase() == Phase::Running && game.steps() < 2000, "{twists:?}");
        let eaten = game.eaten();
        game.step();
        flights.extend((game.eaten() > eaten).then(|| flight(&game)));
    }
    flights
}

#[test]
fn what_one_twist_draws_does_not_depend_on_what_another_has_drawn() {
    let alone = flights(&[Flying]);
    // A food that is unpacked may bounce before it is first seen.
    for other in beside(Flying).filter(|other| ![Keys, Crates].contains(other)) {
        assert_eq!(flights(&[Flying, other]), alone, "{other}");
    }
}

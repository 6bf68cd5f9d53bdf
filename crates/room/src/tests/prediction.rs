//! What a player sees.

use super::network::{Network, Page};
use serde_json::json;
use tanchi::Direction::{Down, Up};
use tanchi::{Cell, Phase};

/// 150 ms there and back, give or take 30.
fn distant(options: serde_json::Value) -> Network {
    let mut network = Network::new(3, options, vec![Page::new(60, 30), Page::new(60, 30)]);
    network.start();
    network
}

#[test]
fn a_turn_shows_at_once_and_is_taken_on_the_cell_that_was_meant() {
    let mut network = distant(json!({ "mode": "arena", "level": 5, "wrap": true, "seconds": 600 }));
    let (mut meant, mut taken) = (Vec::new(), Vec::new());
    while network.room.game().world.outcome.is_none() {
        let game = network.picture(0);
        let (step, way) =
            (game.steps() + 1, game.heading().rotated(1 + 2 * (game.steps() as usize / 3 % 2)));
        let is_free = game.own_snake().is_alive() && game.queued_turns(0).is_none();
        if is_free && network.chance.rand_range(0..60) == 0 {
            network.press(0, way);
            if network.picture(0).own_snake().stride.is_some() {
                assert_eq!(network.picture(0).queued_turns(0), Some((way, way)));
                meant.push((step, way));
            }
        }
        network.pass(4);
        let game = network.room.game();
        taken
            .resize(game.steps() as usize + 1, game.own_snake().is_alive().then(|| game.heading()));
    }
    let judged = Vec::from_iter(
        meant.iter().filter_map(|&(step, way)| Some((*taken.get(step as usize)?)? == way)),
    );
    let missed = judged.iter().filter(|&&is_on_its_cell| !is_on_its_cell).count();
    assert!(judged.len() > 1000 && missed * 200 < judged.len(), "{missed} of {}", judged.len());
}

#[test]
fn nobody_dies_or_wins_in_a_picture_before_the_server_says_so() {
    for mode in ["duel", "arena"] {
        let (mut network, mut deaths) = (distant(json!({ "mode": mode, "seconds": 20 })), 0);
        while network.pages[0].client.game().world.outcome.is_none() {
            let client = &network.pages[0].client;
            for (drawn, known) in
                client.picture().world.snakes.iter().zip(&client.told().world.snakes)
            {
                assert!(drawn.is_alive() || !known.is_alive());
                deaths += u32::from(!drawn.is_alive());
            }
            assert!(client.picture().world.outcome.is_none());
            network.pass(16);
        }
        assert!(deaths > 0);
    }
}

#[test]
fn a_wrong_guess_glides_away() {
    let mut network = distant(json!({ "level": 5 }));
    while network.picture(1).steps() < 3 || network.picture(1).glide() < 0.9 {
        network.pass(4);
    }
    network.press(1, Down);
    let drawn = |network: &Network| {
        let (game, drift) = (network.picture(0), network.pages[0].client.drifts()[1]);
        let snake = &game.world.snakes[1];
        let (Cell { x, y }, (across, down), back) =
            (snake.body.head(), snake.heading.offset(), 1.0 - game.glide());
        (
            f32::from(x) - f32::from(across) * back + drift.x,
            f32::from(y) - f32::from(down) * back + drift.y,
        )
    };
    let (mut longest_move, mut furthest) = (0f32, 0f32);
    for _ in 0..40 {
        let before = drawn(&network);
        network.pass(16);
        let after = drawn(&network);
        longest_move = longest_move.max((after.0 - before.0).hypot(after.1 - before.1));
        furthest = furthest.max(network.pages[0].client.drifts()[1].length());
    }
    assert!(furthest > 1.0 && longest_move < 0.7, "{furthest} {longest_move}");
    assert_eq!(network.pages[0].client.drifts()[1].length(), 0.0);
}

#[test]
fn a_count_leads_to_the_off_and_the_last_key_in_it_is_the_first_turn() {
    let mut network = Network::new(3, json!({}), vec![Page::new(40, 0), Page::new(40, 0)]);
    network.pass(1);
    (0..2).for_each(|page| network.say(page, json!({ "ready": true })));
    let mut shown = vec![None];
    while network.room.game().phase() == Phase::Ready {
        network.pass(10);
        let count = network.pages[0].client.countdown();
        if shown.last() != Some(&count) {
            shown.push(count);
            network.press(0, if count == Some(3) { Down } else { Up });
        }
    }
    assert_eq!(shown, [None, Some(3), Some(2), Some(1), None]);
    assert_eq!(network.room.game().heading(), Up);
}

#[test]
fn a_turn_that_is_queued_behind_a_flip_is_not_sent() {
    let sent_of_two = |twists: &[&str], is_onto_food: bool| {
        let at_first_step =
            |seed: u32| distant(json!({ "foods": 5, "seed": seed, "twists": twists }));
        let suits = |network: &Network| {
            let game = network.picture(0);
            let beside =
                game.world.board.next(game.own_snake().body.head(), game.heading().rotated(1));
            beside.is_some_and(|cell| game.world.board.food_at(cell).is_some() == is_onto_food)
        };
        let mut network = (0..2000).map(at_first_step).find(suits).unwrap();
        let client = &mut network.pages[0].client;
        let heading = client.picture().heading();
        client.turn(heading.rotated(1));
        client.turn(heading);
        client.take_messages(0.0).iter().filter(|text| text.contains("turn")).count()
    };
    assert_eq!(sent_of_two(&["hunger"], true), 2);
    assert_eq!(sent_of_two(&["flip"], false), 2);
    assert_eq!(sent_of_two(&["flip"], true), 1);
}

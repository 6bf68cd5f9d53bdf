//! What a room does for its people.

use super::*;
use crate::limits::*;
use tanchi::Direction::{Down, Left, Right, Up};
use tanchi::{Game, Phase};

fn headings(bench: &Bench) -> Vec<tanchi::Direction> {
    bench.room.game().world.snakes.iter().map(|snake| snake.heading).collect()
}

#[test]
fn the_first_address_gives_the_options_and_seats_go_in_order_of_arrival() {
    let mut bench = Bench::with(4, json!({ "mode": "duel", "level": 7 }));
    bench.enter(4, 4, &json!({ "mode": "arena" }));
    bench.pass(100);
    assert_eq!([0, 1, 2, 3, 4].map(|id| bench.word_of_game(id, 2)), ["0", "1", "2", "3", "-"]);
    assert_eq!(bench.lobby(4)["options"], json!({ "mode": "duel", "level": 7 }));
    assert_eq!(bench.listed(4, "isSeated"), json!([true, true, true, true, false]));
}

#[test]
fn eight_people_play_an_arena_in_skins_that_differ_and_its_code_opens() {
    let mut bench = Bench::started(9, json!({ "mode": "arena", "seconds": 5, "rivals": 3 }));
    let mut skins = bench.listed(0, "skin").as_array().unwrap()[..8].to_vec();
    skins.sort_by_key(Value::to_string);
    skins.dedup();
    assert_eq!(skins.len(), 8);
    bench.pass(8000);
    let game = Game::load(&bench.room.game().save().unwrap()).unwrap();
    assert_eq!((game.players(), game.rivals(), game.ms_left()), (8, 0, Some(0)));
}

#[test]
fn a_game_needs_enough_snakes_and_everybody_seated_ready() {
    let mut bench = Bench::started(1, json!({}));
    assert_eq!(bench.lobby(0)["isPlaying"], false);
    bench.enter(1, 1, &json!({}));
    bench.pass(3000);
    assert_eq!(bench.room.game().steps(), 0);
    bench.say(1, json!({ "ready": true }));
    bench.pass(3000);
    assert!(bench.room.game().steps() > 0);
    assert_eq!(Bench::started(1, json!({ "rivals": 1 })).lobby(0)["isPlaying"], true);
}

#[test]
fn a_turn_waits_for_the_step_that_was_meant_and_a_late_one_takes_the_next() {
    let mut bench = Bench::started(2, json!({}));
    bench.pass_to_step(1);
    bench.turn(0, 4, Up);
    bench.pass_to_step(3);
    assert_eq!(headings(&bench), [Right, Left]);
    bench.turn(1, 2, Down);
    bench.pass_to_step(4);
    assert_eq!(headings(&bench), [Up, Down]);
}

#[test]
fn a_turn_is_passed_on_at_once_or_by_a_busy_server_with_the_next_step() {
    let heard_of_a_turn = |late_ms| {
        let mut bench = Bench::started(2, json!({}));
        bench.pass_to_step(1);
        bench.now =
            bench.latest(1, "step").split(' ').nth(2).unwrap().parse::<u64>().unwrap() + late_ms;
        let output = bench.room.wake(bench.now);
        bench.take(output);
        let heard_before = bench.said.len();
        bench.turn(0, 3, Up);
        bench.pass_to_step(3);
        let heard = bench.said[heard_before..].iter().filter(|(to, _)| *to == 1);
        let kinds = |text: &str| Vec::from_iter(text.lines().map(|line| &line[..4])).join("+");
        Vec::from_iter(heard.map(|(_, text)| kinds(text)).filter(|kinds| kinds != "pong"))
    };
    assert_eq!(heard_of_a_turn(0), ["turn", "step"]);
    assert_eq!(heard_of_a_turn(30), ["turn+step"]);
}

#[test]
fn nobody_steers_without_a_seat_or_with_a_turn_of_another_game() {
    let mut bench = Bench::started(3, json!({ "players": 2 }));
    bench.pass_to_step(1);
    bench.turn(2, 2, Up);
    bench.say(0, json!({ "turn": [999, 2, "up"] }));
    bench.say(1, json!({ "turn": [1, 2, "up", 0] }));
    bench.pass_to_step(2);
    assert_eq!(headings(&bench)[0], Right);
    assert_eq!(bench.closed, [(1, Refusal::Malformed)]);
}

#[test]
fn only_the_leader_chooses_and_removes_and_the_removed_stay_out() {
    let mut bench = Bench::with(3, json!({}));
    bench.say(1, json!({ "choose": { "mode": "arena" } }));
    bench.say(1, json!({ "remove": 3 }));
    bench.pass(100);
    assert_eq!((bench.room.game().mode().name(), bench.closed.len()), ("duel", 0));
    bench.say(0, json!({ "choose": { "mode": "arena", "twists": ["ice", "mirror"] } }));
    bench.say(0, json!({ "remove": 3 }));
    bench.enter(7, 2, &json!({}));
    bench.pass(100);
    assert_eq!(bench.lobby(1)["options"], json!({ "mode": "arena", "twists": ["ice"] }));
    assert_eq!(bench.closed, [(2, Refusal::Removed), (7, Refusal::Removed)]);
    assert_eq!(bench.listed(1, "name"), json!(["P0", "P1"]));
}

#[test]
fn the_lead_outlasts_a_reload_passes_on_when_the_leader_leaves_and_comes_back_with_them() {
    let mut bench = Bench::with(3, json!({}));
    bench.hang_up(0, true);
    bench.pass(3000);
    assert_eq!(bench.lobby(2)["leader"], 1);
    bench.pass(2000);
    assert_eq!(bench.lobby(2)["leader"], 2);
    bench.say(1, json!("leave"));
    bench.pass(100);
    assert_eq!(bench.lobby(2)["leader"], 3);
    bench.enter(6, 0, &json!({}));
    bench.pass(100);
    assert_eq!(
        (&bench.lobby(2)["leader"], bench.listed(2, "name")),
        (&json!(1), json!(["P0", "P2"]))
    );
}

#[test]
fn a_forgotten_tab_holds_up_nobody() {
    let mut bench = Bench::with(3, json!({}));
    bench.say(0, json!({ "away": true }));
    (1..3).for_each(|id| bench.say(id, json!({ "ready": true })));
    bench.pass(29_000);
    assert_eq!(bench.lobby(1)["isPlaying"], false);
    bench.pass(2000);
    assert_eq!([0, 1, 2].map(|id| bench.word_of_game(id, 2)), ["-", "0", "1"]);
    assert_eq!(
        (&bench.lobby(1)["isPlaying"], &bench.lobby(1)["leader"]),
        (&json!(true), &json!(2))
    );
    bench.say(0, json!({ "away": false }));
    bench.pass(100);
    assert_eq!(bench.lobby(1)["leader"], 1);
}

#[test]
fn whoever_only_watches_leaves_a_seat_to_the_next_and_may_still_lead() {
    let mut bench = Bench::with(5, json!({}));
    bench.say(0, json!({ "watch": true }));
    bench.say(1, json!({ "ready": true }));
    bench.say(0, json!({ "choose": { "level": 2 } }));
    bench.pass(100);
    assert_eq!([0, 1, 4].map(|id| bench.word_of_game(id, 2)), ["-", "0", "3"]);
    // They were ready for another game.
    assert_eq!(
        (bench.room.game().level(), &bench.listed(0, "isReady")[1]),
        (Some(2), &json!(false))
    );
}

#[test]
fn a_game_that_everybody_has_left_waits_for_the_first_to_come_back() {
    let mut bench = Bench::started(2, json!({ "mode": "arena" }));
    (0..2).for_each(|id| bench.hang_up(id, true));
    bench.pass(5000);
    let steps = bench.room.game().steps();
    bench.pass(60_000);
    assert!(steps > 0 && bench.room.game().steps() == steps);
    bench.enter(5, 1, &json!({}));
    bench.pass_to_step(steps + 1);
    assert_eq!(bench.word_of_game(5, 2), "1");
}

#[test]
fn a_rival_steers_for_whoever_drops_out_or_looks_away_until_they_are_back() {
    let mut bench = Bench::started(4, json!({ "mode": "arena", "seconds": 40 }));
    bench.pass_to_step(1);
    bench.hang_up(1, false);
    bench.say(2, json!({ "away": true }));
    bench.talking.retain(|&id| id != 3);
    bench.pass(2000);
    assert_eq!(bench.lobby(0)["standIns"], json!([1, 2, 3]));
    bench.pass(28_000);
    assert_eq!(bench.closed, [(3, Refusal::Stalled)]);
    assert!(bench.room.game().world.snakes[1..].iter().all(|snake| snake.eaten > 0));
    bench.enter(9, 1, &json!({}));
    bench.say(2, json!({ "away": false }));
    bench.enter(10, 3, &json!({}));
    bench.pass(1500);
    assert_eq!((bench.word_of_game(9, 2), &bench.lobby(0)["standIns"]), ("1", &json!([])));
    bench.pass(15_000);
    assert_eq!(bench.lobby(0)["stoodIn"], json!([1, 2, 3]));
}

#[test]
fn the_tally_counts_wins_and_a_rematch_has_another_board() {
    let mut bench = Bench::with(2, json!({}));
    let mut seeds = Vec::new();
    for wins in 1..=2 {
        // The rival that stands in outlives a snake that runs at the wall.
        [false, true].into_iter().for_each(|is_away| bench.say(1, json!({ "away": is_away })));
        (0..2).for_each(|id| bench.say(id, json!({ "ready": true })));
        bench.pass(40_000);
        assert_eq!(bench.room.game().phase(), Phase::Won);
        assert_eq!(bench.listed(0, "wins"), json!([0, wins]));
        assert_eq!(bench.listed(0, "isReady"), json!([false, false]));
        seeds.push(bench.room.game().seed());
    }
    assert_ne!(seeds[0], seeds[1]);
}

#[test]
fn a_second_connection_of_one_person_replaces_the_first() {
    let mut bench = Bench::started(2, json!({}));
    bench.enter(5, 1, &json!({}));
    bench.hang_up(1, true);
    bench.pass(5000);
    assert_eq!((bench.word_of_game(5, 2), &bench.closed[..]), ("1", &[(1, Refusal::Replaced)][..]));
    assert_eq!(bench.listed(0, "presence"), json!(["good", "good"]));
}

#[test]
fn past_a_limit_only_that_connection_is_closed() {
    let mut bench = Bench::with(MOST_PEOPLE as u32, json!({}));
    bench.enter(100, 100, &json!({}));
    (0..=MOST_MESSAGES_AT_ONCE).for_each(|_| bench.say(1, json!({ "ping": [0, 0] })));
    bench.say(2, " ".repeat(MOST_MESSAGE_BYTES + 1));
    bench.say(3, join(3, &json!({})));
    [101, 102, 103].into_iter().for_each(|id| bench.open(id));
    bench.say(101, json!({ "ready": true }));
    bench.say(102, json!({ "join": { "release": "other", "shape": "unknown" } }));
    bench.pass(JOIN_MS + 1000);
    use Refusal::*;
    let expected = [
        (100, RoomFull),
        (1, TooFast),
        (2, TooLong),
        (3, Malformed),
        (101, Malformed),
        (102, OtherRelease),
        (103, NeverJoined),
    ];
    assert_eq!(bench.closed, expected);
    assert!(bench.said.iter().all(|(to, _)| *to < 100));
}

#[test]
fn a_name_is_one_short_line_and_reactions_are_rationed() {
    let mut bench = Bench::with(2, json!({}));
    let name = format!(" 小\n明\u{202e}{}", "x".repeat(99));
    bench.say(0, json!({ "dress": { "name": name, "skin": "koi" } }));
    (0..5).for_each(|_| bench.say(0, json!({ "react": "wow" })));
    bench.pass(100);
    assert_eq!(bench.listed(1, "name")[0], format!("小明{}", "x".repeat(38)));
    assert_eq!(bench.said.iter().filter(|(to, text)| *to == 1 && text.contains("wow")).count(), 1);
}

#[test]
fn an_empty_room_expires() {
    let mut bench = Bench::started(2, json!({}));
    bench.pass(EMPTY_ROOM_MS + 1000);
    (0..2).for_each(|id| bench.hang_up(id, true));
    bench.talking.clear();
    bench.pass(EMPTY_ROOM_MS - 1000);
    assert!(!bench.has_expired);
    bench.pass(1000);
    assert!(bench.has_expired);
}

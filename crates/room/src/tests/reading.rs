//! The readers of messages, given seeded damage. fuzz/ has a target that goes much further.

use super::*;
use crate::Client;
use oorandom::Rand32;

fn damaged(text: &str, chance: &mut Rand32) -> String {
    const PIECES: &[&str] = &[
        "",
        "0",
        "9",
        "-",
        "\"",
        "[",
        "]",
        "{",
        " ",
        "\u{0}",
        "99999999999999999999",
        "4294967295",
        "null",
        "蛇",
    ];
    let mut signs: Vec<String> = text.chars().map(String::from).collect();
    for _ in 0..chance.rand_range(1..4) {
        let place = chance.rand_range(0..signs.len() as u32) as usize;
        signs[place] = PIECES[chance.rand_range(0..PIECES.len() as u32) as usize].into();
    }
    signs.concat()
}

#[test]
fn a_damaged_request_harms_nobody_else() {
    let options = json!({ "mode": "arena", "cols": 10, "rivals": 7, "players": 3, "twists": ["ice"], "wrap": true });
    let requests = [
        join(1, &options),
        json!({ "choose": options }).to_string(),
        json!({ "turn": [3, 10, "up"] }).to_string(),
        json!({ "ping": [12345, 150] }).to_string(),
        json!({ "dress": { "name": "Ann", "skin": "koi" } }).to_string(),
    ];
    let (chance, mut outcomes) = (&mut Rand32::new(1), [0, 0]);
    for case in 0..10_000 {
        let mut bench = Bench::with((case % 5).min(1), json!({}));
        bench.open(1);
        bench.say(1 - (case % 5).min(1), damaged(&requests[case as usize % 5], chance));
        outcomes[bench.closed.len()] += 1;
        bench.enter(2, 2, &json!({}));
        bench.pass(100);
        assert!(bench.listed(2, "name").as_array().unwrap().contains(&json!("P2")));
    }
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}

#[test]
fn a_damaged_line_leaves_a_page_with_a_game_that_saves() {
    let mut bench = Bench::started(2, json!({}));
    bench.turn(0, 1, tanchi::Direction::Up);
    bench.pass_to_step(20);
    let (chance, lines) = (&mut Rand32::new(2), bench.said.iter().filter(|(to, _)| *to == 0));
    for _ in 0..300 {
        let mut client = Client::new(bench.room.game().clone());
        for (now, (_, line)) in lines.clone().enumerate() {
            client.receive(line, now as f64);
            client.receive(&damaged(line, chance), now as f64);
            client.turn(tanchi::Direction::ALL[now % 4]);
            client.advance(now as f64);
        }
        assert!(client.game().save().is_ok());
    }
}

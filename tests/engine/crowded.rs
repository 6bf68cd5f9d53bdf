//! Boards with a great many things on them, and codes that ask for a great deal of work.

use serde::Deserialize;
use tanchi::{Error, Game, Key, OptionError, Options, Phase, Twist};

#[derive(Deserialize)]
struct Frozen {
    code: String,
    /// The CRC-32 of its state as JSON, in the release that wrote it.
    state: u32,
}

#[test]
fn released_games_on_crowded_boards_replay_exactly() {
    let text = include_str!("../fixtures/codes-crowded.json");
    for Frozen { code, state } in serde_json::from_str::<Vec<Frozen>>(text).unwrap() {
        // The state of that release had no `par`.
        let json = Game::load(&code).unwrap().to_json().replace(r#","par":null,"seat":0"#, "");
        let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(json.as_bytes());
        assert_eq!(sum, state, "{code}");
    }
}

#[test]
fn ten_million_idle_steps_under_nine_twists_are_refused_unplayed() {
    let code = "2EAAAAAFVD_8lQQTWXYbcfR5iSbEgAYUZBRJC";
    assert_eq!([Game::load(code).err(), Game::watch(code).err()], [Some(Error::TooLarge); 2]);
}

#[test]
fn work_that_shows_only_on_the_way_is_limited_too() {
    // The snake pushes a crate round and round a board that wraps.
    let mut rows = vec![".".repeat(64); 64];
    rows[9].replace_range(2..9, ">.....f");
    let options = Options::default().map(rows.join("/")).wrap(true).twists([Twist::Crates]);
    let pushing = (0..9).find_map(|seed| {
        let mut game = Game::new(&options.clone().seed(seed)).unwrap();
        game.press(Key::Confirm);
        (0..30_000).for_each(|_| _ = game.step());
        (game.eaten() == 0).then_some(game)
    });
    assert_eq!(Game::load(&pushing.unwrap().save().unwrap()).err(), Some(Error::TooLarge));
}

#[test]
fn any_two_twists_can_be_scored_under_or_are_refused_with_the_reason() {
    let pairs = Twist::ALL.iter().flat_map(|&a| Twist::ALL.iter().map(move |&b| (a, b)));
    for (a, b) in pairs.filter(|&(a, b)| a < b && a.goes_with(b)) {
        for wrap in [false, true] {
            let options = Options::default().cols(10).rows(10).wrap(wrap).twists([a, b]).goal(1);
            let scores = |seed| {
                let mut game = Game::new(&options.clone().seed(seed))?;
                game.set_autopilot(true);
                game.press(Key::Confirm);
                while game.phase() == Phase::Running && game.steps() < 1000 {
                    game.step();
                }
                Ok::<_, Error>(game.eaten() > 0)
            };
            let expected = match (a, b, wrap) {
                (Twist::Flying, Twist::Shells, true) => Err(OptionError::NeedsWalls(a, b).into()),
                _ => Ok(true),
            };
            let outcome: Result<bool, Error> =
                (1..5).try_fold(false, |so_far, seed| Ok(so_far || scores(seed)?));
            assert_eq!(outcome, expected, "{a} and {b}, wrap {wrap}");
        }
    }
}

use crate::golden::{assert_has_fields, state};
use crate::invariants::{any_acts, any_options, assert_sound, perform, seeded_cases};
use crate::players::*;
use crate::sealing::{ALPHABET, seal};
use proptest::prelude::*;
use serde_json::Value;
use tanchi::Direction::{Down, Right, Up};
use tanchi::{Error, Events, Game, Key, Mode, Phase};

/// The state, with the phase that it would have after being put away as one of `waiting`.
pub fn put_away(game: &Game, waiting: &[Phase]) -> Value {
    let mut state = state(game);
    if waiting.contains(&game.phase()) {
        state["phase"] = "paused".into();
    }
    state
}

fn sample_code() -> String {
    let mut game = ready(classic());
    game.press(Key::Boost);
    eat(&mut game, 5);
    game.save().unwrap()
}

/// A code of `(width, value)` fields.
fn forge(fields: &[(usize, u32)]) -> String {
    let bits: String = fields.iter().map(|&(width, value)| format!("{value:0width$b}")).collect();
    let symbol = |six: &[u8]| {
        let padded = format!("{:0<6}", str::from_utf8(six).unwrap());
        char::from(ALPHABET[usize::from_str_radix(&padded, 2).unwrap()])
    };
    seal(&format!("1{}", bits.as_bytes().chunks(6).map(symbol).collect::<String>()))
}

/// `classic` on 16 × 16 at level 5, with seed 1 and no turns.
fn straight_on(flags: u32, wrap: bool, steps: u32) -> String {
    let options =
        [(4, 0), (3, flags), (32, 1), (4, 5), (1, wrap.into()), (3, 1), (4, 0), (6, 15), (6, 15)];
    forge(&[&options[..], &[(2, 3), (24, steps - 1044), (4, 0), (4, 0)]].concat())
}

proptest! {
    #![proptest_config(seeded_cases(120))]

    #[test]
    fn loading_and_watching_both_give_the_game(options in any_options(), acts in any_acts()) {
        let mut game = ready(options);
        perform(&mut game, &acts, |_| {});
        let code = game.save().unwrap();
        prop_assert!(code.bytes().all(|byte| ALPHABET.contains(&byte)));
        prop_assert!(code.ends_with(|last: char| last.is_ascii_alphanumeric()) && code.starts_with('3'));

        let loaded = Game::load(&code).unwrap();
        prop_assert_eq!(state(&loaded), put_away(&game, &[Phase::Running]));
        prop_assert_eq!(loaded.save().unwrap(), code.clone());

        let mut watched = Game::watch(&code).unwrap();
        prop_assert_eq!((watched.phase(), watched.steps()), (Phase::Ready, 0));
        watched.press(Key::Confirm);
        while watched.phase() == Phase::Running {
            watched.tick(83.0);
        }
        prop_assert_eq!(state(&watched), put_away(&game, &[Phase::Running, Phase::Ready]));
    }

    #[test]
    fn playing_on_from_a_code_equals_never_having_stopped(options in any_options(), stop in 0..200) {
        let mut game = ready(options);
        let play = |game: &mut Game, steps| (0..steps).for_each(|_| _ = go(game, towards_food(game)));
        play(&mut game, stop);
        let mut loaded = Game::load(&game.save().unwrap()).unwrap();
        play(&mut game, 60);
        play(&mut loaded, 60);
        prop_assert_eq!((loaded.to_json(), loaded.save()), (game.to_json(), game.save()));
    }

    #[test]
    fn random_text_is_damaged(text in "\\PC{0,60}|1[A-Za-z0-9_-]{0,60}") {
        prop_assert_eq!(Game::load(&text).err(), Some(Error::Damaged));
    }

    #[test]
    fn altered_codes_with_a_valid_checksum_are_refused_or_sound(
        options in any_options(),
        acts in any_acts(),
        changes in prop::collection::vec((any::<prop::sample::Index>(), 0..64usize), 30),
    ) {
        let mut game = ready(options);
        perform(&mut game, &acts, |_| {});
        let code = game.save().unwrap();
        let unsealed = &code[..code.len() - 7];
        for (place, symbol) in changes {
            let (before, after) = unsealed.split_at(place.index(unsealed.len()));
            let symbol = char::from(ALPHABET[symbol]);
            for forged in [format!("{before}{symbol}{}", &after[1..]), format!("{before}{symbol}{after}"), before.into()] {
                if let Ok(game) = Game::load(&seal(&forged)) {
                    assert_sound(&game);
                }
            }
        }
    }
}

#[test]
fn every_cut_and_every_altered_symbol_is_damaged() {
    let code = sample_code();
    for at in 0..code.len() {
        let altered = ALPHABET
            .iter()
            .map(|&s| format!("{}{}{}", &code[..at], char::from(s), &code[at + 1..]));
        for broken in
            altered.chain([code[..at].into(), code[at + 1..].into()]).filter(|text| *text != code)
        {
            assert_eq!(Game::load(&broken).err(), Some(Error::Damaged), "{broken}");
            assert_eq!(Game::watch(&broken).err(), Some(Error::Damaged));
        }
    }
}

#[test]
fn spaces_in_a_code_and_punctuation_around_it_make_no_difference() {
    let code = sample_code();
    let (start, end) = code.split_at(9);
    for text in [
        format!("\u{feff}“{code}”。"),
        format!("(_{start}\r\n {end}-)."),
        code.replace("", "\u{3000}"),
    ] {
        assert_eq!(Game::load(&text).unwrap().save().unwrap(), code);
    }
    assert_eq!(Game::load(&format!("{start},{end}")).err(), Some(Error::Damaged));
}

#[test]
fn a_later_format_is_newer_and_too_much_is_too_large() {
    assert_eq!(Game::load(&seal("4anything")).err(), Some(Error::Newer));
    assert_eq!(Game::load(&"A".repeat(2_000_000)).err(), Some(Error::Damaged));
    assert_eq!(Game::load(&"A".repeat(2_000_001)).err(), Some(Error::TooLarge));
    assert_eq!(Game::watch(&straight_on(0, true, 10_000_001)).err(), Some(Error::TooLarge));

    let mut longest = Game::load(&straight_on(0, true, 10_000_000)).unwrap();
    assert!(longest.save().is_ok());
    go(&mut longest, Up);
    assert_eq!(longest.save(), Err(Error::TooLarge));
}

#[test]
fn a_code_of_an_impossible_game_is_damaged() {
    assert_eq!(Game::load(&straight_on(0, false, 2000)).err(), Some(Error::Damaged));
    assert_eq!(Game::load(&straight_on(0b100, true, 2000)).err(), Some(Error::Damaged));
}

#[test]
fn a_code_keeps_its_flags_and_a_new_game_drops_them() {
    for (flags, kept) in [(0b010, (true, false)), (0b001, (false, true))] {
        let loaded = Game::load(&straight_on(flags, true, 2000)).unwrap();
        let mut game = Game::load(&loaded.save().unwrap()).unwrap();
        assert_eq!((game.assisted(), game.turn_by_turn()), kept);
        game.press(Key::NewGame);
        assert!(!game.assisted() && !game.turn_by_turn());
    }
}

#[test]
fn a_hundred_turns_take_at_most_250_characters() {
    for gap in [1, 7, 63, 1000] {
        let mut game = running(classic().cols(64).rows(64).wrap(true).seed(u32::MAX));
        game.press(Key::Boost);
        for way in [Down, Right].repeat(50) {
            (0..gap).for_each(|_| _ = go(&mut game, way));
        }
        assert_eq!(game.steps(), 100 * gap);
        assert!(game.save().unwrap().len() <= 250);
    }
}

#[test]
fn a_code_leaves_out_queued_turns_and_gives_a_new_game_no_seed() {
    let mut game = running(classic());
    game.press(Key::Turn(Up));
    let mut loaded = Game::load(&game.save().unwrap()).unwrap();
    loaded.press(Key::Confirm);
    loaded.step();
    assert_eq!(loaded.heading(), Right);
    loaded.press(Key::Pause);
    let seeds = [(); 2].map(|()| (loaded.press(Key::NewGame), loaded.seed()).1);
    assert_ne!(seeds, [1, 1]);
}

#[test]
fn a_watched_game_takes_no_steering_stays_paused_at_its_end_and_rewinds() {
    let mut game = ready(seeded(Mode::Maze, 2));
    eat(&mut game, 20);
    assert_eq!(Game::load(&game.save().unwrap()).unwrap().phase(), Phase::Ready);
    let mut watched = Game::watch(&game.save().unwrap()).unwrap();
    let start = watched.to_json();
    for _ in 0..2 {
        assert!(!watched.press(Key::Turn(Up)) && !watched.press(Key::Boost));
        watched.press(Key::Confirm);
        assert!(!watched.press(Key::Turn(Up)) && !watched.press(Key::Boost));
        while watched.step() != Events::NONE {}
        watched.press(Key::Confirm);
        assert_eq!((watched.phase(), watched.stage()), (Phase::Paused, Some(3)));
        watched.press(Key::NewGame);
        assert_eq!(watched.to_json(), start);
    }
}

#[test]
fn released_codes_still_open() {
    let codes: Vec<Value> = serde_json::from_str(include_str!("../fixtures/codes.json")).unwrap();
    let count = |mode: &Mode| codes.iter().filter(|c| c["state"]["mode"] == mode.name()).count();
    assert!(
        crate::players::solo_modes().iter().all(|mode| count(mode) > 0)
            && count(&Mode::Daily) >= 10
    );
    for released in &codes {
        let game = Game::load(released["code"].as_str().unwrap()).unwrap();
        assert_has_fields(&game, &released["state"]);
    }
}

/// Every mode, with turns, twists, options and boards of each kind.
#[test]
fn codes_of_format_3_still_open_and_are_written_as_they_were() {
    let codes: Vec<Value> = serde_json::from_str(include_str!("../fixtures/codes-3.json")).unwrap();
    assert!(codes.len() >= 13);
    for released in &codes {
        let game = Game::load(released["code"].as_str().unwrap()).unwrap();
        assert_has_fields(&game, &released["state"]);
        assert_eq!(game.save().unwrap(), released["code"]);
    }
}

#[test]
fn a_plain_game_s_code_is_at_most_five_characters_longer_than_in_format_1() {
    let codes: Vec<Value> = serde_json::from_str(include_str!("../fixtures/codes.json")).unwrap();
    let unusual =
        [(4, 0), (3, 4), (32, 1), (4, 9), (1, 1), (3, 5), (4, 0), (6, 63), (6, 63), (12, 0)];
    let (usual, unusual) = (straight_on(0, true, 2000), forge(&unusual));
    for old in codes.iter().map(|old| old["code"].as_str().unwrap()).chain([&*usual, &*unusual]) {
        let new = Game::load(old).unwrap().save().unwrap();
        assert!(new.len() <= old.len() + 5, "{old} {new}");
    }
}

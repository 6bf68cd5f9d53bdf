use crate::golden::state;
use crate::players::*;
use tanchi::Direction::{Down, Up};
use tanchi::{Game, Key, Mode, Options, Phase};

/// Lets the autopilot play until the game ends, or `is_enough`.
fn fly(game: &mut Game, is_enough: impl Fn(&Game) -> bool) {
    game.set_autopilot(true);
    while !matches!(game.phase(), Phase::Over | Phase::Won) && !is_enough(game) {
        if game.phase() != Phase::Running {
            game.press(Key::Confirm);
        }
        game.step();
        assert!(game.steps() < 500_000, "it is circling: {}", game.save().unwrap());
    }
}

fn flown(options: Options) -> Game {
    let mut game = ready(options);
    fly(&mut game, |_| false);
    game
}

#[test]
fn it_wins_every_small_board_with_and_without_wrap_and_with_any_foods() {
    for (cols, rows) in (4..=9).flat_map(|cols| (4..=9).map(move |rows| (cols, rows))) {
        for seed in 0..10 {
            let options =
                classic().cols(cols).rows(rows).seed(seed).wrap(seed < 5).foods(seed % 5 + 1);
            assert_eq!(flown(options.clone()).phase(), Phase::Won, "{options:?}");
        }
    }
}

#[test]
fn it_wins_the_endgame_of_boards_with_both_sides_odd() {
    for seed in 0..400 {
        let options = classic().cols(5).rows(5 + seed % 2 * 2).seed(seed).foods(seed % 5 + 1);
        assert_eq!(flown(options.clone()).phase(), Phase::Won, "{options:?}");
    }
}

#[test]
fn it_wins_long_thin_boards() {
    for (cols, rows) in [(64, 4), (5, 63)] {
        assert_eq!(flown(classic().cols(cols).rows(rows)).phase(), Phase::Won);
    }
}

#[test]
fn it_wins_the_other_modes() {
    // `frogs` takes too long for a test; the benchmark plays it.
    for mode in [Mode::Sprint, Mode::Blocks, Mode::Rush, Mode::Matrix, Mode::Maze] {
        assert_eq!(flown(seeded(mode, 1)).phase(), Phase::Won, "{mode:?}");
    }
}

#[test]
fn it_reaches_500_in_digits() {
    let mut game = ready(seeded(Mode::Digits, 1));
    fly(&mut game, |game| game.score() >= 500);
    assert!(game.score() >= 500);
}

#[test]
fn it_plays_well_among_rocks_and_always_comes_to_an_end() {
    for seed in 0..3 {
        assert!(flown(seeded(Mode::Daily, seed)).eaten() > 100);
    }
    // Dead ends, and a ring whose food can lie where there is no coming back from.
    let corridor = "..>../.xxx./.x.../.xxxx";
    for map in [corridor, "..>./.xx./.xx./..../x.xx/x.xx", "xxxx/..>./xxxx/xxxx"] {
        for seed in 0..6 {
            let mut game = ready(classic().map(map).seed(seed).wrap(seed % 2 == 0));
            // A snake cannot turn round in a corridor, so food behind it is out of reach.
            let is_behind = map == corridor && !game.wrap() && game.food()[0].cell.x == 0;
            fly(&mut game, |_| false);
            assert_eq!(game.eaten() == 0, is_behind, "{map} {seed}");
        }
    }
}

#[test]
fn it_takes_over_from_a_player_and_goes_on_to_win() {
    for seed in 0..10 {
        let mut game = ready(classic().cols(10).rows(10).seed(seed));
        eat(&mut game, 12);
        assert!(!game.assisted());
        fly(&mut game, |_| false);
        assert_eq!((game.phase(), game.assisted()), (Phase::Won, true), "{seed}");
    }
}

#[test]
fn a_seed_gives_the_same_game_by_tick_by_step_and_from_its_code() {
    let options = classic().cols(8).rows(7).level(9);
    let stepped = flown(options.clone());
    let mut ticked = running(options);
    ticked.set_autopilot(true);
    while ticked.phase() == Phase::Running {
        ticked.tick(16.7 * (ticked.steps() % 7 + 1) as f64);
    }
    assert_eq!(ticked.save(), stepped.save());
    assert_eq!(state(&Game::load(&stepped.save().unwrap()).unwrap()), state(&stepped));
}

#[test]
fn while_it_is_on_direction_keys_mean_nothing_even_in_a_new_game() {
    let mut game = running(classic());
    game.press(Key::Turn(Up));
    game.set_autopilot(true);
    assert!(!game.press(Key::Turn(Down)) && !game.assisted());
    game.set_autopilot(false);
    game.step();
    assert_eq!(game.heading(), ready(classic()).heading());

    game.set_autopilot(true);
    game.step();
    game.press(Key::Pause);
    game.press(Key::NewGame);
    assert!(!game.press(Key::Turn(Up)) && !game.assisted());
    game.press(Key::Confirm);
    game.step();
    assert!(game.assisted());
}

/// The browser tests play the same file in wasm. Unlike the other fixtures, this one may be
/// rewritten when the autopilot improves: a failure prints the new code.
#[test]
fn it_plays_the_recorded_games() {
    let games: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../fixtures/autopilot.json")).unwrap();
    assert!(!games.is_empty());
    for game in games {
        assert_eq!(
            flown(crate::golden::options_from(&game["options"])).save(),
            Game::load(game["code"].as_str().unwrap()).unwrap().save()
        );
    }
}

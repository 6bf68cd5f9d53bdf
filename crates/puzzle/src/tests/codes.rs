use super::{picture, played, ways};
use crate::code::{PREFIX, is_of_a_puzzle};
use crate::{Game, Origin, Puzzle};
use tanchi::{Date, Direction, Error, Events, Key, Mode, Options, Phase};

const MAP: &str = "...... ...e.. >hf... xxxx..";

#[test]
fn a_code_keeps_what_can_be_undone_and_redone() {
    let mut game = played(MAP, "rr");
    game.restart();
    game.count_hint();
    ways("ur").into_iter().for_each(|way| assert!(game.turn(way)));
    game.undo();
    let code = game.save().unwrap();
    let loaded = Game::load(&format!("“{code}”.")).unwrap();
    assert!(code.starts_with(PREFIX) && is_of_a_puzzle(&format!("“{code}”.")));
    assert_eq!((&loaded.history, loaded.hints()), (&game.history, 1));
    assert_eq!((loaded.position(), loaded.phase()), (game.position(), Phase::Paused));
}

#[test]
fn a_won_game_keeps_only_the_moves_that_won_it() {
    let mut game = played(MAP, "uu");
    game.restart();
    ways("rru").into_iter().for_each(|way| assert!(game.turn(way)));
    assert_eq!(game.save(), played(MAP, "rru").save());
}

#[test]
fn each_try_keeps_its_hints_through_undo_redo_and_a_code() {
    let mut game = played(MAP, "");
    for hints in [1, 0, 2] {
        (0..hints).for_each(|_| game.count_hint());
        ways("rru").into_iter().for_each(|way| assert!(game.turn(way)));
        assert!(game.restart() && game.hints() == 0);
    }
    (0..3).for_each(|_| game.count_hint());
    let mut hints_after = |actions| {
        game = Game::load(&game.save().unwrap()).unwrap();
        game.skip(actions);
        game.hints()
    };
    assert_eq!([-2, -4, -4, 4, 6, -10].map(&mut hints_after), [2, 0, 1, 0, 3, 1]);
    assert!(game.redo() && game.phase() == Phase::Won && game.hints() == 1);
    assert!(game.redo() && game.hints() == 0);
    // Another way leaves nothing to redo, and what was shown there has still been seen.
    assert!(game.turn(Direction::Up));
    assert_eq!(game.hints(), 5);
}

#[test]
fn a_watched_game_makes_its_moves_as_time_passes_and_takes_no_others() {
    let mut game = Game::watch(&played(MAP, "rru").save().unwrap()).unwrap();
    assert_eq!((picture(&game).as_str(), game.tick(1000.0)), (MAP, Events::NONE));
    assert!(!game.turn(Direction::Up) && game.press(Key::Confirm));
    assert_eq!(game.tick(399.0), Events::NONE);
    assert_eq!(game.tick(1.0), Events::MOVED | Events::ATE);
    assert_eq!([game.step(), game.step()], [Events::MOVED, Events::MOVED | Events::ENDED]);
    assert_eq!(game.phase(), Phase::Won);
}

#[test]
fn a_code_keeps_its_stage_or_its_day_unless_that_now_has_another_map() {
    let puzzle = Options::new(Mode::Puzzle);
    for options in [puzzle.clone().stage(60), puzzle.date(Date::new(2027, 1, 10).unwrap())] {
        let game = Game::new(&options).unwrap();
        let loaded = Game::load(&game.save().unwrap()).unwrap();
        assert_eq!((loaded.options(), loaded.par()), (options, game.par()));
    }
    let other = Game { origin: Origin::Stage(1), ..played(MAP, "r") };
    let loaded = Game::load(&other.save().unwrap()).unwrap();
    assert_eq!((loaded.origin(), loaded.par(), loaded.steps()), (Origin::Map, None, 1));
}

#[test]
fn a_code_that_is_cut_short_or_has_a_refused_move_is_damaged() {
    let mut game = played(MAP, "r");
    let code = game.save().unwrap();
    for end in 0..code.len() {
        assert_eq!(Game::load(&code[..end]).err(), Some(Error::Damaged));
    }
    game.history.add(Some(Direction::Down));
    assert_eq!(Game::load(&game.save().unwrap()).err(), Some(Error::Damaged));
}

#[test]
fn far_more_moves_than_a_person_makes_are_too_large() {
    let puzzle = Puzzle::parse("e.../..../>h../xxxx").unwrap();
    let mut game = Game::of(puzzle, Origin::Map);
    let round = ways("ulur");
    for count in 0..=1_000_000 {
        assert!(game.turn(round[count % 4]));
        if count == 100_000 {
            assert_eq!(Game::load(&game.save().unwrap()).unwrap().steps(), 100_001);
        }
    }
    assert_eq!(game.save(), Err(Error::TooLarge));
}

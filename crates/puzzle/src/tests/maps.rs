//! Maps as people type them, and what is said of wrong ones.

use crate::text::Signs;
use crate::{Game, Puzzle};
use tanchi::MapProblem::{self, *};
use tanchi::{Date, Error, Mode, OptionError, OptionName, Options};

const CLEAN: &str = "....e./.hf.../.^<o../xxxxsx";

#[test]
fn a_map_as_people_type_it_is_the_clean_one() {
    for typed in [
        "\u{feff}....e.\r\n.hf...\r\n.^<o..\r\nxxxxsx\r\n",
        "\n  ....E.\n  .HF...\n\n  .^<O..\n  ####S#\n",
        ". . . . e ./. h f . . ./. ^ < o . ./x x x x s x",
        "。。。。ｅ。／。ｈｆ。。。／。＾《ｏ。。／＃＃＃＃Ｓ＃",
        "….e./.hf…/.^<o../xxxxsx",
        "。。。。e。/。hf。。。/。……《o。。/xxxxsx",
    ] {
        assert_eq!(
            Puzzle::parse(typed).map(|puzzle| puzzle.text()).as_deref(),
            Ok(CLEAN),
            "{typed}"
        );
    }
}

#[test]
fn a_wrong_map_names_its_cause_and_its_cell() {
    let cases: [(&str, MapProblem, u32, u32); 14] = [
        ("e.../.i../>h../xxxx", PuzzleCharacter('i'), 2, 2),
        ("e.../.../>h../xxxx", Uneven, 2, 4),
        ("e.../>h../xxxx", Size, 1, 1),
        ("e  f/x  x/>h f/xxxx", Spaces, 1, 2),
        ("e.../..../>>../xxxx", NoPuzzleHead, 1, 1),
        ("e.../..../>h.h/xxxx", SecondPuzzleHead, 3, 4),
        ("e.../..../.h../xxxx", NoBody, 3, 2),
        ("e.../..../<h../xxxx", LooseBody, 3, 1),
        ("e.../..../>h<./xxxx", LooseBody, 3, 3),
        ("e.>v/..^</>h../xxxx", LooseBody, 1, 3),
        ("..../..../>h../xxxx", NoExit, 1, 1),
        ("e..e/..../>h../xxxx", SecondExit, 1, 4),
        ("e.../>h../ss../xxxx", Unsupported, 2, 2),
        ("e..o/..../>h../xxxx", Unsupported, 1, 4),
    ];
    for (map, problem, row, column) in cases {
        let error = Puzzle::parse(map).unwrap_err();
        assert_eq!((error.problem, error.row, error.column), (problem, row, column), "{map}");
    }
    assert_eq!(Puzzle::parse(&".".repeat(65_537)).unwrap_err().problem, TooLong);
    assert_eq!(Puzzle::parse(&".".repeat(65)).unwrap_err().column, 65);
}

#[test]
fn every_flaw_of_one_kind_is_found() {
    let flaws = Signs::parse("eo.o/..../>h../xxxx").unwrap().puzzle().unwrap_err();
    assert_eq!(flaws.iter().map(|flaw| flaw.column).collect::<Vec<_>>(), [2, 4]);
}

#[test]
fn a_puzzle_is_asked_for_in_one_way() {
    let (puzzle, date) = (|| Options::new(Mode::Puzzle), Date::new(2027, 1, 4).unwrap());
    let refusal = |options| match Game::new(&options) {
        Err(Error::BadOption(error)) => Some(error),
        _ => None,
    };
    assert_eq!(refusal(puzzle().stage(60)), None);
    assert_eq!(
        refusal(puzzle().stage(61)),
        Some(OptionError::ValueIn(tanchi::OptionName::Stage, Mode::Puzzle))
    );
    assert_eq!(
        refusal(puzzle().stage(0)),
        Some(OptionError::ValueIn(tanchi::OptionName::Stage, Mode::Puzzle))
    );
    assert_eq!(refusal(puzzle().stage(1).date(date)), Some(OptionError::StageAndDate));
    assert_eq!(
        refusal(puzzle().map(CLEAN).date(date)),
        Some(OptionError::BesideMap(OptionName::Date))
    );
    assert_eq!(
        refusal(puzzle().seed(1)),
        Some(OptionError::NotTaken(OptionName::Seed, Mode::Puzzle))
    );
    assert_eq!(Game::new(&puzzle()).unwrap().summary().stage, Some(1));
    assert_eq!(Game::new(&puzzle().map(CLEAN)).unwrap().par(), None);
    let elsewhere = tanchi::Game::new(&puzzle()).err().unwrap().to_string();
    assert_eq!(elsewhere, "the crate tanchi-puzzle plays this mode");
}

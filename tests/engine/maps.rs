use crate::players::*;
use tanchi::MapProblem::{self, *};
use tanchi::{Cell, Direction, Error, Game};

const MAP: &str = "########\n#..>...#\n#..##..#\n#......#\n########";

fn state(map: &str) -> String {
    ready(classic().map(map)).to_json()
}

pub fn refusal(map: &str) -> (MapProblem, u32, u32) {
    match Game::new(&classic().map(map)) {
        Err(Error::BadMap(error)) => (error.problem, error.row, error.column),
        other => panic!("{map:?} gave {:?}", other.err()),
    }
}

#[test]
fn a_map_sets_the_size_the_rocks_and_the_start() {
    let game = ready(classic().map(MAP));
    assert_eq!((game.cols(), game.rows(), game.rocks().count()), (8, 5, 24));
    assert!(game.snake().eq([3, 2, 1].map(|x| Cell::new(x, 1))));
}

#[test]
fn every_spelling_of_a_head_is_read() {
    for (way, spellings) in [
        (Direction::Right, &[">", "＞", "》"][..]),
        (Direction::Left, &["<", "＜", "《"]),
        (Direction::Up, &["^", "＾", "……", "…", "… …"]),
        (Direction::Down, &["v", "V", "ｖ", "Ｖ"]),
    ] {
        for head in spellings {
            let game = ready(classic().map(format!("...../...../..{head}../...../.....")));
            assert_eq!((game.head(), game.heading()), (Cell::new(2, 2), way), "{head}");
        }
    }
}

#[test]
fn the_way_that_a_map_was_typed_makes_no_difference() {
    let ends = ["\r\n", "\r", "\n\n \n", "/", "/\n", "\u{2028}", "\u{85}"];
    let spaces = [" ", "\t", "\u{3000}", "\u{a0}", "\u{200b}"];
    let mut spellings = vec![format!("\u{feff}\n{MAP}\n\n")];
    spellings.extend(ends.map(|end| MAP.replace('\n', end)));
    spellings.extend(spaces.map(|space| MAP.replace("", space)));
    spellings.extend(["x", "X", "＃"].map(|rock| MAP.replace('#', rock)));
    spellings.extend(["．", "。"].map(|floor| MAP.replace('.', floor)));
    for spelling in spellings {
        assert_eq!(state(&spelling), state(MAP), "{spelling:?}");
    }
}

#[test]
fn a_wrong_map_is_refused_with_its_row_and_column() {
    for (map, expected) in [
        ("..>./. . o./..../....", (Character('o'), 2, 3)),
        ("\n\n..>.\n\n。。。蛇", (Character('蛇'), 2, 4)),
        ("..>./.../..../....", (Uneven, 2, 4)),
        ("..>./..../...../....", (Uneven, 3, 5)),
        ("..>./..../....", (Size, 1, 1)),
        ("..>/.../.../...", (Size, 1, 1)),
        ("", (Size, 1, 1)),
        (&".".repeat(65), (Size, 1, 65)),
        (&"..../".repeat(65), (Size, 65, 1)),
        ("..../..../..../....", (NoHead, 1, 1)),
        ("..>./..../.<../....", (SecondHead, 3, 2)),
        ("…………../..../..../....", (SecondHead, 1, 2)),
        ("..>./……/..../....", (Uneven, 2, 5)),
        (".>../..../..../....", (NoRoomBehind, 1, 2)),
        ("..../x.>./..../....", (NoRoomBehind, 2, 3)),
        ("..>./xxxx/..../xxxx", (Unreachable, 3, 1)),
        ("..>x/xxxx/xxxx/xxxx", (NoRoomForFood, 1, 3)),
        (&format!("{MAP}{}", " ".repeat(65_537 - MAP.len())), (TooLong, 1, 1)),
    ] {
        assert_eq!(refusal(map), expected, "{map:.40}");
    }
    assert_eq!(state(&format!("{MAP}{}", "\u{3000}".repeat(65_536 - MAP.len()))), state(MAP));
}

#[test]
fn a_refusal_says_what_it_found_what_the_signs_mean_and_a_place_only_if_there_is_one() {
    let message = |map| Game::new(&classic().map(map)).unwrap_err().to_string();
    let signs = ". is floor, # or x is a rock, f is food, i is ice, a b c are portals, and one of > < ^ v is the head";
    assert_eq!(message("..>./.S"), format!("map, row 2, column 2: found 'S', but {signs}"));
    assert_eq!(message("┌──┐"), format!("map, row 1, column 1: found '┌', but {signs}"));
    assert!(message("..>\u{200d}.").contains(r"found '\u{200d}', but"));
    assert_eq!(message("..../..../..../...."), format!("map: found no head; {signs}"));
    assert_eq!(message("..>./...."), "map: a map has 4 to 64 cells each way");
}

#[test]
fn spaces_that_were_meant_as_floor_are_named_and_others_are_not_blamed() {
    assert_eq!(refusal(&MAP.replace('.', " ")), (Spaces, 2, 2));
    assert_eq!(refusal(&MAP.replace('.', "\u{3000}")), (Spaces, 2, 2));
    assert_eq!(refusal(&MAP.replacen('.', " ", 1)), (Spaces, 2, 2));
    assert_eq!(refusal("#  > #/#    #/#    #/#    #"), (Spaces, 1, 2));
    assert_eq!(refusal(". . > ./. . ./. . . ./. . . ."), (Uneven, 2, 4));
    assert_eq!(refusal(". > . ./. . . ./. . . ./. . . ."), (NoRoomBehind, 1, 2));
}

#[test]
fn wrap_reaches_floor_through_the_edges_but_gives_no_room_behind_the_head() {
    let split = "..>./xxxx/..../....";
    assert_eq!(refusal(split).0, Unreachable);
    assert!(Game::new(&classic().map(split).wrap(true)).is_ok());
    assert!(Game::new(&classic().map(">.../..../..../....").wrap(true)).is_err());
}

#[test]
fn an_editor_s_ellipses_and_full_width_slashes_give_the_same_map() {
    let json =
        |map: &str| Game::new(&tanchi::Options::default().map(map).seed(1)).unwrap().to_json();
    let map = "..>..../......./..xx.../.......";
    assert_eq!(json(&map.replace("...", "…").replace('/', "／")), json(map));
}

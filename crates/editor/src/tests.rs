use super::sketch::Sketch;
use super::{Brush, Shape, Stroke, Symmetry};
use proptest::prelude::*;
use tanchi::rules::Map;
use tanchi::{Error, Game, MapProblem, Options, Twist};

const BARE: &str = "..>../...../...../...../.....";

fn sketch(text: &str) -> Sketch {
    Sketch::read(text).unwrap()
}

fn paint(map: &str, brush: Brush, shape: Shape, symmetry: Symmetry, path: &[(u8, u8)]) -> String {
    sketch(map).painted(&Stroke { brush, shape, symmetry, path: path.into() }).to_string()
}

fn pen(map: &str, brush: Brush, path: &[(u8, u8)]) -> String {
    paint(map, brush, Shape::Pen, Symmetry::None, path)
}

/// The map with `!` on each flaw.
fn marked(map: &str, has_mirror: bool) -> String {
    let drawn = sketch(map);
    let mut all = drawn.fitted(drawn.grid().cols, drawn.grid().rows);
    drawn.flaws(false, has_mirror).into_iter().for_each(|cell| all.put(cell, '!'));
    all.to_string()
}

#[test]
fn any_text_with_few_enough_cells_is_a_sketch() {
    assert_eq!(sketch("。。\r\n\n ＃ S F \n……").to_string(), "../xSf/^");
    assert_eq!(sketch("…》／＃…").to_string(), "...>/x...");
    assert_eq!(sketch("######\n#  > #\n#    #\n######").to_string(), "xxxxxx/x..>.x/x....x/xxxxxx");
    let refusal = |text: &str| Sketch::read(text).map_err(|e| (e.problem, e.row, e.column));
    assert_eq!(refusal(" \n"), Err((MapProblem::Size, 1, 1)));
    assert_eq!(refusal(&format!("../{}", "S".repeat(65))), Err((MapProblem::Size, 2, 65)));
    assert_eq!(refusal(&"./".repeat(65)), Err((MapProblem::Size, 65, 1)));
    assert_eq!(refusal(&" ".repeat(70_000)), Err((MapProblem::TooLong, 1, 1)));
}

#[test]
fn each_shape_covers_its_cells_and_spares_the_head() {
    let rocks = |shape| paint(BARE, Brush::Rock, shape, Symmetry::None, &[(1, 0), (1, 3), (4, 3)]);
    assert_eq!(rocks(Shape::Pen), ".x>../.x.../.x.../.xxxx/.....");
    assert_eq!(rocks(Shape::Line), ".x>../..x../...x./....x/.....");
    assert_eq!(rocks(Shape::Box), ".x>xx/.x..x/.x..x/.xxxx/.....");
    assert_eq!(rocks(Shape::Block), ".x>xx/.xxxx/.xxxx/.xxxx/.....");
}

#[test]
fn each_symmetry_repeats_a_stroke() {
    let ice = |symmetry| paint(BARE, Brush::Ice, Shape::Pen, symmetry, &[(0, 1)]);
    assert_eq!(ice(Symmetry::Sideways), "..>../i...i/...../...../.....");
    assert_eq!(ice(Symmetry::Upright), "..>../i..../...../i..../.....");
    assert_eq!(ice(Symmetry::Both), "..>../i...i/...../i...i/.....");
    assert_eq!(ice(Symmetry::Turned), "..>../i..../...../....i/.....");
}

#[test]
fn a_second_tap_takes_the_first_back_and_a_drag_paints_on() {
    let once = pen(BARE, Brush::Food, &[(0, 1)]);
    assert_eq!(pen(&once, Brush::Food, &[(0, 1)]), BARE);
    assert_eq!(pen(&once, Brush::Food, &[(0, 1), (1, 1)]), "..>../ff.../...../...../.....");
    assert_eq!(pen("..>/S/...", Brush::Floor, &[(0, 1)]), "..>/.../...");
}

#[test]
fn portals_pair_up_in_turn_until_there_are_three_pairs() {
    let tap = |map: String, &cell: &(u8, u8)| pen(&map, Brush::Portal, &[cell]);
    let taps = [(0, 1), (1, 1), (2, 1), (3, 1), (4, 1), (0, 2), (1, 2)];
    let full = taps.iter().fold(BARE.to_owned(), tap);
    assert_eq!(full, "..>../aabbc/c..../...../.....");
    assert_eq!([(2, 1), (4, 4)].iter().fold(full, tap), "..>../aa.bc/c..../...../....b");
    assert_eq!(
        pen(BARE, Brush::Portal, &[(0, 1), (2, 2), (4, 4)]),
        "..>../a..../...../...../....a"
    );
}

#[test]
fn the_snake_turns_under_a_tap_follows_a_drag_and_finds_room_for_its_body() {
    assert_eq!(pen(BARE, Brush::Snake, &[(2, 0)]), "..v../...../...../...../.....");
    assert_eq!(pen(BARE, Brush::Snake, &[(2, 2), (1, 0)]), "...../...../..^../...../.....");
    assert_eq!(pen(BARE, Brush::Snake, &[(0, 0)]), "<..../...../...../...../.....");
    assert_eq!(pen("v.>/.../...", Brush::Snake, &[(2, 2)]), ".../.../..v");
}

#[test]
fn what_a_smaller_board_cuts_off_comes_back_but_for_a_second_head() {
    let drawn = sketch("....f/...../...../...../x.>..");
    let (small, sheet) = drawn.resized(4, 4, &Sketch::default());
    let sheet = sheet.unwrap();
    assert_eq!(small.to_string(), "..../..../..../....");
    assert_eq!(small.resized(5, 5, &sheet), (drawn, None));
    let (regrown, _) = sketch("..>./..../..../....").resized(5, 5, &sheet);
    assert_eq!(regrown.to_string(), "..>.f/...../...../...../x....");
    assert_eq!(regrown.cleared().to_string(), BARE);
}

#[test]
fn every_cell_at_fault_is_marked() {
    assert_eq!(marked("..>../xxxx./x..x./xxxx.", false), "..>../xxxx./x!!x./xxxx.");
    assert_eq!(marked("x.>./.a../bbb./....", false), "x.!./.!../!!!./....");
    assert_eq!(marked("..>./.../.S.../v...", false), "..!../...!./.!..!/!....");
    assert_eq!(marked("..>./x.../.i.x/x..f", true), "..>./x.../.!.x/!..f");
}

proptest! {
    #[test]
    fn the_marks_agree_with_the_engine(
        cols in 4..7usize,
        signs in "[.]{0,3}[>v<^][.]{3}([.]{4}|[.]{3}[xfi]|[.x]{2}[.a][.b]|xx[.x][.>S]){10}",
        wrap: bool,
        has_mirror: bool,
    ) {
        let rows: Vec<&str> = (0..5).map(|row| &signs[row * cols..][..cols]).collect();
        let (text, twists) = (rows.join("/"), has_mirror.then_some(Twist::Mirror));
        let flaws = sketch(&text).flaws(wrap, has_mirror);
        let game = Game::new(&Options::default().map(&text).wrap(wrap).twists(twists));
        prop_assert_eq!(flaws.is_empty(), game.is_ok(), "{}", text);
        if let Err(Error::BadMap(error)) = game {
            let is_named = |cell: &tanchi::Cell| {
                [cell.y, cell.x].map(|at| u32::from(at) + 1) == [error.row, error.column]
            };
            prop_assert!(flaws.iter().any(is_named), "{}", text);
        }
        if let Ok(map) = Map::parse(&text, wrap) {
            prop_assert_eq!(map.text(), sketch(&text).to_string());
        }
    }
}

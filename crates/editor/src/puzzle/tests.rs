use super::PuzzleSketch;
use crate::{Brush, Shape, Stroke, Symmetry};
use proptest::prelude::*;
use tanchi_puzzle::Puzzle;

const SMALL: &str = "....e/...../>>h../xxxxx";

fn sketch(text: &str) -> PuzzleSketch {
    PuzzleSketch::read(text).unwrap()
}

fn paint(map: &str, brush: Brush, shape: Shape, path: &[(u8, u8)]) -> String {
    let stroke = Stroke { brush, shape, symmetry: Symmetry::None, path: path.into() };
    sketch(map).painted(&stroke).0.to_string()
}

fn pen(map: &str, brush: Brush, path: &[(u8, u8)]) -> String {
    paint(map, brush, Shape::Pen, path)
}

/// The map with `!` on each flaw.
fn marked(map: &str) -> String {
    let drawn = sketch(map);
    let mut all = drawn.0.fitted(drawn.0.grid().cols, drawn.0.grid().rows);
    drawn.flaws().into_iter().for_each(|cell| all.put(cell, '!'));
    all.to_string()
}

#[test]
fn signs_are_read_in_any_spelling_and_strange_ones_stay() {
    assert_eq!(sketch("…。Ｅ\n…..\n》》H S O\n#####").0.to_string(), "....e/...../>>hso/xxxxx");
    assert_eq!(sketch("E?/>H").0.to_string(), "e?/>h");
    assert_eq!(sketch("#####\n#  e#\n#>h #\n#####").0.to_string(), "xxxxx/x..ex/x>h.x/xxxxx");
}

#[test]
fn a_puzzle_is_told_from_a_level_and_from_words() {
    for puzzle in [SMALL, "..../>H../####", "..e./>>>./xxsx", "oooe/oooo/>hoo/xxss"] {
        assert!(sketch(puzzle).is_likely(), "{puzzle}");
    }
    for other in ["..>./..../.S../....", "..>./..e./..../....", "hello there,/he said so."] {
        assert!(!sketch(other).is_likely(), "{other}");
    }
}

#[test]
fn a_drag_lays_the_snake_from_tail_to_head_and_takes_back_what_it_returns_over() {
    let snake = |path| pen(SMALL, Brush::Snake, path);
    assert_eq!(snake(&[(3, 2), (3, 0), (1, 0), (1, 1)]), ".v<<e/.h.^./...^./xxxxx");
    assert_eq!(snake(&[(0, 0), (3, 0), (1, 0)]), ">h..e/...../...../xxxxx");
    assert_eq!(snake(&[(0, 0), (2, 2)]), ">v..e/.>v../..h../xxxxx");
    assert_eq!(snake(&[(2, 2), (2, 1)]), "....e/..h../>>^../xxxxx");
    assert_eq!(snake(&[(2, 2), (1, 2)]), "....e/...../>h.../xxxxx");
}

#[test]
fn taps_grow_the_snake_shorten_it_and_begin_another() {
    let tap = |cell| pen(SMALL, Brush::Snake, &[cell]);
    assert_eq!(tap((3, 2)), "....e/...../>>>h./xxxxx");
    assert_eq!(tap((2, 2)), "....e/...../>h.../xxxxx");
    assert_eq!(tap((0, 2)), "....e/...../h..../xxxxx");
    assert_eq!(tap((4, 2)), "....e/...../....h/xxxxx");
}

#[test]
fn other_brushes_spare_the_snake_and_there_is_one_exit() {
    let block = |brush| paint(SMALL, brush, Shape::Block, &[(2, 1), (3, 2)]);
    assert_eq!(block(Brush::Box), "....e/..oo./>>ho./xxxxx");
    assert_eq!(block(Brush::Exit), "...../...../>>he./xxxxx");
    assert_eq!(pen(SMALL, Brush::Exit, &[(2, 2)]), SMALL);
    assert_eq!(pen(SMALL, Brush::Floor, &[(0, 2)]), "....e/...../.>h../xxxxx");
    assert_eq!(pen(&pen(SMALL, Brush::Spikes, &[(3, 2)]), Brush::Spikes, &[(3, 2)]), SMALL);
    assert_eq!(
        sketch("f..se/<..o./>>hx./xxxxx").cleared().0.to_string(),
        "....e/...../>>h../xxx.."
    );
}

#[test]
fn rows_come_and_go_at_the_top_and_what_was_cut_off_comes_back_unless_it_was_redrawn() {
    let resize = |map: &str, rows, sheet: &str| {
        let sheet = PuzzleSketch::read(sheet).unwrap_or_default();
        let (map, sheet) = sketch(map).resized(4, rows, &sheet);
        (map.to_string(), sheet.unwrap_or_default().to_string())
    };
    let tall = "h.ef/^.../^.../^.../xxxx";
    let (low, sheet) = resize(tall, 4, "");
    assert_eq!(low, "^.../^.../^.../xxxx");
    assert_eq!(resize(&low, 6, &sheet), (format!("..../{tall}"), String::new()));
    assert_eq!(resize("..../...e/>h../xxxx", 5, &sheet).0, "...f/..../...e/>h../xxxx");
}

#[test]
fn every_cell_at_fault_is_marked() {
    assert_eq!(marked(SMALL), SMALL);
    assert_eq!(marked("o..e/..../>h../...x"), "!..e/..../>!../...x");
    assert_eq!(marked("v.^e/..../>h../xxxx"), "!.!e/..../>h../xxxx");
    assert_eq!(marked("i..e/.../>h../xxxx"), "!..e/...!/>h../xxxx");
    assert_eq!(marked("..../..../>h../xxxx"), "..../..../>h../xxxx");
}

proptest! {
    #[test]
    fn any_strokes_of_its_brush_leave_one_whole_snake(
        paths in prop::collection::vec(prop::collection::vec((0..6u8, 0..5u8), 1..6), 1..5),
    ) {
        let map = paths.iter().fold(SMALL.to_owned(), |map, path| pen(&map, Brush::Snake, path));
        let pieces = map.chars().filter(|sign| "h^>v<".contains(*sign)).count();
        prop_assert_eq!(sketch(&map).snake().len(), pieces, "{}", map);
    }

    #[test]
    fn the_marks_agree_with_the_engine(signs in "e[.]{3}[.xfos]{4}[>.][>v]h[.xoeh<][.xs]{4}") {
        let map = [0, 4, 8, 12].map(|start| &signs[start..][..4]).join("/");
        prop_assert_eq!(sketch(&map).flaws().is_empty(), Puzzle::parse(&map).is_ok(), "{}", map);
    }
}

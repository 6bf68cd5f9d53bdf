//! Twists of the snake's own body: `flip` and `gaps`.

use super::*;
use crate::Game;
use crate::Key::{Confirm, Turn};

#[test]
fn a_meal_swaps_head_and_tail_and_the_next_step_takes_twice_as_long() {
    let mut game = twisted(&[Flip], "..>v.. ...@1.");
    let usual = game.interval_ms();
    walk(&mut game, ">");
    clear_food(&mut game);
    assert_eq!((picture(&game).as_str(), cues(&game)), ("..@<.. ...^<.", vec![Cue::Flipped]));
    assert_eq!((game.snakes[0].heading, game.interval_ms()), (Left, 2 * usual));
    walk(&mut game, "<");
    assert_eq!((game.interval_ms(), game.elapsed_ms), (usual, 3 * u64::from(usual)));
}

#[test]
fn a_new_head_that_faces_a_wall_turns_aside_unless_it_is_steered() {
    let board = "..... >>@1. .....";
    let mut game = twisted(&[Flip], board);
    walk(&mut game, "><");
    assert_eq!((head(&game), fate(&game)), (at(0, 0), None));
    let mut game = twisted(&[Flip], board);
    walk(&mut game, ">v");
    assert_eq!(head(&game), at(0, 2));
}

#[test]
fn a_tail_with_no_way_to_go_does_not_become_the_head() {
    let mut game = twisted(&[Flip], ">>@1. #....");
    let usual = game.interval_ms();
    walk(&mut game, ">");
    assert_eq!((picture(&game).as_str(), game.snakes[0].heading), (">>>@. #....", Right));
    assert_eq!((game.interval_ms(), cues(&game)), (usual, vec![]));
}

#[test]
fn a_flip_drops_the_turns_that_were_meant_for_the_other_end() {
    let mut game = Game::around(twisted(&[Flip], "...... ..>>@. .....1 ......"), true);
    game.press(Confirm);
    game.step();
    [Down, Left, Down].into_iter().for_each(|way| _ = game.press(Turn(way)));
    game.step();
    assert_eq!((game.eaten(), game.head()), (1, at(3, 1)));
    game.step();
    game.step();
    assert_eq!(game.head(), at(1, 1));
}

/// Counted from the tail, every second segment is a gap: those at (1, 1) and (3, 1).
const OVER_A_GAP: &str = "...... >>>>v. ...@<.";
const OVER_A_SEGMENT: &str = "...... >>>>v. ..@<<.";

#[test]
fn a_head_crosses_the_body_through_a_gap_and_nowhere_else() {
    assert_eq!(fate_after(&[], OVER_A_GAP, "^"), Some(Cause::Itself));
    assert_eq!(fate_after(&[Gaps], OVER_A_SEGMENT, "^"), Some(Cause::Itself));
    let mut game = twisted(&[Gaps], OVER_A_GAP);
    walk(&mut game, "^");
    assert_eq!((head(&game), fate(&game), cues(&game)), (at(3, 1), None, vec![Cue::Crossed]));
}

#[test]
fn a_crossing_is_free_only_when_both_segments_have_left() {
    let mut game = twisted(&[Gaps], "1......... >>>>v..... ...@<.....");
    for step in "^^>>>>>>v".chars() {
        walk(&mut game, &step.to_string());
        let is_covered = game.snakes[0].body.cells().any(|cell| cell == at(3, 1));
        assert_eq!(game.board.free.contains(at(3, 1)), !is_covered, "{}", picture(&game));
    }
    assert!(game.board.free.contains(at(3, 1)) && game.board.memory.gaps.crossings.is_empty());
}

#[test]
fn a_gap_stays_on_its_cell_through_steps_and_flips() {
    let gaps = |world: &World| {
        let body = &world.snakes[0].body;
        let places = (0..body.length()).filter(|&place| body.is_gap(place));
        places.map(|place| body.at(place).cell.x).collect::<Vec<_>>()
    };
    let mut game = twisted(&[Gaps, Flip], ">>>>@.1. ........");
    assert_eq!(gaps(&game), [3, 1]);
    walk(&mut game, ">");
    assert_eq!(gaps(&game), [3, 1]);
    walk(&mut game, ">");
    assert_eq!((head(&game), gaps(&game)), (at(0, 0), vec![1, 3, 5]));
}

#[test]
fn with_gaps_a_meal_grows_the_snake_twice_as_much() {
    let mut game = twisted(&[Gaps], ">>@.3...");
    walk(&mut game, ">>");
    assert_eq!(game.snakes[0].body.length() as u32 + game.snakes[0].owed, 3 + 6);
}

#[test]
fn a_skin_has_the_same_gaps_as_the_snake() {
    let mut game = twisted(&[Gaps, Moult], ">>@.1..........");
    walk(&mut game, ">>");
    clear_food(&mut game);
    walk(&mut game, ">>>>>");
    assert_eq!(picture(&game), "s.s.s>>>>@.....");
}

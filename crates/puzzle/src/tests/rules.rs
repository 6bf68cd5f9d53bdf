//! Each rule on a small board. A board's rows are kept apart by spaces.

use super::{game, picture, played, ways};
use tanchi::{Cause, Phase};

#[track_caller]
fn becomes(before: &str, moves: &str, after: &str) {
    let game = played(before, moves);
    assert_eq!((picture(&game).as_str(), game.phase()), (after, Phase::Running));
}

#[track_caller]
fn refuses(map: &str, way: &str) {
    let mut game = game(map);
    assert!(!game.turn(ways(way)[0]));
    assert_eq!((picture(&game).as_str(), game.steps(), game.can_undo()), (map, 0, false));
}

#[track_caller]
fn ends(map: &str, moves: &str) -> (Phase, Option<Cause>) {
    let mut game = played(map, moves);
    assert!(ways("urdl").into_iter().all(|way| !game.turn(way)), "no move follows the end");
    (game.phase(), game.cause())
}

const WON: (Phase, Option<Cause>) = (Phase::Won, None);

#[test]
fn the_head_enters_a_cell_and_the_body_follows() {
    becomes("e... .... >>h. xxxx", "u", "e... ..h. .>^. xxxx");
}

#[test]
fn a_move_off_the_map_is_refused_on_every_side() {
    refuses("e... .... ..>h xxxx", "r");
    refuses("e... .... h<.. xxxx", "l");
    refuses(">h.e xx.. .... ....", "u");
    refuses("e... .... >v.. xh..", "d");
}

#[test]
fn a_move_into_rock_spikes_or_any_part_of_the_snake_is_refused() {
    refuses("e... .... >hx. xxxx", "r");
    refuses("e... .... >hs. xxxx", "r");
    refuses("e... .... >h.. xxxx", "l");
    // The tail would have left that cell.
    refuses("e... v<.. >h.. xxxx", "u");
}

#[test]
fn a_row_of_boxes_is_pushed() {
    becomes("e.... ..... >hoo. xxxxx", "r", "e.... ..... .>hoo xxxxx");
}

#[test]
fn a_push_is_refused_by_the_edge_rock_spikes_food_and_the_snake() {
    refuses("e... .... >hoo xxxx", "r");
    for stop in ["x", "s", "f"] {
        refuses(&format!("e... .... >ho{stop} xxxx"), "r");
    }
    refuses("e... v<<. ho^. xxxx", "r");
}

#[test]
fn a_box_can_be_pushed_up_and_then_rests_on_the_head() {
    becomes("e... .... .o.. >h.. xxxx", "u", "e... .o.. .h.. .^.. xxxx");
}

#[test]
fn a_box_goes_through_the_exit_as_through_air() {
    becomes("f.... ..... >hoe. xxxxx", "rr", "f.... ..... ..>ho xxxxx");
}

#[test]
fn a_meal_makes_the_snake_longer_at_once() {
    becomes("e... .... >hf. xxxx", "r", "e... .... >>h. xxxx");
}

#[test]
fn the_exit_wins_only_for_the_head_and_once_all_is_eaten() {
    assert_eq!(ends(".... .... >he. xxxx", "r"), WON);
    becomes(".... .... >hef xxxx", "rr", ".... .... .>>h xxxx");
    assert_eq!(ends(".... .... >hfe xxxx", "rr"), WON);
}

#[test]
fn a_win_comes_before_any_fall() {
    assert_eq!(ends(".... >he. x... ..s.", "r"), WON);
}

#[test]
fn a_head_that_falls_into_the_exit_wins() {
    assert_eq!(ends(">h.. x... ..e. ....", "r"), WON);
}

#[test]
fn one_segment_on_rock_holds_the_whole_snake() {
    becomes("e.... >>h.. xx... .....", "r", "e.... .>>h. xx... .....");
}

#[test]
fn a_snake_that_is_not_held_falls_until_it_is() {
    becomes(">h.e x... .... xxxx", "r", "...e x... .>h. xxxx");
}

#[test]
fn food_hangs_and_holds_the_snake_and_boxes_until_it_is_eaten() {
    becomes("e... >h.. xf.. xxxx", "r", "e... .>h. xf.. xxxx");
    becomes("e.o... ..o... >hf... xxxxxx", "rrr", "e.o... ..o... ..>>h. xxxxxx");
    becomes("e.o... ..o... >hf... xxxxxx", "rrrr", "e..... ..o... ..o>>h xxxxxx");
}

#[test]
fn spikes_hold_a_box_which_then_holds_the_snake() {
    becomes("e.... >ho.. xxx.. xxxs.", "rrr", "e.... ...>h xxxo. xxxs.");
}

#[test]
fn spikes_do_not_hold_the_snake() {
    becomes("e... >h.. xxs. xxxx", "r", "e... .>h. xxs. xxxx");
    assert_eq!(ends("e... >h.. xss. xxxx", "r"), (Phase::Over, Some(Cause::Spikes)));
}

#[test]
fn a_segment_below_the_map_is_a_fall() {
    let game = played("e... >h.. x... x...", "r");
    assert_eq!((game.phase(), game.cause()), (Phase::Over, Some(Cause::Fall)));
    assert!(game.state().snake.iter().all(|cell| cell.y == 4));
}

#[test]
fn a_loss_comes_before_a_win_in_the_same_fall() {
    assert_eq!(ends(".... >h.. xse. xxxx", "r"), (Phase::Over, Some(Cause::Spikes)));
}

#[test]
fn a_box_that_leaves_the_map_is_gone() {
    becomes("e... >ho. xxx. xxx.", "r", "e... .>h. xxx. xxx.");
}

#[test]
fn a_box_on_the_snake_stays_in_its_column_and_falls_with_it() {
    becomes("eo.. >h.. x... .... xxxx", "r", "e... .... xo.. .>h. xxxx");
}

#[test]
fn a_box_that_stands_on_the_snake_cannot_hold_it() {
    // The box lies in the snake's coil, and the two fall together.
    becomes("e.... ..h<. ..o^. >>>^. x.... xxxxx", "l", "e.... ..... .h<<. ..o^. x>>^. xxxxx");
}

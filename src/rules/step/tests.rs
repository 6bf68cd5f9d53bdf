//! One step, on small boards drawn before and after. See `ascii` for the notation.

use crate::rules::EventKind::{self, Ate, Died, Lost, Served, Won};
use crate::rules::ascii::{clear_food, picture, walk, world};
use crate::rules::{Cause, Cell, Direction, Food, Outcome, World};

fn told(world: &World) -> Vec<(usize, EventKind, (u8, u8))> {
    world
        .events
        .iter()
        .map(|event| (event.snake, event.kind, (event.cell.x, event.cell.y)))
        .collect()
}

#[test]
fn the_head_enters_the_cell_ahead_and_the_tail_leaves() {
    let mut game = world(">>@.. .....", false);
    assert_eq!(walk(&mut game, ">v"), 1);
    assert_eq!(picture(&game), "..>v. ...@.");
    assert_eq!((game.steps, game.elapsed_ms), (2, 270));
}

#[test]
fn wrap_enters_at_the_opposite_edge() {
    for (before, way, after) in [
        (".>>@ .... ....", ">", "@.>> .... ...."),
        ("@<<. .... ....", "<", "<<.@ .... ...."),
        (".>>@ .... ....", "^", "..>^ .... ...@"),
        (".... .... .>>@", "v", "...@ .... ..>v"),
    ] {
        let mut game = world(before, true);
        walk(&mut game, way);
        assert_eq!(picture(&game), after);
    }
}

#[test]
fn a_fatal_step_names_its_cause_is_counted_and_moves_nothing() {
    for (before, way, cause) in [
        (".>>@ ....", ">", Cause::Wall),
        (".>>@ ....", "^", Cause::Wall),
        ("@<<. ....", "<", Cause::Wall),
        (".... >>@.", "v", Cause::Wall),
        (">>@# ....", ">", Cause::Rock),
        (">>v. .@<.", "^", Cause::Itself),
    ] {
        let mut game = world(before, false);
        assert_eq!(walk(&mut game, way), 4);
        assert_eq!((game.outcome, game.snakes[0].fate), (Some(Outcome::Lost), Some(cause)));
        assert_eq!(picture(&game), before);
        assert_eq!((game.steps, game.elapsed_ms), (1, 135));
    }
}

#[test]
fn the_turn_of_a_fatal_step_becomes_the_heading() {
    let mut game = world(">>@. ....", false);
    walk(&mut game, "^");
    assert_eq!(game.snakes[0].heading, Direction::Up);
}

#[test]
fn a_snake_of_four_circles_a_block_of_four() {
    let mut game = world(">v.. @<..", false);
    walk(&mut game, &"^>v<".repeat(10));
    assert_eq!((picture(&game).as_str(), game.outcome), (">v.. @<..", None));
}

#[test]
fn a_tail_that_stays_to_pay_is_fatal() {
    let mut game = world(">v.. @<..", false);
    game.snakes[0].owed = 1;
    walk(&mut game, "^");
    assert_eq!(game.snakes[0].fate, Some(Cause::Itself));
}

#[test]
fn food_of_value_one_keeps_the_tail_in_place() {
    let mut game = world(">>@1. .....", false);
    assert_eq!(walk(&mut game, ">"), 3);
    assert_eq!(picture(&game), ">>>@. .....");
    assert_eq!((game.snakes[0].eaten, game.snakes[0].owed), (1, 0));
}

#[test]
fn growth_runs_back_along_the_trail_newest_cell_first() {
    let mut game = world(">@.... ....3.", false);
    walk(&mut game, ">v>>");
    assert_eq!(picture(&game), ".>v... ..>>@.");
    assert_eq!(game.snakes[0].owed, 0);
}

#[test]
fn the_trail_holds_five_cells() {
    let mut game = world(">@.......9 ..........", false);
    walk(&mut game, ">>>>>>>>");
    assert_eq!(picture(&game), "...>>>>>>@ ..........");
    assert_eq!(game.snakes[0].owed, 4);
}

#[test]
fn what_the_trail_lacks_is_owed_and_paid_one_a_step() {
    let mut game = world(">@.4.... ........", false);
    walk(&mut game, ">>");
    assert_eq!((picture(&game).as_str(), game.snakes[0].owed), (">>>@.... ........", 2));
    clear_food(&mut game);
    walk(&mut game, ">");
    assert_eq!((picture(&game).as_str(), game.snakes[0].owed), (">>>>@... ........", 1));
    walk(&mut game, ">>");
    assert_eq!((picture(&game).as_str(), game.snakes[0].owed), (".>>>>>@. ........", 0));
}

#[test]
fn used_cells_come_off_the_trail() {
    let mut game = world(">@..23.. ........", false);
    walk(&mut game, ">>>>");
    assert_eq!((picture(&game).as_str(), game.snakes[0].owed), (">>>>>@.. ........", 1));
}

#[test]
fn growth_stops_at_a_trail_cell_that_the_snake_is_on() {
    let mut game = world("3>v. .@<.", false);
    walk(&mut game, "^<");
    assert_eq!((picture(&game).as_str(), game.snakes[0].owed), ("@<v. .^<.", 2));
}

#[test]
fn growth_stops_at_a_trail_cell_that_holds_food() {
    let mut game = world(">@..3. ......", false);
    walk(&mut game, ">>");
    game.board.put_food(Food::new(Cell::new(1, 0), 1, 0));
    walk(&mut game, ">");
    assert_eq!((picture(&game).as_str(), game.snakes[0].owed), ("..>>@. ......", 2));
}

#[test]
fn food_lands_on_the_last_free_cell_and_eating_it_wins() {
    let mut game = world(">>v .#v 1@<", false);
    walk(&mut game, "<");
    assert_eq!(game.board.food[0].cell, Cell::new(0, 1));
    assert_eq!(walk(&mut game, "^"), 7);
    assert_eq!((game.outcome, game.board.food.len()), (Some(Outcome::Won), 0));
}

#[test]
fn food_is_not_replaced_when_no_cell_is_free() {
    let mut game = world(">>v 11@", false);
    walk(&mut game, "<");
    assert_eq!((game.outcome, game.board.food.len()), (None, 1));
}

#[test]
fn paying_the_last_owed_segment_can_win() {
    let mut game = world(">>v .@<", false);
    game.snakes[0].owed = 1;
    assert_eq!(walk(&mut game, "<"), 5);
    assert_eq!(game.outcome, Some(Outcome::Won));
}

#[test]
fn eaten_food_is_replaced_by_the_same_value() {
    let mut game = world(">@4... ....2.", false);
    walk(&mut game, ">");
    assert_eq!(game.board.food.iter().map(|food| food.value).collect::<Vec<_>>(), [2, 4]);
}

#[test]
fn a_step_tells_what_happened_to_which_snake_and_where() {
    let mut game = world(">>v .#v 1@<", false);
    walk(&mut game, "<");
    let ate = Ate { value: 1 };
    assert_eq!(told(&game), [(0, ate, (0, 2)), (0, Served, (0, 1))]);
    walk(&mut game, "^");
    assert_eq!(told(&game), [(0, ate, (0, 1)), (0, Won, (0, 1))]);

    let mut game = world(">@# ...", false);
    walk(&mut game, ">");
    assert_eq!(told(&game), [(0, Died { cause: Cause::Rock }, (1, 0)), (0, Lost, (1, 0))]);
}

#[test]
fn each_snake_has_its_own_heading_growth_and_score() {
    let mut game = world(">@2... >@.... ......", false);
    walk(&mut game, ">v");
    assert_eq!(picture(&game), ">>@... .v.... .@....");
    let facts = game.snakes.iter().map(|snake| (snake.heading, snake.owed, game.score(snake)));
    assert!(facts.eq([(Direction::Right, 1, 10), (Direction::Down, 0, 0)]));
}

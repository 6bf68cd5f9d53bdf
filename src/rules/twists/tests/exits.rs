use super::*;
use crate::{Game, MapProblem};

fn on(map: &str, goal: Option<u32>) -> World {
    laid_out(Options::default().map(map).with(crate::OptionName::Goal, goal), 1)
}

#[test]
fn without_a_goal_an_exit_is_open_at_once() {
    let mut world = on("..>.e./....../....../.....f", None);
    assert_eq!(items(&world, ItemKind::Exit)[0].value, Some(0));
    walk(&mut world, ">>");
    assert_eq!(world.outcome, Some(Outcome::Won));
}

#[test]
fn a_shut_exit_is_floor_and_the_goal_opens_it_but_does_not_win() {
    let mut world = on("..>eff/....../....../f.....", Some(2));
    walk(&mut world, ">>");
    assert_eq!((world.outcome, items(&world, ItemKind::Exit)[0].value), (None, Some(1)));
    walk(&mut world, ">");
    assert_eq!((world.outcome, cues(&world)), (None, vec![Cue::Unbarred]));
    walk(&mut world, "v<<");
    assert_eq!(world.outcome, None);
    walk(&mut world, "^");
    assert_eq!((world.outcome, world.eaten()), (Some(Outcome::Won), 2));
}

#[test]
fn a_mirror_may_be_the_one_that_leaves() {
    let options = Options::default().map("..>.../....../....../.e....").twists([Mirror]);
    let mut world = laid_out(options, 1);
    walk(&mut world, ">>");
    assert_eq!(world.outcome, Some(Outcome::Won));
}

#[test]
fn no_food_falls_on_an_exit_while_there_is_other_room() {
    for seed in SEEDS {
        let world = laid_out(Options::default().map("..>.../....../eeeee./eeee..").goal(9), seed);
        assert!(world.board.find(ItemKind::Exit, food_cells(&world)[0]).is_none());
    }
}

#[test]
fn a_tenth_exit_is_refused_at_its_place() {
    let error = crate::rules::Map::parse("..>../eeeee/EＥｅee/.....", false).unwrap_err();
    assert_eq!((error.problem, error.row, error.column), (MapProblem::ManyExits, 3, 5));
}

#[test]
fn the_autopilot_leaves_by_the_exit_and_the_code_keeps_it() {
    let map = "..>...../.xxxxxx./......../.xxxxxx./...e..../........";
    let mut game = Game::new(&Options::default().map(map).goal(3).seed(4)).unwrap();
    game.set_autopilot(true);
    game.keypress("Enter");
    (0..300).for_each(|_| _ = game.step());
    assert_eq!((game.phase(), game.head()), (crate::Phase::Won, at(3, 4)));
    assert!(game.to_json().contains(r#"{"kind":"exit","x":3,"y":4,"value":0}"#));
    assert_eq!(Game::load(&game.save().unwrap()).unwrap().to_json(), game.to_json());
}

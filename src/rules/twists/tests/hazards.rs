//! What meals leave in the way: `walls`, `mines` and `moult`.

use super::*;
use ItemKind::{Mine, Skin};

#[test]
fn every_second_meal_raises_a_rock() {
    let mut game = meadow(&[Walls], 1);
    for meal in 1..=9 {
        dine(&mut game);
        assert_eq!(game.board.rocks.count(), meal / 2);
        assert_eq!(cues(&game).contains(&Cue::Raised), meal % 2 == 0);
    }
    assert_eq!(game.board.floor_area, 40 * 40 - 4);
    assert!(game.board.rocks.clone().within(&game.board.free).is_empty());
}

#[test]
fn a_rock_rises_only_with_floor_all_round_it_and_away_from_the_head() {
    for (board, rocks) in [
        (">>@1...... ###....... ###......#", vec![at(6, 1), at(7, 1)]),
        (">>@1... ####... ####...", vec![]),
    ] {
        let mut game = twisted(&[Walls], board);
        let before = game.board.rocks.clone();
        // It keeps the second food from falling on a cell that a rock could take.
        game.board.put_food(Food::new(at(5, 1), 1, 1));
        game.snakes[0].eaten = 1;
        walk(&mut game, ">");
        let raised: Vec<Cell> = game.board.rocks.clone().without(&before).cells().collect();
        assert_eq!(raised.len(), rocks.len().min(1), "{board}");
        assert!(raised.iter().all(|cell| rocks.contains(cell)), "{raised:?}");
    }
}

#[test]
fn each_meal_lays_a_mine_up_to_eight() {
    let mut game = meadow(&[Mines], 1);
    for meal in 1..=11 {
        dine(&mut game);
        assert_eq!(items(&game, Mine).len(), meal.min(8));
    }
}

#[test]
fn treading_on_a_mine_is_fatal() {
    assert_eq!(fate_after(&[Mines], ">>@m 1...", ">"), Some(Cause::Mine));
}

#[test]
fn a_head_lights_a_mine_in_passing_and_the_blast_spares_the_body() {
    let mut game = twisted(&[Mines], ">>@...... 1....m...");
    walk(&mut game, ">");
    assert_eq!(items(&game, Mine)[0].steps_left, None);
    walk(&mut game, ">");
    assert_eq!((items(&game, Mine)[0].steps_left, cues(&game)), (Some(4), vec![Cue::Lit]));
    walk(&mut game, ">>>>");
    assert_eq!((picture(&game).as_str(), fate(&game)), ("......>>@ .........", None));
    assert!(cues(&game) == [Cue::Blasted] && game.board.free.contains(at(5, 1)));
}

#[test]
fn a_head_that_goes_round_a_mine_is_in_its_blast() {
    let board = ">>@... 1...m. ......";
    assert_eq!(fate_after(&[Mines], board, ">>>v"), None);
    assert_eq!(fate_after(&[Mines], board, ">>>vv"), Some(Cause::Mine));
    assert_eq!(fate_after(&[Mines, Gentle], board, ">>>vv"), None);
}

#[test]
fn a_blast_comes_too_late_for_the_meal_that_wins() {
    let mut game = twisted(&[Mines], ">>@... ....m. .....1");
    game.setup.rules = game.setup.rules.with(crate::OptionName::Goal, 1);
    walk(&mut game, ">>>vv");
    assert_eq!((game.outcome, fate(&game)), (Some(Outcome::Won), None));
    assert!(!game.events.iter().any(|event| matches!(event.kind, EventKind::Died { .. })));
}

#[test]
fn a_flip_into_a_blast_starts_the_fuse_again() {
    let mut game = twisted(&[Mines, Flip], ".>>>>@1 .m.....");
    game.board.items[0] = game.board.items[0].lasting(1);
    walk(&mut game, ">");
    assert_eq!((head(&game), fate(&game)), (at(1, 0), None));
    assert_eq!(items(&game, Mine)[0].steps_left, Some(4));
}

fn moulted(board: &str) -> World {
    let mut game = twisted(&[Moult], board);
    walk(&mut game, ">");
    clear_food(&mut game);
    game
}

#[test]
fn a_skin_shows_under_the_snake_and_is_solid_once_left() {
    let mut game = moulted(">>@1.. ......");
    assert_eq!((game.board.memory.moult.soft.count(), cues(&game)), (4, vec![Cue::Shed]));
    walk(&mut game, "v<<");
    assert_eq!(picture(&game), "sssv.. .@<<..");
    walk(&mut game, "^");
    assert_eq!(fate(&game), Some(Cause::Skin));
}

#[test]
fn a_skin_crumbles_twenty_five_steps_after_it_was_left() {
    let mut game = moulted(&format!(">>@1{}", ".".repeat(30)));
    walk(&mut game, &">".repeat(25));
    assert_eq!(items(&game, Skin).len(), 4);
    walk(&mut game, ">");
    assert!(picture(&game).starts_with(".sss.") && game.board.free.contains(at(0, 0)));
}

#[test]
fn a_head_that_follows_its_tail_keeps_the_skin_soft() {
    let mut game = moulted("v<. @1. ...");
    walk(&mut game, "^<v>^");
    assert_eq!(
        (fate(&game), items(&game, Skin).len(), game.board.memory.moult.soft.count()),
        (None, 0, 4)
    );
}

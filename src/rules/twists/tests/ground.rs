//! Ground that moves a snake: `portals`, `arrows` and `ice`.

use super::*;
use crate::Game;
use crate::Key::{Confirm, Turn};
use ItemKind::{Arrow, Portal};

fn portals(world: &World) -> Vec<Cell> {
    world.board.all(Portal).map(|portal| portal.cell).collect()
}

fn running(twists: &[Twist], board: &str) -> Game {
    let mut game = Game::around(twisted(twists, board), true);
    game.press(Confirm);
    game
}

#[test]
fn a_head_comes_out_of_the_other_portal_heading_the_same_way() {
    let mut game = twisted(&[Portals], ">>@O... 1...... ....O..");
    walk(&mut game, ">");
    assert_eq!((head(&game), cues(&game)), (at(5, 2), vec![Cue::Warped]));
    assert_eq!(picture(&game), ".>>O... ....... ....O@.");
    walk(&mut game, "^<v");
    assert_eq!((head(&game), game.snakes[0].heading), (at(3, 1), Down));
}

#[test]
fn what_lies_beyond_a_portal_is_hit_or_eaten() {
    assert_eq!(fate_after(&[Portals], ">>@O. 1..O#", ">"), Some(Cause::Rock));
    assert_eq!(fate_after(&[Portals], ">>@O. 1...O", ">"), Some(Cause::Wall));
    let mut game = twisted(&[Portals], ">>@O. ...O1");
    walk(&mut game, ">");
    assert_eq!(game.eaten(), 1);
}

#[test]
fn portals_move_after_a_meal_once_the_tail_is_through() {
    let rest = " ................".repeat(8);
    let mut game = twisted(&[Portals], &format!(">>@O............ ..O1............{rest}"));
    let before = portals(&game);
    for _ in 0..3 {
        walk(&mut game, ">");
        assert_eq!((game.eaten(), portals(&game)), (1, before.clone()));
    }
    walk(&mut game, ">");
    let after = portals(&game);
    assert!(after.len() == 2 && after.iter().all(|cell| !before.contains(cell)));
    walk(&mut game, ">");
    assert_eq!(portals(&game), after);
}

#[test]
fn a_turn_leaves_an_arrow_for_forty_steps() {
    let mut game = twisted(&[Arrows], &format!("v{0} @{0}", ".".repeat(42)));
    walk(&mut game, ">");
    let [arrow] = items(&game, Arrow)[..] else { panic!("one arrow") };
    assert_eq!((arrow.cell, arrow.way), (at(0, 1), Some(Right)));
    walk(&mut game, &">".repeat(39));
    assert_eq!(items(&game, Arrow).len(), 1);
    walk(&mut game, ">");
    assert_eq!(items(&game, Arrow), []);
}

fn before_arrow(way: crate::Direction) -> World {
    let mut game = twisted(&[Arrows], "1.... >>@a. .....");
    game.board.items[0] = Item { way: Some(way), ..game.board.items[0].lasting(9) };
    walk(&mut game, ">");
    game
}

#[test]
fn an_arrow_turns_a_head_whatever_it_asks_for_and_is_not_renewed() {
    let mut game = before_arrow(Up);
    assert_eq!(cues(&game), [Cue::Steered]);
    walk(&mut game, "v");
    assert_eq!((head(&game), items(&game, Arrow)[0].steps_left), (at(3, 0), Some(7)));
}

#[test]
fn entering_against_an_arrow_breaks_it() {
    let mut game = before_arrow(Left);
    assert_eq!((items(&game, Arrow), cues(&game)), (vec![], vec![Cue::Broke]));
    walk(&mut game, "v");
    assert_eq!(head(&game), at(3, 2));
}

#[test]
fn a_ring_of_arrows_lets_the_snake_go_in_the_end() {
    let mut game = twisted(&[Arrows], "1.... >>@.. .....");
    walk(&mut game, ">v<^>");
    let held = (0..100).take_while(|_| {
        let is_held = game.forced_way(&game.snakes[0]).is_some();
        walk(&mut game, if is_held { "^" } else { "" });
        is_held
    });
    assert!((30..=40).contains(&held.count()));
}

#[test]
fn a_turn_on_ice_waits_in_the_queue_until_the_head_is_off_it() {
    let mut game = running(&[Ice], "1...... >>@ii.. .......");
    game.step();
    assert_eq!(cues(&game.world), [Cue::Slid]);
    game.press(Turn(Down));
    let path = [(); 3].map(|()| (game.step(), game.head()).1);
    assert_eq!(path, [at(4, 1), at(5, 1), at(5, 2)]);
}

#[test]
fn a_queued_turn_that_an_arrow_has_made_a_reversal_is_dropped() {
    let mut game = running(&[Ice, Arrows], "1..... ...... >>@ia. ......");
    game.world.board.items[0].way = Some(Up);
    game.step();
    game.press(Turn(Down));
    (0..3).for_each(|_| _ = game.step());
    assert_eq!((game.head(), game.cause()), (at(4, 0), None));
}

#[test]
fn every_slide_ends_with_a_cell_to_spare() {
    let boards = [Options::default(), Options::default().map(crate::rules::MAZE_STAGES[0])];
    for (options, seed) in boards.iter().flat_map(|options| SEEDS.map(move |seed| (options, seed)))
    {
        let board = laid_out(options.clone().twists([Ice]), seed).board;
        assert!(!board.ice.is_empty());
        for (cell, way) in board.ice.cells().flat_map(|c| [Up, Right, Down, Left].map(|w| (c, w))) {
            let floor = |cell| board.next(cell, way).filter(|&next| !board.rocks.contains(next));
            assert!(floor(cell).and_then(floor).is_some());
        }
    }
}

//! What comes beside the food: the beetle of `bonus`, and the toadstool of `poison`.

use super::*;
use ItemKind::{Beetle, Toadstool};

fn with_beetle(board: &str, steps: u8) -> World {
    let mut game = twisted(&[Bonus], board);
    game.board.items[0] = Item { value: Some(60), ..game.board.items[0].lasting(steps) };
    game
}

#[test]
fn a_beetle_comes_after_every_fifth_meal_with_time_to_reach_it() {
    for seed in SEEDS {
        let mut game = meadow(&[Bonus], seed);
        for meal in 1..=11 {
            dine(&mut game);
            assert_eq!(cues(&game).contains(&Cue::Landed), meal % 5 == 0);
            if meal % 5 == 0 {
                let [beetle] = items(&game, Beetle)[..] else { panic!("one beetle") };
                let steps = game.board.grid.distance(head(&game), beetle.cell);
                assert!(u32::from(beetle.steps_left.unwrap()) > 2 * steps);
            }
        }
    }
}

#[test]
fn a_beetle_scores_what_it_shows_and_is_no_meal() {
    let mut game = with_beetle(">>@.b. 1.....", 10);
    walk(&mut game, ">");
    let points = items(&game, Beetle)[0].value.unwrap();
    walk(&mut game, ">");
    assert_eq!(game.events[0].kind, EventKind::Caught { points });
    assert_eq!((game.score(&game.snakes[0]), game.eaten()), (points.into(), 0));
    assert_eq!(picture(&game), "..>>@. ......");
}

#[test]
fn a_beetle_is_worth_less_at_every_step_and_then_leaves() {
    let mut game = with_beetle(">>@..... 1......b", 4);
    let worth = [(); 3].map(|()| (walk(&mut game, ">"), items(&game, Beetle)[0].value.unwrap()).1);
    assert_eq!(worth, [50, 40, 30]);
    walk(&mut game, ">");
    assert_eq!((game.board.items.len(), cues(&game)), (0, vec![Cue::Escaped]));
    assert!(game.board.free.contains(at(7, 1)));
}

#[test]
fn a_beetle_can_be_caught_in_its_last_step() {
    let mut game = with_beetle(">>@.b. 1.....", 2);
    walk(&mut game, ">>");
    assert_eq!((game.score(&game.snakes[0]), cues(&game)), (40, vec![]));
}

#[test]
fn after_a_toadstool_turns_go_the_other_way_for_ten_steps() {
    let row = ".".repeat(16);
    let mut game = twisted(&[Poison], &format!("1{} >>@t{} {row}", &row[1..], &row[4..]));
    walk(&mut game, ">");
    assert_eq!((game.eaten(), game.snakes[0].body.length()), (0, 3));
    assert_eq!(cues(&game), [Cue::Poisoned]);
    walk(&mut game, &">".repeat(9));
    let (mut dizzy, mut recovered) = (game.clone(), game);
    walk(&mut dizzy, "^");
    assert_eq!((head(&dizzy), cues(&dizzy)), (at(12, 2), vec![Cue::Recovered]));
    walk(&mut recovered, ">^");
    assert_eq!(head(&recovered), at(13, 0));
}

#[test]
fn poison_does_not_reverse_the_turn_of_an_arrow() {
    let mut game = twisted(&[Poison, Arrows], "1.... >>@ta .....");
    game.board.items[1].way = Some(Up);
    walk(&mut game, ">>>");
    assert_eq!(head(&game), at(4, 0));
}

#[test]
fn each_food_has_one_toadstool_beside_it() {
    for seed in SEEDS {
        let mut game = meadow(&[Poison], seed);
        for _ in 0..3 {
            let [toadstool] = items(&game, Toadstool)[..] else { panic!("one toadstool") };
            assert!(game.board.grid.distance(toadstool.cell, game.board.food[0].cell) <= 2);
            dine(&mut game);
        }
    }
}

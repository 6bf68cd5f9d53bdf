//! What bears on living and seeing: `hunger`, `gentle` and `night`.

use super::*;
use crate::Game;
use crate::Key::{Confirm, Turn};
use crate::rules::twists::{hunger, night};

/// Round and round four cells.
fn circle(world: &mut World, steps: u32) {
    (0..steps).for_each(|_| world.step(|world, _| world.snakes[0].heading.rotated(1)));
}

#[test]
fn a_snake_starves_when_its_steps_run_out_and_is_warned_first() {
    let mut game = twisted(&[Hunger], ">>@..1 ......");
    assert_eq!(hunger::steps_left(&game, &game.snakes[0]), 12);
    circle(&mut game, 8);
    assert_eq!(cues(&game), [Cue::Starving]);
    circle(&mut game, 3);
    assert_eq!((fate(&game), hunger::steps_left(&game, &game.snakes[0])), (None, 1));
    circle(&mut game, 1);
    assert_eq!((fate(&game), game.outcome), (Some(Cause::Hunger), Some(Outcome::Lost)));
}

#[test]
fn a_meal_in_the_last_step_fills_the_snake_up_again() {
    let mut game = twisted(&[Hunger], ">>@... 1.....");
    circle(&mut game, 11);
    game.board.move_food(0, at(0, 0));
    walk(&mut game, "<");
    assert_eq!((game.steps, game.eaten(), fate(&game)), (12, 1, None));
    assert_eq!(hunger::steps_left(&game, &game.snakes[0]), 12);
}

#[test]
fn food_that_takes_work_lasts_longer() {
    let allowance = |twist| hunger::allowance(&twisted(&[Hunger, twist], ">>@... ......"));
    assert_eq!([Ice, Shy, Keys, Crates].map(allowance), [12, 20, 20, 20]);
}

#[test]
fn a_gentle_snake_waits_before_all_that_would_kill_it() {
    for board in [
        "1.. >>@",
        "1... >>@#",
        "1... >>@C",
        "1... >>@X",
        "1... >>@m",
        "1... >>@s",
        ".1v<<. ..>@^< ......",
    ] {
        let mut game = twisted(&[Gentle], board);
        let before = picture(&game);
        assert_eq!((walk(&mut game, ">"), cues(&game)), (0, vec![Cue::Bumped]), "{board}");
        walk(&mut game, ">>>");
        assert_eq!((picture(&game), game.outcome, cues(&game)), (before, None, vec![]), "{board}");
    }
}

#[test]
fn a_gentle_snake_waits_before_a_shell() {
    let mut game = twisted(&[Shells, Gentle], ".... >>@1");
    game.board.food[0].shells = Some(Sides(1 << Left as u8));
    walk(&mut game, ">>");
    assert_eq!((head(&game), fate(&game)), (at(2, 1), None));
    walk(&mut game, "^>v");
    assert_eq!(game.eaten(), 1);
}

#[test]
fn a_waiting_snake_goes_on_when_a_key_gives_it_a_way() {
    // It waits for a turn into the wall, and can be sent straight on or the other way.
    for (way, goes_to) in [(Right, at(3, 0)), (Down, at(2, 1))] {
        let mut game = Game::around(twisted(&[Gentle], ">>@.. 1...."), true);
        game.press(Confirm);
        game.press(Turn(Up));
        (0..3).for_each(|_| _ = game.step());
        assert_eq!(game.head(), at(2, 0));
        game.press(Turn(way));
        game.step();
        assert_eq!(game.head(), goes_to);
    }
}

#[test]
fn a_waiting_snake_can_turn_on_ice() {
    let mut game = twisted(&[Ice, Gentle], ">>@i# 1....");
    walk(&mut game, ">vv");
    assert_eq!((game.steps, head(&game)), (3, at(3, 1)));
}

#[test]
fn with_no_way_open_it_loses_segments_until_there_is_one() {
    let mut game = twisted(&[Gentle], "v<<<1 v@#.. >^#..");
    walk(&mut game, "^");
    assert_eq!(picture(&game), "v<<.. v@#.. >^#..");
    assert_eq!(cues(&game), [Cue::Bumped, Cue::Shrank]);
    walk(&mut game, "^^");
    assert_eq!(picture(&game), "v@... v^#.. >^#..");
}

#[test]
fn in_a_dead_end_it_shrinks_to_two_and_turns_round() {
    let mut game = twisted(&[Gentle], "1.>>>@ ..####");
    walk(&mut game, ">>");
    assert_eq!(picture(&game), "....>@ ..####");
    walk(&mut game, "><");
    assert_eq!((picture(&game).as_str(), game.outcome), ("...@<. ..####", None));
}

#[test]
fn a_gentle_game_is_never_lost_however_it_is_steered() {
    let deadly = [Shells, Keys, Poison, Walls, Portals, Mines, Arrows, Ice, Flip, Moult, Gentle];
    for seed in SEEDS {
        let mut game = laid_out(Options::default().cols(9).rows(9).foods(5).twists(deadly), seed);
        let mut chance = oorandom::Rand32::new(seed.into());
        for _ in 0..3000 {
            game.step(|game, _| game.snakes[0].heading.onward()[chance.rand_range(0..3) as usize]);
        }
        assert!(game.outcome.is_none() && game.eaten() > 0, "{seed}");
    }
}

#[test]
fn a_meal_widens_the_light_which_then_fades() {
    let mut game = meadow(&[Night], 1);
    let reach = |world: &World| night::reach(world, &world.snakes[0]);
    clear_food(&mut game);
    game.board.put_food(Food::new(at(0, 0), 1, 0));
    circle(&mut game, 20);
    let least = reach(&game);
    dine(&mut game);
    assert_eq!(cues(&game), [Cue::Glowed]);
    let fading = [(); 20].map(|()| (reach(&game), circle(&mut game, 1)).0);
    assert!(fading[0] > least && fading[19] == least && fading.is_sorted_by(|a, b| a >= b));
}

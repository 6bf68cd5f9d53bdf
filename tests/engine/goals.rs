//! The options `goal` and `seconds`.

use crate::golden::state;
use crate::players::*;
use tanchi::{Cause, Events, Key, Mode, Phase};

#[test]
fn a_goal_is_won_by_that_meal_in_every_mode_that_takes_one() {
    for mode in solo_modes().into_iter().filter(|&mode| mode != Mode::Daily) {
        let mut game = ready(seeded(mode, 1).goal(3));
        eat(&mut game, 2);
        assert_eq!(game.phase(), Phase::Running);
        eat(&mut game, 1);
        assert_eq!((game.phase(), game.cause(), game.goal()), (Phase::Won, None, Some(3)));
    }
}

#[test]
fn a_goal_counts_across_stages_and_wins_in_place_of_clearing_one() {
    for (goal, stage) in [(10, 1), (12, 2)] {
        let mut game = ready(seeded(Mode::Maze, 2).goal(goal));
        eat(&mut game, goal);
        assert_eq!((game.phase(), game.stage()), (Phase::Won, Some(stage)));
    }
}

#[test]
fn the_mode_s_own_win_may_come_first() {
    let mut game = ready(seeded(Mode::Matrix, 1).goal(100));
    circle_until(&mut game, 100, |_| {});
    assert_eq!((game.phase(), game.snake().len()), (Phase::Won, 39));
}

#[test]
fn time_is_up_on_the_first_step_that_reaches_it() {
    // A step takes 250 ms at level 2 and 135 at level 5, or 67 with boost.
    for (level, boost, steps) in [(2, false, 20), (5, false, 38), (5, true, 75)] {
        let mut game = running(classic().wrap(true).level(level).seconds(5));
        if boost {
            game.press(Key::Boost);
        }
        run_until(&mut game, steps - 1);
        assert_eq!(game.phase(), Phase::Running);
        assert!(game.step().contains(Events::MOVED | Events::ENDED));
        assert_eq!((game.phase(), game.cause()), (Phase::Over, Some(Cause::Time)));
        assert_eq!(state(&game)["cause"], "time");
    }
}

#[test]
fn a_win_in_the_last_step_is_a_win_and_any_other_meal_still_counts() {
    let options = |seed| classic().level(2).seed(seed);
    let eats_at_five_seconds = |&seed: &u32| {
        let mut game = ready(options(seed));
        eat(&mut game, 2);
        game.elapsed_ms() == 5000
    };
    let seed = (0..1000).find(eats_at_five_seconds).unwrap();
    for (goal, phase, ending) in [(2, Phase::Won, None), (3, Phase::Over, Some(Cause::Time))] {
        let mut game = ready(options(seed).goal(goal).seconds(5));
        (0..20).for_each(|_| {
            let way = towards_food(&game);
            go(&mut game, way);
        });
        assert_eq!((game.phase(), game.cause(), game.eaten()), (phase, ending, 2));
    }
}

#[test]
fn a_crash_in_the_last_step_keeps_its_cause() {
    let mut game = running(classic().cols(26).level(2).seconds(5));
    run_until(&mut game, 100);
    assert_eq!((game.elapsed_ms(), game.cause()), (5000, Some(Cause::Wall)));
}

#[test]
fn time_ends_even_a_gentle_game() {
    let mut game = running(classic().twists([tanchi::Twist::Gentle]).seconds(5));
    run_until(&mut game, 100);
    assert_eq!((game.head().x, game.cause()), (15, Some(Cause::Time)));
}

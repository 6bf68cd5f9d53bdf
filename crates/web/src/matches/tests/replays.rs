//! Seeking, ghosts and splits, which only a match can ask for.

use super::{NOW, opened};
use crate::matches::Match;
use tanchi::session::Command;
use tanchi::{Game, Key, Mode, Options, Phase, Twist};

/// The state, but for the phase and the flag that a watched game has from its start.
fn position(game: &Game) -> String {
    let mut state = game.state();
    (state.summary.phase, state.summary.assisted) = (Phase::Paused, true);
    format!("{state:?}")
}

/// The bot's game after each step, with a stretch of boost.
fn played(options: Options, steps: u64) -> Vec<Game> {
    let mut game = Game::new(&options.seed(3)).unwrap();
    game.set_autopilot(true);
    game.press(Key::Confirm);
    let mut history = vec![game.clone()];
    while game.phase() == Phase::Running && game.steps() < steps {
        game.step();
        if game.phase() == Phase::Ready {
            game.press(Key::Confirm);
        }
        if [40, 70].contains(&game.steps()) {
            game.press(Key::Boost);
        }
        history.push(game.clone());
    }
    history
}

#[test]
fn under_every_twist_a_replay_seeks_to_any_step_either_way() {
    for &twist in Twist::ALL {
        let history = played(Options::default().twists([twist]), 150);
        let mut replay = Match::replay(&opened(&history[150].save().unwrap()), NOW);
        for step in [90, 150, 0, 41, 40, 149, 1] {
            replay.send(Command::Seek(step), None, NOW);
            assert_eq!(position(replay.game()), position(&history[step as usize]), "{twist}");
        }
    }
}

#[test]
fn a_long_replay_seeks_from_its_bookmarks_to_where_it_would_from_its_start() {
    let games = [
        Options::default().goal(250),
        Options::new(Mode::Maze),
        Options::default().twists([Twist::Gentle, Twist::Flip, Twist::Bonus]),
        Options::new(Mode::Arena).rivals(2).skill(1).level(9).seconds(600),
    ];
    for options in games {
        let code = played(options, 1500).pop().unwrap().save().unwrap();
        let mut replay = Match::replay(&opened(&code), NOW);
        for step in [1500, 1499, 1000, 1001, 999, 1200] {
            let mut plain = Game::watch(&code).unwrap();
            plain.seek(step.into());
            assert_eq!(plain.steps(), u64::from(step));
            replay.send(Command::Seek(step), None, NOW);
            let all_of = |game: &Game| {
                (game.to_json(), game.world.checksum(), game.save(), game.splits().to_vec())
            };
            assert_eq!(all_of(replay.game()), all_of(&plain));
        }
    }
}

#[test]
fn under_every_twist_a_ghost_is_where_its_game_was_at_that_moment() {
    for &twist in Twist::ALL {
        let history = played(Options::default().twists([twist]), 150);
        let mut race = Match::race(&opened(&history[150].save().unwrap()), false, NOW);
        assert_eq!(position(race.game()), position(&history[0]));
        race.send(Command::Autopilot(true), None, NOW);
        // No step ends on a multiple of this, so rounding decides nothing.
        const FRAME_MS: f64 = 16.001;
        for frame in 1..=900 {
            race.tick(FRAME_MS);
            let is_past = |game: &&Game| game.elapsed_ms() as f64 <= f64::from(frame) * FRAME_MS;
            let then = history.iter().rfind(is_past).unwrap();
            assert_eq!(position(race.ghost().unwrap()), position(then), "{twist}");
        }
        assert!(race.ghost().unwrap().eaten() > 1, "{twist}");
    }
}

#[test]
fn a_run_has_a_split_at_each_milestone_before_its_goal_and_so_has_its_code() {
    for (goal, milestones) in
        [(10, &[][..]), (11, &[10]), (50, &[10, 25]), (101, &[10, 25, 50, 100])]
    {
        let history = played(Options::default().foods(5).goal(goal), u64::MAX);
        let ms_at = |foods| history.iter().find(|game| game.eaten() == foods).unwrap().elapsed_ms();
        let expected: Vec<(u32, u64)> = milestones.iter().map(|&n| (n, ms_at(n))).collect();
        let won = history.last().unwrap();
        for game in [won, &Game::load(&won.save().unwrap()).unwrap()] {
            let splits: Vec<_> =
                game.splits().iter().map(|split| (split.foods, split.ms)).collect();
            assert_eq!((game.phase(), &splits), (Phase::Won, &expected));
        }
    }
}

#[test]
fn a_game_with_no_goal_has_no_splits() {
    let game = played(Options::default().foods(5), 300).pop().unwrap();
    assert!(game.eaten() > 10 && game.splits().is_empty());
}

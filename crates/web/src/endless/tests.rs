use super::*;
use crate::achievements::{Achievement, earned_in_the_field};
use crate::matches::HostEventName as Host;
use crate::matches::ranking::Verdict;
use crate::matches::status::Status;
use tanchi::{Mode, Options};

fn game(rivals: u32) -> Game {
    Game::new(&Options::new(Mode::Endless).seed(3).rivals(rivals)).unwrap()
}

fn live(game: Game) -> EndlessMatch {
    EndlessMatch::new(game, Recorder::default(), Source::Live)
}

fn send(own: &mut EndlessMatch, command: Command, now_ms: f64) -> Status {
    own.send(command, now_ms);
    own.take_changes().pop().unwrap().status
}

/// Straight on, into the edge.
fn crash(own: &mut EndlessMatch) -> Vec<Change> {
    own.send(Start, 0.0);
    while own.game.phase() == Phase::Running {
        own.tick(20.0, 0.0);
    }
    own.take_changes()
}

#[test]
fn a_game_is_saved_at_its_first_report_and_when_paused_and_tells_its_page_of_each_stage() {
    let mut own = live(game(0));
    own.send(Up, 0.0);
    (0..40).for_each(|_| _ = own.tick(20.0, 0.0));
    own.send(Pause, 0.0);
    let changes = own.take_changes();
    let saved =
        changes.iter().filter(|change| change.is_save_due).map(|change| change.status.game.phase);
    assert_eq!(Vec::from_iter(saved), [Phase::Running, Phase::Paused]);
    assert_eq!(changes[1].host_events, [Host::Start, Host::Change]);

    let changes = crash(&mut own);
    let ends =
        Vec::from_iter(changes.iter().filter(|change| change.host_events.contains(&Host::End)));
    assert_eq!((ends.len(), ends[0].is_save_due), (1, false));
    assert_eq!(ends[0].status.endless.as_ref().unwrap().fresh.len(), 1);
    assert!(changes.iter().any(|change| change.host_events.contains(&Host::Eat)));
}

#[test]
fn an_interrupted_game_lets_go_of_its_boost_and_counts_the_player_back_in() {
    let mut own = live(game(0));
    send(&mut own, Start, 0.0);
    own.steer(Aim::Hold, true);
    send(&mut own, Interrupt, 0.0);
    assert!(!own.game.world.player().wish.boost);
    let counts = [(Left, 0.0), (Wake, 399.0), (Wake, 400.0), (Wake, 800.0), (Wake, 1200.0)]
        .map(|(command, ms)| send(&mut own, command, ms).countdown);
    assert_eq!(counts, [Some(3), Some(3), Some(2), Some(1), None]);
    assert_eq!(
        (own.game.phase(), own.game.world.player().wish.angle),
        (Phase::Running, Angle::of_turns(0.5))
    );
}

#[test]
fn a_late_key_cannot_skip_the_result() {
    let mut own = live(game(0));
    crash(&mut own);
    assert_eq!(send(&mut own, Confirm, 800.0).game.phase, Phase::Over);
    let again = send(&mut own, Confirm, 900.0).game;
    assert_eq!((again.phase, again.steps, again.seed), (Phase::Running, 0, 3));
}

#[test]
fn the_snake_keeps_going_towards_a_pointer_until_a_key_steers() {
    let mut own = live(game(0));
    own.send(Start, 0.0);
    own.steer(Aim::Pointer(Point { x: 400.0, y: 0.0 }), false);
    let run = |own: &mut EndlessMatch| {
        for _ in 0..90 {
            own.scene.update(&own.game, (800, 600), None);
            own.tick(20.0, 0.0);
        }
        own.game.summary().heading
    };
    assert_eq!(run(&mut own), tanchi::Direction::Up);
    own.send(Left, 0.0);
    assert_eq!(run(&mut own), tanchi::Direction::Left);
}

#[test]
fn a_replay_plays_the_best_moment_and_then_has_the_games_result() {
    let mut own = live(game(0));
    let end = crash(&mut own).pop().unwrap().status.game;
    let (game, clip) = Game::load_with_clip(&own.save().unwrap()).unwrap();
    let mut replay = EndlessMatch::replay(&game, clip.as_ref());
    let first = replay.take_changes().pop().unwrap().status;
    assert_eq!((first.role, first.game.phase, first.game.steps), (Role::Replay, Phase::Ready, 0));
    let last = crash(&mut replay).pop().unwrap().status;
    assert!(last.has_run_out && last.game.steps == last.recorded.unwrap().steps);
    assert_eq!((last.game.score, last.game.cause), (end.score, end.cause));
    let back = send(&mut replay, Seek(10), 0.0);
    assert_eq!((back.game.steps, back.has_run_out), (10, false));
    assert_eq!(replay.save(), own.save());
}

#[test]
fn a_race_is_won_by_the_greater_length() {
    let mut first = live(game(0));
    let ghost = crash(&mut first).pop().unwrap().status.game;
    let verdict = |merit| {
        let source = Source::Race(Summary { merit, ..ghost });
        let mut race = EndlessMatch::new(first.game.challenger(), Recorder::default(), source);
        crash(&mut race).pop().unwrap().status.race.unwrap().verdict.unwrap()
    };
    let merits = [ghost.merit - 1, ghost.merit, ghost.merit + 1];
    assert_eq!(merits.map(verdict), [Verdict::Won, Verdict::Drawn, Verdict::Lost]);
}

#[test]
fn achievements_need_a_crowd_and_no_help() {
    let earned = |rivals, is_helped| {
        let mut game = game(rivals);
        (game.world.snakes[PLAYER].kills, game.world.best_place) = (5, 1);
        if is_helped {
            game.mark_assisted();
        }
        earned_in_the_field(&game)
    };
    assert_eq!(earned(20, false), [Achievement::Hunter, Achievement::Crowned]);
    assert!(earned(19, false).is_empty() && earned(20, true).is_empty());
}

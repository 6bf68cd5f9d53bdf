//! What a match says of a game is so, and a long code holds nothing up.

use super::{NOW, opened};
use crate::Playthrough;
use crate::matches::ranking::Verdict;
use crate::matches::status::Status;
use crate::matches::{Match, Time};
use tanchi::Direction::{Down, Right, Up};
use tanchi::session::Command;
use tanchi::{Date, Game, Key, Mode, Options, Phase, Twist};

fn status_after(play: &mut Match, command: Command, time: Time) -> Status {
    play.send(command, None, time);
    play.send(Command::Stop, None, time);
    play.take_changes(time).pop().unwrap().status
}

fn idle(options: &Options, steps: u32) -> String {
    let mut game = Game::new(options).unwrap();
    game.press(Key::Confirm);
    (0..steps).for_each(|_| _ = game.step());
    game.save().unwrap()
}

#[test]
fn turn_by_turn_is_ranked_only_against_its_like() {
    let verdict = |ghost: &str, is_turn_by_turn| {
        let mut race = Match::race(&opened(ghost), false, NOW);
        race.send(Command::TurnByTurn(is_turn_by_turn), None, NOW);
        while race.game().phase() != Phase::Over {
            race.send(Command::Right, None, NOW);
            race.tick(100.0);
        }
        let status = status_after(&mut race, Command::Wake, NOW);
        (status.race.unwrap().verdict.unwrap(), race.game().save().unwrap())
    };
    let timed = idle(&Options::default().seed(1), 99);
    let (against_timed, by_turns) = verdict(&timed, true);
    assert_eq!([against_timed, verdict(&by_turns, false).0], [Verdict::Unranked; 2]);
    assert_eq!([verdict(&by_turns, true).0, verdict(&timed, false).0], [Verdict::Drawn; 2]);
}

#[test]
fn a_new_day_s_board_is_seen_before_it_runs() {
    let on = |day, ms| Time { ms, today: Date::new(2027, 3, day) };
    for press in [Command::Confirm, Command::PlayOn] {
        let mut play = Match::live(Options::new(Mode::Quest), false, on(1, 0.0)).unwrap();
        let game = status_after(&mut play, press, on(2, 1000.0)).game;
        assert_eq!((game.date, game.phase), (Date::new(2027, 3, 2), Phase::Ready));
        assert_eq!(status_after(&mut play, press, on(2, 2000.0)).game.phase, Phase::Paused);
    }
}

#[test]
fn the_longest_that_a_snake_has_been_outlasts_its_death() {
    let mut play = Match::live(
        Options::new(Mode::Arena).cols(12).rows(12).rivals(7).seed(3).skill(3),
        true,
        NOW,
    )
    .unwrap();
    play.send(Command::Start, None, NOW);
    let mut longest = 0;
    while play.game().phase() == Phase::Running && play.game().snake().len() >= longest {
        longest = play.game().snake().len();
        play.tick(50.0);
    }
    let status = status_after(&mut play, Command::Wake, NOW);
    assert!(status.length < longest);
    assert_eq!(status.longest, longest);
}

#[test]
fn both_turns_that_leave_a_round_s_card_count() {
    let mut duel = Match::live(Options::new(Mode::Duel).players(2).seed(1), false, NOW).unwrap();
    duel.send(Command::Start, None, NOW);
    while duel.game().phase() == Phase::Running {
        duel.tick(100.0);
    }
    duel.take_changes(NOW);
    let later = Time { ms: 5000.0, ..NOW };
    let across = |game: &Game, seat: usize| match game.snakes().nth(seat).unwrap().heading {
        Up | Down => Right,
        _ => Up,
    };
    let ways = [0, 1].map(|seat| across(duel.game(), seat));
    for seat in [0, 1] {
        duel.send(ways[seat].into(), Some(seat), later);
    }
    duel.send(Command::Start, None, later);
    let before = duel.game().steps();
    while duel.game().steps() == before {
        duel.tick(10.0);
    }
    assert!(duel.game().snakes().map(|snake| snake.heading).eq(ways));
}

#[test]
fn a_code_opens_in_slices_of_bounded_work() {
    let code = idle(&Options::default().twists([Twist::Gentle]).seed(1), 20_000);
    let mut playthrough = Playthrough::begin(&code).unwrap();
    let mut progress = vec![playthrough.progress()];
    while !playthrough.advance(10_000).unwrap() {
        progress.push(playthrough.progress());
    }
    assert!(progress.windows(2).all(|pair| (0.05..=0.1001).contains(&(pair[1] - pair[0]))));
    assert_eq!(Match::resume(&playthrough, &Options::default(), NOW).game().steps(), 20_000);
}

#[test]
fn a_resumed_race_finds_its_ghost_where_it_was() {
    let gentle = Options::default().twists([Twist::Gentle]).seed(1);
    let (own, ghost) = (opened(&idle(&gentle, 2500)), opened(&idle(&gentle, 4000)));
    assert_eq!(Match::resume_race(&own, &ghost, NOW).ghost().unwrap().steps(), 2500);
}

#[test]
fn a_board_has_room_for_as_many_meals_as_fill_it() {
    for twists in [vec![], vec![Twist::Bonus]] {
        let mut game =
            Game::new(&Options::default().cols(4).rows(4).twists(twists).seed(1)).unwrap();
        assert_eq!(game.room_for_meals(), Some(13));
        game.set_autopilot(true);
        game.press(Key::Confirm);
        while game.phase() == Phase::Running {
            game.step();
        }
        assert!(game.eaten() <= 13);
    }
    assert_eq!(
        Game::new(&Options::default().twists([Twist::Gentle])).unwrap().room_for_meals(),
        None
    );
}

#[test]
fn a_record_is_a_higher_score_or_a_quicker_win() {
    let finished = |options: Options| {
        let mut play = Match::live(options, true, NOW).unwrap();
        play.send(Command::Start, None, NOW);
        while !play.has_ended() {
            play.tick(100.0);
        }
        let game = status_after(&mut play, Command::Wake, NOW).game;
        (play, game)
    };
    let tiny = Options::default().cols(4).rows(4).seed(1);
    let (play, game) = finished(tiny.clone());
    assert_eq!(game.merit, game.score);
    assert!(!play.is_record(0, 0), "there was no best to beat");
    assert!(play.is_record(game.merit - 1, 0) && !play.is_record(game.merit, u64::MAX));

    let (play, game) = finished(tiny.clone().goal(5));
    assert!(!play.is_record(0, 0));
    assert!(play.is_record(4, 0) && play.is_record(game.merit, game.elapsed_ms + 1));
    assert!(!play.is_record(game.merit, game.elapsed_ms));
    let (play, game) = finished(Options::default().seed(1).goal(50).seconds(5));
    assert!(game.merit == game.eaten && game.eaten > 0 && !play.is_record(0, 0));

    let (play, game) = finished(Options::new(Mode::Journey));
    assert!(!play.is_record(0, 0) && play.is_record(game.merit, game.elapsed_ms + 1));
}

#[test]
fn a_win_is_grand_only_if_it_ends_something_large() {
    use tanchi_render::Cheer::{Grand, Small};
    let cheer = |options: Options, par: Option<[u16; 2]>| {
        let mut play = Match::live(options, true, NOW).unwrap();
        assert_eq!(status_after(&mut play, Command::Wake, NOW).cheer, None);
        play.send(Command::Start, None, NOW);
        if let Some(par) = par {
            play.game.world.setup.stage = Some(tanchi::rules::Stage::timed(None, par));
        }
        for _ in 0..5000 {
            play.tick(100.0);
        }
        assert!(play.has_ended(), "{:?} {:?}", play.game.options(), play.game.phase());
        status_after(&mut play, Command::Wake, NOW).cheer
    };
    let tiny = || Options::default().cols(4).rows(4).seed(1);
    assert_eq!(cheer(tiny(), None), Some(Grand));
    assert_eq!(cheer(tiny().goal(50), None), Some(Grand));
    assert_eq!(cheer(tiny().goal(5), None), Some(Small));
    assert_eq!(cheer(Options::default().seed(1).goal(50).seconds(5), None), None);
    assert_eq!(cheer(Options::new(Mode::Journey).stage(1), None), Some(Small));
    assert_eq!(cheer(Options::new(Mode::Journey).stage(8), None), Some(Grand));
    // A quest is a stage without a number.
    assert_eq!(cheer(tiny().goal(5), Some([99, 99])), Some(Grand));
    assert_eq!(cheer(tiny().goal(5), Some([0, 99])), Some(Small));
    let arena = Options::new(Mode::Arena).rivals(1).skill(1).seconds(60).seed(1);
    assert_eq!(cheer(arena, None), Some(Grand));
}

//! What a match says of a game is so, and a long code holds nothing up.

use super::tests::opened;
use super::{Input, Match, MatchCommand, Role, Status, Time, Verdict};
use crate::Playthrough;
use tanchi::Direction::{Down, Right, Up};
use tanchi::{Date, Game, Key, Mode, Options, Phase, Twist};

const NOW: Time = Time { ms: 0.0, today: None };

fn status_after(play: &mut Match, command: MatchCommand, time: Time) -> Status {
    play.send(command, time);
    play.send(MatchCommand::Pause, time);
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
    let verdict = |rival: &str, is_turn_by_turn| {
        let mut race = Match::race(&opened(rival), Role::Own, NOW);
        race.send(MatchCommand::TurnByTurn(is_turn_by_turn), NOW);
        while race.game().phase() != Phase::Over {
            race.send(MatchCommand::Input(Input::Turn(Right)), NOW);
            race.tick(100.0);
        }
        let status = status_after(&mut race, MatchCommand::Wake, NOW);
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
    for press in [MatchCommand::Input(Input::Confirm), MatchCommand::PlayOn] {
        let mut play = Match::play(Options::new(Mode::Quest), on(1, 0.0)).unwrap();
        let game = status_after(&mut play, press, on(2, 1000.0)).game;
        assert_eq!((game.date, game.phase), (Date::new(2027, 3, 2), Phase::Ready));
        assert_eq!(status_after(&mut play, press, on(2, 2000.0)).game.phase, Phase::Paused);
    }
}

#[test]
fn the_longest_that_a_snake_has_been_outlasts_its_death() {
    let mut play = Match::demonstrate(
        Options::new(Mode::Arena).cols(12).rows(12).rivals(7).seed(3).skill(3),
        NOW,
    )
    .unwrap();
    play.send(MatchCommand::Start, NOW);
    let mut longest = 0;
    while play.game().phase() == Phase::Running && play.game().snake().len() >= longest {
        longest = play.game().snake().len();
        play.tick(50.0);
    }
    let status = status_after(&mut play, MatchCommand::Wake, NOW);
    assert!(status.length < longest);
    assert_eq!(status.longest, longest);
}

#[test]
fn both_turns_that_leave_a_round_s_card_count() {
    let mut duel = Match::play(Options::new(Mode::Duel).players(2).seed(1), NOW).unwrap();
    duel.send(MatchCommand::Start, NOW);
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
        duel.send(MatchCommand::Input(Input::TurnOf(seat, ways[usize::from(seat)])), later);
    }
    duel.send(MatchCommand::Start, later);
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
    let (own, rival) = (opened(&idle(&gentle, 2500)), opened(&idle(&gentle, 4000)));
    assert_eq!(Match::resume_race(&own, &rival, NOW).ghost().unwrap().steps(), 2500);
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

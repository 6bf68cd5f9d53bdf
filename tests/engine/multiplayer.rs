//! Duels and arenas through the crate's public interface.

use crate::golden::state;
use crate::sparring::Nearness::{AsTheCrowFlies, ByPath};
use crate::sparring::idlers::HABITS;
use crate::sparring::{Fighter, plain_way, tally};
use tanchi::Direction::{Down, Left, Right, Up};
use tanchi::{Cause, Cell, Error, Events, Game, Key, Mode, OptionError, OptionName, Options};
use tanchi::{Phase, SnakeKind, Twist};

fn duel() -> Options {
    Options::new(Mode::Duel).seed(1)
}

fn arena() -> Options {
    Options::new(Mode::Arena).seed(1)
}

fn started(options: Options) -> Game {
    let mut game = Game::new(&options).unwrap();
    game.press(Key::Confirm);
    game
}

/// Starts any round that waits.
fn step(game: &mut Game) -> Events {
    if game.phase() == Phase::Ready {
        game.press(Key::Confirm);
    }
    game.step()
}

fn finished(mut game: Game) -> Game {
    while !step(&mut game).contains(Events::ENDED) {}
    game
}

#[test]
fn rivals_make_up_the_usual_number_of_seats() {
    let seats = |options: Options| Game::new(&options).map(|game| (game.players(), game.rivals()));
    assert_eq!([duel(), arena()].map(seats), [Ok((1, 1)), Ok((1, 5))]);
    assert_eq!(
        [0, 2, 4].map(|players| seats(duel().players(players))),
        [(0, 2), (2, 0), (4, 0)].map(Ok)
    );
    assert_eq!(seats(arena().players(4)), Ok((4, 2)));
    let kinds: Vec<_> = started(duel().players(2).rivals(1)).snakes().map(|s| s.kind).collect();
    assert_eq!(kinds, [SnakeKind::Player, SnakeKind::Player, SnakeKind::Rival]);
}

#[test]
fn wrong_seats_small_boards_and_twists_for_one_are_named() {
    for (options, error, words) in [
        (duel().rivals(0), OptionError::Seats(OptionName::Rivals, Mode::Duel), "2 to 4 seats"),
        (duel().rivals(4), OptionError::Seats(OptionName::Rivals, Mode::Duel), "2 to 4 seats"),
        (
            arena().players(2).rivals(7),
            OptionError::Seats(OptionName::Rivals, Mode::Arena),
            "2 to 8",
        ),
        (arena().players(5), OptionError::Value(OptionName::Players), "0 to 4"),
        (arena().skill(0), OptionError::Value(OptionName::Skill), "1 to 4"),
        (
            arena().rows(9),
            OptionError::Side(OptionName::Rows),
            "10 to 64: a smaller board is too small",
        ),
        (
            duel().twists([Twist::Gentle]),
            OptionError::OnlyAlone(Twist::Gentle, Mode::Duel),
            "gentle",
        ),
        (
            arena().twists([Twist::Mirror]),
            OptionError::OnlyAlone(Twist::Mirror, Mode::Arena),
            "mirror",
        ),
        (arena().goal(5), OptionError::NotTaken(OptionName::Goal, Mode::Arena), "goal"),
        (
            Options::default().rivals(1),
            OptionError::NotTaken(OptionName::Rivals, Mode::Classic),
            "rivals",
        ),
    ] {
        assert_eq!(Game::new(&options).err(), Some(Error::BadOption(error)));
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn with_two_players_the_letters_steer_the_first_and_the_arrows_the_second() {
    let headings = |options: Options| {
        let mut game = Game::new(&options).unwrap();
        assert!(game.keypress("KeyW") && game.keypress("ArrowDown") && !game.keypress("KeyB"));
        game.step();
        game.snakes().map(|snake| snake.heading).collect::<Vec<_>>()
    };
    assert_eq!(headings(duel().players(2)), [Up, Down]);
    let mut alone = Game::new(&duel()).unwrap();
    assert!(alone.keypress("ArrowDown"));
    alone.step();
    assert_eq!(alone.heading(), Down);
}

#[test]
fn a_turn_is_only_for_a_player_s_seat() {
    let refusal = |players| Err(Error::BadOption(OptionError::NoSuchPlayer(players)));
    let mut game = Game::new(&duel()).unwrap();
    assert_eq!((game.turn(Up, 1), game.phase()), (refusal(1), Phase::Ready));
    assert_eq!((game.turn(Up, 0), game.phase()), (Ok(true), Phase::Running));
    let mut show = Game::new(&duel().players(0)).unwrap();
    assert_eq!((show.turn(Up, 0), show.keypress("KeyW")), (refusal(0), false));
    assert_eq!(Game::new(&Options::default()).unwrap().turn(Up, 1), refusal(1));
}

#[test]
fn the_next_round_waits_and_a_duel_ends_at_three() {
    let mut game = started(duel().players(2));
    for round in 1..=3 {
        game.turn(Down, 0).unwrap();
        while !step(&mut game).contains(Events::CLEARED) {}
        assert_eq!(game.snakes().map(|snake| snake.wins).collect::<Vec<_>>(), [0, round]);
        if round < 3 {
            assert_eq!((game.phase(), game.stage()), (Phase::Ready, Some(round as u8 + 1)));
            assert_eq!(state(&Game::load(&game.save().unwrap()).unwrap()), state(&game));
        }
    }
    assert_eq!(
        (game.phase(), game.winner(), game.cause()),
        (Phase::Won, Some(1), Some(Cause::Wall))
    );
}

#[test]
fn turns_that_are_pressed_while_dead_do_not_wait_for_the_next_life() {
    let mut game = started(arena());
    while game.cause().is_none() {
        game.step();
    }
    while game.cause().is_some() {
        game.turn([Left, Up][game.steps() as usize % 2], 0).unwrap();
        game.step();
    }
    let heading = game.heading();
    game.step();
    assert_eq!((game.heading(), game.cause()), (heading, None));
}

#[test]
fn rivals_do_not_see_a_queued_turn() {
    let mut game = started(duel().skill(3).cols(10).rows(10));
    while game.phase() == Phase::Running {
        let way = plain_way(&game, 0, ByPath);
        game.turn(way, 0).unwrap();
        let mut plotting = game.clone();
        plotting.turn(if matches!(way, Up | Down) { Left } else { Up }, 0).unwrap();
        let before = game.ask_rival(1, 3);
        assert_eq!(plotting.ask_rival(1, 3), before);
        game.step();
        assert!(game.phase() != Phase::Running || game.snakes().nth(1).unwrap().heading == before);
    }
}

#[test]
fn once_no_player_is_alive_a_round_is_over_within_five_seconds() {
    let mut longest = 0;
    for seed in 0..6 {
        let mut game = started(duel().rivals(3).seed(seed));
        while game.cause().is_none() && game.phase() == Phase::Running {
            game.tick(16.0);
        }
        let (steps, mut frames) = (game.steps(), 0);
        while game.phase() == Phase::Running {
            game.tick(16.0);
            frames += 1;
        }
        assert!(frames * 16 < 5000);
        longest = longest.max(game.steps() - steps);
    }
    assert!(longest > 200, "some round must have lasted for this to show anything");
}

#[test]
fn under_every_twist_rivals_score_and_a_loaded_game_goes_on_as_the_saved_one() {
    let twists = Twist::ALL.iter().filter(|twist| ![Twist::Mirror, Twist::Gentle].contains(twist));
    for (seed, &twist) in (0..).zip(twists) {
        for options in [duel().rivals(2).seconds(8), arena().seconds(30)] {
            let options = options.players(0).cols(16).rows(18).seed(seed).skill(1 + seed % 3);
            let mut game = started(options.twists([twist]));
            (0..45).for_each(|_| _ = step(&mut game));
            let mut loaded = Game::load(&game.save().unwrap()).unwrap();
            loaded.press(Key::Confirm);
            let (game, loaded) = (finished(game), finished(loaded));
            assert_eq!(state(&loaded), state(&game), "{twist}");
            let eaten: u32 = game.snakes().map(|snake| snake.eaten).sum();
            assert!(eaten >= if game.mode() == Mode::Duel { 3 } else { 15 }, "{twist} {eaten}");
            let watched = finished(Game::watch(&game.save().unwrap()).unwrap());
            assert_eq!(state(&watched), state(&game), "{twist}");
        }
    }
}

#[test]
fn the_autopilot_takes_the_first_seat_and_beats_easy_rivals() {
    for options in [duel(), arena()] {
        let mut game = started(options.skill(1));
        game.set_autopilot(true);
        let game = finished(game);
        assert_eq!((game.phase(), game.winner(), game.assisted()), (Phase::Won, Some(0), true));
    }
}

/// The benchmark has the figures; this only notices a rival that has lost its wits.
#[test]
fn each_skill_is_better_than_the_one_below() {
    use Fighter::{Plain, Rival};
    for (better, worse, least) in [
        (Rival(3), Plain(ByPath), 90),
        (Rival(3), Plain(AsTheCrowFlies), 90),
        (Rival(4), Rival(3), 70),
        (Rival(3), Rival(2), 70),
        (Rival(2), Rival(1), 70),
        (Plain(ByPath), Rival(1), 65),
    ] {
        let [won, lost] = tally(&Options::new(Mode::Duel), better, worse, 0..24);
        assert!(100 * won >= least * (won + lost), "{better:?} {worse:?} {won} {lost}");
    }
}

#[test]
fn hard_and_master_beat_a_snake_that_only_waits() {
    for (skill, side, seeds) in [(3, 20, 28), (3, 11, 28), (4, 11, 4)] {
        let (rival, duel) = (Fighter::Rival(skill), crate::sparring::duel(side));
        let won = HABITS.map(|habit| tally(&duel, rival, Fighter::Idle(habit), 0..seeds)[0]);
        assert!(won.iter().all(|&won| won >= 2 * seeds - 1), "{skill} {side} {won:?}");
    }
}

#[test]
fn rivals_keep_their_order_at_night_and_under_the_tide() {
    use Fighter::{Plain, Rival};
    for twist in [Twist::Night, Twist::Tide] {
        let duel = crate::sparring::duel(14).twists([twist]);
        for (better, worse) in [(Rival(3), Plain(ByPath)), (Rival(4), Rival(3))] {
            let [won, lost] = tally(&duel, better, worse, 0..10);
            assert!(won > 2 * lost, "{twist:?} {better:?} {won} {lost}");
        }
    }
}

#[test]
fn a_bot_can_ask_where_a_move_leads_and_whether_it_is_safe() {
    let game = Game::new(&Options::default().map("..>#/..../..../....").wrap(true)).unwrap();
    let head = game.head();
    assert_eq!(
        [Up, Right].map(|way| game.leads_to(head, way)),
        [(2, 3), (3, 0)].map(|(x, y)| Some(Cell::new(x, y)))
    );
    assert_eq!([Right, Left].map(|way| game.open_step(head, way)), [None, None]);
    assert_eq!(
        [Right, Left, Up].map(|way| game.danger(way, 0)),
        [Some(Cause::Rock), Some(Cause::Itself), None]
    );
    assert_eq!(game.leads_to(Cell::new(9, 9), Up), None);

    // The two come to face each other across one cell.
    let mut game = started(duel().players(2).cols(10).rows(10).foods(1).seed(2));
    for (first, second) in [(Up, Down), (Up, Down), (Up, Left), (Right, Left)] {
        game.turn(first, 0).and(game.turn(second, 1)).unwrap();
        game.step();
    }
    game.snakes().for_each(|snake| assert_eq!(snake.cells.len(), 3));
    assert_eq!(
        game.snakes().map(|snake| snake.cells[0]).collect::<Vec<_>>(),
        [Cell::new(3, 4), Cell::new(5, 4)]
    );
    assert_eq!(game.danger(Right, 0), None);
    assert!(game.is_safe(Up, 0) && !game.is_safe(Right, 0));
}

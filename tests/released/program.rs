//! A program written against the crate's first release, using all that it made public.
//! It must go on compiling and passing as it is: add to it, and never change it.

use std::{collections::HashSet, fmt::Debug, hash::Hash, panic::UnwindSafe};
use tanchi::{
    Cause, Cell, Date, Direction, Error, Events, Food, Game, Key, MapError, MapProblem, Mode,
    OptionError, OptionName, Options, Phase,
};

type Outcome = Result<(), Box<dyn std::error::Error + Send + Sync>>;

#[test]
fn the_types_have_their_traits() {
    fn shareable<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + 'static>() {}
    fn plain<T: Copy + Debug + Eq + Send + Sync>() {}
    fn key<T: Hash + Copy + Eq>() {}
    fn defaulted<T: Default + Eq>() {}
    shareable::<(Game, Options)>();
    plain::<(Cause, Error, Events, Food, Key, MapError, MapProblem, OptionError, OptionName, Phase)>(
    );
    key::<(Cell, Date, Direction, Mode)>();
    defaulted::<(Cell, Events, Mode, Options)>();
}

#[test]
fn names_and_matches_are_whole() {
    for phase in [Phase::Ready, Phase::Running, Phase::Paused, Phase::Over, Phase::Won] {
        let name = match phase {
            Phase::Ready => "ready",
            Phase::Running => "running",
            Phase::Paused => "paused",
            Phase::Over => "over",
            Phase::Won => "won",
        };
        assert_eq!(phase.name(), name);
    }
    for cause in [Cause::Wall, Cause::Rock, Cause::Itself] {
        let name = match cause {
            Cause::Wall => "wall",
            Cause::Rock => "rock",
            Cause::Itself => "self",
            _ => unreachable!(),
        };
        assert_eq!(cause.name(), name);
    }
    let ways: [Direction; 4] = Direction::ALL;
    assert_eq!(ways, [Direction::Up, Direction::Right, Direction::Down, Direction::Left]);
    assert_eq!(ways.map(|way| way.opposite().name()), ["down", "left", "up", "right"]);

    use Mode::*;
    let all: &'static [Mode] = Mode::ALL;
    assert_eq!(all[..9], [Classic, Digits, Sprint, Blocks, Frogs, Rush, Maze, Matrix, Daily]);
    assert!(all.iter().all(|&mode| Mode::from_name(mode.name()) == Some(mode)));

    use OptionName as Name;
    let numbers = [Name::Seed, Name::Level, Name::Cols, Name::Rows, Name::Foods];
    assert_eq!(numbers.map(Name::range), [0..=u32::MAX, 1..=9, 4..=64, 4..=64, 1..=5].map(Some));
    let words = [Name::Mode, Name::Wrap, Name::Map, Name::Date];
    assert_eq!(words.map(Name::name), ["mode", "wrap", "map", "date"]);

    let keys = ["KeyW", "Space", "KeyP", "Escape", "KeyB", "KeyN"].map(Key::from_code);
    let up = Key::Turn(Direction::Up);
    assert_eq!(
        keys,
        [up, Key::Confirm, Key::Pause, Key::Escape, Key::Boost, Key::NewGame].map(Some)
    );
}

#[test]
fn a_game_is_played_read_and_saved() -> Outcome {
    let options = Options::new(Mode::Classic).seed(7).level(9).cols(8).rows(6).wrap(false).foods(2);
    let mut game = Game::new(&options)?;
    let setup: (Mode, u32, u8, u8, bool) =
        (game.mode(), game.seed(), game.cols(), game.rows(), game.wrap());
    assert_eq!(setup, (Mode::Classic, 7, 8, 6, false));
    let more: (Option<u8>, Option<u8>, Option<Date>) = (game.level(), game.stage(), game.date());
    assert_eq!(more, (Some(9), None, None));
    const HEAD: Cell = Cell::new(2, 3);
    assert_eq!((game.head(), game.heading()), (HEAD, Direction::Right));
    assert_eq!((game.snake().len(), game.rocks().count()), (3, 0));
    let food: &[Food] = game.food();
    let Food { cell: Cell { x, y }, value, .. } = food[0];
    assert_eq!((food.len(), value), (2, 1u8));
    assert!(x < 8u8 && y < 6u8);

    assert!(game.press(Key::Boost) && game.boost() && game.press(Key::Turn(Direction::Up)));
    let mut events = game.step() | Events::NONE;
    while game.phase() == Phase::Running {
        events |= game.tick(16.7);
    }
    assert!(events.contains(Events::MOVED | Events::ENDED) && !events.contains(Events::CLEARED));
    assert_eq!(
        [Events::MOVED, Events::ATE, Events::ENDED, Events::CLEARED].map(Events::bits),
        [1, 2, 4, 8]
    );
    let time: (u64, u64, u32) = (game.steps(), game.elapsed_ms(), game.interval_ms());
    assert_eq!(time, (4, 4 * u64::from(time.2), time.2));
    let earned: [u32; 3] = [game.score(), game.eaten(), game.owed()];
    assert_eq!(earned, [10 * earned[1], earned[1], 0]);
    assert_eq!(
        (game.cause(), game.assisted(), game.turn_by_turn()),
        (Some(Cause::Wall), false, false)
    );

    let code: String = game.save()?;
    assert_eq!(Game::load(&code)?.to_json(), game.to_json());
    assert_eq!(Game::watch(&code)?.steps(), 0);
    assert!(game.to_json().starts_with(r#"{"mode":"classic","seed":7,"cols":8,"rows":6,"#));
    Ok(())
}

#[test]
fn the_autopilot_fills_a_map_and_a_date_makes_a_board() -> Outcome {
    let mut game = Game::new(&Options::default().map(String::from("..>./..../..../....")))?;
    game.set_autopilot(true);
    game.press(Key::Confirm);
    while !game.step().contains(Events::ENDED) {}
    assert_eq!((game.phase(), game.snake().collect::<HashSet<Cell>>().len()), (Phase::Won, 16));

    let date = Date::parse("2027-01-05").ok_or("no date")?;
    assert!(Date::new(2027, 1, 4) < Some(date) && date.text() == "2027-01-05");
    assert_eq!(Game::new(&Options::new(Mode::Daily).date(date))?.date(), Some(date));
    Ok(())
}

#[test]
fn errors_say_what_is_wrong() {
    let refusal = |options: Options| Game::new(&options).unwrap_err();
    let level = OptionName::Level;
    assert_eq!(refusal(Options::default().level(0)), Error::BadOption(OptionError::Value(level)));
    let not_taken = OptionError::NotTaken(level, Mode::Rush);
    assert_eq!(refusal(Options::new(Mode::Rush).level(1)), Error::BadOption(not_taken));
    let beside = refusal(Options::default().map("..>./..../..../....").cols(4));
    assert_eq!(beside, Error::BadOption(OptionError::BesideMap(OptionName::Cols)));
    assert!(beside.to_string().contains("cols"));

    let bad_map = refusal(Options::default().map("..>./.?../..../...."));
    let Error::BadMap(MapError { problem, row, column, .. }) = bad_map else { panic!("{bad_map}") };
    assert_eq!((problem, row, column), (MapProblem::Character('?'), 2u32, 2u32));
    use MapProblem::*;
    let others =
        [TooLong, Uneven, Size, NoHead, SecondHead, NoRoomBehind, Unreachable, NoRoomForFood];
    assert!(!others.contains(&problem));

    assert_eq!(Game::load("1abc").unwrap_err(), Error::Damaged);
    let codes = [beside, bad_map, Error::Damaged, Error::Newer, Error::TooLarge].map(|e| e.code());
    assert_eq!(codes, ["bad-option", "bad-map", "damaged", "newer", "too-large"]);
}

/// What was made public with the twists.
mod twists {
    use super::*;
    use tanchi::{Item, ItemKind, ParseError, SnakeKind, SnakeState, Twist};

    #[test]
    fn they_have_names_and_conflicts() -> Outcome {
        fn key<T: Hash + Copy + Debug + Eq + Send + Sync>() {}
        key::<(Cause, ItemKind, SnakeKind, Twist)>();
        let all: &'static [Twist] = Twist::ALL;
        assert_eq!(
            all[..20].iter().map(|twist| twist.name()).collect::<Vec<_>>().join(" "),
            "flying shy magnet bonus shells keys crates poison walls portals mines arrows ice \
             night flip gaps mirror moult hunger gentle"
        );
        assert_eq!(("ice".parse::<Twist>()?, Twist::Ice.to_string()), (Twist::Ice, "ice".into()));
        let unknown: ParseError = "fire".parse::<Twist>().unwrap_err();
        assert!(unknown.to_string().contains("ice"));

        assert!(Twist::Keys.goes_with(Twist::Ice) && !Twist::Keys.goes_with(Twist::Crates));
        let refusal = |options: Options| Game::new(&options).unwrap_err();
        let clash = refusal(Options::default().twists([Twist::Keys, Twist::Crates]));
        assert_eq!(clash, Error::BadOption(OptionError::Conflict(Twist::Keys, Twist::Crates)));
        let uneven = Options::default().map("x..>../....../....../......").twists([Twist::Mirror]);
        assert_eq!(refusal(uneven), Error::BadOption(OptionError::NoRoom(Twist::Mirror)));

        assert_eq!(OptionName::Twists.name(), "twists");
        let limits = [OptionName::Goal, OptionName::Seconds];
        assert_eq!(limits.map(OptionName::range), [1..=4096, 5..=3600].map(Some));
        assert_eq!(Cause::Itself.name(), "self");
        Ok(())
    }

    #[test]
    fn a_twisted_game_is_read_runs_out_of_time_and_is_saved() -> Outcome {
        let twists = [Twist::Keys, Twist::Mirror, Twist::Gentle];
        let mut game = Game::new(&Options::default().seed(7).twists(twists).goal(50).seconds(5))?;
        let limits: [Option<u32>; 2] = [game.goal(), game.seconds()];
        assert!(game.twists().eq(twists) && limits == [Some(50), Some(5)]);
        let key = game.items().find(|item| item.kind == ItemKind::Key).ok_or("no key")?;
        let Item { cell, pair, value, way, steps_left, .. } = key;
        assert_eq!((pair, value, way, steps_left), (Some(0u8), None::<u8>, None, None::<u8>));
        let snakes: Vec<SnakeState> = game.snakes().collect();
        assert!(snakes.iter().map(|snake| snake.kind).eq([SnakeKind::Player, SnakeKind::Mirror]));
        let SnakeState { cells, heading, owed, eaten, score, wins, cause, .. } = &snakes[0];
        assert!(game.snake().eq(cells.iter().copied()) && !cells.contains(&cell));
        assert_eq!((*heading, *cause), (game.heading(), None));
        assert_eq!([*owed, *eaten, *score, *wins], [0u32; 4]);

        game.press(Key::Confirm);
        while !game.step().contains(Events::ENDED) {}
        assert_eq!((game.phase(), game.cause()), (Phase::Over, Some(Cause::Time)));
        assert_eq!(Game::load(&game.save()?)?.to_json(), game.to_json());

        let shelled = Game::new(&Options::default().seed(7).twists([Twist::Shells]))?;
        let sides: Vec<Direction> = shelled.food()[0].shells().collect();
        assert!((1..=3).contains(&sides.len()));
        Ok(())
    }
}

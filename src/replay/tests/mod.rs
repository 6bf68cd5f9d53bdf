mod format2;
mod packs;

use super::bits::Writer;
use super::recording::Turn;
use super::{Boosts, MAX_STEPS, Recording, Track, decode, encode, envelope, format3};
use crate::rules::Error::{self, Damaged, Newer};
use crate::rules::Twist::{self, *};
use crate::rules::{Cell, Date, Direction, Goal, Grid, MAZE_STAGES, Map, Mode, OptionName};
use crate::rules::{OPTION_COUNT, Options, Pace, Rules, Scoring, Setup, Stage};
use crate::{Game, Key, Phase, content};

type Edit<Thing> = fn(&mut Thing);

fn recording(options: &Options) -> Recording {
    let options = options.clone().on(Date::new(2027, 1, 5));
    let Ok((setup, seed)) = content::setup(&options) else { panic!("{options:?}") };
    let empty = Recording::empty(setup, seed.unwrap_or(u32::MAX));
    Recording { tracks: vec![Track::default(); empty.setup.seats.count()], ..empty }
}

/// With every kind of input.
fn eventful() -> Recording {
    let options = Options::default().twists([Flying, Ice, Gentle]).goal(4096).seconds(3600);
    let turns = [(0, 1), (1, 2), (30, 3), (MAX_STEPS / 3 - 1, 1)];
    Recording {
        tracks: vec![Track(turns.map(|(step, quarters)| Turn { step, quarters }).into())],
        boosts: Boosts(vec![0, 5, 2000]),
        steps: (MAX_STEPS / 3).into(),
        ..recording(&options).with_flags(0b111)
    }
}

fn assert_round_trip(game: &Recording) {
    let code = encode(game).unwrap();
    assert!(code.starts_with('3'), "{game:?}");
    assert_eq!(format!("{:?}", decode(&code)), format!("Ok({game:?})"));
}

fn assert_saves_as_played(setup: Setup, seed: u32) {
    let mut game = Game::ready(setup.clone(), seed, true);
    game.set_autopilot(true);
    game.press(Key::Confirm);
    (0..200).for_each(|_| _ = game.step());
    if game.phase() == Phase::Running {
        game.press(Key::Pause);
    }
    let loaded = Game::load(&game.save().unwrap()).unwrap_or_else(|_| panic!("{setup:?}"));
    assert_eq!((loaded.to_json(), &loaded.world.setup), (game.to_json(), &setup));
}

fn refusal_of(version: u8, write: impl FnOnce(&mut Writer)) -> Option<Error> {
    let mut out = Writer::default();
    write(&mut out);
    decode(&envelope::seal(version, &out.finish()).unwrap()).err()
}

#[test]
fn every_mode_and_any_board_comes_back_with_every_twist_and_option() {
    let boards = Mode::ALL.iter().map(|&mode| Options::new(mode)).chain([
        Options::default().cols(64).rows(4).level(9).foods(5).wrap(true),
        Options::default().map(MAZE_STAGES[0]).wrap(true),
        Options::default().map("x..>../....../....../.....x"),
        Options::default().map("a..>.b/.fii../..iif./b....a"),
        Options::new(Mode::Arena).cols(64).rows(10).wrap(true).skill(4).players(4).rivals(4),
        Options::new(Mode::Duel).players(0),
    ]);
    for board in boards {
        assert_round_trip(&recording(&board));
        let twisted = Twist::ALL.iter().map(|&twist| board.clone().twists([twist]));
        let ruled = OptionName::ordinary().flat_map(|option| {
            let range = option.descriptor().range.clone();
            [*range.start(), *range.end()].map(|number| board.clone().with(option, Some(number)))
        });
        let possible: Vec<_> = twisted.chain(ruled).filter(|all| Setup::new(all).is_ok()).collect();
        assert!(!board.mode.takes(OptionName::Twists) || possible.len() >= Twist::ALL.len());
        possible.iter().for_each(|options| assert_round_trip(&recording(options)));
    }
}

#[test]
fn turns_boosts_and_each_flag_come_back() {
    (0..8).for_each(|flags| assert_round_trip(&eventful().with_flags(flags)));
}

#[test]
fn a_game_of_an_edited_mode_saves_and_opens_as_it_was_played() {
    fn small() -> Map {
        Map::bare(Grid { cols: 9, rows: 7, wrap: true }, Cell::new(3, 1), Direction::Down)
    }
    let edits: [(Mode, Edit<Setup>); 12] = [
        (Mode::Classic, |setup| setup.rules.pace = Pace::Levels([99; 9])),
        (Mode::Rush, |setup| {
            setup.rules.pace = Pace::Quickening { ms: 240, less: 4, foods: 2, floor: 60 }
        }),
        (Mode::Digits, |setup| setup.rules = Mode::Sprint.preset().rules.with(OptionName::Goal, 9)),
        (Mode::Blocks, |setup| (setup.rules.scoring, setup.level) = (Scoring::LevelPerFood, None)),
        (Mode::Frogs, |setup| (setup.rules.length, setup.foods) = (20, 2)),
        (Mode::Matrix, |setup| (setup.map, setup.rules.goal) = (small(), Goal::Length(50))),
        (Mode::Maze, |setup| setup.map.rocks.insert(Cell::new(0, 0))),
        (Mode::Maze, |setup| setup.later_maps = Some(setup.maps().take(3).cloned().collect())),
        (Mode::Maze, |setup| setup.rules.goal = Goal::Mazes { foods_each: 1 }),
        (Mode::Daily, |setup| setup.rules.scoring = Scoring::PerFood(20)),
        (Mode::Duel, |setup| setup.rules.goal = Goal::Rounds { to_win: 1, most: 2 }),
        (Mode::Arena, |setup| setup.rules.goal = Goal::HighestScore { bounty: 0, steps_away: 3 }),
    ];
    for (mode, edit) in edits {
        let Recording { mut setup, seed, .. } = recording(&Options::new(mode));
        edit(&mut setup);
        assert_saves_as_played(setup, seed);
    }
}

#[test]
fn any_rules_that_a_code_may_have_can_be_played() {
    let (mut chance, mut played) = (oorandom::Rand32::new(1), 0);
    for _ in 0..1000 {
        let mut below = |limit: usize| chance.rand_range(0..limit as u32);
        let mut any_mode = || Mode::ALL[below(Mode::Journey as usize) as usize];
        let (mut game, other) = (recording(&Options::new(any_mode())), any_mode().preset().rules);
        let (setup, [a, b]) = (&mut game.setup, [1 + below(4), 1 + below(20)]);
        let (few, some) = (a as u8, b as u8);
        let goals = [
            Goal::Length(some.into()),
            Goal::Mazes { foods_each: a },
            Goal::Rounds { to_win: few, most: some },
            Goal::HighestScore { bounty: some, steps_away: few },
        ];
        let twists = (0..below(5)).map(|_| Twist::ALL[below(Twist::ALL.len()) as usize]).collect();
        let (goal, length) = (goals[below(4) as usize], 2 + (below(3) * below(5)) as u8);
        setup.rules = Rules { goal, length, twists, ..other };
        setup.rules = setup.rules.with(OptionName::Seconds, 5 * a);
        (setup.foods, setup.level) = (few, (b < 10).then_some(some));
        if below(3) == 0 {
            let [cols, rows] = [0; 2].map(|_| 4 + below(9) as u8);
            setup.map = Map::open(Grid { cols, rows, wrap: a > 2 });
        }
        game.seed = b;
        let Ok(Recording { setup, seed, .. }) = decode(&encode(&game).unwrap()) else { continue };
        assert_saves_as_played(setup, seed);
        played += 1;
    }
    assert!(played > 100, "{played}");
}

#[test]
fn a_game_that_cannot_be_played_is_damaged() {
    let (arena, stage) = (Options::new(Mode::Arena).rivals(7), Options::new(Mode::Journey));
    let (classic, maze) = (Options::default(), Options::new(Mode::Maze));
    let edits: [(&Options, Edit<Recording>); 19] = [
        (&arena, |game| game.tracks.truncate(1)),
        (&arena, |game| game.boosts = Boosts(vec![0])),
        (&arena, |game| game.setup.rules = game.setup.rules.with(OptionName::Seconds, 0)),
        (&arena, |game| game.setup.rules = game.setup.rules.with(OptionName::Goal, 5)),
        (&arena, |game| game.setup.rules.twists = [Mirror].into_iter().collect()),
        (&arena, |game| game.setup.rules.goal = Goal::FullBoard),
        (&arena, |game| game.setup.rules.length = 9),
        (&arena, |game| game.setup.map = Map::open(Grid { cols: 28, rows: 9, wrap: false })),
        (&arena, |game| game.setup.map.rocks.insert(Cell::new(0, 0))),
        (&arena, |game| {
            game.setup.seats.players = 2;
            game.tracks.push(Track::default());
        }),
        (&classic, |game| game.setup.rules.length = 6),
        (&classic, |game| game.setup.rules.twists = [Flying, Shy].into_iter().collect()),
        (&classic, |game| game.setup.rules.goal = Goal::Rounds { to_win: 1, most: 1 }),
        (&classic, |game| game.setup.map.head.x = 16),
        (&classic, |game| game.setup.map.rocks.insert(game.setup.map.head)),
        (&classic, |game| game.setup.date = Date::new(2027, 1, 5)),
        (&maze, |game| game.setup.map = Map::open(Grid { cols: 9, rows: 9, wrap: false })),
        (&stage, |game| game.setup.stage = None),
        (&stage, |game| game.setup.rules = game.setup.rules.with(OptionName::Goal, 0)),
    ];
    for (index, (options, edit)) in edits.into_iter().enumerate() {
        let mut game = recording(options);
        edit(&mut game);
        assert_eq!(decode(&encode(&game).unwrap()).err(), Some(Damaged), "{index}");
    }
}

#[test]
fn what_this_release_does_not_know_is_newer() {
    // Classic, with these numbers of differences in its setup and its options, and one twist.
    let refusal = |mode: usize, counts: [usize; 2], twist: usize| {
        refusal_of(b'3', |out| {
            out.number(mode as u32);
            [4, 32].into_iter().for_each(|width| out.bits(width, 0));
            for count in counts {
                out.number(count as u32);
                (0..count).for_each(|_| out.bits(1, 0));
            }
            out.ascending(&[twist as u32]);
            out.bits(14, 0);
        })
    };
    assert_eq!(refusal(0, [47, OPTION_COUNT], 19), None);
    assert_eq!(refusal(Mode::ALL.len(), [0, 0], 0), Some(Newer));
    assert_eq!(refusal(0, [48, 0], 0), Some(Newer));
    assert_eq!(refusal(0, [0, OPTION_COUNT + 1], 0), Some(Newer));
    assert_eq!(refusal(0, [0, 0], 255), Some(Newer));

    let edits: [Edit<Setup>; 5] = [
        |setup| setup.level = Some(10),
        |setup| setup.rules.pace = Pace::Levels([0; 9]),
        |setup| setup.rules = setup.rules.with(OptionName::Goal, 4097),
        |setup| setup.rules = setup.rules.with(OptionName::Skill, 1),
        |setup| setup.stage = Some(Stage::timed(Some(200), [1, 2])),
    ];
    for edit in edits {
        let mut game = recording(&Options::new(Mode::Journey));
        edit(&mut game.setup);
        assert_eq!(decode(&encode(&game).unwrap()).err(), Some(Newer));
    }
}

#[test]
fn every_cut_of_a_body_is_damaged() {
    let mut out = Writer::default();
    format3::write(&mut out, &eventful());
    let old = "2FgqexH1MRw4MxAAAAAgCAAAAAAAAKAAoAAAAAAAAgCAAAAAAnA2ATVMGSNBN420QSBQADCRSbPC";
    for (version, body) in [(b'3', out.finish()), envelope::open(old).unwrap()] {
        for cut in 0..body.len() {
            assert_eq!(
                decode(&envelope::seal(version, &body[..cut]).unwrap()).err(),
                Some(Damaged)
            );
        }
    }
}

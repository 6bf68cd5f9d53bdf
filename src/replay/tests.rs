use super::CodeError::{self, Damaged, Newer, TooLarge};
use super::bits::Writer;
use super::recording::Turn;
use super::{Boosts, MAX_STEPS, Recording, Track, decode, encode, envelope, format3, maps};
use crate::rules::Twist::{self, *};
use crate::rules::{Cell, Date, Direction, Goal, Grid, MAZE_STAGES, Map, Mode, OptionName};
use crate::rules::{OPTION_COUNT, Options, Pace, Scoring, Setup, Stage};
use crate::{Game, Key, content};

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

fn refusal_of(version: u8, write: impl FnOnce(&mut Writer)) -> Option<CodeError> {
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
        Options::new(Mode::Arena).cols(64).rows(10).wrap(true).skill(3).players(4).rivals(4),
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
        (Mode::Maze, |setup| setup.rules.goal = Goal::Stages { foods_each: 1 }),
        (Mode::Daily, |setup| setup.rules.scoring = Scoring::PerFood(20)),
        (Mode::Duel, |setup| setup.rules.goal = Goal::Rounds { to_win: 1, most: 2 }),
        (Mode::Arena, |setup| setup.rules.goal = Goal::HighestScore { bounty: 0, steps_away: 3 }),
    ];
    for (mode, edit) in edits {
        let Recording { mut setup, seed, .. } = recording(&Options::new(mode));
        edit(&mut setup);
        let mut game = Game::ready(setup.clone(), seed, true);
        game.set_autopilot(true);
        game.press(Key::Confirm);
        (0..200).for_each(|_| _ = game.step());
        game.press(Key::Pause);
        let loaded = Game::load(&game.save().unwrap()).unwrap_or_else(|_| panic!("{mode}"));
        assert_eq!((loaded.to_json(), &loaded.world.setup), (game.to_json(), &setup));
    }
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
    assert_eq!(refusal(0, [27, OPTION_COUNT], 19), None);
    assert_eq!(refusal(Mode::ALL.len(), [0, 0], 0), Some(Newer));
    assert_eq!(refusal(0, [28, 0], 0), Some(Newer));
    assert_eq!(refusal(0, [0, OPTION_COUNT + 1], 0), Some(Newer));
    assert_eq!(refusal(0, [0, 0], 255), Some(Newer));

    let edits: [Edit<Setup>; 5] = [
        |setup| setup.level = Some(10),
        |setup| setup.rules.pace = Pace::Levels([0; 9]),
        |setup| setup.rules = setup.rules.with(OptionName::Goal, 4097),
        |setup| setup.rules = setup.rules.with(OptionName::Skill, 1),
        |setup| setup.stage = Some(Stage { number: Some(200), par: [1, 2] }),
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

mod format2 {
    use super::*;

    const END: u32 = 0;
    const GAME: u32 = 1;
    const TWISTS: u32 = 2;
    const GOAL: u32 = 3;
    const SECONDS: u32 = 4;
    const STEPS: u32 = 5;
    const TRACK: u32 = 6;
    const BOOSTS: u32 = 7;

    /// A mode's number, its fields as widths and values, any map, and then these numbers.
    fn forged(mode: u32, fields: &[(u32, u32)], map: &str, numbers: &[u32]) -> Option<CodeError> {
        refusal_of(b'2', |out| {
            [GAME, mode].into_iter().for_each(|number| out.number(number));
            fields.iter().for_each(|&(width, value)| out.bits(width, value));
            Map::parse(map, false).iter().for_each(|map| maps::write(out, map));
            numbers.iter().for_each(|&number| out.number(number));
        })
    }

    fn on(map: &str, numbers: &[u32]) -> Option<CodeError> {
        forged(0, &[(32, 7), (4, 5), (1, 0), (3, 1)], map, numbers)
    }

    fn refusal(numbers: &[u32]) -> Option<CodeError> {
        on("x..>../....../....../.....x", numbers)
    }

    #[test]
    fn an_unknown_tag_twist_or_mode_is_newer() {
        assert_eq!(refusal(&[TWISTS, 1, 19, TRACK, 0, END]), None);
        assert_eq!(refusal(&[TWISTS, 1, 1000, TRACK, 0, END]), Some(Newer));
        assert_eq!(refusal(&[TRACK, 0, 11, END]), Some(Newer));
        assert_eq!(refusal(&[5000]), Some(Newer));
        assert_eq!(forged(14, &[], "", &[]), Some(Newer));
    }

    #[test]
    fn fields_that_are_missing_repeated_out_of_order_or_out_of_range_are_damaged() {
        let [flying, shy] = [0, 1];
        for numbers in [
            &[END][..],
            &[TRACK, 0, TRACK, 0, END],
            &[GOAL, 5, GOAL, 5, TRACK, 0, END],
            &[SECONDS, 5, GOAL, 5, TRACK, 0, END],
            &[GOAL, 0, TRACK, 0, END],
            &[GOAL, 4097, TRACK, 0, END],
            &[SECONDS, 4, TRACK, 0, END],
            &[SECONDS, 3601, TRACK, 0, END],
            &[TWISTS, 0, TRACK, 0, END],
            &[TWISTS, 2, flying, shy, TRACK, 0, END],
            &[TRACK, 0, END, GOAL],
        ] {
            assert_eq!(refusal(numbers), Some(Damaged), "{numbers:?}");
        }
        let no_game = |out: &mut Writer| [TRACK, 0, END].into_iter().for_each(|n| out.number(n));
        assert_eq!(refusal_of(b'2', no_game), Some(Damaged));
    }

    #[test]
    fn a_game_that_no_options_give_is_damaged() {
        let mirrored = [TWISTS, 1, 16, TRACK, 0, END];
        assert_eq!(refusal(&mirrored), None);
        assert_eq!(on("x..>../....../....../......", &mirrored), Some(Damaged));
        assert_eq!(forged(8, &[(32, 20270105)], "", &[GOAL, 5, TRACK, 0, END]), Some(Damaged));

        let duel = |rows, rivals| {
            let fields =
                [(32, 7), (4, 4), (1, 0), (3, 3), (7, 20), (7, rows), (3, 1), (3, rivals), (2, 2)];
            let tracks = [TRACK, 0].repeat(1 + rivals as usize);
            forged(9, &fields, "", &[&[SECONDS, 90], &tracks[..], &[END]].concat())
        };
        assert_eq!([duel(10, 3), duel(9, 3), duel(10, 4)], [None, Some(Damaged), Some(Damaged)]);
    }

    /// Each is refused by the reader, before any step is played or any room is set aside.
    #[test]
    fn a_few_symbols_cannot_claim_a_great_deal() {
        const MOST: u32 = 1 << 24;
        assert_eq!(refusal(&[STEPS, MAX_STEPS + 1, TRACK, 0, END]), Some(TooLarge));
        assert_eq!(refusal(&[TWISTS, MOST, 0]), Some(Damaged));
        assert_eq!(refusal(&[TRACK, MOST, 0]), Some(Damaged));
        assert_eq!(refusal(&[TRACK, 0, BOOSTS, MOST, 0]), Some(Damaged));
        assert_eq!(refusal(&[TRACK, 0, BOOSTS, 1, MAX_STEPS + 1, END]), Some(Damaged));
    }
}

use super::*;
use crate::Twist::{Flying, Gentle, Ice, Mirror};
use crate::replay::{decode, encode};
use crate::rules::{Date, MAZE_STAGES, Mode, OptionName, Options};

fn recording(options: &Options) -> Recording {
    let Ok((setup, seed)) = Setup::new(options) else { panic!("{options:?}") };
    let empty = Recording::empty(setup, seed.unwrap_or(u32::MAX));
    Recording { tracks: vec![Track::default(); empty.setup.seats.count()], ..empty }
}

/// With every field that the format has.
fn eventful() -> Recording {
    let options = Options::default().twists([Flying, Ice, Gentle]).goal(4096).seconds(3600);
    let turns = [(0, 1), (1, 2), (30, 3), (MAX_STEPS / 3 - 1, 1)];
    Recording {
        tracks: vec![Track(turns.map(|(step, quarters)| Turn { step, quarters }).into())],
        boosts: Boosts(vec![0, 5, 2000]),
        steps: (MAX_STEPS / 3).into(),
        is_waiting: true,
        assisted: true,
        turn_by_turn: true,
        ..recording(&options)
    }
}

fn assert_round_trip(game: &Recording) {
    let code = encode(game).unwrap();
    assert!(code.starts_with('2'), "{game:?}");
    assert_eq!(format!("{:?}", decode(&code).unwrap()), format!("{game:?}"));
}

/// A body of a game's own field and then these numbers.
fn forged(options: &Options, numbers: &[u32]) -> Result<Recording, CodeError> {
    let (game, mut out) = (recording(options), Writer::default());
    out.number(GAME);
    format1::write_game(&mut out, &game.setup, game.seed).unwrap();
    numbers.iter().for_each(|&number| out.number(number));
    read(&out.finish())
}

fn refusal(numbers: &[u32]) -> Option<CodeError> {
    forged(&Options::default(), numbers).err()
}

#[test]
fn every_twist_in_every_mode_and_on_any_board_comes_back() {
    let modes = Mode::ALL.iter().filter(|mode| mode.takes(OptionName::Twists));
    let boards = modes.map(|&mode| Options::new(mode)).chain([
        Options::default().cols(64).rows(4).level(9).foods(5).wrap(true),
        Options::default().map(MAZE_STAGES[0]),
        Options::default().map("x..>../....../....../.....x"),
    ]);
    for board in boards {
        let twisted = Twist::ALL.iter().map(|&twist| board.clone().twists([twist]));
        let all = twisted.chain([board.clone().goal(1), board.clone().seconds(5)]);
        let possible: Vec<Options> = all.filter(|options| Setup::new(options).is_ok()).collect();
        assert!(
            possible.len() >= Twist::ALL.len() - 1,
            "only `mirror`, `gentle` and a goal may not fit"
        );
        possible.iter().for_each(|options| assert_round_trip(&recording(options)));
    }
}

#[test]
fn turns_boosts_and_each_flag_come_back() {
    assert_round_trip(&eventful());
    assert_round_trip(&Recording { is_waiting: false, ..eventful() });
    assert_round_trip(&Recording { assisted: false, ..eventful() });
    assert_round_trip(&Recording { turn_by_turn: false, ..eventful() });
}

#[test]
fn a_game_with_nothing_new_is_still_format_1() {
    let code = |options: Options| encode(&recording(&options)).unwrap();
    assert!(code(Options::default()).starts_with('1'));
    assert_eq!(code(Options::default().twists([])), code(Options::default()));
}

#[test]
fn an_unknown_tag_twist_or_mode_is_newer() {
    assert_eq!(refusal(&[TWISTS, 1, 19, TRACK, 0, END]), None);
    assert_eq!(refusal(&[TWISTS, 1, 20, TRACK, 0, END]), Some(Newer));
    assert_eq!(refusal(&[TRACK, 0, TURN_BY_TURN + 1, END]), Some(Newer));
    assert_eq!(refusal(&[5000]), Some(Newer));
    let mut out = Writer::default();
    [GAME, 14].into_iter().for_each(|number| out.number(number));
    assert_eq!(read(&out.finish()).err(), Some(Newer));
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
    let mut out = Writer::default();
    [TRACK, 0, END].into_iter().for_each(|number| out.number(number));
    assert_eq!(read(&out.finish()).err(), Some(Damaged));
}

#[test]
fn a_game_that_no_options_give_is_damaged() {
    let mirrored = [TWISTS, 1, 16, TRACK, 0, END];
    assert!(forged(&Options::default(), &mirrored).is_ok());
    let uneven = Options::default().map("x..>../....../....../......");
    let daily = Options::new(Mode::Daily).date(Date::new(2027, 1, 5).unwrap());
    assert_eq!(forged(&uneven, &mirrored).err(), Some(Damaged));
    assert_eq!(forged(&daily, &[GOAL, 5, TRACK, 0, END]).err(), Some(Damaged));
}

#[test]
fn every_cut_of_a_body_is_damaged() {
    let body = write(&eventful()).unwrap();
    (0..body.len()).for_each(|cut| assert_eq!(read(&body[..cut]).err(), Some(Damaged), "{cut}"));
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

#[test]
fn any_company_comes_back_and_one_that_no_options_give_is_damaged() {
    let arena = Options::new(Mode::Arena).cols(64).rows(10).wrap(true).level(9).foods(1).skill(3);
    let game = recording(&arena.players(4).rivals(4).seconds(5));
    assert_round_trip(&game);
    assert_round_trip(&recording(&Options::new(Mode::Duel).players(0)));
    let edits: [fn(&mut Recording); 7] = [
        |game| game.tracks.truncate(7),
        |game| game.boosts = Boosts(vec![0]),
        |game| game.setup.rules.seconds = None,
        |game| game.setup.rules.meals_to_win = Some(5),
        |game| game.setup.rules.twists = [Mirror].into_iter().collect(),
        |game| game.setup.map.grid.rows = 9,
        |game| {
            game.setup.seats.rivals = 5;
            game.tracks.push(Track::default());
        },
    ];
    for edit in edits {
        let mut forged = game.clone();
        edit(&mut forged);
        assert_eq!(read(&write(&forged).unwrap()).err(), Some(Damaged));
    }
}

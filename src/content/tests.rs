use super::person::{REACTION_MS, is_news, reflex};
use super::{journey, quest};
use crate::rules::{STAGES, Setup, Twists};
use crate::{Date, Error, Game, Mode, OptionError, OptionName, Options, Phase, Twist};

const REPLAYS: &str = include_str!("stages/replays.txt");

fn stage(number: u8) -> Game {
    Game::new(&Options::new(Mode::Journey).stage(number.into())).unwrap()
}

fn quest_of(date: Date) -> Game {
    Game::new(&Options::new(Mode::Quest).date(date)).unwrap()
}

fn piloted(mut game: Game) -> Game {
    game.set_autopilot(true);
    game.keypress("Enter");
    while game.phase() == Phase::Running {
        game.step();
    }
    game
}

fn days_from(year: u32) -> impl Iterator<Item = Date> {
    let of_month = |year, month| (1..=31).filter_map(move |day| Date::new(year, month, day));
    (year..10_000).flat_map(move |year| (1..=12).flat_map(move |month| of_month(year, month)))
}

/// Plays a watched game to its end, and returns the steps at which it turned too soon after news.
fn hasty_turns(game: &mut Game) -> Vec<u64> {
    let (mut hasty, mut news_at) = (Vec::new(), None);
    game.keypress("Enter");
    while game.phase() == Phase::Running {
        let before = game.world.clone();
        game.step();
        let (snake, is_forced) = (&game.world.snakes[0], before.forced_way(&before.snakes[0]));
        let is_blind = news_at.is_some_and(|ms| before.elapsed_ms < ms + REACTION_MS);
        let way = snake.asked_way();
        if is_blind && is_forced.is_none() && way != reflex(&before) {
            hasty.push(before.steps);
        }
        if is_news(&before, way, &game.world) {
            news_at = Some(game.elapsed_ms());
        }
    }
    hasty
}

#[test]
fn every_stage_has_a_three_star_replay_within_a_person_s_limits() {
    assert_eq!(REPLAYS.lines().count(), usize::from(STAGES));
    for (code, number) in REPLAYS.lines().zip(1..) {
        let (mut game, own) = (Game::watch(code).unwrap(), stage(number));
        let is_current = (&game.world.setup, game.seed()) == (&own.world.setup, own.seed());
        assert!(is_current, "stage {number} has changed: `cargo bench --bench journey -- replays`");
        assert_eq!(hasty_turns(&mut game), [0; 0], "stage {number}");
        let was_boosted = crate::replay::decode(code).unwrap().boosts != Default::default();
        assert!(!was_boosted && !game.turn_by_turn());
        assert_eq!((game.phase(), game.rating().unwrap().stars), (Phase::Won, 3), "stage {number}");
        assert!(game.elapsed_ms() >= 30_000, "stage {number}");
    }
}

#[test]
fn the_autopilot_clears_every_stage_and_would_not_pass_for_a_person() {
    for number in 1..=STAGES {
        assert_eq!(piloted(stage(number)).phase(), Phase::Won, "stage {number}");
    }
    let mut replay = Game::watch(&piloted(stage(20)).save().unwrap()).unwrap();
    assert!(!hasty_turns(&mut replay).is_empty());
}

#[test]
fn every_stage_suits_a_phone_and_leaves_time_for_the_first_turn() {
    for number in 1..=STAGES {
        let mut game = stage(number);
        assert!(game.cols().max(game.rows()) <= 14, "stage {number}");
        let [three, two] = journey::stage(number).1;
        assert!(30 < three && three < two && two <= 120, "stage {number}");
        game.keypress("Enter");
        (0..5).for_each(|_| _ = game.step());
        assert_eq!((game.phase(), game.stage()), (Phase::Running, Some(number)));
    }
}

#[test]
fn every_twist_is_first_met_alone_and_slowly_and_later_in_company() {
    for &twist in Twist::ALL {
        let mut games = (1..=STAGES).map(stage).filter(|game| game.world.has(twist));
        let first = games.next().unwrap();
        assert!(first.twists().eq([twist]) && first.level() <= Some(3), "{twist}");
        // Beside another, `gentle` would take away the point of it.
        assert!(games.any(|game| game.twists().count() > 1 || twist == Twist::Gentle), "{twist}");
    }
}

#[test]
fn stars_go_by_the_time_of_a_win() {
    let first = stage(1).world.setup.stage.unwrap();
    let [three, two] = first.par.map(|seconds| u64::from(seconds) * 1000);
    assert_eq!([three, three + 1, two, two + 1].map(|ms| first.stars(ms)), [3, 2, 2, 1]);
    let mut lost = stage(5);
    lost.keypress("Enter");
    (0..20).for_each(|_| _ = lost.step());
    assert_eq!((lost.phase(), lost.rating().unwrap().stars), (Phase::Over, 0));
}

#[test]
fn a_stage_or_a_date_that_does_not_exist_is_a_bad_option_and_so_is_any_other_option() {
    let refusal = |options: Options| Game::new(&options).unwrap_err();
    let wrong = |option| Error::BadOption(OptionError::Value(option));
    let (journey, quest) = (|| Options::new(Mode::Journey), || Options::new(Mode::Quest));
    for number in [0, 41, 257] {
        assert_eq!(refusal(journey().stage(number)), wrong(OptionName::Stage));
    }
    assert_eq!(refusal(quest()), wrong(OptionName::Date));
    let others = [journey().seed(1), journey().twists([]), quest().level(1), quest().stage(1)];
    for options in others.into_iter().chain([Options::default().stage(1)]) {
        assert!(matches!(refusal(options), Error::BadOption(OptionError::NotTaken(..))));
    }
    assert_eq!(Game::new(&journey()).unwrap().to_json(), stage(1).to_json());
}

#[test]
fn a_code_keeps_its_own_board_and_times_when_the_stage_has_changed() {
    let other = stage(13);
    let first = stage(2).world.setup.stage;
    let old = piloted(Game::ready(Setup { stage: first, ..other.world.setup.clone() }, 9, true));
    let mut loaded = Game::load(&old.save().unwrap()).unwrap();
    assert_eq!((loaded.to_json(), loaded.rating()), (old.to_json(), old.rating()));
    loaded.keypress("KeyN");
    assert_eq!((loaded.stage(), loaded.seed()), (Some(2), 9));
    assert!(loaded.rocks().eq(other.rocks()));
}

#[test]
fn the_autopilot_wins_a_sample_of_quests_in_time_for_gold_and_their_codes_open() {
    let far = [Date::new(0, 1, 1), Date::new(2028, 2, 29), Date::new(9999, 12, 31)];
    for date in days_from(2027).take(730).step_by(7).chain(far.into_iter().flatten()) {
        let game = piloted(quest_of(date));
        assert_eq!((game.phase(), game.rating().unwrap().stars), (Phase::Won, 3), "{date}");
        assert!(game.twists().eq(quest::twists(date).iter()) && game.rocks().count() > 0);
        assert_eq!(Game::load(&game.save().unwrap()).unwrap().to_json(), game.to_json());
        assert_eq!((game.date(), game.stage()), (Some(date), None));
    }
}

#[test]
fn each_day_has_two_or_three_twists_and_shares_none_with_the_day_before() {
    let (mut last, mut met) = (Twists::NONE, Twists::NONE);
    let days: Vec<Date> = days_from(1999).take(40_000).collect();
    assert!(days.windows(2).all(|pair| pair[0].ordinal() + 1 == pair[1].ordinal()));
    for date in days {
        let twists = quest::twists(date);
        assert!((2..=3).contains(&twists.iter().count()) && twists.conflict().is_none());
        assert!(twists.iter().all(|twist| !last.contains(twist)), "{date}");
        (last, met) = (twists, met.with(twists));
    }
    assert_eq!(met.iter().count(), 18);
}

/// The autopilot sets a quest's medals. Whoever changes it is to know that they change these too.
#[test]
fn a_day_s_quest_is_the_same_for_everyone() {
    let game = quest_of(Date::new(2027, 1, 5).unwrap());
    let code = "2FgqexH1MRw4MxAAAAAgCAAAAAAAAKAAoAAAAAAAAgCAAAAAAnA2ATVMGSNBN420QSBQADCRSbPC";
    assert_eq!(game.save(), Game::load(code).unwrap().save());
}

use super::person::hasty_turns;
use super::quest;
use crate::rules::{Direction, Feat, STAGES, Setup, Stage, TRICKS, Tally, Tile, Twists};
use crate::session::rating::TaskKind;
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
        assert!(game.elapsed_ms() >= 20_000, "stage {number}");
    }
}

/// A code holds the rivals' turns, so it would play back even if they now went other ways.
#[test]
fn the_same_turns_win_those_stars_against_today_s_rivals() {
    for (code, number) in REPLAYS.lines().zip(1..).filter(|(_, n)| stage(*n).rivals() > 0) {
        let (mut guide, mut game) = (Game::watch(code).unwrap(), stage(number));
        guide.keypress("Enter");
        game.keypress("Enter");
        while guide.phase() == Phase::Running && game.phase() == Phase::Running {
            guide.step();
            game.turn(guide.world.snakes[0].asked_way(), 0).unwrap();
            game.step();
        }
        assert_eq!((game.phase(), game.rating()), (Phase::Won, guide.rating()), "stage {number}");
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
        assert!((25..=100).contains(&game.rating().unwrap().par[0]), "stage {number}");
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
        assert!(
            first.twists().eq([twist]) && first.level() <= Some(3) && first.rivals() == 0,
            "{twist}"
        );
        // Beside another, `gentle` would take away the point of it.
        assert!(games.any(|game| game.twists().count() > 1 || twist == Twist::Gentle), "{twist}");
    }
}

#[test]
fn a_win_has_one_star_and_one_more_each_for_its_time_and_its_feat() {
    let stars = |par, feat| {
        let (own, stage) = (stage(1), Some(Stage { feat, ..Stage::timed(Some(1), par) }));
        let setup = Setup { stage, ..own.world.setup.clone() };
        piloted(Game::ready(setup, own.seed(), true)).rating().unwrap().stars
    };
    let won = piloted(stage(1));
    let (seconds, meals) = (won.elapsed_ms().div_ceil(1000) as u16, won.eaten() as u16);
    let feat = |tally, number| Some(Feat { tally, number });
    assert_eq!(stars([seconds, 0], feat(Tally::Meals, meals)), 3);
    assert_eq!(stars([seconds - 1, 0], feat(Tally::Meals, meals)), 2);
    assert_eq!(stars([seconds, 0], feat(Tally::Meals, meals + 1)), 2);
    // The spiral has twelve corners.
    assert_eq!(stars([seconds, 0], feat(Tally::Turns, 12)), 3);
    assert_eq!(stars([seconds - 1, 0], feat(Tally::Turns, 11)), 1);
    // Quests, and codes from before there were feats, have two times.
    assert_eq!([0, 1].map(|less| stars([seconds - 1, seconds - less], None)), [2, 1]);
}

#[test]
fn a_loss_has_no_stars() {
    let mut lost = stage(5);
    lost.keypress("Enter");
    (0..20).for_each(|_| _ = lost.step());
    assert_eq!((lost.phase(), lost.rating().unwrap().stars), (Phase::Over, 0));
}

#[test]
fn at_most_half_of_the_tasks_are_only_to_eat_and_each_chapter_ends_in_a_boss_of_its_own() {
    let games: Vec<Game> = (1..=STAGES).map(stage).collect();
    let count =
        |kind| games.iter().filter(|it| it.task().is_some_and(|it| it.kind == kind)).count();
    assert!(count(TaskKind::Exit) >= 6);
    assert!([TaskKind::Race, TaskKind::Outlive, TaskKind::Trap].map(count).iter().all(|&n| n > 0));
    assert!(games.iter().filter(|game| game.task().is_none()).count() <= games.len() / 2);
    for (game, number) in games.iter().zip(1..) {
        let tricks = game.world.setup.entrants().iter().filter_map(|entrant| entrant.trick);
        let own = (number % 8 == 0).then(|| TRICKS[number / 8 - 1]);
        assert_eq!(tricks.collect::<Vec<_>>(), Vec::from_iter(own), "stage {number}");
        assert!(own.is_none_or(|trick| games[..number].iter().any(|game| game.world.has(trick))));
    }
}

#[test]
fn no_two_stages_have_one_shape_and_none_has_a_dead_end_in_which_food_could_fall() {
    let games: Vec<Game> = (1..=STAGES).map(stage).collect();
    for (game, number) in games.iter().zip(1..) {
        let map = &game.world.setup.map;
        assert!(games[number..].iter().all(|other| other.world.setup.map.rocks != map.rocks));
        let is_floor = |cell| !map.rocks.contains(cell);
        // The first stage is one path, whose own food lasts until its exit is open.
        for cell in map.grid.cells().filter(|&cell| map.tile(cell) == Tile::Floor && number > 1) {
            let sides = Direction::ALL.into_iter().filter_map(|way| map.grid.neighbour(cell, way));
            assert!(sides.filter(|&side| is_floor(side)).count() > 1, "stage {number} at {cell}");
        }
    }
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

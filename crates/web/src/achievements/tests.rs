use super::Achievement::{self, *};
use super::{PlayerRecord, all, earned};
use crate::Playthrough;
use tanchi::Direction::{self, Down, Left, Right, Up};
use tanchi::bots::Autopilot;
use tanchi::{Game, Key, Mode, Options, Phase, Twist};

fn achievements_of(game: &Game) -> Vec<Achievement> {
    earned(Playthrough::whole(&game.save().unwrap()).unwrap().played(), &PlayerRecord::default())
}

/// One step for each of `^ > v <`. `B` switches boost.
fn walked(options: Options, moves: &str) -> Game {
    let mut game = Game::new(&options.seed(1)).unwrap();
    for sign in moves.chars() {
        match "^>v<".find(sign) {
            Some(way) => go(&mut game, [Up, Right, Down, Left][way]),
            None => _ = game.press(Key::Boost),
        }
    }
    assert_ne!(game.phase(), Phase::Over);
    game
}

fn go(game: &mut Game, way: Direction) {
    game.turn(way, 0).unwrap();
    game.step();
}

/// By a player who is as good as the autopilot.
fn played(options: Options, steps: u64) -> Game {
    let mut game = Game::new(&options).unwrap();
    let mut player = Autopilot::new(&game.world);
    while game.world.outcome.is_none() && game.steps() < steps {
        let way = player.steer(&game.world, 0);
        go(&mut game, way);
    }
    game
}

fn classic() -> Options {
    Options::default().seed(1)
}

fn corridor(cells: &str) -> Options {
    let floor = ".".repeat(cells.len() + 4);
    classic().map(format!("..>{cells}./{floor}/{floor}/{floor}"))
}

#[test]
fn the_record_alone_earns_those_of_the_journey_and_of_variety() {
    let of = |so_far| earned(None, &so_far);
    let stars = |stars: &[u8]| of(PlayerRecord { stars: stars.into(), ..PlayerRecord::default() });
    assert_eq!(stars(&[3, 3, 3, 3, 3, 3, 3, 0, 3]), []);
    assert_eq!(stars(&[3, 3, 3, 3, 3, 3, 3, 2]), [Chapter]);
    assert_eq!(
        stars(&[[3; 8], [1; 8], [1; 8], [1; 8], [1; 8]].concat()),
        [Chapter, Flawless, Journey]
    );
    assert_eq!(stars(&[3; 40]), [Chapter, Flawless, Journey, Constellation]);
    let so_far = |medal, modes, twists, has_won_race| {
        of(PlayerRecord { stars: Vec::new(), medal, modes, twists, has_won_race })
    };
    assert_eq!(so_far(2, 9, 19, false), []);
    assert_eq!(so_far(3, 10, 20, true), [Gold, Ghost, Tourist, Collector]);
    assert_eq!(all().count(), 28);
}

#[test]
fn an_achievement_needs_its_whole_number() {
    let row = |foods: usize, options: fn(Options) -> Options, first: &str| {
        let moves = first.to_owned() + &">".repeat(foods);
        achievements_of(&walked(options(corridor(&"f".repeat(foods))), &moves))
    };
    assert_eq!([9, 10].map(|foods| row(foods, |plain| plain, "")), [vec![], vec![Lopsided]]);
    assert_eq!([49, 50].map(|foods| row(foods, |plain| plain, "").contains(&Long)), [false, true]);
    assert_eq!(
        [9, 10].map(|foods| row(foods, |plain| plain, "B").contains(&Booster)),
        [false, true]
    );
    let is_rocket = |foods, first| row(foods, |plain| plain.level(9), first).contains(&Rocket);
    assert_eq!([is_rocket(14, ""), is_rocket(15, ""), is_rocket(15, "B")], [false, true, false]);
    assert_eq!(row(50, |plain| plain.level(9).twists([Twist::Gentle]), ""), []);
}

#[test]
fn a_turn_each_way_and_a_break_in_the_boost_spoil_theirs() {
    let options = || corridor("...ffffffffff");
    assert_eq!(achievements_of(&walked(options(), "v>^>>>>>>>>>>>>")), []);
    assert_eq!(achievements_of(&walked(options(), "B>>>>>>>>B>B>>>>")), [Lopsided]);
}

#[test]
fn curiosity_is_rewarded() {
    let ring = |foods: usize, round: &str| {
        let moves = ">".repeat(foods) + round;
        achievements_of(&walked(corridor(&"f".repeat(foods)), &moves)).contains(&Ouroboros)
    };
    assert_eq!([ring(7, "v<<<<^"), ring(9, "v<<<<<^")], [false, true]);
    let tour = |moves| achievements_of(&walked(corridor("..."), moves));
    assert_eq!([tour(">>>>vvv<<<<<<^^"), tour(">>>>vvv<<<<<<^^^")], [vec![], vec![Corners]]);
    let laps = |laps: usize| {
        let options = classic().map("......../a..>...a/......../f.......");
        achievements_of(&walked(options, &">".repeat(6 * laps))).contains(&Commuter)
    };
    assert_eq!([laps(9), laps(10)], [false, true]);
    // The toadstools have nowhere to grow but between the foods.
    let lane = format!("..>....{}{}", "f.".repeat(8), format!("/{}", "x".repeat(23)).repeat(3));
    let dizzy = |steps| {
        let options = classic().map(lane.as_str()).twists([Twist::Poison]);
        achievements_of(&walked(options, &">".repeat(steps))).contains(&Dizzy)
    };
    assert_eq!([dizzy(7), dizzy(13)], [false, true]);
}

#[test]
fn good_play_earns_those_of_skill_and_of_the_twists() {
    use Twist::{Bonus, Gaps, Magnet, Mines, Night, Portals};
    for (achievement, options, steps) in [
        (Full, classic().cols(8).rows(8), 5000),
        (Maze, Options::new(Mode::Maze).seed(1), 2000),
        (Beetles, classic().twists([Bonus]), 600),
        (Knot, classic().twists([Gaps]), 900),
        (Sapper, classic().twists([Mines]).cols(12).rows(12).foods(3), 900),
        (Cocktail, classic().twists([Magnet, Bonus, Portals, Night]), 600),
    ] {
        assert!(
            !achievements_of(&played(options.clone(), 100)).contains(&achievement),
            "{achievement:?}"
        );
        assert!(achievements_of(&played(options, steps)).contains(&achievement), "{achievement:?}");
    }
    assert!(!achievements_of(&played(classic().cols(6).rows(6), 5000)).contains(&Full));
}

#[test]
fn a_win_in_company_counts_against_enough_of_it() {
    let earns = |achievement, options: Options| {
        let games = (0..20).map(|seed| played(options.clone().seed(seed), u64::MAX));
        achievements_of(&{ games }.find(|game| game.phase() == Phase::Won).unwrap())
            .contains(&achievement)
    };
    let duel = |skill| earns(Duellist, Options::new(Mode::Duel).seconds(5).skill(skill));
    let arena = |rivals| earns(Champion, Options::new(Mode::Arena).seconds(10).rivals(rivals));
    assert_eq!([duel(2), duel(3), arena(4), arena(5)], [false, true, false, true]);
    assert!(duel(4));
}

#[test]
fn a_game_that_a_program_has_steered_earns_nothing() {
    let mut game = played(classic().cols(8).rows(8), 5000);
    assert!(!achievements_of(&game).is_empty());
    game.mark_assisted();
    assert_eq!(achievements_of(&game), []);
}

//! Seeded random games in every mode.

use crate::players::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::HashSet;
use tanchi::{Cell, Direction, Game, Key, Mode, Options, Phase};

pub fn seeded_cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2026);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

#[derive(Clone, Debug)]
pub enum Act {
    Chase(u8),
    Press(Key),
    Tick(f64),
}

pub fn any_options() -> impl Strategy<Value = Options> {
    let plain = (prop::sample::select(solo_modes()), any::<u32>())
        .prop_map(|(mode, seed)| seeded(mode, seed));
    let tuned = (any::<u32>(), 1..=9u32, any::<bool>(), 1..=5u32)
        .prop_map(|(seed, level, wrap, foods)| {
            classic().seed(seed).level(level).wrap(wrap).foods(foods)
        })
        .boxed();
    let sized =
        (tuned.clone(), 4..12u32, 4..12u32).prop_map(|(o, cols, rows)| o.cols(cols).rows(rows));
    let mapped = tuned.prop_map(|options| options.map("......x/.x.<.../.x...x./......./x......"));
    prop_oneof![4 => plain, 1 => sized, 1 => mapped]
}

pub fn any_acts() -> impl Strategy<Value = Vec<Act>> {
    let keys = Direction::ALL.map(Key::Turn).into_iter().chain([Key::Boost, Key::Pause]);
    let act = prop_oneof![
        6 => (1..30u8).prop_map(Act::Chase),
        2 => prop::sample::select(keys.collect::<Vec<_>>()).prop_map(Act::Press),
        1 => (0.0..150.0).prop_map(Act::Tick),
    ];
    prop::collection::vec(act, 0..40)
}

pub fn perform(game: &mut Game, acts: &[Act], mut after_each: impl FnMut(&Game)) {
    for act in acts {
        match *act {
            Act::Chase(steps) => (0..steps).for_each(|_| {
                go(game, towards_food(game));
                after_each(game);
            }),
            Act::Press(key) => _ = game.press(key),
            Act::Tick(ms) => _ = game.tick(ms),
        }
        after_each(game);
    }
}

pub fn assert_sound(game: &Game) {
    let snake: Vec<Cell> = game.snake().collect();
    for pair in snake.windows(2) {
        assert!(Direction::ALL.iter().any(|&way| neighbour(game, pair[1], way) == Some(pair[0])));
    }
    let mut taken = HashSet::new();
    for cell in game.snake().chain(game.rocks()).chain(game.food().iter().map(|food| food.cell)) {
        assert!(cell.x < game.cols() && cell.y < game.rows() && taken.insert(cell), "{cell:?}");
    }
    let score = match game.mode() {
        Mode::Digits => snake.len() as u32,
        Mode::Sprint | Mode::Matrix => game.eaten(),
        Mode::Frogs => game.eaten() * u32::from(game.level().unwrap()),
        _ => game.eaten() * 10,
    };
    assert_eq!(game.score(), score);
    assert_eq!(game.food().is_empty(), game.phase() == Phase::Won);
    assert_eq!(game.cause().is_some(), game.phase() == Phase::Over);
}

proptest! {
    #![proptest_config(seeded_cases(150))]

    #[test]
    fn the_body_the_food_and_the_score_stay_sound(options in any_options(), acts in any_acts()) {
        perform(&mut ready(options), &acts, assert_sound);
    }

    #[test]
    fn digits_grows_by_exactly_what_it_eats(seed in any::<u32>()) {
        let mut game = ready(Options::new(Mode::Digits).seed(seed));
        let mut earned = 10;
        for _ in 0..60 {
            let (foods, way) = (game.food().to_vec(), towards_food(&game));
            go(&mut game, way);
            earned += foods.iter().find(|food| food.cell == game.head()).map_or(0, |food| food.value);
            prop_assert_eq!(game.score() + game.owed(), u32::from(earned));
            prop_assert_eq!(game.food().iter().map(|food| food.value).sum::<u8>(), 15);
        }
    }

    #[test]
    fn no_text_makes_the_map_reader_panic(map in "([.]{3,6}[x>v<^…]?[/\n ]){0,7}\\PC{0,1}") {
        match Game::new(&classic().map(map)) {
            Ok(game) => assert_sound(&game),
            Err(error) => prop_assert_eq!(error.code(), "bad-map"),
        }
    }
}

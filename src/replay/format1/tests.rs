use super::{read, write};
use crate::replay::{Boosts, Recording, Track};
use crate::rules::{Cell, Date, Goal, MAZE_STAGES, Mode, OptionName, Options, Scoring, Setup};

fn recording(options: &Options) -> Recording {
    let Ok((setup, seed)) = Setup::new(options) else { panic!("{options:?}") };
    Recording {
        setup,
        seed: seed.unwrap_or(7),
        tracks: vec![Track::default()],
        boosts: Boosts::default(),
        steps: 0,
        is_waiting: true,
        assisted: false,
        turn_by_turn: false,
    }
}

/// When this fails, a mode has been edited. Its games then need a later format.
#[test]
fn each_of_its_modes_as_it_is_today_fits() {
    let alone = Mode::ALL.iter().take_while(|&&mode| mode != Mode::Duel);
    let modes = alone.map(|&mode| match mode.takes(OptionName::Date) {
        true => Options::new(mode).date(Date::new(2027, 1, 5).unwrap()),
        false => Options::new(mode),
    });
    let layouts = MAZE_STAGES.map(|map| Options::default().map(map));
    let extremes = Options::default().cols(64).rows(4).level(9).foods(5).wrap(true);
    for options in modes.chain(layouts).chain([extremes]) {
        let game = recording(&options);
        let body = write(&game).unwrap_or_else(|| panic!("{options:?} does not fit"));
        assert_eq!(read(&body).unwrap().setup, game.setup);
    }
}

#[test]
fn a_game_of_an_edited_mode_is_not_passed_off_as_the_released_one() {
    let edits: [fn(&mut Recording); 5] = [
        |game| game.setup.rules.scoring = Scoring::PerFood(20),
        |game| game.setup.rules.goal = Goal::Stages { maps: &MAZE_STAGES[..9], foods_each: 10 },
        |game| game.setup.map.rocks.insert(Cell::new(0, 0)),
        |game| game.setup.foods = 2,
        |game| game.tracks.push(Track::default()),
    ];
    for edit in edits {
        let mut game = recording(&Options::new(Mode::Maze));
        edit(&mut game);
        assert_eq!(write(&game), None);
    }
}

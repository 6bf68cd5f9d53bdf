use super::{json, options, running};
use crate::code::PREFIX;
use crate::*;
use oorandom::Rand32;
use tanchi::replay::envelope::{ALPHABET, open, seal};
use tanchi::session::Command;
use tanchi::{Error, Phase};

/// Two seconds of a small game, written by the first release that had the field.
const FIRST: &str = include_str!("layout-0.txt");

fn ended() -> Game {
    let mut game = running(&options(5).rivals(3));
    while game.phase() == Phase::Running {
        game.step();
    }
    game
}

#[test]
fn a_code_of_the_first_layout_opens_whatever_has_become_of_the_rules() {
    let (game, clip) = Game::load_with_clip(FIRST).unwrap();
    let state = game.state();
    assert_eq!(
        (state.summary.phase, state.summary.steps, state.summary.seed),
        (Phase::Paused, 60, 9)
    );
    assert_eq!(Vec::from_iter(state.snakes.iter().map(|snake| snake.cells.len())), [21, 586, 473]);
    assert_eq!((state.food.len(), clip.unwrap().wishes.len()), (216, 60));
}

#[test]
fn an_unplayed_game_and_an_ended_one_open_as_they_were() {
    for game in [Game::new(&options(1)).unwrap(), ended()] {
        let code = game.save().unwrap();
        assert!(code.starts_with(PREFIX));
        assert_eq!(json(&Game::load(&format!(" “{code}”\n")).unwrap()), json(&game));
    }
}

#[test]
fn a_result_alone_fits_in_a_link_and_keeps_its_figures() {
    let game = ended();
    let code = game.save_result().unwrap();
    let loaded = Game::load(&code).unwrap();
    let figures = |game: &Game| {
        let (all, world) = (game.summary(), &game.world);
        (
            all.phase,
            all.cause,
            all.score,
            all.steps,
            world.setup,
            world.best_place,
            world.player().kills,
        )
    };
    assert!(code.len() < 50, "{code}");
    assert_eq!((figures(&loaded), loaded.save_result()), (figures(&game), Ok(code)));
}

#[test]
fn a_cut_code_is_damaged_and_a_later_layout_is_newer() {
    let code = ended().save().unwrap();
    assert_eq!(Game::load(&code[..code.len() - 9]).err(), Some(Error::Damaged));
    let (version, mut body) = open(&code).unwrap();
    assert_eq!(Game::load(&seal(version, &body[..900]).unwrap()).err(), Some(Error::Damaged));
    body[1] = b'M';
    assert_eq!(Game::load(&seal(version, &body).unwrap()).err(), Some(Error::Newer));
}

#[test]
fn no_code_with_a_true_checksum_traps() {
    let (mut chance, mut opened) = (Rand32::new(1), 0);
    for code in [ended().save().unwrap(), ended().save_result().unwrap(), FIRST.into()] {
        let (version, whole) = open(&code).unwrap();
        for _ in 0..400 {
            let mut body = whole.clone();
            for _ in 0..2 {
                // Most of what can be wrong is near the start.
                let most = chance.rand_range(2..body.len().min(300) as u32);
                body[chance.rand_range(1..most) as usize] =
                    ALPHABET[chance.rand_range(0..64) as usize];
            }
            let Ok(mut game) = Game::load(&seal(version, &body).unwrap()) else { continue };
            game.send(Command::Start);
            (0..70).for_each(|_| _ = game.step());
            assert_eq!(
                Game::load(&game.save().unwrap()).unwrap().summary().score,
                game.state().summary.score
            );
            opened += 1;
        }
    }
    assert!(opened > 100, "{opened}");
}

/// tests/dist/endless.test.js holds the wasm to the same file.
#[test]
fn a_long_game_ends_in_the_recorded_checksum() {
    let mut game = running(&options(7).rivals(40).skill(3).seconds(100));
    for step in 0..3000 {
        game.steer(f64::from(step) / 37.0, step % 90 < 30);
        game.step();
    }
    let (code, path) = (game.save().unwrap(), "../../tests/fixtures/endless-checksum.txt");
    let sum = format!("{}\n", &code[code.len() - 7..]);
    if std::fs::read_to_string(path).ok().as_ref() != Some(&sum) {
        std::fs::write(path, sum).unwrap();
        panic!("the rules have changed; if that was meant, commit {path}");
    }
}

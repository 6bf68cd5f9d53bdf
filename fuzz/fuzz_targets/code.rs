//! Any body behind a valid checksum is refused, or is a game that saves and loads again.
//!
//! A body is only whole if its game can be played to its last step, which chance
//! seldom brings about. So the input is also played as a game, whose code is then altered.

#![no_main]

#[path = "../../tests/engine/sealing.rs"]
mod sealing;

use sealing::{ALPHABET, seal};
use tanchi::{Direction, Game, Key, Mode, Options, Phase, Twist};

const CHECKSUM_LETTERS: usize = 7;
const MOST_MOVES: usize = 100;
const PILOTED_STEPS: u8 = 16;
/// The autopilot's steps cost a hundred times more than a player's.
const PILOTED_UNTIL: u64 = 32;

fn symbol(byte: u8) -> char {
    ALPHABET[usize::from(byte) % 64].into()
}

fn check(unsealed: &str) {
    if let Ok(game) = Game::load(&seal(unsealed)) {
        assert_eq!(Game::load(&game.save().unwrap()).unwrap().to_json(), game.to_json());
    }
}

fn options(&[mode, board, foods, seed, limit, a, b, c]: &[u8; 8]) -> Options {
    let bits = u32::from_le_bytes([a, b, c, 0]);
    let mut twists = Vec::<Twist>::new();
    for (bit, &twist) in Twist::ALL.iter().enumerate() {
        if bits >> bit & 1 == 1 && twists.iter().all(|other| other.goes_with(twist)) {
            twists.push(twist);
        }
    }
    let [board, foods, limit] = [board, foods, limit].map(u32::from);
    let options = match Mode::ALL.get(usize::from(mode % 32)) {
        Some(Mode::Journey) => return Options::new(Mode::Journey).stage(1 + board % 40),
        Some(&mode) => Options::new(mode),
        None => {
            let sized = Options::default().cols(4 + board % 16).rows(4 + board / 16);
            sized.foods(1 + foods % 5).wrap(foods > 127)
        }
    };
    let options = options.twists(twists).seed(seed.into());
    match limit % 4 {
        0 => options.goal(limit / 4),
        1 => options.seconds(limit / 4),
        _ => options,
    }
}

/// A byte is a key and up to three steps, or else a stretch for the autopilot: keys pressed at
/// random seldom reach the meals at which most twists act.
fn played(options: &Options, moves: &[u8]) -> Option<Game> {
    let mut game = Game::new(options).ok()?;
    for &byte in moves.iter().take(MOST_MOVES) {
        let is_piloted = byte % 64 == 63 && game.steps() < PILOTED_UNTIL;
        game.set_autopilot(is_piloted);
        let turn = Key::Turn(Direction::ALL[usize::from(byte % 4)]);
        game.press(if byte < 250 { turn } else { Key::Boost });
        let steps = if is_piloted { PILOTED_STEPS } else { byte / 4 % 4 };
        (0..steps).for_each(|_| _ = game.step());
    }
    if game.phase() == Phase::Running {
        game.press(Key::Pause);
    }
    Some(game)
}

fn play_and_alter(bytes: &[u8]) -> Option<()> {
    let (choices, rest) = bytes.split_first_chunk()?;
    let (&[place, replacement], moves) = rest.split_first_chunk()?;
    let game = played(&options(choices), moves)?;
    let code = game.save().unwrap();
    assert_eq!(Game::load(&code).unwrap().to_json(), game.to_json());
    let mut unsealed = code[..code.len() - CHECKSUM_LETTERS].to_owned();
    let place = usize::from(place) % unsealed.len();
    unsealed.replace_range(place..=place, &symbol(replacement).to_string());
    check(&unsealed);
    Some(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&kind, bytes)) = bytes.split_first() else { return };
    let body = || bytes.iter().copied().map(symbol).collect::<String>();
    match kind % 4 {
        0 => _ = Game::load(&String::from_utf8_lossy(bytes)),
        1 | 2 => check(&format!("{}{}", 1 + kind / 4 % 3, body())),
        _ => _ = play_and_alter(bytes),
    }
});

//! Any text is refused as a puzzle's map or as the body of its code, or is a game that plays, saves
//! and loads.

#![no_main]

#[path = "../../tests/engine/sealing.rs"]
mod sealing;

use sealing::{ALPHABET, seal};
use tanchi::{Direction, Mode, Options};
use tanchi_puzzle::{Game, Search, code::PREFIX};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let body: String =
        text.bytes().map(|byte| char::from(ALPHABET[usize::from(byte) % 64])).collect();
    let games = [
        Game::new(&Options::new(Mode::Puzzle).map(text)),
        Game::load(&seal(&format!("{PREFIX}{body}"))),
    ];
    for mut game in games.into_iter().flatten() {
        for byte in text.bytes() {
            _ = game.turn(Direction::ALL[usize::from(byte) % 4]) || game.undo();
        }
        Search::new(game.puzzle(), game.position(), 200).finish();
        if let Ok(code) = game.save() {
            assert_eq!(Game::load(&code).unwrap().position(), game.position());
        }
    }
});

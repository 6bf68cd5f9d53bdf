//! Any body behind a valid checksum is refused, or is an open field that plays, saves and loads.
//!
//! Chance seldom makes a whole snapshot, so the input also alters the code of a real one.

#![no_main]

#[path = "../../tests/engine/sealing.rs"]
mod sealing;

use sealing::{ALPHABET, seal};
use std::sync::LazyLock;
use tanchi::{Key, Mode, Options};
use tanchi_endless::{Game, code::PREFIX};

const CHECKSUM_LETTERS: usize = 7;

/// A field with its best moment, a timed one without, and a result alone.
static CODES: LazyLock<[String; 3]> = LazyLock::new(|| {
    let mut game = Game::new(&Options::new(Mode::Endless).seed(1).rivals(1).seconds(5)).unwrap();
    game.press(Key::Confirm);
    (0..100).for_each(|_| _ = game.step());
    let with_clip = include_str!("../../crates/endless/src/tests/layout-0.txt");
    [with_clip.trim().into(), game.save().unwrap(), game.save_result().unwrap()]
});

fn symbol(byte: u8) -> u8 {
    ALPHABET[usize::from(byte) % 64]
}

fn check(unsealed: &[u8]) {
    let Ok((mut game, clip)) = Game::load_with_clip(&seal(str::from_utf8(unsealed).unwrap()))
    else {
        return;
    };
    if let Some(mut clip) = clip {
        clip.wishes.truncate(4);
        let mut moment = Game::around(clip.start, false);
        for wish in clip.wishes {
            moment.wish(wish);
            moment.step();
        }
    }
    game.press(Key::Confirm);
    (0..4).for_each(|_| _ = game.step());
    for code in [game.save(), game.save_result()] {
        assert_eq!(Game::load(&code.unwrap()).unwrap().summary().score, game.summary().score);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&kind, bytes)) = bytes.split_first() else { return };
    let Some(code) = CODES.get(usize::from(kind % 4)) else {
        return check(&Vec::from_iter(PREFIX.bytes().chain(bytes.iter().copied().map(symbol))));
    };
    let mut unsealed = code.as_bytes()[..code.len() - CHECKSUM_LETTERS].to_vec();
    for &[high, low, byte] in bytes.as_chunks().0 {
        let place = usize::from(u16::from_be_bytes([high, low])) % unsealed.len();
        unsealed[place] = symbol(byte);
    }
    check(&unsealed);
});

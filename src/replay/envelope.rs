//! The version before a code's body and the checksum after it. Every later format keeps
//! this envelope, which is how an altered code is told from a newer one.

use super::MAX_CHARACTERS;
use crate::rules::{Error, is_blank};
use crc::{CRC_32_ISO_HDLC, Crc};
use std::sync::LazyLock;

pub const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const CHECKSUM_LETTERS: usize = 7;

/// Its table is quicker to work out than to download.
static CRC: LazyLock<Crc<u32>> = LazyLock::new(|| Crc::<u32>::new(&CRC_32_ISO_HDLC));

/// A symbol's place in `ALPHABET`.
#[inline]
pub fn value_of(symbol: u8) -> Option<u8> {
    // A table, because a code may have millions, and branches on them cannot be foreseen.
    static VALUES: [Option<u8>; 256] = {
        let (mut values, mut value) = ([None; 256], 0);
        while value < ALPHABET.len() {
            values[ALPHABET[value] as usize] = Some(value as u8);
            value += 1;
        }
        values
    };
    VALUES[usize::from(symbol)]
}

/// Five bits a symbol, lowest first, so that a code always ends in a letter.
fn spelled(sum: u32) -> [u8; CHECKSUM_LETTERS] {
    std::array::from_fn(|index| ALPHABET[(sum >> (5 * index)) as usize % 32])
}

/// As in zlib.
pub fn crc32(bytes: &[u8]) -> u32 {
    CRC.checksum(bytes)
}

fn checksum(symbols: &[u8]) -> [u8; CHECKSUM_LETTERS] {
    spelled(crc32(symbols))
}

/// The shortest start of these symbols that ends in its own checksum.
pub fn sealed_start(symbols: &[u8]) -> Option<&[u8]> {
    let mut digest = CRC.digest();
    let start = symbols.windows(1 + CHECKSUM_LETTERS).position(|window| {
        digest.update(&window[..1]);
        let sum = digest.clone().finalize();
        window[1] == ALPHABET[sum as usize % 32] && window[1..] == spelled(sum)
    })?;
    Some(&symbols[..=start + CHECKSUM_LETTERS])
}

pub fn seal(version: u8, body: &[u8]) -> Result<String, Error> {
    if 1 + body.len() + CHECKSUM_LETTERS > MAX_CHARACTERS {
        return Err(Error::TooLarge);
    }
    let sealed = [&[version], body].concat();
    Ok(sealed.iter().chain(&checksum(&sealed)).copied().map(char::from).collect())
}

/// The version and the body, if these are just a code's symbols. That takes one pass over them.
pub(super) fn unsealed(symbols: &[u8]) -> Option<(u8, &[u8])> {
    let (sealed @ [version, body @ ..], sum) = symbols.split_last_chunk()? else { return None };
    let is_a_code = symbols.len() <= MAX_CHARACTERS && version.is_ascii_alphanumeric();
    (is_a_code && *sum == checksum(sealed)).then_some((*version, body))
}

/// The version and the body of a code, whatever spaces are in it and punctuation around it.
pub fn open(text: &str) -> Result<(u8, Vec<u8>), Error> {
    if let Some((version, body)) = unsealed(text.as_bytes()) {
        return Ok((version, body.to_vec()));
    }
    let (mut symbols, mut end) = (Vec::with_capacity(text.len().min(MAX_CHARACTERS)), 0);
    for (index, character) in text.chars().enumerate() {
        if index == MAX_CHARACTERS {
            return Err(Error::TooLarge);
        }
        // The last two of the alphabet are no letters or digits.
        if u8::try_from(character).ok().and_then(value_of).is_some_and(|value| value < 62) {
            symbols.push(character as u8);
            end = symbols.len();
        } else if end > 0 && !is_blank(character) {
            // Kept for now, as it may turn out to be after the end.
            symbols.push(if character.is_ascii() { character as u8 } else { b'?' });
        }
    }
    let (version, body) = unsealed(&symbols[..end]).ok_or(Error::Damaged)?;
    Ok((version, body.to_vec()))
}

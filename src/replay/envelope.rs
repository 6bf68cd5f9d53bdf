//! The version before a code's body and the checksum after it. Every later format keeps
//! this envelope, which is how an altered code is told from a newer one.

use super::{CodeError, MAX_CHARACTERS};
use crate::rules::is_blank;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

pub const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const CHECKSUM_LETTERS: usize = 7;

/// Five bits a symbol, lowest first, so that a code always ends in a letter.
fn checksum(symbols: &[u8]) -> [u8; CHECKSUM_LETTERS] {
    let sum = const { Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC) }.checksum(symbols);
    std::array::from_fn(|index| ALPHABET[(sum >> (5 * index)) as usize % 32])
}

pub fn seal(version: u8, body: &[u8]) -> Result<String, CodeError> {
    if 1 + body.len() + CHECKSUM_LETTERS > MAX_CHARACTERS {
        return Err(CodeError::TooLarge);
    }
    let sealed = [&[version], body].concat();
    Ok(sealed.iter().chain(&checksum(&sealed)).copied().map(char::from).collect())
}

/// The version and the body of a code, whatever spaces are in it and punctuation around it.
pub fn open(text: &str) -> Result<(u8, Vec<u8>), CodeError> {
    let (mut symbols, mut end) = (Vec::new(), 0);
    for (index, character) in text.chars().enumerate() {
        if index == MAX_CHARACTERS {
            return Err(CodeError::TooLarge);
        }
        if character.is_ascii_alphanumeric() {
            symbols.push(character as u8);
            end = symbols.len();
        } else if end > 0 && !is_blank(character) {
            // Kept for now, as it may turn out to be after the end.
            symbols.push(if character.is_ascii() { character as u8 } else { b'?' });
        }
    }
    match symbols[..end].split_last_chunk() {
        Some((sealed @ [version, body @ ..], sum)) if *sum == checksum(sealed) => {
            Ok((*version, body.to_vec()))
        }
        _ => Err(CodeError::Damaged),
    }
}

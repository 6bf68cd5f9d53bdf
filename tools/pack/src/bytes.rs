//! Foresees the bytes that are not instructions: a wasm's data, and the text.

use crate::channel::Channel;
use crate::coder::{Coder, Lane};
use crate::mixer::hash;

#[derive(Default)]
pub struct Bytes {
    /// The latest eight, the last lowest.
    recent: u64,
    /// The hash of the Latin word so far, of the latest, and of the last before `:` or `=`.
    word: u32,
    last_word: u32,
    property: u32,
    /// The latest marks of punctuation, the last lowest.
    marks: u32,
    /// The latest that tells style sheets, markup and prose apart.
    setting: u32,
    /// Where this row began, and how long the last was. The data has many boards, drawn in rows.
    row_start: usize,
    row_length: usize,
}

/// The top three bits of each byte tell digits, letters and the bytes of UTF-8 apart.
const SORTS: u32 = 0xe0e0_e0e0;

impl Bytes {
    pub fn code_data(&mut self, coder: &mut Coder<impl Channel>) {
        let (four, above) = (self.recent as u32, coder.at - self.row_length);
        let row_above = coder.bytes[above.saturating_sub(1)..coder.at].iter().take(3);
        let around = row_above.fold(four & 0xff, |around, &byte| around << 8 | u32::from(byte));
        let contexts = [
            four & SORTS & 0xff_ff00,
            four & 0xff,
            four & 0xffff,
            four,
            around,
            // The same byte of the two words before.
            hash([four >> 24, (self.recent >> 56) as u32]),
        ];
        let is_on_a_board = matches!(four as u8, b'.' | b'x' | b'/');
        let variant = if is_on_a_board { 4 } else { u32::from(four as u8 / 64) };
        let byte = coder.byte(Lane::Data, variant, &contexts);
        if matches!(byte, b'\n' | b'/') {
            (self.row_start, self.row_length) = (coder.at, coder.at - self.row_start);
        }
        self.note(byte, coder);
    }

    pub fn code_text(&mut self, coder: &mut Coder<impl Channel>) {
        let four = self.recent as u32;
        let (one, mark) = (four & 0xff, self.marks & 0xff);
        let contexts = [
            hash([one, self.word, self.marks & 0xff_00ff, self.property]),
            hash([one, self.word]),
            four & 0xffff,
            hash([one, four & SORTS & 0xff_0000, self.setting]),
            four,
            hash([four & SORTS & 0xff00, self.word, mark, self.setting]),
        ];
        // Within a Chinese character, only a quarter of all bytes can come.
        let variant = match four.to_le_bytes() {
            [0xe0..=0xff, ..] | [_, 0xe0..=0xff, ..] => 0,
            [0x80..=0xff, ..] => 1,
            _ => 2,
        };
        let byte = coder.byte(Lane::Text, variant, &contexts);
        self.note_in_text(byte);
        self.note(byte, coder);
    }

    fn note_in_text(&mut self, byte: u8) {
        if byte.is_ascii_alphabetic() {
            // A capital begins a word, as it does in a name.
            let before = if byte.is_ascii_uppercase() { 0 } else { self.word };
            self.word = hash([before, byte.to_ascii_lowercase().into()]);
            self.last_word = self.word;
            return;
        }
        self.word = 0;
        if byte.is_ascii() && !matches!(byte, b' ' | b'0'..=b'9') {
            self.marks = self.marks << 8 | u32::from(byte);
        }
        if matches!(byte, b':' | b'=') {
            self.property = self.last_word;
        }
        if matches!(byte, 0 | b'{' | b'}' | b'<' | b'>' | b'(' | b')' | b':' | b';') {
            self.setting = byte.into();
        }
    }

    fn note(&mut self, byte: u8, coder: &mut Coder<impl Channel>) {
        self.recent = self.recent << 8 | u64::from(byte);
        coder.repeats.search();
    }
}

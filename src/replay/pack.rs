//! Several levels or puzzles in order, as one text in the envelope of a code. docs/formats.md
//! describes it.

use super::bits::{Reader, Writer};
use super::envelope::{ALPHABET, open, seal, value_of};
use super::salvage::salvage;
use serde::{Deserialize, Serialize};

/// A letter, where a code has a digit.
pub const VERSION: u8 = b'P';
pub const MOST_MEMBERS: usize = 20;
/// In characters. A member's name is a title too.
pub const LONGEST_TITLE: usize = 80;
pub const LONGEST_MESSAGE: usize = 300;
/// More than twenty of the largest maps take.
pub const MAX_CHARACTERS: usize = 120_000;

const LENGTH_BITS: u32 = 18;
/// The version, the length and the checksum.
const AROUND_THE_BODY: usize = 11;
/// A character is a run of ones that chooses a width, and then its number in so many bits.
const WIDTHS: [u32; 3] = [7, 16, 21];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
pub struct Pack {
    pub title: String,
    /// For a reader who has finished every member.
    pub message: String,
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Member {
    pub name: String,
    /// The code of its game before the first step.
    pub code: String,
    /// Every try has that code's seed, and not one of its own.
    pub is_seeded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackError {
    /// It does not begin as a pack does.
    Foreign,
    /// It is shorter than it says.
    Cut,
    Damaged,
    Newer,
    /// It is beyond one of the limits.
    TooLarge,
}

use PackError::{Cut, Damaged, Foreign, Newer, TooLarge};

impl PackError {
    pub fn name(self) -> &'static str {
        ["foreign", "cut", "damaged", "newer", "too-large"][self as usize]
    }
}

fn read_count(input: &mut Reader, most: usize) -> Result<u32, PackError> {
    let count = input.number().ok_or(Damaged)?;
    if count as usize > most { Err(TooLarge) } else { Ok(count) }
}

fn read_text(input: &mut Reader, most: usize) -> Result<String, PackError> {
    let mut text = String::new();
    for _ in 0..read_count(input, most)? {
        let class = (0..2).take_while(|_| input.bits(1) == Some(1)).count();
        text.push(input.bits(WIDTHS[class]).and_then(char::from_u32).ok_or(Damaged)?);
    }
    Ok(text)
}

fn read_member(input: &mut Reader) -> Result<Member, PackError> {
    let name = read_text(input, LONGEST_TITLE)?;
    let is_seeded = input.bits(1) == Some(1);
    let mut symbols = Vec::new();
    for _ in 0..read_count(input, MAX_CHARACTERS)? {
        symbols.push(ALPHABET[input.bits(6).ok_or(Damaged)? as usize % 64]);
    }
    let (&version, body) = symbols.split_first().ok_or(Damaged)?;
    Ok(Member { name, code: seal(version, body).map_err(|_| TooLarge)?, is_seeded })
}

/// Why a text has no checksum that fits.
fn what_befell(text: &str) -> PackError {
    let mut symbols = text.as_bytes().to_vec();
    symbols.retain(|&symbol| value_of(symbol).is_some());
    let [VERSION, rest @ ..] = &symbols[..] else { return Foreign };
    let length = Reader::new(rest).bits(LENGTH_BITS);
    if length.is_some_and(|length| length as usize <= symbols.len()) { Damaged } else { Cut }
}

fn write_text(out: &mut Writer, text: &str, most: usize) -> Result<(), PackError> {
    let count = text.chars().count();
    if count > most {
        return Err(TooLarge);
    }
    out.number(count as u32);
    for number in text.chars().map(u32::from) {
        let class = WIDTHS.iter().take_while(|&&width| number >> width > 0).count();
        let (count, run) = [(1, 0b0), (2, 0b10), (2, 0b11)][class];
        out.bits(count, run);
        out.bits(WIDTHS[class], number);
    }
    Ok(())
}

impl Pack {
    /// The pack that a text begins with, whatever a chat app or Markdown has made of it. Its
    /// members' codes are not opened.
    pub fn read(text: &str) -> Result<Self, PackError> {
        if text.len() > 2 * MAX_CHARACTERS {
            return Err(TooLarge);
        }
        let whole = salvage(text).ok_or_else(|| what_befell(text))?;
        let body = match open(&whole) {
            _ if whole.len() > MAX_CHARACTERS => return Err(TooLarge),
            Ok((VERSION, body)) => body,
            Ok((version, _)) if version > VERSION => return Err(Newer),
            _ => return Err(Foreign),
        };
        let input = &mut Reader::new(&body);
        let length = input.bits(LENGTH_BITS);
        let title = read_text(input, LONGEST_TITLE)?;
        let message = read_text(input, LONGEST_MESSAGE)?;
        let mut members = Vec::new();
        for _ in 0..read_count(input, MOST_MEMBERS)? {
            members.push(read_member(input)?);
        }
        if members.is_empty() || !input.is_finished() || length != Some(whole.len() as u32) {
            return Err(Damaged);
        }
        Ok(Self { title, message, members })
    }

    /// It is `Damaged` if it has no member, or one whose code is.
    pub fn write(&self) -> Result<String, PackError> {
        let mut out = Writer::default();
        write_text(&mut out, &self.title, LONGEST_TITLE)?;
        write_text(&mut out, &self.message, LONGEST_MESSAGE)?;
        match self.members.len() {
            0 => return Err(Damaged),
            count @ ..=MOST_MEMBERS => out.number(count as u32),
            _ => return Err(TooLarge),
        }
        for Member { name, code, is_seeded } in &self.members {
            write_text(&mut out, name, LONGEST_TITLE)?;
            out.bits(1, (*is_seeded).into());
            // The pack's checksum stands for each member's own.
            let (version, body) = open(code).map_err(|_| Damaged)?;
            out.number(1 + body.len() as u32);
            for symbol in [version].into_iter().chain(body) {
                out.bits(6, value_of(symbol).ok_or(Damaged)?.into());
            }
        }
        let body = out.finish();
        let length = body.len() + AROUND_THE_BODY;
        if length > MAX_CHARACTERS {
            return Err(TooLarge);
        }
        let mut header = Writer::default();
        header.bits(LENGTH_BITS, length as u32);
        seal(VERSION, &[header.finish(), body].concat()).map_err(|_| TooLarge)
    }
}

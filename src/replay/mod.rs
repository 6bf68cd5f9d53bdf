//! A game as its inputs, and their text form. docs/formats.md describes it.

mod bits;
mod envelope;
mod format1;
mod format2;
mod recording;
mod salvage;
pub mod work;

pub use recording::{Boosts, Recording, Track};
pub use salvage::salvage_signed;

pub const MAX_CHARACTERS: usize = 2_000_000;
pub const MAX_STEPS: u32 = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Damaged,
    Newer,
    TooLarge,
}

fn is_too_long(Recording { steps, setup, .. }: &Recording) -> bool {
    *steps > MAX_STEPS.into() || steps * work::of_each_step(setup) > work::MAX_WORK
}

pub fn encode(recording: &Recording) -> Result<String, CodeError> {
    if is_too_long(recording) {
        return Err(CodeError::TooLarge);
    }
    // The oldest format that can hold it, so that the most releases can open it.
    if let Some(body) = format1::write(recording) {
        return envelope::seal(format1::VERSION, &body);
    }
    let body = format2::write(recording).expect("a test holds every mode to the formats' tables");
    envelope::seal(format2::VERSION, &body)
}

pub fn decode(code: &str) -> Result<Recording, CodeError> {
    let recording = match envelope::open(code)? {
        (format1::VERSION, body) => format1::read(&body),
        (format2::VERSION, body) => format2::read(&body),
        (..format1::VERSION, _) => Err(CodeError::Damaged),
        _ => Err(CodeError::Newer),
    }?;
    if is_too_long(&recording) { Err(CodeError::TooLarge) } else { Ok(recording) }
}

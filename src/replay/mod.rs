//! A game as its inputs, and their text form. docs/formats.md describes it.

pub mod bits;
pub mod envelope;
mod format1;
mod format2;
mod format3;
mod maps;
pub mod pack;
mod recording;
mod released;
mod salvage;
pub mod work;

#[cfg(test)]
mod tests;

pub use envelope::crc32;
pub use format3::VERSION;
pub use recording::{Boosts, Recording, Track};
pub use salvage::salvage_signed;

use crate::rules::{Error, STAGES};
use bits::{Reader, Writer};

pub const MAX_CHARACTERS: usize = 2_000_000;
pub const MAX_STEPS: u32 = 10_000_000;

fn is_too_long(Recording { steps, setup, .. }: &Recording) -> bool {
    *steps > MAX_STEPS.into() || steps * work::of_each_step(setup) > work::MAX_WORK
}

pub fn encode(recording: &Recording) -> Result<String, Error> {
    if is_too_long(recording) {
        return Err(Error::TooLarge);
    }
    let mut out = Writer::default();
    format3::write(&mut out, recording);
    envelope::seal(format3::VERSION, &out.finish())
}

pub fn decode(code: &str) -> Result<Recording, Error> {
    let (version, body) = envelope::open(code)?;
    let input = &mut Reader::new(&body);
    let recording = match version {
        format1::VERSION => format1::read(input),
        format2::VERSION => format2::read(input),
        format3::VERSION => format3::read(input),
        ..format1::VERSION => Err(Error::Damaged),
        _ => Err(Error::Newer),
    }?;
    let Recording { setup, tracks, boosts, .. } = &recording;
    let seats = setup.seats.count();
    let inputs_fit = tracks.len() == seats && (seats == 1 || boosts.0.is_empty());
    if !(input.is_finished() && inputs_fit && setup.is_playable()) {
        Err(Error::Damaged)
    } else if setup.stage.is_some_and(|stage| stage.number > Some(STAGES)) {
        Err(Error::Newer)
    } else if is_too_long(&recording) {
        Err(Error::TooLarge)
    } else {
        Ok(recording)
    }
}

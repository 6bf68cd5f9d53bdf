//! The reader of format 1, which holds a plain game of one of the first nine modes.

use super::bits::Reader;
use super::recording::Recording;
use super::{maps, released};
use crate::rules::Error::{self, Damaged};
use crate::rules::{Date, Mode};

pub const VERSION: u8 = b'1';
pub const MODES: usize = 9;

pub fn read(input: &mut Reader) -> Result<Recording, Error> {
    let mut start = || {
        let mode = *Mode::ALL[..MODES].get(input.bits(4)? as usize)?;
        let flags = input.bits(3)?;
        Some(read_game(input, mode)?.with_flags(flags))
    };
    let mut recording = start().ok_or(Damaged)?;
    recording.steps = input.steps()?;
    recording.tracks.push(input.track(1).ok_or(Damaged)?);
    recording.boosts.0 = input.ascending().ok_or(Damaged)?;
    Ok(recording)
}

/// The seed and the setup, which format 2 has in the same form.
pub fn read_game(input: &mut Reader, mode: Mode) -> Option<Recording> {
    let seed = input.bits(32)?;
    if mode == Mode::Daily {
        let (setup, seed) = released::setup(mode, Some(Date::from_number(seed)?));
        return Some(Recording::empty(setup, seed?));
    }
    let (mut setup, _) = released::setup(mode, None);
    if setup.level.is_some() {
        setup.level = Some(input.small(4, 1..=9)?);
    }
    if mode == Mode::Classic {
        let wrap = input.bits(1)? == 1;
        setup.foods = input.small(3, 1..=5)?;
        setup.map = maps::read(input).filter(|map| map.fittings.is_none())?;
        setup.map.grid.wrap = wrap;
    }
    Some(Recording::empty(setup, seed))
}

//! Format 3, the only one that is written. It says how a game differs from its mode as that was
//! released, so it can hold any setup, and a usual one takes next to no room. A later release may
//! add modes, twists, options and numbers, so anything unknown here means a newer code.

mod numbers;

use super::bits::{Reader, Writer};
use super::recording::Recording;
use super::{maps, released};
use crate::rules::Error::{self, Damaged, Newer};
use crate::rules::{Date, Map, Mode, OPTION_COUNT, OptionName, Setup, Twist};

pub const VERSION: u8 = b'3';

pub fn write(out: &mut Writer, recording: &Recording) {
    let Recording { setup, tracks, .. } = recording;
    let (usual, seed_of_the_day) = released::setup(setup.mode, setup.date);
    out.number(setup.mode as u32);
    out.bits(3, recording.flags());
    out.bits(1, setup.date.is_some().into());
    if let Some(date) = setup.date {
        out.bits(32, date.number());
    }
    if seed_of_the_day.is_none() {
        out.bits(32, recording.seed);
    }
    out.differences(&numbers::of(setup), &numbers::of(&usual));
    out.differences(&setup.rules.options.map(u32::from), &[0; OPTION_COUNT]);
    let is_in_force =
        |&number: &u32| setup.rules.twists.iter().any(|twist| twist.number() == number);
    out.ascending(&Vec::from_iter((0..=u8::MAX.into()).filter(is_in_force)));

    let own_maps = maps_of(setup);
    let own_maps = if own_maps == maps_of(&usual) { &[] } else { &own_maps[..] };
    for map in own_maps {
        out.bits(1, 1);
        maps::write(out, map);
    }
    out.bits(1, 0);

    out.number(recording.steps as u32);
    for track in tracks {
        // Only a snake that is waiting can turn right round.
        let width = if track.0.iter().all(|turn| turn.quarters % 2 == 1) { 1 } else { 2 };
        out.bits(1, width - 1);
        out.track(width, track);
    }
    out.ascending(&recording.boosts.0);
}

/// With walls, since `wrap` is among the numbers.
fn maps_of(setup: &Setup) -> Vec<Map> {
    let mut maps: Vec<Map> = setup.maps().cloned().collect();
    maps.iter_mut().for_each(|map| map.grid.wrap = false);
    maps
}

pub fn read(input: &mut Reader) -> Result<Recording, Error> {
    let mode = *Mode::ALL.get(input.number().ok_or(Damaged)? as usize).ok_or(Newer)?;
    let mut recording = read_usual_game(input, mode).ok_or(Damaged)?;
    let setup = &mut recording.setup;
    let (mut numbers, mut options) = (numbers::of(setup), [0; OPTION_COUNT]);
    input.differences(&mut numbers)?;
    input.differences(&mut options)?;
    let twists = input.ascending().ok_or(Damaged)?.into_iter().map(Twist::numbered);
    setup.rules.twists = twists.collect::<Option<_>>().ok_or(Newer)?;
    let mut maps = read_maps(input).ok_or(Damaged)?;
    if maps.is_empty() {
        maps = maps_of(setup);
    }
    numbers::apply(&numbers, setup).ok_or(Newer)?;
    maps.iter_mut().for_each(|map| map.grid.wrap = setup.map.grid.wrap);
    setup.map = maps.remove(0);
    setup.later_maps = (!maps.is_empty()).then(|| maps.into());
    for (&option, number) in OptionName::ALL.iter().zip(options).filter(|pair| pair.1 > 0) {
        if !option.descriptor().is_rule || !option.descriptor().range.contains(&number) {
            return Err(Newer);
        }
        setup.rules = setup.rules.with(option, number);
    }

    recording.steps = input.steps()?;
    for _ in 0..recording.setup.seats.count() {
        let width = 1 + input.bits(1).ok_or(Damaged)?;
        recording.tracks.push(input.track(width).ok_or(Damaged)?);
    }
    recording.boosts.0 = input.ascending().ok_or(Damaged)?;
    Ok(recording)
}

fn read_usual_game(input: &mut Reader, mode: Mode) -> Option<Recording> {
    let flags = input.bits(3)?;
    let date = match input.bits(1)? {
        0 => None,
        _ => Some(Date::from_number(input.bits(32)?)?),
    };
    let (setup, seed_of_the_day) = released::setup(mode, date);
    Some(Recording::empty(setup, seed_of_the_day.or_else(|| input.bits(32))?).with_flags(flags))
}

/// None, if they are the usual ones.
fn read_maps(input: &mut Reader) -> Option<Vec<Map>> {
    /// A map takes a few bits of a code, and a great many more of memory.
    const MOST_MAPS: usize = 100;
    let mut maps = Vec::new();
    while input.bits(1)? == 1 {
        maps.push(maps::read(input).filter(|_| maps.len() < MOST_MAPS)?);
    }
    Some(maps)
}

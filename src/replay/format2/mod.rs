//! Format 2: tagged fields, for the games that format 1 cannot hold. A later release may add
//! tags, modes and twists, and so anything unknown here means a newer code. What is here may
//! never change.

mod boards;
mod multiplayer;

#[cfg(test)]
mod tests;

use super::CodeError::{self, Damaged, Newer, TooLarge};
use super::bits::{Reader, Writer};
use super::recording::{Boosts, Recording, Track, Turn};
use super::{MAX_STEPS, format1};
use crate::rules::Twist;
use crate::rules::{Rules, Setup, Twists};
use std::ops::RangeInclusive;

pub const VERSION: u8 = b'2';

// Fields come in the order of their tags. Only a track may come more than once.
const END: u32 = 0;
const GAME: u32 = 1;
const TWISTS: u32 = 2;
const GOAL: u32 = 3;
const SECONDS: u32 = 4;
const STEPS: u32 = 5;
const TRACK: u32 = 6;
const BOOSTS: u32 = 7;
const WAITING: u32 = 8;
const ASSISTED: u32 = 9;
const TURN_BY_TURN: u32 = 10;

const GOALS: RangeInclusive<u32> = 1..=4096;
const TIMES: RangeInclusive<u32> = 5..=3600;

/// The body of a code, or `None` if this format cannot hold the game.
pub fn write(recording: &Recording) -> Option<Vec<u8>> {
    let Rules { twists, meals_to_win, seconds, .. } = recording.setup.rules;
    let plain =
        Rules { twists: Twists::NONE, meals_to_win: None, seconds: None, ..recording.setup.rules };
    let mut out = Writer::default();
    out.number(GAME);
    let write_game = match &recording.setup {
        setup if setup.seats.count() > 1 => multiplayer::write,
        setup if setup.stage.is_some() || setup.map.fittings.is_some() => boards::write,
        _ => format1::write_game,
    };
    write_game(&mut out, &Setup { rules: plain, ..recording.setup.clone() }, recording.seed)?;
    if !twists.is_empty() {
        out.number(TWISTS);
        out.number(twists.iter().count() as u32);
        for twist in twists.iter() {
            out.number(twist.number());
        }
    }
    let numbers =
        [meals_to_win.map(u32::from), seconds.map(u32::from), Some(recording.steps as u32)];
    for (tag, number) in [GOAL, SECONDS, STEPS].into_iter().zip(numbers) {
        number.into_iter().flat_map(|number| [tag, number]).for_each(|value| out.number(value));
    }
    for Track(turns) in &recording.tracks {
        out.number(TRACK);
        out.list(2, turns.iter().map(|turn| (turn.step, turn.quarters.into())));
    }
    if !recording.boosts.0.is_empty() {
        out.number(BOOSTS);
        out.list(0, recording.boosts.0.iter().map(|&step| (step, 0)));
    }
    let flags = [recording.is_waiting, recording.assisted, recording.turn_by_turn];
    for (tag, _) in [WAITING, ASSISTED, TURN_BY_TURN].into_iter().zip(flags).filter(|flag| flag.1) {
        out.number(tag);
    }
    out.number(END);
    Some(out.finish())
}

pub fn read(body: &[u8]) -> Result<Recording, CodeError> {
    let mut input = Reader::new(body);
    let (mut found, mut last) = (None, END);
    loop {
        let tag = input.number().ok_or(Damaged)?;
        match (tag, &mut found) {
            (END, _) => break,
            _ if tag > TURN_BY_TURN => return Err(Newer),
            _ if tag < last || (tag == last && tag != TRACK) => return Err(Damaged),
            (GAME, _) => found = Some(read_game(&mut input)?),
            (_, Some(recording)) => read_field(&mut input, tag, recording)?,
            (_, None) => return Err(Damaged),
        }
        last = tag;
    }
    found.filter(|recording| input.is_finished() && is_possible(recording)).ok_or(Damaged)
}

fn is_possible(Recording { setup, tracks, boosts, .. }: &Recording) -> bool {
    let (rules, seats) = (setup.rules, setup.seats.count());
    let suits_multiplayer =
        rules.seconds.is_some() && rules.meals_to_win.is_none() && boosts.0.is_empty();
    tracks.len() == seats
        && (seats == 1 || suits_multiplayer)
        && setup.stage.map_or(setup.date.is_none(), |_| rules.meals_to_win.is_some())
        && setup.check_twists().is_ok()
}

fn read_game(input: &mut Reader) -> Result<Recording, CodeError> {
    let number = input.number().ok_or(Damaged)?;
    if let Some(mode) = boards::mode_of(number) {
        return boards::read(input, mode).map(|(setup, seed)| Recording::empty(setup, seed));
    }
    if !multiplayer::has_number(number) {
        return format1::read_game(input, number);
    }
    multiplayer::read(input, number)
        .map(|(setup, seed)| Recording::empty(setup, seed))
        .ok_or(Damaged)
}

/// Small numbers, each with its width in bits, and the least and the most that it may be.
type Fields<const COUNT: usize> = [(u32, u32, u32); COUNT];

fn write_fields<const COUNT: usize>(out: &mut Writer, fields: Fields<COUNT>, values: [u8; COUNT]) {
    fields.iter().zip(values).for_each(|(field, value)| out.bits(field.0, value.into()));
}

fn read_fields<const COUNT: usize>(
    input: &mut Reader,
    fields: Fields<COUNT>,
) -> Option<[u8; COUNT]> {
    let mut values = [0; COUNT];
    for (value, (width, least, most)) in values.iter_mut().zip(fields) {
        *value = input.bits(width).filter(|value| (least..=most).contains(value))? as u8;
    }
    Some(values)
}

fn read_field(input: &mut Reader, tag: u32, recording: &mut Recording) -> Result<(), CodeError> {
    let rules = &mut recording.setup.rules;
    let mut number_in = |range: RangeInclusive<u32>| {
        input.number().filter(|number| range.contains(number)).ok_or(Damaged)
    };
    match tag {
        TWISTS => {
            let count = number_in(1..=u32::MAX)?;
            let twist = |number| Twist::numbered(number).ok_or(Newer);
            let twists = (0..count).map(|_| twist(number_in(0..=u32::MAX)?));
            rules.twists = twists.collect::<Result<_, _>>()?;
        }
        GOAL => rules.meals_to_win = Some(number_in(GOALS)? as u16),
        SECONDS => rules.seconds = Some(number_in(TIMES)? as u16),
        STEPS => match number_in(0..=u32::MAX)? {
            steps @ ..=MAX_STEPS => recording.steps = steps.into(),
            _ => return Err(TooLarge),
        },
        TRACK => {
            let turns = input.list(2, |step, quarters| Turn { step, quarters: quarters as u8 });
            recording.tracks.push(Track(turns.ok_or(Damaged)?));
        }
        BOOSTS => recording.boosts = Boosts(input.list(0, |step, _| step).ok_or(Damaged)?),
        WAITING => recording.is_waiting = true,
        ASSISTED => recording.assisted = true,
        _ => recording.turn_by_turn = true,
    }
    Ok(())
}

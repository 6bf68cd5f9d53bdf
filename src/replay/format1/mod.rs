//! Format 1: the fields of a code's body, written and read in the same order.

mod bits;
mod board;
mod tables;

#[cfg(test)]
mod tests;

use super::recording::{Boosts, Recording, Track, Turn};
use super::{CodeError, MAX_STEPS};
use crate::rules::{CellSet, Date, Grid, Map, Pace, Setup, daily};
use bits::{Reader, Writer};
use tables::{FOODS, LEVELS, ROWS, Row, STAGES, Start};

pub const VERSION: u8 = b'1';

impl Row {
    fn has_level_field(&self) -> bool {
        matches!(self.rules.pace, Pace::Levels(_)) && !matches!(self.start, Start::OfTheDay)
    }
}

/// The body of a code, or `None` if this format cannot hold the game.
pub fn write(recording: &Recording) -> Option<Vec<u8>> {
    let Recording { setup, seed, .. } = recording;
    let [Track(turns)] = &recording.tracks[..] else { return None };
    let index = ROWS.iter().position(|row| row.mode == setup.mode)?;
    let mut out = Writer::default();
    out.bits(4, index as u32);
    for flag in [recording.is_waiting, recording.assisted, recording.turn_by_turn] {
        out.bits(1, flag.into());
    }
    out.bits(32, setup.date.map_or(*seed, Date::number));
    if ROWS[index].has_level_field() {
        out.bits(4, setup.level?.into());
    }
    if matches!(ROWS[index].start, Start::InTheCode) {
        out.bits(1, setup.map.grid.wrap.into());
        out.bits(3, setup.foods.into());
        board::write(&mut out, &setup.map);
    }
    out.number(recording.steps as u32);
    write_list(&mut out, 1, turns.iter().map(|turn| (turn.step, turn.is_clockwise.into())));
    write_list(&mut out, 0, recording.boosts.0.iter().map(|&step| (step, 0)));

    // Most of a setup is implied by its row, so only reading it back shows that it fits.
    let body = out.finish();
    let written = read_heading(&mut Reader::new(&body))?;
    (written.setup == *setup && written.seed == *seed).then_some(body)
}

/// A count, then for each entry the steps skipped before it and a value of `width` bits.
fn write_list(out: &mut Writer, width: u32, entries: impl ExactSizeIterator<Item = (u32, u32)>) {
    out.number(entries.len() as u32);
    let mut earliest = 0;
    for (step, value) in entries {
        out.number(step - earliest);
        out.bits(width, value);
        earliest = step + 1;
    }
}

pub fn read(body: &[u8]) -> Result<Recording, CodeError> {
    let mut input = Reader::new(body);
    let heading = read_heading(&mut input).ok_or(CodeError::Damaged)?;
    if heading.steps > MAX_STEPS.into() {
        return Err(CodeError::TooLarge);
    }
    let turns = read_list(&mut input, 1, |step, bit| Turn { step, is_clockwise: bit == 1 });
    let boosts = read_list(&mut input, 0, |step, _| step);
    let (turns, boosts) =
        turns.zip(boosts).filter(|_| input.is_finished()).ok_or(CodeError::Damaged)?;
    Ok(Recording { tracks: vec![Track(turns)], boosts: Boosts(boosts), ..heading })
}

/// All but the inputs.
fn read_heading(input: &mut Reader) -> Option<Recording> {
    let row = ROWS.get(input.bits(4)? as usize)?;
    let flags = input.bits(3)?;
    let (setup, seed) = read_setup(input, row)?;
    Some(Recording {
        setup,
        seed,
        tracks: Vec::new(),
        boosts: Boosts::default(),
        steps: input.number()?.into(),
        is_waiting: flags & 4 != 0,
        assisted: flags & 2 != 0,
        turn_by_turn: flags & 1 != 0,
    })
}

fn read_setup(input: &mut Reader, row: &Row) -> Option<(Setup, u32)> {
    let mut seed = input.bits(32)?;
    let (mut level, mut date) = (None, None);
    if row.has_level_field() {
        level = Some(input.bits(4)? as u8);
    }
    let (map, foods) = match row.start {
        Start::InTheCode => {
            let (wrap, foods) = (input.bits(1)? == 1, input.bits(3)? as u8);
            (board::read(input, wrap)?, foods)
        }
        Start::Fixed { cols, rows, head, heading, foods } => {
            let grid = Grid { cols, rows, wrap: false };
            (Map { grid, rocks: CellSet::EMPTY, head, heading }, foods)
        }
        Start::FirstStage => (Map::parse(STAGES[0], false).ok()?, 1),
        Start::OfTheDay => {
            let day = daily::generate(*date.insert(Date::from_number(seed)?));
            (level, seed) = (Some(day.level), day.seed);
            (day.map, day.foods)
        }
    };
    let is_possible = FOODS.contains(&foods) && level.is_none_or(|level| LEVELS.contains(&level));
    is_possible
        .then_some((Setup { mode: row.mode, rules: row.rules, level, foods, map, date }, seed))
}

fn read_list<T>(input: &mut Reader, width: u32, entry: impl Fn(u32, u32) -> T) -> Option<Vec<T>> {
    let (mut entries, mut earliest) = (Vec::new(), 0);
    for _ in 0..input.number()? {
        let step = Some(earliest + input.number()?).filter(|&step| step <= MAX_STEPS)?;
        entries.push(entry(step, input.bits(width)?));
        earliest = step + 1;
    }
    Some(entries)
}

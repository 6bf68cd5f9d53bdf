//! Format 1: the fields of a code's body, written and read in the same order.

mod board;
mod tables;

#[cfg(test)]
mod tests;

use super::bits::{Reader, Writer};
use super::recording::{Boosts, Recording, Track, Turn};
use super::{CodeError, MAX_STEPS};
use crate::rules::{Date, Grid, Map, Pace, Seats, Setup, daily};
use tables::{FOODS, LEVELS, ROWS, Row, STAGES, Start};

pub const VERSION: u8 = b'1';

impl Row {
    fn has_level_field(&self) -> bool {
        matches!(self.rules.pace, Pace::Levels(_)) && !matches!(self.start, Start::OfTheDay)
    }
}

/// The body of a code, or `None` if this format cannot hold the game.
pub fn write(recording: &Recording) -> Option<Vec<u8>> {
    let [Track(turns)] = &recording.tracks[..] else { return None };
    let index = row_for(&recording.setup, recording.seed)?;
    let mut out = Writer::default();
    out.bits(4, index as u32);
    for flag in [recording.is_waiting, recording.assisted, recording.turn_by_turn] {
        out.bits(1, flag.into());
    }
    write_setup(&mut out, &ROWS[index], &recording.setup, recording.seed)?;
    out.number(recording.steps as u32);
    // Under these rules every turn is a quarter, one way or the other.
    out.list(1, turns.iter().map(|turn| (turn.step, (turn.quarters == 1).into())));
    out.list(0, recording.boosts.0.iter().map(|&step| (step, 0)));
    Some(out.finish())
}

/// A setup and a seed alone, on which later formats build.
pub fn write_game(out: &mut Writer, setup: &Setup, seed: u32) -> Option<()> {
    let index = row_for(setup, seed)?;
    out.number(index as u32);
    write_setup(out, &ROWS[index], setup, seed)
}

/// Most of a setup is implied by its row, so only reading it back shows that it fits.
fn row_for(setup: &Setup, seed: u32) -> Option<usize> {
    let index = ROWS.iter().position(|row| row.mode == setup.mode)?;
    let mut out = Writer::default();
    write_setup(&mut out, &ROWS[index], setup, seed)?;
    let (written, written_seed) = read_setup(&mut Reader::new(&out.finish()), &ROWS[index])?;
    (written == *setup && written_seed == seed).then_some(index)
}

fn write_setup(out: &mut Writer, row: &Row, setup: &Setup, seed: u32) -> Option<()> {
    out.bits(32, setup.date.map_or(seed, Date::number));
    if row.has_level_field() {
        out.bits(4, setup.level?.into());
    }
    if matches!(row.start, Start::InTheCode) {
        out.bits(1, setup.map.grid.wrap.into());
        out.bits(3, setup.foods.into());
        board::write(out, &setup.map);
    }
    Some(())
}

pub fn read(body: &[u8]) -> Result<Recording, CodeError> {
    let mut input = Reader::new(body);
    let heading = read_heading(&mut input).ok_or(CodeError::Damaged)?;
    if heading.steps > MAX_STEPS.into() {
        return Err(CodeError::TooLarge);
    }
    let turns = input.list(1, |step, bit| Turn { step, quarters: if bit == 1 { 1 } else { 3 } });
    let boosts = input.list(0, |step, _| step);
    let (turns, boosts) =
        turns.zip(boosts).filter(|_| input.is_finished()).ok_or(CodeError::Damaged)?;
    Ok(Recording { tracks: vec![Track(turns)], boosts: Boosts(boosts), ..heading })
}

/// What `write_game` wrote after its first number. A row that is not known is a later release's.
pub fn read_game(input: &mut Reader, index: u32) -> Result<Recording, CodeError> {
    let row = ROWS.get(index as usize).ok_or(CodeError::Newer)?;
    let (setup, seed) = read_setup(input, row).ok_or(CodeError::Damaged)?;
    Ok(Recording::empty(setup, seed))
}

/// All but the inputs.
fn read_heading(input: &mut Reader) -> Option<Recording> {
    let row = ROWS.get(input.bits(4)? as usize)?;
    let flags = input.bits(3)?;
    let (setup, seed) = read_setup(input, row)?;
    Some(Recording {
        steps: input.number()?.into(),
        is_waiting: flags & 4 != 0,
        assisted: flags & 2 != 0,
        turn_by_turn: flags & 1 != 0,
        ..Recording::empty(setup, seed)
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
            (Map::bare(grid, head, heading), foods)
        }
        Start::FirstStage => (Map::parse(STAGES[0], false).ok()?, 1),
        Start::OfTheDay => {
            let day = daily::generate(*date.insert(Date::from_number(seed)?));
            (level, seed) = (Some(day.level), day.seed);
            (day.map, day.foods)
        }
    };
    let is_possible = FOODS.contains(&foods) && level.is_none_or(|level| LEVELS.contains(&level));
    let (mode, rules, seats) = (row.mode, row.rules, Seats::ALONE);
    is_possible
        .then_some((Setup { mode, rules, level, foods, map, date, seats, stage: None }, seed))
}

//! The reader of format 2: tagged fields, for the games that format 1 could not hold.

use super::bits::Reader;
use super::recording::Recording;
use super::{format1, maps, released};
use crate::rules::Error::{self, Damaged, Newer};
use crate::rules::{Date, Grid, Mode, OptionName, Seats, Stage, Twist};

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

/// Those after format 1's. The last is for a map with more than rocks.
const MODES: [Mode; 5] = [Mode::Duel, Mode::Arena, Mode::Journey, Mode::Quest, Mode::Classic];

pub fn read(input: &mut Reader) -> Result<Recording, Error> {
    let (mut found, mut last) = (None, END);
    loop {
        let tag = input.number().ok_or(Damaged)?;
        match (tag, &mut found) {
            (END, _) => break,
            _ if tag > TURN_BY_TURN => return Err(Newer),
            _ if tag < last || (tag == last && tag != TRACK) => return Err(Damaged),
            (GAME, _) => found = Some(read_game(input)?),
            (_, Some(recording)) => read_field(input, tag, recording)?,
            (_, None) => return Err(Damaged),
        }
        last = tag;
    }
    found.filter(|recording| recording.setup.mode != Mode::Daily).ok_or(Damaged)
}

fn read_game(input: &mut Reader) -> Result<Recording, Error> {
    let number = input.number().ok_or(Damaged)? as usize;
    match number.checked_sub(format1::MODES) {
        None => format1::read_game(input, Mode::ALL[number]),
        Some(place) => read_own_game(input, *MODES.get(place).ok_or(Newer)?),
    }
    .ok_or(Damaged)
}

fn read_own_game(input: &mut Reader, mode: Mode) -> Option<Recording> {
    let (seed, (mut setup, _)) = (input.bits(32)?, released::setup(mode, None));
    setup.level = Some(input.small(4, 1..=9)?);
    let wrap = input.bits(1)? == 1;
    setup.foods = input.small(3, 1..=5)?;
    let grid = Grid { cols: input.small(7, 4..=64)?, rows: input.small(7, 4..=64)?, wrap };
    if let Mode::Duel | Mode::Arena = mode {
        let (players, rivals) = (input.small(3, 0..=4)?, input.small(3, 0..=7)?);
        setup.seats = Seats { players, rivals, skill: input.small(2, 1..=3)? };
        setup.map = released::open_board(grid);
        let has_room = mode == Mode::Arena || setup.seats.count() <= 4;
        return has_room.then(|| Recording::empty(setup, seed));
    }
    setup.map = maps::read_cells(input, grid, maps::TILES_BUT_EXITS)?;
    if mode == Mode::Classic {
        return setup.map.fittings.is_some().then(|| Recording::empty(setup, seed));
    }
    let (par, mut number) = ([input.bits(12)? as u16, input.bits(12)? as u16], None);
    match mode {
        Mode::Journey => number = Some(u8::try_from(input.number()?).unwrap_or(u8::MAX)),
        _ => setup.date = Some(Date::from_number(input.bits(32)?)?),
    }
    setup.stage = Some(Stage::timed(number, par));
    Some(Recording::empty(setup, seed))
}

fn read_field(input: &mut Reader, tag: u32, recording: &mut Recording) -> Result<(), Error> {
    let rules = &mut recording.setup.rules;
    let mut number_in = |least, most| {
        input.number().filter(|number| (least..=most).contains(number)).ok_or(Damaged)
    };
    match tag {
        TWISTS => {
            let count = number_in(1, u32::MAX)?;
            let twists = (0..count).map(|_| Twist::numbered(number_in(0, u32::MAX)?).ok_or(Newer));
            rules.twists = twists.collect::<Result<_, _>>()?;
        }
        GOAL => *rules = rules.with(OptionName::Goal, number_in(1, 4096)?),
        SECONDS => *rules = rules.with(OptionName::Seconds, number_in(5, 3600)?),
        STEPS => recording.steps = input.steps()?,
        TRACK => recording.tracks.push(input.track(2).ok_or(Damaged)?),
        BOOSTS => recording.boosts.0 = input.ascending().ok_or(Damaged)?,
        WAITING => recording.is_waiting = true,
        ASSISTED => recording.assisted = true,
        _ => recording.turn_by_turn = true,
    }
    Ok(())
}

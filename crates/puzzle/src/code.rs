//! A puzzle's game as a code, in the envelope of any other. docs/formats.md describes it.

use crate::history::History;
use crate::text::{SIGNS, Signs};
use crate::{Game, Origin};
use tanchi::replay::bits::{Reader, Writer};
use tanchi::replay::{VERSION, envelope};
use tanchi::rules::Grid;
use tanchi::{Date, Direction, Error, Mode, Phase};

/// The most moves and restarts, times the pieces that can move, so that a code opens at once.
const MOST_WORK: usize = 2_000_000;

fn is_too_long(game: &Game, actions: usize) -> bool {
    let size = game.puzzle.start.size();
    actions.saturating_mul(size.max(size * size / 200)) > MOST_WORK
}

/// Every puzzle's code begins with its format and its mode.
pub const PREFIX: &str = "3Z";

/// Whether a text begins as a puzzle's code does, whatever is around it or between its symbols.
pub fn is_of_a_puzzle(text: &str) -> bool {
    text.chars().filter(char::is_ascii_alphanumeric).take(PREFIX.len()).eq(PREFIX.chars())
}

fn write_map(out: &mut Writer, Signs { grid, signs }: &Signs) {
    out.bits(6, u32::from(grid.cols) - 1);
    out.bits(6, u32::from(grid.rows) - 1);
    for sign in signs {
        match SIGNS.iter().position(|known| known == sign).unwrap_or(0) as u32 {
            0 => out.bits(1, 0),
            1 => out.bits(2, 0b10),
            other => out.bits(6, 0b11_0000 | (other - 2)),
        }
    }
}

fn read_map(input: &mut Reader) -> Result<Signs, Error> {
    let mut bits = |count| input.bits(count).ok_or(Error::Damaged);
    let grid = Grid { cols: bits(6)? as u8 + 1, rows: bits(6)? as u8 + 1, wrap: false };
    let mut signs = Vec::new();
    for _ in 0..grid.area() {
        let index = match bits(1)? {
            0 => 0,
            _ if bits(1)? == 0 => 1,
            _ => bits(4)? + 2,
        };
        signs.push(*SIGNS.get(index as usize).ok_or(Error::Newer)?);
    }
    if grid.cols.min(grid.rows) < Grid::MIN_SIDE {
        return Err(Error::Damaged);
    }
    Ok(Signs { grid, signs })
}

fn read_origin(input: &mut Reader) -> Option<Origin> {
    Some(match input.bits(2)? {
        1 => Origin::Stage(input.bits(8)? as u8),
        2 => Origin::Day(Date::from_number(input.bits(32)?)?),
        _ => Origin::Map,
    })
}

/// Plays the code's actions, none of which may be refused.
fn read_history(input: &mut Reader, game: &mut Game) -> Result<(), Error> {
    let mut number = || input.number().ok_or(Error::Damaged);
    let (hints, count, undone) = (number()?, number()?, number()?);
    if is_too_long(game, count as usize) {
        return Err(Error::TooLarge);
    }
    let mut restarts = input.ascending().ok_or(Error::Damaged)?.into_iter().peekable();
    for index in 0..count {
        let is_allowed = match restarts.next_if_eq(&index) {
            Some(_) => game.restart(),
            None => input.bits(2).is_some_and(|way| game.turn(Direction::ALL[way as usize])),
        };
        if !is_allowed {
            return Err(Error::Damaged);
        }
    }
    game.go_to(count.checked_sub(undone).ok_or(Error::Damaged)? as usize);
    game.hints.shown = hints;
    if !input.is_finished() {
        for (_, count) in &mut game.hints.beyond {
            *count = input.number().ok_or(Error::Damaged)?;
        }
    }
    if restarts.peek().is_none() && input.is_finished() { Ok(()) } else { Err(Error::Damaged) }
}

impl Game {
    /// The game so far as a code, with all that can be undone and redone. A won game keeps only
    /// the moves that won it.
    pub fn save(&self) -> Result<String, Error> {
        let is_only_a_line = self.phase() == Phase::Won || self.watched_ms.is_some();
        let History { actions, done } =
            if is_only_a_line { self.history.line(usize::MAX) } else { self.history.clone() };
        if is_too_long(self, actions.len()) {
            return Err(Error::TooLarge);
        }
        let mut out = Writer::default();
        out.number(Mode::Puzzle as u32);
        match self.origin {
            Origin::Map => out.bits(2, 0),
            Origin::Stage(stage) => out.bits(10, 1 << 8 | u32::from(stage)),
            Origin::Day(date) => {
                out.bits(2, 2);
                out.bits(32, date.number());
            }
        }
        write_map(&mut out, &self.puzzle.start.signs(&self.puzzle.board));
        for number in [self.hints.shown, actions.len() as u32, (actions.len() - done) as u32] {
            out.number(number);
        }
        let restarts = (0..).zip(&actions).filter(|(_, action)| action.is_none());
        out.ascending(&restarts.map(|(index, _)| index).collect::<Vec<_>>());
        actions.iter().flatten().for_each(|&way| out.bits(2, way as u32));
        if !is_only_a_line && self.hints.beyond.iter().any(|&(_, count)| count > 0) {
            self.hints.beyond.iter().for_each(|&(_, count)| out.number(count));
        }
        envelope::seal(VERSION, &out.finish())
    }

    /// A code's game where it was left: ended, `Ready` at its start, or else `Paused`.
    pub fn load(code: &str) -> Result<Self, Error> {
        let (version, body) = envelope::open(code)?;
        let input = &mut Reader::new(&body);
        if version != VERSION || input.number() != Some(Mode::Puzzle as u32) {
            return Err(if version > VERSION { Error::Newer } else { Error::Damaged });
        }
        let origin = read_origin(input).ok_or(Error::Damaged)?;
        let puzzle = read_map(input)?.puzzle().map_err(|_| Error::Damaged)?;
        let mut game = Self::of(puzzle, origin);
        read_history(input, &mut game)?;
        if game.steps > 0 {
            game.phase = Phase::Paused;
        }
        Ok(game)
    }

    /// A code's game, `Ready` at its start, to be steered by the code.
    pub fn watch(code: &str) -> Result<Self, Error> {
        Ok(Self::load(code)?.watched())
    }
}

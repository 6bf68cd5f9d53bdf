//! What the server says of the game, as short lines of words. They are most of the traffic, and a
//! page reads them without carrying a reader of JSON. One message may have several.

use crate::play::{Move, Turn};
use std::fmt;
use tanchi::Direction;

/// Times are the room's, in milliseconds.
#[derive(Clone, Debug, PartialEq)]
pub enum Line<'a> {
    /// The game as it stands. It has no time for a next step until it has been started.
    Game { number: u32, seat: Option<usize>, due: Option<u64>, is_counting: bool, code: &'a str },
    /// A confirmed step, counted from 1, and when the next is due.
    Step { number: u64, taken: Move, due: u64 },
    /// A turn that is waiting for its step.
    Turn(Turn),
    /// The page's time in its ping, and the room's when that came.
    Pong { sent: u64, came: u64 },
}

/// In the order of `Direction::ALL`, and then no turn.
const WAYS: &[u8] = b"urdl-";

fn way_of(letter: u8) -> Option<Direction> {
    Direction::ALL.get(WAYS.iter().position(|&known| known == letter)?).copied()
}

fn letter_of(way: Option<Direction>) -> char {
    WAYS[way.map_or(4, |way| way as usize)].into()
}

impl<'a> Line<'a> {
    pub fn read(text: &'a str) -> Option<Self> {
        let words: Vec<&str> = text.split(' ').collect();
        let number = |place: usize| words.get(place)?.parse::<u64>().ok();
        let letters = words.last()?;
        Some(match words[0] {
            "game" => Self::Game {
                number: number(1)? as u32,
                seat: number(2).map(|seat| seat as usize),
                due: number(3),
                is_counting: number(4)? == 1,
                code: letters,
            },
            "step" => {
                let mut taken = Move { stand_ins: number(3)? as u8, ..Move::default() };
                for (way, letter) in taken.ways.iter_mut().zip(letters.bytes()) {
                    *way = way_of(letter);
                }
                Self::Step { number: number(1)?, due: number(2)?, taken }
            }
            "turn" => Self::Turn(Turn {
                seat: number(1)? as usize,
                step: number(2)?,
                way: way_of(letters.bytes().next()?)?,
            }),
            "pong" => Self::Pong { sent: number(1)?, came: number(2)? },
            _ => return None,
        })
    }
}

impl fmt::Display for Line<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |number: Option<u64>| number.map_or("-".into(), |number| number.to_string());
        match *self {
            Self::Game { number, seat, due, is_counting, code } => {
                let (seat, due) = (word(seat.map(|seat| seat as u64)), word(due));
                write!(out, "game {number} {seat} {due} {} {code}", u8::from(is_counting))
            }
            Self::Step { number, taken: Move { ways, stand_ins }, due } => {
                write!(
                    out,
                    "step {number} {due} {stand_ins} {}",
                    String::from_iter(ways.map(letter_of))
                )
            }
            Self::Turn(Turn { seat, step, way }) => {
                write!(out, "turn {seat} {step} {}", letter_of(Some(way)))
            }
            Self::Pong { sent, came } => write!(out, "pong {sent} {came}"),
        }
    }
}

//! The pixel art. The sprites of a snake face right.

use crate::shapes::{Sprite, sprite};

/// A figure of three dots by five, against the sprite's top left corner.
pub fn digit(value: u32) -> Sprite {
    let rows = DIGITS[value as usize % DIGITS.len()];
    Sprite::from_fn(|x, y| x < 3 && y < 5 && rows >> ((4 - y) * 3 + 2 - x) & 1 == 1)
}

/// Each octal digit is a row.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o61247, 0o61216, 0o55711, 0o74616, 0o34757, 0o71222, 0o75757, 0o75716];

pub const PLUS: Sprite = sprite("...... .#.... ###... .#.... ...... ......");

pub const HEAD: Sprite = sprite(".###.. ##.### ###### ###### #####. .###..");
pub const BLINKING: Sprite = sprite("...... #####. ###### ###### #####. .###..");
pub const BITING: Sprite = sprite(".##### ##.##. ####.. ###... ####.. .#####");
pub const DAZED: Sprite = sprite("#####. #.#.## ##.### #.#.## #####. .###.#");
pub const DIZZY: Sprite = sprite(".###.. #...## #.#.## #..### #####. .###..");
/// A dot of the snout goes out on the side of a turn that is waiting.
pub const GLANCES: [Sprite; 2] = [
    sprite("...... ....## .....# ...... ...... ......"),
    sprite("...... ...... ...... .....# ....#. ......"),
];
/// The eye widens for a second turn that leads back.
pub const LOOKING_BACK: Sprite = sprite("...... .#.... ...... ...... ...... ......");
pub const TAIL: Sprite = sprite("...... ....## .##### ###### ...### ......");

/// The middle of a segment, what joins it to the cell on its right, and a meal within it.
pub const CORE: Sprite = sprite("...... ..##.. .####. .####. ..##.. ......");
pub const JOINT: Sprite = sprite("...... ...### ...### ...### ...### ......");
pub const LUMP: Sprite = sprite(".####. ###### ###### ###### ###### .####.");
pub const GAP: Sprite = sprite("...... ...... ..#... ...#.. ...... ......");

/// The dots that are missing from each snake's segments.
pub const MARKINGS: [Sprite; 8] = [
    sprite("...... ...... ..##.. ...#.. ...... ......"),
    sprite("...... .####. ..##.. ...... ...... ......"),
    sprite("...... ...... ###### ###### ...... ......"),
    sprite("...... #.#.#. .#.#.# #.#.#. .#.#.# ......"),
    sprite("...... #....# #....# #....# #....# ......"),
    sprite("...... ###... ###... ...### ...### ......"),
    sprite("...... ###... ...... ...... ...### ......"),
    sprite("...... ###### ...... ...... ###### ......"),
];

pub const APPLE: Sprite = sprite("...##. ..#... .####. ##.### ###### .####.");
pub const TILE: Sprite = sprite("#####. #####. #####. #####. #####. ......");
/// Bricks, which join up into a wall.
pub const ROCK: Sprite = sprite("#####. #####. ...... ##.### ##.### ......");

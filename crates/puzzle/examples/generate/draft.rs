//! Random maps, and small random changes to them. Neither need be a puzzle.

use crate::recipe::Recipe;
use oorandom::Rand32;
use tanchi::Direction;
use tanchi_puzzle::text::Signs;

const SNAKE: &[u8] = b"h^>v<";

pub fn below(chance: &mut Rand32, end: usize) -> usize {
    chance.rand_range(0..end as u32) as usize
}

pub fn fresh(recipe: &Recipe, chance: &mut Rand32) -> Signs {
    let mut map = recipe.land.clone().unwrap_or_else(|| land(recipe, chance));
    if recipe.is_symmetric {
        for row in map.signs.chunks_mut(recipe.grid.cols.into()) {
            (0..row.len() / 2).for_each(|x| row[row.len() - 1 - x] = row[x]);
        }
    }
    lay_snake(&mut map, recipe.length, chance);
    place(&mut map, b'e', chance);
    for (sign, counts) in recipe.pieces() {
        (0..*counts.start()).for_each(|_| place(&mut map, sign, chance));
    }
    map
}

/// Plateaus and chasms, with a ledge or two above them.
fn land(recipe: &Recipe, chance: &mut Rand32) -> Signs {
    let (cols, rows) = (usize::from(recipe.grid.cols), usize::from(recipe.grid.rows));
    let mut map = Signs { grid: recipe.grid, signs: vec![b'.'; cols * rows] };
    let mut height = 1;
    for x in 0..cols {
        if below(chance, 2) == 0 {
            height = below(chance, rows - 2);
        }
        (rows - height..rows).for_each(|y| map.signs[y * cols + x] = b'x');
    }
    for _ in 0..below(chance, 3) {
        paint(&mut map, b'x', chance);
    }
    map
}

pub fn changed(old: &Signs, recipe: &Recipe, chance: &mut Rand32) -> Signs {
    let mut map = old.clone();
    change(&mut map, recipe, chance);
    while below(chance, 5) < 2 {
        change(&mut map, recipe, chance);
    }
    if recipe.is_symmetric {
        let cols = usize::from(map.grid.cols);
        for (row, old) in map.signs.chunks_mut(cols).zip(old.signs.chunks(cols)) {
            for (x, image) in (0..cols).zip((0..cols).rev()) {
                if row[x] != old[x] && b".x".contains(&row[image]) {
                    row[image] = if row[x] == b'x' { b'x' } else { b'.' };
                }
            }
        }
    }
    map
}

fn change(map: &mut Signs, recipe: &Recipe, chance: &mut Rand32) {
    // A given landform is mostly left alone.
    let spares_rock = recipe.land.is_some() && below(chance, 3) > 0;
    match if spares_rock { 8 + below(chance, 8) } else { below(chance, 16) } {
        0..=4 => {
            if let Some(index) = pick(map, b".x", chance) {
                map.signs[index] ^= b'.' ^ b'x';
            }
        }
        5..=7 => paint(map, b".x"[below(chance, 2)], chance),
        8..=9 => {
            if let Some(index) = pick(map, b"efos", chance) {
                let sign = std::mem::replace(&mut map.signs[index], b'.');
                place(map, sign, chance);
            }
        }
        10..=11 => {
            let Some(from) = pick(map, b"efos", chance) else { return };
            let to = neighbour(map, from, Direction::ALL[below(chance, 4)]).unwrap_or(from);
            map.signs.swap(from, to);
        }
        12 => lay_snake(map, recipe.length, chance),
        13 if recipe.land.is_none() => {
            let cols = usize::from(map.grid.cols);
            match below(chance, 4) {
                0 => map.signs.rotate_left(cols),
                1 => map.signs.rotate_right(cols),
                2 => map.signs.chunks_mut(cols).for_each(|row| row.rotate_left(1)),
                _ => map.signs.chunks_mut(cols).for_each(|row| row.rotate_right(1)),
            }
        }
        _ => {
            let (sign, counts) = recipe.pieces()[below(chance, 3)];
            let count = map.signs.iter().filter(|&&it| it == sign).count();
            if count < *counts.end() && below(chance, 2) == 0 {
                place(map, sign, chance);
            } else if let Some(index) = pick(map, &[sign], chance) {
                map.signs[index] = b'.';
            }
        }
    }
}

fn neighbour(map: &Signs, index: usize, way: Direction) -> Option<usize> {
    map.grid.neighbour_within(map.grid.cell(index), way).map(|cell| map.grid.index(cell))
}

fn pick(map: &Signs, signs: &[u8], chance: &mut Rand32) -> Option<usize> {
    let found = || (0..map.signs.len()).filter(|&index| signs.contains(&map.signs[index]));
    found().nth(below(chance, found().count().max(1)))
}

/// The lowest air under a cell.
fn dropped(map: &Signs, mut index: usize) -> usize {
    while map.signs.get(index + usize::from(map.grid.cols)) == Some(&b'.') {
        index += usize::from(map.grid.cols);
    }
    index
}

/// A short line of rock or air, which spares the pieces.
fn paint(map: &mut Signs, sign: u8, chance: &mut Rand32) {
    let (mut at, way) = (pick(map, b".x", chance), Direction::ALL[below(chance, 4)]);
    for _ in 0..2 + below(chance, 3) {
        let Some(index) = at.filter(|&index| b".x".contains(&map.signs[index])) else { return };
        map.signs[index] = sign;
        at = neighbour(map, index, way);
    }
}

fn place(map: &mut Signs, sign: u8, chance: &mut Rand32) {
    let Some(index) = pick(map, if sign == b's' { b".x" } else { b"." }, chance) else { return };
    let has_weight = b"os".contains(&sign) && map.signs[index] == b'.';
    let index = if has_weight { dropped(map, index) } else { index };
    map.signs[index] = sign;
}

/// Lying flat, as far as there is room, and otherwise bent.
fn lay_snake(map: &mut Signs, length: usize, chance: &mut Rand32) {
    map.signs.iter_mut().filter(|sign| SNAKE.contains(sign)).for_each(|sign| *sign = b'.');
    let Some(mut at) = pick(map, b".", chance).map(|index| dropped(map, index)) else { return };
    let onward = [Direction::Right, Direction::Left][below(chance, 2)];
    for _ in 1..length {
        let free = |way| Some((way, neighbour(map, at, way).filter(|&it| map.signs[it] == b'.')?));
        let Some((way, next)) = free(onward).or_else(|| free(Direction::Up)) else { return };
        map.signs[at] = SNAKE[1 + way as usize];
        at = next;
    }
    map.signs[at] = b'h';
}

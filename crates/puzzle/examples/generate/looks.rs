//! Whether a map looks like a place, and not like noise.

use tanchi::Direction;
use tanchi_puzzle::text::Signs;

/// More is worse. Nothing, if spikes float or a cave is sealed.
pub fn untidiness(map: &Signs) -> Option<f64> {
    let (cols, rows) = (i32::from(map.grid.cols), i32::from(map.grid.rows));
    // Land that touches an edge seems to go on beyond it.
    let at =
        |x: i32, y: i32| map.signs[(y.clamp(0, rows - 1) * cols + x.clamp(0, cols - 1)) as usize];
    let is_rock = |x, y| at(x, y) == b'x';
    let mut cost = 0.0;
    for (x, y) in (0..rows).flat_map(|y| (0..cols).map(move |x| (x, y))) {
        if at(x, y) == b's' && y + 1 < rows && !is_rock(x, y + 1) {
            return None;
        }
        let square = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)].map(|(x, y)| is_rock(x, y));
        cost += match square.iter().filter(|&&is| is).count() {
            1 | 3 => 0.09,
            2 if square[0] == square[2] => 0.8,
            _ => 0.0,
        };
        let is_land = |(x, y)| (0..cols).contains(&x) && (0..rows).contains(&y) && is_rock(x, y);
        let is_alone = ![(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].into_iter().any(is_land);
        cost += match at(x, y) {
            b'x' if is_alone => 0.55,
            b'^' | b'v' => 0.35,
            b'e' | b'f' | b'h' | b'o' | b's' if y == 0 => 0.35,
            b'e' | b'f' if y + 1 == rows => 0.2,
            _ => 0.0,
        };
    }
    let rock = map.signs.iter().filter(|&&sign| sign == b'x').count() as f64;
    let share = rock / map.signs.len() as f64;
    cost += 8.0 * ((0.22 - share).max(0.0) + (share - 0.4).max(0.0));
    // Above is open sky, or else the whole roof of a cave.
    let top = (0..cols).filter(|&x| is_rock(x, 0)).count();
    cost += if top == 0 {
        0.0
    } else if top == cols as usize {
        0.2
    } else {
        0.6
    };
    let bottom = (0..cols).filter(|&x| is_rock(x, rows - 1)).count();
    cost += 0.4 * 3usize.saturating_sub(bottom) as f64;
    is_all_open(map).then_some(cost)
}

/// The cost of straying from a landform. Spikes may stand in for either rock or air.
pub fn unlikeness(map: &Signs, land: &Signs) -> f64 {
    let differs = |&(&sign, &was): &(&u8, &u8)| {
        sign != b's' && was != b's' && (sign == b'x') != (was == b'x')
    };
    0.45 * map.signs.iter().zip(&land.signs).filter(differs).count() as f64
}

fn is_all_open(map: &Signs) -> bool {
    let mut signs = map.signs.clone();
    let mut found = Vec::from_iter(signs.iter().position(|&sign| sign == b'h'));
    while let Some(index) = found.pop() {
        if !b"xs".contains(&std::mem::replace(&mut signs[index], b'x')) {
            let around =
                Direction::ALL.map(|way| map.grid.neighbour_within(map.grid.cell(index), way));
            found.extend(around.into_iter().flatten().map(|cell| map.grid.index(cell)));
        }
    }
    signs.iter().all(|&sign| sign == b'x')
}

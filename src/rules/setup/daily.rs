//! The board of the day. A released date never changes, so neither may anything here.

use crate::rules::{Cell, Date, Direction, Grid, Map};
use oorandom::Rand32;

const SIDE: u8 = 16;
const HEAD: Cell = Cell::new(4, 8);
/// From the tail to five cells ahead of the head.
const RUNWAY: std::ops::Range<u8> = 2..10;
const ATTEMPTS: u32 = 200;

pub struct Day {
    pub map: Map,
    pub level: u8,
    pub foods: u8,
    pub seed: u32,
}

#[inline(never)]
pub fn generate(date: Date) -> Day {
    let mut generator = Rand32::new(date.number().into());
    let seed = generator.rand_u32();
    let mut below = |limit: u8| ((u64::from(generator.rand_u32()) * u64::from(limit)) >> 32) as u8;
    let (level, foods, wrap) =
        (3 + below(4), [1, 1, 2, 3, 5][usize::from(below(5))], below(3) == 0);
    let is_mirrored = below(2) == 0;
    let enough_rocks = u32::from(14 + below(22));

    let grid = Grid { cols: SIDE, rows: SIDE, wrap: false };
    let mut map = Map::bare(grid, HEAD, Direction::Right);
    for _ in 0..ATTEMPTS {
        let (width, height) =
            [(4, 1), (1, 4), (3, 1), (1, 3), (2, 2), (1, 1)][usize::from(below(6))];
        let (left, top) = (1 + below(SIDE - 1 - width), 1 + below(SIDE - 1 - height));
        let mut trial = map.clone();
        for index in 0..width * height {
            let (x, y) = (left + index % width, top + index / width);
            let (far_x, far_y) = (SIDE - 1 - x, SIDE - 1 - y);
            let twins = [(x, y), (far_x, far_y), (far_x, y), (x, far_y)];
            for &(x, y) in &twins[..if is_mirrored { 4 } else { 2 }] {
                trial.rocks.insert(Cell::new(x, y));
            }
        }
        // Pieces keep a cell from each other and from the walls, so there is a way round each,
        // and no pocket in which a food would be a trap.
        let is_near = |cell: Cell| {
            (left..left + width + 2).contains(&(cell.x + 1))
                && (top..top + height + 2).contains(&(cell.y + 1))
        };
        if !grid.cells().any(|cell| is_near(cell) && map.rocks.contains(cell))
            && !RUNWAY.into_iter().any(|x| trial.rocks.contains(Cell::new(x, HEAD.y)))
        {
            map = trial;
        }
        if map.rocks.count() >= enough_rocks {
            break;
        }
    }
    map.grid.wrap = wrap;
    Day { map, level, foods, seed }
}

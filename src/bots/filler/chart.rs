//! The board as the planner sees it: what a player sees, with cells numbered in reading
//! order. A cell can be entered at time `t` if `entered + length <= t`, so any route can be
//! played through exactly, without moving a body.

use super::lanes::Lanes;
use crate::rules::{Board, Cell, Direction, Snake};

const NEVER: i32 = i32::MIN / 2;
const FAR: u32 = u32::MAX / 2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Spot {
    /// When the head was last here, on the route being tried.
    pub entered: i32,
    /// The same, in the game itself.
    pub truly_entered: i32,
    /// The number of the last flood to come here.
    pub flooded: u32,
    /// To the nearest food, and no less than the wait for any body cell on the way.
    pub distance: u32,
    /// Where the snake may go from here. Unused places hold the chart's `wall`.
    pub exits: [u16; 4],
    pub sides: [u16; 4],
    /// The exit that the current route took, if it came this way.
    pub habit: u16,
    pub food: u8,
}

#[derive(Clone, Debug, Default)]
pub struct Chart {
    pub spots: Vec<Spot>,
    /// One more spot after the board's, which stands for every wall and rock.
    pub wall: u16,
    /// How many of a spot's exits can be in use.
    pub ways: usize,
    pub twins: [u16; 2],
    pub floor: i32,
    pub head: u16,
    /// With what is owed.
    pub length: i32,
    pub now: i32,
    /// What is left of this step's allowance.
    pub work: i32,
}

impl Chart {
    /// Brings the chart up to date, and limits moves to `lanes` if there are any.
    pub fn survey(&mut self, board: &Board, snake: &Snake, lanes: Option<Lanes>) {
        let grid = board.grid;
        let number = |cell: Cell| u16::from(cell.y) * u16::from(grid.cols) + u16::from(cell.x);
        self.wall = grid.area() as u16;
        self.ways = if lanes.is_some() { 2 } else { 4 };
        self.twins = lanes.and_then(Lanes::twins).map_or([self.wall; 2], |twins| twins.map(number));
        self.floor = board.floor_area as i32;
        self.head = number(snake.body.head());
        // Counting a snake of two as three keeps it from backing into its own tail.
        self.length = (snake.body.length() as i32 + snake.owed as i32).max(3);

        let wall =
            Spot { entered: -NEVER, truly_entered: -NEVER, distance: FAR, ..Spot::default() };
        self.spots.resize(grid.area(), Spot { truly_entered: NEVER, ..wall });
        for (spot, cell) in self.spots.iter_mut().zip(grid.cells()) {
            spot.entered = spot.truly_entered.min(self.now - self.length);
            (spot.exits, spot.sides) = ([self.wall; 4], [self.wall; 4]);
            (spot.habit, spot.food, spot.distance) = (self.wall, 0, FAR);
            let mut exits = spot.exits.iter_mut();
            for way in Direction::ALL {
                let Some(next) = board.next(cell, way).filter(|&c| !board.rocks.contains(c)) else {
                    continue;
                };
                spot.sides[way as usize] = number(next);
                if lanes.is_none_or(|lanes| lanes.next(cell, way).is_some())
                    && let Some(exit) = exits.next()
                {
                    *exit = number(next);
                }
            }
        }
        self.spots.push(wall);
        let now = self.now;
        for (behind, cell) in snake.body.cells().enumerate() {
            self.spot_mut(number(cell)).entered = now - behind as i32;
        }
        for food in board.food.iter() {
            let spot = self.spot_mut(number(food.cell));
            (spot.food, spot.distance) = (food.value, 0);
        }
        self.spots.iter_mut().for_each(|spot| spot.truly_entered = spot.entered);
    }

    /// Sweeps back and forth until no distance shrinks, or half of the work is spent.
    pub fn measure_distances(&mut self) {
        let (mut has_changed, enough) = (true, self.work / 2);
        while has_changed && self.work > enough {
            has_changed = false;
            self.work -= i32::from(self.wall);
            for place in 0..2 * self.wall {
                let from = place.min(2 * self.wall - 1 - place);
                for way in 0..self.ways {
                    let distance = self.distance_through(self.spot(from).exits[way % 4]);
                    if distance < self.spot(from).distance {
                        self.spot_mut(from).distance = distance;
                        has_changed = true;
                    }
                }
            }
        }
    }

    #[inline(always)]
    pub fn distance_through(&self, to: u16) -> u32 {
        let spot = self.spot(to);
        (spot.distance + 1).max((spot.truly_entered + self.length - self.now).max(0) as u32)
    }

    #[inline(always)]
    pub fn spot(&self, index: u16) -> &Spot {
        &self.spots[usize::from(index)]
    }

    #[inline(always)]
    pub fn spot_mut(&mut self, index: u16) -> &mut Spot {
        &mut self.spots[usize::from(index)]
    }

    #[inline(always)]
    pub fn is_open(&self, index: u16, time: i32) -> bool {
        let spot = self.spot(index);
        spot.entered + self.length <= time && (spot.food == 0 || self.may_eat(index, time))
    }

    /// A meal on one twin keeps a tail that is on the other from leaving the shared stretch.
    fn may_eat(&self, index: u16, time: i32) -> bool {
        let [a, b] = self.twins;
        index != a && index != b
            || self.spot(a ^ b ^ index).entered + self.length < time
            || self.length + 1 == self.floor
    }
}

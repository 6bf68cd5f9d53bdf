//! Master's look ahead: minimax with alpha-beta cuts against the nearest head, one step deeper each
//! time until its work is used up. The other snake is taken to see each move before it answers.

use super::aims::Aims;
use super::prospects::{DEATH, Tally};
use super::{RISKY, Rival, nearest_head};
use crate::rules::twists::tide;
use crate::rules::{Direction, World};

/// Work is counted in rows of a flood, and this much is shared out among the seats. `npm run bench`
/// shows how long it takes.
const MOST_WORK: u32 = 280_000;
/// To copy a world and step it, and the more for each snake, food and item in it.
const WORK_A_STEP: u32 = 250;
const WORK_A_SNAKE: u32 = 60;
const WORK_A_PIECE: u32 = 10;
/// For each cell of the board, in a step in which the tide rises.
const WORK_A_FLOODED_CELL: u32 = 3;
pub const MOST_STEPS: usize = 8;

struct Search<'a> {
    rival: &'a Rival,
    aims: Option<Aims>,
    /// Its own, and the nearest head's.
    seats: [usize; 2],
    /// For each of them, by the steps left: the way that was last found best. It is tried first,
    /// which lets most of the others be cut.
    favourites: [[Direction; 2]; MOST_STEPS],
    depth: usize,
    work: u32,
}

/// The best of these `ways`, of which `best` looks so after one step.
pub fn best_way(
    rival: &Rival,
    world: &World,
    seat: usize,
    aims: Option<Aims>,
    ways: &[Direction],
    mut best: Direction,
) -> Direction {
    let Some((_, other)) = nearest_head(world, seat) else { return best };
    let favourites = [[best; 2]; MOST_STEPS];
    let mut search = Search { rival, aims, seats: [seat, other], favourites, depth: 0, work: 0 };
    for depth in 2..=MOST_STEPS {
        search.depth = depth;
        let (first, mut most) = (best, RISKY);
        for way in (0..4).map(|turns| first.rotated(turns)).filter(|way| ways.contains(way)) {
            match search.answer(world, way, 0, Tally::default(), [most, -DEATH]) {
                Some(worth) if worth > most => (best, most) = (way, worth),
                Some(_) => {}
                None => return best,
            }
        }
        // With every way lost, the one that lasted longest leaves the other most room to err.
        if most == RISKY || most >= -DEATH {
            break;
        }
    }
    best
}

fn work_of_a_step(world: &World) -> u32 {
    let board = &world.board;
    let flooded = if tide::steps_left(world) == Some(1) { board.grid.area() } else { 0 };
    WORK_A_STEP
        + WORK_A_SNAKE * world.snakes.len() as u32
        + WORK_A_PIECE * (board.food.len() + board.items.len()) as u32
        + WORK_A_FLOODED_CELL * flooded as u32
}

/// Whether a way is worth trying. One that is fatal always is when no other is left, so that the
/// rules can say how it ends.
fn is_worth_trying(world: &World, seat: usize, way: Direction) -> bool {
    let snake = &world.snakes[seat];
    match snake.is_alive() && world.forced_way(snake).is_none() {
        true if way == snake.heading.opposite() => false,
        true if snake.is_dizzy() || world.danger(seat, way).is_none() => true,
        true => way == snake.heading && world.open_ways(seat).next().is_none(),
        false => way == snake.heading,
    }
}

// Each of these gives a worth within the bounds, or `None` once the work is used up.
impl Search<'_> {
    /// What the best of its own ways is worth, so many steps on.
    fn choose(
        &mut self,
        world: &World,
        step: usize,
        tally: Tally,
        bounds: [i32; 2],
    ) -> Option<i32> {
        let ([seat, _], [mut least, most]) = (self.seats, bounds);
        if step == self.depth || world.is_decided() || !world.snakes[seat].is_alive() {
            return Some(self.rival.prospects(world, seat, self.aims, tally, &mut self.work));
        }
        let first = self.favourites[step][0];
        for way in (0..4).map(|turns| first.rotated(turns)) {
            if least < most && is_worth_trying(world, seat, way) {
                let worth = self.answer(world, way, step, tally, [least, most])?;
                if worth > least {
                    (least, self.favourites[step][0]) = (worth, way);
                }
            }
        }
        Some(least)
    }

    /// What its `own` way is worth after the worst answer to it.
    fn answer(
        &mut self,
        world: &World,
        own: Direction,
        step: usize,
        tally: Tally,
        [least, mut most]: [i32; 2],
    ) -> Option<i32> {
        let ([seat, other], first) = (self.seats, self.favourites[step][1]);
        for way in (0..4).map(|turns| first.rotated(turns)) {
            if least < most && is_worth_trying(world, other, way) {
                self.work += work_of_a_step(world);
                if self.work * world.snakes.len() as u32 > MOST_WORK {
                    return None;
                }
                let next = world.after(&[(seat, own), (other, way)]);
                let worth =
                    self.choose(&next, step + 1, tally.after(&next, seat), [least, most])?;
                if worth < most {
                    (most, self.favourites[step][1]) = (worth, way);
                }
            }
        }
        Some(most)
    }
}

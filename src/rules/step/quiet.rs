//! A short cut for most steps of a plain game: one snake goes straight on to a free cell, and
//! nothing else happens.

use crate::rules::World;
use crate::rules::world::Stride;

impl World {
    /// Leaves the world just as a step without a turn would, or else returns false and does nothing.
    #[inline(always)]
    pub fn step_quietly_on(&mut self) -> bool {
        let ms = u64::from(self.interval_ms());
        // A code may start a snake at its winning length.
        if self.is_twisted() || self.steps == 0 || self.ms_left().is_some_and(|left| left <= ms) {
            return false;
        }
        let ([snake], board) = (&mut self.snakes[..], &mut self.board) else { return false };
        let way = snake.heading;
        let Some(to) = board.grid.neighbour_within(snake.body.head(), way) else { return false };
        if snake.owed > 0 || !board.free.contains(to) {
            return false;
        }
        board.free.remove(to);
        snake.stride = Some(Stride { to, is_onto_free: true, length_before: snake.body.length() });
        let left = snake.body.slide(to, way);
        self.events.clear();
        self.events.note_move();
        self.steps += 1;
        self.elapsed_ms += ms;
        // Last, because a processor may hold up every later read until it knows this row.
        board.free.insert(left);
        true
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::{Options, Setup, World};
    use crate::{Date, Mode};
    use oorandom::Rand32;

    #[test]
    fn the_short_cut_changes_nothing() {
        let solo = [Mode::Classic, Mode::Digits, Mode::Maze, Mode::Matrix, Mode::Rush];
        let small = Options::default().cols(5).rows(4).foods(3);
        let others = [small.clone().wrap(true), small.clone().seconds(5), small.goal(4)];
        let mut short_cuts = 0;
        for options in solo.map(Options::new).into_iter().chain(others) {
            let (setup, _) = Setup::new(&options.on(Date::new(2027, 1, 5))).unwrap();
            for seed in 0..20 {
                let (mut quick, mut chance) = (World::new(setup.clone(), seed), Rand32::new(1));
                let mut whole = quick.clone();
                while quick.outcome.is_none() && quick.steps < 300 {
                    let ways = Vec::from_iter(quick.open_ways(0).chain([quick.snakes[0].heading]));
                    let way = ways[chance.rand_range(0..ways.len() as u32) as usize];
                    if way == quick.snakes[0].heading && quick.step_quietly_on() {
                        short_cuts += 1;
                    } else {
                        quick.advance(&[way]);
                    }
                    whole.advance(&[way]);
                    let told = |world: &World| (world.events.to_vec(), world.events.summary());
                    assert_eq!((quick.checksum(), told(&quick)), (whole.checksum(), told(&whole)));
                }
            }
        }
        assert!(short_cuts > 1000);
    }
}

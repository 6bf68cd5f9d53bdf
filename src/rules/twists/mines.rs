//! Each meal lays a mine, up to eight. A head beside one lights it, and four steps later it
//! blows up its 3 × 3 cells.

use super::{Hooks, NOTHING, Twist, fair, meals};
use crate::rules::ItemKind::Mine;
use crate::rules::{Cue, Ending, Item, World};

const MOST_MINES: usize = 8;
/// Going straight past takes three steps, so one is to spare. Going round it takes too long.
const FUSE_STEPS: u8 = 4;

pub(super) const HOOKS: Hooks = Hooks { act: burn, place: lay, ..NOTHING };

fn burn(world: &mut World) {
    let mut from = 0;
    while let Some(place) = world.board.items.next_active(from) {
        from = place + 1;
        if world.board.items[place].kind != Mine {
            continue;
        }
        let cell = world.board.items[place].cell;
        let is_beside = |world: &World, index: usize| {
            let snake = &world.snakes[index];
            snake.is_alive() && world.board.grid.are_touching(cell, snake.body.head())
        };
        for index in 0..world.snakes.len() {
            let mine = world.board.items[place];
            // A head that was a tail a moment ago has had no chance to get away.
            let can_light = mine.steps_left.is_none() || world.snakes[index].has_turned_round;
            if can_light && is_beside(world, index) {
                world.board.items[place] = mine.lasting(FUSE_STEPS);
                world.cue(index, Cue::Lit, cell);
            }
        }
        if world.board.items[place].steps_left == Some(0) {
            for index in 0..world.snakes.len() {
                if is_beside(world, index) && !world.has(Twist::Gentle) {
                    world.kill(index, Ending::Mine);
                }
            }
            world.cue(0, Cue::Blasted, cell);
        }
    }
}

fn lay(world: &mut World) {
    for _ in meals(world) {
        if world.board.all(Mine).count() < MOST_MINES
            && let Some(cell) = fair::roomy(world).draw(world.chance(Twist::Mines))
        {
            world.board.put(Item::new(Mine, cell));
            world.cue(0, Cue::Laid, cell);
        }
    }
}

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
    for place in 0..world.board.items.len() {
        if world.board.items[place].kind != Mine {
            continue;
        }
        for index in 0..world.snakes.len() {
            let (mine, snake) = (world.board.items[place], &world.snakes[index]);
            if !snake.is_alive() || !world.board.grid.are_touching(mine.cell, snake.body.head()) {
                continue;
            }
            // A head that was a tail a moment ago has had no chance to get away.
            if mine.steps_left.is_none() || snake.has_turned_round {
                world.board.items[place] = mine.lasting(FUSE_STEPS);
                world.cue(index, Cue::Lit, mine.cell);
            } else if mine.steps_left == Some(0) && !world.has(Twist::Gentle) {
                world.kill(index, Ending::Mine);
            }
        }
        if let Item { steps_left: Some(0), cell, .. } = world.board.items[place] {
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

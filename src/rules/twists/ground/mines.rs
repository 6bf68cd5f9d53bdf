//! Each meal lays a mine, up to eight. A head beside one lights it, and four steps later it
//! blows up its 3 × 3 cells.

use crate::rules::ItemKind::Mine;
use crate::rules::twists::kit::*;

const MOST_MINES: usize = 8;
/// Going straight past takes three steps, so one is to spare. Going round it takes too long.
const FUSE_STEPS: u8 = 4;

pub const TWIST: Definition =
    Definition { digest: drop_behind, act: burn, place: lay, ..Definition::new("mines", 10) };

pub const MINE: ItemDefinition = ItemDefinition {
    is_lasting: true,
    is_active: true,
    is_trap: true,
    kills_by: Some(Cause::Mine),
    ..ItemDefinition::of(Twist::Mines, Told::WhenNear)
};
pub const LAID: CueDefinition = CueDefinition::of(
    Twist::Mines,
    56,
    Sound::Notes(&[
        thud([-3, -5], AFTER_THE_BITE, 120, 18),
        thud([-3, -5], AFTER_THE_BITE + 90, 120, 18),
    ]),
);
pub const LIT: CueDefinition = CueDefinition::of(
    Twist::Mines,
    80,
    Sound::Notes(&[slide([30, 31], 0, 200, 10), noise([48, 54], 0, 450, 8)]),
);
pub const BLASTED: CueDefinition = CueDefinition::of(
    Twist::Mines,
    90,
    Sound::Notes(&[
        noise([36, 12], 0, 200, 12),
        thud([-8, -24], 10, 450, 14),
        noise([18, 0], 60, 900, 18),
    ]),
);
pub const DEATH: Death = Death::of(Twist::Mines, "mine", Impact::Sometimes);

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
                let is_spared = world.has(Twist::Gentle) || world.is_trick(Twist::Mines, index);
                if is_beside(world, index) && !is_spared {
                    world.kill(index, Cause::Mine);
                }
            }
            world.cue(0, Cue::Blasted, cell);
        }
    }
}

fn lay(world: &mut World) {
    if world.has(Twist::Mines) {
        meals(world).for_each(|_| lay_one(world, fair::roomy(world)));
    }
}

/// A boss drops one behind it at each of its own meals.
fn drop_behind(world: &mut World, seat: usize) {
    if world.is_trick(Twist::Mines, seat) {
        let behind = CellSet::around(world.board.grid, world.snakes[seat].body.tail(), 2);
        lay_one(world, fair::roomy(world).preferring(&behind));
    }
}

fn lay_one(world: &mut World, cells: CellSet) {
    if world.board.all(Mine).count() < MOST_MINES
        && let Some(cell) = cells.draw(world.chance(Twist::Mines))
    {
        world.board.put(Item::new(Mine, cell));
        world.cue(0, Cue::Laid, cell);
    }
}

//! At each meal the snake sheds a skin where it lies. Each cell of it is solid once the snake
//! has left, and crumbles twenty-five steps later.

use super::{Hooks, NOTHING, Twist};
use crate::rules::{Cue, Item, ItemKind, World};

const LASTS_STEPS: u8 = 25;

pub(super) const HOOKS: Hooks = Hooks { digest: shed, touch: harden, ..NOTHING };

fn shed(world: &mut World, seat: usize) {
    let has_gaps = world.has(Twist::Gaps);
    for index in world.team(seat) {
        let body = &world.snakes[index].body;
        let solid = (0..body.length()).filter(|&place| !(has_gaps && body.is_gap(place)));
        world.board.shed.extend(solid.map(|place| body.at(place).cell));
        world.cue(index, Cue::Shed, body.tail());
    }
}

/// A head that follows its tail closely keeps the skin there soft.
fn harden(world: &mut World) {
    let board = &mut world.board;
    for left in world.snakes.iter().filter_map(|snake| snake.body.newest_trail()) {
        if board.shed.contains(left) && board.free.contains(left) {
            board.shed.remove(left);
            board.put(Item::new(ItemKind::Skin, left).lasting(LASTS_STEPS));
        }
    }
}

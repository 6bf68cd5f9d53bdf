//! At each meal the snake sheds a skin where it lies. Each cell of it is solid once the snake
//! has left, and crumbles twenty-five steps later.

use crate::rules::twists::kit::*;

const LASTS_STEPS: u8 = 25;

pub const TWIST: Definition =
    Definition { digest: shed, touch: harden, ..Definition::new("moult", 17) };

pub const SKIN: ItemDefinition = ItemDefinition {
    is_active: true,
    kills_by: Some(Cause::Skin),
    unlisted: |board| Some(&board.memory.moult.soft),
    ..ItemDefinition::of(Twist::Moult, Told::InTheWay)
};
pub const SHED: CueDefinition = CueDefinition::of(
    Twist::Moult,
    40,
    Sound::Notes(&[
        slide([24, 4], AFTER_THE_BITE, 250, 6),
        noise([48, 36], AFTER_THE_BITE, 250, 5),
    ]),
);
pub const DEATH: Death = Death::of(Twist::Moult, "skin", Impact::Always);

#[derive(Clone, Debug, Default, Hash)]
pub struct Memory {
    /// The skin that is still under a snake.
    pub soft: CellSet,
}

fn shed(world: &mut World, seat: usize) {
    let has_gaps = world.has(Twist::Gaps);
    for index in world.team(seat) {
        let body = &world.snakes[index].body;
        let solid = (0..body.length()).filter(|&place| !(has_gaps && body.is_gap(place)));
        world.board.memory.moult.soft.extend(solid.map(|place| body.at(place).cell));
        world.cue(index, Cue::Shed, body.tail());
    }
}

/// A head that follows its tail closely keeps the skin there soft.
fn harden(world: &mut World) {
    let board = &mut world.board;
    for left in world.snakes.iter().filter_map(|snake| snake.body.newest_trail()) {
        if board.memory.moult.soft.contains(left) && board.free.contains(left) {
            board.memory.moult.soft.remove(left);
            board.put(Item::new(ItemKind::Skin, left).lasting(LASTS_STEPS));
        }
    }
}

//! Each turn leaves an arrow for forty steps. A head that enters one is turned its way; entering
//! against it breaks it.

use crate::rules::ItemKind::Arrow;
use crate::rules::twists::kit::*;

const LASTS_STEPS: u8 = 40;

pub const TWIST: Definition = Definition {
    force: point,
    touch: leave,
    act: meet,
    site: keep_off,
    ..Definition::new("arrows", 11)
};

pub const ARROW: ItemDefinition = ItemDefinition {
    is_flat: true,
    is_active: true,
    is_trap: true,
    ..ItemDefinition::of(Twist::Arrows, Told::WhenNear)
};
pub const STEERED: CueDefinition =
    CueDefinition::of(Twist::Arrows, 48, Sound::Notes(&[slide([12, 19], 0, 90, 14)]));
pub const BROKE: CueDefinition = CueDefinition::of(
    Twist::Arrows,
    50,
    Sound::Notes(&[noise([40, 28], 0, 80, 10), slide([22, 6], 10, 120, 13)]),
);

fn point(world: &World, snake: &Snake) -> Option<Direction> {
    let way = world.board.find(Arrow, snake.body.head())?.way?;
    (way != snake.heading.opposite()).then_some(way)
}

/// A turn that an arrow made does not renew it, or four of them would hold a snake for ever.
fn leave(world: &mut World) {
    for snake in world.snakes.iter().filter(|snake| snake.stride.is_some()) {
        let (corner, way) = (snake.body.at(1), Some(snake.heading));
        if corner.way != snake.heading
            && world.board.find(Arrow, corner.cell).is_none_or(|arrow| arrow.way != way)
        {
            world.board.take(Arrow, corner.cell);
            world.board.put(Item { way, ..Item::new(Arrow, corner.cell).lasting(LASTS_STEPS) });
        }
    }
}

fn meet(world: &mut World) {
    for index in 0..world.snakes.len() {
        let snake = &world.snakes[index];
        let (head, heading) = (snake.body.head(), snake.heading);
        let Some(arrow) = world.board.find(Arrow, head).filter(|_| snake.is_on_board()) else {
            continue;
        };
        if arrow.way == Some(heading.opposite()) {
            world.board.take(Arrow, head);
            world.cue(index, Cue::Broke, head);
        } else if snake.stride.is_some() && arrow.steps_left != Some(0) {
            world.cue(index, Cue::Steered, head);
        }
    }
}

/// Food would hide an arrow.
fn keep_off(world: &mut World, cell: Cell) -> Cell {
    match world.board.find(Arrow, cell) {
        Some(_) => fair::open(world).draw(world.chance(Twist::Arrows)).unwrap_or(cell),
        None => cell,
    }
}

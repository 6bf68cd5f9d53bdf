//! A toadstool comes with each food. For ten steps after eating one, turns go the other way round.

use crate::rules::ItemKind::Toadstool;
use crate::rules::twists::kit::*;

const DIZZY_STEPS: u8 = 10;
/// It grows this near to its food, or nobody would ever eat one.
const MOST_STEPS: u32 = 2;

pub const TWIST: Definition = Definition {
    gauge: Some(Gauge {
        read: |_, snake| snake.memory.poison.dizzy_steps.into(),
        said: Said::First,
    }),
    garnish: sprout,
    steer: confuse,
    touch: eat,
    ..Definition::new("poison", 7)
};

pub const TOADSTOOL: ItemDefinition = ItemDefinition::of(Twist::Poison, Told::WhenNear);
pub const POISONED: CueDefinition = CueDefinition::of(
    Twist::Poison,
    76,
    Sound::Notes(&[
        slide([13, 6], 0, 160, 18),
        slide([6, 11], 150, 160, 18),
        slide([11, 1], 300, 250, 18),
    ]),
);
pub const RECOVERED: CueDefinition =
    CueDefinition::of(Twist::Poison, 74, arpeggio(&[7, 14], 0, 70, 13));

#[derive(Clone, Debug, Default, Hash)]
pub struct Memory {
    /// For so many more steps the snake's turns go the other way round.
    pub dizzy_steps: u8,
}

impl Snake {
    pub fn is_dizzy(&self) -> bool {
        self.memory.poison.dizzy_steps > 0
    }
}

pub fn report(world: &World, index: usize) -> Option<u32> {
    let seated = &world.snakes[world.seat_of(index)];
    world.has(Twist::Poison).then_some(seated.memory.poison.dizzy_steps.into())
}

fn sprout(world: &mut World, food: Food) {
    world.board.clear_away(|item| item.kind == Toadstool && item.pair == Some(food.pair));
    let cells = fair::open(world).preferring(&fair::band(&world.board, food.cell, 1, MOST_STEPS));
    if let Some(cell) = cells.draw(world.chance(Twist::Poison)) {
        world.board.put(Item::new(Toadstool, cell).paired(food.pair));
    }
}

fn confuse(world: &mut World) {
    for seat in world.seats() {
        if !world.snakes[seat].is_dizzy() {
            continue;
        }
        let is_own_choice = world.forced_way(&world.snakes[seat]).is_none();
        let snake = &mut world.snakes[seat];
        if is_own_choice && snake.intent.is_perpendicular_to(snake.heading) {
            snake.intent = snake.intent.opposite();
        }
        snake.memory.poison.dizzy_steps -= 1;
        if !snake.is_dizzy() {
            let head = snake.body.head();
            world.cue(seat, Cue::Recovered, head);
        }
    }
}

fn eat(world: &mut World) {
    for index in 0..world.snakes.len() {
        let touched = world.snakes[index].touched();
        if let Some(toadstool) = touched.and_then(|cell| world.board.take(Toadstool, cell)) {
            let seat = world.seat_of(index);
            world.snakes[seat].memory.poison.dizzy_steps = DIZZY_STEPS;
            world.cue(index, Cue::Poisoned, toadstool.cell);
        }
    }
}

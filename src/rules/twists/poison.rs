//! A toadstool comes with each food. For ten steps after eating one, turns go the other way round.

use super::{Hooks, NOTHING, Twist, fair};
use crate::rules::ItemKind::Toadstool;
use crate::rules::{Cue, Food, Item, World};

const DIZZY_STEPS: u8 = 10;
/// It grows this near to its food, or nobody would ever eat one.
const MOST_STEPS: u32 = 2;

pub(super) const HOOKS: Hooks = Hooks { garnish: sprout, steer: confuse, touch: eat, ..NOTHING };

fn sprout(world: &mut World, food: Food) {
    world.board.clear_away(|item| item.kind == Toadstool && item.pair == Some(food.pair));
    let cells = fair::open(world).preferring(&fair::band(&world.board, food.cell, 1, MOST_STEPS));
    if let Some(cell) = cells.draw(world.chance(Twist::Poison)) {
        world.board.put(Item::new(Toadstool, cell).paired(food.pair));
    }
}

fn confuse(world: &mut World) {
    for seat in world.seats() {
        if world.snakes[seat].dizzy_steps == 0 {
            continue;
        }
        let is_own_choice = world.forced_way(&world.snakes[seat]).is_none();
        let snake = &mut world.snakes[seat];
        if is_own_choice && snake.intent.is_across(snake.heading) {
            snake.intent = snake.intent.opposite();
        }
        snake.dizzy_steps -= 1;
        if snake.dizzy_steps == 0 {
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
            world.snakes[seat].dizzy_steps = DIZZY_STEPS;
            world.cue(index, Cue::Poisoned, toadstool.cell);
        }
    }
}

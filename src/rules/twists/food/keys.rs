//! Each food comes in a solid chest, with its key elsewhere. Taking the key opens the chest.

use crate::rules::ItemKind::{Chest, Key};
use crate::rules::twists::kit::*;

/// From a chest to its key: far enough to be a second target, and on a large board no trek.
const LEAST_STEPS: u32 = 4;
const MOST_STEPS: u32 = 12;

pub const TWIST: Definition = Definition {
    site: |world, cell| fair::make_room(world, Twist::Keys, cell),
    pack: lock,
    touch: unlock,
    targets: |world, targets| targets.extend(world.board.all(Key).map(|key| Target::at(key.cell))),
    ..Definition::new("keys", 5)
};

pub const KEY: ItemDefinition =
    ItemDefinition { leads_to_score: true, ..ItemDefinition::of(Twist::Keys, Told::Always) };
pub const CHEST: ItemDefinition = ItemDefinition {
    is_lasting: true,
    holds_food: true,
    leads_to_score: true,
    kills_by: Some(Cause::Rock),
    ..ItemDefinition::of(Twist::Keys, Told::WhenNear)
};
pub const UNLOCKED: CueDefinition =
    CueDefinition::of(Twist::Keys, 66, Sound::Notes(&[note(31, 0, 40, 14), note(24, 70, 250, 16)]))
        .as_progress();

fn lock(world: &mut World, food: Food) -> bool {
    if !fair::roomy(world).contains(food.cell) {
        return false;
    }
    let cells = fair::open(world).without(&fair::with_image(world, food.cell));
    let cells = cells.preferring(&fair::band(&world.board, food.cell, LEAST_STEPS, MOST_STEPS));
    let Some(key) = cells.draw(world.chance(Twist::Keys)) else { return false };
    let chest = Item::new(Chest, food.cell).paired(food.pair);
    world.board.put(Item { value: Some(food.value), ..chest });
    world.board.put(Item::new(Key, key).paired(food.pair));
    true
}

fn unlock(world: &mut World) {
    for index in 0..world.snakes.len() {
        let key = world.snakes[index].touched().and_then(|cell| world.board.take(Key, cell));
        if let Some(chest) = key.and_then(|key| world.board.find_pair(Chest, key.pair)) {
            world.board.clear_away(|item| *item == chest);
            unpack(world, chest.contents());
            world.cue(index, Cue::Unlocked, chest.cell);
        }
    }
}

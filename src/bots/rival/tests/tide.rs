use super::*;
use crate::rules::twists::tide;
use crate::rules::{Cell, Food};

/// A duel in which the first waves flood in so many steps. Seat 0 runs along the top, with the only
/// food ahead of it in that row.
fn on_the_waves(seed: u32, steps_left: u32, to_food: u8) -> World {
    let mut world = started(Options::new(Mode::Duel).players(2).twists([Twist::Tide]), seed);
    while let Some(cell) = world.board.food.first().map(|food| food.cell) {
        world.board.take_food(cell);
        world.board.free.insert(cell);
    }
    world.is_imagined = true;
    while tide::steps_left(&world) != Some(steps_left) {
        world.step(|world, seat| world.snakes[seat].heading.rotated(1));
    }
    world.snakes[0].body.cells().for_each(|cell| world.board.free.insert(cell));
    world.enter(0, crate::rules::Body::straight(world.board.grid, Cell::new(2, 0), Right, 3));
    world.board.put_food(Food::new(Cell::new(2 + to_food, 0), 1, 0));
    world
}

/// Out of 40 rivals: those that outlive the flood, and those that eat.
fn fates(skill: u8, steps_left: u32, to_food: u8) -> [u32; 2] {
    let mut counts = [0; 2];
    for seed in 0..40 {
        let mut world = on_the_waves(seed, steps_left, to_food);
        let rival = Rival::new(&world, 0, skill);
        while tide::steps_left(&world).is_some() && !world.is_decided() {
            world.step(|world, seat| match seat {
                0 => rival.steer(world, seat),
                _ => world.snakes[seat].heading.rotated(1),
            });
        }
        counts[0] += u32::from(world.snakes[0].is_alive());
        counts[1] += world.snakes[0].eaten;
    }
    counts
}

#[test]
fn every_skill_gets_off_the_waves_and_leaves_a_food_that_it_would_drown_for() {
    for skill in 1..=4 {
        assert_eq!(fates(skill, 5, 5), [40, 0], "{skill}");
    }
}

#[test]
fn a_food_on_the_waves_is_taken_while_there_is_time() {
    assert_eq!([3, 4].map(|skill| fates(skill, 14, 5)), [[40, 40]; 2]);
}

#[test]
fn the_waves_are_nobody_s_room() {
    let world = on_the_waves(1, 14, 5);
    let territory = territory::Territory::of(&world, 0, &[], true);
    assert!(territory.own + territory.others <= 18 * 18);
}

#[test]
fn the_water_shows_at_night() {
    let mut world = started(Options::new(Mode::Duel).twists([Twist::Tide, Twist::Night]), 1);
    while world.board.memory.tide.water().is_none_or(|water| water.is_empty()) {
        world.step(|world, seat| world.snakes[seat].heading.rotated(1));
    }
    let water = world.board.memory.tide.water().unwrap();
    assert!(sight::known(&world, 0).board.free.within(water).is_empty());
}

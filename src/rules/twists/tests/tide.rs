use super::*;
use crate::rules::twists::tide::steps_left;
use crate::rules::{CellSet, Mode};

fn water(world: &World) -> CellSet {
    world.board.memory.tide.water().cloned().unwrap()
}

fn dry_cells(world: &World) -> Vec<Cell> {
    world.board.grid.cells().filter(|&cell| !water(world).contains(cell)).collect()
}

/// Each snake goes round a square of four cells, and any food in its way falls elsewhere.
fn spin(world: &mut World) {
    for seat in world.seats() {
        let snake = &world.snakes[seat];
        let cell = world.board.next(snake.body.head(), snake.heading.rotated(1)).unwrap();
        if let Some(food) = world.board.take_food(cell) {
            world.replace(seat, food);
            world.board.free.insert(cell);
        }
    }
    world.step(|world, seat| world.snakes[seat].heading.rotated(1));
}

fn spin_until(world: &mut World, cue: Cue) {
    spin(world);
    while !cues(world).contains(&cue) {
        assert!(world.outcome.is_none() && world.elapsed_ms < 200_000, "{cue:?} never came");
        spin(world);
    }
}

/// With the snake in the middle of a square board, and these rows above it.
fn beach(side: usize, top: &[&str], twists: &[Twist]) -> World {
    let row = |y: usize| match top.get(y) {
        Some(row) => row.to_string(),
        None if y == side / 2 => format!("{:.<side$}", format!("{}>", ".".repeat(side / 2))),
        None => ".".repeat(side),
    };
    let map = (0..side).map(row).collect::<Vec<_>>().join("/");
    laid_out(Options::default().map(map).twists([Tide].iter().chain(twists).copied()), 1)
}

#[test]
fn the_first_ring_floods_at_30_s_and_another_every_5_s_each_after_3_s_of_waves() {
    let mut world = beach(13, &[], &[]);
    for (ring, side) in [11, 9, 7, 5].into_iter().enumerate() {
        spin_until(&mut world, Cue::Swelled);
        let (waves, swelled_at) =
            (world.board.memory.tide.waves().cloned().unwrap(), world.elapsed_ms);
        let before = water(&world);
        spin_until(&mut world, Cue::Flooded);
        assert!((2800..=3000).contains(&(world.elapsed_ms - swelled_at)));
        assert!(
            world.elapsed_ms.abs_diff(30_000 + 5000 * ring as u64) < 500,
            "{}",
            world.elapsed_ms
        );
        assert_eq!((water(&world), dry_cells(&world).len()), (before.with(&waves), side * side));
    }
    (0..200).for_each(|_| spin(&mut world));
    assert_eq!((dry_cells(&world).len(), world.board.floor_area, world.outcome), (25, 25, None));
}

#[test]
fn a_head_drowns_on_the_waves_as_they_flood_and_by_entering_water_but_a_body_does_not() {
    let shore = || {
        let mut world = beach(9, &[], &[]);
        spin_until(&mut world, Cue::Swelled);
        while steps_left(&world) > Some(6) {
            spin(&mut world);
        }
        clear_food(&mut world);
        let body = crate::rules::Body::straight(world.board.grid, at(2, 0), Right, 3);
        world.snakes[0].body.cells().for_each(|cell| world.board.free.insert(cell));
        world.enter(0, body);
        world
    };
    for (steps, ending) in
        [(">>>>>>", Some(Cause::Tide)), (">>>>>v", None), (">>>>>v>", Some(Cause::Tide))]
    {
        let mut world = shore();
        walk(&mut world, steps);
        assert_eq!(fate(&world), ending, "{steps}");
    }
    let mut world = shore();
    walk(&mut world, ">>>>>vvv");
    assert!(world.board.free.clone().within(&water(&world)).is_empty());
}

#[test]
fn food_that_the_water_takes_comes_again_on_the_island() {
    for twists in [&[][..], &[Keys], &[Crates], &[Shells], &[Order]] {
        let mut world = beach(13, &["f...........f", ".............", "..f.........."], twists);
        for _ in 0..3 {
            spin_until(&mut world, Cue::Flooded);
            assert!(world.board.has_food(), "{twists:?}");
            assert!(world.board.every_food().all(|food| !water(&world).contains(food.cell)));
        }
    }
}

#[test]
fn the_water_takes_what_it_would_cut_off_or_leave_as_a_dead_end() {
    let mut world =
        beach(13, &[".............", ".x..x....x.x.", ".x..x........", ".xxxx........"], &[]);
    spin_until(&mut world, Cue::Flooded);
    let is_water = |x, y| water(&world).contains(at(x, y));
    assert!(is_water(2, 2) && is_water(10, 1) && !is_water(5, 1));
}

#[test]
fn it_stops_a_cell_short_of_an_exit_and_goes_on_from_the_other_sides() {
    let mut world = beach(11, &["...........", "...........", "...........", "..e........"], &[]);
    world.setup.rules = world.setup.rules.with(crate::OptionName::Goal, 99);
    (0..3).for_each(|_| spin_until(&mut world, Cue::Flooded));
    let dry = dry_cells(&world);
    assert_eq!((dry[0], dry[dry.len() - 1]), (at(1, 2), at(7, 7)));
}

#[test]
fn it_waits_for_a_gentle_snake_to_get_off_the_waves() {
    let mut world = beach(9, &[], &[Gentle]);
    (0..400).for_each(|_| _ = walk(&mut world, ">"));
    assert_eq!((head(&world).x, steps_left(&world), water(&world).count()), (8, Some(1), 0));
    walk(&mut world, "v<");
    assert_eq!((fate(&world), water(&world).count()), (None, 32));
}

#[test]
fn each_round_of_a_duel_has_its_own_tide() {
    let mut world = laid_out(Options::new(Mode::Duel).players(2).twists([Tide]), 1);
    while !world.is_round_over {
        spin(&mut world);
    }
    assert!(world.snakes.iter().any(|snake| snake.fate == Some(Cause::Tide)));
    let began = world.elapsed_ms;
    world.begin_next_round();
    assert!(water(&world).is_empty());
    spin_until(&mut world, Cue::Flooded);
    assert!((world.elapsed_ms - began).abs_diff(30_000) < 500);
}

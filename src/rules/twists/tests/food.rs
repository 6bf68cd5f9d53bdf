//! Food that moves, or has a shell.

use super::*;

#[test]
fn flying_food_moves_diagonally_on_every_second_step_and_bounces_off_a_wall() {
    let mut game = twisted(&[Flying], ">>@..... ........ 1....... ........");
    game.board.food[0].flight = Some([Right, Down]);
    let path = [(); 4].map(|()| (walk(&mut game, ">"), game.board.food[0].cell).1);
    assert_eq!(path, [at(0, 2), at(1, 3), at(1, 3), at(2, 2)]);
    assert_eq!((game.board.food[0].flight, cues(&game)), (Some([Right, Up]), vec![Cue::Bounced]));
    assert!(game.board.free.contains(at(1, 3)) && !game.board.free.contains(at(2, 2)));
}

#[test]
fn flying_food_bounces_off_rocks_and_snakes_and_stays_if_boxed_in() {
    for (board, flight, lands) in [
        (">>@.. ..... ..1.. ...#.", [Right, Down], at(1, 3)),
        (">>@.. ..1.. ..... .....", [Right, Up], at(1, 0)),
        (">>@.. .#.#. ..1.. .#.#.", [Right, Down], at(2, 2)),
    ] {
        let mut game = twisted(&[Flying], board);
        game.board.food[0].flight = Some(flight);
        walk(&mut game, ">>");
        assert_eq!(food_cells(&game), [lands], "{board}");
    }
}

#[test]
fn flying_food_takes_off_along_every_diagonal() {
    let flights = SEEDS.map(|seed| meadow(&[Flying], seed).board.food[0].flight.unwrap());
    assert_eq!(flights.collect::<std::collections::HashSet<_>>().len(), 4);
}

#[test]
fn shy_food_hops_off_when_a_head_is_two_steps_away() {
    let mut game = twisted(&[Shy], ">>@...1... .......... ..........");
    game.board.food[0].hops_left = Some(3);
    walk(&mut game, ">");
    assert_eq!(food_cells(&game), [at(6, 0)]);
    walk(&mut game, ">");
    let (food, grid) = (game.board.food[0], game.board.grid);
    assert!(grid.distance(food.cell, head(&game)) > 4 && grid.distance(food.cell, at(6, 0)) <= 3);
    assert_eq!((food.hops_left, cues(&game)), (Some(2), vec![Cue::Hopped]));
}

#[test]
fn shy_food_that_is_tired_or_cornered_is_eaten_and_the_next_is_fresh() {
    for (board, hops) in [(">>@.1..... ..........", 0), (">>@.1 ###.#", 2)] {
        let mut game = twisted(&[Shy], board);
        (game.board.food[0].hops_left, game.snakes[0].owed) = (Some(hops), 1);
        walk(&mut game, ">>");
        assert_eq!((game.eaten(), game.board.food[0].hops_left), (1, Some(3)), "{board}");
    }
}

#[test]
fn a_magnet_pulls_food_from_four_steps_away_into_the_snake_s_path() {
    let mut game = twisted(&[Magnet], ">>@...... .......1.");
    walk(&mut game, ">");
    assert_eq!(food_cells(&game), [at(7, 1)]);
    walk(&mut game, ">");
    assert_eq!((food_cells(&game), cues(&game)), (vec![at(7, 0)], vec![Cue::Pulled]));
    walk(&mut game, ">");
    assert_eq!(food_cells(&game), [at(6, 0)]);
    walk(&mut game, ">");
    assert_eq!(game.eaten(), 1);
}

#[test]
fn a_magnet_pulls_nothing_through_a_rock() {
    let mut game = twisted(&[Magnet], ">>@.#1. .......");
    walk(&mut game, ">");
    assert_eq!(food_cells(&game), [at(5, 0)]);
}

#[test]
fn a_shell_kills_through_its_own_side_only() {
    let approaches = [("^>>v", Up), ("^>>>v<", Right), ("v>>^", Down), (">>", Left)];
    for (steps, side) in approaches {
        for (shells, is_fatal) in [(1 << side as u8, true), (15 ^ 1 << side as u8, false)] {
            let mut game = twisted(&[Shells], "...... >>@.1. ......");
            game.board.food[0].shells = Some(Sides(shells));
            walk(&mut game, steps);
            assert_eq!(fate(&game), is_fatal.then_some(Cause::Shell), "{steps}");
            assert_eq!(cues(&game).contains(&Cue::Cracked), !is_fatal);
        }
    }
}

#[test]
fn a_food_has_one_to_three_shells_and_floor_all_round_it() {
    let mut counts = [0; 5];
    for seed in SEEDS {
        let game = laid_out(Options::default().twists([Shells]), seed);
        let food = game.board.food[0];
        counts[food.shells().count()] += 1;
        assert!(game.board.grid.ring(food.cell).iter().all(Option::is_some));
    }
    assert_eq!(counts.map(|count| count > 0), [false, true, true, true, false]);
}

#[test]
fn a_food_with_no_room_for_a_shell_goes_without() {
    let mut game = twisted(&[Shells], ">>@1.... ........");
    walk(&mut game, ">");
    assert_eq!((game.board.food.len(), game.board.food[0].shells), (1, None));
}

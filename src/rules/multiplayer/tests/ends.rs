use super::*;
use crate::rules::Progress;

fn wins(world: &World) -> Vec<u8> {
    world.snakes.iter().map(|snake| snake.wins).collect()
}

fn with_one_step_left(mut world: World) -> World {
    world.elapsed_ms += world.ms_left().unwrap() - 1;
    world
}

#[test]
fn a_round_goes_to_the_last_snake_alive_and_if_none_is_to_nobody() {
    let mut world = duel("..>@ >@.. .>@.");
    assert_eq!(walk(&mut world, ">>>"), 1);
    assert_eq!(walk(&mut world, ">>>"), 9);
    assert_eq!((wins(&world), world.outcome), (vec![0, 1, 0], None));
    assert_eq!(scores(&world), [0; 3]);
    let mut world = duel(">>@.@<<");
    assert_eq!((walk(&mut world, "><"), wins(&world)), (8, vec![0, 0]));
}

#[test]
fn when_time_is_up_a_round_goes_to_the_longest_that_lives_and_a_tie_to_nobody() {
    let mut world = with_one_step_left(duel(">>>@ >@.. >>@."));
    walk(&mut world, ">>>");
    assert_eq!((wins(&world), fates(&world)), (vec![0, 0, 1], vec![Some(Wall), None, None]));
    let mut world = with_one_step_left(duel(">@.. >@.."));
    assert_eq!((walk(&mut world, ">>"), wins(&world)), (9, vec![0, 0]));
}

#[test]
fn three_rounds_win_and_the_phase_tells_whether_a_player_did() {
    for (players, outcome) in [(2, Outcome::Won), (1, Outcome::Lost)] {
        let mut world = duel("..>@ >@..");
        (world.setup.seats.players, world.setup.seats.rivals) = (players, 2 - players);
        world.snakes[1].wins = 2;
        assert_eq!(walk(&mut world, ">>"), 13);
        assert_eq!((world.outcome, world.winner()), (Some(outcome), Some(1)));
    }
}

#[test]
fn after_nine_rounds_the_most_win_and_equals_draw() {
    for (had, winner) in [([2, 0], Some(0)), ([1, 0], None)] {
        let mut world = duel("..>@ >@..");
        (world.progress, world.snakes[0].wins, world.snakes[1].wins) =
            (Progress::Round(9), had[0], had[1]);
        walk(&mut world, ">>");
        assert_eq!((world.outcome.is_some(), world.winner()), (true, winner));
    }
}

#[test]
fn a_new_round_has_new_snakes_a_new_board_and_all_its_time() {
    let mut world = laid_out(Options::new(Mode::Duel).players(2).twists([Twist::Walls]), 1);
    let start = picture(&world);
    world.snakes[0].owed = 40;
    while !world.is_round_over {
        walk(&mut world, "v<");
    }
    world.begin_next_round();
    assert_eq!(
        (picture(&world), world.progress.number(), world.ms_left()),
        (start, Some(2), Some(90_000))
    );
    assert_eq!((wins(&world), fates(&world)), (vec![0, 1], vec![None, None]));
    assert_eq!((world.snakes[0].owed, world.board.food.len()), (0, 3));
}

#[test]
fn an_arena_ends_only_by_time_and_goes_to_the_highest_score_even_of_the_dead() {
    let mut world = arena(".>@ .>@");
    walk(&mut world, ">>");
    assert_eq!(world.outcome, None);
    world.snakes[1].points = 10;
    let mut world = with_one_step_left(world);
    assert_eq!((walk(&mut world, ">>"), world.winner()), (4, Some(1)));

    let mut world = with_one_step_left(arena(">@.. >@.."));
    walk(&mut world, ">>");
    assert_eq!((world.outcome, world.winner()), (Some(Outcome::Lost), None));
    assert_eq!(fates(&world), [None, None]);
}

#[test]
fn the_dead_come_back_ten_steps_later_where_it_was_shown_short_and_safe() {
    for seed in 0..50 {
        let mut world = laid_out(Options::new(Mode::Arena), seed);
        (world.snakes[0].owed, world.snakes[0].points) = (9, 70);
        let step = |world: &mut World| {
            world.step(|world, seat| match seat {
                0 => world.snakes[0].heading,
                _ => world.open_ways(seat).next().unwrap_or(Direction::Up),
            });
        };
        while world.snakes[0].is_alive() {
            step(&mut world);
        }
        let score = scores(&world)[0];
        for steps_left in (1..=10).rev() {
            assert_eq!(world.snakes[0].comeback.map(|due| due.steps_left), Some(steps_left));
            let shown = world.snakes[0].comeback.unwrap().cell;
            step(&mut world);
            let now = &world.snakes[0];
            let place = now.comeback.map_or(now.body.head(), |due| due.cell);
            assert!(world.board.grid.distance(shown, place) <= 8, "it moves only a little");
        }
        let snake = &world.snakes[0];
        assert_eq!((snake.fate, snake.body.length(), snake.owed), (None, 3, 0));
        assert_eq!(scores(&world)[0], score);
        let to = |(_, other): (usize, &crate::rules::Snake)| {
            world.board.grid.distance(other.body.head(), snake.body.head())
        };
        assert!(world.living_but(0).map(to).all(|steps| steps > 5));
        let mut cell = snake.body.head();
        for _ in 0..7 {
            cell = world.board.next(cell, snake.heading).unwrap();
            assert!(world.board.free.contains(cell));
        }
    }
}

#[test]
fn with_no_safe_place_a_dead_snake_waits() {
    let mut world = arena("..>@ >v.. .@..");
    walk(&mut world, "><");
    (0..5).for_each(|_| _ = walk(&mut world, ">^>>>v><"));
    assert_eq!((fates(&world), world.snakes[0].comeback), (vec![Some(Wall), None], None));
}

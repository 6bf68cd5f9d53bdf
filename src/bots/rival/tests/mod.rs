mod night;
mod tide;

use super::*;
use crate::rules::Direction::{Down, Right, Up};
use crate::rules::{Goal, Mode, Options, Setup, Twist, ascii};

/// The ways that rivals of every name and many kinds of luck go in the first seat.
fn ways(picture: &str, skill: u8) -> Vec<Direction> {
    let world = ascii::multiplayer(Mode::Duel, picture, false);
    (0..200).map(|seed| Rival::new(&world.reseeded(seed), 0, skill).steer(&world, 0)).collect()
}

fn started(options: Options, seed: u32) -> World {
    World::new(Setup::new(&options).unwrap().0, seed)
}

fn share(ways: &[Direction], way: Direction) -> usize {
    100 * ways.iter().filter(|&&taken| taken == way).count() / ways.len()
}

#[test]
fn a_cut_across_its_way_mostly_fools_skill_1_sometimes_skill_2_and_never_skill_3() {
    let cut = ".....v... .....v... ..>>@v... .....@... .........";
    let fooled = [1, 2, 3].map(|skill| share(&ways(cut, skill), Right));
    assert!(fooled[0] > 55 && (10..35).contains(&fooled[1]) && fooled[2] == 0, "{fooled:?}");
}

#[test]
fn no_skill_runs_into_a_wall() {
    for skill in 1..=4 {
        assert_eq!(share(&ways("...>>@ ...... ...... ...... >@....", skill), Down), 100);
    }
}

#[test]
fn only_skill_1_follows_food_into_a_dead_end() {
    let trap = "....###... >>>@1.#... ....###... .......... .......... .......@<<";
    assert!(share(&ways(trap, 1), Right) > 90);
    assert_eq!([2, 3, 4].map(|skill| share(&ways(trap, skill), Right)), [0; 3]);
}

#[test]
fn skill_3_leaves_a_food_to_a_longer_snake_and_takes_it_from_a_shorter() {
    let board = |row| format!("......... ......... {row} ......... .........");
    assert_eq!(share(&ways(&board(".>>@1@<<<"), 3), Right), 0);
    assert_eq!(share(&ways(&board(">>>@1@<<."), 3), Right), 100);
}

#[test]
fn skill_3_cuts_off_a_snake_that_runs_along_the_wall() {
    for seed in 0..cast::CAST {
        let chase = ".......... ....1..... .......... >>>>>>@... >>>>@.....";
        let mut world = ascii::multiplayer(Mode::Duel, chase, false).reseeded(seed);
        let both = [Rival::new(&world, 0, 3), Rival::champion()];
        while !world.is_round_over && world.steps < 8 {
            world.step(|world, seat| both[seat].steer(world, seat));
        }
        assert_eq!(world.round_winner, Some(0));
    }
}

#[test]
fn skill_4_beats_skill_3_among_rocks() {
    let rocks = "............ .>>@........ ....##..#... ........#... ..#......... ..#..1##.1.. \
                 ..1.##1..#.. .........#.. ...#........ ...#..##.... ........@<<. ............";
    let mut wins = [0; 2];
    for seed in 0..16 {
        let mut world = ascii::multiplayer(Mode::Duel, rocks, false).reseeded(seed);
        let side = |seat: usize| (seat + seed as usize / 2) % 2;
        let both = [0, 1].map(|seat| Rival::new(&world, seat, 3 + side(seat) as u8));
        while !world.is_round_over {
            world.step(|world, seat| both[seat].steer(world, seat));
        }
        world.round_winner.inspect(|&seat| wins[side(seat)] += 1);
    }
    assert!(wins[1] > 2 * wins[0], "{wins:?}");
}

#[test]
fn a_stage_s_rival_hunts_unless_it_is_in_a_race() {
    let chase = "1......... .......... .......... >>>>>>@... >>>>@.....";
    let goes_for_food = |goal| {
        let mut world = ascii::multiplayer(Mode::Duel, chase, false);
        world.setup.rules.goal = goal;
        Rival::new(&world, 0, 3).steer(&world, 0) == Up
    };
    let goals = [Goal::Outlive, Goal::Trap { times: 3 }, Goal::Race];
    assert_eq!(goals.map(goes_for_food), [false, false, true]);
}

#[test]
fn a_rival_knows_nothing_of_the_chance_to_come() {
    let options = Options::new(Mode::Arena).cols(14).rows(14).twists([Twist::Shy, Twist::Mines]);
    let mut world = started(options, 5);
    let rivals: Vec<_> =
        world.seats().map(|seat| Rival::new(&world, seat, 3 + seat as u8 % 2)).collect();
    while world.steps < 200 {
        let otherwise = world.reseeded(world.steps as u32);
        world.step(|world, seat| {
            let way = rivals[seat].steer(world, seat);
            assert_eq!(way, rivals[seat].steer(&otherwise, seat));
            way
        });
    }
    assert!(world.eaten() > 10);
}

#[test]
fn under_hunger_no_skill_would_rather_fight_or_dream_than_eat() {
    let chase = ".......... >>>>>>@... >>>>@..... .......... .......... .......... 1.........";
    let mut world = ascii::multiplayer(Mode::Duel, chase, false);
    world.setup.rules.twists = [Twist::Hunger].into_iter().collect();
    for (steps, is_hungry) in [(0, false), (12, true)] {
        world.steps = steps;
        for skill in 1..=3 {
            let way = |seed| Rival::new(&world.reseeded(seed), 1, skill).steer(&world, 1);
            assert_eq!((0..50).all(|seed| way(seed) == Down), is_hungry, "skill {skill}");
        }
    }
}

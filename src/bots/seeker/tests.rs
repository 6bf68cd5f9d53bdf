use super::Seeker;
use super::trials::{Trials, WORK, WORK_A_CHECK};
use crate::rules::Twist::{self, *};
use crate::rules::{Options, Setup, World, ascii};

fn laid_out(options: Options, twists: &[Twist]) -> World {
    ascii::laid_out(options.twists(twists.to_vec()), 7)
}

/// Plays on, and returns the most work that a step took.
fn most_work(world: &mut World, steps: u64) -> i32 {
    let (mut bot, mut most) = (Seeker::default(), 0);
    while world.outcome.is_none() && world.steps < steps {
        let mut trials = Trials::new(0);
        let way = bot.choose(world, &mut trials);
        world.step(|_, _| way);
        most = most.max(trials.work);
    }
    most
}

#[test]
fn its_move_does_not_depend_on_chance_to_come() {
    for &twist in Twist::ALL {
        // So small that where the next thing falls decides whether a meal is safe.
        let mut world = laid_out(Options::default().cols(8).rows(8).foods(2), &[twist]);
        let mut bot = Seeker::default();
        while world.outcome.is_none() && world.steps < 150 {
            let other = bot.clone().steer(&world.reseeded(world.steps as u32 + 100), 0);
            let way = bot.steer(&world, 0);
            assert_eq!(way, other, "{twist} at step {}", world.steps);
            world.step(|_, _| way);
        }
        assert!(world.eaten() > 2, "{twist}");
    }
}

/// A check that is under way is finished, and its floods may cover the board.
fn allowed_work(world: &World) -> i32 {
    WORK + 3 * WORK_A_CHECK + 4 * world.board.grid.area().max(256) as i32
}

#[test]
fn its_work_is_bounded_on_crowded_boards_and_with_a_very_long_snake() {
    let many = [Shy, Bonus, Crates, Poison, Walls, Portals, Mines, Arrows, Ice, Moult, Gentle];
    for twists in Twist::ALL.chunks(1).chain([&many[..]]) {
        for (side, owed, steps) in [(8, 0, 300), (16, 100, 200), (64, 1000, 400)] {
            let mut world = laid_out(Options::default().cols(side).rows(side).foods(5), twists);
            world.snakes.iter_mut().for_each(|snake| snake.owed = owed);
            let work = most_work(&mut world, steps);
            assert!(work <= allowed_work(&world), "{twists:?} on {side}: {work}");
        }
    }
}

#[test]
fn a_search_for_food_that_cannot_be_reached_stops_and_the_snake_lives() {
    let rows = [">>@", "", "##", "1#", "##"].into_iter().chain([""; 35]);
    let board: Vec<String> = rows.map(|row| format!("{row:.<40}")).collect();
    let mut world = ascii::twisted(&[Walls], &board.join(" "));
    let work = most_work(&mut world, 50);
    assert!((WORK..=allowed_work(&world)).contains(&work) && world.outcome.is_none(), "{work}");
}

#[test]
fn it_does_not_coil_round_a_crate_for_ever() {
    for seed in [1, 4, 66, 76, 105] {
        let Ok((setup, _)) = Setup::new(&Options::default().twists([Crates]).goal(20)) else {
            unreachable!()
        };
        let mut world = World::new(setup, seed);
        most_work(&mut world, 1000);
        assert_eq!(world.eaten(), 20, "{seed}");
    }
}

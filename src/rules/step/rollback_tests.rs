//! A world needs only to be copied and advanced: nothing that decides a game lies outside it.

use crate::rules::ascii::laid_out;
use crate::rules::{Direction, Mode, Options, Progress, Twist, World};
use oorandom::Rand32;
use std::collections::HashSet;

/// Towards food, with a slip now and then.
fn moves(world: &World, chance: &mut Rand32) -> Vec<Direction> {
    let mut targets = Vec::new();
    world.list_targets(&mut targets);
    let way_of = |seat| {
        let any = Direction::ALL[chance.rand_range(0..4) as usize];
        let steps_left = |&way: &Direction| {
            let cell = world.ahead(&world.snakes[seat], way).ok()?;
            targets.iter().map(|target| world.board.grid.distance(cell, target.cell)).min()
        };
        let best = world.open_ways(seat).min_by_key(steps_left);
        best.filter(|_| chance.rand_range(0..30) > 0).unwrap_or(any)
    };
    world.seats().map(way_of).collect()
}

/// Plays a game in which every step is first guessed wrongly and rolled back, beside one that is
/// not. Returns the last position.
fn play_with_rollbacks(options: Options) -> World {
    let (mut straight, mut chance) = (laid_out(options, 7), Rand32::new(1));
    let (mut rolled, mut seen) = (straight.clone(), HashSet::new());
    while straight.outcome.is_none() && straight.steps < 300 {
        assert!(seen.insert(straight.checksum()));
        let (saved, real) = (rolled.clone(), moves(&straight, &mut chance));
        rolled.advance(&real.iter().map(|way| way.rotated(1)).collect::<Vec<_>>());
        assert_ne!(rolled.checksum(), saved.checksum());
        rolled = saved;
        [&mut straight, &mut rolled].into_iter().for_each(|world| world.advance(&real));
        assert_eq!(rolled.checksum(), straight.checksum());
        assert_eq!(*rolled.events, *straight.events);
    }
    rolled
}

#[test]
fn a_game_that_is_rolled_back_at_every_step_stays_the_same_game() {
    for &twist in Twist::ALL {
        let modes = [Mode::Classic, Mode::Duel, Mode::Arena];
        for mode in modes.into_iter().take(if twist.suits_multiplayer() { 3 } else { 1 }) {
            play_with_rollbacks(Options::new(mode).twists([twist]));
        }
    }
}

#[test]
fn advancing_goes_on_into_the_next_round_and_stops_at_the_end() {
    let mut world = laid_out(Options::new(Mode::Duel), 7);
    while world.outcome.is_none() {
        world.advance(&[Direction::Up; 2]);
    }
    let last = world.checksum();
    world.advance(&[Direction::Up; 2]);
    assert_eq!((world.progress, world.winner()), (Progress::Round(3), Some(0)));
    assert_eq!(world.checksum(), last);
}

#[test]
fn a_way_back_is_no_move() {
    let [back, on] = [Direction::Left, Direction::Right].map(|way| {
        let mut world = laid_out(Options::default(), 7);
        world.advance(&[way]);
        world.checksum()
    });
    assert_eq!(back, on);
}

#[test]
fn the_checksum_tells_apart_worlds_that_only_look_alike() {
    let world = laid_out(Options::default(), 7);
    let mut dizzy = world.clone();
    dizzy.snakes[0].memory.poison.dizzy_steps = 1;
    let others = [world.reseeded(8), dizzy];
    assert!(others.iter().all(|other| other.checksum() != world.checksum()));
}

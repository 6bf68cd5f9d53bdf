//! Duels between bots, for the tests and the benchmark of the rivals.

#[path = "idlers.rs"]
pub mod idlers;

use idlers::{Habit, Idler};
use std::collections::VecDeque;
use std::mem::replace;
use std::ops::Range;
use tanchi::{Cell, Direction, Events, Game, Key, Mode, Options, Phase};

#[derive(Clone, Copy, Debug)]
pub enum Fighter {
    Plain(Nearness),
    Rival(u8),
    Idle(Habit),
}

/// How the plain bot tells which food is nearest.
#[derive(Clone, Copy, Debug)]
pub enum Nearness {
    ByPath,
    AsTheCrowFlies,
}

/// The cells that can be reached from one, nearest first, with the steps to each.
fn flood(game: &Game, from: Cell) -> impl Iterator<Item = (Cell, u32)> {
    let (mut seen, mut queue) = ([[false; 64]; 64], VecDeque::from([(from, 0)]));
    let mut is_new = move |Cell { x, y }| !replace(&mut seen[usize::from(y)][usize::from(x)], true);
    is_new(from);
    std::iter::from_fn(move || {
        let (cell, steps) = queue.pop_front()?;
        let next = Direction::ALL.into_iter().filter_map(|way| game.open_step(cell, way));
        queue.extend(next.filter(|&next| is_new(next)).map(|next| (next, steps + 1)));
        Some((cell, steps))
    })
}

/// Goes for the nearest food, avoids spaces smaller than itself, and keeps clear of heads.
pub fn plain_way(game: &Game, seat: usize, nearness: Nearness) -> Direction {
    let snakes: Vec<_> = game.snakes().collect();
    let (own, length) = (&snakes[seat], snakes[seat].cells.len());
    let rank = |way: Direction| {
        let cell = game.leads_to(own.cells[0], way).filter(|_| game.danger(way, seat).is_none())?;
        let is_beside = |head| Direction::ALL.iter().any(|&w| game.leads_to(head, w) == Some(cell));
        let mut others = snakes.iter().filter(|&other| other != own && other.cause.is_none());
        let is_near_a_head = others.any(|other| is_beside(other.cells[0]));
        let lacking = length - flood(game, cell).take(length).count();
        let is_food = |&(cell, _): &(Cell, u32)| game.food().iter().any(|food| food.cell == cell);
        let flight = |to: Cell| u32::from(to.x.abs_diff(cell.x) + to.y.abs_diff(cell.y));
        let to_food = match nearness {
            Nearness::ByPath => flood(game, cell).find(is_food).map(|(_, steps)| steps),
            Nearness::AsTheCrowFlies => game.food().iter().map(|food| flight(food.cell)).min(),
        };
        Some(((lacking, is_near_a_head, to_food.unwrap_or(u32::MAX)), way))
    };
    let best = Direction::ALL.into_iter().filter_map(rank).min_by_key(|&(rank, _)| rank);
    best.map_or(own.heading, |(_, way)| way)
}

/// A duel on a square board.
pub fn duel(side: u32) -> Options {
    Options::new(Mode::Duel).cols(side).rows(side)
}

/// Plays the first round of a duel, and returns the seat that won it.
pub fn round(duel: &Options, fighters: &[Fighter], seed: u32) -> Option<usize> {
    let options = duel.clone().players(fighters.len() as u32).seed(seed);
    let mut idler = Idler::new(seed);
    let mut game = Game::new(&options).unwrap();
    game.press(Key::Confirm);
    while game.phase() == Phase::Running {
        for (seat, fighter) in fighters.iter().enumerate() {
            let way = match *fighter {
                Fighter::Plain(nearness) => plain_way(&game, seat, nearness),
                Fighter::Rival(skill) => game.ask_rival(seat, skill),
                Fighter::Idle(habit) => idler.way(&game, seat, habit),
            };
            game.turn(way, seat).unwrap();
        }
        if game.step().contains(Events::CLEARED) {
            break;
        }
    }
    game.snakes().position(|snake| snake.wins == 1)
}

/// The rounds that each of two wins, when every seed is played from both seats.
pub fn tally(duel: &Options, first: Fighter, second: Fighter, seeds: Range<u32>) -> [u32; 2] {
    let mut wins = [0; 2];
    for seed in seeds {
        round(duel, &[first, second], seed).inspect(|&seat| wins[seat] += 1);
        round(duel, &[second, first], seed).inspect(|&seat| wins[1 - seat] += 1);
    }
    wins
}

//! How strong the rivals are, and whether any seat has an edge: `cargo bench --bench rivals`.
//! After `--`, any of `skills`, `master`, `idlers` and `seats` prints only those tables.

#[path = "../tests/engine/sparring.rs"]
mod sparring;

use sparring::Fighter::{Idle, Plain, Rival};
use sparring::Nearness::{AsTheCrowFlies, ByPath};
use sparring::idlers::HABITS;
use sparring::{duel, tally};
use std::ops::Range;
use tanchi::{Game, Key, Mode, Options, Phase, Twist};

/// None of them was used for tuning.
const SEEDS: Range<u32> = 10_000..10_500;
/// For Master, which takes longer.
const FEWER_SEEDS: Range<u32> = 10_000..10_200;

/// The games or rounds that each seat wins among equal rivals.
fn wins_by_seat(mode: Mode, seats: u32, skill: u32, games: u32) -> Vec<u32> {
    let mut wins = vec![0; seats as usize];
    for seed in SEEDS.start..SEEDS.start + games {
        let options = Options::new(mode).players(0).rivals(seats).skill(skill).seed(seed);
        let mut game = Game::new(&options).unwrap();
        game.press(Key::Confirm);
        while game.phase() == Phase::Running {
            game.step();
        }
        let of_the_round = game.snakes().position(|snake| snake.wins == 1);
        game.winner().or(of_the_round).inspect(|&seat| wins[seat] += 1);
    }
    wins
}

fn chi_squared(counts: &[u32]) -> f64 {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
}

fn skills() {
    println!("| of {} rounds | won | lost | share of those decided | limit |", 2 * SEEDS.len());
    println!("| --- | --- | --- | --- | --- |");
    for (name, first, second, limit) in [
        ("skill 3 against the plain bot, by path", Rival(3), Plain(ByPath), "at least 97%"),
        ("the same, as the crow flies", Rival(3), Plain(AsTheCrowFlies), "at least 97%"),
        ("skill 1 against the plain bot, by path", Rival(1), Plain(ByPath), "at most 35%"),
        ("the same, as the crow flies", Rival(1), Plain(AsTheCrowFlies), "at most 35%"),
        ("skill 3 against skill 2", Rival(3), Rival(2), "at least 70%"),
        ("skill 2 against skill 1", Rival(2), Rival(1), "at least 70%"),
    ] {
        let [won, lost] = tally(&duel(20), first, second, SEEDS);
        let share = 100.0 * f64::from(won) / f64::from(won + lost);
        println!("| {name} | {won} | {lost} | {share:.1}% | {limit} |");
    }
}

fn master() {
    println!(
        "| Master against Hard, of {} rounds | won | lost | share of those decided | limit |",
        2 * FEWER_SEEDS.len()
    );
    println!("| --- | --- | --- | --- | --- |");
    for (name, options, limit) in [
        ("20 × 20", duel(20), "at least 70%"),
        ("11 × 11", duel(11), "at least 80%"),
        ("20 × 20, `tide`", duel(20).twists([Twist::Tide]), "at least 50%"),
        ("20 × 20, `night`", duel(20).twists([Twist::Night]), "at least 50%"),
    ] {
        let [won, lost] = tally(&options, Rival(4), Rival(3), FEWER_SEEDS);
        let share = 100.0 * f64::from(won) / f64::from(won + lost);
        println!("| {name} | {won} | {lost} | {share:.1}% | {limit} |");
    }
}

fn idlers() {
    println!(
        "| share of all rounds won | rounds each | spinners | wall-huggers | tail-chasers | limit |"
    );
    println!("| --- | --- | --- | --- | --- | --- |");
    for (name, skill, seeds) in [("Hard", 3, SEEDS), ("Master", 4, SEEDS.start..SEEDS.start + 100)]
    {
        for side in [20, 11] {
            let rounds = 2 * seeds.len() as u32;
            let shares = HABITS.map(|habit| {
                let [won, _] = tally(&duel(side), Rival(skill), Idle(habit), seeds.clone());
                format!("{:.1}%", 100.0 * f64::from(won) / f64::from(rounds))
            });
            println!(
                "| {name}, {side} × {side} | {rounds} | {} | at least 98% |",
                shares.join(" | ")
            );
        }
    }
}

fn seats() {
    println!("| equal rivals | wins by seat | χ² | chance stays under, 99 times in 100 |");
    println!("| --- | --- | --- | --- |");
    for (mode, seats, skill, games, limit) in [
        (Mode::Duel, 2, 1, 1000, 6.6),
        (Mode::Duel, 2, 2, 1000, 6.6),
        (Mode::Duel, 2, 3, 1000, 6.6),
        (Mode::Duel, 3, 2, 1000, 9.2),
        (Mode::Duel, 4, 2, 1000, 11.3),
        (Mode::Arena, 6, 2, 400, 15.1),
    ] {
        let wins = wins_by_seat(mode, seats, skill, games);
        let by_seat = wins.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
        println!("| `{mode}`, skill {skill} | {by_seat} | {:.1} | {limit} |", chi_squared(&wins));
    }
}

fn main() {
    let asked: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let tables: [(&str, fn()); 4] =
        [("skills", skills), ("master", master), ("idlers", idlers), ("seats", seats)];
    for (name, print) in tables {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            print();
            println!();
        }
    }
}

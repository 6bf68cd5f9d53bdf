//! Seeded games under every twist, every allowed pair and larger sets, held to five laws:
//!
//! 1. No twists, no change. Each twist draws from its own stream of chance.
//! 2. No ambush: nothing solid or deadly appears near a head.
//! 3. No dead game: the floor stays whole, and there is a way to score.
//! 4. A board with no free cell and no food left is won.
//! 5. The state shows all that decides a step.
//!
//! Each game must also load from its code as it was. `TANCHI_ROUNDS=50` plays fifty times as many.

mod chance;
mod floor;
mod forecast;
mod referee;
mod trial;
mod view;

use crate::players::classic;
use oorandom::Rand32;
use tanchi::{Cause, Error, Game, Mode, OptionError, Options, Phase, Twist};

const LARGER_SETS: usize = 40;

fn larger_set(chance: &mut Rand32) -> Vec<Twist> {
    let (tries, mut set) = (chance.rand_range(4..30), Vec::<Twist>::new());
    for _ in 0..tries {
        let twist = Twist::ALL[chance.rand_u32() as usize % Twist::ALL.len()];
        if set.iter().all(|&own| own != twist && own.goes_with(twist)) {
            set.push(twist);
        }
    }
    set
}

fn sets(chance: &mut Rand32) -> Vec<Vec<Twist>> {
    let pairs = Twist::ALL.iter().flat_map(|&a| Twist::ALL.iter().map(move |&b| (a, b)));
    let allowed = pairs.filter(|&(a, b)| a <= b && a.goes_with(b)).map(|(a, b)| vec![a, b]);
    allowed.chain((0..LARGER_SETS).map(|_| larger_set(chance))).collect()
}

/// What a batch of games came to, so that a test can tell that it tried what it meant to.
#[derive(Debug, Default)]
struct Tally {
    games: u32,
    meals: u32,
    /// Without a goal.
    wins: u32,
    later_stages: u32,
    endings: Vec<Cause>,
}

impl Tally {
    fn add(&mut self, game: &Game) {
        self.games += 1;
        self.meals += game.eaten();
        self.wins += u32::from(game.phase() == Phase::Won && game.goal().is_none());
        self.later_stages += u32::from(game.stage() > Some(1));
        self.endings.extend(game.cause().filter(|ending| !self.endings.contains(ending)));
    }
}

/// Plays every set on every board, for at most so many steps.
fn hold_to_the_laws(boards: &[Options], steps: u64) -> Tally {
    hold_with(&[], boards, steps)
}

/// The same, with these twists in every set, in place of any that they cannot go with.
fn hold_with(added: &[Twist], boards: &[Options], steps: u64) -> Tally {
    let rounds = std::env::var("TANCHI_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let (mut chance, mut tally) = (Rand32::new(2026), Tally::default());
    for board in boards.iter().cycle().take(rounds * boards.len()) {
        for mut set in sets(&mut chance) {
            set.retain(|twist| added.iter().all(|other| other.goes_with(*twist)));
            set.extend(added);
            let options = board.clone().twists(set).seed(chance.rand_u32());
            let options = match chance.rand_range(0..12) {
                0 => options.goal(chance.rand_range(1..20)),
                1 => options.seconds(chance.rand_range(5..30)),
                _ => options,
            };
            use OptionError::{NeedsWalls, NoRoom};
            if !matches!(Game::new(&options), Err(Error::BadOption(NoRoom(_) | NeedsWalls(..)))) {
                tally.add(&trial::play(&options, steps, &mut chance));
            }
        }
    }
    println!("{tally:?}");
    assert!(tally.meals > 2 * tally.games, "{tally:?}");
    tally
}

fn sized(cols: u32, rows: u32) -> Options {
    classic().cols(cols).rows(rows)
}

#[test]
fn the_laws_hold_in_every_solo_mode() {
    let modes = crate::players::solo_modes().into_iter();
    let modes = modes.filter(|mode| ![Mode::Daily, Mode::Maze].contains(mode));
    hold_to_the_laws(&modes.map(Options::new).collect::<Vec<_>>(), 250);
}

#[test]
fn the_laws_hold_from_stage_to_stage() {
    let tally = hold_to_the_laws(&[Options::new(Mode::Maze)], 400);
    assert!(tally.later_stages > tally.games / 4, "{tally:?}");
}

#[test]
fn the_laws_hold_on_the_smallest_boards_as_they_fill() {
    let boards = [sized(4, 4), sized(4, 4).wrap(true).foods(5), sized(5, 5).foods(3)];
    let tally = hold_to_the_laws(&boards, 400);
    assert!(tally.wins > tally.games / 10, "{tally:?}");
}

#[test]
fn the_laws_hold_on_crowded_boards_to_every_ending() {
    let boards = [sized(8, 7).foods(5), sized(7, 7).wrap(true).foods(2), sized(10, 10).foods(5)];
    let tally = hold_to_the_laws(&boards, 400);
    assert_eq!(tally.endings.len(), 9, "{tally:?}");
}

/// A gentle game cannot escape a dead end of the rules by being lost.
#[test]
fn the_laws_hold_in_gentle_games_that_go_on_and_on() {
    let boards = [sized(5, 4).wrap(true).foods(2), sized(7, 6).foods(3)];
    hold_with(&[Twist::Gentle], &boards, 400);
    hold_with(&[Twist::Gentle, Twist::Mirror], &[sized(8, 7).foods(2)], 300);
}

#[test]
fn the_laws_hold_on_the_largest_boards() {
    hold_to_the_laws(&[sized(64, 64).foods(5), sized(64, 4).wrap(true).foods(3)], 250);
}

#[test]
fn the_laws_hold_among_rocks_and_in_dead_ends() {
    let even = "x........../...>......./.........../....x....../.........../\
                ......x..../.........../.........../..........x";
    let cramped = ".x......x./.x..>...../........../xxx.xxx.../........../\
                   ........../.......x../.......x.x";
    let boards = [classic().map(even).foods(3), classic().map(cramped).wrap(true).foods(2)];
    hold_to_the_laws(&boards, 300);
}

/// At level 1 the tide begins within a hundred steps.
#[test]
fn the_laws_hold_as_the_tide_comes_in() {
    let rocky = "............/..>........./.x..x...x.x./.x..x......./.xxxx......./............/\
                 .......x..../......xxx.../............/..x........./............";
    let boards = [sized(9, 9).foods(2), sized(12, 8).wrap(true), classic().map(rocky).foods(3)];
    let tally = hold_with(&[Twist::Tide], &boards.map(|board| board.level(1)), 220);
    assert!(tally.endings.contains(&Cause::Tide), "{tally:?}");
}

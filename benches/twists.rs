//! For each twist: native steps a second at length 3 and at 1,000, and how the look-ahead bot
//! fares on 16 × 16 with a goal of 20. `-- bot` or `-- speed` leaves out the other half.

use std::hint::black_box;
use std::time::Instant;
use tanchi::{Game, Key, Options, Phase, Twist};

const GAMES: u32 = 100;
const GOAL: u32 = 20;
/// These seeds were not used for tuning.
const FIRST_SEED: u32 = 7_000_000;
/// A gentle game that has not been won by then counts as lost.
const MOST_STEPS: u64 = 5000;
const LONG: usize = 1000;
/// Few enough that the snake stays near its length, and enough for several meals.
const TIMED_STEPS: u64 = 200;
const ROUNDS: usize = 501;

fn piloted(options: &Options) -> Game {
    let mut game = Game::new(options).unwrap();
    game.set_autopilot(true);
    game.press(Key::Confirm);
    game
}

fn play_until(game: &mut Game, is_done: impl Fn(&Game) -> bool) -> bool {
    while game.phase() == Phase::Running && !is_done(game) {
        game.step();
    }
    is_done(game)
}

/// The games won, and their mean steps.
fn race(twists: impl Fn(u32) -> Vec<Twist>) -> String {
    let won: Vec<u64> = (FIRST_SEED..FIRST_SEED + GAMES)
        .filter_map(|seed| {
            let mut game = piloted(&Options::default().seed(seed).goal(GOAL).twists(twists(seed)));
            play_until(&mut game, |game| game.steps() == MOST_STEPS);
            (game.phase() == Phase::Won).then(|| game.steps())
        })
        .collect();
    format!("{} | {}", won.len(), won.iter().sum::<u64>() / won.len().max(1) as u64)
}

fn any_three(seed: u32) -> Vec<Twist> {
    let (mut chance, mut twists) = (oorandom::Rand32::new(seed.into()), Vec::<Twist>::new());
    while twists.len() < 3 {
        let twist = Twist::ALL[chance.rand_range(0..Twist::ALL.len() as u32) as usize];
        if twists.iter().all(|&other| other != twist && other.goes_with(twist)) {
            twists.push(twist);
        }
    }
    twists
}

/// A replay of the bot on 64 × 64, where it has this length and more steps to come.
fn replay_at(twist: Twist, length: usize) -> Game {
    let mut played = (0..).filter_map(|seed| {
        // More food only to get there sooner. It makes each step dearer.
        let foods = if length == LONG { 5 } else { 1 };
        let board = Options::default().cols(64).rows(64).foods(foods).wrap(true);
        let mut game = piloted(&board.seed(seed).twists([twist]));
        let from =
            play_until(&mut game, |game| game.snake().len() >= length).then(|| game.steps())?;
        play_until(&mut game, |game| game.steps() > from + TIMED_STEPS).then_some((game, from))
    });
    let (game, from) = played.next().unwrap();
    let mut replay = Game::watch(&game.save().unwrap()).unwrap();
    replay.press(Key::Confirm);
    play_until(&mut replay, |replay| replay.steps() == from);
    replay
}

fn millions_of_steps_a_second(replay: &Game) -> f64 {
    let timed = |_| {
        let mut game = replay.clone();
        let began = Instant::now();
        (0..TIMED_STEPS).for_each(|_| _ = black_box(game.step()));
        (game.steps() - replay.steps()) as f64 / began.elapsed().as_secs_f64() / 1e6
    };
    let mut rates: Vec<f64> = (0..ROUNDS).map(timed).collect();
    rates.sort_by(f64::total_cmp);
    rates[ROUNDS / 2]
}

fn main() {
    let is_asked = |half: &str| std::env::args().any(|argument| argument == half);
    println!("| twist | won of {GAMES} | mean steps | M steps/s at length 3 | at 1,000 |");
    println!("| - | - | - | - | - |");
    for &twist in Twist::ALL {
        let bot = if is_asked("speed") { " | ".into() } else { race(|_| vec![twist]) };
        let speeds = [3, LONG].map(|length| match is_asked("bot") {
            true => String::new(),
            false => format!("{:.1}", millions_of_steps_a_second(&replay_at(twist, length))),
        });
        println!("| `{twist}` | {bot} | {} |", speeds.join(" | "));
    }
    if !is_asked("speed") {
        println!("| any three | {} | | |", race(any_three));
    }
}

//! For each twist: native steps a second at length 3 and at 1,000, and how the look-ahead bot
//! fares on 16 × 16 with a goal of 20. `-- bot` or `-- speed` leaves out the other half.

use std::hint::black_box;
use std::time::Instant;
use tanchi::{Direction, Game, Key, Options, Phase, Twist};

const GAMES: u32 = 100;
const GOAL: u32 = 20;
/// These seeds were not used for tuning.
const FIRST_SEED: u32 = 7_000_000;
/// A gentle game that has not been won by then counts as lost.
const MOST_STEPS: u64 = 5000;
const LONG: usize = 1000;
/// Few enough that the snake stays near its length, and enough for several meals.
const TIMED_STEPS: u64 = 200;
/// A stretch with fewer would leave out what most twists cost.
const LEAST_MEALS: u32 = 2;
/// Each from a game of its own on 64 × 64.
const STRETCHES: usize = 5;
const MOST_SEEDS: u32 = 200;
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

/// A game in the middle, and the key for each of the steps that the bot took from there.
struct Stretch {
    start: Game,
    keys: Vec<Option<Key>>,
}

/// Under most twists no player lives to eat its way to a great length, so the snake is given it.
fn stretch(twist: Twist, length: usize, seed: u32) -> Option<Stretch> {
    let options = Options::default().cols(64).rows(64).wrap(true).seed(seed).twists([twist]);
    // At the usual speed the water has taken the board before a snake is long.
    let mut game = piloted(&if twist == Twist::Tide { options.level(9) } else { options });
    let growth = length - game.snake().len();
    game.feed(growth as u32);
    while game.phase() == Phase::Running && game.snake().len() < length && game.steps() < MOST_STEPS
    {
        game.feed(0);
        game.step();
    }
    let mut start = game.clone();
    start.set_autopilot(false);
    let mut follower = start.clone();
    let keys: Vec<Option<Key>> =
        (0..TIMED_STEPS).map(|_| follow(&mut follower, &mut game)).collect();
    let is_lively = game.phase() == Phase::Running && game.eaten() >= start.eaten() + LEAST_MEALS;
    (is_lively && start.snake().len() >= length).then_some(Stretch { start, keys })
}

fn advance(game: &mut Game, key: Option<Key>) {
    key.into_iter().for_each(|key| _ = game.press(key));
    black_box(game.step());
}

/// Takes the bot's next step, and finds the key with which a player takes the same.
fn follow(follower: &mut Game, bot: &mut Game) -> Option<Key> {
    bot.step();
    let mut keys = [None].into_iter().chain(Direction::ALL.map(|way| Some(Key::Turn(way))));
    let is_the_same = |&key: &Option<Key>| {
        let mut tried = follower.clone();
        advance(&mut tried, key);
        tried.snakes().eq(bot.snakes())
    };
    let key = keys.find(is_the_same).expect("a player can do what the bot does");
    advance(follower, key);
    key
}

fn median_seconds(Stretch { start, keys }: &Stretch) -> f64 {
    let timed = |_| {
        let mut game = start.clone();
        let began = Instant::now();
        keys.iter().for_each(|&key| advance(&mut game, key));
        began.elapsed().as_secs_f64()
    };
    let mut times: Vec<f64> = (0..ROUNDS).map(timed).collect();
    times.sort_by(f64::total_cmp);
    times[ROUNDS / 2]
}

fn millions_of_steps_a_second(twist: Twist, length: usize) -> f64 {
    let stretches = (0..MOST_SEEDS).filter_map(|seed| stretch(twist, length, seed));
    let times: Vec<f64> = stretches.take(STRETCHES).map(|found| median_seconds(&found)).collect();
    assert_eq!(times.len(), STRETCHES, "the bot seldom thrives at length {length} with {twist}");
    (STRETCHES as u64 * TIMED_STEPS) as f64 / times.iter().sum::<f64>() / 1e6
}

fn main() {
    let is_asked = |half: &str| std::env::args().any(|argument| argument == half);
    println!("| twist | won of {GAMES} | mean steps | M steps/s at length 3 | at 1,000 |");
    println!("| - | - | - | - | - |");
    for &twist in Twist::ALL {
        let bot = if is_asked("speed") { " | ".into() } else { race(|_| vec![twist]) };
        let speeds = [3, LONG].map(|length| match is_asked("bot") {
            true => String::new(),
            false => format!("{:.1}", millions_of_steps_a_second(twist, length)),
        });
        println!("| `{twist}` | {bot} | {} |", speeds.join(" | "));
    }
    if !is_asked("speed") {
        println!("| any three | {} | | |", race(any_three));
    }
}

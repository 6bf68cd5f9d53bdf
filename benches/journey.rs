//! How hard each stage is, and how the quests turn out: `cargo bench --bench journey`.
//! With `-- replays` it plays each stage's three-star replay anew instead.

use tanchi::content::person;
use tanchi::{Date, Game, Mode, Options, Phase};

const RUNS: u64 = 1000;
/// A turn then comes a step late about once in 700 at level 1, and once in 11 at level 5.
const JITTER_MS: f32 = 50.0;
/// A wall is a stage that is lost more often than this, or so many points more than the last.
const MOST_LOST: f64 = 75.0;
const STEEPEST: f64 = 20.0;

fn stage(number: u32) -> Game {
    Game::new(&Options::new(Mode::Journey).stage(number)).unwrap()
}

/// The code of the first of the player's games that wins every star, with no turn too soon.
fn replay(number: u32) -> String {
    let games = (0..20 * RUNS).map(|seed| person::play(stage(number), JITTER_MS, seed, true));
    let is_perfect = |game: &Game| game.phase() == Phase::Won && game.rating().unwrap().stars == 3;
    let mut codes = games.filter(is_perfect).map(|game| game.save().unwrap());
    let code = codes.find(|code| person::hasty_turns(&mut Game::watch(code).unwrap()).is_empty());
    code.unwrap_or_else(|| panic!("no game of stage {number} won three stars")) + "\n"
}

/// The share of games that were lost, in percent, and the median seconds of the others.
fn rate(stage: &Game, runs: u64) -> (f64, u64) {
    let games = (0..runs).map(|seed| person::play(stage.clone(), JITTER_MS, seed, false));
    let mut wins: Vec<u64> =
        games.filter(|game| game.phase() == Phase::Won).map(|game| game.elapsed_ms()).collect();
    wins.sort_unstable();
    let median = wins.get(wins.len() / 2).map_or(0, |ms| ms / 1000);
    (100.0 - 100.0 * wins.len() as f64 / runs as f64, median)
}

fn curve() {
    println!("| chapter | % of {RUNS} games lost, stage by stage | seconds a win | rises | wall |");
    println!("| --- | --- | --- | --- | --- |");
    for chapter in 0..5 {
        let (lost, seconds): (Vec<f64>, Vec<u64>) =
            (1..=8).map(|place| rate(&stage(8 * chapter + place), RUNS)).unzip();
        let rises = lost.is_sorted() && lost[0] < lost[7];
        let is_wall =
            |pair: &[f64]| pair[0].max(pair[1]) > MOST_LOST || pair[1] - pair[0] > STEEPEST;
        let figures: Vec<String> = lost.iter().map(|share| format!("{share:.0}")).collect();
        println!(
            "| {} | {} | {} to {} | {} | {} |",
            chapter + 1,
            figures.join(", "),
            seconds.iter().min().unwrap(),
            seconds.iter().max().unwrap(),
            if rises { "yes" } else { "NO" },
            if lost.windows(2).any(is_wall) { "YES" } else { "no" },
        );
    }
}

fn quests() {
    let days = (2027..).flat_map(|year| {
        (1..=12).flat_map(move |month| (1..=31).filter_map(move |day| Date::new(year, month, day)))
    });
    let mut seconds = Vec::new();
    for date in days.take(730) {
        let mut game = Game::new(&Options::new(Mode::Quest).date(date)).unwrap();
        game.set_autopilot(true);
        game.keypress("Enter");
        while game.phase() == Phase::Running {
            game.step();
        }
        seconds.extend((game.phase() == Phase::Won).then(|| game.elapsed_ms() / 1000));
    }
    seconds.sort_unstable();
    let [least, median, most] = [0, seconds.len() / 2, seconds.len() - 1].map(|at| seconds[at]);
    println!(
        "\nThe autopilot wins {} of 730 quests from 2027-01-01, in {least} to {most} s (median {median}).",
        seconds.len()
    );
}

fn main() {
    if std::env::args().any(|argument| argument == "replays") {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/content/stages/replays.txt");
        return std::fs::write(path, (1..=40).map(replay).collect::<String>()).unwrap();
    }
    curve();
    quests();
}

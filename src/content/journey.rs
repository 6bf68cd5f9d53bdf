//! The journey's stages. Each is a file of `name: value` lines, the first with its `idea`, then a
//! blank line and a map. The other lines are options of `classic`, and these:
//!
//! - `time`: the most seconds for the star for time.
//! - `feat`: what is counted, and how many. `src/rules/setup/stage.rs` lists the counts.
//! - `task`, with rivals: `race`, `outlive`, or `trap` and how many times.
//! - `rival`, up to three: its heading, column, row, length and skill, and a boss's twist.
//!
//! To change a stage, keep it within 14 × 14, with five safe steps ahead of the head and no dead end.
//! Its name and tip are in `www/features/journey/stages`. Set `time` to 1.2 to 1.5 times the simulated
//! player's median, or a little more with rivals to catch. Then run `cargo bench --bench journey`,
//! once with `-- replays` and once to check the difficulty. Do that after changing the rivals too.
//! Codes hold their own board, rivals, time and feat, so a changed stage breaks none.

use crate::rules::map::HEADS;
use crate::rules::{Cell, Direction, Entrant, Feat, Goal, Mode, Options, STAGES, Seats, Setup};
use crate::rules::{Stage, Tally};

pub const STAGES_A_CHAPTER: u8 = 8;

/// The idea is for whoever edits a stage, so it is cut off in compiling and no player downloads it.
const fn without_idea(mut file: &[u8]) -> &[u8] {
    while let [sign, rest @ ..] = file {
        file = rest;
        if *sign == b'\n' {
            break;
        }
    }
    file
}

macro_rules! include_journey {
    ($($name:literal)*) => { [$({
        const FILE: &[u8] = without_idea(include_bytes!(concat!("stages/", $name, ".txt")));
        // A copy, since a slice would keep the whole file in the program.
        const COPY: [u8; FILE.len()] = *FILE.first_chunk().unwrap();
        &COPY
    }),*] };
}

static FILES: [&[u8]; STAGES as usize] = include_journey! {
    "orchard/01-the-snail" "orchard/02-the-big-apple" "orchard/03-four-gardens"
    "orchard/04-sack-race" "orchard/05-the-horseshoe" "orchard/06-ladybird" "orchard/07-butterfly"
    "orchard/08-baron-gobble" "shore/09-big-fish" "shore/10-the-sandcastle" "shore/11-twin-bays"
    "shore/12-the-starfish" "shore/13-the-scallop" "shore/14-the-crab" "shore/15-to-the-lighthouse"
    "shore/16-captain-hermit" "old-town/17-the-keyhole" "old-town/18-the-teapot"
    "old-town/19-copper-coin" "old-town/20-market-day" "old-town/21-the-storehouse"
    "old-town/22-the-alleys" "old-town/23-firecrackers" "old-town/24-nian"
    "mountain/25-the-snowman" "mountain/26-the-mitten" "mountain/27-switchbacks"
    "mountain/28-the-igloo" "mountain/29-the-quarry" "mountain/30-ski-lifts" "mountain/31-the-thaw"
    "mountain/32-old-frost" "moon/33-the-rocket" "moon/34-the-dipper" "moon/35-moon-mushroom"
    "moon/36-firefly-race" "moon/37-yin-and-yang" "moon/38-the-crescent" "moon/39-magpie-bridge"
    "moon/40-the-sky-dog"
};

/// The setup and the seed of a stage, counted from 1.
#[inline(never)]
pub fn stage(number: u8) -> (Setup, Option<u32>) {
    std::str::from_utf8(FILES[usize::from(number) - 1])
        .ok()
        .and_then(|file| read(file, number))
        .expect("a test reads every stage")
}

/// The top of this file describes the lines.
pub fn read(file: &str, number: u8) -> Option<(Setup, Option<u32>)> {
    let mut lines = file.lines();
    let (mut options, mut stage) = (Options::default(), Stage::timed(Some(number), [0; 2]));
    let (mut goal, mut seats) = (Goal::FullBoard, Seats::ALONE);
    for line in lines.by_ref().take_while(|line| !line.is_empty()) {
        let (name, value) = line.split_once(": ")?;
        let mut words = value.split(' ');
        let first = words.next()?;
        let mut small = || words.next()?.parse::<u32>().ok().map(|number| number as u8);
        match name {
            "time" => stage.par[0] = first.parse::<u32>().ok()? as u16,
            "feat" => {
                let tally = *Tally::ALL.iter().find(|tally| tally.name() == first)?;
                stage.feat = Some(Feat { tally, number: small()?.into() });
            }
            "task" => {
                goal = match first {
                    "race" => Goal::Race,
                    "outlive" => Goal::Outlive,
                    _ => Goal::Trap { times: small()? },
                }
            }
            "rival" => {
                let heading = Direction::ALL[HEADS.iter().position(|&h| first.starts_with(h))?];
                let (head, length, skill) = (Cell::new(small()?, small()?), small()?, small()?);
                let trick = words.next().and_then(|name| name.parse().ok());
                *stage.entrants.get_mut(usize::from(seats.rivals))? =
                    Entrant { head, heading, length, skill, trick };
                seats.rivals += 1;
            }
            _ => options.read(name.parse().ok()?, value)?,
        }
    }
    let (mut setup, seed) = Setup::new(&options.map(lines.collect::<Vec<_>>().join("/"))).ok()?;
    setup.rules.goal = goal;
    Some((Setup { mode: Mode::Journey, seats, stage: Some(stage), ..setup }, seed))
}

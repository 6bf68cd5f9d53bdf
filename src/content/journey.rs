//! The journey's stages. Each is a file of `name: value` lines, a blank line and a map.

use crate::rules::{Options, STAGES, include_stages};

pub const STAGES_A_CHAPTER: u8 = 8;

static FILES: [&str; STAGES as usize] = include_stages! {
    "01-first-steps" "02-in-and-out" "03-over-the-edge" "04-come-here"
    "05-beetle-hunt" "06-windfall" "07-long-reach" "08-harvest"
    "09-sand-hoppers" "10-whirlpools" "11-oysters" "12-buried-treasure"
    "13-three-islands" "14-pearls" "15-cut-them-off" "16-the-lagoon"
    "17-special-delivery" "18-building-site" "19-one-way-street" "20-firecrackers"
    "21-the-storehouse" "22-closing-in" "23-market-lanes" "24-the-treasury"
    "25-thin-ice" "26-tracks-in-the-snow" "27-scarf" "28-cold-and-hungry"
    "29-frozen-lake" "30-snow-fences" "31-ski-lifts" "32-the-summit"
    "33-heads-or-tails" "34-lights-out" "35-moon-mushrooms" "36-reflection"
    "37-boomerang" "38-fireflies" "39-the-weavers" "40-the-moon-palace"
};

/// The options and the times to beat of a stage, counted from 1.
pub fn stage(number: u8) -> (Options, [u16; 2]) {
    read(FILES[usize::from(number) - 1]).expect("a test reads every stage")
}

fn read(file: &str) -> Option<(Options, [u16; 2])> {
    let mut lines = file.lines();
    let (mut options, mut par) = (Options::default(), None);
    for line in lines.by_ref().take_while(|line| !line.is_empty()) {
        let (name, value) = line.split_once(": ")?;
        match name {
            "idea" => {}
            "stars" => {
                let (three, two) = value.split_once(' ')?;
                par = Some([three.parse().ok()?, two.parse().ok()?]);
            }
            _ => options.read(name.parse().ok()?, value)?,
        }
    }
    Some((options.map(lines.collect::<Vec<_>>().join("/")), par?))
}

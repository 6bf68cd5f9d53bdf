//! The journey's stages. Each is a file of `name: value` lines, the first with its `idea`, then a
//! blank line and a map.

use crate::rules::{Options, STAGES};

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
    "orchard/01-first-steps" "orchard/02-in-and-out" "orchard/03-over-the-edge"
    "orchard/04-come-here" "orchard/05-beetle-hunt" "orchard/06-windfall"
    "orchard/07-long-reach" "orchard/08-harvest"
    "shore/09-sand-hoppers" "shore/10-whirlpools" "shore/11-oysters"
    "shore/12-buried-treasure" "shore/13-three-islands" "shore/14-pearls"
    "shore/15-cut-them-off" "shore/16-the-lagoon"
    "old-town/17-special-delivery" "old-town/18-building-site" "old-town/19-one-way-street"
    "old-town/20-firecrackers" "old-town/21-the-storehouse" "old-town/22-closing-in"
    "old-town/23-market-lanes" "old-town/24-the-treasury"
    "mountain/25-thin-ice" "mountain/26-tracks-in-the-snow" "mountain/27-scarf"
    "mountain/28-cold-and-hungry" "mountain/29-frozen-lake" "mountain/30-snow-fences"
    "mountain/31-ski-lifts" "mountain/32-the-summit"
    "moon/33-heads-or-tails" "moon/34-lights-out" "moon/35-moon-mushrooms"
    "moon/36-reflection" "moon/37-boomerang" "moon/38-fireflies"
    "moon/39-the-weavers" "moon/40-the-moon-palace"
};

/// The options and the times to beat of a stage, counted from 1.
#[inline(never)]
pub fn stage(number: u8) -> (Options, [u16; 2]) {
    std::str::from_utf8(FILES[usize::from(number) - 1])
        .ok()
        .and_then(read)
        .expect("a test reads every stage")
}

fn read(file: &str) -> Option<(Options, [u16; 2])> {
    let mut lines = file.lines();
    let (mut options, mut par) = (Options::default(), None);
    for line in lines.by_ref().take_while(|line| !line.is_empty()) {
        let (name, value) = line.split_once(": ")?;
        match name {
            "stars" => {
                let (three, two) = value.split_once(' ')?;
                par = Some([three.parse().ok()?, two.parse().ok()?]);
            }
            _ => options.read(name.parse().ok()?, value)?,
        }
    }
    Some((options.map(lines.collect::<Vec<_>>().join("/")), par?))
}

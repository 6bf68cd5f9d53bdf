//! The journey's stages. Each is a file of `name: value` lines, a blank line and a map.

use crate::rules::{Options, STAGES};

pub const STAGES_A_CHAPTER: u8 = 8;

static FILES: [&str; STAGES as usize] = [
    include_str!("stages/01-first-steps.txt"),
    include_str!("stages/02-in-and-out.txt"),
    include_str!("stages/03-over-the-edge.txt"),
    include_str!("stages/04-come-here.txt"),
    include_str!("stages/05-beetle-hunt.txt"),
    include_str!("stages/06-windfall.txt"),
    include_str!("stages/07-long-reach.txt"),
    include_str!("stages/08-harvest.txt"),
    include_str!("stages/09-sand-hoppers.txt"),
    include_str!("stages/10-whirlpools.txt"),
    include_str!("stages/11-oysters.txt"),
    include_str!("stages/12-buried-treasure.txt"),
    include_str!("stages/13-three-islands.txt"),
    include_str!("stages/14-pearls.txt"),
    include_str!("stages/15-cut-them-off.txt"),
    include_str!("stages/16-the-lagoon.txt"),
    include_str!("stages/17-special-delivery.txt"),
    include_str!("stages/18-building-site.txt"),
    include_str!("stages/19-one-way-street.txt"),
    include_str!("stages/20-firecrackers.txt"),
    include_str!("stages/21-the-storehouse.txt"),
    include_str!("stages/22-closing-in.txt"),
    include_str!("stages/23-market-lanes.txt"),
    include_str!("stages/24-the-treasury.txt"),
    include_str!("stages/25-thin-ice.txt"),
    include_str!("stages/26-tracks-in-the-snow.txt"),
    include_str!("stages/27-scarf.txt"),
    include_str!("stages/28-cold-and-hungry.txt"),
    include_str!("stages/29-frozen-lake.txt"),
    include_str!("stages/30-snow-fences.txt"),
    include_str!("stages/31-ski-lifts.txt"),
    include_str!("stages/32-the-summit.txt"),
    include_str!("stages/33-heads-or-tails.txt"),
    include_str!("stages/34-lights-out.txt"),
    include_str!("stages/35-moon-mushrooms.txt"),
    include_str!("stages/36-reflection.txt"),
    include_str!("stages/37-boomerang.txt"),
    include_str!("stages/38-fireflies.txt"),
    include_str!("stages/39-the-weavers.txt"),
    include_str!("stages/40-the-moon-palace.txt"),
];

pub struct StageFile {
    pub options: Options,
    pub par: [u16; 2],
}

/// Counted from 1.
pub fn stage(number: u8) -> StageFile {
    read(FILES[usize::from(number) - 1]).expect("a test reads every stage")
}

fn read(file: &str) -> Option<StageFile> {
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
    Some(StageFile { options: options.map(lines.collect::<Vec<_>>().join("/")), par: par? })
}

//! How a rival steers. It picks something that it wants, and then the nearest way to that which
//! looks safe. It remembers nothing: its moods come from the seed and the time, so a code needs none of them.

mod safety;
mod wants;

use crate::{Angle, Setup, Snake, Wish, World};
use tanchi_geometry::Point;

/// A new snake sees so far. The screen of a phone or a desktop shows a greater area.
pub const SIGHT: f32 = 14.0;
/// A lapse of attention lasts so many steps, and a mood so many.
const LAPSE_STEPS: u32 = 24;
const MOOD_STEPS: u32 = 180;
/// A rival that noses at the player has so many times its lapses.
const CURIOSITY: f32 = 5.0;
const LAPSES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    /// It keeps its distance from every head.
    Timid,
    /// It boosts for remains, and takes risks for them.
    Greedy,
    /// It cuts across others, and coils round small ones.
    Hunter,
}

#[derive(Clone, Copy, Debug)]
pub struct Wits {
    pub temper: Temper,
    /// It thinks once in so many steps.
    pub interval: u32,
    /// The share of its time in which it minds only what it wants.
    pub lapses: f32,
    /// The share of its moods in which it hunts.
    pub aggression: f32,
    /// How far ahead it imagines other heads, as a share of how far they will really go.
    pub foresight: f32,
    /// How wide a berth it likes to give others, in cells.
    pub berth: f32,
    /// The most risk at which it still boosts.
    pub daring: f32,
    /// For so many steps from the start it lets the player be.
    pub mercy: u32,
}

impl Wits {
    pub const AUTOPILOT: Self = Self {
        temper: Temper::Greedy,
        interval: 2,
        lapses: 0.0,
        aggression: 0.3,
        foresight: 1.0,
        berth: 1.2,
        daring: 1.0,
        mercy: 0,
    };

    /// The first seats begin longest, and are the sharpest.
    pub fn of(Setup { skill, .. }: Setup, seat: usize) -> Self {
        let temper = [Temper::Timid, Temper::Hunter, Temper::Greedy][seat % 3];
        let level = usize::from(skill) - 1;
        let dullness = match seat {
            ..=3 => 0.04,
            4..=6 => 0.25,
            _ => 1.0,
        };
        let keenness = match temper {
            Temper::Timid => 0.0,
            Temper::Greedy => 0.3,
            Temper::Hunter => 1.0,
        };
        Self {
            temper,
            interval: [7, 5, 3][level],
            lapses: [0.15, 0.1, 0.05][level] * dullness,
            aggression: [0.3, 0.55, 0.9][level] * keenness,
            foresight: [0.3, 0.6, 1.0][level],
            berth: if temper == Temper::Timid { 1.6 } else { 0.7 },
            daring: 4.0,
            mercy: [3600, 2100, 450][level],
        }
    }
}

/// A snake's view of the world.
struct Mind<'a> {
    world: &'a World,
    seat: usize,
    own: &'a Snake,
    wits: &'a Wits,
    at: Point,
    forward: Point,
    sight: f32,
    /// The living snakes whose heads it sees.
    others: Vec<&'a Snake>,
}

/// Nothing, if its last wish stands.
pub fn think(world: &World, seat: usize, wits: &Wits) -> Option<Wish> {
    let own = &world.snakes[seat];
    // Each has its own moments, so that the work is spread and moods do not change together.
    let time = world.steps + 37 * seat as u32;
    if !own.is_alive() || !time.is_multiple_of(wits.interval) {
        return None;
    }
    let (head, sight) = (own.head(), SIGHT * own.zoom());
    let is_seen = |other: &&Snake| {
        other.is_alive()
            && !std::ptr::eq(*other, own)
            && (other.head().at - head.at).length() < sight
    };
    let others = world.snakes.iter().filter(is_seen).collect();
    let mind =
        Mind { world, seat, own, wits, at: head.at, forward: head.angle.way(), sight, others };
    let (way, boost) = mind.want(&mut world.chance(time / MOOD_STEPS, seat));
    let lapses = wits.lapses * if mind.nose().is_some() { CURIOSITY } else { 1.0 };
    let is_careless = world.chance(time / LAPSE_STEPS, LAPSES + seat).rand_float() < lapses;
    Some(mind.safest(Wish { angle: Angle::of(way), boost }, is_careless))
}

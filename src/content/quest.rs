//! The quest of the day. The date deals its twists, and then boards until the autopilot has won
//! one; the time that it took sets the medals.

use crate::bots::Autopilot;
use crate::rules::Twist::{self, *};
use crate::rules::{Cell, Date, Direction, Grid, ItemKind, Map, Options, Outcome, Setup};
use crate::rules::{Tile, Twists, World};
use oorandom::Rand32;

/// Twists of the food, of the ground and of the snake. One of each always go together, and each
/// asks for something else. `bonus` only scores and `gentle` only forgives, so neither is here.
/// Nor are the later twists, with which every day would change.
const FAMILIES: [[Twist; 6]; 3] = [
    [Flying, Shy, Magnet, Shells, Keys, Crates],
    [Poison, Walls, Portals, Mines, Arrows, Ice],
    [Night, Flip, Gaps, Mirror, Moult, Hunger],
];

const SIDE: u8 = 14;
/// Along the bottom, where no motif has a rock.
const HEAD: Cell = Cell::new(3, SIDE - 2);

/// The rocks of the top left quarter. Each group stands clear of the walls and of the others, so
/// that the floor has no pocket.
const MOTIFS: [&[(u8, u8)]; 12] = [
    &[(3, 3)],
    &[(2, 2), (3, 2), (2, 3)],
    &[(3, 3), (4, 3), (3, 4), (4, 4)],
    &[(6, 6), (5, 6), (6, 5)],
    &[(6, 2), (6, 3)],
    &[(2, 3), (3, 3), (4, 3)],
    &[(2, 2), (6, 6)],
    &[(4, 4), (5, 4), (4, 5)],
    &[(2, 5), (5, 2)],
    &[(2, 2), (2, 3), (2, 4)],
    &[(6, 4), (6, 5), (6, 6)],
    &[(2, 2), (3, 2), (2, 3), (3, 3)],
];

/// The last is dealt an open field, and is taken whatever the autopilot makes of it.
const MOST_DEALS: u32 = 12;
/// A food that takes the autopilot longer is no fun, and would make the deal slow to judge.
const MOST_STEPS_A_MEAL: u64 = 70;
/// Gold and silver, in hundredths of the autopilot's time. It never hesitates, and a person does.
const PAR: [u64; 2] = [150, 210];

pub struct Quest {
    pub setup: Setup,
    pub seed: u32,
    pub par: [u16; 2],
}

fn pick<Choice: Copy>(chance: &mut Rand32, choices: &[Choice]) -> Choice {
    choices[chance.rand_range(0..choices.len() as u32) as usize]
}

/// Odd days take what both their neighbours have left, so no twist comes two days running.
fn twists_on(day: u32) -> Twists {
    let taken = match day % 2 {
        0 => Twists::NONE,
        _ => twists_on(day - 1).with(twists_on(day + 1)),
    };
    let mut chance = Rand32::new(day.into());
    let left_out = chance.rand_range(0..2 * FAMILIES.len() as u32) as usize;
    let families = FAMILIES.iter().enumerate().filter(|&(index, _)| index != left_out);
    let one_of = |(_, family): (usize, &[Twist; 6])| {
        let free: Vec<Twist> = family.iter().copied().filter(|&t| !taken.contains(t)).collect();
        pick(&mut chance, &free)
    };
    families.map(one_of).collect()
}

/// These need no board, and so cost next to nothing.
pub fn twists(date: Date) -> Twists {
    twists_on(date.ordinal())
}

/// A motif four times over, as in mirrors or as on a pinwheel. Both look the same upside down.
fn board(motif: &[(u8, u8)], is_pinwheel: bool, wrap: bool) -> Map {
    let far = |at: u8| SIDE - 1 - at;
    let rocks = motif.iter().flat_map(|&(x, y)| {
        let (u, v) = if is_pinwheel { (y, x) } else { (x, y) };
        [(x, y), (far(u), v), (far(x), far(y)), (u, far(v))]
    });
    let map = Map::bare(Grid { cols: SIDE, rows: SIDE, wrap }, HEAD, Direction::Right);
    map.with(rocks.map(|(x, y)| (Cell::new(x, y), Tile::Rock)))
}

fn deal(twists: Twists, chance: &mut Rand32, is_open: bool) -> World {
    let takes_work = twists.iter().any(|twist| matches!(twist, Shy | Keys | Crates));
    let helps = twists.iter().filter(|twist| matches!(twist, Flying | Magnet | Portals | Mirror));
    let goal = (chance.rand_range(15..19) + 3 * helps.count() as u32) / (1 + u32::from(takes_work));
    let level = pick(chance, if twists.contains(Mirror) { &[2, 3] } else { &[3, 4] });
    let options = Options::default().twists(twists.iter()).goal(goal).level(level);
    let Ok((setup, _)) = Setup::new(&options) else { unreachable!("the families go together") };
    let motif = if is_open { &[] } else { pick(chance, &MOTIFS) };
    let map = board(motif, pick(chance, &[true, false]), chance.rand_range(0..4) == 0);
    World::new(Setup { map, ..setup }, chance.rand_u32())
}

/// Rocks can leave no room for ice or portals.
fn shows_its_twists(world: &World) -> bool {
    let has_portals = world.board.all(ItemKind::Portal).next().is_some();
    (world.board.ice.count() >= 12 || !world.has(Ice)) && (has_portals || !world.has(Portals))
}

fn play_out(world: &mut World) {
    let mut autopilot = Autopilot::new(world);
    while world.outcome.is_none() && world.steps - world.snakes[0].fed_at < MOST_STEPS_A_MEAL {
        world.step(|world, seat| autopilot.steer(world, seat));
    }
}

#[inline(never)]
pub fn generate(date: Date) -> Quest {
    let (twists, mut chance) = (twists(date), Rand32::new(date.number().into()));
    let mut deals = 0;
    let world = loop {
        deals += 1;
        let mut world = deal(twists, &mut chance, deals == MOST_DEALS);
        if deals == MOST_DEALS || shows_its_twists(&world) {
            play_out(&mut world);
        }
        if deals == MOST_DEALS || world.outcome == Some(Outcome::Won) {
            break world;
        }
    };
    let par = PAR.map(|share| (world.elapsed_ms * share).div_ceil(100_000) as u16);
    Quest { setup: world.setup, seed: world.seed, par }
}

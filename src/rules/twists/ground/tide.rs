//! After half a minute water takes the outermost ring of cells, and then another every five
//! seconds, down to a small island. Waves show on each ring first. Only a head can drown.

use super::{island::Island, portals};
use crate::rules::ItemKind::{Exit, Portal};
use crate::rules::twists::kit::*;
use std::sync::Arc;

const FIRST_FLOOD_MS: u64 = 30_000;
const MS_A_RING: u64 = 5000;
const WARNING_MS: u32 = 3000;
const LEAST_WARNING_STEPS: u32 = 8;

pub const TWIST: Definition = Definition {
    gauge: Some(Gauge { read: steps_to_get_off, said: Said::First }),
    lay_out,
    bars: |world, cell| world.board.memory.tide.water()?.contains(cell).then_some(Cause::Tide),
    touch: wash,
    act: rise,
    site: keep_dry,
    place: wash,
    ..Definition::new("tide", 21)
};

pub const WATER: ItemDefinition = ItemDefinition {
    kills_by: Some(Cause::Tide),
    unlisted: |board| board.memory.tide.water(),
    ..ItemDefinition::of(Twist::Tide, Told::InTheWay)
};
pub const WAVE: ItemDefinition = ItemDefinition {
    is_flat: true,
    is_trap: true,
    unlisted: |board| board.memory.tide.waves(),
    ..ItemDefinition::of(Twist::Tide, Told::WhenNear)
};
pub const SWELLED: CueDefinition = CueDefinition::of(
    Twist::Tide,
    82,
    Sound::Notes(&[note(17, 0, 260, 14), note(12, 240, 420, 14), noise([20, 34], 0, 700, 7)]),
);
pub const FLOODED: CueDefinition = CueDefinition::of(
    Twist::Tide,
    84,
    Sound::Notes(&[noise([40, 20], 0, 600, 14), slide([14, 2], 0, 300, 12)]),
);
pub const DEATH: Death = Death::of(Twist::Tide, "tide", Impact::Sometimes);

#[derive(Clone, Debug, Default, Hash)]
pub struct Memory {
    /// When the next waves come.
    due_ms: u64,
    /// The step in which the waves become water, while there are any.
    floods_at: Option<u64>,
    /// Shared, because a bot copies a world for every move that it tries.
    shore: Option<Arc<Shore>>,
}

#[derive(Clone, Debug, Hash)]
struct Shore {
    island: Island,
    waves: CellSet,
    water: CellSet,
}

impl Memory {
    pub fn water(&self) -> Option<&CellSet> {
        Some(&self.shore.as_ref()?.water)
    }

    /// The cells that flood next.
    pub fn waves(&self) -> Option<&CellSet> {
        Some(&self.shore.as_ref()?.waves)
    }

    /// No more waves come.
    pub fn calm(&mut self) {
        self.due_ms = u64::MAX;
    }

    /// These cells, with the water and the waves.
    pub fn with_lost(&self, cells: CellSet) -> CellSet {
        self.shore.iter().fold(cells, |cells, shore| cells.with(&shore.water).with(&shore.waves))
    }
}

/// In how many steps the waves flood, while there are any. A head that is on them then drowns.
pub fn steps_left(world: &World) -> Option<u32> {
    Some((world.board.memory.tide.floods_at? - world.steps) as u32)
}

pub fn report(world: &World, _: usize) -> Option<u32> {
    steps_left(world)
}

fn is_on_waves(world: &World, snake: &Snake) -> bool {
    world.board.memory.tide.waves().is_some_and(|waves| waves.contains(snake.body.head()))
}

/// The same for a snake whose head is on them, and otherwise 0.
pub fn steps_to_get_off(world: &World, snake: &Snake) -> u32 {
    steps_left(world).filter(|_| is_on_waves(world, snake)).unwrap_or(0)
}

fn lay_out(world: &mut World) {
    let shore = Shore { island: Island::new(world), waves: CellSet::EMPTY, water: CellSet::EMPTY };
    let due_ms = world.elapsed_ms + FIRST_FLOOD_MS - u64::from(WARNING_MS);
    world.board.memory.tide = Memory { due_ms, floods_at: None, shore: Some(Arc::new(shore)) };
}

/// Floods these cells at once, for a picture.
pub fn pose(world: &mut World, is_water: fn(Cell) -> bool) {
    let water = world.board.grid.cells().filter(|&cell| is_water(cell)).collect();
    let shore = Shore { island: Island::new(world), waves: CellSet::EMPTY, water };
    world.board.memory.tide.shore = Some(Arc::new(shore));
}

fn rise(world: &mut World) {
    let Memory { due_ms, floods_at, .. } = world.board.memory.tide;
    if floods_at == Some(world.steps) {
        flood(world);
    } else if floods_at.is_none() && world.elapsed_ms >= due_ms {
        swell(world);
    }
    // A skin that has crumbled, or a meal's shed one, may have freed a cell.
    wash(world);
}

fn swell(world: &mut World) {
    let Some(Shore { island, water, .. }) = world.board.memory.tide.shore.as_deref() else {
        return;
    };
    let Some(island) = island.smaller(world) else {
        world.board.memory.tide.due_ms = u64::MAX;
        return;
    };
    let (waves, water) = (island.sea(world.board.grid).without(water), water.clone());
    // A slide must end with room to turn, and a crate that is in the waves opens.
    world.board.ice = world.board.ice.clone().without(&fair::slide_ends(&waves, &world.board));
    world.board.is_rearranged = true;
    portals::unsettle(world);
    let step_ms = world.setup.rules.pace.step_ms(world.setup.level, world.eaten());
    world.board.memory.tide = Memory {
        due_ms: world.elapsed_ms + MS_A_RING,
        floods_at: Some(world.steps + u64::from((WARNING_MS / step_ms).max(LEAST_WARNING_STEPS))),
        shore: Some(Arc::new(Shore { island, waves, water })),
    };
    world.cue(0, Cue::Swelled, world.snakes[0].body.head());
}

fn flood(world: &mut World) {
    for index in 0..world.snakes.len() {
        if !is_on_waves(world, &world.snakes[index]) {
            continue;
        }
        if world.has(Twist::Gentle) {
            world.board.memory.tide.floods_at = Some(world.steps + 1);
            return;
        }
        world.kill(index, Cause::Tide);
    }
    let Some(Shore { island, waves, water }) = world.board.memory.tide.shore.as_deref().cloned()
    else {
        return;
    };
    let (water, ground) = (water.with(&waves), island.ground.clone());
    let shore = Shore { island, waves: CellSet::EMPTY, water: water.clone() };
    world.board.memory.tide.floods_at = None;
    world.board.memory.tide.shore = Some(Arc::new(shore));
    carry_off(world, &water, &ground);
    world.cue(0, Cue::Flooded, world.snakes[0].body.head());
}

/// What is solid needs open floor all round it, so the water takes that from beside it too. A food
/// comes again on the island.
fn carry_off(world: &mut World, water: &CellSet, ground: &CellSet) {
    let (board, mut lost) = (&mut world.board, Vec::new());
    let beside = water.clone().ringed(board.grid);
    for raised in board.rocks.clone().within(ground).within(&beside).cells() {
        board.rocks.remove(raised);
        board.free.insert(raised);
        board.floor_area += 1;
    }
    let is_taken = |cell, is_solid| if is_solid { &beside } else { water }.contains(cell);
    for cell in CellSet::from_iter(board.food.iter().map(|food| food.cell)).cells() {
        if board.food_at(cell).is_some_and(|food| is_taken(cell, food.shells.is_some())) {
            lost.extend(board.take_food(cell));
            board.free.insert(cell);
        }
    }
    let is_item_taken = |item: &Item| {
        !matches!(item.kind, Exit | Portal) && is_taken(item.cell, item.kind.is_lasting())
    };
    while let Some(&item) = board.items.iter().find(|item| is_item_taken(item)) {
        // A key and its chest, or a crate and its mark, go together.
        let twist = item.kind.definition().twist;
        let is_mate = |other: &Item| {
            let is_paired = item.pair.is_some() && other.pair == item.pair;
            *other == item || (is_paired && other.kind.definition().twist == twist)
        };
        let packed = board.items.iter().find(|it| is_mate(it) && it.kind.definition().holds_food);
        lost.extend(packed.map(|packed| packed.contents()));
        board.clear_away(is_mate);
    }
    wash(world);
    for food in lost {
        world.replace(0, food);
    }
}

/// The water takes each of its cells as soon as no snake lies there.
fn wash(world: &mut World) {
    let board = &mut world.board;
    let is_washed = |item: &Item, water: &CellSet| item.kind != Portal && water.contains(item.cell);
    let has_work = |shore: &&Arc<Shore>| {
        board.free.overlaps(&shore.water)
            || board.items.iter().any(|it| is_washed(it, &shore.water))
    };
    let Some(shore) = board.memory.tide.shore.as_ref().filter(has_work).cloned() else { return };
    board.clear_away(|item| is_washed(item, &shore.water));
    let left = board.free.clone().within(&shore.water);
    board.floor_area = board.floor_area.saturating_sub(left.count() as usize);
    board.free = board.free.clone().without(&left);
}

fn keep_dry(world: &mut World, cell: Cell) -> Cell {
    let dry = fair::enterable(world);
    if dry.contains(cell) { cell } else { dry.draw(world.chance(Twist::Tide)).unwrap_or(cell) }
}

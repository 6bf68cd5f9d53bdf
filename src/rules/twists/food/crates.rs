//! Each food comes in a crate, which a head pushes along. It opens on its mark, and also once
//! it can no longer get there.

use crate::rules::ItemKind::{Crate, Mark};
use crate::rules::twists::kit::*;
use std::collections::VecDeque;

/// From a crate to its mark: at most one corner, and near enough to see at a glance.
const LEAST_PUSHES: u32 = 2;
const MOST_PUSHES: u32 = 3;

pub const TWIST: Definition = Definition {
    clashes: &[(Twist::Keys, Clash::Packing), (Twist::Shells, Clash::Ambush)],
    site: |world, cell| fair::make_room(world, Twist::Crates, cell),
    pack,
    touch: push,
    place: open_those_stuck,
    targets,
    ..Definition::new("crates", 6)
};

pub const CRATE: ItemDefinition = ItemDefinition {
    is_lasting: true,
    holds_food: true,
    leads_to_score: true,
    kills_by: Some(Cause::Rock),
    gives_way: |board, cell, way| destination(board, cell, way).is_some(),
    ..ItemDefinition::of(Twist::Crates, Told::Always)
};
pub const MARK: ItemDefinition = ItemDefinition {
    is_flat: true,
    leads_to_score: true,
    ..ItemDefinition::of(Twist::Crates, Told::Always)
};
pub const PUSHED: CueDefinition = CueDefinition::of(
    Twist::Crates,
    42,
    Sound::Notes(&[thud([-12, -15], 0, 100, 12), noise([18, 12], 0, 200, 10)]),
);
pub const OPENED: CueDefinition =
    CueDefinition::of(Twist::Crates, 64, arpeggio(&[0, 7, 16], 0, 60, 18)).as_progress();

/// Where a crate goes if it is pushed this way, unless it cannot move.
fn destination(board: &Board, cell: Cell, way: Direction) -> Option<Cell> {
    board.grid.neighbour(cell, way).filter(|&next| board.free.contains(next))
}

fn pack(world: &mut World, food: Food) -> bool {
    let roomy = fair::roomy(world);
    if !roomy.contains(food.cell) {
        return false;
    }
    let marks = roomy.within(&fair::band(&world.board, food.cell, LEAST_PUSHES, MOST_PUSHES));
    let mark = marks.draw(world.chance(Twist::Crates));
    let Some(mark) = mark.filter(|&mark| can_get(world, food.cell, mark)) else { return false };
    let packed = Item::new(Crate, food.cell).paired(food.pair);
    world.board.put(Item::new(Mark, mark).paired(food.pair));
    world.board.put(Item { value: Some(food.value), ..packed });
    true
}

fn push(world: &mut World) {
    for index in 0..world.snakes.len() {
        let way = world.snakes[index].heading;
        let pushed = world.snakes[index].touched().and_then(|cell| world.board.take(Crate, cell));
        let Some(pushed) = pushed else { continue };
        // If another head has just taken the cell, the crate bursts in the pusher's mouth.
        let cell = destination(&world.board, pushed.cell, way).unwrap_or(pushed.cell);
        let (moved, mark) = (Item { cell, ..pushed }, world.board.find_pair(Mark, pushed.pair));
        world.cue(index, Cue::Pushed, cell);
        if cell == pushed.cell || mark.is_some_and(|mark| mark.cell == cell) {
            open(world, index, moved);
        } else {
            world.board.put(moved);
        }
    }
}

fn open(world: &mut World, snake: usize, opened: Item) {
    world.board.clear_away(|item| matches!(item.kind, Crate | Mark) && item.pair == opened.pair);
    unpack(world, opened.contents());
    world.cue(snake, Cue::Opened, opened.cell);
}

/// Only a step with events has pushed a crate or put anything in its way. With no cell free, none
/// can move, and a snake could follow its tail for ever.
fn open_those_stuck(world: &mut World) {
    let is_full = world.board.free.is_empty();
    let is_stuck = |world: &World, packed: &Item| {
        let mark = world.board.find_pair(Mark, packed.pair);
        is_full || !mark.is_some_and(|mark| can_get(world, packed.cell, mark.cell))
    };
    if is_full || (world.board.is_rearranged && !world.events.is_empty()) {
        while let Some(stuck) = { world.board.all(Crate).find(|packed| is_stuck(world, packed)) } {
            open(world, 0, stuck);
        }
        world.board.is_rearranged = false;
    }
}

/// Whether pushes lead from a cell to a mark, with a way round the crate between them.
fn can_get(world: &World, from: Cell, mark: Cell) -> bool {
    let (grid, blocked) = (world.board.grid, fair::lasting(world, Some(from)));
    let open = |cell, way| grid.neighbour(cell, way).filter(|&next| !blocked.contains(next));
    let (mut seen, mut queue) = (CellSet::from_iter([from]), VecDeque::from([from]));
    while let Some(cell) = queue.pop_front().filter(|_| !seen.contains(mark)) {
        if is_doorway(grid, &blocked, cell) {
            continue;
        }
        for way in Direction::ALL {
            if let (Some(_), Some(next)) = (open(cell, way.opposite()), open(cell, way))
                && !seen.contains(next)
            {
                seen.insert(next);
                queue.push_back(next);
            }
        }
    }
    seen.contains(mark)
}

/// Whether the floor around a cell is in several pieces, so that a crate there may bar the way.
fn is_doorway(grid: Grid, blocked: &CellSet, cell: Cell) -> bool {
    let is_open = grid.ring(cell).map(|cell| cell.is_some_and(|cell| !blocked.contains(cell)));
    (0..8).filter(|&place| is_open[place] && !is_open[(place + 1) % 8]).count() > 1
}

/// The cells from which a push brings a crate nearer.
fn targets(world: &World, targets: &mut Vec<Target>) {
    /// Going round to another side of the crate.
    const STEPS_A_CORNER: u32 = 2;
    let grid = world.board.grid;
    for packed in world.board.all(Crate) {
        let Some(mark) = world.board.find_pair(Mark, packed.pair) else { continue };
        let pushes = grid.distance(packed.cell, mark.cell);
        let has_corner = packed.cell.x != mark.cell.x && packed.cell.y != mark.cell.y;
        let steps_after = pushes + if has_corner { STEPS_A_CORNER } else { 0 };
        for way in Direction::ALL {
            let sides = [way.opposite(), way].map(|side| grid.neighbour(packed.cell, side));
            if let [Some(cell), Some(next)] = sides
                && grid.distance(next, mark.cell) < pushes
            {
                targets.push(Target { cell, steps_after });
            }
        }
    }
}

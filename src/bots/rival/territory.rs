//! A flood from every head at once, which tells what a snake can reach before the others. Tails
//! make way as it goes. The tide's waves can be crossed until they flood, but are nobody's room.

use crate::rules::twists::tide;
use crate::rules::{Body, Cell, CellSet, Item, Target, World};

/// Further off than this, the board will have changed before anyone is there.
const MOST_STEPS: u32 = 30;
const WORK_AMONG_WAVES: u32 = 60;

pub struct Territory {
    /// The cells that the snake reaches first, and those that the others do.
    pub own: u32,
    pub others: u32,
    /// If the flood came to an end before it had found the snake room enough: by how many cells.
    pub lacking: Option<u32>,
    /// The steps to a score that it can get to first.
    pub to_target: Option<u32>,
    /// The steps to the first cell of its own that is not about to flood.
    pub to_land: u32,
    /// Those that it reaches first, less those that the others do.
    pub targets: i32,
    /// What the flood took, in rows.
    pub work: u32,
}

pub fn open_cells(world: &World) -> CellSet {
    let (board, mut open) = (&world.board, world.board.free.clone());
    open.extend(board.food.iter().filter(|food| food.shells.is_none()).map(|food| food.cell));
    let is_harmless =
        |item: &&Item| !item.kind.is_flat() && item.kind.definition().kills_by.is_none();
    open.extend(board.items.iter().filter(is_harmless).map(|item| item.cell));
    open
}

/// The cells that will be no floor when a tail has left them.
pub fn spoilt_cells(world: &World) -> CellSet {
    world.board.memory.tide.with_lost(world.board.memory.moult.soft.clone())
}

/// The cells that tails leave in this step of the flood.
fn vacated(world: &World, step: u32) -> impl Iterator<Item = Cell> {
    world.snakes_on_board().filter_map(move |snake| {
        let gone = step.checked_sub(snake.owed).filter(|&gone| gone > 0)?;
        Some(snake.body.at(snake.body.length().checked_sub(gone as usize)?).cell)
    })
}

impl Territory {
    /// Unless it `is_contested`, the other heads stand still.
    pub fn of(world: &World, seat: usize, targets: &[Target], is_contested: bool) -> Self {
        let (body, grid) = (&world.snakes[seat].body, world.board.grid);
        let rivals =
            || world.living_but(seat).filter(|_| is_contested).map(|(_, other)| &other.body);
        let mut fronts: [CellSet; 2] =
            [[body.head()].into_iter().collect(), rivals().map(Body::head).collect()];
        // A cell that two heads reach at once is the longer snake's.
        let nearest = rivals().min_by_key(|rival| grid.distance(rival.head(), body.head()));
        let order: &[usize] = match nearest {
            None => &[0],
            Some(rival) if rival.length() < body.length() => &[0, 1],
            Some(_) => &[1, 0],
        };

        let (mut open, mut counts, mut to_target) = (open_cells(world), [0; 2], None);
        let (mut claimed, mut work) = (0, 0);
        let (spoilt, mut to_land) = (spoilt_cells(world), 1);
        let waves = tide::steps_left(world).zip(world.board.memory.tide.waves());
        let plenty = 2 * body.length() as u32;
        for step in 0..MOST_STEPS {
            if to_target.is_none() {
                let found = targets.iter().filter(|target| fronts[0].contains(target.cell));
                to_target = found.map(|target| step + target.steps_after).min();
            }
            // The cells before a shell or behind a crate are several to one food.
            for target in targets.iter().filter(|target| target.steps_after == 0) {
                let [own, others] = [0, 1].map(|side| fronts[side].contains(target.cell));
                claimed += i32::from(own) - i32::from(others);
            }
            if !is_contested && to_target.is_some() && counts[0] > plenty {
                break;
            }
            open.extend(vacated(world, step + 1).filter(|&cell| !spoilt.contains(cell)));
            work += 2 * u32::from(grid.rows) + 2 * (targets.len() + world.snakes.len()) as u32;
            if let Some((_, waves)) = waves.filter(|&(steps_left, _)| steps_left == step + 1) {
                open = open.without(waves);
            }
            let mut reached = 0;
            for &side in order {
                let cells = fronts[side].flow_into(&mut open, grid);
                let wet = waves.map_or(0, |(_, waves)| fronts[side].clone().within(waves).count());
                counts[side] += cells - wet;
                reached += cells;
            }
            work += waves.map_or(0, |_| WORK_AMONG_WAVES);
            to_land += u32::from(counts[0] == 0);
            if reached == 0 {
                break;
            }
        }
        let [own, others] = counts;
        let lacking = (own < plenty && fronts[0].is_empty()).then(|| plenty - own);
        let to_land = if own == 0 { MOST_STEPS } else { to_land };
        Self { own, others, lacking, to_target, to_land, targets: claimed, work }
    }
}

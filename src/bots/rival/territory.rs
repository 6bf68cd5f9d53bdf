//! A flood from every head at once, which tells what a snake can reach before the others. Tails
//! make way as it goes.

use crate::rules::{Body, Cell, CellSet, Item, Target, World};

/// Further off than this, the board will have changed before anyone is there.
const MOST_STEPS: u32 = 30;

pub struct Territory {
    /// The cells that the snake reaches first, and those that the others do.
    pub own: u32,
    pub others: u32,
    /// If the flood came to an end before it had found the snake room enough: by how many cells.
    pub lacking: Option<u32>,
    /// The steps to a score that it can get to first.
    pub to_target: Option<u32>,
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

/// The cells that tails leave in this step of the flood, unless they leave a skin there.
fn vacated(world: &World, step: u32) -> impl Iterator<Item = Cell> {
    let tails = world.snakes_on_board().filter_map(move |snake| {
        let gone = step.checked_sub(snake.owed).filter(|&gone| gone > 0)?;
        Some(snake.body.at(snake.body.length().checked_sub(gone as usize)?).cell)
    });
    tails.filter(|&cell| !world.board.memory.moult.soft.contains(cell))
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
            open.extend(vacated(world, step + 1));
            work += 2 * u32::from(grid.rows) + 2 * (targets.len() + world.snakes.len()) as u32;
            let before = counts;
            order.iter().for_each(|&side| counts[side] += fronts[side].flow_into(&mut open, grid));
            if counts == before {
                break;
            }
        }
        let [own, others] = counts;
        let lacking = (own < plenty && fronts[0].is_empty()).then(|| plenty - own);
        Self { own, others, lacking, to_target, targets: claimed, work }
    }
}

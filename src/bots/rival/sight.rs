//! What a rival knows of a world. Under `night` that is its own body, and what the picture shows.

use crate::rules::twists::night;
use crate::rules::{Cell, CellSet, Twist, World};

/// A try is a few steps, and each grows a snake by two at most.
const MOST_GROWTH: usize = 2 * super::search::MOST_STEPS;
/// In tenths of a cell, as a head's light is.
const REACH_OF_NEST: u32 = 30;

/// A copy to try moves in.
pub fn known(world: &World, seat: usize) -> World {
    let mut known = world.imagined(MOST_GROWTH);
    // Waves give warning enough once they show, and are slow to work out in every try.
    known.board.memory.tide.calm();
    if world.has(Twist::Night) {
        forget_the_unlit(&mut known, seat);
    }
    known
}

/// The cells that are more light than dark in the picture.
pub fn lit_cells(world: &World) -> CellSet {
    let (board, grid, mut lit) = (&world.board, world.board.grid, CellSet::EMPTY);
    for food in board.food.iter() {
        lit.insert(food.cell);
    }
    for item in board.items.iter().filter(|item| item.kind.definition().leads_to_score) {
        lit.insert(item.cell);
    }
    lit = lit.spread(grid);
    let mut shine = |from: Cell, tenths: u32| {
        // A circle lies within half as many steps again as its radius.
        for cell in CellSet::around(grid, from, tenths * 3 / 20).cells() {
            let (across, along) = grid.apart(from, cell);
            if 100 * (u32::from(across).pow(2) + u32::from(along).pow(2)) <= tenths.pow(2) {
                lit.insert(cell);
            }
        }
    };
    for snake in &world.snakes {
        if snake.is_on_board() {
            shine(snake.body.head(), night::reach(world, snake));
        }
        if let Some(comeback) = snake.comeback {
            shine(comeback.cell, REACH_OF_NEST);
        }
    }
    lit
}

/// It takes the dark for bare floor, but for the water, whose foam shows.
#[inline(never)]
fn forget_the_unlit(world: &mut World, seat: usize) {
    let (lit, board) = (lit_cells(world), &mut world.board);
    let dark = CellSet::from_iter(board.grid.cells()).without(&lit);
    board.clear_away(|item| dark.contains(item.cell));
    let memory = &mut board.memory;
    for cells in
        [&mut board.rocks, &mut board.ice, &mut memory.moult.soft, &mut memory.gaps.crossings]
    {
        *cells = cells.clone().without(&dark);
    }
    board.free = dark.without(memory.tide.water().unwrap_or(&CellSet::EMPTY)).with(&board.free);
    for (index, snake) in world.snakes.iter_mut().enumerate() {
        if !snake.is_on_board() {
            continue;
        }
        let body = &mut snake.body;
        if index == seat {
            body.cells().for_each(|cell| board.free.remove(cell));
            continue;
        }
        // Another's length is known, since each of its meals was lit. Its body can be followed only
        // as far as the dark, and what shows beyond that might lie there for any time.
        let shown = body.cells().take_while(|&cell| lit.contains(cell)).count();
        for cell in body.cells().skip(shown).filter(|&cell| lit.contains(cell)) {
            board.rocks.insert(cell);
        }
        snake.owed += (body.length() - shown) as u32;
        body.pile_up_from(shown);
    }
}

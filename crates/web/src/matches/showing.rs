//! The game as it lies on the screen, which may be on its side.

use serde::Serialize;
use tanchi::rules::{Cell, EventKind};
use tanchi::{Game, Phase};
use tanchi_render::Orientation;

/// A hint covers about this share of the board's height, above its middle and again below it.
const HINT_REACH: f32 = 0.095;
/// On a very small board it covers more, so its middle keeps this far from the head.
const HINT_CLEARANCE: f32 = 0.175;
/// It is tried at so many distances from the head, which are this far apart.
const HINT_DISTANCES: u8 = 9;
const HINT_SPACING: f32 = 0.025;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Showing {
    pub may_turn: bool,
    pub is_turned: bool,
    /// How far down the board the head that matters most is, from 0 to 1.
    pub head_depth: f32,
    /// While the game waits or is paused, the same for the middle of a hint, if there is a place near
    /// the head where it hides nothing.
    pub hint_depth: Option<f32>,
}

/// The head that matters most: that of a snake whose death ends a round, or else the player's.
fn focus(shown: &Game) -> Cell {
    let world = &shown.world;
    let mut deaths = world.events.iter().filter(|e| matches!(e.kind, EventKind::Died { .. }));
    deaths.next().filter(|_| world.is_round_over).map_or(shown.head(), |e| e.cell)
}

/// `shown` is the game itself, or the round of it that has just ended.
pub fn of(game: &Game, shown: &Game, orientation: Orientation) -> Showing {
    let grid = orientation.show_grid(game.world.board.grid);
    let depth =
        |cell: Cell| (f32::from(orientation.show_cell(cell, grid).y) + 0.5) / f32::from(grid.rows);
    let head_depth = depth(focus(shown));
    let clear_place = || {
        let (board, reach) = (&shown.world.board, HINT_REACH + 0.5 / f32::from(grid.rows));
        let mut taken = board.rocks.clone();
        board.food.iter().for_each(|food| taken.insert(food.cell));
        board.every_item().iter().for_each(|item| taken.insert(item.cell));
        shown.world.snakes_on_board().for_each(|snake| taken.extend(snake.body.cells()));
        // Of two places equally near, the one below comes first.
        let place = |index: u8| {
            let distance = HINT_CLEARANCE + f32::from(index / 2) * HINT_SPACING;
            head_depth + if index & 1 == 0 { distance } else { -distance }
        };
        (0..2 * HINT_DISTANCES).map(place).find(|place| {
            (HINT_REACH..1.0 - HINT_REACH).contains(place)
                && taken.cells().all(|cell| (depth(cell) - place).abs() >= reach)
        })
    };
    let waits = matches!(game.phase(), Phase::Ready | Phase::Paused);
    Showing {
        may_turn: game.mode().preset().may_turn,
        is_turned: orientation == Orientation::Turned,
        head_depth,
        hint_depth: waits.then(clear_place).flatten(),
    }
}

//! The game as it lies on the screen, which may be on its side.

use serde::Serialize;
use tanchi::rules::{Cell, EventKind, World};
use tanchi::{Game, Phase};
use tanchi_render::Orientation;

/// A hint covers about this share of the board's height, above its middle and again below it.
const HINT_REACH: f32 = 0.095;
/// On a very small board it covers more, so it keeps this far from the head if it can.
pub const HINT_CLEARANCE: f32 = 0.17;
const HINT_PLACES: u8 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Showing {
    pub may_turn: bool,
    pub is_turned: bool,
    /// How far down the board the head that matters most is, from 0 to 1.
    pub head_depth: f32,
    /// While the game waits, the same for the middle of a hint: near the head, and hiding least.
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
    let reach = HINT_REACH + 0.5 / f32::from(grid.rows);
    let World { board, snakes, .. } = &*game.world;
    let cost = |place: &f32| {
        let is_hidden = |cell: &Cell| (depth(*cell) - place).abs() < reach;
        let items = board.items.iter().map(|item| item.cell);
        let food = board.food.iter().map(|food| food.cell).chain(items).filter(is_hidden).count();
        let snake = snakes.iter().flat_map(|snake| snake.body.cells()).filter(is_hidden).count();
        let is_close = (place - head_depth).abs() < HINT_CLEARANCE;
        // Of two places equally near, the one below.
        let distance = ((place - head_depth - 0.001).abs() * 10_000.0) as u32;
        // Among rivals there may be no clear place, and the player's snake matters most.
        let hides_player = is_close && game.world.setup.seats.rivals > 0;
        let rocks = game.rocks().filter(is_hidden).count();
        (hides_player, food + snake, rocks, is_close, distance)
    };
    let places = (4..=HINT_PLACES - 4).map(|place| f32::from(place) / f32::from(HINT_PLACES));
    Showing {
        may_turn: game.mode().preset().may_turn,
        is_turned: orientation == Orientation::Turned,
        head_depth,
        hint_depth: places.filter(|_| game.phase() == Phase::Ready).min_by_key(cost),
    }
}

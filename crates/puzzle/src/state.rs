//! A puzzle's game as plain data, in the shape of any other game's.

use crate::game::WATCH_MS;
use crate::{Game, Ground, Origin};
use serde::Serialize;
use tanchi::rules::Twists;
use tanchi::session::state::Summary;
use tanchi::{Cell, Food, Mode, SnakeKind, SnakeState};

/// What an [`Item`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum PuzzleItemKind {
    Exit,
    Spikes,
    Box,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Item {
    pub kind: PuzzleItemKind,
    #[serde(flatten)]
    pub cell: Cell,
}

pub type State = tanchi::session::state::State<Item>;

impl Game {
    pub fn state(&self) -> State {
        let (board, position, summary) = (&self.puzzle.board, &self.position, self.summary());
        let mut items = vec![Item { kind: PuzzleItemKind::Exit, cell: board.exit() }];
        let spikes = board.cells_of(Ground::Spikes).collect();
        for (kind, cells) in
            [(PuzzleItemKind::Spikes, spikes), (PuzzleItemKind::Box, position.boxes(board))]
        {
            items.extend(cells.into_iter().map(|cell| Item { kind, cell }));
        }
        let snake = position.snake(board);
        let Summary { heading, eaten, score, cause, .. } = summary;
        State {
            snakes: vec![SnakeState {
                eaten,
                score,
                cause,
                ..SnakeState::new(SnakeKind::Player, snake.clone(), heading)
            }],
            summary,
            snake,
            rocks: board.cells_of(Ground::Rock).collect(),
            food: position.food(board).into_iter().map(|cell| Food::new(cell, 1, 0)).collect(),
            items,
        }
    }

    /// The part of the state whose size does not depend on the board.
    pub fn summary(&self) -> Summary {
        let grid = self.puzzle.board.grid();
        Summary {
            mode: Mode::Puzzle,
            seed: 0,
            cols: grid.cols,
            rows: grid.rows,
            wrap: false,
            level: None,
            stage: if let Origin::Stage(stage) = self.origin { Some(stage) } else { None },
            date: if let Origin::Day(date) = self.origin { Some(date) } else { None },
            phase: self.phase(),
            cause: self.cause(),
            heading: self.position.heading(&self.puzzle.board),
            score: self.eaten(),
            eaten: self.eaten(),
            owed: 0,
            steps: self.steps.into(),
            elapsed_ms: 0,
            interval_ms: WATCH_MS,
            boost: false,
            assisted: false,
            turn_by_turn: false,
            twists: Twists::NONE,
            goal: None,
            seconds: None,
            ms_left: None,
            players: 1,
            rivals: 0,
            skill: None,
            winner: None,
            par: self.par,
            seat: Some(0),
        }
    }
}

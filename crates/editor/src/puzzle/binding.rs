//! The binding for puzzles, whose sketches cross it as a level's do.

use super::PuzzleSketch;
use crate::binding::{resized, side};
use serde::Serialize;
use tanchi::js_error::to_js;
use tanchi_puzzle::{Answer, Game, Puzzle, Search};
use wasm_bindgen::prelude::*;

/// A phone's tab can hold so many, and a person can wait for them.
const MOST_POSITIONS: usize = 2_000_000;

#[derive(Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Solution {
    /// In no fewer moves than these.
    Solved {
        moves: Vec<tanchi::Direction>,
    },
    Unsolvable,
    GaveUp {
        positions: usize,
    },
}

/// A search for a puzzle's shortest solution. It holds its memory until it is freed.
#[wasm_bindgen]
pub struct Solving(Search);

#[wasm_bindgen]
impl Solving {
    #[wasm_bindgen(constructor)]
    pub fn new(map: &str) -> Result<Self, JsValue> {
        let puzzle = Puzzle::parse(map)?;
        Ok(Self(Search::new(&puzzle, &puzzle.start, MOST_POSITIONS)))
    }

    /// Tries about so many more positions.
    #[wasm_bindgen(unchecked_return_type = "Solution | null")]
    pub fn advance(&mut self, work: usize) -> JsValue {
        let Some(answer) = self.0.advance(work) else { return JsValue::NULL };
        to_js(&match answer {
            Answer::Solved(moves) => Solution::Solved { moves },
            Answer::Unsolvable => Solution::Unsolvable,
            Answer::GaveUp => Solution::GaveUp { positions: self.0.positions() },
        })
    }
}

#[wasm_bindgen(js_name = readPuzzle)]
pub fn read_puzzle(text: &str) -> Result<String, JsValue> {
    Ok(PuzzleSketch::read(text)?.0.to_string())
}

#[wasm_bindgen(js_name = isLikelyPuzzle)]
pub fn is_likely_puzzle(text: &str) -> bool {
    PuzzleSketch::read(text).is_ok_and(|sketch| sketch.is_likely())
}

/// The map with which a puzzle's code begins.
#[wasm_bindgen(js_name = puzzleIn)]
pub fn puzzle_in(code: &str) -> Option<String> {
    Game::load(code).ok().map(|game| game.puzzle().text())
}

#[wasm_bindgen(js_name = paintPuzzle)]
pub fn paint_puzzle(
    map: &str,
    #[wasm_bindgen(unchecked_param_type = "Stroke")] stroke: JsValue,
) -> Result<String, JsValue> {
    Ok(PuzzleSketch::read(map)?.painted(&serde_wasm_bindgen::from_value(stroke)?).0.to_string())
}

#[wasm_bindgen(js_name = clearPuzzle)]
pub fn clear_puzzle(map: &str) -> Result<String, JsValue> {
    Ok(PuzzleSketch::read(map)?.cleared().0.to_string())
}

#[wasm_bindgen(js_name = resizePuzzle, unchecked_return_type = "Resized")]
pub fn resize_puzzle(map: &str, sheet: &str, cols: u8, rows: u8) -> Result<JsValue, JsValue> {
    let sheet = PuzzleSketch::read(sheet).unwrap_or_default();
    Ok(resized(PuzzleSketch::read(map)?.resized(side(cols), side(rows), &sheet)))
}

#[wasm_bindgen(js_name = findPuzzleFlaws, unchecked_return_type = "Cell[]")]
pub fn find_puzzle_flaws(map: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&PuzzleSketch::read(map)?.flaws()))
}

//! The JavaScript binding. It converts and delegates, and holds no decision of its own.
//! Only `Game` is published; the rest serves the element, and is free to change.

mod canvas;
mod endless;
mod field_canvas;
mod game;
pub mod matches;
pub mod menu;
mod packs;
mod playable;
mod playthrough;
mod progress;
mod puzzles;
mod records;
mod renderer;
mod rooms;
mod values;

use wasm_bindgen::prelude::*;

/// The types that the signatures of the binding name.
#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"
import type { Direction, Mode, Options, State, Twist } from "../../public/engine";
import type { Change, Drawing, Highlight, Link, Command } from "../data";
import type { Achievement, Stretch, PlayerRecord, Size, Style, Subject, Survey } from "../data";
"#;

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

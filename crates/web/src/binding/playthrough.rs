//! A code that is being opened, whichever game it is of.

use super::playable::Playable;
use super::puzzles;
use super::values::{self, Text};
use crate::achievements::{self, PlayerRecord};
use crate::highlight::highlight;
use crate::matches::ranking::Summary;
use crate::stretches::stretches;
use tanchi::Error;
use tanchi::js_error::to_js;
use wasm_bindgen::prelude::*;

/// What a match is made of a code for.
pub enum Purpose {
    Replay,
    Race,
    /// With how the game that it was racing ends, if any.
    Resume(Option<Summary>),
}

/// A code that needs no playing through.
pub trait WholeCode {
    fn start(&self) -> Result<String, Error>;
    fn summary(&self) -> Summary;
    fn open(&self, purpose: Purpose) -> Box<dyn Playable>;
}

pub enum Opened {
    Grid(Box<crate::Playthrough>),
    Whole(Box<dyn WholeCode>),
}

#[wasm_bindgen]
pub struct Playthrough(pub(super) Opened);

impl Playthrough {
    pub(super) fn on_grid(&self) -> Option<&crate::Playthrough> {
        if let Opened::Grid(own) = &self.0 { Some(own) } else { None }
    }

    pub(super) fn end(&self) -> Summary {
        match &self.0 {
            Opened::Grid(own) => Summary::of(own.end()),
            Opened::Whole(own) => own.summary(),
        }
    }
}

#[wasm_bindgen]
impl Playthrough {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &Text) -> Result<Playthrough, Error> {
        let code = values::code(code);
        // www/engine/needs.ts tells a code's part in just this way.
        Ok(Self(match code.starts_with(tanchi_puzzle::code::PREFIX) {
            true => Opened::Whole(puzzles::open_code(&code)?),
            false => Opened::Grid(Box::new(crate::Playthrough::begin(&code)?)),
        }))
    }

    /// Does about so many plain steps' work, and returns whether the code has been played to its end.
    pub fn advance(&mut self, work: u32) -> Result<bool, Error> {
        if let Opened::Grid(own) = &mut self.0 { own.advance(work) } else { Ok(true) }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.on_grid().map_or(1.0, crate::Playthrough::progress)
    }

    /// The code of its game before the first step, which all runs of that game have in common.
    pub fn start(&self) -> Result<String, Error> {
        match &self.0 {
            Opened::Grid(own) => own.end().challenger().save(),
            Opened::Whole(own) => own.start(),
        }
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsValue {
        to_js(&self.end())
    }

    #[wasm_bindgen(unchecked_return_type = "[number, number]")]
    pub fn rank(&self) -> JsValue {
        to_js(&self.end().rank().as_slice())
    }

    /// How each fifth of a stage or a quest went, if a person played it unaided.
    #[wasm_bindgen(unchecked_return_type = "Stretch[]")]
    pub fn stretches(&self) -> JsValue {
        let played = self.on_grid().and_then(crate::Playthrough::played);
        to_js(&played.map(|(game, deeds)| stretches(game, &deeds.meal_ms)).unwrap_or_default())
    }

    /// The best few seconds, and the best moment in them. A puzzle shows only its start.
    #[wasm_bindgen(unchecked_return_type = "Highlight")]
    pub fn highlight(&self) -> JsValue {
        to_js(&self.on_grid().map(highlight).unwrap_or_default())
    }

    /// The achievements that this game is good for by itself.
    #[wasm_bindgen(unchecked_return_type = "Achievement[]")]
    pub fn achievements(&self) -> JsValue {
        let played = self.on_grid().and_then(crate::Playthrough::played);
        to_js(&achievements::earned(played, &PlayerRecord::default()))
    }
}

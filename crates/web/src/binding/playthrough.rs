//! A code that is being opened, whichever game it is of.

use super::playable::Playable;
use super::values::{self, Text};
use super::{endless, puzzles};
use crate::achievements::{self, Achievement, PlayerRecord};
use crate::highlight::{Highlight, highlight};
use crate::matches::ranking::Summary;
use crate::stretches::stretches;
use tanchi::Error;
use tanchi::js_error::to_js;
use wasm_bindgen::prelude::*;

/// What a match is made of a code for.
pub enum Purpose {
    Replay,
    Race {
        is_demo: bool,
    },
    /// With how the game that it was racing ends, and the seed that the page has fixed.
    Resume {
        ghost: Option<Summary>,
        seed: Option<u32>,
    },
}

/// A code that needs no playing through.
pub trait WholeCode {
    fn start(&self) -> Result<String, Error>;
    fn summary(&self) -> Summary;
    fn open(&self, purpose: Purpose) -> Box<dyn Playable>;

    fn brief(&self) -> Option<String> {
        None
    }

    fn highlight(&self) -> Highlight {
        Highlight::default()
    }

    fn achievements(&self) -> Vec<Achievement> {
        Vec::new()
    }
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
        Ok(Self(match code.get(..2) {
            Some(tanchi_puzzle::code::PREFIX) => Opened::Whole(puzzles::open_code(&code)?),
            Some(tanchi_endless::code::PREFIX) => Opened::Whole(endless::open_code(&code)?),
            _ => Opened::Grid(Box::new(crate::Playthrough::begin(&code)?)),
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

    /// Whether another code of the same game on the grid ends where this one does, or on its way.
    #[wasm_bindgen(js_name = passesThrough)]
    pub fn passes_through(&self, earlier: &Playthrough) -> bool {
        self.on_grid().zip(earlier.on_grid()).is_some_and(|(own, it)| own.passes_through(it.end()))
    }

    /// If it is a snapshot, the code of its result alone, which is short enough for a link.
    pub fn brief(&self) -> Option<String> {
        if let Opened::Whole(own) = &self.0 { own.brief() } else { None }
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
        to_js(&match &self.0 {
            Opened::Grid(own) => highlight(own),
            Opened::Whole(own) => own.highlight(),
        })
    }

    /// The achievements that this game is good for by itself.
    #[wasm_bindgen(unchecked_return_type = "Achievement[]")]
    pub fn achievements(&self) -> JsValue {
        to_js(&match &self.0 {
            Opened::Grid(own) => achievements::earned(own.played(), &PlayerRecord::default()),
            Opened::Whole(own) => own.achievements(),
        })
    }
}

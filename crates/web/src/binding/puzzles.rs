//! Puzzles, as matches and as opened codes. The functions that make them are their part's entries.

use super::canvas::Painter;
use super::playable::{Playable, now};
use super::playthrough::{Purpose, WholeCode};
use crate::matches::ranking::Summary;
use crate::puzzles::{PuzzleMatch, Source, summary_of};
use tanchi::js_error::to_js;
use tanchi::session::Command;
use tanchi::{Error, Options};
use tanchi_puzzle::Game;
use tanchi_render::{Point, PuzzleScene, Style};
use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d as Context;

/// A fault names the mode, since a puzzle's map has signs of its own to explain.
#[inline(never)]
pub fn open_match(options: &Options) -> Result<Box<dyn Playable>, JsValue> {
    let fault = match Game::new(options) {
        Ok(game) => return Ok(playable(game, Source::Live)),
        Err(error) => JsValue::from(error),
    };
    js_sys::Reflect::set(&fault, &"mode".into(), &to_js(&options.mode))?;
    Err(fault)
}

#[inline(never)]
pub fn open_code(code: &str) -> Result<Box<dyn WholeCode>, Error> {
    Ok(Box::new(Game::load(code)?))
}

/// Returns whether something is still moving.
pub fn draw(
    scene: &mut PuzzleScene,
    painter: &mut Option<Painter>,
    game: &Game,
    context: &Context,
    now_ms: Option<f64>,
) -> Result<bool, JsValue> {
    let painter = Painter::reused(painter, context, &mut || scene.forget())?;
    for area in scene.update(game, painter.size(), now_ms) {
        painter.paint(area, &mut scene.shapes_in(area), &[]);
    }
    Ok(scene.is_busy())
}

struct Painted {
    inner: PuzzleMatch,
    painter: Option<Painter>,
}

fn playable(game: Game, source: Source) -> Box<dyn Playable> {
    Box::new(Painted { inner: PuzzleMatch::new(game, source), painter: None })
}

impl Playable for Painted {
    fn send(&mut self, command: Command, _: Option<usize>) {
        self.inner.send(command, now());
    }

    fn tick(&mut self, ms: f64) -> bool {
        self.inner.tick(ms)
    }

    fn take_changes(&mut self) -> JsValue {
        to_js(&self.inner.take_changes())
    }

    fn state(&self) -> JsValue {
        to_js(&self.inner.game.state())
    }

    fn save(&self) -> Result<String, Error> {
        self.inner.game.save()
    }

    fn options(&self) -> Options {
        self.inner.game.options()
    }

    fn set_style(&mut self, style: Style) {
        self.inner.scene.style = style;
    }

    fn fit_canvas(&self, room: (u32, u32)) -> Point {
        PuzzleScene::fit(&self.inner.game, room)
    }

    fn draw(&mut self, context: &Context, now_ms: Option<f64>) -> Result<bool, JsValue> {
        draw(&mut self.inner.scene, &mut self.painter, &self.inner.game, context, now_ms)
    }
}

impl WholeCode for Game {
    fn start(&self) -> Result<String, Error> {
        self.fresh().save()
    }

    fn summary(&self) -> Summary {
        summary_of(self)
    }

    fn open(&self, purpose: Purpose) -> Box<dyn Playable> {
        match purpose {
            Purpose::Replay => playable(self.watched(), Source::Replay(summary_of(self))),
            Purpose::Race { .. } => playable(self.fresh(), Source::Race(summary_of(self))),
            Purpose::Resume { ghost, .. } => {
                playable(self.clone(), ghost.map_or(Source::Live, Source::Race))
            }
        }
    }
}

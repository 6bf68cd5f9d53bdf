//! The open field, as matches and as opened codes. The functions that make them are their part's entries.

use super::field_canvas::FieldPainter;
use super::playable::{Playable, now};
use super::playthrough::{Purpose, WholeCode};
use crate::achievements::{self, Achievement};
use crate::endless::{Aim, EndlessMatch, Source, summary_of};
use crate::highlight::Highlight;
use crate::matches::ranking::Summary;
use tanchi::js_error::to_js;
use tanchi::session::Command;
use tanchi::{Error, Options};
use tanchi_endless::{Clip, Game, Recorder};
use tanchi_render::{Point, Style};
use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d as Context;

#[inline(never)]
pub fn open_match(options: &Options, is_demo: bool) -> Result<Box<dyn Playable>, Error> {
    Ok(playable(Game::new(options)?, None, Source::Live, is_demo))
}

#[inline(never)]
pub fn open_code(code: &str) -> Result<Box<dyn WholeCode>, Error> {
    let (game, clip) = Game::load_with_clip(code)?;
    Ok(Box::new(Snapshot { game, clip }))
}

struct Painted(EndlessMatch, FieldPainter);

fn playable(
    mut game: Game,
    clip: Option<Clip>,
    source: Source,
    is_demo: bool,
) -> Box<dyn Playable> {
    game.set_autopilot(is_demo);
    Box::new(Painted(
        EndlessMatch::new(game, Recorder::with(clip), source),
        FieldPainter::default(),
    ))
}

impl Playable for Painted {
    fn send(&mut self, command: Command, _: Option<usize>) {
        self.0.send(command, now());
    }

    fn steer(&mut self, aim: Aim, boost: bool) {
        self.0.steer(aim, boost);
    }

    fn tick(&mut self, ms: f64) -> bool {
        self.0.tick(ms, now())
    }

    fn take_changes(&mut self) -> JsValue {
        to_js(&self.0.take_changes())
    }

    fn state(&self) -> JsValue {
        to_js(&self.0.game.state())
    }

    fn save(&self) -> Result<String, Error> {
        self.0.save()
    }

    fn options(&self) -> Options {
        self.0.game.options()
    }

    fn is_record(&self, best_merit: u32, _: u32) -> bool {
        best_merit > 0 && self.0.game.summary().score > best_merit
    }

    fn set_style(&mut self, style: Style) {
        self.0.scene.style = style;
        self.1.forget();
    }

    fn set_labels(&mut self, names: Vec<String>) {
        self.0.scene.labels.names = names;
    }

    fn fit_canvas(&self, (width, height): (u32, u32)) -> Point {
        Point { x: width as f32, y: height as f32 }
    }

    fn draw(&mut self, context: &Context, now_ms: Option<f64>) -> Result<bool, JsValue> {
        self.1.draw(&mut self.0.scene, &self.0.game, context, now_ms)
    }
}

struct Snapshot {
    game: Game,
    clip: Option<Clip>,
}

impl WholeCode for Snapshot {
    fn start(&self) -> Result<String, Error> {
        self.game.challenger().save_result()
    }

    fn brief(&self) -> Option<String> {
        self.game.save_result().ok()
    }

    fn summary(&self) -> Summary {
        summary_of(&self.game)
    }

    fn highlight(&self) -> Highlight {
        // Its poster shows the moment before, while both snakes are whole.
        let (peak, to) = self.clip.as_ref().map_or((0, 0), |clip| (clip.peak, clip.wishes.len()));
        Highlight {
            from: peak.saturating_sub(90).max(to.min(1) as u32).into(),
            peak: peak.saturating_sub(3).into(),
            to: to as u64,
        }
    }

    fn achievements(&self) -> Vec<Achievement> {
        achievements::earned_in_the_field(&self.game)
    }

    fn open(&self, purpose: Purpose) -> Box<dyn Playable> {
        match purpose {
            Purpose::Replay => {
                let inner = EndlessMatch::replay(&self.game, self.clip.as_ref());
                Box::new(Painted(inner, FieldPainter::default()))
            }
            Purpose::Race { is_demo } => {
                playable(self.game.challenger(), None, Source::Race(self.summary()), is_demo)
            }
            Purpose::Resume { ghost, seed } => {
                let mut game = self.game.clone();
                game.keeps_seed = ghost.is_some() || seed == Some(game.world.setup.seed);
                playable(game, self.clip.clone(), ghost.map_or(Source::Live, Source::Race), false)
            }
        }
    }
}

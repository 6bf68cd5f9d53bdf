//! A scene, and the canvas that it was last painted on.

use super::canvas::Painter;
use tanchi::Game;
use tanchi_render::{Scene, Style};
use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d;

pub struct Renderer {
    pub scene: Scene,
    painter: Option<Painter>,
}

impl Renderer {
    pub fn new(style: Style) -> Self {
        Self { scene: Scene::new(style), painter: None }
    }

    /// Returns whether an effect needs more frames.
    pub fn draw(
        &mut self,
        game: &Game,
        ghost: Option<&Game>,
        context: &CanvasRenderingContext2d,
        now_ms: Option<f64>,
    ) -> Result<bool, JsValue> {
        let painter = Painter::reused(&mut self.painter, context, &mut || self.scene.forget())?;
        if !self.scene.labels.names.is_empty() {
            self.scene.labels.density = painter.density();
        }
        for area in self.scene.update(game, ghost, painter.size(), now_ms) {
            painter.paint(area, &mut self.scene.shapes_in(area), &self.scene.labels.names);
        }
        Ok(self.scene.is_busy())
    }
}

//! A plan of the open field onto a 2D canvas.

use super::canvas::Painter;
use js_sys::{Array, Object, Reflect};
use tanchi_endless::Game;
use tanchi_render::{FieldScene, Sheet, Step};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

#[wasm_bindgen]
extern "C" {
    /// An element, or in a worker an `OffscreenCanvas`.
    type Canvas;
    #[wasm_bindgen(catch, js_namespace = document, js_name = createElement)]
    fn element(name: &str) -> Result<Canvas, JsValue>;
    #[wasm_bindgen(catch, method, js_name = getContext)]
    fn context(this: &Canvas, kind: &str, settings: &Object) -> Result<Option<Context>, JsValue>;

    /// The same context. web-sys would guard each of these calls, which a frame has hundreds of.
    type Blitter;
    #[wasm_bindgen(method, js_name = drawImage)]
    fn blit(
        this: &Blitter,
        from: &Canvas,
        left: u32,
        top: u32,
        width: u32,
        height: u32,
        x: f32,
        y: f32,
        across: u32,
        down: u32,
    );
}

/// A screen with twenty snakes on it uses about a hundred, each of some 100 KB on a phone.
const MOST_SHEETS: usize = 160;

#[derive(Default)]
pub struct FieldPainter {
    painter: Option<Painter>,
    /// The one that was last used comes last.
    sheets: Vec<(Sheet, Canvas)>,
    /// No canvas can be made here, and each try would be slow.
    lacks_canvases: bool,
}

fn resize(canvas: &Canvas, width: u32, height: u32) -> Option<()> {
    Reflect::set(canvas, &"width".into(), &width.into()).ok()?;
    Reflect::set(canvas, &"height".into(), &height.into()).ok().map(drop)
}

/// A worker has no elements, and gets another of the kind that it draws on.
fn new_canvas(context: &Context) -> Option<Canvas> {
    element("canvas").ok().or_else(|| {
        let kind = context.canvas()?.unchecked_ref::<Object>().constructor();
        Some(Reflect::construct(&kind, &Array::of2(&1.into(), &1.into())).ok()?.unchecked_into())
    })
}

fn paint_sheet(scene: &FieldScene, sheet: Sheet, canvas: Canvas) -> Option<Canvas> {
    let (shapes, count) = scene.sheet(sheet);
    resize(&canvas, sheet.side * count, sheet.side)?;
    // In memory, so that a poster can copy from it without waiting for the GPU.
    let settings = Object::new();
    Reflect::set(&settings, &"willReadFrequently".into(), &JsValue::TRUE).ok()?;
    Painter::new(&canvas.context("2d", &settings).ok()??).ok()?.fill(&mut shapes.iter(), &[]);
    Some(canvas)
}

/// Nothing, where no canvas can be made. The oldest is used again, so memory waits for no collector.
fn kept<'a>(
    sheets: &'a mut Vec<(Sheet, Canvas)>,
    scene: &FieldScene,
    sheet: Sheet,
    context: &Context,
) -> Option<&'a Canvas> {
    let canvas = match sheets.iter().rposition(|known| known.0 == sheet) {
        Some(index) => sheets.remove(index).1,
        None if sheets.len() >= MOST_SHEETS => paint_sheet(scene, sheet, sheets.remove(0).1)?,
        None => paint_sheet(scene, sheet, new_canvas(context)?)?,
    };
    sheets.push((sheet, canvas));
    sheets.last().map(|known| &known.1)
}

impl FieldPainter {
    /// For when the style has changed.
    pub fn forget(&mut self) {
        self.sheets.clear();
    }

    /// Returns whether an effect needs more frames.
    pub fn draw(
        &mut self,
        scene: &mut FieldScene,
        game: &Game,
        context: &Context,
        now_ms: Option<f64>,
    ) -> Result<bool, JsValue> {
        let painter =
            Painter::reused(&mut self.painter, context, &mut || self.lacks_canvases = false)?;
        scene.labels.density = painter.density();
        let is_busy = scene.update(game, painter.size(), now_ms);
        let plan = &scene.plan;
        context.save();
        for step in &plan.steps {
            match step {
                Step::Shapes(range) => {
                    painter.fill(&mut plan.shapes[range.clone()].iter(), &scene.labels.names)
                }
                Step::Line { points, width, color } => {
                    painter.stroke(&plan.points[points.clone()], *width, *color)
                }
                Step::Sprite { .. } if self.lacks_canvases => {}
                &Step::Sprite { sheet, index, x, y } => {
                    if let Some(canvas) = kept(&mut self.sheets, scene, sheet, context) {
                        let (blitter, side) = (context.unchecked_ref::<Blitter>(), sheet.side);
                        blitter.blit(canvas, index * side, 0, side, side, x, y, side, side);
                    } else {
                        self.lacks_canvases = true;
                    }
                }
            }
        }
        context.restore();
        Ok(is_busy)
    }
}

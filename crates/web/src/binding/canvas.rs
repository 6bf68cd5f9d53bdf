//! Shapes onto a 2D canvas. A `desynchronized` one would cost less, but is reported to go blank or
//! flicker on some GPUs.

use js_sys::Reflect;
use std::f64::consts::TAU;
use tanchi::js_error::ErrorFields;
use tanchi_render::contour::{self, Pen};
use tanchi_render::{Area, Color, Form, Light, Point, Shape};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

#[wasm_bindgen]
extern "C" {
    /// The same context, for calls that web-sys makes dear: with a new string each time, or
    /// with a guard against a negative radius, which no shape has.
    type Lean;
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill_style(this: &Lean, style: &JsValue);
    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke_style(this: &Lean, style: &JsValue);
    #[wasm_bindgen(method)]
    fn arc(this: &Lean, x: f32, y: f32, radius: f32, from: f64, to: f64);
    #[wasm_bindgen(method, js_name = moveTo)]
    fn move_to(this: &Lean, x: f32, y: f32);
    #[wasm_bindgen(method, js_name = lineTo)]
    fn line_to(this: &Lean, x: f32, y: f32);
    #[wasm_bindgen(method, js_name = quadraticCurveTo)]
    fn quadratic_curve_to(this: &Lean, via_x: f32, via_y: f32, x: f32, y: f32);
    #[wasm_bindgen(method, js_name = createRadialGradient)]
    fn gradient(this: &Lean, x: f32, y: f32, from: f32, to_x: f32, to_y: f32, to: f32) -> Gradient;

    type Gradient;
    #[wasm_bindgen(method, js_name = addColorStop)]
    fn add_color_stop(this: &Gradient, at: f32, color: &JsValue);
}

/// One size of the font is scaled, because the browser is slow to make each new size.
const FONT: &str = "800 32px system-ui,sans-serif";
const FONT_PIXELS: f32 = 32.0;

/// No browser makes a larger canvas.
const LONGEST_SIDE: u32 = 32_768;

pub struct Painter {
    context: Context,
    /// Colours as JavaScript strings, which cost more to make than to paint with.
    styles: Vec<(Color, JsValue)>,
    /// The canvas's width, and the density that it had at that.
    density: (u32, f32),
}

impl Painter {
    /// Anything but a 2D context is refused here, because an exception in the middle of
    /// painting would leave the game locked.
    pub fn new(context: &Context) -> Result<Self, JsValue> {
        let field = |name| Reflect::get(context, &JsValue::from_str(name)).unwrap_or_default();
        if !field("fillRect").is_function() || !field("canvas").is_object() {
            let fields = ErrorFields::bad_option("context", "value");
            return Err(fields.into_error("draw needs a canvas's 2D context"));
        }
        Ok(Self { context: context.clone(), styles: Vec::new(), density: (0, 1.0) })
    }

    /// The one that is kept, or if that is for another context a new one, which `forget` is told of.
    pub fn reused<'a>(
        kept: &'a mut Option<Self>,
        context: &Context,
        forget: &mut dyn FnMut(),
    ) -> Result<&'a mut Self, JsValue> {
        let painter = match kept.take().filter(|painter| painter.context == *context) {
            Some(painter) => painter,
            None => Self::new(context).inspect(|_| forget())?,
        };
        Ok(kept.insert(painter))
    }

    pub fn size(&self) -> (u32, u32) {
        let size = self.context.canvas().map(|canvas| (canvas.width(), canvas.height()));
        size.filter(|(width, height)| *width.max(height) <= LONGEST_SIDE).unwrap_or_default()
    }

    /// The canvas's pixels in a CSS pixel. Asking lays the page out, so it is done once for each size.
    #[inline(never)]
    pub fn density(&mut self) -> f32 {
        let width = self.size().0;
        if self.density.0 != width {
            self.density = (width, self.measure_density());
        }
        self.density.1
    }

    fn measure_density(&self) -> f32 {
        let shown = self.context.canvas().and_then(|canvas| {
            Reflect::get(&canvas, &JsValue::from_str("clientWidth")).ok()?.as_f64()
        });
        shown.filter(|&width| width > 0.0).map_or(1.0, |width| self.size().0 as f32 / width as f32)
    }

    /// Repaints one area from its shapes, back to front. `names` are those of the seats.
    pub fn paint(
        &mut self,
        area: Area,
        shapes: &mut dyn Iterator<Item = &Shape>,
        names: &[String],
    ) {
        let context = &self.context;
        context.save();
        context.begin_path();
        let (width, height) = (area.right - area.left, area.bottom - area.top);
        context.rect(area.left.into(), area.top.into(), width.into(), height.into());
        context.clip();
        let mut shapes = shapes.peekable();
        if !shapes.peek().is_some_and(|first| first.hides(area)) {
            context.clear_rect(area.left.into(), area.top.into(), width.into(), height.into());
        }
        self.fill(&mut shapes, names);
        self.context.restore();
    }

    /// Paints shapes over whatever is there.
    pub fn fill(&mut self, shapes: &mut dyn Iterator<Item = &Shape>, names: &[String]) {
        let context = &self.context;
        let (mut color, mut lit_by, mut has_font) = (None, None, false);
        let mut limbs = Vec::new();
        for shape in shapes {
            if shape.form != Form::Limb || color != Some(shape.color) {
                fill_limbs(context, &mut limbs);
            }
            if let Form::Shade(light) = shape.form {
                if color.take().is_some() | (lit_by.replace(light) != Some(light)) {
                    fill_with_shade(context, &mut self.styles, light, shape.color);
                }
            } else if color.replace(shape.color) != Some(shape.color) {
                let style = style_of(&mut self.styles, shape.color);
                lean(context).set_fill_style(style);
            }
            if matches!(shape.form, Form::Name { .. } | Form::Number { .. }) && !has_font {
                context.set_font(FONT);
                context.set_text_align("center");
                has_font = true;
            }
            match shape.form {
                Form::Rect | Form::Shade(_) => fill_rect(context, shape),
                Form::Name { seat } => write(context, shape, &names[usize::from(seat)]),
                Form::Number { value, has_plus } => {
                    let sign = if has_plus { "+" } else { "" };
                    write(context, shape, &format!("{sign}{value}"));
                }
                Form::Limb => limbs.push(*shape),
            }
        }
        fill_limbs(context, &mut limbs);
    }

    /// A line with square ends. From a clear colour on, all that is painted erases.
    pub fn stroke(&mut self, points: &[Point], width: f32, color: Color) {
        let context = lean(&self.context);
        if color.is_clear() {
            _ = self.context.set_global_composite_operation("destination-out");
        }
        let color = if color.is_clear() { Color::BLACK } else { color };
        context.set_stroke_style(style_of(&mut self.styles, color));
        self.context.set_line_width(width.into());
        self.context.begin_path();
        points.iter().for_each(|to| context.line_to(to.x, to.y));
        self.context.stroke();
    }
}

fn style_of(styles: &mut Vec<(Color, JsValue)>, color: Color) -> &JsValue {
    let index = styles.iter().position(|known| known.0 == color).unwrap_or_else(|| {
        styles.push((color, color.to_string().into()));
        styles.len() - 1
    });
    &styles[index].1
}

#[inline(never)]
fn fill_with_shade(
    context: &Context,
    styles: &mut Vec<(Color, JsValue)>,
    light: Light,
    dark: Color,
) {
    let Point { x, y } = light.centre();
    let gradient = lean(context).gradient(x, y, light.reach.into(), x, y, light.end.into());
    for (at, color) in Light::fading(dark) {
        gradient.add_color_stop(at, style_of(styles, color));
    }
    lean(context).set_fill_style(&gradient);
}

fn lean(context: &Context) -> &Lean {
    context.unchecked_ref()
}

impl Pen for &Lean {
    fn move_to(&mut self, to: Point) {
        Lean::move_to(self, to.x, to.y);
    }

    fn line_to(&mut self, to: Point) {
        Lean::line_to(self, to.x, to.y);
    }

    fn curve_to(&mut self, via: Point, to: Point) {
        self.quadratic_curve_to(via.x, via.y, to.x, to.y);
    }

    fn arc(&mut self, centre: Point, radius: f32, from: Point, to: Point) {
        let angle = |way: Point| f64::from(way.y.atan2(way.x));
        let (start, end) = if from == to { (0.0, TAU) } else { (angle(from), angle(to)) };
        Lean::arc(self, centre.x, centre.y, radius, start, end);
    }
}

fn fill_rect(context: &Context, shape: &Shape) {
    let size = shape.b - shape.a;
    if shape.radius_a > 0.0 {
        context.begin_path();
        contour::trace_rect(&mut lean(context), shape);
        context.fill();
    } else {
        context.fill_rect(shape.a.x.into(), shape.a.y.into(), size.x.into(), size.y.into());
    }
}

fn fill_limbs(context: &Context, limbs: &mut Vec<Shape>) {
    if !limbs.is_empty() {
        context.begin_path();
        contour::trace_limbs(&mut lean(context), limbs);
        context.fill();
        limbs.clear();
    }
}

fn write(context: &Context, &Shape { a, b, radius_a, color, .. }: &Shape, text: &str) {
    let scale = (b.y - a.y) / FONT_PIXELS;
    let (size, radius_a) = ((b - a) * (1.0 / scale), radius_a / scale);
    context.save();
    let _ = context.transform(scale.into(), 0.0, 0.0, scale.into(), a.x.into(), a.y.into());
    let (x, y) = (f64::from(size.x / 2.0), f64::from(size.y * Shape::BASELINE));
    // The width is a limit, so that a wide font stays within what is repainted.
    let _ = if radius_a > 0.0 {
        context.set_stroke_style_str(&color.to_string());
        context.set_line_width((radius_a * 2.0).into());
        context.set_line_join("round");
        context.stroke_text_with_max_width(text, x, y, size.x.into())
    } else {
        context.fill_text_with_max_width(text, x, y, size.x.into())
    };
    context.restore();
}

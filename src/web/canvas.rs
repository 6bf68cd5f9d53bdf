//! Shapes onto a 2D canvas.

use crate::js_error::ErrorFields;
use crate::scene::{Area, Color, Form, Shape};
use js_sys::{Math, Reflect};
use std::f64::consts::{PI, TAU};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

#[wasm_bindgen]
extern "C" {
    /// The same context, for calls that web-sys makes dear: with a new string each time, or
    /// with a guard against a negative radius, which no shape has.
    type Lean;
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill_style(this: &Lean, style: &JsValue);
    #[wasm_bindgen(method)]
    fn arc(this: &Lean, x: f32, y: f32, radius: f32, from: f64, to: f64);
}

/// No browser makes a larger canvas.
const LONGEST_SIDE: u32 = 32_768;

pub struct Painter {
    context: Context,
    /// Colours as JavaScript strings, which cost more to make than to paint with.
    styles: Vec<(Color, JsValue)>,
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
        Ok(Self { context: context.clone(), styles: Vec::new() })
    }

    pub fn paints_on(&self, context: &Context) -> bool {
        self.context == *context
    }

    pub fn size(&self) -> (u32, u32) {
        let size = self.context.canvas().map(|canvas| (canvas.width(), canvas.height()));
        size.filter(|(width, height)| *width.max(height) <= LONGEST_SIDE).unwrap_or_default()
    }

    /// Repaints one area from its shapes, back to front.
    pub fn paint(&mut self, area: Area, shapes: &mut dyn Iterator<Item = &Shape>) {
        let context = &self.context;
        context.save();
        context.begin_path();
        let (width, height) = (area.right - area.left, area.bottom - area.top);
        context.rect(area.left.into(), area.top.into(), width.into(), height.into());
        context.clip();

        let mut color = None;
        let mut has_limbs = false;
        for shape in shapes {
            if has_limbs && (shape.form != Form::Limb || color != Some(shape.color)) {
                context.fill();
                has_limbs = false;
            }
            if color.replace(shape.color) != Some(shape.color) {
                let style = style_of(&mut self.styles, shape.color);
                lean(context).set_fill_style(style);
            }
            match shape.form {
                Form::Rect => fill_rect(context, shape),
                Form::Digit(value) => fill_digit(context, shape, value),
                Form::Limb => {
                    if !has_limbs {
                        context.begin_path();
                    }
                    has_limbs = true;
                    trace_limb(context, shape);
                }
            }
        }
        if has_limbs {
            context.fill();
        }
        context.restore();
    }
}

fn style_of(styles: &mut Vec<(Color, JsValue)>, color: Color) -> &JsValue {
    let index = styles.iter().position(|known| known.0 == color).unwrap_or_else(|| {
        styles.push((color, format!("#{:08x}", color.0).into()));
        styles.len() - 1
    });
    &styles[index].1
}

fn lean(context: &Context) -> &Lean {
    context.unchecked_ref()
}

fn fill_rect(context: &Context, shape: &Shape) {
    let size = shape.b - shape.a;
    if shape.radius_a > 0.0 {
        context.begin_path();
        // Four arcs, because `roundRect` is newer than the oldest browsers that we serve.
        let radius = shape.radius_a.min(size.x.min(size.y).max(0.0) / 2.0);
        let (left, top) = (shape.a.x + radius, shape.a.y + radius);
        let (right, bottom) = (shape.b.x - radius, shape.b.y - radius);
        let corners = [(right, bottom), (left, bottom), (left, top), (right, top)];
        for (quarter, (x, y)) in (0..).zip(corners) {
            let from = f64::from(quarter) * PI / 2.0;
            lean(context).arc(x, y, radius, from, from + PI / 2.0);
        }
        context.fill();
    } else {
        context.fill_rect(shape.a.x.into(), shape.a.y.into(), size.x.into(), size.y.into());
    }
}

fn trace_limb(context: &Context, &Shape { a, b, radius_a, radius_b, .. }: &Shape) {
    let along = b - a;
    if along.length() < 0.01 {
        context.move_to((a.x + radius_a).into(), a.y.into());
        lean(context).arc(a.x, a.y, radius_a, 0.0, TAU);
        return;
    }
    let start = a + along.unit().across() * radius_a;
    let angle = Math::atan2(along.y.into(), along.x.into()) + PI / 2.0;
    context.move_to(start.x.into(), start.y.into());
    lean(context).arc(a.x, a.y, radius_a, angle, angle + PI);
    lean(context).arc(b.x, b.y, radius_b, angle + PI, angle + TAU);
}

fn fill_digit(context: &Context, shape: &Shape, value: u8) {
    let side = shape.b.y - shape.a.y;
    context.set_font(&format!("800 {}px system-ui,sans-serif", side as u32));
    context.set_text_align("center");
    // A digit stands about 0.72 em above the baseline in every system font.
    let (x, y) = (shape.a.x + side / 2.0, shape.a.y + side * 0.86);
    let _ = context.fill_text(&value.to_string(), x.into(), y.into());
}

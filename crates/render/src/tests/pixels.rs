//! What a canvas would show of a list of shapes, for tests of what a player can see.

use super::*;

fn covers(&Shape { a, b, radius_a, radius_b, form, .. }: &Shape, at: Point) -> bool {
    match form {
        Form::Rect | Form::Shade(_) => (a.x..b.x).contains(&at.x) && (a.y..b.y).contains(&at.y),
        Form::Limb => {
            let along = ((at - a).dot(b - a) / (b - a).dot(b - a).max(1e-6)).clamp(0.0, 1.0);
            (at - a.mix(b, along)).length() <= radius_a + (radius_b - radius_a) * along
        }
        Form::Number { .. } | Form::Name { .. } => false,
    }
}

/// A shade has the colour of the nearest of its stops.
fn paint_of(shape: &Shape, at: Point) -> Color {
    let Form::Shade(light) = shape.form else { return shape.color };
    let beyond = (at - light.centre()).length() - f32::from(light.reach);
    let off = |stop: &(f32, Color)| (stop.0 - beyond / f32::from(light.end - light.reach)).abs();
    Light::fading(shape.color).into_iter().min_by(|a, b| off(a).total_cmp(&off(b))).unwrap().1
}

/// WCAG's relative luminance.
pub fn luminance(color: Color) -> f32 {
    let linear = |shift: u32| {
        let value = (color.0 >> shift & 0xff) as f32 / 255.0;
        if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
    };
    0.2126 * linear(24) + 0.7152 * linear(16) + 0.0722 * linear(8)
}

pub fn contrast(a: Color, b: Color) -> f32 {
    let ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    ratio.max(1.0 / ratio)
}

/// The colours at 24 by 24 points of the cell around `centre`.
pub fn in_cell(shapes: &[Shape], layout: Layout, centre: Point) -> Vec<Color> {
    let [near, far] = [-0.5, 0.5].map(|half| layout.pixel(centre + point(half, half)));
    let cell = Area { left: near.x, top: near.y, right: far.x, bottom: far.y };
    let shapes: Vec<&Shape> = shapes.iter().filter(|shape| shape.area().meets(cell)).collect();
    let color_at = |index: u16| {
        let share = point(f32::from(index % 24) + 0.5, f32::from(index / 24) + 0.5) * (1.0 / 24.0);
        let at = near + share * layout.cell;
        let above = shapes.iter().filter(|shape| covers(shape, at));
        above.fold(Color::BLACK, |under, shape| paint_of(shape, at).over(under))
    };
    (0..24 * 24).map(color_at).collect()
}

/// The share of points at which two cells differ clearly, to someone who sees no colour.
pub fn grey_difference(a: &[Color], b: &[Color]) -> f32 {
    a.iter().zip(b).filter(|&(&a, &b)| contrast(a, b) > 1.5).count() as f32 / a.len() as f32
}

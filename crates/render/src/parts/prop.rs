//! Props: the small pictures of what twists bring. Each is given in strokes, for the looks that
//! have colours, and in dots.

use crate::shapes::{Color, Point, Sketch, Sprite, Stroke, larger, rgb, sprite};

#[derive(Clone, Copy)]
pub struct Prop {
    pub strokes: &'static [Stroke],
    /// Colours 0 and 1 of its strokes. The others are [`INK`] and [`WHITE`].
    pub colors: [Color; 2],
    /// Draws it in colour, at a centre and along an axis whose length is its size.
    pub paint: fn(&mut Sketch, &Prop, Point, Point),
    pub sprite: Sprite,
    pub dots: Dots,
    pub percent_lit: u8,
}

/// Where a prop's sprite lies, in dots from its cell. A food fills its cell, so what it wears lies
/// outside that.
#[derive(Clone, Copy)]
pub enum Dots {
    Upright {
        right: i8,
        down: i8,
    },
    /// It faces along the axis.
    Turning {
        ahead: i8,
    },
}

pub const INK: u8 = 2;
pub const WHITE: u8 = 3;

impl Prop {
    pub const fn new(strokes: &'static [Stroke], colors: [u32; 2], art: &str) -> Self {
        let (colors, dots) =
            ([rgb(colors[0]), rgb(colors[1])], Dots::Upright { right: 0, down: 0 });
        Self { strokes, colors, paint: outlined, sprite: sprite(art), dots, percent_lit: 100 }
    }

    pub const fn aside(self, right: i8, down: i8) -> Self {
        Self { dots: Dots::Upright { right, down }, ..self }
    }

    pub const fn turning(self, ahead: i8) -> Self {
        Self { dots: Dots::Turning { ahead }, ..self }
    }

    /// What a snake can pass over is half lit, or the two could not be told apart.
    pub const fn flat(self) -> Self {
        Self { percent_lit: 58, ..self }
    }

    pub fn tinted(self, tint: Color) -> Self {
        Self { colors: [tint, self.colors[1]], ..self }
    }
}

/// How a look draws what twists bring.
pub struct Props {
    pub draw: fn(&mut Sketch, &Prop, Point, Point),
    /// The nearest that the look comes to a colour, on its field.
    pub ink: fn(&Sketch, Color) -> Color,
}

pub static PAINTED: Props = Props {
    draw: |sketch, prop, centre, axis| (prop.paint)(sketch, prop, centre, axis),
    ink: |sketch, color| color.against(sketch.field),
};

pub const fn dot(x: i8, y: i8, radius: i8, color: u8) -> Stroke {
    ([x, y, radius, x, y, radius], color)
}

pub const fn line([x, y, to_x, to_y]: [i8; 4], radius: i8, color: u8) -> Stroke {
    ([x, y, radius, to_x, to_y, radius], color)
}

fn outlined(sketch: &mut Sketch, prop: &Prop, centre: Point, axis: Point) {
    let Prop { strokes, colors: [first, second], .. } = *prop;
    let rim = larger(0.04, 0.8 / sketch.layout.cell) * axis.length();
    sketch.silhouette(centre, axis, strokes, rim, first.darker(55).against(sketch.field));
    sketch.picture(centre, axis, strokes, &[first, second, rgb(0x1f1b2e), Color::WHITE]);
}

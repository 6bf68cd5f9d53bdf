//! The garden's snake.

use super::skins::{SPECTRUM, Skin};
use super::{field, shadow};
use crate::figure::{Face, Figure, Mood, Tube};
use crate::parts::eyes;
use crate::shapes::{Color, Point, Sketch, Stroke, Style, Theme, larger, point, rgb};

pub const RADIUS: f32 = 0.335;
const HEAD_SIZE: f32 = 1.1;
pub const THROAT: Color = rgb(0x6b1426);
pub const PINK: Color = rgb(0xf4567a);

// The head's pictures have x towards the snout.
const SKULL: &[Stroke] = &[([-12, -19, 28, -12, 19, 28], 0)];
const SNOUT: &[Stroke] = &[([-8, 0, 42, 17, 0, 31], 0)];
const NOSTRILS: &[Stroke] = &[([22, -7, 3, 22, -7, 3], 0), ([22, 7, 3, 22, 7, 3], 0)];
const JAW: &[Stroke] = &[([-12, 0, 38, 12, 0, 34], 0)];
const MOUTH: &[Stroke] = &[([-12, 0, 31, 12, 0, 27], 0), ([4, 0, 11, 22, 0, 12], 1)];
const FANGS: &[Stroke] = &[([38, -16, 6, 55, -16, 2], 0), ([38, 16, 6, 55, 16, 2], 0)];
pub const TONGUE: &[Stroke] =
    &[([-34, 0, 5, 0, 0, 4], 0), ([0, 0, 4, 13, -9, 2], 0), ([0, 0, 4, 13, 9, 2], 0)];
const SMILE: &[Stroke] = &[
    ([24, -22, 2, 35, -11, 3], 0),
    ([35, -11, 3, 38, 0, 3], 0),
    ([38, 0, 3, 35, 11, 3], 0),
    ([35, 11, 3, 24, 22, 2], 0),
];

/// The page's colour goes on the first snake, whose markings then take a shade of it.
pub fn skin_for(style: Style, seat: usize) -> Skin {
    let (skin, tint) = (style.skin.for_seat(seat).skin(), style.tints().snake);
    if seat > 0 || tint.is_clear() {
        return skin;
    }
    let body = tint.over(skin.body);
    Skin { body, inks: [45, 75].map(|percent| body.mix(body.opposite(), percent)), ..skin }
}

/// Whichever of the body and its outline shows better on the field shows well enough.
pub fn outline_of(body: Color, field: Color, style: Style) -> Color {
    match style.theme {
        Theme::Contrast => Color::WHITE,
        _ if field.is_dark() && body.against(field) == body => body.darker(55),
        _ if field.is_dark() => body.lighter(25).against(field),
        _ => body.darker(48).against(field),
    }
}

/// Draws all but the head, and returns the colours of the skin and of its outline.
pub fn draw_body(sketch: &mut Sketch, tube: &Tube, skin: Skin, radius: f32) -> [Color; 2] {
    let style = sketch.style;
    let outline = outline_of(skin.body, field(style), style);
    tube.draw(sketch, radius, rim(sketch), Point::default(), outline);
    tube.draw(sketch, radius, 0.0, Point::default(), skin.body);
    tube.mark(sketch, skin.markings, &[skin.inks[0], skin.inks[1], SPECTRUM[0], SPECTRUM[1]]);
    [skin.body, outline]
}

/// The width of the outline.
pub fn rim(sketch: &Sketch) -> f32 {
    larger(0.045, 1.0 / sketch.layout.cell)
}

pub fn draw(sketch: &mut Sketch, figure: &Figure) {
    let (style, spine, rim) = (sketch.style, &figure.spine, rim(sketch));
    let head = Head::new(figure, spine.at(spine.head) + figure.shove);
    let (tube, drop) = (Tube::new(figure, sketch.layout.cell), point(0.0, 0.11));

    if figure.has_shadow {
        tube.draw(sketch, RADIUS, rim, drop, shadow(style));
        Head { centre: head.centre + drop, ..head }.draw_shape(sketch, rim, shadow(style));
    }
    let skin = figure.skin.map_or_else(|| skin_for(style, figure.seat), |own| own.skin());
    let [color, outline] = draw_body(sketch, &tube, skin, RADIUS);
    head.draw(sketch, color, outline, rim);
}

/// A head alone, at the origin.
pub fn draw_head(sketch: &mut Sketch, face: &Face, color: Color, outline: Color, rim: f32) {
    let head = Head { face, centre: Point::default(), axis: face.forward * HEAD_SIZE };
    head.draw(sketch, color, outline, rim);
}

#[derive(Clone, Copy)]
struct Head<'a> {
    face: &'a Face,
    centre: Point,
    axis: Point,
}

impl<'a> Head<'a> {
    /// Its cheeks fill as it gulps.
    fn new(figure: &'a Figure, centre: Point) -> Self {
        let (face, gulp) = (&figure.face, figure.swelling(figure.spine.head + 0.25));
        Self { face, centre, axis: face.forward * (HEAD_SIZE + 0.13 * gulp) }
    }

    /// The lower jaw drops forward as the snout draws back.
    fn jaw(&self) -> Point {
        self.centre + self.axis * (0.27 * self.face.gape)
    }

    fn snout(&self) -> Point {
        self.centre - self.axis * (0.2 * self.face.gape)
    }

    fn draw_shape(&self, sketch: &mut Sketch, rim: f32, color: Color) {
        sketch.silhouette(self.centre, self.axis, SKULL, rim, color);
        sketch.silhouette(self.snout(), self.axis, SNOUT, rim, color);
    }

    fn draw(&self, sketch: &mut Sketch, color: Color, outline: Color, rim: f32) {
        let Self { face, centre, axis } = *self;
        if face.tongue > 0.0 {
            sketch.picture(centre + axis * (0.3 + 0.45 * face.tongue), axis, TONGUE, &[PINK]);
        }
        if face.mood == Mood::Dazed {
            let askew = (axis + axis.across() * 1.3).unit();
            sketch.picture(centre + axis * 0.2 + askew * 0.44, askew, TONGUE, &[PINK]);
        }
        if face.gape > 0.0 {
            sketch.silhouette(self.jaw(), axis, JAW, rim, outline);
            sketch.picture(self.jaw(), axis, JAW, &[color]);
            sketch.picture(self.jaw(), axis, MOUTH, &[THROAT, PINK]);
            let fangs = self.snout() - axis * (0.12 * (1.0 - face.gape));
            sketch.picture(fangs, axis, FANGS, &[Color::WHITE]);
        }
        self.draw_shape(sketch, rim, outline);
        self.draw_shape(sketch, 0.0, color);
        // No line parts the head from the neck.
        sketch.disc(centre - axis * 0.34, 0.235, color);
        let ink = if color.is_dark() { color.lighter(45) } else { color.darker(45) };
        sketch.picture(self.snout(), axis, NOSTRILS, &[ink]);
        if face.gape == 0.0 && matches!(face.mood, Mood::Calm | Mood::Blinking) {
            sketch.picture(centre, axis, SMILE, &[ink]);
        }
        eyes::draw(sketch, face, centre - axis * (0.08 + 0.05 * face.gape), 0.255, 0.19, color);
    }
}

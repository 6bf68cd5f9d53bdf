//! The name by each head, and the leader's crown. They are drawn before all but ice, so they
//! hide nothing, and the dark covers them.

use crate::bosses::is_boss;
use crate::figure::Figure;
use crate::looks::Scenery;
use crate::multiplayer::{glow, presence};
use crate::painter::Painter;
use crate::shapes::{Color, Form, GOLD, Point, Shape, Stroke, larger, point, rgb, smaller};
use tanchi::rules::Cell;

/// In CSS pixels.
const LEAST_LETTERS: f32 = 10.5;
const INK: Color = rgb(0x3a2600);
pub const CROWN: &[Stroke] = &[
    ([-40, 30, 12, 40, 30, 12], 0),
    ([-32, 20, 19, -56, -32, 7], 0),
    ([0, 16, 24, 0, -48, 7], 0),
    ([32, 20, 19, 56, -32, 7], 0),
    ([0, 14, 11, 0, 14, 11], 1),
];

/// What the page tells a scene, since the engine has no words.
#[derive(Default)]
pub struct Labels {
    /// One for each seat.
    pub names: Vec<String>,
    /// The canvas's pixels in a CSS pixel.
    pub density: f32,
}

#[inline(never)]
pub fn draw(painter: &mut Painter, labels: &Labels) {
    // The local players' lie on top.
    let (before, from_locals) = painter.figures.split_at(painter.locals.start);
    for figure in before.iter().chain(from_locals.iter().rev()) {
        draw_tag(painter, figure, labels);
    }
}

/// In ems, and on the wide side. A name that would be wider still is squeezed.
pub fn width_of(name: &str) -> f32 {
    // A Chinese character has three bytes.
    let width = |byte: u8| if byte.is_ascii() { 0.6 } else { 0.34 };
    name.bytes().map(width).fold(0.2, |sum, width| smaller(sum + width, 7.0))
}

/// A player's is gold and points at the head, or at where the head will come back. Without a name
/// it has the player's number.
fn draw_tag(painter: &mut Painter, figure: &Figure, labels: &Labels) {
    let Painter { ref mut sketch, look, world, moment, ref locals, .. } = *painter;
    let (Figure { seat, snake, spine, .. }, layout) = (figure, sketch.layout);
    let (is_player, name) = (locals.contains(seat), labels.names.get(*seat));
    let (head, is_body_above, way) = match snake.comeback {
        _ if presence(world, figure, moment) == 100 => (
            spine.at(spine.head)
                + moment.guises.get(*seat).map_or(Point::default(), |guise| guise.drift),
            spine.forward(0).y > 0.0 || spine.forward(1).y > 0.0,
            snake.heading,
        ),
        Some(nest) if is_player => {
            (layout.centre(nest.cell), layout.towards(nest.way).y > 0.0, nest.way)
        }
        _ => return,
    };
    let merit = world.merit(*seat);
    let leads = world.is_battle()
        && world.seats().all(|other| other == *seat || world.merit(other) < merit);

    let em = larger(LEAST_LETTERS * labels.density / layout.cell, 0.55);
    let (cells, crown) = (layout.cells(), if leads { 1.6 * em } else { 0.0 });
    let letters = point(name.map_or(0.8, |name| width_of(name)), 1.0) * (em / 2.0);
    let half = letters + point(0.25, 0.17) * em;
    // A player's has a point, and a boss's is clear of its costume.
    let reach = half.y + if is_player || is_boss(world, *seat) { 1.15 } else { 0.62 };
    let has_room = |side: f32| (half.y..cells.y - half.y).contains(&(head.y + side * reach));
    let side = if has_room(1.0) && (is_body_above || !has_room(-1.0)) { 1.0 } else { -1.0 };
    // A snake that runs at the top or the bottom edge has its body there, so its tag steps aside.
    let is_over_body = layout.towards(way).y == -side;
    let aside = match (is_over_body, head.x < cells.x / 2.0) {
        (false, _) => 0.0,
        (true, true) => half.x + crown + 0.7,
        (true, false) => -half.x - 0.7,
    };
    let x = larger(half.x + crown, smaller(head.x + aside, cells.x - half.x));
    let centre = point(x, head.y + side * reach);

    let ([light, rim], field) = (glow(sketch), sketch.field);
    let (paper, ink) = match is_player {
        true => (light, INK),
        false => (field.lighter(if field.is_dark() { 14 } else { 75 }), field.opposite()),
    };
    if is_player {
        let tip = head + point(0.0, side * 0.84);
        for (color, grown) in [(rim, 0.09 * em), (paper, 0.0)] {
            let half = half + point(grown, grown);
            if !is_over_body {
                sketch.limb(tip, 0.02 + grown, tip + point(0.0, side * 0.55), 0.3 + grown, color);
            }
            sketch.rect(centre - half, centre + half, half.y, color);
        }
    } else if name.is_some() {
        sketch.rect(centre - half, centre + half, half.y, paper);
    }
    if name.is_some() {
        // On whole pixels, as the tag is, so that the letters are sharp and do not swim.
        let Point { x, y } = layout.pixel(centre - letters);
        let (a, form) = (point(x.ceil(), y.floor()), Form::Name { seat: *seat as u8 });
        let (b, radius_b) = (a + letters * (2.0 * layout.cell), 0.2 * em * layout.cell);
        sketch.shapes.push(Shape { a, b, radius_a: 0.0, radius_b, form, color: ink });
    } else if is_player {
        let form = Form::Number { value: *seat as u32 + 1, has_plus: false };
        sketch.number(centre, em, form, [ink, Color::default()]);
    }
    if leads {
        let (at, axis) = (centre - point(half.x + crown / 2.0, 0.0), point(1.05 * em, 0.0));
        sketch.silhouette(at, axis, CROWN, 0.09 * em, GOLD.darker(55).against(field));
        sketch.picture(at, axis, CROWN, &[GOLD, rgb(0xe5303c)]);
    }
    // Rocks are in the backdrop, so those that the tag may lie on are drawn again.
    // A mass of them shows well enough round it.
    let has_masses = Scenery::of(sketch.style).is_some();
    let is_alone = |&cell: &Cell| !(has_masses && Scenery::is_in_a_mass(&world.board, cell));
    for rock in world.board.rocks.cells().filter(is_alone).map(|cell| layout.centre(cell)) {
        if (rock.x - x).abs() < half.x + crown + 0.6 && (rock.y - centre.y).abs() < half.y + 0.9 {
            (look.rock)(sketch, rock, 1.0);
        }
    }
}

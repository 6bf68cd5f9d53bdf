//! The short effects of a meal and of a collision.

use crate::figure::{DEATH_MS, Figure, Meal, Moment, Worth};
use crate::parts::Look;
use crate::shapes::{
    Color, GOLD, Sketch, Stroke, around, ease_out, larger, point, scatter, smaller,
};
use tanchi::rules::{Goal, OptionName, World};

const BLINK_MS: f32 = 400.0;
const BLINKS: f32 = 3.0;
const IMPACT_MS: f32 = 320.0;

const STAR: &[Stroke] = &[
    ([0, 0, 42, 0, -88, 12], 0),
    ([0, 0, 42, 84, -27, 12], 0),
    ([0, 0, 42, 52, 71, 12], 0),
    ([0, 0, 42, -52, 71, 12], 0),
    ([0, 0, 42, -84, -27, 12], 0),
];

/// On a screen of fixed dots a snake that died `ms` ago cannot recoil, so it blinks.
/// Its shapes begin at `from`.
pub fn blink(sketch: &mut Sketch, from: usize, field: Color, ms: f32) {
    if ms < BLINK_MS * BLINKS && ms % BLINK_MS >= BLINK_MS / 2.0 {
        for shape in sketch.shapes.iter_mut().skip(from) {
            shape.color = shape.color.mix(field, 55);
        }
    }
}

pub fn draw_crumbs(sketch: &mut Sketch, look: &Look, meal: &Meal) {
    let (centre, size) = (sketch.layout.centre(meal.cell), sketch.effect_size());
    let flight = meal.progress * 2.0;
    let peel = (look.colors)(sketch.style).crumb;
    for crumb in (0..6).filter(|_| flight < 1.0) {
        let way = around((crumb as f32 + scatter(centre.x as u32, crumb)) / 6.0);
        let reach = 0.6 + ease_out(flight) * (0.25 + scatter(crumb, 1) * 0.45) * size;
        let color = if crumb & 1 == 0 { peel } else { GOLD };
        (look.particle)(
            sketch,
            centre + way * reach,
            way * 0.3,
            0.12 * (1.0 - flight) * size,
            color,
        );
    }
}

/// A meal's points rise from its place. They keep within the field, and so sink from the top row.
pub fn draw_points(sketch: &mut Sketch, look: &Look, world: &World, meal: &Meal) {
    let (centre, size) = (sketch.layout.centre(meal.cell), sketch.effect_size());
    let cells = sketch.layout.cells();
    let rise = (1.0 + 0.6 * ease_out(meal.progress)) * size;
    let y = if centre.y > 1.9 * size { centre.y - rise } else { centre.y + rise };
    let x = larger(0.8 * size, smaller(centre.x, cells.x - 0.8 * size));
    let pop = ease_out(meal.progress * 7.0) * ease_out((1.0 - meal.progress) * 5.0);
    // Only what the header counts may rise: a duel's rounds, a goal's foods, or else the score.
    let has_goal = world.setup.rules.get(OptionName::Goal).is_some();
    let points = match meal.worth {
        _ if matches!(world.setup.rules.goal, Goal::Rounds { .. }) => return,
        Worth::Food { .. } if has_goal => 1,
        Worth::Points(_) if has_goal => return,
        Worth::Food { value } => world.points_for(value),
        Worth::Points(points) => points.into(),
    };
    (look.score_popup)(sketch, point(x, y), points, size * pop);
}

/// Rays where a dead snake hit, which stay to show the place, and stars around its head.
pub fn draw_collision(sketch: &mut Sketch, look: &Look, figure: &Figure, moment: &Moment) {
    let (size, ms) = (sketch.effect_size(), moment.since_death(figure.seat));
    let (head, way) = (figure.spine.bead(0), sketch.layout.towards(figure.snake.heading));
    let edge = GOLD.darker(55);
    let burst = ms.map_or(1.0, |ms| ms / IMPACT_MS);
    let reach = size * (0.24 + 0.9 * ease_out(burst) * larger(1.0 - burst, 0.0));
    let contact = head + way * 0.46;
    for (color, rim) in [(edge, 0.03), (GOLD, 0.0)].into_iter().filter(|_| figure.has_hit) {
        for lean in [-0.4, 0.1] {
            for side in [-1.0, 1.0] {
                let ray = (way.across() * side + way * lean).unit();
                let (from, to) = (contact + ray * 0.42, contact + ray * (0.42 + reach));
                if look.glides {
                    sketch.limb(from, (0.025 + rim) * size, to, (0.055 + rim) * size, color);
                } else if rim == 0.0 {
                    (look.particle)(sketch, to, ray, 0.06 * size, color);
                }
            }
        }
    }
    let Some(ms) = ms.filter(|_| look.glides) else { return };
    let grown = ease_out((ms - 150.0) / 200.0) * ease_out((DEATH_MS - ms) / 250.0);
    for star in 0..3 {
        let orbit = around(ms / 1100.0 + star as f32 / 3.0) * (0.6 + 0.2 * size);
        let at = head + figure.shove + orbit;
        let axis = around(ms / 1500.0) * (0.21 * grown * size);
        sketch.silhouette(at, axis, STAR, 0.03 * grown * size, edge);
        sketch.picture(at, axis, STAR, &[GOLD]);
    }
}

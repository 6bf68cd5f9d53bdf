//! Confetti for a record, a puff of it for a small win, and fireworks for a grand one.

use crate::parts::Look;
use crate::shapes::{
    BRIGHTS, Color, Point, Sketch, around, ease_out, larger, point, scatter, wave,
};
use serde::Serialize;
use tanchi::content::journey::STAGES_A_CHAPTER;
use tanchi::rules::Stage;
use tanchi::{Game, Phase};

const PUFF_PIECES: u32 = 28;
const CANNON_PIECES: u32 = 96;
const SHOWER_PIECES: u32 = 130;
const ROCKETS: u32 = 9;
const ROCKET_SPARKS: u32 = 18;

/// How big a win is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Cheer {
    Small,
    Grand,
}

impl Cheer {
    /// Nothing, unless somebody at this screen has won.
    pub fn of(game: &Game) -> Option<Self> {
        let is_grand = match game.world.setup.stage {
            Some(Stage { number: Some(number), .. }) => number % STAGES_A_CHAPTER == 0,
            Some(quest) => quest.stars_for(game.elapsed_ms()) == 3,
            None if game.world.has_exits() => false,
            // Whoever wins short of a goal has filled the board, or finished the mode.
            None => game.goal().is_none_or(|goal| game.eaten() < goal),
        };
        let is_local = game.winner().is_none_or(|seat| game.local_seats().contains(&seat));
        (game.phase() == Phase::Won && is_local).then_some(if is_grand {
            Self::Grand
        } else {
            Self::Small
        })
    }

    /// It is grand at the end of a chapter.
    pub fn of_puzzle(game: &tanchi_puzzle::Game) -> Option<Self> {
        use tanchi_puzzle::{Origin, content::STAGES_A_CHAPTER};
        let is_grand =
            matches!(game.origin(), Origin::Stage(stage) if stage % STAGES_A_CHAPTER == 0);
        (game.phase() == Phase::Won).then_some(if is_grand { Self::Grand } else { Self::Small })
    }
}

fn color_of(index: u32) -> Color {
    BRIGHTS[index as usize % BRIGHTS.len()].darker(8)
}

/// `share` is a place on the field, from 0 to 1 each way, and `size` is about 1.
fn particle(sketch: &mut Sketch, look: &Look, share: Point, way: Point, size: f32, color: Color) {
    let cells = sketch.layout.cells();
    let radius = larger(cells.x, cells.y) / 125.0 * size;
    if (0.0..1.0).contains(&share.x) && (0.0..1.0).contains(&share.y) {
        (look.particle)(sketch, point(share.x * cells.x, share.y * cells.y), way, radius, color);
    }
}

fn flutter(piece: u32, progress: f32) -> Point {
    around(scatter(piece, 6) + progress * (scatter(piece, 7) - 0.5) * 9.0)
}

/// Two cannons fire from the lower corners. `progress` runs from 0 to 1.
pub fn draw_record(sketch: &mut Sketch, look: &Look, progress: f32) {
    for piece in 0..CANNON_PIECES {
        // They leave one after another, as a jet.
        let age = (progress - 0.18 * scatter(piece, 2)) / 0.82;
        let thrust = 1.0 - (1.0 - ease_out(age)).powi(3);
        let drift = 0.02 * wave(age * 3.0 + scatter(piece, 3));
        let across = thrust * (0.05 + 0.75 * scatter(piece, 0)) + drift;
        let height = thrust * (0.55 + 0.65 * scatter(piece, 1)) - 1.25 * age * age;
        let x = if piece & 1 == 0 { across } else { 1.0 - across };
        particle(sketch, look, point(x, 1.0 - height), flutter(piece, age), 0.9, color_of(piece));
    }
}

/// One handful, thrown from above the middle of the board.
pub fn draw_puff(sketch: &mut Sketch, look: &Look, progress: f32) {
    for piece in 0..PUFF_PIECES {
        let flight =
            around(scatter(piece, 0)) * (ease_out(progress) * (0.1 + 0.3 * scatter(piece, 1)));
        let at = point(0.5, 0.3 + 0.15 * progress * progress) + flight;
        let size = ease_out(3.0 - 3.0 * progress);
        particle(sketch, look, at, flutter(piece, progress / 3.0), size, color_of(piece));
    }
}

pub fn draw_fireworks(sketch: &mut Sketch, look: &Look, progress: f32) {
    for rocket in 0..ROCKETS {
        let age = (progress - rocket as f32 * 0.075) / 0.26;
        let centre =
            point(0.15 + 0.7 * (rocket as f32 * 0.38).fract(), 0.15 + 0.65 * scatter(rocket, 3));
        for spark in (0..ROCKET_SPARKS * 2).filter(|_| (0.0..1.0).contains(&age)) {
            let way = around(spark as f32 / (ROCKET_SPARKS * 2) as f32);
            let (reach, color) =
                if spark & 1 == 0 { (0.3, color_of(rocket)) } else { (0.19, color_of(rocket + 3)) };
            let at = centre + way * (reach * ease_out(age)) + point(0.0, 0.05 * age * age);
            particle(sketch, look, at, way * 2.6, 1.1 * ease_out(1.0 - age), color);
        }
    }
    for piece in 0..SHOWER_PIECES {
        let fall = progress * (2.5 + scatter(piece, 2)) - scatter(piece, 3) * 1.4 - 0.05;
        let x = scatter(piece, 4) + 0.025 * wave(progress * 4.0 + scatter(piece, 5));
        particle(sketch, look, point(x, fall), flutter(piece, progress), 1.0, color_of(piece));
    }
}

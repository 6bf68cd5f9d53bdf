//! Where each chapter of the journey takes the garden. Each place is also a look of its own.

mod chapters;

use super::foods::Dish;
use crate::parts::along_frame;
use crate::shapes::{Color, LookName, Point, Sketch, Stroke, Style, Theme};
use crate::shapes::{ease_out, point, remainder, rgb, scatter};
use tanchi::Game;
use tanchi::content::journey::STAGES_A_CHAPTER;
use tanchi::rules::{Board, Cell, Direction, Grid};

/// A picture and its colours.
type Ornament = (&'static [Stroke], [u32; 3]);

#[derive(Clone, Copy, PartialEq)]
enum Paving {
    Stripes,
    Drifts,
    Flags,
    Craters,
}

pub struct Scenery {
    /// Each by day and by night.
    field: [u32; 2],
    frame: [u32; 2],
    /// What the paving and the litter tend towards by day.
    shade: u32,
    paving: Paving,
    /// Faint marks here and there on the ground, which must not be taken for things.
    litter: &'static [Stroke],
    /// The pattern all along the frame, and what is on it now and then.
    edging: Ornament,
    accent: Ornament,
    /// A rock that stands alone.
    rock: Ornament,
    /// Rocks that touch are one mass of this colour, with one of the tops on each: mostly the first.
    mass: [u32; 2],
    tops: [Ornament; 2],
    pub food: Dish,
}

impl Scenery {
    /// The chapter that a game is in, from 0.
    pub fn chapter_of(game: &Game) -> Option<u8> {
        Some((game.world.setup.stage?.number? - 1) / STAGES_A_CHAPTER)
    }

    /// High contrast has none, and a page's own colour for the field comes first.
    pub fn of(style: Style) -> Option<&'static Self> {
        let is_plain = style.theme == Theme::Contrast || !style.tints().field.is_clear();
        let of_look = (style.look as u8).checked_sub(LookName::Orchard as u8);
        let is_garden = style.look == LookName::Garden || of_look.is_some();
        Self::of_chapter(style.chapter.or(of_look).filter(|_| is_garden && !is_plain)?)
    }

    #[inline(never)]
    fn of_chapter(chapter: u8) -> Option<&'static Self> {
        chapters::CHAPTERS.get(usize::from(chapter))
    }

    pub fn field(&self, style: Style) -> Color {
        rgb(self.field[style.theme as usize])
    }

    pub fn frame(&self, style: Style) -> Color {
        rgb(self.frame[style.theme as usize])
    }

    #[inline(never)]
    pub fn draw_ground(&self, sketch: &mut Sketch) {
        let (field, cells) = (sketch.field, sketch.layout.cells());
        let tone = |percent| match field.is_dark() {
            true => field.lighter(percent * 2 / 5),
            false => field.mix(rgb(self.shade), percent),
        };
        for (centre, index) in sketch.layout.centres().zip(0..) {
            let is_odd = |number: f32| remainder(number.floor(), 2.0) == 1.0;
            let depth = match self.paving {
                Paving::Stripes => {
                    10 * u32::from(is_odd(centre.x)) + 5 * u32::from(is_odd(centre.y))
                }
                Paving::Flags => 26,
                _ => 6 * u32::from(is_odd(centre.x + centre.y)),
            };
            sketch.square(centre, 0.0, 0.0, tone(depth));
            if self.paving == Paving::Flags {
                let flag = tone((scatter(index, 3) * 4.0) as u32 * 4);
                sketch.square(centre, sketch.whole(0.035), 0.14, flag);
            }
        }
        let has_patches = matches!(self.paving, Paving::Drifts | Paving::Craters);
        for patch in (0..(cells.x + cells.y) as u32 / 4).filter(|_| has_patches) {
            let (radius, veil) = (0.5 + 0.6 * scatter(patch, 4), tone(100).with_alpha(0x14));
            let at = point(
                2.2 + scatter(patch, 5) * (cells.x - 4.4),
                1.2 + scatter(patch, 6) * (cells.y - 2.4),
            );
            if self.paving == Paving::Craters {
                sketch.disc(at, radius, veil);
                sketch.disc(at + point(0.1, 0.1) * radius, 0.7 * radius, veil.with_alpha(0x15));
            } else {
                sketch.limb(
                    at - point(1.0, -0.2),
                    0.3 * radius,
                    at + point(1.0, 0.0),
                    radius,
                    veil,
                );
            }
        }
        for (centre, index) in sketch.layout.centres().zip(0..) {
            if scatter(index, 0) < 0.09 {
                let aside = point(scatter(index, 1) - 0.5, scatter(index, 2) - 0.5) * 0.4;
                sketch.picture(centre + aside, point(1.0, 0.0), self.litter, &[tone(36)]);
            }
        }
    }

    #[inline(never)]
    pub fn draw_trim(sketch: &mut Sketch) {
        along_frame(sketch, 1.25, |sketch, at, along, count| {
            let Some(scenery) = Self::of(sketch.style) else { return };
            let (strokes, colors) = if count % 7 == 3 { scenery.accent } else { scenery.edging };
            let dusk = if sketch.style.theme == Theme::Dark { 35 } else { 0 };
            let colors = colors.map(|color| rgb(color).mix(scenery.frame(sketch.style), dusk));
            sketch.picture(at, along, strokes, &colors);
        });
    }

    #[inline(never)]
    pub fn draw_rock(&self, sketch: &mut Sketch, centre: Point, risen: f32) {
        let ((strokes, colors), size) = (self.rock, point(risen, 0.0));
        let ([body, light, detail], field) = (colors.map(rgb), sketch.field);
        let body = body.against(field);
        sketch.silhouette(centre, size, strokes, 0.03 * risen, body.darker(25).against(field));
        sketch.picture(centre, size, strokes, &[body, light, detail]);
    }

    /// Whether a rock has another beside it.
    pub fn is_in_a_mass(board: &Board, cell: Cell) -> bool {
        let beside =
            Direction::ALL.map(|way| Grid { wrap: false, ..board.grid }.neighbour(cell, way));
        beside.into_iter().flatten().any(|other| board.rocks.contains(other))
    }

    /// `arrival` runs from 0 to 1 as they rise on a new board.
    #[inline(never)]
    pub fn draw_rocks(&self, sketch: &mut Sketch, board: &Board, arrival: f32) {
        let (layout, risen) = (sketch.layout, ease_out(arrival));
        let mass = rgb(self.mass[sketch.style.theme as usize]).against(sketch.field);
        let massed = || board.rocks.cells().filter(|&cell| Self::is_in_a_mass(board, cell));
        for (color, rise) in [(mass.darker(30), 0.0), (mass, 0.13)] {
            for cell in massed() {
                let (centre, half) = (layout.centre(cell), point(0.5, 0.5) * risen);
                // Each reaches to the middle of the rock on its right, and of the one below it.
                for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                    let block = [(right, 0), (0, down), (right, down)];
                    let block = block.map(|(x, y)| Cell::new(cell.x + x, cell.y + y));
                    let is_inside = block[2].x < board.grid.cols && block[2].y < board.grid.rows;
                    if is_inside && block.iter().all(|&other| board.rocks.contains(other)) {
                        let far = layout.centre(block[2]);
                        let (middle, apart) = (centre.mix(far, 0.5), far - centre);
                        let half = half + point(apart.x.abs(), apart.y.abs()) * 0.5;
                        sketch.rect(middle - half, middle + half - point(0.0, rise), 0.24, color);
                    }
                }
            }
        }
        for cell in board.rocks.cells() {
            let centre = layout.centre(cell);
            if !Self::is_in_a_mass(board, cell) {
                self.draw_rock(sketch, centre, risen);
                continue;
            }
            let is_rare = scatter(board.grid.index(cell) as u32, 7) < 0.13;
            let (strokes, colors) = self.tops[usize::from(is_rare)];
            let size = point(0.72 * risen, 0.0);
            sketch.picture(centre - point(0.0, 0.07), size, strokes, &colors.map(rgb));
        }
    }
}

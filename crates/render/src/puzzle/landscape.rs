//! The sky, the rock, and the water that lies below every puzzle.

use crate::looks::garden;
use crate::shapes::{Color, Point, Sketch, Stroke, Style, Theme, point, rgb, scatter};
use tanchi::rules::Cell;
use tanchi_puzzle::content::STAGES_A_CHAPTER;
use tanchi_puzzle::{Board, Ground, Origin};

/// For each chapter: the sky by day and by night, the hills, the rock, what tops it, and the frame.
const CHAPTERS: [[u32; 6]; 5] = [
    [0xd3f0fb, 0x1c2a3a, 0x6fc08a, 0xa06c42, 0x74c043, 0x8a5a30],
    [0xd9f5f2, 0x1b2c3c, 0x4fb3d9, 0xb5794a, 0xf6dc98, 0x2389c4],
    [0xffe6d2, 0x2e2230, 0xd9806a, 0x8f5548, 0xdc9a62, 0xa83a2a],
    [0xdbe6fb, 0x1e2640, 0x7f9ad6, 0x66749a, 0xffffff, 0x5a7aa6],
    [0xeadffb, 0x221c40, 0x9a80dc, 0x6d6098, 0xc9bbf2, 0x382c78],
];

const CLOUD: &[Stroke] = &[([-55, 10, 16, 55, 10, 16], 0), ([-14, -6, 28, 18, 0, 22], 0)];
const CORNER: f32 = 0.16;

pub struct Palette {
    pub sky: Color,
    hills: Color,
    rock: Color,
    top: Color,
    frame: Color,
    water: Color,
}

impl Palette {
    pub fn of(origin: Origin, style: Style) -> Self {
        let chapter = match origin {
            Origin::Map | Origin::Day(_) => 0,
            Origin::Stage(stage) => usize::from((stage - 1) / STAGES_A_CHAPTER),
        };
        let [day, night, hills, rock, top, frame] = CHAPTERS[chapter % CHAPTERS.len()].map(rgb);
        if style.theme == Theme::Contrast {
            let (sky, rock, white) = (Color::BLACK, rgb(0x9a9a9a), Color::WHITE);
            return Self { sky, hills: sky, rock, top: white, frame: white, water: rgb(0x2f7fe0) };
        }
        let is_tinted = !style.tints().field.is_clear();
        let own = if style.theme == Theme::Dark { night } else { day };
        let sky = if is_tinted { garden::field(style) } else { own };
        let dusk = |color: Color| color.mix(sky, if sky.is_dark() { 22 } else { 0 });
        Self {
            sky,
            hills: sky.mix(hills, if sky.is_dark() { 9 } else { 17 }),
            rock: dusk(rock).against(sky),
            top: dusk(top),
            frame: if is_tinted { sky.mix(sky.opposite(), 36) } else { dusk(frame) },
            water: dusk(rgb(0x3f9fe0)),
        }
    }
}

/// All that lies behind the pieces.
pub fn draw(sketch: &mut Sketch, board: &Board, palette: &Palette) {
    let (layout, cells) = (sketch.layout, sketch.layout.cells());
    sketch.pixels(Point::default(), layout.canvas, sketch.corner(), palette.frame);
    sketch.rect(Point::default(), cells, 0.0, palette.sky);
    draw_distance(sketch, palette);
    // A puzzle is solved by counting cells.
    sketch.rule(1, palette.sky.mix(palette.sky.opposite(), 7));
    let is_rock = |cell| board.ground(cell) == Ground::Rock;
    draw_rocks(sketch, &board.cells_of(Ground::Rock).collect::<Vec<_>>(), &is_rock, palette);
}

/// Hills and clouds, too faint to be taken for things.
fn draw_distance(sketch: &mut Sketch, palette: &Palette) {
    let cells = sketch.layout.cells();
    let count = u32::from(sketch.layout.grid.cols / 3 + 1);
    let width = cells.x / count as f32;
    for index in 0..count {
        let (left, height) = (index as f32 * width, cells.y * (0.3 + 0.25 * scatter(index, 1)));
        let top = point(left, cells.y - height);
        sketch.rect(top, point(left + width, cells.y), width.min(height) / 2.0, palette.hills);
        sketch.rect(
            point(left, cells.y - height / 2.0),
            point(left + width, cells.y),
            0.0,
            palette.hills,
        );
        if sketch.style.theme != Theme::Contrast {
            let at = point(left + width / 2.0, 0.55 + cells.y * 0.3 * scatter(index, 2));
            let cloud = palette.sky.lighter(if palette.sky.is_dark() { 5 } else { 55 });
            sketch.picture(at, point(1.0, 0.0), CLOUD, &[cloud]);
        }
    }
}

/// Neighbours run together into one mass, whose outer corners are round.
fn draw_rocks(
    sketch: &mut Sketch,
    rocks: &[Cell],
    is_rock: &dyn Fn(Cell) -> bool,
    palette: &Palette,
) {
    let grid = sketch.layout.grid;
    let beside = |cell: Cell, x: i8, y: i8| {
        let other = Cell::new(cell.x.wrapping_add_signed(x), cell.y.wrapping_add_signed(y));
        other.x >= grid.cols || other.y >= grid.rows || is_rock(other)
    };
    for (inset, color) in [(0.0, palette.rock.darker(35)), (0.045, palette.rock)] {
        for &cell in rocks {
            let centre = sketch.layout.centre(cell);
            let reach = |is_joined| if is_joined { 0.5 } else { 0.5 - inset };
            sketch.rect(
                centre - point(0.5 - inset, 0.5 - inset),
                centre + point(0.5 - inset, 0.5 - inset),
                CORNER,
                color,
            );
            for (x, y) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
                let (across, along) = (beside(cell, x, 0), beside(cell, 0, y));
                if across || along {
                    let corner =
                        centre + point(f32::from(x) * reach(across), f32::from(y) * reach(along));
                    let from = point(centre.x.min(corner.x), centre.y.min(corner.y));
                    sketch.rect(from, centre + corner - from, 0.0, color);
                }
            }
        }
    }
    for &cell in rocks {
        let (centre, index) = (sketch.layout.centre(cell), grid.index(cell) as u32);
        let pebble = centre + point(scatter(index, 0) * 0.5 - 0.3, scatter(index, 1) * 0.3);
        sketch.limb(pebble, 0.06, pebble + point(0.12, 0.0), 0.05, palette.rock.darker(14));
    }
    for &cell in rocks.iter().filter(|&&cell| !beside(cell, 0, -1)) {
        let top = sketch.layout.centre(cell) - point(0.0, 0.37);
        let is_open = |x| cell.x.checked_add_signed(x).is_some_and(|x| x < grid.cols);
        let end = |x: i8| {
            let goes_on = is_open(x) && beside(cell, x, 0) && !beside(cell, x, -1);
            top + point(f32::from(x) * if goes_on { 0.5 } else { 0.37 }, 0.0)
        };
        sketch.limb(end(-1), 0.105, end(1), 0.105, palette.top);
        for x in [-0.24, 0.17] {
            sketch.disc(top + point(x, 0.07), 0.13, palette.top);
        }
    }
}

pub fn draw_lone_rock(sketch: &mut Sketch, cell: Cell) {
    draw_rocks(sketch, &[cell], &|_| false, &Palette::of(Origin::Map, sketch.style));
}

/// The water, behind which what falls is gone.
pub fn draw_foreground(sketch: &mut Sketch, palette: &Palette) {
    let (layout, cells) = (sketch.layout, sketch.layout.cells());
    let bed = (layout.canvas.y - 2.0 * layout.margin()) / layout.cell;
    sketch.rect(point(0.0, cells.y - 0.04), point(cells.x, bed), 0.0, palette.water);
    for wave in 0..3 * layout.grid.cols {
        sketch.disc(point((f32::from(wave) + 0.5) / 3.0, cells.y), 0.165, palette.water);
    }
    let glint = palette.water.lighter(35);
    for index in 0..((bed - cells.y) * cells.x / 3.5) as u32 {
        let at = point(
            (index as f32 * 0.38).fract() * (cells.x - 1.0) + 0.3,
            cells.y + 0.3 + scatter(index, 4) * (bed - cells.y - 0.5),
        );
        sketch.limb(at, 0.035, at + point(0.4, 0.0), 0.035, glint);
    }
    let (foot, right) = (layout.pixel(point(0.0, bed)), layout.pixel(cells).x);
    sketch.pixels(foot, point(right, layout.canvas.y), 0.0, palette.frame);
}

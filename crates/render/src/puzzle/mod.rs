//! A puzzle, seen from the side. It has one look, with the player's skin and food.

mod landscape;
mod props;
mod snake;
mod timeline;

use crate::celebration::{self, Cheer};
use crate::figure::Mood;
use crate::looks::garden;
use crate::shapes::Orientation::Upright;
use crate::shapes::{Area, Layout, Point, Shape, Sketch, Style, compare, point};
use landscape::Palette;
use snake::Stance;
use tanchi::rules::{Cell, Direction, Grid};
use tanchi_puzzle::{Game, Ground, Motion, Position};
use timeline::{Frame, Pose, Timeline};

/// What is on one canvas, and what must be repainted to bring it up to date.
pub struct PuzzleScene {
    pub style: Style,
    /// The move that the solver suggests.
    pub hint: Option<Direction>,
    shapes: Vec<Shape>,
    last_shapes: Vec<Shape>,
    timeline: Timeline,
}

impl PuzzleScene {
    pub fn new(style: Style) -> Self {
        let (hint, shapes, last_shapes, timeline) = Default::default();
        Self { style, hint, shapes, last_shapes, timeline }
    }

    /// The best canvas within this many pixels. Under a wide board the water is deep enough to
    /// make it square, so that one puzzle takes the same room as the next.
    pub fn fit(game: &Game, room: (u32, u32)) -> Point {
        let grid = game.puzzle().board.grid();
        Layout::fit(Grid { rows: grid.rows.max(grid.cols), ..grid }, Upright, room).trimmed()
    }

    /// Makes a move in the game, and shows it after any that are still being shown. `watch` sees
    /// its motions too.
    pub fn play(
        &mut self,
        game: &mut Game,
        way: Direction,
        watch: &mut dyn FnMut(Motion, &Position),
    ) -> bool {
        let board = game.puzzle().board.clone();
        let mut before = Pose::of(game.position(), &board);
        let is_allowed = game.play_watched(way, &mut |motion, position| {
            let after = Pose::of(position, &board);
            self.timeline.add(motion, std::mem::replace(&mut before, after.clone()), after);
            watch(motion, position);
        });
        if !is_allowed && game.position().ending().is_none() {
            self.timeline.bump(way);
        }
        is_allowed
    }

    /// Cuts to the game as it is, as after an undo.
    pub fn cut(&mut self) {
        self.timeline.cut();
    }

    /// Makes the next update repaint everything.
    pub fn forget(&mut self) {
        self.shapes.clear();
    }

    /// Whether something is still moving.
    pub fn is_busy(&self) -> bool {
        self.timeline.is_busy()
    }

    /// Brings the shapes up to date, and returns the areas that differ from last time. Without a
    /// time nothing moves on, and all of it is repainted.
    pub fn update(&mut self, game: &Game, size: (u32, u32), now_ms: Option<f64>) -> Vec<Area> {
        let board = &game.puzzle().board;
        let mut layout = Layout::fit(board.grid(), Upright, size);
        layout.origin.y = layout.margin();
        now_ms.into_iter().for_each(|now_ms| self.timeline.advance(now_ms));
        let now = Pose::of(game.position(), board);
        let frame = self.timeline.frame(&now, !self.style.reduced_motion);
        std::mem::swap(&mut self.shapes, &mut self.last_shapes);
        let palette = Palette::of(game.origin(), self.style);
        let sketch = &mut Sketch::new(layout, self.style, palette.sky, &mut self.shapes);

        landscape::draw(sketch, board, &palette);
        props::draw_exit(sketch, layout.centre(board.exit()), frame.openness);
        draw_pieces(sketch, &frame);
        // Over a snake that has fallen on them, which shows what happened.
        board.cells_of(Ground::Spikes).for_each(|cell| props::draw_spikes(sketch, board, cell));
        landscape::draw_foreground(sketch, &palette);
        if let Some(way) = self.hint.filter(|_| frame.motion.is_none()) {
            props::draw_arrow(sketch, layout.centre(now.snake[0]), layout.towards(way));
        }
        if let Some(progress) = frame.win {
            let is_grand = Cheer::of_puzzle(game) == Some(Cheer::Grand);
            let draw = if is_grand { celebration::draw_record } else { celebration::draw_puff };
            draw(sketch, &garden::LOOK, progress);
        }

        if now_ms.is_some() && self.last_shapes.first() == self.shapes.first() {
            return compare(&self.last_shapes, &self.shapes);
        }
        vec![Area { left: 0.0, top: 0.0, right: layout.canvas.x, bottom: layout.canvas.y }]
    }

    /// The shapes that reach into an area, back to front.
    pub fn shapes_in(&self, area: Area) -> impl Iterator<Item = &Shape> {
        self.shapes.iter().filter(move |shape| shape.area().meets(area))
    }
}

fn draw_pieces(sketch: &mut Sketch, frame: &Frame) {
    let (layout, head) = (sketch.layout, frame.after.snake[0]);
    for &cell in &frame.before.food {
        let size = if frame.after.food.contains(&cell) { 1.0 } else { 1.0 - frame.progress };
        props::draw_food(sketch, layout.centre(cell), size);
    }
    for &cell in &frame.before.boxes {
        let way = frame.way_of_box(cell).map_or(Point::default(), |way| layout.towards(way));
        props::draw_box(sketch, layout.centre(cell) + way * frame.progress);
    }
    let nearest = frame.after.food.iter().min_by_key(|&&food| layout.grid.distance(food, head));
    snake::draw(
        sketch,
        &frame.stance(nearest.map(|&food| layout.centre(food) - layout.centre(head))),
    );
    if let Some(progress) = frame.landing {
        let lowest = frame.after.snake.iter().map(|cell| cell.y).max();
        for &cell in frame.after.snake.iter().filter(|cell| Some(cell.y) == lowest) {
            props::draw_dust(sketch, layout.centre(cell) + point(0.0, 0.42), progress);
        }
    }
}

/// In the cell at column 2 and row 2.
#[inline(never)]
pub fn draw_sign(mut sketch: Sketch, sign: u8) {
    let (sketch, centre) = (&mut sketch, point(2.5, 2.5));
    match sign {
        b'x' => landscape::draw_lone_rock(sketch, Cell::new(2, 2)),
        b'f' => props::draw_food(sketch, centre, 0.9),
        b'e' => props::draw_exit(sketch, centre, 1.0),
        b's' => props::draw_spike_row(sketch, centre),
        b'o' => props::draw_box(sketch, centre),
        _ => {
            let head = if sign == b'h' { 2 } else { 4 };
            let cells: Vec<_> = (0..=head).rev().map(|x| Cell::new(x, 2)).collect();
            snake::draw(sketch, &Stance::still(&cells, Mood::Calm));
        }
    }
}

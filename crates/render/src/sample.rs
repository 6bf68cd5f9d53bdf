//! Small posed pictures for the menus, drawn as the game itself would be.

use crate::figure::{Figure, Moment};
use crate::painter::{bare, grown};
use crate::parts::FoodSprite;
use crate::scene::Scene;
use crate::shapes::Orientation::Upright;
use crate::shapes::{FoodName, Layout, Point, Shape, Style, point};
use crate::twists;
use serde::Deserialize;
use tanchi::Game;
use tanchi::rules::Direction::{Down, Left, Right, Up};
use tanchi::rules::{Body, Cell, Food, Grid, Item, ItemKind, Mode, Snake, Stage, Twist};

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    /// A board that hints at a mode.
    Mode(Mode),
    /// A board that shows a twist at work.
    Twist(Twist),
    /// A board in the scenery of this stage of the journey.
    Stage(u8),
    /// The snake in a seat, close up on the field.
    Seat(usize),
    /// These two are close up, with nothing behind them.
    Snake,
    Food,
}

/// Each mode has a pose of its own, so that they differ even when all wear one look.
fn board(mode: Mode) -> Game {
    let (rocks, ways, (x, y)): (&[_], &[_], _) = match mode {
        Mode::Classic => (&[], &[Up, Up, Right], (3, 3)),
        Mode::Digits => (&[], &[Up, Right, Up], (3, 3)),
        Mode::Sprint => (&[], &[Right, Up, Up], (3, 0)),
        Mode::Blocks => (&[], &[Right, Right, Up, Up], (1, 1)),
        Mode::Frogs => (&[], &[Down, Right, Right, Up], (2, 1)),
        Mode::Rush => (&[], &[Up, Up, Right, Right, Down], (3, 4)),
        Mode::Maze => (&[(4, 0), (4, 1), (4, 2), (3, 0)], &[Up, Up, Right], (3, 3)),
        Mode::Matrix => (&[], &[Right, Up, Up, Left], (4, 1)),
        Mode::Daily => (&[(0, 0), (4, 0), (0, 4), (4, 4)], &[Up, Right, Right], (2, 0)),
        Mode::Journey => (&[(0, 0), (1, 0), (3, 3), (3, 4)], &[Right, Up, Up, Right], (4, 0)),
        Mode::Quest => (&[(0, 0), (4, 4)], &[Up, Right, Up], (4, 1)),
        Mode::Duel => (&[], &[Right, Right], (2, 2)),
        Mode::Arena => (&[], &[Right], (2, 2)),
    };
    let others: &[_] = match mode {
        Mode::Duel => &[(1, 1, Left, 4)],
        Mode::Arena => &[(4, 2, Up, 3), (2, 0, Left, 3), (0, 2, Down, 3)],
        _ => &[],
    };
    let mut game = grown(bare(mode, 5, rocks), ways);
    for &(x, y, way, length) in others {
        let body = Body::straight(game.world.board.grid, Cell::new(x, y), way, length);
        game.world.snakes.push(Snake::new(body));
    }
    if mode == Mode::Quest {
        game.world.board.put(Item::new(ItemKind::Chest, Cell::new(x, y)));
        game.world.board.put(Item::new(ItemKind::Key, Cell::new(3, 3)));
    } else {
        game.world.board.put_food(Food::new(Cell::new(x, y), 3, 0));
    }
    game
}

/// A snake that fills the four cells at the top left.
fn curled(grid: Grid) -> Snake {
    let mut body = Body::empty(grid);
    for (x, y, way) in [(1, 1, Left), (0, 1, Left), (0, 0, Up), (1, 0, Right)] {
        body.push_head(Cell::new(x, y), way);
    }
    Snake::new(body)
}

/// The shapes of a picture of this many pixels, back to front.
pub fn sample(subject: Subject, style: Style, size: (u32, u32)) -> Vec<Shape> {
    let (look, mut shapes) = (style.look.look(), Vec::new());
    let mut show = |game: Game| {
        let mut scene = Scene::new(style);
        for area in scene.update(&game, None, size, None) {
            shapes.extend(scene.shapes_in(area));
        }
    };
    match subject {
        Subject::Mode(Mode::Journey) => return sample(Subject::Stage(1), style, size),
        Subject::Mode(mode) => show(board(mode)),
        Subject::Stage(stage) => {
            let mut game = board(Mode::Journey);
            game.world.setup.stage = Some(Stage { number: Some(stage.max(1)), par: [0; 2] });
            show(game);
        }
        Subject::Twist(twist) => show(twists::drawing(twist).pose.game(twist)),
        Subject::Seat(seat) => {
            let mut game = bare(Mode::Classic, 4, &[]);
            game.world.snakes[0] = curled(game.world.board.grid);
            let layout = Layout::fit(Grid { cols: 2, rows: 2, wrap: false }, Upright, size);
            let figure = Figure::new(&game, 0, layout, &Moment::still(&game, look.glides));
            let mut sketch = look.sketch(layout, style, &mut shapes);
            sketch.pixels(Point::default(), layout.canvas, layout.cell / 2.0, sketch.field);
            (look.snake)(&mut sketch, &Figure { seat, ..figure });
        }
        Subject::Snake => {
            let game =
                grown(bare(Mode::Classic, 3, &[]), &[Right, Up, Left, Left, Up, Right, Right]);
            let layout = Layout::fit(game.world.board.grid, Upright, size);
            let figure = Figure::new(&game, 0, layout, &Moment::still(&game, look.glides));
            (look.snake)(&mut look.sketch(layout, style, &mut shapes), &figure);
        }
        Subject::Food => {
            let layout = Layout::fit(Grid { cols: 2, rows: 2, wrap: false }, Upright, size);
            let mut sketch = look.sketch(layout, style, &mut shapes);
            let mut serve = |centre: Point, size| {
                (look.food)(&mut sketch, &FoodSprite { centre, size, number: None, serial: 0 });
            };
            if style.food == FoodName::Mixed {
                layout.centres().for_each(|centre| serve(centre, 0.85));
            } else {
                serve(point(1.0, 1.0), 1.6);
            }
        }
    }
    shapes
}

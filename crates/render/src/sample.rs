//! Small posed pictures for the menus, drawn as the game itself would be.

use crate::bosses::BOSSES;
use crate::figure::{Figure, Moment};
use crate::painter::{Painter, bare, grown};
use crate::parts::FoodSprite;
use crate::scene::Scene;
use crate::shapes::Orientation::Upright;
use crate::shapes::{FoodName, Layout, Point, Shape, Sketch, Style, point};
use crate::{puzzle, twists};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use std::str::FromStr;
use tanchi::Game;
use tanchi::rules::Direction::{Down, Left, Right, Up};
use tanchi::rules::{Body, Cell, Food, Grid, Item, ItemKind, Mode, Snake, Stage, Twist};

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Subject {
    /// A board that shows what sets a mode apart.
    Mode(
        #[serde(deserialize_with = "by_name")]
        #[cfg_attr(feature = "testing", ts(as = "Mode"))]
        Mode,
    ),
    /// A board that shows a twist at work.
    Twist(
        #[serde(deserialize_with = "by_name")]
        #[cfg_attr(feature = "testing", ts(as = "Twist"))]
        Twist,
    ),
    /// A board in the scenery of this stage of the journey.
    Stage(u8),
    /// The face of a chapter's boss, counted from 0, with nothing behind it.
    Boss(u8),
    /// The head of the snake in a seat, close up on the field.
    Seat(u8),
    /// What the sign with this ASCII code stands for in a map. The picture is its cell, and any
    /// head is that of a snake that faces right and lies beyond the picture.
    Sign(u8),
    /// The same for a puzzle, in which `h` is a head that faces right, and `>` a piece of the body.
    PuzzleSign(u8),
    /// These two are close up, with nothing behind them.
    Snake,
    Food,
}

/// The engine has these parsers anyway, and a derived reader has code for each name.
fn by_name<'de, D: Deserializer<'de>, Named: FromStr>(reader: D) -> Result<Named, D::Error> {
    let name = String::deserialize(reader)?;
    name.parse().map_err(|_| Error::unknown_variant(&name, &[]))
}

/// Each picture has a row before each space, with `x` for a rock and a digit for a food.
fn board(mode: Mode) -> Game {
    let (cols, picture, ways): (_, _, &[_]) = match mode {
        Mode::Classic | Mode::Quest | Mode::Puzzle | Mode::Endless => {
            (5, "..... ..... ..... ...1. .....", &[Up, Up, Right])
        }
        Mode::Digits => (4, "1..5 ..3. .... ...2", &[Down]),
        Mode::Sprint => (3, ".1. ... ... ... ... ...", &[Up, Up]),
        Mode::Blocks => (
            6,
            "...... ....1. ...... ...... ...... ......",
            &[Right, Right, Up, Up, Left, Left, Up],
        ),
        Mode::Frogs => (5, "..... ....1 .....", &[Right]),
        Mode::Rush => (
            5,
            "..... ....1 ..... ..... .....",
            &[Down, Right, Right, Up, Up, Left, Left, Up, Right],
        ),
        Mode::Maze => (
            7,
            "....x.1 .xxxx.x .x..... .x.xxxx xx.x... ...x.x. .x...x.",
            &[Right, Up, Up, Up, Right],
        ),
        Mode::Matrix => (5, "..... ....1 ..... ..... .....", &[Right, Up, Up, Left]),
        Mode::Daily => {
            (7, "..xxx.. .x...x. x...1.x x.....x x.....x .....x. ..xxx..", &[Right, Up, Right])
        }
        Mode::Journey => (5, "xx..1 ..... ..... ...x. ...x.", &[Right, Up, Up, Right]),
        Mode::Duel => (5, "..... ..... ..1.. ..... .....", &[Right, Right]),
        Mode::Arena => (5, "..... ..... ..1.. ..... .....", &[Right]),
    };
    let others: &[_] = match mode {
        Mode::Duel => &[(1, 1, Left, 4)],
        Mode::Arena => &[(4, 2, Up, 3), (2, 0, Left, 3), (0, 2, Down, 3)],
        _ => &[],
    };
    let mut game = grown(bare(mode, cols, (picture.len() as u8 + 1) / (cols + 1), &[]), ways);
    for (sign, index) in picture.bytes().zip(0..) {
        let cell = Cell::new(index % (cols + 1), index / (cols + 1));
        match sign {
            b'x' => game.world.board.rocks.insert(cell),
            b'1'..=b'9' => game.world.board.put_food(Food::new(cell, sign - b'0', 0)),
            _ => {}
        }
    }
    for &(x, y, way, length) in others {
        let body = Body::straight(game.world.board.grid, Cell::new(x, y), way, length);
        game.world.snakes.push(Snake::new(body));
    }
    game
}

/// The first snake of a game, dressed for this seat.
fn draw_snake(sketch: &mut Sketch, game: &Game, seat: u8) {
    let look = sketch.style.look.look();
    let figure = Figure::new(game, 0, sketch.layout, &Moment::still(game, look.glides));
    (look.snake)(sketch, &Figure { seat: seat.into(), ..figure });
}

fn draw_food(sketch: &mut Sketch, centre: Point, size: f32) {
    (sketch.style.look.look().food)(sketch, &FoodSprite { centre, size, number: None, serial: 0 });
}

/// In the cell where a snake has its head once it has made one move.
fn draw_sign(mut sketch: Sketch, sign: u8) {
    let (game, look) = (grown(bare(Mode::Classic, 4, 4, &[]), &[Right]), sketch.style.look.look());
    let (cell, centre) = (Cell::new(2, 2), point(2.5, 2.5));
    let item = match sign {
        b'x' => return (look.rock)(&mut sketch, centre, 1.0),
        b'f' => return draw_food(&mut sketch, centre, 0.88),
        b'i' => Item::new(ItemKind::Ice, cell),
        b'e' => Item::new(ItemKind::Exit, cell),
        b'a'..=b'c' => Item::new(ItemKind::Portal, cell).paired(sign - b'a' + 1),
        _ => return draw_snake(&mut sketch, &game, 0),
    };
    let (world, moment, food_places) = (&*game.world, &Moment::default(), Vec::new());
    let mut painter =
        Painter { sketch, look, world, figures: &[], seat: 0, locals: 0..1, moment, food_places };
    (twists::owner(item.kind.definition().twist).item)(&mut painter, item);
}

/// The shapes of a picture of this many pixels, back to front.
pub fn sample(subject: Subject, style: Style, size: (u32, u32)) -> Vec<Shape> {
    let mut shapes = Vec::new();
    let layout = Layout::fit(Grid { cols: 4, rows: 4, wrap: false }, Upright, size);
    // So many cells fill the picture, from this place on.
    let zoom = |cells: f32, from: Point| {
        let cell = layout.canvas.x / cells;
        Layout { cell, origin: from * -cell, ..layout }
    };
    let mut sketch = style.look.look().sketch(layout, style, &mut shapes);
    let mut show = |game: Game| {
        let mut scene = Scene::new(style);
        for area in scene.update(&game, None, size, None) {
            sketch.shapes.extend(scene.shapes_in(area));
        }
    };
    match subject {
        Subject::Mode(Mode::Journey) => return sample(Subject::Stage(1), style, size),
        Subject::Mode(mode) => show(board(mode)),
        Subject::Stage(stage) => {
            let mut game = board(Mode::Journey);
            game.world.setup.stage = Some(Stage::timed(Some(stage.max(1)), [0; 2]));
            show(game);
        }
        Subject::Twist(Twist::Night) => {
            let food = point(3.2, 0.8);
            twists::draw_sky(&mut sketch, point(1.9, 2.4), food);
            draw_food(&mut sketch, food, 1.0);
            draw_snake(&mut sketch, &twists::drawing(Twist::Night).pose.game(Twist::Night), 0);
        }
        Subject::Twist(twist) => show(twists::drawing(twist).pose.game(twist)),
        Subject::Seat(seat) => {
            sketch.layout = zoom(1.44, point(2.78, 1.7));
            sketch.pixels(Point::default(), layout.canvas, layout.cell, sketch.field);
            let ways = &[Up, Up, Right, Right, Down, Down];
            draw_snake(&mut sketch, &grown(bare(Mode::Classic, 4, 4, &[]), ways), seat);
        }
        Subject::Boss(chapter) => {
            sketch.layout = zoom(2.3, point(1.35, 1.15));
            let game = grown(bare(Mode::Classic, 4, 4, &[]), &[Up, Right, Down]);
            let (boss, look) = (&BOSSES[usize::from(chapter) % BOSSES.len()], style.look.look());
            let figure = Figure::new(&game, 0, sketch.layout, &Moment::still(&game, look.glides));
            let figure = Figure { skin: Some(boss.skin), has_shadow: false, ..figure };
            (look.snake)(&mut sketch, &figure);
            boss.draw_costume(&mut sketch, &figure);
        }
        Subject::Sign(sign) => {
            draw_sign(Sketch { layout: zoom(1.0, point(2.0, 2.0)), ..sketch }, sign)
        }
        Subject::PuzzleSign(sign) => {
            puzzle::draw_sign(Sketch { layout: zoom(1.0, point(2.0, 2.0)), ..sketch }, sign)
        }
        Subject::Snake => {
            sketch.layout = zoom(3.12, point(-0.06, -0.06));
            let ways = &[Right, Up, Left, Left, Up, Right, Right];
            draw_snake(&mut sketch, &grown(bare(Mode::Classic, 3, 3, &[]), ways), 0);
        }
        Subject::Food => {
            sketch.layout = zoom(2.08, point(-0.04, -0.04));
            if style.food == FoodName::Mixed {
                for centre in [point(0.5, 0.5), point(1.5, 0.5), point(0.5, 1.5), point(1.5, 1.5)] {
                    draw_food(&mut sketch, centre, 0.85);
                }
            } else {
                draw_food(&mut sketch, point(1.0, 1.0), 1.6);
            }
        }
    }
    shapes
}

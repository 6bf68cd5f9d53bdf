//! Small posed pictures for the menus, drawn as the game itself would be.

use super::looks::Morsel;
use super::point::{Point, point};
use super::{Layout, Scene, Shape, Style, figure::Figure, sketch::Sketch, timeline::Moment};
use crate::Game;
use crate::rules::Direction::{self, Down, Left, Right, Up};
use crate::rules::twists::mirror;
use crate::rules::{
    Cell, CellSet, Food, Grid, Item, ItemKind, Map, Mode, Rules, Setup, Sides, Twist,
};
use crate::session::Orientation::Upright;
use serde::Deserialize;

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    /// A board that hints at a mode.
    Mode(Mode),
    /// A board that shows a twist at work.
    Twist(Twist),
    /// These two are close up, with nothing behind them.
    Snake,
    Food,
}

/// A short snake at the left of the last row but one.
fn bare(mode: Mode, side: u8, rocks: &[(u8, u8)]) -> Game {
    let grid = Grid { cols: side, rows: side, wrap: false };
    let head = Cell::new(1, side.max(4) - 2);
    let mut map = Map { grid, rocks: CellSet::EMPTY, head, heading: Right };
    rocks.iter().for_each(|&(x, y)| map.rocks.insert(Cell::new(x, y)));
    let numbered_food = mode.preset().rules.numbered_food;
    let rules = Rules { length: 2, numbered_food, ..Mode::Classic.preset().rules };
    Game::ready(Setup { mode, rules, level: None, foods: 0, map, date: None }, 0, true)
}

fn grown(mut game: Game, ways: &[Direction]) -> Game {
    let world = &mut game.world;
    world.snakes.iter_mut().for_each(|snake| snake.owed = ways.len() as u32);
    for &way in ways {
        world.step(|_, _| way);
    }
    world.snakes[0].eaten = ways.len() as u32;
    game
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
    };
    let mut game = grown(bare(mode, 5, rocks), ways);
    game.world.board.put_food(Food::new(Cell::new(x, y), 3, 0));
    game
}

fn twist_board(twist: Twist) -> Game {
    use ItemKind::*;
    const LOW: &[Direction] = &[Down, Right];
    const RISING: &[Direction] = &[Down, Right, Up];
    type Spot = (u8, u8);
    let (ways, food, items): (&[_], Option<Spot>, &[(_, Spot)]) = match twist {
        Twist::Flying | Twist::Shy | Twist::Shells => (LOW, Some((2, 1)), &[]),
        Twist::Magnet => (RISING, Some((2, 0)), &[]),
        Twist::Bonus => (LOW, None, &[(Beetle, (2, 1))]),
        Twist::Keys => (LOW, None, &[(Key, (1, 0)), (Chest, (3, 1))]),
        Twist::Crates => (&[Up], None, &[(Crate, (1, 0)), (Mark, (3, 0))]),
        Twist::Poison => (&[Right], Some((3, 0)), &[(Toadstool, (1, 0))]),
        Twist::Walls | Twist::Hunger => (LOW, Some((2, 0)), &[]),
        Twist::Portals => (&[Right, Right], None, &[(Portal, (2, 2)), (Portal, (0, 0))]),
        Twist::Mines => (RISING, None, &[(Mine, (1, 1))]),
        Twist::Arrows => (&[Up], None, &[(Arrow, (1, 0)), (Arrow, (3, 0)), (Arrow, (3, 2))]),
        Twist::Ice => (&[Up], Some((3, 3)), &[]),
        Twist::Night => (&[Down], Some((3, 0)), &[]),
        Twist::Flip => (&[Up, Up, Right, Right, Down, Down], Some((1, 3)), &[]),
        Twist::Gaps => (&[Down, Right, Right, Up, Up, Up, Left, Left], None, &[]),
        Twist::Mirror => (LOW, None, &[]),
        Twist::Moult => {
            (LOW, None, &[(Skin, (0, 1)), (Skin, (0, 0)), (Skin, (1, 0)), (Skin, (2, 0))])
        }
        Twist::Gentle => (&[Right, Right], Some((0, 0)), &[]),
    };
    let rocks: &[_] = if twist == Twist::Walls { &[(0, 0), (1, 1), (3, 1)] } else { &[] };
    let mut game = bare(Mode::Classic, 4, rocks);
    let mut arrows = [Right, Down, Left].into_iter();
    for &(kind, (x, y)) in items {
        let item = Item::new(kind, Cell::new(x, y)).paired(0);
        let way = (kind == Arrow).then(|| arrows.next()).flatten();
        let lasts = matches!(kind, Beetle | Mine | Skin);
        let (steps_left, lifetime) = (lasts.then_some(if kind == Mine { 3 } else { 9 }), 12);
        game.world.board.put(Item { way, steps_left, lifetime, ..item });
    }
    let twists = [twist].into_iter().collect();
    if twist == Twist::Mirror {
        game.world.setup.rules.twists = twists;
        mirror::join(&mut game.world);
    }
    let mut game = grown(game, ways);
    let world = &mut *game.world;
    world.setup.rules.twists = twists;
    let mut food = food.map(|(x, y)| Food::new(Cell::new(x, y), 1, 0));
    match (twist, &mut food) {
        (Twist::Flying, Some(food)) => food.flight = Some([Left, Up]),
        (Twist::Shy, Some(food)) => food.hops_left = Some(1),
        (Twist::Magnet, Some(food)) => food.from = Some(food.cell),
        (Twist::Shells, Some(food)) => food.shells = Some(Sides(0b1011)),
        (Twist::Poison, _) => world.snakes[0].dizzy_steps = 10,
        (Twist::Ice, _) => world.board.ice.extend((0..6).map(|n| Cell::new(1 + n % 3, n / 3))),
        (Twist::Night, _) => world.steps = 99,
        (Twist::Hunger, _) => world.steps = 9,
        (Twist::Gentle, _) => world.snakes[0].is_waiting = true,
        _ => {}
    }
    food.into_iter().for_each(|food| world.board.put_food(food));
    game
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
        Subject::Mode(mode) => show(board(mode)),
        Subject::Twist(twist) => show(twist_board(twist)),
        Subject::Snake => {
            let game =
                grown(bare(Mode::Classic, 3, &[]), &[Right, Up, Left, Left, Up, Right, Right]);
            let layout = Layout::fit(game.world.board.grid, Upright, size);
            let figure = Figure::new(&game, 0, layout, &Moment::still(&game, style));
            (look.snake)(&mut Sketch::new(layout, style, &mut shapes), &figure);
        }
        Subject::Food => {
            let layout = Layout::fit(Grid { cols: 2, rows: 2, wrap: false }, Upright, size);
            let mut sketch = Sketch::new(layout, style, &mut shapes);
            let mut serve = |centre: Point, size| {
                (look.food)(&mut sketch, &Morsel { centre, size, number: None, serial: 0 });
            };
            if style.food == super::FoodName::Mixed {
                layout.centres().for_each(|centre| serve(centre, 0.85));
            } else {
                serve(point(1.0, 1.0), 1.6);
            }
        }
    }
    shapes
}

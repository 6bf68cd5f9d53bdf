mod effects;
mod looks;
mod motion;
mod repainting;

use super::damage::compare;
use super::point::{Point, point};
use super::sketch::Sketch;
use super::spine::Spine;
use super::{Area, Color, Form, Layout, LookName, Scene, Shape, Style, Theme};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::rules::{Grid, World, ascii};
use crate::{Game, Key, Mode, Options, Phase};

const SIZE: (u32, u32) = (500, 500);
const EVERYWHERE: Area = Area { left: 0.0, top: 0.0, right: 500.0, bottom: 500.0 };

fn ready(options: Options) -> Game {
    let day = crate::Date::new(2027, 1, 5).unwrap();
    Game::new(&if options.mode == Mode::Daily { options.date(day) } else { options.seed(3) })
        .unwrap()
}

fn running(options: Options) -> Game {
    let mut game = ready(options);
    game.press(Key::Confirm);
    game
}

fn garden() -> Style {
    Style::usual_for(Mode::Classic)
}

fn step(scene: &mut Scene, game: &mut Game) {
    game.step();
    scene.witness(&game.world.events, game.steps());
}

fn frame(scene: &mut Scene, game: &Game, now_ms: f64) -> Vec<Shape> {
    scene.update(game, None, SIZE, Some(now_ms));
    scene.shapes_in(EVERYWHERE).copied().collect()
}

mod creature;
mod effects;
mod endless;
mod looks;
mod motion;
mod multiplayer;
mod night;
mod pixels;
mod puzzles;
mod repainting;
mod samples;
mod tags;
mod twists;

use crate::Orientation::{Turned, Upright};
use crate::figure::{Figure, Moment, Mood, Spine, Tube};
use crate::shapes::*;
use crate::{Scene, Subject, sample};
use tanchi::Direction::{self, Down, Left, Right, Up};
use tanchi::rules::{Grid, World, ascii};
use tanchi::{Game, Key, Mode, Options, Phase};

const SIZE: (u32, u32) = (500, 500);
const EVERYWHERE: Area = Area { left: 0.0, top: 0.0, right: 500.0, bottom: 500.0 };
const LOOKS: [LookName; 8] = {
    use LookName::*;
    [Garden, Lcd, Digits, Sprint, Blocks, Frogs, Rush, Matrix]
};
const THEMES: [Theme; 3] = [Theme::Light, Theme::Dark, Theme::Contrast];

fn ready(options: Options) -> Game {
    let day = tanchi::Date::new(2027, 1, 5).unwrap();
    let has_seed = options.mode.takes(tanchi::OptionName::Seed);
    Game::new(&if has_seed { options.seed(3) } else { options.on(Some(day)) }).unwrap()
}

fn running(options: Options) -> Game {
    let mut game = ready(options);
    game.press(Key::Confirm);
    game
}

/// A running game on a board that is drawn in text.
fn posed(picture: &str, wrap: bool) -> Game {
    let mut game = Game::around(ascii::world(picture, wrap), true);
    game.press(Key::Confirm);
    game
}

fn garden() -> Style {
    Style::usual_for(Mode::Classic)
}

fn layout_of(world: &World) -> Layout {
    Layout::fit(world.board.grid, Upright, SIZE)
}

fn step(scene: &mut Scene, game: &mut Game) {
    game.step();
    scene.witness(&game.world.events, game.steps());
}

fn frame(scene: &mut Scene, game: &Game, now_ms: f64) -> Vec<Shape> {
    scene.update(game, None, SIZE, Some(now_ms));
    scene.shapes_in(EVERYWHERE).copied().collect()
}

fn still(style: Style, game: &Game) -> Vec<Shape> {
    let mut scene = Scene::new(style);
    scene.update(game, None, SIZE, None);
    scene.shapes_in(EVERYWHERE).copied().collect()
}

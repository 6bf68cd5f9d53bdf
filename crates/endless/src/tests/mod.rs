mod clips;
mod codes;
mod properties;
mod rivals;
mod rules;

use crate::crowd::head;
use crate::{CENTRE, Game, Snake};
use tanchi::session::Command;
use tanchi::{Mode, Options};
use tanchi_geometry::point;

fn options(seed: u32) -> Options {
    Options::new(Mode::Endless).seed(seed)
}

fn running(options: &Options) -> Game {
    let mut game = Game::new(options).unwrap();
    game.send(Command::Start);
    game
}

/// A straight snake whose head is so far from the middle of the field.
fn straight(x: f32, y: f32, turns: f32, length: usize) -> Snake {
    Snake::coiled(head(CENTRE + point(x, y), turns), length, |_| 0)
}

fn json(game: &Game) -> String {
    serde_json::to_string(&game.state()).unwrap()
}

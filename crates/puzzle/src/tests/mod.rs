mod codes;
mod history;
mod maps;
mod properties;
mod rules;

use crate::Game;
use tanchi::{Direction, Mode, Options};

/// Rows may be kept apart by spaces.
fn game(map: &str) -> Game {
    let map = map.split_whitespace().collect::<Vec<_>>().join("/");
    Game::new(&Options::new(Mode::Puzzle).map(map)).unwrap()
}

/// By their first letters.
fn ways(letters: &str) -> Vec<Direction> {
    let way = |letter| Direction::ALL.into_iter().find(|way| way.name().starts_with(letter));
    letters.chars().map(|letter| way(letter).unwrap()).collect()
}

fn played(map: &str, letters: &str) -> Game {
    let mut game = game(map);
    for way in ways(letters) {
        assert!(game.turn(way), "{way} is refused in {}", picture(&game));
    }
    game
}

fn picture(game: &Game) -> String {
    game.position().signs(&game.puzzle().board).text().replace('/', " ")
}

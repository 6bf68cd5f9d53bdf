//! Simple players for tests, which know nothing of the engine's insides.

use std::collections::{HashSet, VecDeque};
use tanchi::Direction::{self, Down, Left, Right, Up};
use tanchi::{Cell, Date, Events, Game, Key, Mode, Options, Phase};

pub fn ready(options: Options) -> Game {
    Game::new(&options).unwrap()
}

pub fn running(options: Options) -> Game {
    let mut game = ready(options);
    game.press(Key::Confirm);
    game
}

pub fn piloted(options: Options) -> Game {
    let mut game = running(options);
    game.set_autopilot(true);
    game
}

/// Steps until the game stops, or has taken so many steps in all.
pub fn run_until(game: &mut Game, steps: u64) {
    while game.phase() == Phase::Running && game.steps() < steps {
        game.step();
    }
}

/// A mode's options with a seed or, for `daily`, a date made from it.
pub fn seeded(mode: Mode, seed: u32) -> Options {
    let date = Date::new(2026 + seed % 50, 1 + seed / 50 % 12, 1 + seed / 600 % 28).unwrap();
    if mode == Mode::Daily { Options::new(mode).date(date) } else { Options::new(mode).seed(seed) }
}

pub fn classic() -> Options {
    Options::new(Mode::Classic).seed(1)
}

pub fn neighbour(game: &Game, cell: Cell, way: Direction) -> Option<Cell> {
    let (dx, dy) = [(0, -1), (1, 0), (0, 1), (-1, 0)][way as usize];
    let (cols, rows) = (i32::from(game.cols()), i32::from(game.rows()));
    let (x, y) = (i32::from(cell.x) + dx, i32::from(cell.y) + dy);
    let inside = (0..cols).contains(&x) && (0..rows).contains(&y);
    (inside || game.wrap()).then(|| Cell::new(x.rem_euclid(cols) as u8, y.rem_euclid(rows) as u8))
}

/// The way to the nearest food, among the ways that leave room for the whole snake.
pub fn towards_food(game: &Game) -> Direction {
    let blocked: HashSet<Cell> = game.snake().chain(game.rocks()).collect();
    let judge = |way| {
        let start = neighbour(game, game.head(), way).filter(|cell| !blocked.contains(cell))?;
        let (mut seen, mut queue) = (HashSet::from([start]), VecDeque::from([(start, 0)]));
        let mut distance = usize::MAX;
        while let Some((cell, steps)) = queue.pop_front() {
            if game.food().iter().any(|food| food.cell == cell) {
                distance = distance.min(steps);
            }
            let around = Direction::ALL.into_iter().filter_map(|way| neighbour(game, cell, way));
            let open = around.filter(|next| !blocked.contains(next) && seen.insert(*next));
            queue.extend(open.map(|next| (next, steps + 1)));
        }
        Some((game.snake().len().saturating_sub(seen.len()), distance, way as usize))
    };
    Direction::ALL.into_iter().filter_map(judge).min().map_or(Up, |best| Direction::ALL[best.2])
}

/// Round a cycle through every cell. The rows must be even, and so must the first one
/// be if `even_rows_go_right`.
pub fn round_the_board(game: &Game, even_rows_go_right: bool) -> Direction {
    let flip = |y| if even_rows_go_right { y } else { game.rows() - 1 - y };
    let (x, y) = (game.head().x, flip(game.head().y));
    let way = match (x, y % 2) {
        (0, _) if y > 0 => Up,
        (_, 0) if x + 1 < game.cols() => Right,
        (_, 1) if x > 1 || y + 1 == game.rows() => Left,
        _ => Down,
    };
    if even_rows_go_right || matches!(way, Left | Right) { way } else { way.opposite() }
}

/// Starts the game if need be, and takes one step.
pub fn go(game: &mut Game, way: Direction) -> Events {
    game.press(Key::Turn(way));
    game.step()
}

pub fn eat(game: &mut Game, foods: u32) {
    let goal = game.eaten() + foods;
    while game.eaten() < goal {
        go(game, towards_food(game));
        assert_ne!(game.phase(), Phase::Over, "the test's player died: {}", game.to_json());
    }
}

/// Plays a board with even rows until the game ends or `foods` have been eaten.
pub fn circle_until(game: &mut Game, foods: u32, mut after_step: impl FnMut(&Game)) {
    let even_rows_go_right = game.head().y.is_multiple_of(2) == (game.heading() == Right);
    while game.eaten() < foods && !matches!(game.phase(), Phase::Over | Phase::Won) {
        go(game, round_the_board(game, even_rows_go_right));
        after_step(game);
    }
}

/// The modes for one snake, less those whose board is a stage's or a quest's.
pub fn solo_modes() -> Vec<Mode> {
    let others = [Mode::Duel, Mode::Arena, Mode::Journey, Mode::Quest];
    Mode::ALL.iter().copied().filter(|mode| !others.contains(mode)).collect()
}

use crate::players::*;
use std::collections::HashSet;
use tanchi::Direction::{Down, Left, Right};
use tanchi::{Cell, Direction, Events, Game, Key, Mode, Options, Phase};

#[test]
fn every_mode_starts_as_its_row_says() {
    for (mode, board, (x, y), heading, length, foods, score, level, ms) in [
        (Mode::Classic, (16, 16), (4, 8), Right, 3, 1, 0, Some(5), 135),
        (Mode::Digits, (25, 25), (9, 0), Right, 10, 5, 10, Some(4), 170),
        (Mode::Sprint, (20, 31), (5, 4), Right, 2, 1, 0, None, 200),
        (Mode::Blocks, (20, 20), (2, 0), Right, 3, 1, 0, Some(4), 170),
        (Mode::Frogs, (49, 34), (29, 9), Left, 10, 1, 0, Some(1), 400),
        (Mode::Rush, (20, 20), (5, 10), Right, 3, 1, 0, None, 250),
        (Mode::Maze, (20, 20), (4, 10), Right, 3, 1, 0, None, 200),
        (Mode::Matrix, (8, 8), (1, 3), Right, 2, 1, 0, None, 400),
    ] {
        let game = ready(seeded(mode, 1));
        let behind = |n: u8| Cell::new(if heading == Right { x - n } else { x + n }, y);
        assert_eq!((game.cols(), game.rows()), board, "{mode:?}");
        assert!(game.snake().eq((0..length).map(behind)), "{mode:?}");
        assert_eq!(
            (game.heading(), game.food().len(), game.score(), game.level(), game.interval_ms()),
            (heading, foods, score, level, ms),
            "{mode:?}"
        );
        assert_eq!((game.phase(), game.wrap(), game.boost()), (Phase::Ready, false, false));
        assert_eq!(game.stage(), (mode == Mode::Maze).then_some(1));
        let values: Vec<u8> = game.food().iter().map(|food| food.value).collect();
        assert_eq!(values, [1, 2, 3, 4, 5][..foods]);
    }
    assert_eq!(ready(Options::default()).mode(), Mode::Classic);
}

#[test]
fn the_classic_head_follows_the_board_size() {
    for (cols, rows, head) in [(4, 4, (2, 2)), (11, 5, (2, 2)), (12, 7, (3, 3)), (64, 64, (16, 32))]
    {
        assert_eq!(ready(classic().cols(cols).rows(rows)).head(), Cell::new(head.0, head.1));
    }
}

#[test]
fn the_start_has_as_much_food_as_fits() {
    assert_eq!(ready(classic().foods(5)).food().len(), 5);
    assert_eq!(ready(classic().foods(5).map("..>./xxx./xxxx/xxxx")).food().len(), 2);
}

#[test]
fn levels_set_the_speed_and_boost_halves_it_rounding_down() {
    let ladder = [300, 250, 205, 170, 135, 110, 90, 70, 50];
    let frogs = [400, 300, 200, 100, 90, 80, 60, 40, 30];
    for (mode, speeds) in [
        (Mode::Classic, ladder),
        (Mode::Digits, ladder),
        (Mode::Blocks, ladder),
        (Mode::Frogs, frogs),
    ] {
        for (level, ms) in (1..).zip(speeds) {
            let mut game = ready(seeded(mode, 1).level(level));
            eat(&mut game, 2);
            assert_eq!(game.interval_ms(), ms);
            game.press(Key::Boost);
            assert_eq!(game.interval_ms(), ms / 2);
        }
    }
}

#[test]
fn a_frog_is_worth_the_level() {
    let mut game = ready(seeded(Mode::Frogs, 1).level(7));
    eat(&mut game, 3);
    assert_eq!(game.score(), 21);
}

#[test]
fn sprint_speeds_up_every_ten_points_down_to_40_ms() {
    let mut game = ready(seeded(Mode::Sprint, 1));
    while game.score() < 95 {
        // Up and down the columns, since this board's rows are odd.
        let Cell { x, y } = game.head();
        let way = match (x % 2, y) {
            (_, 0) if x > 0 => Left,
            (1, 1) if x < 19 => Right,
            (0, 30) => Right,
            (0, _) => Down,
            _ => Direction::Up,
        };
        go(&mut game, way);
        assert_eq!(game.phase(), Phase::Running);
        assert_eq!(game.interval_ms(), (200 - game.score() / 10 * 20).max(40));
    }
}

#[test]
fn rush_speeds_up_with_every_food_down_to_50_ms() {
    let mut game = ready(seeded(Mode::Rush, 1));
    circle_until(&mut game, 45, |game| {
        assert_eq!(game.interval_ms(), (250 - 5 * game.eaten()).max(50));
    });
    assert_eq!((game.score(), game.interval_ms()), (450, 50));
}

#[test]
fn filling_the_whole_board_wins() {
    let mut game = ready(classic());
    circle_until(&mut game, u32::MAX, |_| {});
    assert_eq!((game.phase(), game.snake().len(), game.score()), (Phase::Won, 256, 2530));
    assert_eq!((game.food().len(), game.cause()), (0, None));
}

#[test]
fn matrix_is_won_at_length_39() {
    let mut game = ready(seeded(Mode::Matrix, 1));
    circle_until(&mut game, u32::MAX, |game| assert_eq!(game.interval_ms(), 400));
    assert_eq!((game.phase(), game.snake().len(), game.score()), (Phase::Won, 39, 37));
    assert!(game.food().is_empty());
}

pub fn assert_fair_layout(game: &Game) {
    let rocks: HashSet<Cell> = game.rocks().collect();
    let floor = |cell, way| neighbour(game, cell, way).filter(|next| !rocks.contains(next));
    for cell in (0..game.rows()).flat_map(|y| (0..game.cols()).map(move |x| Cell::new(x, y))) {
        let exits = Direction::ALL.into_iter().filter_map(|way| floor(cell, way)).count();
        assert!(rocks.contains(&cell) || exits >= 2, "a dead end at {cell:?}");
    }
    let five_ahead = (0..5).try_fold(game.head(), |cell, _| floor(cell, game.heading()));
    assert!(five_ahead.is_some(), "no clear start");
}

#[test]
fn all_ten_maze_stages_are_different_fair_and_can_be_cleared() {
    let mut game = ready(Options::new(Mode::Maze).seed(2));
    let mut layouts = HashSet::new();
    for stage in 1..=10 {
        assert_eq!((game.stage(), game.phase()), (Some(stage), Phase::Ready));
        assert_eq!((game.cols(), game.rows(), game.snake().len()), (20, 20, 3));
        assert_eq!(game.interval_ms(), 210 - 10 * u32::from(stage));
        assert_fair_layout(&game);
        assert!(layouts.insert(game.rocks().collect::<Vec<_>>()));
        eat(&mut game, 10);
    }
    assert_eq!((game.phase(), game.stage(), game.score()), (Phase::Won, Some(10), 1000));
    assert!(game.food().is_empty());
}

#[test]
fn a_new_stage_keeps_the_totals_and_boost_but_not_turns_or_the_clock() {
    let mut game = ready(seeded(Mode::Maze, 1));
    game.press(Key::Boost);
    eat(&mut game, 9);
    game.tick(60.0);
    let events = loop {
        let way = towards_food(&game);
        if neighbour(&game, game.head(), way) == Some(game.food()[0].cell) {
            let across = if matches!(way, Left | Right) { Down } else { Left };
            if way == game.heading() {
                // Nothing can wait behind a turn that is not made.
                break game.step();
            }
            game.press(Key::Turn(way));
            game.press(Key::Turn(across));
            break game.step();
        }
        go(&mut game, way);
    };
    assert_eq!(events, Events::MOVED | Events::ATE | Events::CLEARED);
    assert_eq!((game.score(), game.eaten(), game.boost()), (100, 10, true));
    assert_eq!((game.elapsed_ms(), game.food().len()), (game.steps() * 100, 1));
    game.press(Key::Confirm);
    assert_eq!(game.tick(94.0), Events::NONE);
    assert!(game.tick(1.0).contains(Events::MOVED));
    assert_eq!(game.heading(), Right);
}

#[test]
fn food_falls_evenly_on_the_free_cells() {
    let mut counts = [0; 16];
    for seed in 0..13_000 {
        let cell = ready(classic().cols(4).rows(4).seed(seed)).food()[0].cell;
        counts[usize::from(cell.y * 4 + cell.x)] += 1;
    }
    for (index, count) in counts.into_iter().enumerate() {
        let expected = if (8..11).contains(&index) { 0..1 } else { 880..1120 };
        assert!(expected.contains(&count), "{counts:?}");
    }
}

#[test]
fn wrong_options_are_named_with_what_is_allowed() {
    for (options, message) in [
        (classic().level(0), "option \"level\" must be a whole number from 1 to 9"),
        (classic().level(10), "option \"level\" must be a whole number from 1 to 9"),
        (classic().cols(3), "option \"cols\" must be a whole number from 4 to 64"),
        (classic().rows(260), "option \"rows\" must be a whole number from 4 to 64"),
        (classic().foods(6), "option \"foods\" must be a whole number from 1 to 5"),
        (classic().cols(4).map("..>."), "option \"cols\" is only allowed without \"map\""),
        (
            seeded(Mode::Rush, 1).level(1),
            "option \"level\" is not for mode rush, which takes: seed, twists, goal, seconds",
        ),
        (
            seeded(Mode::Frogs, 1).wrap(false),
            "option \"wrap\" is not for mode frogs, which takes: seed, level, twists, goal, seconds",
        ),
    ] {
        let error = Game::new(&options).unwrap_err();
        assert_eq!((error.code(), error.to_string().as_str()), ("bad-option", message));
    }
}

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

fn ends(world: &World, glide: f32) -> [Point; 2] {
    let spine = Spine::new(&world.snakes[0], glide);
    [spine.at(spine.head), spine.at(spine.tail)]
}

/// The distance between two points, the short way round a wrapped board.
fn gap(grid: Grid, a: Point, b: Point) -> f32 {
    let short = |way: f32, side: u8| way.abs().min((f32::from(side) - way.abs()).abs());
    point(short(a.x - b.x, grid.cols), short(a.y - b.y, grid.rows)).length()
}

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

#[test]
fn the_head_is_drawn_entering_the_cell_that_it_holds() {
    let mut world = ascii::world(">>@.. .....", false);
    ascii::walk(&mut world, "v");
    assert_eq!(ends(&world, 0.0), [point(2.5, 0.5), point(0.5, 0.5)]);
    assert_eq!(ends(&world, 0.25), [point(2.5, 0.75), point(0.75, 0.5)]);
    assert_eq!(ends(&world, 1.0), [point(2.5, 1.5), point(1.5, 0.5)]);
}

#[test]
fn corners_are_rounded() {
    let world = ascii::world(">>v.. ..v.. ..@..", false);
    assert_eq!(Spine::new(&world.snakes[0], 1.0).at(2.0), point(2.375, 0.625));
}

#[test]
fn neither_end_jumps_through_corners_edges_meals_and_growth_by_five() {
    let mut world = ascii::world(">>@.1... ........ .5...... ........", true);
    let grid = world.board.grid;
    let mut last = ends(&world, 1.0);
    for way in [Right, Right, Down, Right, Right, Right, Right, Down, Right, Down, Down, Left] {
        world.step(|_, _| way);
        for hundredth in 0..=100 {
            let now = ends(&world, hundredth as f32 / 100.0);
            assert!(gap(grid, now[0], last[0]) < 0.011 && gap(grid, now[1], last[1]) < 0.05);
            last = now;
        }
    }
    assert!(world.outcome.is_none() && world.snakes[0].body.length() >= 9);
}

#[test]
fn a_straight_run_is_one_piece_on_each_side_of_a_wrapped_edge() {
    let mut world = ascii::world(&format!(">>@{0} ...{0}", ".".repeat(27)), true);
    world.snakes[0].owed = 22;
    ascii::walk(&mut world, &">".repeat(38));
    let (layout, mut shapes) = (Layout::fit(world.board.grid, SIZE), Vec::new());
    let mut sketch = Sketch::new(layout, garden(), &mut shapes);
    Spine::new(&world.snakes[0], 1.0).tube(&sketch).draw(
        &mut sketch,
        0.3,
        Point::default(),
        Color::BLACK,
    );
    let cells = shapes.iter().map(|shape| (shape.a - shape.b).length() / layout.cell);
    assert_eq!(cells.clone().filter(|&length| length > 1.0).collect::<Vec<_>>(), [9.0, 9.0]);
    assert_eq!(cells.sum::<f32>(), 24.0);
}

#[test]
fn shapes_that_come_go_or_change_places_are_repainted_and_no_others() {
    let square = |x: f32, color| {
        let (a, b) = (point(x, 0.5), point(x + 10.0, 9.5));
        Shape { a, b, radius_a: 0.0, radius_b: 0.0, form: Form::Rect, color }
    };
    let area = |left| Area { left, top: 0.0, right: left + 10.0, bottom: 10.0 };
    let [under, over] = [Color::BLACK, Color::WHITE].map(|color| square(0.0, color));
    let apart = square(50.0, Color::BLACK);
    assert_eq!(compare(&[under, over, apart], &[under, over, apart]), []);
    assert_eq!(compare(&[under, over, apart], &[over, under, apart]), [area(0.0)]);
    assert_eq!(compare(&[under, apart, over], &[under, over]), [area(50.0)]);
    assert_eq!(compare(&[under, over], &[apart, under, over]), [area(50.0)]);
}

#[test]
fn pausing_and_boosting_leave_the_picture_as_it_is() {
    let (mut game, mut scene) = (running(Options::default()), Scene::new(garden()));
    game.tick(100.0);
    game.tick(89.0);
    let before = frame(&mut scene, &game, 0.0);
    for key in [Key::Boost, Key::Pause, Key::Pause, Key::Boost] {
        game.press(key);
        assert_eq!(frame(&mut scene, &game, 0.0), before);
    }
}

#[test]
fn a_key_shows_at_once_in_every_look() {
    for &mode in Mode::ALL {
        let (mut game, mut scene) = (ready(Options::new(mode)), Scene::new(Style::usual_for(mode)));
        scene.update(&game, None, SIZE, Some(0.0));
        for key in [Key::Confirm, Key::Turn(Down), Key::Turn(Left)] {
            game.press(key);
            assert!(!scene.update(&game, None, SIZE, Some(0.0)).is_empty(), "{mode:?} {key:?}");
            assert!(scene.update(&game, None, SIZE, Some(0.0)).is_empty());
        }
    }
}

#[test]
fn only_matrix_moves_cell_by_cell() {
    for &mode in Mode::ALL {
        let (mut game, mut scene) =
            (running(Options::new(mode)), Scene::new(Style::usual_for(mode)));
        while game.steps() == 0 {
            game.tick(5.0);
        }
        let before = frame(&mut scene, &game, 0.0);
        game.tick(60.0);
        assert_eq!(frame(&mut scene, &game, 60.0) == before, mode == Mode::Matrix);
    }
}

#[test]
fn a_long_snake_is_repainted_only_at_its_ends() {
    let (mut game, mut scene) = (running(Options::new(Mode::Classic)), Scene::new(garden()));
    game.world.snakes[0].owed = 60;
    let row = |way: Direction| [vec![way; 10], vec![Down]].concat();
    for way in [row(Right), row(Left)].concat().repeat(3) {
        game.press(Key::Turn(way));
        game.step();
    }
    assert!(game.phase() == Phase::Running && game.snake().len() > 60);
    game.press(Key::Turn(Right));
    scene.update(&game, None, SIZE, Some(0.0));
    for _ in 0..40 {
        game.tick(16.0);
        let areas = scene.update(&game, None, SIZE, Some(0.0));
        let pixels: f32 = areas.iter().map(|a| (a.right - a.left) * (a.bottom - a.top)).sum();
        assert!(pixels < 500.0 * 500.0 / 8.0, "{areas:?}");
    }
}

#[test]
fn cells_are_whole_pixels_and_the_trimmed_canvas_keeps_them() {
    for (cols, rows) in [(4, 4), (16, 16), (49, 34), (20, 31), (64, 4)] {
        for size in (200..1400).step_by(7).map(|width| (width, 1600 - width)) {
            let grid = Grid { cols, rows, wrap: false };
            let layout = Layout::fit(grid, size);
            let trimmed = layout.trimmed();
            assert!(layout.cell.fract() == 0.0 && layout.origin.x.fract() == 0.0);
            assert!(trimmed.x <= size.0 as f32 && trimmed.y <= size.1 as f32);
            assert_eq!(Layout::fit(grid, (trimmed.x as u32, trimmed.y as u32)).cell, layout.cell);
        }
    }
}

/// The frames of the two seconds after running into the top wall.
fn death_frames(reduced_motion: bool) -> Vec<Vec<Shape>> {
    let mut game = running(Options::default());
    let mut scene = Scene::new(Style { reduced_motion, ..garden() });
    game.press(Key::Turn(Up));
    while game.phase() == Phase::Running {
        frame(&mut scene, &game, 0.0);
        step(&mut scene, &mut game);
    }
    let frames = (0..200).map(|tick| frame(&mut scene, &game, f64::from(tick) * 10.0)).collect();
    assert!(!scene.is_busy());
    frames
}

#[test]
fn a_dead_snake_blinks_at_most_three_times_a_second() {
    let is_dim = |shapes: &Vec<Shape>| !shapes.iter().any(|s| s.color == garden().snake);
    let dim: Vec<bool> = death_frames(false).iter().map(is_dim).collect();
    let blinks: Vec<usize> = (1..dim.len()).filter(|&at| dim[at] && !dim[at - 1]).collect();
    assert_eq!(blinks.len(), 3);
    assert!(blinks.windows(2).all(|pair| (pair[1] - pair[0]) * 10 > 333));
}

#[test]
fn reduced_motion_has_no_effects_but_marks_the_hit() {
    let frames = death_frames(true);
    assert!(frames.iter().all(|shapes| *shapes == frames[0]));
    let mark = frames[0].iter().find(|shape| shape.color == Color::rgb(0xd92d20)).unwrap();
    let layout = Layout::fit(Grid { cols: 16, rows: 16, wrap: false }, SIZE);
    assert!((mark.a - layout.pixel(point(4.5, 0.0))).length() < layout.cell / 2.0);
}

#[test]
fn a_meal_has_an_effect_that_ends_unless_motion_is_reduced() {
    for reduced_motion in [false, true] {
        let mut game = running(Options::default());
        *game.world = ascii::world(">>@1.... ........ ........ ........", false);
        let mut scene = Scene::new(garden());
        scene.style.reduced_motion = reduced_motion;
        frame(&mut scene, &game, 0.0);
        step(&mut scene, &mut game);
        frame(&mut scene, &game, 0.0);
        let during = frame(&mut scene, &game, 200.0).len();
        assert_eq!(during > frame(&mut scene, &game, 900.0).len(), !reduced_motion);
        assert!(!scene.is_busy());
    }
}

fn luminance(color: Color) -> f32 {
    let linear = |shift: u32| {
        let value = (color.0 >> shift & 0xff) as f32 / 255.0;
        if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
    };
    0.2126 * linear(24) + 0.7152 * linear(16) + 0.0722 * linear(8)
}

#[test]
fn in_high_contrast_everything_stands_out_three_to_one_from_the_field() {
    for look in LookName::ALL {
        let game = super::sample(Mode::Maze);
        // The darkest snake that could be chosen.
        let style =
            Style { look, theme: Theme::Contrast, snake: Color::BLACK, reduced_motion: true };
        let mut scene = Scene::new(style);
        scene.update(&game, None, SIZE, None);
        let layout = Layout::fit(game.world.board.grid, SIZE);
        let field = luminance(look.look().colors(Theme::Contrast).field) + 0.05;
        for cell in game.snake().chain(game.rocks()).chain([game.food()[0].cell]) {
            let Point { x, y } = layout.pixel(Point::centre(cell));
            let centre = Area { left: x - 1.0, top: y - 1.0, right: x + 1.0, bottom: y + 1.0 };
            // The largest opaque shape that is no part of the field gives the thing its outline.
            let size = |shape: &&Shape| (shape.area().right - shape.area().left) as u32;
            let is_thing = |shape: &&Shape| shape.color.0 & 0xff == 0xff && size(shape) > 25;
            let things = scene.figures.iter().filter(|s| s.area().meets(centre)).filter(is_thing);
            let rock = scene.backdrop.iter().rfind(|shape| shape.area().meets(centre));
            let thing = luminance(things.max_by_key(size).or(rock).unwrap().color) + 0.05;
            assert!(thing.max(field) / thing.min(field) >= 3.0, "{look:?} {cell:?}");
        }
    }
}

#[test]
fn outside_the_repainted_areas_every_frame_has_the_same_shapes_as_the_last() {
    let spots: Vec<Area> = (0..36 * 36)
        .map(|index| ((index % 36 * 14) as f32, (index / 36 * 14) as f32))
        .map(|(left, top)| Area { left, top, right: left + 1.0, bottom: top + 1.0 })
        .collect();
    let wrapped = Options::new(Mode::Classic).cols(6).rows(5).wrap(true).foods(5);
    for options in Mode::ALL.iter().map(|&mode| Options::new(mode)).chain([wrapped]) {
        let mut scene = Scene::new(Style::usual_for(options.mode));
        let mut game = running(options);
        let mut painted = vec![Vec::new(); spots.len()];
        for frame in 0..150 {
            game.press(Key::Turn(Direction::ALL[[2, 1, 2, 3, 0][frame / 13 % 5]]));
            game.tick_with(61.0, |world| scene.witness(&world.events, world.steps));
            let areas = scene.update(&game, None, SIZE, Some(frame as f64 * 61.0));
            for (&spot, painted) in spots.iter().zip(&mut painted) {
                let shapes: Vec<Shape> = scene.shapes_in(spot).copied().collect();
                assert!(shapes == *painted || areas.iter().any(|area| area.meets(spot)));
                *painted = shapes;
            }
        }
    }
}

#[test]
fn a_ghost_is_translucent() {
    let (game, mut ghost) = (running(Options::default()), running(Options::default()));
    (0..4).for_each(|_| _ = ghost.step());
    let mut scene = Scene::new(garden());
    let alone = frame(&mut scene, &game, 0.0);
    scene.update(&game, Some(&ghost), SIZE, Some(0.0));
    let added: Vec<&Shape> =
        scene.shapes_in(EVERYWHERE).filter(|shape| !alone.contains(shape)).collect();
    assert!(!added.is_empty() && added.iter().all(|shape| shape.color.0 & 0xff < 0x80));
}

#[test]
fn an_effect_belongs_to_its_game_and_is_not_played_for_a_scene_that_was_not_showing() {
    for (is_showing, renews) in [(true, false), (true, true), (false, false)] {
        let (mut game, mut scene) = (running(Options::default()), Scene::new(garden()));
        if is_showing {
            frame(&mut scene, &game, 0.0);
        }
        while game.phase() == Phase::Running {
            step(&mut scene, &mut game);
        }
        if renews {
            game.press(Key::NewGame);
        }
        frame(&mut scene, &game, 0.0);
        assert_eq!(scene.is_busy(), is_showing && !renews);
    }
}

#[test]
fn every_look_shows_everything_in_every_mode() {
    for &mode in Mode::ALL {
        let mut game = running(Options::new(mode));
        game.set_autopilot(true);
        // Far enough for the second stage of the maze.
        while game.eaten() < 10 {
            game.step();
        }
        let things = || game.snake().chain(game.rocks()).chain(game.food().iter().map(|f| f.cell));
        let mut bare = game.world.board.clone();
        bare.rocks = crate::rules::CellSet::EMPTY;
        let layout = Layout::fit(bare.grid, SIZE);
        for look in LookName::ALL {
            let (style, mut ground) = (Style { look, ..garden() }, Vec::new());
            look.look().draw_backdrop(&mut Sketch::new(layout, style, &mut ground), &bare, 1.0);
            let mut scene = Scene::new(style);
            scene.update(&game, None, SIZE, None);
            for cell in things() {
                let Point { x, y } = layout.pixel(Point::centre(cell));
                let centre = Area { left: x - 1.0, top: y - 1.0, right: x + 1.0, bottom: y + 1.0 };
                let is_shown = scene.shapes_in(centre).any(|shape| !ground.contains(shape));
                assert!(is_shown, "{mode:?} {look:?} {cell:?}");
            }
        }
    }
}

#[test]
fn every_snake_of_a_world_is_drawn() {
    let game = Game::around(ascii::world(">>@... ...... ...@<< ......", false), true);
    let whites = frame(&mut Scene::new(garden()), &game, 0.0)
        .into_iter()
        .filter(|s| s.color == Color::WHITE);
    assert_eq!(whites.count(), 4);
}

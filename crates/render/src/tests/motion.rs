use super::*;

fn ends(world: &World, glide: f32) -> [Point; 2] {
    let spine = Spine::new(&world.snakes[0], layout_of(world), glide);
    [spine.at(spine.head), spine.at(spine.tail)]
}

/// The distance between two points, the short way round a wrapped board.
fn gap(grid: Grid, a: Point, b: Point) -> f32 {
    let short = |way: f32, side: u8| way.abs().min((f32::from(side) - way.abs()).abs());
    point(short(a.x - b.x, grid.cols), short(a.y - b.y, grid.rows)).length()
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
    assert_eq!(Spine::new(&world.snakes[0], layout_of(&world), 1.0).at(2.0), point(2.375, 0.625));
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
    let mut game = posed(&format!(">>@{0} ...{0}", ".".repeat(27)), true);
    game.world.snakes[0].owed = 22;
    ascii::walk(&mut game.world, &">".repeat(38));
    let (layout, mut shapes) = (layout_of(&game.world), Vec::new());
    let figure = Figure::new(&game, 0, layout, &Moment::still(&game, true));
    let mut sketch = garden().look.look().sketch(layout, garden(), &mut shapes);
    Tube::new(&figure, layout.cell).draw(&mut sketch, 0.3, 0.0, Point::default(), Color::BLACK);
    let cells = shapes.iter().map(|shape| (shape.a - shape.b).length() / layout.cell);
    assert_eq!(cells.filter(|&length| length > 1.0).collect::<Vec<_>>(), [8.0, 10.0]);
}

#[test]
fn no_marking_is_stretched_across_a_wrapped_board() {
    let mut game = posed(">>>>>@.. ........ ........ ........", true);
    let (mut scene, cell) = (Scene::new(garden()), layout_of(&game.world).cell);
    for tick in 0..120 {
        game.press(Key::Turn(if tick % 40 < 25 { Right } else { Up }));
        game.tick(20.0);
        let shapes = frame(&mut scene, &game, 0.0);
        let mut marks =
            shapes.iter().filter(|shape| garden().skin.skin().inks.contains(&shape.color));
        assert!(marks.clone().count() > 8 && marks.all(|mark| (mark.a - mark.b).length() < cell));
    }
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
fn only_the_screens_of_dots_move_cell_by_cell() {
    for look in LOOKS {
        let (mut game, mut scene) =
            (running(Options::default()), Scene::new(Style { look, ..garden() }));
        while game.steps() == 0 {
            game.tick(5.0);
        }
        let before = frame(&mut scene, &game, 0.0);
        game.tick(60.0);
        let is_still = frame(&mut scene, &game, 60.0) == before;
        assert_eq!(is_still, matches!(look, LookName::Matrix | LookName::Lcd));
    }
}

#[test]
fn a_turned_board_is_the_picture_of_the_board_turned_with_everything_upright() {
    let wide = posed(">>>v.. ...@.. 1..... .....#", false);
    let tall = posed(".1.v ...v ...v ..@< .... #...", false);
    for look in LOOKS {
        let mut scene = Scene::new(Style { look, ..garden() });
        scene.orientation = Turned;
        scene.update(&wide, None, SIZE, None);
        let turned: Vec<Shape> = scene.shapes_in(EVERYWHERE).copied().collect();
        assert!(turned == still(scene.style, &tall), "{look:?}");
    }
}

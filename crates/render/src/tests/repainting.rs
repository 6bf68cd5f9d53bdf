use super::*;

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
fn a_key_shows_at_once_in_every_look() {
    for look in LOOKS {
        let (mut game, mut scene) =
            (running(Options::default()), Scene::new(Style { look, ..garden() }));
        scene.update(&game, None, SIZE, Some(0.0));
        for key in [Key::Turn(Down), Key::Turn(Left)] {
            game.press(key);
            assert!(!scene.update(&game, None, SIZE, Some(0.0)).is_empty(), "{look:?} {key:?}");
            assert!(scene.update(&game, None, SIZE, Some(0.0)).is_empty());
        }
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
        let pixels: f32 = areas.iter().map(|area| area.pixels()).sum();
        assert!(pixels < 500.0 * 500.0 / 6.0, "{areas:?}");
    }
}

#[test]
fn outside_the_repainted_areas_every_frame_has_the_same_shapes_as_the_last() {
    let spots: Vec<Area> = (0..36 * 36)
        .map(|index| ((index % 36 * 14) as f32, (index / 36 * 14) as f32))
        .map(|(left, top)| Area { left, top, right: left + 1.0, bottom: top + 1.0 })
        .collect();
    let wrapped = Options::new(Mode::Classic).cols(6).rows(5).wrap(true).foods(5);
    let usual = Mode::ALL.iter().map(|&mode| (Options::new(mode), Style::usual_for(mode).look));
    for (options, look) in
        usual.chain([LookName::Garden, LookName::Lcd].map(|look| (wrapped.clone(), look)))
    {
        let mut scene = Scene::new(Style { look, ..garden() });
        let mut game = running(options);
        let mut painted = vec![Vec::new(); spots.len()];
        for frame in 0..150 {
            game.press(Key::Turn(Direction::ALL[[2, 1, 2, 3, 0][frame / 13 % 5]]));
            game.tick_with(61.0, false, &mut |world| scene.witness(&world.events, world.steps));
            let areas = scene.update(&game, None, SIZE, Some(frame as f64 * 61.0));
            for (&spot, painted) in spots.iter().zip(&mut painted) {
                let shapes: Vec<Shape> = scene.shapes_in(spot).copied().collect();
                assert!(shapes == *painted || areas.iter().any(|area| area.meets(spot)));
                *painted = shapes;
            }
        }
    }
}

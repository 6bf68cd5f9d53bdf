use super::*;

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

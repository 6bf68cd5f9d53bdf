use super::*;

/// The frames, 10 ms apart, of the two seconds after running into the right wall.
fn death_frames(style: Style) -> Vec<Vec<Shape>> {
    let (mut game, mut scene) = (posed("..... ..>>@ ..... .....", false), Scene::new(style));
    frame(&mut scene, &game, 0.0);
    step(&mut scene, &mut game);
    let frames = (0..200).map(|tick| frame(&mut scene, &game, f64::from(tick) * 10.0)).collect();
    assert!(!scene.is_busy());
    frames
}

#[test]
fn a_snake_bumps_into_the_wall_recoils_and_settles() {
    let snout = |shapes: &Vec<Shape>| {
        let body = shapes.iter().filter(|shape| shape.color == garden().skin.skin().body);
        body.map(|shape| shape.area().right).fold(0.0, f32::max)
    };
    let snouts: Vec<f32> = death_frames(garden()).iter().map(snout).collect();
    let (before, bumped, recoiled, settled) = (snouts[0], snouts[7], snouts[20], snouts[199]);
    assert!(bumped > before && before > settled && settled > recoiled);
}

#[test]
fn on_a_screen_of_dots_a_dead_snake_blinks_at_most_three_times_a_second() {
    for look in [LookName::Matrix, LookName::Lcd] {
        let frames = death_frames(Style { look, ..garden() });
        let layout = Layout::fit(Grid { cols: 5, rows: 4, wrap: false }, Upright, SIZE);
        let tail = |shapes| pixels::in_cell(shapes, layout, point(2.5, 1.5));
        let dim: Vec<bool> =
            frames.iter().map(|shapes| tail(shapes) != tail(&frames[199])).collect();
        let blinks: Vec<usize> = (1..dim.len()).filter(|&at| dim[at] && !dim[at - 1]).collect();
        assert_eq!(blinks.len(), 3);
        assert!(blinks.windows(2).all(|pair| (pair[1] - pair[0]) * 10 > 333));
    }
}

#[test]
fn reduced_motion_has_no_effects_but_marks_the_hit() {
    let frames = death_frames(Style { reduced_motion: true, ..garden() });
    assert!(frames.iter().all(|shapes| *shapes == frames[0]));
    let layout = Layout::fit(Grid { cols: 5, rows: 4, wrap: false }, Upright, SIZE);
    let rays = frames[0].iter().filter(|shape| shape.color == GOLD);
    let distances: Vec<f32> =
        rays.map(|ray| (ray.a - layout.pixel(point(5.0, 1.5))).length()).collect();
    assert!(!distances.is_empty() && distances.iter().all(|&pixels| pixels < layout.cell / 2.0));
}

#[test]
fn a_meal_s_points_rise_and_go_unless_motion_is_reduced() {
    for reduced_motion in [false, true] {
        let mut game = posed("........ ........ >>@1.... ........", false);
        let mut scene = Scene::new(Style { reduced_motion, ..garden() });
        frame(&mut scene, &game, 0.0);
        step(&mut scene, &mut game);
        let points = Form::Number { value: game.score(), has_plus: true };
        let heights = [0.0, 300.0, 600.0, 1200.0].map(|ms| {
            let shapes = frame(&mut scene, &game, ms);
            shapes.iter().find(|shape| shape.form == points).map(|shape| shape.a.y)
        });
        match heights {
            [None, Some(low), Some(high), None] => assert!(high < low && !reduced_motion),
            other => assert!(reduced_motion && other == [None; 4]),
        }
        assert!(!scene.is_busy());
    }
}

#[test]
fn what_rises_from_a_meal_is_what_the_game_counts_and_a_pause_ends_it() {
    let rising = |mut game: Game, pauses: bool| {
        let mut scene = Scene::new(garden());
        game.set_autopilot(!game.world.is_multiplayer());
        frame(&mut scene, &game, 0.0);
        while game.eaten() == 0 {
            assert_eq!(game.phase(), Phase::Running);
            step(&mut scene, &mut game);
        }
        frame(&mut scene, &game, 0.0);
        if pauses {
            game.press(Key::Pause);
        }
        frame(&mut scene, &game, 450.0).iter().find_map(|shape| match shape.form {
            Form::Number { value, has_plus: true } => Some(value),
            _ => None,
        })
    };
    assert_eq!(rising(running(Options::default()), false), Some(10));
    assert_eq!(rising(running(Options::default()), true), None);
    assert_eq!(rising(running(Options::default().goal(5)), false), Some(1));
    assert_eq!(rising(running(Options::new(Mode::Journey)), false), Some(1));
    let mut duel = Game::around(ascii::multiplayer(Mode::Duel, ">>@1. ..... >>@..", false), true);
    duel.press(Key::Confirm);
    assert_eq!(rising(duel, false), None);
}

#[test]
fn a_celebration_is_in_proportion() {
    let party = |picture: &str, goal: Option<u32>, record_meals: Option<u32>| {
        let (mut game, mut scene) = (posed(picture, false), Scene::new(garden()));
        game.world.snakes[0].owed = 1;
        game.world.snakes[0].eaten = record_meals.unwrap_or(0);
        let rules = &mut game.world.setup.rules;
        *rules = rules.with(tanchi::OptionName::Goal, goal.unwrap_or(0));
        frame(&mut scene, &game, 0.0);
        step(&mut scene, &mut game);
        if record_meals.is_some() {
            scene.celebrate_record(game.steps());
        }
        let is_confetti = |shape: &&Shape| BRIGHTS.iter().any(|c| c.darker(8) == shape.color);
        let pieces = |ms| frame(&mut scene, &game, ms).iter().filter(is_confetti).count();
        let counts: Vec<usize> = (0..60).map(|tick| f64::from(tick) * 100.0).map(pieces).collect();
        assert!(!scene.is_busy());
        (counts.iter().filter(|&&count| count > 0).count(), counts.iter().sum::<usize>())
    };
    let lost = "..... ..>>@ ..... .....";
    assert_eq!(party(lost, None, Some(9)), (0, 0));
    let parties = [
        party(lost, None, None),
        party("..... >>@1. ..... .....", Some(1), None),
        party(lost, None, Some(10)),
        party("1@<< >>>^ ^<<< >>>^", None, None),
    ];
    assert!(parties.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1), "{parties:?}");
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
        let is_playing = scene.timeline.advance(&game, 0.0, garden()).since_death(0).is_some();
        assert_eq!(is_playing, is_showing && !renews);
    }
}

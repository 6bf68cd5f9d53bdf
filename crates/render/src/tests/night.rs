use super::*;
use tanchi::Twist;
use tanchi::rules::twists::night;

fn at_night(wrap: bool) -> Game {
    let mut game = running(Options::default().foods(3).wrap(wrap).twists([Twist::Night]));
    game.set_autopilot(true);
    game
}

#[test]
fn each_light_is_round_and_reaches_as_far_as_the_rules_say() {
    for wrap in [false, true] {
        let mut game = at_night(wrap);
        for _ in 0..12 {
            (0..5).for_each(|_| _ = game.step());
            let (shapes, layout) = (still(garden(), &game), layout_of(&game.world));
            let head = Figure::new(&game, 0, layout, &Moment::still(&game, true)).head_bead();
            let reach = night::reach(&game.world, &game.world.snakes[0]) as f32 / 10.0 - 0.5;
            let foods = game.food().iter().map(|food| (layout.centre(food.cell), 0.8));
            let lights: Vec<_> = foods.chain([(head, reach)]).collect();
            let apart = |by: f32| if wrap { by.abs().min(16.0 - by.abs()) } else { by };
            for centre in layout.centres() {
                let colors = pixels::in_cell(&shapes, layout, centre);
                for index in [0_u16, 12, 300, 575] {
                    let dot = point(f32::from(index % 24) - 11.5, f32::from(index / 24) - 11.5);
                    let at = centre + dot * (1.0 / 24.0);
                    let beyond = |&(light, reach): &(Point, f32)| {
                        point(apart(at.x - light.x), apart(at.y - light.y)).length() - reach
                    };
                    let beyond = lights.iter().map(beyond).fold(f32::MAX, f32::min);
                    let color = colors[usize::from(index)];
                    let is_dark = pixels::luminance(color) < 0.004;
                    let is_star = color == rgb(0x59639e);
                    assert!(beyond > 0.0 || !is_dark, "{at:?}");
                    assert!(beyond < 1.4 || is_dark || is_star, "{at:?}");
                }
            }
        }
    }
}

#[test]
fn the_dark_far_from_a_moving_light_is_not_repainted() {
    let options = Options::default().cols(32).rows(32).twists([Twist::Night]);
    let (mut game, mut scene) = (running(options), Scene::new(garden()));
    game.world.steps = 99;
    scene.update(&game, None, SIZE, Some(0.0));
    let mut pixels = 0.0;
    for _ in 0..60 {
        game.tick(16.0);
        let areas = scene.update(&game, None, SIZE, Some(0.0));
        pixels += areas.iter().map(|area| area.pixels()).sum::<f32>();
    }
    assert!(pixels / 60.0 < 500.0 * 500.0 / 8.0, "{pixels}");
}

#[test]
fn thousands_of_lights_take_no_more_than_a_few_tiles_for_each_cell() {
    let rows = format!("/{}/{}", "f...".repeat(16), ".".repeat(64)).repeat(31);
    let options = Options::default().map(format!("{:.<64}{rows}", "..>")).twists([Twist::Night]);
    let shapes = still(garden(), &ready(options));
    assert!(shapes.iter().filter(|shape| matches!(shape.form, Form::Shade(_))).count() < 3 * 4096);
}

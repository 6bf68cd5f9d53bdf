use super::*;

fn arena(picture: &str, players: u8) -> Game {
    let mut world = ascii::multiplayer(Mode::Arena, picture, false);
    world.setup.seats.rivals = world.setup.seats.players - players;
    world.setup.seats.players = players;
    let mut game = Game::around(world, true);
    game.press(Key::Confirm);
    game
}

fn differs_at(game: &Game, shapes: [&[Shape]; 2], x: f32, y: f32) -> bool {
    let [a, b] = shapes.map(|shapes| pixels::in_cell(shapes, layout_of(&game.world), point(x, y)));
    a != b
}

#[test]
fn in_every_look_only_a_player_s_snake_among_rivals_has_a_halo() {
    let picture = "......... .>>>>>@.. ......... ......... .>>>>>@.. .........";
    let [mut mixed, mut show] = [1, 0].map(|players| arena(picture, players));
    // Past the steps in which it is pointed out.
    (mixed.world.steps, show.world.steps) = (20, 20);
    for look in LOOKS {
        let [with, without] = [&mixed, &show].map(|game| still(Style { look, ..garden() }, game));
        assert!(differs_at(&mixed, [&with, &without], 3.5, 1.5), "{look:?}");
        assert!(!differs_at(&mixed, [&with, &without], 3.5, 4.5), "{look:?}");
    }
}

#[test]
fn a_dead_snake_fades_away_and_its_player_s_eyes_are_led_to_where_it_comes_back() {
    let (mut game, mut scene) = (running(Options::new(Mode::Arena)), Scene::new(garden()));
    let jade = SkinName::Jade.skin().body;
    let alpha = |shapes: &[Shape]| {
        let own = shapes.iter().filter(|shape| shape.color.with_alpha(0xff) == jade);
        own.map(|shape| shape.color.0 & 0xff).max()
    };
    assert_eq!(alpha(&frame(&mut scene, &game, 0.0)), Some(0xff));
    while game.cause().is_none() {
        step(&mut scene, &mut game);
    }
    let alphas = [0.0, 400.0, 600.0].map(|ms| alpha(&frame(&mut scene, &game, ms)));
    assert!(alphas[0] > alphas[1] && alphas[1].is_some() && alphas[2].is_none());

    let (layout, nest) = (layout_of(&game.world), game.world.snakes[0].comeback.unwrap().cell);
    let colors = pixels::in_cell(&frame(&mut scene, &game, 700.0), layout, layout.centre(nest));
    assert!(colors.iter().filter(|&&color| color == GOLD).count() * 2 > colors.len());
}

#[test]
fn the_snakes_that_die_as_a_round_ends_stay_in_the_picture() {
    let mut world = ascii::multiplayer(Mode::Duel, "..>>@ ..... >>@..", false);
    ascii::walk(&mut world, ">>");
    let shapes = still(garden(), &Game::around(world, true));
    assert!(shapes.iter().any(|shape| shape.color == SkinName::Jade.skin().body));
}

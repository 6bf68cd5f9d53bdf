use super::*;
use crate::Labels;
use tanchi::Twist;

const NAMES: [&str; 8] = ["玩家 1", "布丁", "Pudding", "Pip", "Willow", "Sloe", "Blaze", "Riddle"];

fn named(game: &Game, density: f32) -> Vec<Shape> {
    let mut scene = Scene::new(garden());
    scene.labels = Labels { names: NAMES.map(String::from).into(), density };
    scene.update(game, None, SIZE, None);
    scene.shapes_in(EVERYWHERE).copied().collect()
}

fn is_name(shape: &&Shape) -> bool {
    matches!(shape.form, Form::Name { .. })
}

#[test]
fn each_snake_on_the_board_has_a_legible_name_within_it() {
    let mut game = running(Options::new(Mode::Arena).rivals(7).cols(16).rows(16));
    game.set_autopilot(true);
    let layout = layout_of(&game.world);
    let (near, far) = (layout.origin, layout.pixel(layout.cells()));
    for _ in 0..150 {
        game.step();
        let shapes = named(&game, 2.0);
        let names: Vec<_> = shapes.iter().filter(is_name).collect();
        assert!(names.len() >= game.world.snakes_on_board().count());
        for Shape { a, b, .. } in names {
            assert!(a.x >= near.x && a.y >= near.y && b.x <= far.x && b.y <= far.y);
            assert!(b.y - a.y >= 20.0);
        }
    }
}

#[test]
fn no_tag_covers_a_food_a_rock_or_a_snake() {
    let picture = "......... ......... ..1#>>@.. .>>@..... ......... .........";
    let game = Game::around(ascii::multiplayer(Mode::Arena, picture, false), true);
    let (shapes, layout) = (named(&game, 4.0), layout_of(&game.world));
    for x in [2.5, 3.5, 4.5] {
        let middle = pixels::in_cell(&shapes, layout, point(x, 2.5))[12 * 24 + 12];
        assert_ne!(middle, GOLD, "{x}");
    }
    // The tag does lie there.
    assert!(pixels::in_cell(&shapes, layout, point(2.5, 2.5)).contains(&GOLD));
}

#[test]
fn a_name_lies_on_ice() {
    let picture = "......... ......... ..1#>>@.. .>>@..... ......... .........";
    let mut world = ascii::multiplayer(Mode::Arena, picture, false);
    world.board.ice.extend((0..9).map(|x| tanchi::Cell::new(x, 2)));
    let game = Game::around(world, true);
    let (shapes, layout) = (named(&game, 4.0), layout_of(&game.world));
    assert!(pixels::in_cell(&shapes, layout, point(2.5, 2.5)).contains(&GOLD));
}

#[test]
fn the_dark_lies_over_the_names() {
    let shapes = named(&ready(Options::new(Mode::Arena).twists([Twist::Night])), 1.0);
    let last_name = shapes.iter().rposition(|shape| is_name(&shape));
    let first_dark = shapes.iter().position(|shape| shape.color == rgb(0x06071f));
    assert!(last_name.is_some() && last_name < first_dark);
}

#[test]
fn only_a_sole_leader_has_a_crown() {
    let crowns = |mode, points: [u32; 2], wins: [u8; 2]| {
        let mut game = ready(Options::new(mode).rivals(1));
        for (seat, snake) in game.world.snakes.iter_mut().enumerate() {
            (snake.points, snake.wins) = (points[seat], wins[seat]);
        }
        let shapes = named(&game, 1.0);
        let mut names = shapes.iter().filter(is_name);
        let jewel = shapes.iter().find(|shape| shape.color == rgb(0xe5303c))?.a;
        names.find(|name| (name.a - jewel).length() < 20.0).map(|name| name.form)
    };
    assert_eq!(crowns(Mode::Arena, [0, 0], [0, 0]), None);
    assert_eq!(crowns(Mode::Arena, [20, 20], [0, 0]), None);
    assert_eq!(crowns(Mode::Arena, [10, 20], [0, 0]), Some(Form::Name { seat: 1 }));
    assert_eq!(crowns(Mode::Duel, [10, 20], [1, 1]), None);
    assert_eq!(crowns(Mode::Duel, [10, 20], [1, 0]), Some(Form::Name { seat: 0 }));
}

#[test]
fn at_an_edge_a_name_keeps_clear_of_its_own_snake() {
    let picture = "...@..... ...^..... ...^..... ......... .>>@..... .........";
    let game = Game::around(ascii::multiplayer(Mode::Arena, picture, false), true);
    let (shapes, layout) = (named(&game, 1.0), layout_of(&game.world));
    let name = shapes.iter().find(|shape| shape.form == Form::Name { seat: 0 }).unwrap();
    assert!(name.a.x > layout.pixel(point(4.0, 0.0)).x);
}

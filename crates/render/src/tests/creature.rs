use super::*;

fn figure_of(game: &Game) -> Figure<'_> {
    Figure::new(game, 0, layout_of(&game.world), &Moment::still(game, true))
}

#[test]
fn the_mouth_opens_for_food_ahead_and_shuts_on_it() {
    let mut game = posed("........ >>@...1. ........ ........", false);
    let mut gapes = vec![figure_of(&game).face.gape];
    for _ in 0..4 {
        game.step();
        gapes.push(figure_of(&game).face.gape);
    }
    assert!(matches!(gapes[..], [0.0, 0.0, 0.3..0.9, 1.0, 0.0]), "{gapes:?}");
    assert_eq!(figure_of(&posed(".1... >>@.. ..... .....", false)).face.gape, 0.0);
}

#[test]
fn the_face_follows_the_snake_s_fortunes() {
    let mood = |game: &Game| figure_of(game).face.mood;
    assert_eq!(mood(&posed(">>@.. ..... ..... .....", false)), Mood::Calm);
    assert_eq!(mood(&posed(">>@.. ..#.. ..... .....", false)), Mood::Worried);
    let mut game = posed("..... ..>>@ ..... .....", false);
    assert_eq!(mood(&game), Mood::Worried);
    game.step();
    assert_eq!(mood(&game), Mood::Dazed);
    let mut game = posed("1@<< >>>^ ^<<< >>>^", false);
    game.world.snakes[0].owed = 1;
    game.step();
    assert_eq!(mood(&game), Mood::Happy);
}

#[test]
fn a_meal_travels_down_the_body_and_is_gone() {
    let mut game = posed(&format!("{}@1{1} {1}{1}", ">".repeat(18), ".".repeat(20)), false);
    let mut scene = Scene::new(garden());
    frame(&mut scene, &game, 0.0);
    let mut lumps = Vec::new();
    for _ in 0..15 {
        step(&mut scene, &mut game);
        if let Some(next) =
            game.food().last().copied().and_then(|food| game.world.board.take_food(food.cell))
        {
            game.world.board.free.insert(next.cell);
        }
        let moment = scene.timeline.advance(&game, 0.0, garden());
        let figure = Figure::new(&game, 0, layout_of(&game.world), &moment);
        lumps.extend((0..20_u8).filter(|&place| figure.swelling(place.into()) > 0.0));
    }
    assert_eq!(lumps, (0..12).collect::<Vec<_>>());
}

#[test]
fn the_neck_is_narrower_than_the_body_and_the_tail_ends_in_a_point() {
    let game = posed("......... >>>>>>>@. ......... .........", false);
    let (layout, mut shapes) = (layout_of(&game.world), Vec::new());
    let mut sketch = garden().look.look().sketch(layout, garden(), &mut shapes);
    Tube::new(&figure_of(&game), layout.cell).draw(
        &mut sketch,
        1.0,
        0.0,
        Point::default(),
        Color::BLACK,
    );
    let widths: Vec<f32> = shapes.iter().map(|shape| shape.radius_b / layout.cell).collect();
    assert!(widths[0] < 0.8 && widths.contains(&1.0) && widths[widths.len() - 1] < 0.2);
}

#[test]
fn a_waiting_snake_blinks_and_then_rests() {
    for reduced_motion in [false, true] {
        let (game, mut scene) =
            (ready(Options::default()), Scene::new(Style { reduced_motion, ..garden() }));
        let frames: Vec<_> =
            (0..60).map(|tick| frame(&mut scene, &game, f64::from(tick) * 50.0)).collect();
        let has_shut_eyes = |shapes: &Vec<Shape>| shapes.len() < frames[0].len();
        assert_eq!(frames.iter().any(has_shut_eyes), !reduced_motion);
        assert!(!scene.is_busy() && frames[59] == frames[0]);
    }
}

const SKINS: [SkinName; 24] = {
    use SkinName::*;
    [
        Jade, River, Plum, Blossom, Tiger, Coral, Panda, Midnight, Bamboo, Dragon, Racer, Candy,
        Melon, Koi, Porcelain, Bee, Aurora, Sovereign, Ladybird, Zebra, Galaxy, Sprout, Flame,
        Rainbow,
    ]
};

#[test]
fn eight_snakes_differ_without_colour_in_every_look_whichever_skin_is_the_player_s() {
    let game =
        Game::around(ascii::multiplayer(Mode::Arena, &[">>>>>>>@."; 8].join(" "), false), true);
    let layout = layout_of(&game.world);
    let skins = SKINS.map(|skin| Style { skin, ..garden() });
    for style in LOOKS.map(|look| Style { look, ..garden() }).into_iter().chain(skins) {
        for theme in THEMES {
            let shapes = still(Style { theme, ..style }, &game);
            let cells: Vec<_> = (0..8_u8)
                .map(|y| pixels::in_cell(&shapes, layout, point(4.5, f32::from(y) + 0.5)))
                .collect();
            for (a, b) in (0..8).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let difference = pixels::grey_difference(&cells[a], &cells[b]);
                assert!(
                    difference > 0.1,
                    "{:?} {:?} {theme:?} {a} {b} {difference}",
                    style.look,
                    style.skin
                );
            }
        }
    }
}

#[test]
fn the_other_seats_wear_strong_colours_that_nobody_else_does() {
    for own in SKINS {
        let skins: Vec<SkinName> = (0..8).map(|seat| own.for_seat(seat)).collect();
        for seat in 1..8 {
            let [red, green, blue, _] = skins[seat].skin().body.0.to_be_bytes();
            let strength = red.max(green).max(blue) - red.min(green).min(blue);
            assert!(strength > 90 && !skins[..seat].contains(&skins[seat]), "{own:?} {seat}");
        }
    }
}

#[test]
fn a_skin_is_read_by_its_name() {
    for skin in SKINS {
        let name = serde_json::to_value(skin).unwrap();
        assert_eq!(serde_json::from_value::<SkinName>(name).unwrap(), skin);
    }
    for name in ["", "jade river", "jad"] {
        assert!(serde_json::from_value::<SkinName>(name.into()).is_err());
    }
}

#[test]
fn every_skin_has_its_own_markings_and_they_show_which_way_it_runs() {
    for (index, name) in SKINS.into_iter().enumerate() {
        let markings = name.skin().markings;
        assert!(SKINS[..index].iter().all(|other| other.skin().markings != markings));
        let [out, back] =
            ["......... >>>>>>>@. ......... .........", "......... .@<<<<<<< ......... ........."]
                .map(|picture| {
                    let game = posed(picture, false);
                    let shapes = still(Style { skin: name, ..garden() }, &game);
                    pixels::in_cell(&shapes, layout_of(&game.world), point(4.5, 1.5))
                });
        assert!(out.iter().zip(&back).filter(|(a, b)| a != b).count() > 12, "{name:?}");
    }
}

#[test]
fn every_food_has_its_own_picture() {
    use FoodName::*;
    let foods =
        [Apple, Cherries, Strawberry, Peach, Grapes, Carrot, Dumpling, Tanghulu, Doughnut, Mixed];
    let outlines = foods.map(|food| {
        let shapes = sample(Subject::Food, Style { food, ..garden() }, SIZE);
        shapes.iter().map(|shape| shape.a).collect::<Vec<_>>()
    });
    assert!((0..foods.len()).all(|index| !outlines[..index].contains(&outlines[index])));
}

use super::*;

#[test]
fn cells_are_whole_pixels_and_the_trimmed_canvas_keeps_them() {
    for (cols, rows) in [(4, 4), (16, 16), (49, 34), (20, 31), (64, 4)] {
        for size in (200..1400).step_by(7).map(|width| (width, 1600 - width)) {
            let grid = Grid { cols, rows, wrap: false };
            let layout = Layout::fit(grid, Upright, size);
            let trimmed = layout.trimmed();
            assert!(layout.cell.fract() == 0.0 && layout.origin.x.fract() == 0.0);
            assert!(trimmed.x <= size.0 as f32 && trimmed.y <= size.1 as f32);
            assert_eq!(
                Layout::fit(grid, Upright, (trimmed.x as u32, trimmed.y as u32)).cell,
                layout.cell
            );
        }
    }
}

/// A snake, a rock and a food.
const ONE_OF_EACH: &str = "....... .>>>>@. ....... .#...1.";

fn assert_everything_stands_out(style: Style) {
    let mut game = posed(ONE_OF_EACH, false);
    let number = style.chapter.map(|chapter| 8 * chapter + 1);
    game.world.setup.stage = Some(tanchi::rules::Stage::timed(number, [0; 2]));
    let (shapes, layout) = (still(style, &game), layout_of(&game.world));
    let field = (style.look.look().colors)(style).field;
    for cell in game.snake().chain(game.rocks()).chain([game.food()[0].cell]) {
        let colors = pixels::in_cell(&shapes, layout, layout.centre(cell));
        let clear = colors.iter().filter(|&&color| pixels::contrast(color, field) >= 3.0).count();
        assert!(clear * 20 > colors.len(), "{style:?} {cell:?} {clear}");
    }
}

#[test]
fn in_every_look_and_theme_everything_stands_out_three_to_one_from_the_field() {
    for theme in THEMES {
        for look in LOOKS {
            assert_everything_stands_out(Style { look, theme, ..garden() });
        }
        for chapter in (0..5).map(Some) {
            assert_everything_stands_out(Style { chapter, theme, ..garden() });
        }
        for (skin, food) in
            [(SkinName::Panda, FoodName::Dumpling), (SkinName::Racer, FoodName::Grapes)]
        {
            assert_everything_stands_out(Style { skin, food, theme, ..garden() });
        }
    }
}

#[test]
fn each_chapter_has_a_scenery_of_its_own() {
    let field_of =
        |stage| still(garden(), &ready(Options::new(Mode::Journey).stage(stage)))[1].color;
    let mut fields: Vec<Color> = (1..=40).map(field_of).collect();
    fields.push(still(garden(), &ready(Options::default()))[1].color);
    let runs: Vec<usize> = fields.chunk_by(Color::eq).map(<[Color]>::len).collect();
    assert_eq!(runs, [8, 8, 8, 8, 8, 1]);
}

#[test]
fn a_page_s_colours_are_used_and_stay_legible_even_if_all_are_one() {
    let game = posed(ONE_OF_EACH, false);
    for color in [0x000000, 0xffffff, 0x777777, 0xff00ff, 0x102080].map(rgb) {
        assert_everything_stands_out(Style {
            tints: Tints { field: color, snake: color, food: color },
            ..garden()
        });
    }
    let colors @ [field, snake, food] = [0x123456, 0xabcdef, 0xfedcba].map(rgb);
    let style = Style { tints: Tints { field, snake, food }, ..garden() };
    let used =
        |style| colors.map(|color| still(style, &game).iter().any(|shape| shape.color == color));
    assert_eq!(used(style), [true; 3]);
    assert_eq!(used(Style { theme: Theme::Contrast, ..style }), [false; 3]);
    assert_eq!(used(Style { look: LookName::Lcd, ..style }), [false; 3]);
}

#[test]
fn every_look_but_the_leds_has_a_light_field_and_a_dark_one() {
    for look in LOOKS {
        let is_dark = |theme| (look.look().colors)(Style { theme, ..garden() }).field.is_dark();
        assert_eq!(THEMES.map(is_dark), [look == LookName::Matrix, true, true]);
    }
}

#[test]
fn every_look_shows_which_number_a_food_is() {
    for look in LOOKS {
        let pictures = [1, 2, 3, 4, 5].map(|value| {
            let mut game = ready(Options::new(Mode::Digits));
            game.world.board.food[0].value = value;
            let shapes = still(Style { look, ..garden() }, &game);
            shapes.iter().map(|shape| (shape.form, shape.a, shape.b)).collect::<Vec<_>>()
        });
        assert!((0..5).all(|index| !pictures[..index].contains(&pictures[index])), "{look:?}");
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
fn every_look_shows_everything_in_every_mode() {
    for &mode in Mode::ALL {
        let mut game = running(Options::new(mode));
        game.set_autopilot(true);
        // Far enough for the second stage of the maze.
        while game.eaten() < 10 && game.phase() == Phase::Running {
            game.step();
        }
        let things = || game.snake().chain(game.rocks()).chain(game.food().iter().map(|f| f.cell));
        let layout = layout_of(&game.world);
        for look in LOOKS {
            let (style, mut ground) = (Style { look, ..garden() }, Vec::new());
            look.look().draw_field(&mut look.look().sketch(layout, style, &mut ground));
            let mut scene = Scene::new(style);
            scene.update(&game, None, SIZE, None);
            for cell in things() {
                let [a, b] =
                    [-0.2, 0.2].map(|by| layout.pixel(layout.centre(cell) + point(by, by)));
                let centre = Area { left: a.x, top: a.y, right: b.x, bottom: b.y };
                let is_shown = scene.shapes_in(centre).any(|shape| !ground.contains(shape));
                assert!(is_shown, "{mode:?} {look:?} {cell:?}");
            }
        }
    }
}

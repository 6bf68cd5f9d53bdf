use super::*;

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
        let game = crate::scene::sample(Mode::Maze);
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

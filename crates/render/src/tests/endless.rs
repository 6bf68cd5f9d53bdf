use crate::shapes::{Point, Style, point};
use crate::{FieldScene, Step};
use tanchi::session::Command;
use tanchi::{Mode, Options};
use tanchi_endless::crowd::{field_of, head};
use tanchi_endless::{CENTRE, Game, Snake};

const PHONE: (u32, u32) = (780, 1688);

fn scene() -> FieldScene {
    FieldScene::new(Style::usual_for(Mode::Endless))
}

fn straight(x: f32, y: f32, length: usize) -> Snake {
    Snake::coiled(head(CENTRE + point(x, y), 0.0), length, |_| 0)
}

fn planned(snakes: Vec<Snake>) -> FieldScene {
    let mut scene = scene();
    scene.update(&field_of(snakes, None), PHONE, None);
    scene
}

fn head_of(scene: &FieldScene) -> Point {
    Point::default() - scene.way_to(Point::default()).unwrap()
}

#[test]
fn only_what_is_in_view_is_planned() {
    let far = |length| planned(vec![straight(0.0, 0.0, 30), straight(60.0, 60.0, length)]).plan;
    assert_eq!(
        (far(40).steps.len(), far(40).shapes.len()),
        (far(400).steps.len(), far(400).shapes.len())
    );

    let mut scene = scene();
    scene.update(&Game::new(&Options::new(Mode::Endless).seed(1).rivals(40)).unwrap(), PHONE, None);
    for step in &scene.plan.steps {
        if let Step::Sprite { x, y, .. } = *step {
            assert!((-250.0..1000.0).contains(&x) && (-250.0..1900.0).contains(&y), "{x} {y}");
            assert_eq!((x.fract(), y.fract()), (0.0, 0.0));
        }
    }
}

#[test]
fn a_head_just_beyond_any_side_of_the_screen_is_warned_of_at_that_side() {
    let shapes = |x, y| planned(vec![straight(0.0, 0.0, 20), straight(x, y, 20)]).plan.shapes;
    let quiet = shapes(60.0, 0.0);
    for (x, y) in [(20.0, 0.0), (-15.0, 0.0), (0.0, 30.0), (0.0, -30.0)] {
        let all = shapes(x, y);
        let sign =
            all.iter().rfind(|shape| !quiet.contains(shape)).unwrap().a - point(390.0, 844.0);
        assert!(
            sign.x.abs() < 390.0 && sign.y.abs() < 844.0 && sign.dot(point(x, y).unit()) > 340.0
        );
    }
}

#[test]
fn the_camera_looks_ahead_and_draws_back_from_a_longer_snake() {
    assert!(head_of(&planned(vec![straight(0.0, 0.0, 20)])).x < 350.0);
    let pellet_sides = |length| {
        let mut game = field_of(vec![straight(0.0, 0.0, length)], None);
        game.world.pellets.push(tanchi_endless::Pellet { at: CENTRE, value: 1, hue: 0 });
        let mut scene = scene();
        scene.update(&game, PHONE, None);
        scene.plan.steps.iter().find_map(|step| match step {
            Step::Sprite { sheet, .. } if sheet.kind == crate::SheetKind::Pellets => {
                Some(sheet.side)
            }
            _ => None,
        })
    };
    assert!(pellet_sides(1000).unwrap() * 3 < pellet_sides(20).unwrap() * 2);
}

#[test]
fn the_picture_never_jumps_in_a_turn_or_a_boost() {
    let mut game = field_of(vec![straight(0.0, 0.0, 200)], None);
    let (mut scene, mut before) = (scene(), None);
    game.send(Command::Start);
    for frame in 0..240 {
        game.steer(f64::from(frame / 60) * 2.5, frame % 50 > 20);
        game.tick(1000.0 / 60.0);
        scene.update(&game, PHONE, Some(f64::from(frame)));
        let now = (head_of(&scene), crate::endless::head_in_field(&game));
        if let Some((pixel, place)) = before.replace(now) {
            assert!((now.0 - pixel).length() < 9.0, "frame {frame}");
            let moved = (now.1 - place).length();
            assert!((0.03..0.3).contains(&moved), "{moved} in frame {frame}");
        }
    }
}

#[test]
fn a_death_bursts_for_a_moment_and_then_the_picture_rests() {
    let mut game = field_of(vec![straight(86.0, 0.0, 60)], None);
    game.send(Command::Start);
    (0..20).for_each(|_| _ = game.step());
    let mut scene = scene();
    let frames = [0.0, 300.0, 800.0]
        .map(|ms| (scene.update(&game, PHONE, Some(ms)), scene.plan.shapes.len()));
    assert_eq!(frames.map(|frame| frame.0), [true, true, false]);
    assert!(frames[1].1 > frames[2].1 + 14);
    assert!(!scene.update(&game, (0, 9), None) && scene.plan.steps.is_empty());
}

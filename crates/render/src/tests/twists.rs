use super::*;
use crate::contour::{Pen, trace_limbs};
use tanchi::Twist;
use tanchi::rules::{Cause, Cell, Item, ItemKind};

fn every_style() -> impl Iterator<Item = Style> {
    let themed = |look| THEMES.map(|theme| Style { look, theme, ..garden() });
    LOOKS.into_iter().flat_map(themed)
}

fn twisted(twists: &[Twist], picture: &str) -> Game {
    let mut game = Game::around(ascii::twisted(twists, picture), true);
    game.press(Key::Confirm);
    game
}

fn colors_at(shapes: &[Shape], game: &Game, x: u8, y: u8) -> Vec<Color> {
    let layout = layout_of(&game.world);
    pixels::in_cell(shapes, layout, layout.centre(Cell::new(x, y)))
}

#[test]
fn each_thing_has_a_shape_of_its_own_for_someone_who_sees_no_colour() {
    // The first is bare floor, and the last a skin that has hardened.
    const THINGS: &str = ".#1bkCXxtOmaisS";
    let mut alike = Vec::new();
    for style in every_style() {
        let pictures: Vec<_> = (THINGS.chars())
            .map(|thing| {
                let picture = format!("..... ..{thing}.. ..... ..... >>@..");
                let mut game = twisted(&[Twist::Portals], &picture);
                if thing == 'S' {
                    game.world.board.put(Item::new(ItemKind::Skin, Cell::new(2, 1)).lasting(9));
                }
                (thing, colors_at(&still(style, &game), &game, 2, 1))
            })
            .collect();
        for (index, (thing, colors)) in pictures.iter().enumerate() {
            for (other, others) in &pictures[..index] {
                if pixels::grey_difference(colors, others) <= 0.05 {
                    alike.push((*thing, *other, style.look, style.theme));
                }
            }
        }
    }
    assert_eq!(alike, []);
}

#[test]
fn on_the_lcd_a_rock_a_crate_and_a_portal_differ_in_a_third_of_their_dots() {
    let [rock, parcel, portal] = ['#', 'X', 'O'].map(|thing| {
        let game = twisted(&[Twist::Portals], &format!("..... ..{thing}.. ..... ..... >>@.."));
        colors_at(&still(Style { look: LookName::Lcd, ..garden() }, &game), &game, 2, 1)
    });
    for (a, b) in [(&rock, &parcel), (&rock, &portal), (&parcel, &portal)] {
        let dots = (0..36).map(|dot| (dot / 6 * 4 + 1) * 24 + dot % 6 * 4 + 1);
        assert!(dots.filter(|&at| pixels::contrast(a[at], b[at]) > 1.5).count() > 12);
    }
}

#[test]
fn a_shed_skin_runs_along_its_cells_and_not_across_to_those_beside_them() {
    let bare = twisted(&[Twist::Moult], "..... ..... ..... ..... >>@..");
    let mut game = bare.clone();
    for ((x, y), steps) in [(1, 1), (2, 1), (3, 1), (3, 2), (2, 2), (1, 2)].into_iter().zip(9..) {
        game.world.board.put(Item::new(ItemKind::Skin, Cell::new(x, y)).lasting(steps));
    }
    let is_covered = |x, y| {
        let middle = |game| {
            pixels::in_cell(&still(garden(), game), layout_of(&bare.world), point(x, y))[300]
        };
        middle(&game) != middle(&bare)
    };
    assert!(is_covered(2.0, 1.5) && is_covered(3.5, 2.0) && is_covered(3.0, 2.5));
    assert!(!is_covered(2.5, 2.0) && !is_covered(1.5, 2.0));
}

#[test]
fn each_twist_s_picture_differs_from_the_others_in_every_look() {
    for look in LOOKS {
        let draw = |&twist| sample(Subject::Twist(twist), Style { look, ..garden() }, (128, 128));
        let pictures: Vec<_> = Twist::ALL.iter().map(draw).collect();
        assert!(
            (0..pictures.len()).all(|index| !pictures[..index].contains(&pictures[index])),
            "{look:?}"
        );
    }
}

#[test]
fn every_kind_of_item_is_drawn_and_every_burst_is_of_its_twist_s_own_cue() {
    let bare = twisted(&[], "..... ..... ..... ..... >>@..");
    for &kind in ItemKind::ALL {
        let mut game = bare.clone();
        game.world.board.put(Item::new(kind, Cell::new(2, 1)));
        assert!(still(garden(), &game).len() > still(garden(), &bare).len(), "{kind:?}");
    }
    for &twist in Twist::ALL {
        let mut bursts = crate::twists::drawing(twist).bursts.iter();
        assert!(bursts.all(|(cue, _)| cue.definition().twist == Some(twist)), "{twist:?}");
    }
}

#[test]
fn night_hides_what_is_far_from_the_head_and_the_food_until_the_game_ends() {
    let rows = ["............"; 6].join(" ");
    let board = |far| format!("{far}..........1 {rows} .........>>@");
    for style in every_style() {
        let difference = |game: &Game, bare: &Game, x, y| {
            let [a, b] = [game, bare].map(|game| colors_at(&still(style, game), game, x, y));
            pixels::grey_difference(&a, &b)
        };
        let [mut rocky, mut bare] = ['#', '.'].map(|far| twisted(&[Twist::Night], &board(far)));
        assert_eq!(difference(&rocky, &bare, 0, 0), 0.0, "{style:?}");
        // A food glows, but is itself as it is by day.
        let food = |game: &Game| colors_at(&still(style, game), game, 11, 0)[12 * 24 + 14];
        assert_eq!(food(&bare), food(&twisted(&[], &board('.'))), "{style:?}");
        [&mut rocky, &mut bare].into_iter().for_each(|game| _ = game.step());
        assert_eq!(rocky.cause(), Some(Cause::Wall));
        assert!(difference(&rocky, &bare, 0, 0) > 0.05, "{style:?}");
    }
}

#[test]
fn a_gap_shows_more_of_the_floor_than_a_solid_segment() {
    let game = twisted(&[Twist::Gaps], "........... ..........1 >>>>>>>>>@. ...........");
    let bare = twisted(&[], ">>@........ ..........1 ........... ...........");
    let gaps = serde_json::to_value(game.state()).unwrap()["snakes"][0]["gaps"].to_string();
    let [gap, solid] = if gaps.contains(r#""x":4,"#) { [4, 5] } else { [5, 4] };
    for style in every_style() {
        let covered = |x| {
            let [a, b] = [&game, &bare].map(|game| colors_at(&still(style, game), game, x, 2));
            a.iter().zip(b).filter(|&(&a, b)| pixels::contrast(a, b) > 1.2).count()
        };
        assert!(covered(gap) * 2 < covered(solid), "{style:?}");
    }
}

/// Every point that an outline passes through or is pulled towards.
struct Points(Vec<Point>);

impl Pen for Points {
    fn move_to(&mut self, to: Point) {
        self.0.push(to);
    }

    fn line_to(&mut self, to: Point) {
        self.0.push(to);
    }

    fn curve_to(&mut self, via: Point, to: Point) {
        self.0.extend([via, to]);
    }

    fn arc(&mut self, centre: Point, _: f32, _: Point, _: Point) {
        self.0.push(centre);
    }
}

/// Calls `check` with each frame of the autopilot's game under one twist, and the areas repainted.
fn play(twist: Twist, look: LookName, mut check: impl FnMut(&Scene, &[Area])) {
    let mut game = running(Options::default().cols(9).rows(9).twists([twist]));
    let mut scene = Scene::new(Style { look, ..garden() });
    game.set_autopilot(true);
    for frame in 0..70 {
        game.tick_with(97.0, false, &mut |world| scene.witness(&world.events, world.steps));
        let areas = scene.update(&game, None, SIZE, Some(f64::from(frame) * 97.0));
        check(&scene, &areas);
    }
    assert!(game.eaten() > 0, "{twist:?}");
}

#[test]
fn no_outline_strays_from_its_limbs() {
    for twist in [Twist::Gaps, Twist::Portals, Twist::Flip] {
        play(twist, LookName::Garden, |scene, _| {
            let shapes: Vec<Shape> = scene.shapes_in(EVERYWHERE).copied().collect();
            let fills = shapes.chunk_by(|a, b| (a.form, a.color) == (b.form, b.color));
            for limbs in fills.filter(|fill| fill[0].form == Form::Limb) {
                let mut pen = Points(Vec::new());
                trace_limbs(&mut pen, limbs);
                let is_near = |at: Point, limb: &Shape| {
                    let reach = (limb.b - limb.a).length() + 2.0 * limb.radius_a.max(limb.radius_b);
                    (at - limb.a).length() <= reach
                };
                assert!(pen.0.iter().all(|&at| limbs.iter().any(|limb| is_near(at, limb))));
            }
        });
    }
}

#[test]
fn whatever_a_twist_changes_is_repainted() {
    let spots: Vec<Area> = (0..20 * 20)
        .map(|index| ((index % 20 * 25) as f32, (index / 20 * 25) as f32))
        .map(|(left, top)| Area { left, top, right: left + 1.0, bottom: top + 1.0 })
        .collect();
    for (&twist, look) in Twist::ALL.iter().zip(LOOKS.into_iter().cycle()) {
        let mut painted = vec![Vec::new(); spots.len()];
        play(twist, look, |scene, areas| {
            for (&spot, painted) in spots.iter().zip(&mut painted) {
                let shapes: Vec<Shape> = scene.shapes_in(spot).copied().collect();
                assert!(
                    shapes == *painted || areas.iter().any(|area| area.meets(spot)),
                    "{twist:?}"
                );
                *painted = shapes;
            }
        });
    }
}

#[test]
fn a_board_full_of_food_shows_each_with_one_shape() {
    let map = |row: &str| format!("{:.<64}{}", "..>", format!("/{}", row.repeat(64)).repeat(63));
    let [bare, full] = [".", "f"].map(|row| ready(Options::default().map(map(row))));
    for style in every_style() {
        let shapes = still(style, &full);
        assert!(shapes.len() <= still(style, &bare).len() + full.food().len());
        assert_ne!(colors_at(&shapes, &full, 9, 9), colors_at(&still(style, &bare), &bare, 9, 9));
    }
}

#[test]
fn a_trick_shows_on_the_boss_alone() {
    let magnets = |game: &Game| {
        still(garden(), game).iter().filter(|shape| shape.color == rgb(0xf03e31)).count()
    };
    let one = magnets(&ready(Options::new(Mode::Classic).twists([Twist::Magnet])));
    assert!(one > 0);
    assert_eq!(magnets(&ready(Options::new(Mode::Journey).stage(8))), one);
}

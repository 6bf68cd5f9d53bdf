use super::{json, options, running, straight};
use crate::crowd::field_of;
use crate::index::Index;
use crate::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tanchi::session::Command;
use tanchi_geometry::point;

fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// By every pair, with no index.
fn touches(own: &Snake, other: &Snake, skipped: usize) -> bool {
    let reach = own.radius() + other.radius() - 0.02;
    other.body.iter().skip(skipped).any(|segment| (segment.at - own.head().at).length() < reach)
}

/// Each angle is held for ten steps.
fn play(game: &mut Game, wishes: &[(f64, bool)], each_step: &mut dyn FnMut(&World)) {
    for &(angle, boost) in wishes {
        game.steer(angle, boost);
        (0..10).for_each(|_| (game.step(), each_step(&game.world)).1);
    }
}

fn wishes(most: usize) -> impl Strategy<Value = Vec<(f64, bool)>> {
    prop::collection::vec((-7.0..7.0, any::<bool>()), 1..most)
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn the_index_finds_just_what_checking_every_point_does(
        places in prop::collection::vec((-20f32..200.0, -20f32..200.0), 0..600),
        (x, y, reach) in (-20f32..200.0, -20f32..200.0, 0f32..40.0),
    ) {
        let (mut index, centre, mut found) = (Index::default(), point(x, y), Vec::new());
        index.insert(centre, 9999);
        index.clear();
        places.iter().enumerate().for_each(|(id, &(x, y))| index.insert(point(x, y), id));
        index.near(centre, reach, &mut |id, _| found.push(id));
        found.sort_unstable();
        let is_near = |&id: &usize| (point(places[id].0, places[id].1) - centre).length() < reach;
        prop_assert_eq!(found, Vec::from_iter((0..places.len()).filter(is_near)));
    }

    #[test]
    fn no_head_passes_through_a_body_at_any_speed_or_angle(
        (turns, distance) in (0.06f32..0.44, 3f32..5.0),
        (length, effort, boost, other_boosts) in (20usize..400, 0u8..5, any::<bool>(), any::<bool>()),
    ) {
        let mut own = Snake { effort, ..straight(0.0, -distance, turns, length) };
        let mut wall = straight(14.0, 0.0, 0.0, 250);
        (own.wish.boost, wall.wish.boost) = (boost, other_boosts);
        let mut world = field_of(vec![own, wall], None).world;
        (0..80).for_each(|_| _ = world.follow_wishes());
        prop_assert_eq!(world.player().death, Some(Death::Rival(1)));
        // It has got no further in than one stride.
        let gap = CENTRE.y - world.player().head().at.y;
        prop_assert!(gap > world.player().radius() + world.snakes[1].radius() - STRIDE - 0.05);
    }
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn in_a_crowd_just_those_die_that_checking_every_pair_says(seed: u32, skill in 1u32..=3, wishes in wishes(90)) {
        let mut game = running(&options(seed).rivals(40).skill(skill).seconds(60));
        play(&mut game, &wishes, &mut |world| {
            for (seat, snake) in world.snakes.iter().enumerate() {
                let others = (0..world.snakes.len()).filter(|&other| other != seat && world.can_collide(other));
                // One whose side was run into outlives the other, which is then dead and not among these.
                let is_touching = others.clone().any(|other| touches(snake, &world.snakes[other], 0));
                assert!(!(world.can_collide(seat) && is_touching), "{seat} lives at step {}", world.steps);
                if let (Some(Death::Rival(killer)), true) = (snake.death, snake.since == world.steps) {
                    let killer = &world.snakes[usize::from(killer)];
                    let near = snake.radius() + killer.radius() + 2.0 * STRIDE;
                    assert!(killer.body.iter().any(|own| (own.at - snake.head().at).length() < near));
                }
            }
        });
    }

    #[test]
    fn a_loaded_game_goes_on_as_the_original_does(
        (seed, rivals, skill, is_timed) in (any::<u32>(), 0u32..=40, 1u32..=3, any::<bool>()),
        (before, after) in (wishes(60), wishes(60)),
    ) {
        let options = options(seed).rivals(rivals).skill(skill);
        let mut game = running(&if is_timed { options.seconds(30) } else { options });
        play(&mut game, &before, &mut |_| {});
        let mut loaded = Game::load(&game.save().unwrap()).unwrap();
        loaded.send(Command::Start);
        prop_assert_eq!(json(&loaded), json(&game));
        play(&mut game, &after, &mut |_| {});
        play(&mut loaded, &after, &mut |_| {});
        prop_assert_eq!((json(&loaded), loaded.save()), (json(&game), game.save()));
    }
}

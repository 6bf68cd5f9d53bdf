use super::{options, running, straight};
use crate::crowd::field_of;
use crate::pellets::{MOST, PLENTY};
use crate::snake::SHORTEST;
use crate::*;
use tanchi::session::Command;
use tanchi::{Cause, Direction, Error, Events, OptionError, OptionName, Phase};
use tanchi_geometry::point;

/// Every snake keeps its wish, for nobody thinks.
fn crawl(game: &mut Game, steps: u32) {
    (0..steps).for_each(|_| _ = game.world.follow_wishes());
}

fn deaths(snakes: Vec<Snake>, steps: u32) -> Vec<Option<Death>> {
    let mut game = field_of(snakes, Some(3600));
    crawl(&mut game, steps);
    game.world.snakes.iter().map(|snake| snake.death).collect()
}

fn remains(game: &Game) -> u32 {
    game.world.pellets.iter().map(|own| u32::from(own.value)).filter(|&value| value > 1).sum()
}

#[test]
fn a_longer_snake_is_thicker_and_turns_more_widely() {
    let steps_to_turn = |length| {
        let mut game = field_of(vec![straight(0.0, 0.0, 0.0, length)], None);
        game.steer(3.0, false);
        let has_turned = |game: &Game| (game.state().snakes[0].angle - 3.0).abs() < 0.001;
        let steps = (1..).find(|_| (crawl(&mut game, 1), has_turned(&game)).1);
        (steps.unwrap(), game.world.player().radius())
    };
    assert_eq!(steps_to_turn(SHORTEST), (15, 0.5));
    let (steps, radius) = steps_to_turn(300);
    assert!(steps > 22 && (0.8..0.9).contains(&radius), "{steps} {radius}");
}

#[test]
fn boost_is_faster_and_drops_what_it_spends() {
    let run = |length, boost| {
        let mut game = field_of(vec![straight(0.0, 0.0, 0.0, length)], None);
        game.steer(0.0, boost);
        crawl(&mut game, 30);
        let (own, pellets) = (game.world.player(), game.world.pellets.iter());
        let dropped = pellets.filter(|pellet| pellet.at.y == CENTRE.y).count();
        (own.head().at.x - CENTRE.x, own.length() + own.owed as usize - own.eaten as usize, dropped)
    };
    let (usual, boosted) = (run(100, false), run(100, true));
    assert!((boosted.0 / usual.0 - 1.8).abs() < 0.001);
    assert_eq!([(usual.1, usual.2), (boosted.1, boosted.2)], [(100, 0), (95, 5)]);
    assert_eq!(run(SHORTEST, true), run(SHORTEST, false));
}

#[test]
fn a_pellet_near_the_mouth_is_drawn_in_and_one_further_off_is_not() {
    let mut game = field_of(vec![straight(0.0, 0.0, 0.0, SHORTEST)], None);
    game.world.drop_pellet(CENTRE + point(2.0, 1.3), 3, 0);
    game.world.drop_pellet(CENTRE + point(2.0, -2.0), 6, 0);
    crawl(&mut game, 18);
    assert_eq!((game.summary().score, game.summary().eaten, remains(&game)), (23, 1, 6));
}

#[test]
fn a_head_dies_on_another_snake_which_gets_the_kill_and_most_of_it_remains() {
    let mut game =
        field_of(vec![straight(-5.0, -3.0, 0.25, 200), straight(10.0, 0.0, 0.0, 200)], None);
    crawl(&mut game, 30);
    assert_eq!((game.phase(), game.cause()), (Phase::Over, Some(Cause::Rival)));
    assert_eq!((game.world.snakes[1].kills, remains(&game)), (1, 150));
}

#[test]
fn its_own_body_is_harmless() {
    let mut game = field_of(vec![straight(0.0, 0.0, 0.0, 300)], None);
    for _ in 0..200 {
        game.wish(Wish { angle: game.world.player().head().angle.turned(1000), boost: false });
        crawl(&mut game, 1);
    }
    assert_eq!(game.cause(), None);
}

#[test]
fn two_heads_that_meet_both_die_whatever_their_speeds_and_sizes() {
    for (gap, boost) in (0..12).flat_map(|gap| [(gap, false), (gap, true)]) {
        let mut other = straight(4.0 + gap as f32 * 0.07, 0.3, 0.5, 200);
        other.wish.boost = boost;
        let both = [Some(Death::Rival(1)), Some(Death::Rival(0))];
        assert_eq!(deaths(vec![straight(0.0, 0.0, 0.0, 30), other], 20), both);
    }
}

#[test]
fn a_head_that_runs_into_the_side_of_another_dies_alone() {
    // The second has only just come by when the first arrives.
    let snakes = || vec![straight(0.0, -3.0, 0.25, 30), straight(-1.9, 0.0, 0.0, 30)];
    assert_eq!(deaths(snakes(), 20), [Some(Death::Rival(1)), None]);
    assert_eq!(deaths(snakes().into_iter().rev().collect(), 20), [None, Some(Death::Rival(0))]);
}

#[test]
fn a_new_snake_neither_dies_nor_kills() {
    let (crossing, crossed) = (straight(-5.0, -3.0, 0.25, 30), straight(10.0, 0.0, 0.0, 200));
    let new = |snake: &Snake| Snake { since: 1800, ..snake.clone() };
    assert_eq!(deaths(vec![new(&crossing), crossed.clone()], 30), [None, None]);
    assert_eq!(deaths(vec![crossing, new(&crossed)], 30), [None, None]);
}

#[test]
fn everyone_starts_far_from_the_edge_and_from_any_head_among_rivals_of_mixed_sizes() {
    for seed in 0..60 {
        let World { snakes, .. } = Game::new(&options(seed).rivals(40)).unwrap().world;
        for (seat, snake) in snakes.iter().enumerate() {
            assert!((snake.head().at - CENTRE).length() <= FIELD_RADIUS - 30.0);
            assert!(snake.body.iter().all(|own| (own.at - CENTRE).length() < FIELD_RADIUS - 1.0));
            let gap = |other: &Snake| (other.head().at - snake.head().at).length();
            assert!(snakes[..seat].iter().all(|other| gap(other) > 5.0), "seed {seed}");
        }
        let [own, first, last] = [0, 1, 40].map(|seat| snakes[seat].length());
        assert!(own == SHORTEST && first > 480 && (21..34).contains(&last));
    }
}

#[test]
fn with_a_time_limit_the_player_comes_back_and_the_longest_wins() {
    let mut game =
        field_of(vec![straight(85.0, 0.0, 0.0, 90), straight(-20.0, 0.0, 0.0, 60)], Some(65));
    crawl(&mut game, 20);
    assert_eq!((game.state().snakes[0].cause, game.summary().score), (Some(Cause::Wall), 20));
    crawl(&mut game, 130);
    assert!(game.world.player().is_alive());
    let end = game.summary();
    assert_eq!((end.phase, end.cause, end.winner), (Phase::Over, Some(Cause::Time), Some(1)));

    let mut alone = running(&options(1).rivals(0).seconds(5));
    let events = Vec::from_iter((0..151).map(|_| alone.step()));
    assert!(events[149].contains(Events::ENDED) && events[150] == Events::NONE);
    assert_eq!((alone.phase(), alone.summary().ms_left), (Phase::Won, Some(0)));
}

#[test]
fn pellets_regrow_and_never_pass_their_limit() {
    let mut game = field_of(vec![straight(0.0, 0.0, 0.0, 30)], Some(3600));
    crawl(&mut game, 900);
    assert!(game.world.pellets.len().abs_diff(PLENTY) < 20);
    game.world.sow(3 * MOST);
    crawl(&mut game, 1);
    assert_eq!(game.world.pellets.len(), MOST);
}

#[test]
fn there_are_thirty_steps_a_second_at_any_frame_rate() {
    for frames in [24, 60, 144] {
        let mut game = running(&options(1));
        (0..frames).for_each(|_| _ = game.tick(1000.0 / f64::from(frames)));
        assert_eq!((game.summary().steps, game.summary().elapsed_ms), (30, 1000));
    }
}

#[test]
fn a_way_starts_the_game_and_is_the_nearest_heading() {
    for way in Direction::ALL {
        let mut game = Game::new(&options(2)).unwrap();
        game.turn(way);
        (0..20).for_each(|_| _ = game.step());
        assert_eq!(game.summary().heading, way);
    }
}

#[test]
fn any_finite_angle_is_taken_and_no_other() {
    let mut game = running(&options(2));
    for angle in [-std::f64::consts::FRAC_PI_2, 1e300, -1e-300, 7.0] {
        assert!(game.steer(angle, false));
    }
    let wish = game.world.player().wish;
    assert!(!game.steer(f64::NAN, true) && !game.steer(f64::INFINITY, true));
    assert_eq!((game.world.player().wish, wish.angle.parts()), (wish, 467));
    game.send(Command::Boost);
    assert!(game.world.player().wish.boost);
}

#[test]
fn wrong_options_are_named() {
    let refusal = |options| Game::new(&options).err().map(|error: Error| error.to_string());
    let rivals = r#"option "rivals" must be a whole number from 0 to 40"#;
    assert_eq!(refusal(options(1).rivals(41)).as_deref(), Some(rivals));
    assert_eq!(refusal(options(1).rivals(40)), None);
    let not_taken = OptionError::NotTaken(OptionName::Level, tanchi::Mode::Endless);
    assert_eq!(Game::new(&options(1).level(3)).err(), Some(not_taken.into()));
    assert!(refusal(options(1).skill(4)).is_some() && refusal(options(1).skill(3)).is_none());
    assert!(refusal(options(1).skill(0)).is_some() && refusal(options(1).seconds(4)).is_some());
}

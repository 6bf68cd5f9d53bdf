use super::{options, running, straight};
use crate::crowd::{field_of, head};
use crate::person::{ABILITIES, Person};
use crate::rivals::{SIGHT, Temper, Wits, think};
use crate::*;
use tanchi::Phase;
use tanchi_geometry::point;

fn wits(temper: Temper) -> Wits {
    let aggression = f32::from(temper == Temper::Hunter);
    Wits { temper, interval: 1, aggression, daring: 4.0, berth: 0.7, ..Wits::AUTOPILOT }
}

/// The second snake thinks, and the first goes as `steer` says.
fn watch(world: &mut World, temper: Temper, steps: u32, steer: fn(&mut Snake)) {
    for _ in 0..steps {
        world.snakes[1].wish = think(world, 1, &wits(temper)).unwrap_or_default();
        steer(&mut world.snakes[PLAYER]);
        world.follow_wishes();
    }
}

#[test]
fn a_rival_knows_nothing_of_what_is_out_of_its_sight() {
    let wish = |distance: f32, has_others: bool| {
        let other = straight(if has_others { distance } else { 60.0 }, 0.0, 0.25, 20);
        let mut world = field_of(vec![other, straight(0.0, 0.0, 0.1, 20)], None).world;
        (0..u8::from(has_others))
            .for_each(|_| world.drop_pellet(CENTRE + point(0.0, -distance), 6, 0));
        world.reindex();
        [Temper::Greedy, Temper::Hunter].map(|temper| think(&world, 1, &wits(temper)))
    };
    assert_eq!(wish(SIGHT + 0.5, true), wish(SIGHT + 0.5, false));
    assert_ne!(wish(SIGHT - 0.5, true), wish(SIGHT - 0.5, false));
}

#[test]
fn the_greedy_boost_for_remains_and_the_timid_turn_from_a_head() {
    let mut world =
        field_of(vec![straight(5.0, 1.0, 0.5, 60), straight(0.0, 0.0, 0.0, 60)], None).world;
    assert!(think(&world, 1, &wits(Temper::Timid)).unwrap().angle.way().y < -0.5);
    world.snakes[0] = straight(50.0, 0.0, 0.0, 60);
    world.drop_pellet(CENTRE + point(0.0, 9.0), 3, 0);
    world.reindex();
    let wish = |temper| think(&world, 1, &wits(temper)).unwrap();
    assert_eq!(wish(Temper::Greedy), Wish { angle: Angle::of_turns(0.25), boost: true });
    assert!(!wish(Temper::Timid).boost);
}

#[test]
fn a_hunter_cuts_across_a_snake_that_keeps_straight_on() {
    let mut world =
        field_of(vec![straight(-30.0, 0.0, 0.0, 90), straight(-33.0, 5.0, 0.0, 120)], None).world;
    watch(&mut world, Temper::Hunter, 200, |_| {});
    assert_eq!((world.player().death, world.snakes[1].death), (Some(Death::Rival(1)), None));
}

#[test]
fn a_long_hunter_coils_round_a_small_snake() {
    let hunter = Snake::coiled(head(CENTRE + point(-9.0, 5.0), 0.0), 500, |_| 5);
    let mut world = field_of(vec![straight(0.0, 0.0, 0.0, 20), hunter], None).world;
    watch(&mut world, Temper::Hunter, 300, |own| own.wish.angle = own.head().angle.turned(900));
    let (prey, body) = (world.player().head().at, &world.snakes[1].body);
    let bearing = |index: usize| Angle::of(body[index].at - prey);
    let wound: i32 = (1..250).map(|index| bearing(index - 1).to(bearing(index))).sum();
    assert!(world.snakes[1].is_alive() && wound.abs() > Angle::WHOLE, "{wound}");
}

#[test]
fn a_newcomer_mostly_lasts_a_minute_and_makes_a_kill() {
    let (mut minutes, mut kills) = (0, 0);
    for seed in 0..20 {
        let (mut game, mut person) = (running(&options(seed)), Person::new(ABILITIES[0], seed));
        while game.phase() == Phase::Running && game.world.steps < 1800 {
            person.play(&mut game);
            game.step();
        }
        minutes += u32::from(game.phase() == Phase::Running);
        kills += u32::from(game.world.player().kills > 0);
    }
    assert!(minutes >= 13 && kills >= 12, "{minutes} and {kills} of 20");
}

#[test]
fn rivals_come_back_and_keep_clear_of_the_edge() {
    let mut game = running(&options(3).seconds(90));
    let mut births = 0;
    while game.step() != tanchi::Events::NONE {
        let rivals = &game.world.snakes[1..];
        births +=
            rivals.iter().filter(|own| own.is_alive() && own.since == game.world.steps).count();
        assert!(rivals.iter().all(|own| own.death != Some(Death::Edge)));
    }
    assert!(births > 10, "{births}");
}

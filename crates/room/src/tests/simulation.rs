//! Thousands of games with every mishap that a network, a page or a server can have.

use super::network::{Network, Page};
use oorandom::Rand32;
use serde_json::{Value, json};
use tanchi::{Direction, Game, Twist};

const FRAME_MS: u64 = 30;

fn any_options(chance: &mut Rand32) -> Value {
    let mut up_to = |most: u32| chance.rand_range(0..most + 1);
    let twists = Vec::from_iter(
        (0..up_to(2)).map(|_| Twist::ALL[up_to(Twist::ALL.len() as u32 - 1) as usize].name()),
    );
    json!({
        "mode": if up_to(3) == 0 { "duel" } else { "arena" },
        "seconds": 5 + up_to(3),
        "level": 2 + up_to(5),
        "cols": 10 + up_to(6),
        "rows": 10 + up_to(6),
        "wrap": up_to(3) == 0,
        "rivals": up_to(3) / 3,
        "skill": 1,
        "twists": twists,
    })
}

fn any_page(chance: &mut Rand32) -> Page {
    let mut page = Page::new(chance.rand_range(0..160).into(), chance.rand_range(0..60));
    page.clock =
        (chance.rand_range(0..1_000_000_000).into(), 0.98 + 0.04 * f64::from(chance.rand_float()));
    page
}

/// Returns its kind, if there was one.
fn any_mishap(network: &mut Network) -> Option<usize> {
    let kind = Some(network.chance.rand_range(0..700) as usize).filter(|&kind| kind < 7)?;
    let page = network.chance.rand_range(0..network.pages.len() as u32) as usize;
    let (now, ms) = (network.now, u64::from(network.chance.rand_range(200..1500)));
    match kind {
        0 => network.pages[page].is_down_until = now + ms,
        1 => {
            network.pages[page].is_down_until = now + 7 * ms;
            network.hang_up(page, ms % 2 == 0);
        }
        2 => network.reload(page),
        3 => network.pages[page].clock.0 += 20.0 * ms as f64,
        4 => {
            network.pages[page].is_hidden ^= true;
            network.say(page, json!({ "away": network.pages[page].is_hidden }));
        }
        5 => network.pages.push(any_page(&mut network.chance)),
        _ => network.fail_over(),
    }
    Some(kind)
}

/// Mostly out of danger, by what that page shows.
fn any_key(network: &mut Network, page: usize) {
    let way = Direction::ALL[network.chance.rand_range(0..4) as usize];
    let (is_idle, game) = (network.chance.rand_range(0..12) > 0, network.picture(page));
    let is_safe = |way| game.danger(way, game.seat).is_none();
    if !is_idle || (!is_safe(game.heading()) && is_safe(way)) {
        network.press(page, way);
    }
}

/// Returns how often each kind of mishap came.
fn play(seed: u32) -> [u32; 7] {
    let chance = &mut Rand32::new(seed.into());
    let people = if seed.is_multiple_of(16) { 9 } else { chance.rand_range(2..5) };
    let (options, pages) = (any_options(chance), (0..people).map(|_| any_page(chance)).collect());
    let (mut network, mut mishaps) = (Network::new(seed, options, pages), [0; 7]);
    network.start();
    while network.room.game().world.outcome.is_none() {
        assert!(network.now < 200_000, "seed {seed} never ends");
        any_mishap(&mut network).into_iter().for_each(|kind| mishaps[kind] += 1);
        (0..network.pages.len()).for_each(|page| any_key(&mut network, page));
        network.pass(FRAME_MS);
    }
    let (code, ended_at) = (network.room.game().save().unwrap(), network.now);
    while !network.pages.iter().all(|page| page.client.game().world.outcome.is_some()) {
        assert!(network.now < ended_at + 15_000, "a page of seed {seed} never hears of the end");
        network.pass(FRAME_MS);
    }
    for page in &network.pages {
        assert_eq!(page.client.game().save().unwrap(), code, "seed {seed}");
    }
    let checksum = Game::load(&code).unwrap().world.checksum();
    assert_eq!(checksum, network.room.game().world.checksum(), "seed {seed}");
    mishaps
}

fn play_all(seeds: std::ops::Range<u32>) {
    let mut mishaps = [0; 7];
    for own in seeds.map(play) {
        mishaps.iter_mut().zip(own).for_each(|(sum, count)| *sum += count);
    }
    assert!(mishaps.iter().all(|&count| count > 200), "{mishaps:?}");
}

#[test]
fn a_thousand_games_end_with_the_same_code_on_every_side() {
    play_all(0..1000);
}

#[test]
fn so_do_another_thousand() {
    play_all(1000..2000);
}

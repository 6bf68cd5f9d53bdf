//! A page keeps just ahead of the room, whatever its own clock does.

use super::network::{Network, Page};
use serde_json::json;

/// In steps of 100 ms or so, over two seconds.
fn leads(network: &mut Network) -> Vec<u64> {
    let mut leads = Vec::from_iter((0..200).map(|_| {
        network.pass(10);
        network.picture(0).steps().checked_sub(network.room.game().steps()).expect("it is behind")
    }));
    leads.sort();
    leads.dedup();
    leads
}

fn playing(speed: f64) -> Network {
    let mut pages = vec![Page::new(40, 0), Page::new(40, 0)];
    pages[0].clock.1 = speed;
    let mut network = Network::new(3, json!({ "mode": "arena", "level": 5 }), pages);
    network.start();
    network
}

#[test]
fn with_a_clock_that_runs_fast_or_slow() {
    for speed in [0.995, 1.005] {
        let mut network = playing(speed);
        (0..6000).for_each(|_| network.pass(10));
        assert_eq!(leads(&mut network), [0, 1]);
    }
}

#[test]
fn soon_after_a_jump_or_a_stall() {
    // The second is a sleep, through which the page's clock stands.
    for (jump, stall) in [(3000.0, 0), (-1500.0, 1500), (0.0, 1000)] {
        let mut network = playing(1.0);
        (0..500).for_each(|_| network.pass(10));
        network.pages[0].is_down_until = network.now + stall;
        (0..stall / 10).for_each(|_| network.pass(10));
        network.pages[0].clock.0 += jump;
        (0..200).for_each(|_| network.pass(10));
        assert_eq!(leads(&mut network), [0, 1], "{jump} {stall}");
    }
}

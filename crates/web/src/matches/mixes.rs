//! Sets of twists for a player who does not want to choose each one.

use oorandom::Rand32;
use tanchi::rules::Twist::{self, *};
use tanchi::rules::Twists;

#[cfg(test)]
#[derive(Clone, Copy, Debug, serde::Serialize, ts_rs::TS)]
#[serde(rename_all = "lowercase")]
pub enum MixName {
    Fireflies,
    Rink,
    Heist,
    Twins,
    Warehouse,
    Boomerang,
}

#[cfg(test)]
#[derive(Debug, serde::Serialize, ts_rs::TS)]
pub struct Mix {
    name: MixName,
    twists: &'static [Twist],
}

/// In each, one twist gives another a new point. The easier come first. They reach the menu as
/// generated constants.
#[cfg(test)]
pub static MIXES: [Mix; 6] = [
    // The only lights are the ones to be caught.
    Mix { name: MixName::Fireflies, twists: &[Flying, Bonus, Night] },
    // Food that comes to the head makes up for turns that cannot be taken.
    Mix { name: MixName::Rink, twists: &[Magnet, Portals, Ice] },
    // Two bodies fill the board twice as fast, and the gaps let them cross.
    Mix { name: MixName::Twins, twists: &[Gaps, Mirror] },
    // Each rock makes the next crate harder to get round.
    Mix { name: MixName::Warehouse, twists: &[Crates, Walls] },
    // Two targets for each meal, through a minefield, against the clock.
    Mix { name: MixName::Heist, twists: &[Keys, Mines, Hunger] },
    // Each meal sends the snake back the way it came, to find another way in.
    Mix { name: MixName::Boomerang, twists: &[Shells, Flip] },
];

/// Two or three twists that go together, and none of the `last`. Never `gentle`, which takes the
/// sting out of the others.
pub fn surprise(last: Twists, seed: u32) -> Twists {
    let (mut chance, mut drawn) = (Rand32::new(seed.into()), Twists::NONE);
    for _ in 0..chance.rand_range(2..4) {
        let fits = |&twist: &Twist| drawn.iter().all(|own| own != twist && own.goes_with(twist));
        let all = Twist::ALL.iter().copied().filter(|&twist| twist != Gentle).filter(fits);
        let (new, old): (Vec<Twist>, Vec<Twist>) = all.partition(|&twist| !last.contains(twist));
        let choices = if new.is_empty() { old } else { new };
        drawn = drawn.adding(choices[chance.rand_range(0..choices.len() as u32) as usize]);
    }
    drawn
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mix_is_allowed_and_in_order() {
        for Mix { twists, .. } in &MIXES {
            let set = Twists::from_iter(twists.iter().copied());
            assert_eq!((set.conflict(), set.iter().collect::<Vec<_>>()), (None, twists.to_vec()));
        }
    }

    #[test]
    fn a_surprise_is_allowed_and_new_and_in_time_has_every_twist_but_gentle() {
        let (mut last, mut met) = (Twists::from_iter(Twist::ALL.iter().copied()), Vec::new());
        for seed in 0..200 {
            let drawn = surprise(last, seed);
            assert!(drawn.conflict().is_none() && (2..=3).contains(&drawn.iter().count()));
            assert!(seed == 0 || drawn.iter().all(|twist| !last.contains(twist)));
            met.extend(drawn.iter());
            last = drawn;
        }
        assert!(Twist::ALL.iter().all(|twist| met.contains(twist) != (*twist == Gentle)));
    }
}

use super::*;
use crate::rules::Twists;

#[test]
fn each_twist_has_a_number_of_its_own_and_the_released_ones_keep_theirs() {
    assert!(Twist::ALL.iter().all(|&twist| Twist::numbered(twist.number()) == Some(twist)));
    let released: Vec<_> = (0..20).filter_map(Twist::numbered).map(Twist::name).collect();
    assert_eq!(
        released.join(" "),
        "flying shy magnet bonus shells keys crates poison walls portals mines arrows ice night \
         flip gaps mirror moult hunger gentle"
    );
}

#[test]
fn a_conflict_is_declared_by_the_later_twist_and_holds_both_ways() {
    for &twist in Twist::ALL {
        for &(other, clash) in twist.definition().clashes {
            assert_eq!([twist.clash(other), other.clash(twist)], [Some(clash); 2]);
        }
    }
}

#[test]
fn of_two_conflicts_that_with_the_first_reason_is_given() {
    let twists = Twists::from_iter([Magnet, Shells, Keys, Crates]);
    assert_eq!(twists.conflict(), Some((Keys, Crates)));
}

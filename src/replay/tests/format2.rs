//! Nothing writes format 2, so these codes are put together by hand.

use super::refusal_of;
use crate::replay::{MAX_STEPS, bits::Writer, maps};
use crate::rules::Error::{self, Damaged, Newer, TooLarge};
use crate::rules::Map;

const END: u32 = 0;
const GAME: u32 = 1;
const TWISTS: u32 = 2;
const GOAL: u32 = 3;
const SECONDS: u32 = 4;
const STEPS: u32 = 5;
const TRACK: u32 = 6;
const BOOSTS: u32 = 7;

/// A mode's number, its fields as widths and values, any map, and then these numbers.
fn forged(mode: u32, fields: &[(u32, u32)], map: &str, numbers: &[u32]) -> Option<Error> {
    refusal_of(b'2', |out| {
        [GAME, mode].into_iter().for_each(|number| out.number(number));
        fields.iter().for_each(|&(width, value)| out.bits(width, value));
        Map::parse(map, false).iter().for_each(|map| maps::write(out, map));
        numbers.iter().for_each(|&number| out.number(number));
    })
}

fn on(map: &str, numbers: &[u32]) -> Option<Error> {
    forged(0, &[(32, 7), (4, 5), (1, 0), (3, 1)], map, numbers)
}

fn refusal(numbers: &[u32]) -> Option<Error> {
    on("x..>../....../....../.....x", numbers)
}

#[test]
fn an_unknown_tag_twist_or_mode_is_newer() {
    assert_eq!(refusal(&[TWISTS, 1, 19, TRACK, 0, END]), None);
    assert_eq!(refusal(&[TWISTS, 1, 1000, TRACK, 0, END]), Some(Newer));
    assert_eq!(refusal(&[TRACK, 0, 11, END]), Some(Newer));
    assert_eq!(refusal(&[5000]), Some(Newer));
    assert_eq!(forged(14, &[], "", &[]), Some(Newer));
}

#[test]
fn fields_that_are_missing_repeated_out_of_order_or_out_of_range_are_damaged() {
    let [flying, shy] = [0, 1];
    for numbers in [
        &[END][..],
        &[TRACK, 0, TRACK, 0, END],
        &[GOAL, 5, GOAL, 5, TRACK, 0, END],
        &[SECONDS, 5, GOAL, 5, TRACK, 0, END],
        &[GOAL, 0, TRACK, 0, END],
        &[GOAL, 4097, TRACK, 0, END],
        &[SECONDS, 4, TRACK, 0, END],
        &[SECONDS, 3601, TRACK, 0, END],
        &[TWISTS, 0, TRACK, 0, END],
        &[TWISTS, 2, flying, shy, TRACK, 0, END],
        &[TRACK, 0, END, GOAL],
    ] {
        assert_eq!(refusal(numbers), Some(Damaged), "{numbers:?}");
    }
    let no_game = |out: &mut Writer| [TRACK, 0, END].into_iter().for_each(|n| out.number(n));
    assert_eq!(refusal_of(b'2', no_game), Some(Damaged));
}

#[test]
fn a_game_that_no_options_give_is_damaged() {
    let mirrored = [TWISTS, 1, 16, TRACK, 0, END];
    assert_eq!(refusal(&mirrored), None);
    assert_eq!(on("x..>../....../....../......", &mirrored), Some(Damaged));
    assert_eq!(forged(8, &[(32, 20270105)], "", &[GOAL, 5, TRACK, 0, END]), Some(Damaged));

    let duel = |rows, rivals| {
        let fields =
            [(32, 7), (4, 4), (1, 0), (3, 3), (7, 20), (7, rows), (3, 1), (3, rivals), (2, 2)];
        let tracks = [TRACK, 0].repeat(1 + rivals as usize);
        forged(9, &fields, "", &[&[SECONDS, 90], &tracks[..], &[END]].concat())
    };
    assert_eq!([duel(10, 3), duel(9, 3), duel(10, 4)], [None, Some(Damaged), Some(Damaged)]);
}

/// Each is refused by the reader, before any step is played or any room is set aside.
#[test]
fn a_few_symbols_cannot_claim_a_great_deal() {
    const MOST: u32 = 1 << 24;
    assert_eq!(refusal(&[STEPS, MAX_STEPS + 1, TRACK, 0, END]), Some(TooLarge));
    assert_eq!(refusal(&[TWISTS, MOST, 0]), Some(Damaged));
    assert_eq!(refusal(&[TRACK, MOST, 0]), Some(Damaged));
    assert_eq!(refusal(&[TRACK, 0, BOOSTS, MOST, 0]), Some(Damaged));
    assert_eq!(refusal(&[TRACK, 0, BOOSTS, 1, MAX_STEPS + 1, END]), Some(Damaged));
}

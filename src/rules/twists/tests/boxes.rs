//! Food that has to be unpacked: `keys` and `crates`.

use super::*;
use ItemKind::{Chest, Crate, Key, Mark};

#[test]
fn a_chest_is_solid_until_its_key_is_taken() {
    let board = ">>@C. ..k..";
    assert_eq!(fate_after(&[Keys], board, ">"), Some(Cause::Rock));
    let mut game = twisted(&[Keys], board);
    walk(&mut game, "v");
    assert_eq!((picture(&game).as_str(), food_cells(&game)), (".>v.. ..@..", vec![at(3, 0)]));
    assert_eq!((game.eaten(), cues(&game)), (0, vec![Cue::Unlocked]));
    walk(&mut game, ">^");
    assert_eq!((game.eaten(), fate(&game)), (1, None));
}

#[test]
fn a_key_opens_only_its_own_chest_which_keeps_its_value() {
    let mut game = twisted(&[Keys], ">>@k.C.C");
    game.board.items[1].pair = Some(1);
    game.board.items[2].value = Some(4);
    walk(&mut game, ">");
    assert_eq!(picture(&game), ".>>@.C..");
    assert_eq!((game.board.food[0].cell, game.board.food[0].value), (at(7, 0), 4));
}

#[test]
fn a_new_food_comes_locked_with_its_key_some_way_off() {
    for seed in SEEDS {
        let game = meadow(&[Keys], seed);
        let ([chest], [key]) = (&items(&game, Chest)[..], &items(&game, Key)[..]) else { panic!() };
        assert!((4..=12).contains(&game.board.grid.distance(chest.cell, key.cell)));
        assert!(game.board.food.is_empty() && chest.pair == key.pair);
    }
}

#[test]
fn with_no_room_for_a_box_the_food_lies_in_the_open() {
    for twist in [Keys, Crates] {
        let mut game = twisted(&[twist], ">>@1.... ........");
        walk(&mut game, ">");
        assert_eq!((game.board.food.len(), game.board.items.len()), (1, 0));
    }
}

#[test]
fn a_head_pushes_a_crate_along_and_it_opens_on_its_mark() {
    let mut game = twisted(&[Crates], "....... >>@X.x. .......");
    walk(&mut game, ">");
    assert_eq!(picture(&game), "....... .>>@Xx. .......");
    assert_eq!((food_cells(&game), cues(&game)), (vec![], vec![Cue::Pushed]));
    walk(&mut game, ">");
    assert_eq!(picture(&game), "....... ..>>@.. .......");
    assert_eq!((food_cells(&game), cues(&game)), (vec![at(5, 1)], vec![Cue::Pushed, Cue::Opened]));
    walk(&mut game, ">");
    assert_eq!(game.eaten(), 1);
}

#[test]
fn a_crate_that_cannot_move_is_solid() {
    for board in [">>@X ....", ">>@X# .....", ">>@X1 .....", ">>@XX .....", "v<<<< >>@X^"] {
        assert_eq!(fate_after(&[Crates], board, ">"), Some(Cause::Rock), "{board}");
    }
}

#[test]
fn a_crate_that_can_still_be_pushed_back_stays_shut() {
    let mut game = twisted(&[Crates], "....... ...x... >>@X... ....... .......");
    walk(&mut game, ">>");
    assert_eq!((items(&game, Crate)[0].cell, food_cells(&game)), (at(5, 2), vec![]));
}

#[test]
fn a_crate_opens_against_a_wall_and_in_a_doorway() {
    for (board, opens_at) in [
        ("..... ...x. >>@X. ..... .....", at(4, 2)),
        ("........ ....#... >>@X..x. ....#... ........", at(4, 2)),
    ] {
        let mut game = twisted(&[Crates], board);
        walk(&mut game, ">");
        assert_eq!((food_cells(&game), game.board.items.len()), (vec![opens_at], 0), "{board}");
        assert_eq!(cues(&game), [Cue::Pushed, Cue::Opened]);
    }
}

#[test]
fn a_crate_opens_once_no_cell_is_free_to_push_it_to() {
    let mut game = twisted(&[Crates], ">>>v .Xxv @<<<");
    game.snakes[0].owed = 1;
    // The mark is under a food, so the head is about to take the last free cell.
    game.board.put_food(Food::new(at(2, 1), 1, 1));
    walk(&mut game, "^");
    assert_eq!((food_cells(&game), game.board.items.len()), (vec![at(2, 1), at(1, 1)], 0));
}

#[test]
fn a_new_crate_is_two_or_three_pushes_from_its_mark() {
    for seed in SEEDS {
        let game = meadow(&[Crates], seed);
        let (packed, mark) = (items(&game, Crate)[0], items(&game, Mark)[0]);
        assert!((2..=3).contains(&game.board.grid.distance(packed.cell, mark.cell)));
        assert!(game.board.food.is_empty());
    }
}

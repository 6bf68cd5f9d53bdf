//! The food, ice and portals of a map.

use crate::maps::refusal;
use crate::players::*;
use tanchi::Direction::{Down, Left, Right};
use tanchi::MapProblem::{NoRoomBehind, NoRoomForFood, Unpaired, Unreachable};
use tanchi::{Cause, Cell, Error, Game, ItemKind, OptionError, Phase, Twist};

/// It looks the same upside down.
const HALL: &str = "..>...f...../............/.a........b./............/............/.....ii...../\
                    .....ii...../............/............/.b........a./............/.....f......";

fn cells_of(game: &Game, kind: ItemKind) -> Vec<(u8, u8)> {
    game.items().filter(|item| item.kind == kind).map(|item| (item.cell.x, item.cell.y)).collect()
}

#[test]
fn letters_put_things_on_the_board_in_any_case_and_width_and_add_no_twist() {
    let game = ready(classic().map(HALL));
    assert!(game.food().iter().map(|food| food.cell).eq([Cell::new(6, 0), Cell::new(5, 11)]));
    assert_eq!(cells_of(&game, ItemKind::Ice), [(5, 5), (6, 5), (5, 6), (6, 6)]);
    assert!(game.items().filter_map(|item| item.pair).eq([1, 2, 2, 1]));
    assert_eq!(game.twists().count(), 0);
    let wide = |map: &str| -> String {
        let widened = |sign| char::from_u32(sign as u32 + 0xfee0).unwrap();
        map.chars().map(|sign| if sign.is_alphabetic() { widened(sign) } else { sign }).collect()
    };
    for spelling in [HALL.to_uppercase(), wide(HALL), wide(&HALL.to_uppercase())] {
        assert_eq!(ready(classic().map(spelling)).to_json(), game.to_json());
    }
}

#[test]
fn drawn_food_is_replaced_only_once_fewer_than_the_game_s_foods_are_left() {
    let counts = |foods| {
        let mut game = running(classic().map("..>fff../......../......../........").foods(foods));
        let first = game.food().len();
        [first]
            .into_iter()
            .chain((0..3).map(|_| (game.step(), game.food().len()).1))
            .collect::<Vec<_>>()
    };
    assert_eq!([counts(1), counts(2), counts(5)], [[3, 2, 1, 1], [3, 2, 2, 2], [5; 4]]);
}

#[test]
fn a_turn_waits_until_the_head_is_off_the_ice() {
    let mut game = running(classic().map("..>ii.../......../......../.......f"));
    game.step();
    let heads = [(); 3].map(|()| (go(&mut game, Down), game.head()).1);
    assert_eq!(heads, [Cell::new(4, 0), Cell::new(5, 0), Cell::new(5, 1)]);
}

#[test]
fn portals_lead_on_through_each_other_and_stay_after_a_meal() {
    let mut game = running(classic().map("..>a..../xxxxxxxx/..ab..../.bf....."));
    let portals = cells_of(&game, ItemKind::Portal);
    game.step();
    assert_eq!((game.head(), game.eaten()), (Cell::new(2, 3), 1));
    (0..4).for_each(|_| _ = game.step());
    assert_eq!(cells_of(&game, ItemKind::Portal), portals);

    let mut game = running(classic().map("..>a/..../...a/f..."));
    game.step();
    assert_eq!(game.cause(), Some(Cause::Wall));
    let side_by_side = ready(classic().map("..>.../.aa.../....../......"));
    assert_eq!(side_by_side.leads_to(Cell::new(0, 1), Right), Some(Cell::new(3, 1)));
    assert_eq!(side_by_side.leads_to(Cell::new(2, 1), Left), None);
}

#[test]
fn a_map_that_cannot_be_played_is_refused_with_its_place() {
    for (map, expected) in [
        ("..>./.b../..../....", (Unpaired, 2, 2)),
        ("..>./.cc./..../...c", (Unpaired, 4, 4)),
        (".f>./..../..../....", (NoRoomBehind, 1, 3)),
        ("a.>./..../..../...a", (NoRoomBehind, 1, 3)),
        // The alcove could be entered only by turning on the ice, or by stopping on the portal.
        ("..>i./xxx.x/xxxxx/xxxxx", (Unreachable, 2, 4)),
        ("..>a./xxxxx/.xxxx/axxxx", (Unreachable, 1, 5)),
        ("..>a/xxxx/xxxx/xxxa", (NoRoomForFood, 1, 3)),
    ] {
        assert_eq!(refusal(map), expected, "{map}");
    }
}

#[test]
fn a_board_with_portals_is_won_when_all_its_other_floor_is_covered() {
    let mut game = running(classic().map("..>fa/xxxxx/afffx/xxxxx"));
    run_until(&mut game, 4);
    assert_eq!(game.eaten(), 4);
    assert_eq!(game.phase(), Phase::Won);
}

#[test]
fn every_twist_works_among_them_and_the_game_fits_in_a_code() {
    for &twist in Twist::ALL {
        let mut game = piloted(classic().map(HALL).twists([twist]).goal(12));
        let fixed = |game: &Game| -> Vec<_> {
            let is_fixed =
                |item: &tanchi::Item| item.kind == ItemKind::Portal && item.pair > Some(0);
            game.items().filter(is_fixed).collect()
        };
        let portals = fixed(&game);
        run_until(&mut game, 2000);
        assert_eq!((game.phase(), fixed(&game)), (Phase::Won, portals), "{twist}");
        assert_eq!(Game::load(&game.save().unwrap()).unwrap().to_json(), game.to_json());
    }
}

#[test]
fn drawn_food_is_packed_where_it_lies_and_a_mirror_needs_ice_and_portals_to_match() {
    let map =
        "..>....../........./........./........./....f..../........./........f/........./.........";
    let game = ready(classic().map(map).twists([Twist::Keys]));
    // Against a wall a chest would make a dead end, so that one lies plain.
    assert_eq!(
        (cells_of(&game, ItemKind::Chest), game.food()[0].cell),
        (vec![(4, 4)], Cell::new(8, 6))
    );
    for uneven in [HALL.replacen('i', ".", 1), HALL.replacen(".a.", "..a", 1)] {
        let refusal = Game::new(&classic().map(uneven).twists([Twist::Mirror])).unwrap_err();
        assert_eq!(refusal, Error::BadOption(OptionError::NoRoom(Twist::Mirror)));
    }
}

#[test]
fn a_board_full_of_food_can_be_played_under_any_twist() {
    let map = format!("..>{}/{}", "f".repeat(29), format!("{}/", "f".repeat(32)).repeat(31));
    for twists in Twist::ALL.iter().map(|&twist| vec![twist]).chain([vec![]]) {
        let mut game = piloted(classic().map(map.as_str()).twists(twists.clone()));
        run_until(&mut game, 30);
        assert!(game.eaten() >= 10, "{twists:?}");
    }
}

use super::*;
use crate::rules::Mode;

fn numbers(world: &World) -> (Vec<Option<u8>>, Vec<Option<u8>>) {
    let sealed = world.board.all(ItemKind::Sealed).map(|item| item.pair);
    (world.board.food.iter().map(|food| food.number).collect(), sealed.collect())
}

#[test]
fn a_set_has_one_food_open_and_at_least_two_sealed() {
    for (foods, sealed) in [(1, 2), (3, 2), (5, 4)] {
        let world = laid_out(Options::default().foods(foods).twists([Order]), 1);
        assert_eq!(numbers(&world), (vec![Some(1)], (2..2 + sealed).map(Some).collect()));
    }
}

#[test]
fn a_sealed_food_is_a_rock() {
    assert_eq!(fate_after(&[Order], ">>@S.. ...... ...... ......", ">"), Some(Cause::Rock));
}

#[test]
fn a_map_s_foods_are_numbered_from_the_head_on_and_a_new_set_follows_the_last() {
    let map = "............../............../..>..f...f..../............../.........f..../\
               ............../............../..............";
    let mut world = laid_out(Options::default().map(map).twists([Order]), 1);
    assert_eq!(food_cells(&world), [at(5, 2)]);
    walk(&mut world, ">>>");
    assert_eq!((food_cells(&world), cues(&world)), (vec![at(9, 2)], vec![Cue::Unsealed]));
    assert_eq!(numbers(&world), (vec![Some(2)], vec![Some(3)]));
    walk(&mut world, ">>>>vv");
    assert_eq!((world.eaten(), numbers(&world)), (3, (vec![Some(1)], vec![Some(2), Some(3)])));
}

#[test]
fn a_map_s_food_with_no_room_to_be_solid_stays_plain() {
    let world =
        laid_out(Options::default().map("..>f..f/......./......./.......").twists([Order]), 1);
    assert_eq!(numbers(&world), (vec![Some(1), None], vec![]));
}

#[test]
fn among_numbered_foods_the_number_is_the_value() {
    let world = laid_out(Options::new(Mode::Digits).twists([Order]), 1);
    let values: Vec<u8> = world.board.every_food().map(|food| food.value).collect();
    assert_eq!(values, [1, 2, 3, 4, 5]);
}

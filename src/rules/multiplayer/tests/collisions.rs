use super::*;

fn fates_after(mut world: World, steps: &str) -> Vec<Option<Cause>> {
    walk(&mut world, steps);
    fates(&world)
}

fn twisted(twist: Twist, picture: &str) -> World {
    let mut world = arena(picture);
    world.setup.rules.twists = [twist].into_iter().collect();
    world
}

fn leftovers(world: &World) -> Vec<(u8, u8)> {
    let food = world.board.food.iter().filter(|food| food.is_leftover);
    food.map(|food| (food.cell.x, food.cell.y)).collect()
}

#[test]
fn a_head_dies_on_another_s_body_or_its_own_and_only_another_gets_the_bounty() {
    let mut world = arena(">>>@.. .@.... .^....");
    walk(&mut world, ">^");
    assert_eq!((fates(&world), scores(&world)), (vec![None, Some(Rival)], vec![50, 0]));
    let mut world = arena(">>>v>@ ..@<..");
    walk(&mut world, "v^");
    assert_eq!((fates(&world), scores(&world)), (vec![None, Some(Itself)], vec![0, 0]));
}

#[test]
fn head_to_head_equals_both_die() {
    let mut world = arena(">>@.@<<");
    walk(&mut world, "><");
    assert_eq!((fates(&world), scores(&world)), (vec![Some(Head); 2], vec![0, 0]));
}

#[test]
fn head_to_head_the_longer_lives_from_either_seat() {
    let mut world = arena(">>@.@<.");
    walk(&mut world, "><");
    assert_eq!((fates(&world), scores(&world)), (vec![None, Some(Head)], vec![50, 0]));
    assert_eq!(picture(&world), ".>>@...");
    assert_eq!(fates_after(arena(".>@.@<<"), "><"), [Some(Head), None]);
}

#[test]
fn segments_that_are_only_owed_do_not_make_a_snake_the_longer() {
    let mut world = arena(">>@.@<<");
    world.snakes[0].owed = 2;
    assert_eq!(fates_after(world, "><"), [Some(Head); 2]);
}

#[test]
fn of_three_heads_the_longest_lives_and_if_two_share_that_length_all_die() {
    let one_longest = arena(">>@.@<. ...@... ...^...");
    assert_eq!(fates_after(one_longest, "><^"), [None, Some(Head), Some(Head)]);
    let two_longest = arena(">>@.@<< ...@... ...^...");
    assert_eq!(fates_after(two_longest, "><^"), [Some(Head); 3]);
}

#[test]
fn heads_that_swap_cells_both_die_however_long() {
    let mut world = arena(">>>@@<");
    walk(&mut world, "><");
    assert_eq!((fates(&world), scores(&world)), (vec![Some(Rival); 2], vec![50, 50]));
}

#[test]
fn a_leaving_tail_is_safe_even_if_its_snake_dies_in_that_step() {
    assert_eq!(fates_after(arena(">@>@."), ">>"), [None, None]);
    let mut world = arena(">@>>@");
    walk(&mut world, ">>");
    assert_eq!((fates(&world), picture(&world).as_str()), (vec![None, Some(Wall)], ".>@.."));
    assert_eq!(leftovers(&world), [(4, 0)], "the tail's cell has been taken");
    assert_eq!(fates_after(arena("@<<@<"), "<<"), [Some(Wall), None]);
}

#[test]
fn a_growing_tail_stays_and_is_fatal() {
    let mut world = arena(">@>@.");
    world.snakes[1].owed = 1;
    assert_eq!(fates_after(world, ">>"), [Some(Rival), None]);
}

#[test]
fn a_snake_that_eats_as_its_tail_s_cell_is_taken_is_owed_the_segment() {
    let mut world = arena(">@>@1.");
    walk(&mut world, ">>");
    assert_eq!((picture(&world).as_str(), world.snakes[1].owed), (".>@>@.", 1));
}

#[test]
fn two_heads_on_one_leaving_tail_meet_as_on_any_cell() {
    let world = arena("..@.. ..^.. >@^@<");
    assert_eq!(fates_after(world, ">><"), [None, Some(Head), Some(Head)]);
}

#[test]
fn a_contested_food_goes_to_the_longer_and_between_equals_stays() {
    let mut world = arena(">>@1@<.");
    walk(&mut world, "><");
    assert_eq!((scores(&world), picture(&world).as_str()), (vec![60, 0], ">>>@..."));
    let mut world = arena(">>@1@<<");
    walk(&mut world, "><");
    assert_eq!(scores(&world), [0, 0]);
    assert!(world.board.food_at(Cell::new(3, 0)).is_some_and(|food| !food.is_leftover));
}

#[test]
fn a_head_that_dies_on_a_shell_contests_nothing() {
    let mut world = twisted(Twist::Shells, ">>@1@<.");
    world.board.food[0].shells = Some(crate::rules::Sides(1 << Direction::Left as u8));
    assert_eq!(fates_after(world, "><"), [Some(Cause::Shell), None]);
}

#[test]
fn heads_meet_swap_and_hit_bodies_through_an_edge() {
    let wrapped = |picture| multiplayer(Mode::Arena, picture, true);
    assert_eq!(fates_after(wrapped(".@<.>>@"), "<>"), [Some(Head), None]);
    assert_eq!(fates_after(wrapped("@<..>>@"), "<>"), [Some(Rival); 2]);
    assert_eq!(fates_after(wrapped("v.... v..>@ @...."), ">>"), [Some(Rival), None]);
}

#[test]
fn heads_meet_swap_and_hit_bodies_through_a_portal() {
    let portals = |picture| twisted(Twist::Portals, picture);
    assert_eq!(fates_after(portals(">>@O.O.@<"), "><"), [None, Some(Head)]);
    assert_eq!(fates_after(portals(">@O.O@<"), "><"), [Some(Rival); 2]);
    assert_eq!(fates_after(portals(".....v >@O.Ov .....@"), "><"), [Some(Rival), None]);
    // Going opposite ways through the same pair, they come out on cells of their own.
    assert_eq!(fates_after(portals("..v... ..@... >@O.O. ......"), "v>"), [None, None]);
}

#[test]
fn the_dead_leave_every_second_cell_as_a_food_that_is_not_replaced() {
    let mut world = arena(">>>>@ 1.>@.");
    walk(&mut world, ">>");
    assert_eq!(
        (picture(&world).as_str(), leftovers(&world)),
        ("..... ...>@", vec![(4, 0), (2, 0), (0, 0)])
    );
    assert_eq!(world.snakes[0].body.cells().len(), 5, "it keeps its last cells");
    walk(&mut world, ">^");
    assert_eq!((world.board.food.len(), world.snakes[1].eaten), (3, 1));
}

#[test]
fn a_dead_snake_leaves_no_gap_skin_or_arrow_trouble_behind() {
    let mut world = twisted(Twist::Moult, ".>>>@ ..>@.");
    world.board.memory.moult.soft.extend(world.snakes[0].body.cells());
    walk(&mut world, ">>");
    assert_eq!(world.board.every_item(), []);
    let mut world = twisted(Twist::Gaps, ".>>>@ >>@..");
    walk(&mut world, ">>>^");
    assert_eq!(fates(&world), [Some(Wall), None]);
    assert_eq!(world.board.memory.gaps.crossings.count(), 0);
}

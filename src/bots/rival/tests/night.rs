use super::*;
use crate::rules::twists::night;
use crate::rules::{Body, Cell, CellSet, Item, ItemKind};

/// The same world with other things in the dark, and the others' unlit segments elsewhere in it.
fn changed_in_the_dark(world: &World, seat: usize) -> World {
    let (mut world, lit) = (world.clone(), sight::lit_cells(world));
    let (board, mut chance) = (&mut world.board, Rand32::new(world.steps));
    board.clear_away(|item| !lit.contains(item.cell));
    board.ice = CellSet::from_iter(board.grid.cells())
        .without(&board.ice)
        .without(&lit)
        .with(&board.ice.clone().within(&lit));
    let mut places = board.free.clone().without(&lit);
    let mut place = || places.draw(&mut chance).inspect(|&cell| places.remove(cell));
    for (_, snake) in world.snakes.iter_mut().enumerate().filter(|&(other, _)| other != seat) {
        let (old, mut body) = (snake.body.clone(), Body::empty(board.grid));
        for segment in (0..old.length()).rev().map(|index| old.at(index)) {
            let is_hidden = snake.is_on_board() && !lit.contains(segment.cell);
            let cell = is_hidden.then(&mut place).flatten().inspect(|&cell| {
                board.free.insert(segment.cell);
                board.free.remove(cell);
            });
            body.push_head(cell.unwrap_or(segment.cell), segment.way);
        }
        snake.body = body;
    }
    for kind in [ItemKind::Mine, ItemKind::Portal, ItemKind::Portal, ItemKind::Skin].repeat(2) {
        place().inspect(|&cell| board.put(Item::new(kind, cell).paired(1)));
    }
    for cell in std::iter::from_fn(place).take(30) {
        board.rocks.insert(cell);
        board.free.remove(cell);
    }
    world
}

#[test]
fn nothing_unlit_changes_a_rival_s_choice_though_it_would_by_day() {
    let mut changes_by_day = 0;
    for twist in [Twist::Ice, Twist::Portals, Twist::Mines, Twist::Walls, Twist::Moult] {
        let options = Options::new(Mode::Arena).cols(18).rows(18).rivals(3);
        let mut world = started(options.twists([Twist::Night, twist]), 7);
        let rivals: Vec<_> =
            world.seats().map(|seat| Rival::new(&world, seat, 1 + seat as u8)).collect();
        while world.steps < 250 {
            world.step(|world, seat| {
                let mut both = [world.clone(), changed_in_the_dark(world, seat)];
                let ways =
                    |both: &[World; 2]| both.each_ref().map(|it| rivals[seat].steer(it, seat));
                let [way, otherwise] = ways(&both);
                assert_eq!(way, otherwise, "{twist:?}, seat {seat}, step {}", world.steps);
                both.iter_mut()
                    .for_each(|it| it.setup.rules.twists = [twist].into_iter().collect());
                let by_day = ways(&both);
                changes_by_day += u32::from(by_day[0] != by_day[1]);
                way
            });
        }
        assert!(world.eaten() > 15, "{twist:?}");
    }
    assert!(changes_by_day > 100);
}

#[test]
fn light_lies_in_a_circle_round_each_head_and_beside_each_food() {
    let mut world = started(Options::new(Mode::Duel).twists([Twist::Night]), 1);
    world.steps = 50;
    assert_eq!(night::reach(&world, &world.snakes[0]), 40);
    let square = |a: Cell, b: Cell| {
        u32::from(a.x.abs_diff(b.x)).pow(2) + u32::from(a.y.abs_diff(b.y)).pow(2)
    };
    let is_lit = |&cell: &Cell| {
        world.snakes.iter().any(|snake| square(cell, snake.body.head()) <= 16)
            || world.board.food.iter().any(|food| square(cell, food.cell) <= 1)
    };
    assert_eq!(sight::lit_cells(&world), world.board.grid.cells().filter(is_lit).collect());
}

#[test]
fn it_knows_its_own_body_in_the_dark() {
    let picture = ">>>>>>>>>>>>@. .............. .............. .............. ...........>@.";
    let mut world = ascii::multiplayer(Mode::Duel, picture, false);
    (world.steps, world.setup.rules.twists) = (50, [Twist::Night].into_iter().collect());
    let tail = Cell::new(0, 0);
    assert_eq!(
        [0, 1].map(|seat| sight::known(&world, seat).board.free.contains(tail)),
        [false, true]
    );
}

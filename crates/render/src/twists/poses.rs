//! For each twist, a small board that shows it at work.

use crate::sample::{bare, grown};
use tanchi::Game;
use tanchi::rules::Direction::{self, Down, Left, Right, Up};
use tanchi::rules::twists::mirror;
use tanchi::rules::{Cell, Food, Item, ItemKind, Mode, Sides, Twist};

type Spot = (u8, u8);

/// As few cells as will do, so that what the twist brings is large.
fn side(twist: Twist) -> u8 {
    match twist {
        Twist::Night => 5,
        Twist::Crates | Twist::Portals | Twist::Flip | Twist::Gaps | Twist::Mirror => 4,
        _ => 3,
    }
}

/// The snake's moves, the food and the items.
fn parts(twist: Twist) -> (&'static [Direction], Option<Spot>, &'static [(ItemKind, Spot)]) {
    use ItemKind::*;
    match twist {
        Twist::Flying | Twist::Shy | Twist::Shells => (&[Right], Some((1, 1)), &[]),
        Twist::Magnet => (&[Right], Some((2, 0)), &[]),
        Twist::Bonus => (&[Right], None, &[(Beetle, (1, 1))]),
        Twist::Keys => (&[Right], None, &[(Key, (0, 1)), (Chest, (2, 0))]),
        Twist::Crates => (&[Up], None, &[(Crate, (1, 0)), (Mark, (3, 0))]),
        Twist::Poison => (&[Up], None, &[(Toadstool, (2, 0)), (Toadstool, (0, 0))]),
        Twist::Walls => (&[Right], None, &[]),
        Twist::Portals => (&[Right, Right], None, &[(Portal, (2, 2)), (Portal, (0, 0))]),
        Twist::Mines => (&[Right], None, &[(Mine, (1, 1))]),
        Twist::Arrows => (&[Up], None, &[(Arrow, (1, 0)), (Arrow, (2, 0)), (Arrow, (2, 2))]),
        Twist::Ice => (&[Right], None, &[]),
        Twist::Night => (&[Down], None, &[]),
        Twist::Flip => (&[Up, Up, Right, Right, Down, Down], Some((1, 3)), &[]),
        Twist::Gaps => (&[Down, Right, Right, Up, Up, Up, Left, Left], None, &[]),
        Twist::Mirror => (&[Down, Right], None, &[]),
        Twist::Moult => {
            (&[Right], None, &[(Skin, (0, 1)), (Skin, (0, 0)), (Skin, (1, 0)), (Skin, (2, 0))])
        }
        Twist::Hunger => (&[Up], None, &[]),
        Twist::Gentle => (&[Right], Some((0, 0)), &[]),
    }
}

pub fn pose(twist: Twist) -> Game {
    use ItemKind::{Arrow, Beetle, Mine, Skin};
    let (ways, food, items) = parts(twist);
    let rocks: &[_] = if twist == Twist::Walls { &[(0, 0), (1, 1), (2, 0)] } else { &[] };
    let mut game = bare(Mode::Classic, side(twist), rocks);
    let mut arrows = [Right, Down, Left].into_iter();
    for &(kind, (x, y)) in items {
        let item = Item::new(kind, Cell::new(x, y)).paired(0);
        let way = (kind == Arrow).then(|| arrows.next()).flatten();
        let lasts = matches!(kind, Beetle | Mine | Skin);
        let (steps_left, lifetime) = (lasts.then_some(if kind == Mine { 3 } else { 9 }), 12);
        game.world.board.put(Item { way, steps_left, lifetime, ..item });
    }
    // The snake is posed under the plain rules, but a mirror must move with it.
    let twists = [twist].into_iter().collect();
    if twist == Twist::Mirror {
        game.world.setup.rules.twists = twists;
        mirror::join(&mut game.world);
    }
    let mut game = grown(game, ways);
    let world = &mut *game.world;
    world.setup.rules.twists = twists;
    let mut food = food.map(|(x, y)| Food::new(Cell::new(x, y), 1, 0));
    match (twist, &mut food) {
        (Twist::Flying, Some(food)) => food.flight = Some([Right, Up]),
        (Twist::Shy, Some(food)) => food.hops_left = Some(1),
        (Twist::Magnet, Some(food)) => food.from = Some(food.cell),
        (Twist::Shells, Some(food)) => food.shells = Some(Sides(0b1011)),
        (Twist::Poison, _) => world.snakes[0].memory.poison.dizzy_steps = 10,
        (Twist::Ice, _) => world.board.ice.extend((0..6).map(|n| Cell::new(n % 3, n / 3))),
        (Twist::Night, _) => world.steps = 99,
        (Twist::Hunger, _) => world.steps = 6,
        (Twist::Gentle, _) => world.snakes[0].is_waiting = true,
        _ => {}
    }
    food.into_iter().for_each(|food| world.board.put_food(food));
    game
}

//! After every fifth meal a beetle appears for a while. It scores more the sooner it is caught.

use crate::rules::ItemKind::Beetle;
use crate::rules::twists::kit::*;

const MEALS_A_BEETLE: u32 = 5;
/// It comes no further off than this, by a way that is open, and stays twice as long and more.
const FURTHEST_STEPS: usize = 14;
const SPARE_STEPS: u8 = 12;
/// In foods: what it is worth as it leaves, and how much more as it comes.
const LEAST_WORTH: u32 = 2;
const WORTH_OF_HASTE: u32 = 4;

pub const TWIST: Definition = Definition {
    touch: catch,
    act: tire,
    place: release,
    targets: |world, targets| targets.extend(world.board.all(Beetle).map(|b| Target::at(b.cell))),
    ..Definition::new("bonus", 3)
};

pub const BEETLE: ItemDefinition = ItemDefinition {
    is_active: true,
    leads_to_score: true,
    ..ItemDefinition::of(Twist::Bonus, Told::Always)
};
pub const LANDED: CueDefinition =
    CueDefinition::of(Twist::Bonus, 70, arpeggio(&[26, 28, 26, 28, 26], AFTER_THE_BITE, 40, 10));
pub const ESCAPED: CueDefinition =
    CueDefinition::of(Twist::Bonus, 68, Sound::Notes(&[slide([26, 14], 0, 300, 8)]));

fn priced(beetle: Item, food_points: u32) -> Item {
    let (left, lifetime) = (u32::from(beetle.steps_left.unwrap_or(0)), u32::from(beetle.lifetime));
    let points = food_points * LEAST_WORTH + food_points * WORTH_OF_HASTE * left / lifetime;
    Item { value: Some(points as u8), ..beetle }
}

fn catch(world: &mut World) {
    for index in 0..world.snakes.len() {
        let beetle = world.snakes[index].touched().and_then(|cell| world.board.take(Beetle, cell));
        if let Some(points) = beetle.and_then(|beetle| beetle.value) {
            let seat = world.seat_of(index);
            world.snakes[seat].bonus += u32::from(points);
            world.tell(index, EventKind::Caught { points });
        }
    }
}

fn tire(world: &mut World) {
    let Some((index, beetle)) = world.board.places_of(Beetle).next() else { return };
    let beetle = priced(beetle, world.points_for(1));
    world.board.items[index] = beetle;
    if beetle.steps_left == Some(0) {
        world.cue(0, Cue::Escaped, beetle.cell);
    }
}

fn release(world: &mut World) {
    if !meals(world).any(|meal| meal.is_multiple_of(MEALS_A_BEETLE)) {
        return;
    }
    let (board, seat) =
        (&world.board, world.seats().find(|&s| world.snakes[s].fed_at == world.steps));
    let head = CellSet::from_iter(seat.map(|seat| world.snakes[seat].body.head()));
    let floor = fair::enterable(world);
    let further =
        |cells: &CellSet| Some(cells.clone().spread(board.grid).within(&floor).with(cells));
    let reached: Vec<CellSet> =
        std::iter::successors(Some(head), further).take(FURTHEST_STEPS + 1).collect();
    let cells = fair::open(world).within(&reached[FURTHEST_STEPS]);
    let Some(cell) = cells.draw(world.chance(Twist::Bonus)) else { return };
    let steps = reached.iter().take_while(|cells| !cells.contains(cell)).count() as u8;
    let beetle = Item::new(Beetle, cell).lasting(2 * steps + SPARE_STEPS);
    world.board.clear_away(|item| item.kind == Beetle);
    world.board.put(priced(beetle, world.points_for(1)));
    world.cue(0, Cue::Landed, cell);
}

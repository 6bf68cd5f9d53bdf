//! Food moves one cell diagonally every second step, and bounces off whatever is not free.

use crate::rules::Direction::{Down, Left, Right, Up};
use crate::rules::twists::{fair::ShellRoom, kit::*};

/// A head can come to a cell only on every second step, so a quicker food could never be met.
const STEPS_A_MOVE: u64 = 2;

pub const TWIST: Definition =
    Definition { dress: take_off, act: fly, ..Definition::new("flying", 0) };

pub const BOUNCED: CueDefinition =
    CueDefinition::of(Twist::Flying, 28, Sound::Notes(&[note(16, 0, 40, 5)]));

fn take_off(world: &mut World, food: &mut Food) {
    let diagonals = [[Right, Up], [Right, Down], [Left, Down], [Left, Up]];
    food.flight = Some(diagonals[world.chance(Twist::Flying).rand_u32() as usize % 4]);
}

fn fly(world: &mut World) {
    if !world.steps.is_multiple_of(STEPS_A_MOVE) {
        return;
    }
    let (mut room, mut next) = (None, 0);
    while let Some(index) = world.board.food.next_active(next) {
        next = index + 1;
        let (food, grid) = (world.board.food[index], world.board.grid);
        let Some([across, along]) = food.flight else { continue };
        let (back, down) = (across.opposite(), along.opposite());
        let room = food.shells.map(|_| room.get_or_insert_with(|| ShellRoom::new(world)));
        let can_land = |cell| match &room {
            Some(room) => room.allows(world, food.cell, cell),
            None => world.board.free.contains(cell),
        };
        let flights = [[across, along], [back, along], [across, down], [back, down]];
        let landing = flights.into_iter().find_map(|flight| {
            let cell = grid.neighbour(grid.neighbour(food.cell, flight[0])?, flight[1])?;
            can_land(cell).then_some((flight, cell))
        });
        let Some((flight, cell)) = landing else { continue };
        room.into_iter().for_each(|room| room.note_move(food.cell, cell));
        world.board.move_food(index, cell);
        world.board.food[index].flight = Some(flight);
        if Some(flight) != food.flight {
            world.cue(0, Cue::Bounced, food.cell);
        }
    }
}

//! A map's exits. They open once the goal is eaten, and entering one then wins. No option names
//! them, but they have hooks as a twist does.

use crate::rules::ItemKind::Exit;
use crate::rules::OptionName;
use crate::rules::twists::kit::*;

pub const EXITS: Definition =
    Definition { lay_out, act: count_down, site: keep_off, targets, ..Definition::new("", 0) };

pub const EXIT: ItemDefinition =
    ItemDefinition { is_flat: true, leads_to_score: true, ..ItemDefinition::plain(Told::Always) };
pub const UNBARRED: CueDefinition =
    CueDefinition::plain(85, arpeggio(&[12, 16, 19, 24], AFTER_THE_BITE, 70, 14));

/// How many more foods open the exits.
pub fn foods_wanted(world: &World) -> u32 {
    world.setup.rules.get(OptionName::Goal).unwrap_or(0).saturating_sub(world.snakes[0].eaten)
}

/// The snake that has left by an exit in the latest step.
#[inline(never)]
pub fn leaver(world: &World) -> Option<usize> {
    let exits = &world.setup.map.fittings().exits;
    let has_entered = |snake: &Snake| snake.stride.is_some_and(|stride| exits.contains(&stride.to));
    world.snakes.iter().position(has_entered).filter(|_| foods_wanted(world) == 0)
}

fn lay_out(world: &mut World) {
    let value = Some(foods_wanted(world).min(u8::MAX.into()) as u8);
    world.board.clear_away(|item| item.kind == Exit);
    for &cell in &world.setup.map.fittings().exits {
        world.board.put(Item { value, ..Item::new(Exit, cell) });
    }
}

fn count_down(world: &mut World) {
    if world.snakes[0].fed_at != world.steps {
        return;
    }
    let was_shut = world.board.all(Exit).find(|exit| exit.value != Some(0));
    lay_out(world);
    if let Some(exit) = was_shut.filter(|_| foods_wanted(world) == 0) {
        world.cue(0, Cue::Unbarred, exit.cell);
    }
}

/// Food would hide an exit.
fn keep_off(world: &mut World, cell: Cell) -> Cell {
    match world.board.find(Exit, cell) {
        Some(_) => fair::open(world).draw(&mut world.chances.food).unwrap_or(cell),
        None => cell,
    }
}

fn targets(world: &World, targets: &mut Vec<Target>) {
    if foods_wanted(world) == 0 {
        targets.clear();
        targets.extend(world.board.all(Exit).map(|exit| Target::at(exit.cell)));
    }
}

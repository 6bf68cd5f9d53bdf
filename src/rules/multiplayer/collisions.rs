//! Who dies when all move at once, and what is left of them. Each fate is worked out from the
//! board as it lay, before any is carried out, so the order of the seats decides nothing.

use crate::rules::{Cause, Cell, CellSet, EventKind, Food, Goal, World};

/// A cause of death, and the seat whose snake it was on.
type Blow = (Cause, Option<usize>);

pub fn collide(world: &mut World) {
    let aims: Vec<_> = (0..world.snakes.len()).map(|seat| aim(world, seat)).collect();
    for (seat, &aim) in aims.iter().enumerate() {
        world.snakes[seat].stride = None;
        let Some(aim) = aim else { continue };
        world.snakes[seat].heading = world.snakes[seat].intent;
        match aim.and_then(|cell| head_on(world, &aims, seat, cell)) {
            Ok(cell) => world.set_out(seat, cell),
            Err((cause, killer)) => {
                world.snakes[seat].killer = killer;
                world.kill(seat, cause);
            }
        }
    }
}

fn aim(world: &World, seat: usize) -> Option<Result<Cell, Blow>> {
    let snake = Some(&world.snakes[seat]).filter(|snake| snake.is_alive())?;
    Some(world.ahead(snake, snake.intent).map_err(|cause| {
        let hit = world.board.next(snake.body.head(), snake.intent);
        (cause, hit.filter(|_| cause == Cause::Rival).and_then(|cell| world.owner_of(cell)))
    }))
}

/// Of the heads that enter one cell only the longest snake's lives, and only if it has no equal.
fn head_on(
    world: &World,
    aims: &[Option<Result<Cell, Blow>>],
    seat: usize,
    cell: Cell,
) -> Result<Cell, Blow> {
    let length = |seat: usize| world.snakes[seat].body.length();
    let entering = (0..aims.len()).filter(|&other| aims[other] == Some(Ok(cell)));
    match super::verdict::sole_best(entering, length) {
        Some(longest) if longest == seat => Ok(cell),
        longest => Err((Cause::Head, longest)),
    }
}

/// The snakes that have died in this step leave the board, and every second cell becomes food.
pub fn clear_the_dead(world: &mut World) {
    let is_lying =
        |&seat: &usize| !world.snakes[seat].is_alive() && world.snakes[seat].is_on_board();
    let dead: Vec<usize> = world.seats().filter(is_lying).collect();
    if dead.is_empty() {
        return;
    }
    let living = world.snakes.iter().filter(|snake| snake.is_alive());
    let covered: CellSet = living.flat_map(|snake| snake.body.cells()).collect();
    let board = &mut world.board;
    let flooded = board.memory.tide.water().cloned().unwrap_or_default();
    let cells = |seat: &usize| world.snakes[*seat].body.cells();
    for cell in dead.iter().flat_map(cells).filter(|&cell| !covered.contains(cell)) {
        board.free.extend(Some(cell).filter(|&cell| !flooded.contains(cell)));
        board.memory.moult.soft.remove(cell);
    }
    for cell in dead.iter().flat_map(|seat| cells(seat).step_by(2)) {
        if board.free.contains(cell) {
            board.put_food(Food { is_leftover: true, ..Food::new(cell, 1, 0) });
        }
    }
    for seat in dead {
        let snake = &mut world.snakes[seat];
        (snake.left_at, snake.memory) = (Some(world.steps), Default::default());
        snake.body.forget_trail();
        reward_killer(world, seat);
    }
}

fn reward_killer(world: &mut World, dead: usize) {
    if let (Goal::HighestScore { bounty: points, .. }, Some(killer)) =
        (world.setup.rules.goal, world.snakes[dead].killer)
    {
        let cell = world.snakes[dead].body.head();
        world.snakes[killer].bonus += u32::from(points);
        world.tell_at(killer, EventKind::Felled { points }, cell);
    }
}

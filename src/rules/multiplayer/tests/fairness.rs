use super::*;
use crate::rules::{CellSet, Twists};
use proptest::prelude::*;

#[test]
fn starts_are_symmetrical_apart_and_clear_ahead_on_every_board() {
    for (cols, rows) in [(10, 10), (11, 10), (10, 64), (20, 20), (22, 28), (63, 13)] {
        for seats in 2..=8 {
            let options = Options::new(Mode::Arena).cols(cols).rows(rows).rivals(seats - 1);
            let mut world = laid_out(options.clone(), seats);
            let grid = world.board.grid;
            let cells: CellSet = world.snakes.iter().flat_map(|snake| snake.body.cells()).collect();
            assert_eq!(cells.count(), 3 * seats);
            let opposite = |cell: Cell| match seats % 2 {
                0 => grid.image(cell),
                _ => Cell::new(cell.x, grid.image(cell).y),
            };
            // With an even number of rows, the middle lane is half a cell off.
            let is_middle = |cell: Cell| seats % 2 == 1 && cell.y.abs_diff(grid.image(cell).y) <= 1;
            assert!(cells.cells().all(|cell| is_middle(cell) || cells.contains(opposite(cell))));
            (0..5).for_each(|_| world.step(|world, seat| world.snakes[seat].heading));
            assert_eq!(fates(&world), vec![None; seats as usize], "{options:?}");
        }
    }
}

#[test]
fn over_the_seeds_each_seat_starts_in_each_place() {
    let head = |seed| laid_out(Options::new(Mode::Arena), seed).snakes[0].body.head();
    assert_eq!((0..60).map(head).collect::<CellSet>().count(), 6);
}

#[test]
fn a_food_between_two_magnets_goes_to_neither() {
    let mut world = arena(">@...1...@<");
    world.setup.rules.twists = [Twist::Magnet].into_iter().collect();
    walk(&mut world, "><");
    assert_eq!(world.board.food[0].cell, Cell::new(5, 0));
}

fn any_twists() -> impl Strategy<Value = Twists> {
    let suited = Twist::ALL.iter().copied().filter(|twist| twist.suits_multiplayer());
    let sets = prop::sample::subsequence(suited.collect::<Vec<_>>(), 0..=3);
    sets.prop_map(|twists| twists.into_iter().fold(Twists::NONE, Twists::adding))
}

/// Mostly a way that is open, so that snakes live to grow and meet, and now and then any.
fn way_for(world: &World, seat: usize, dice: u8) -> Direction {
    let open: Vec<_> = world.open_ways(seat).collect();
    let any = world.snakes[seat].heading.onward()[usize::from(dice) % 3];
    open.get(usize::from(dice) % open.len().max(1)).copied().filter(|_| dice > 8).unwrap_or(any)
}

proptest! {
    #[test]
    fn reordering_the_seats_does_not_change_who_dies_of_what_or_on_whom(
        (seed, wrap, twists) in (any::<u32>(), any::<bool>(), any_twists()),
        order in (2..=8usize).prop_flat_map(|seats| Just(Vec::from_iter(0..seats)).prop_shuffle()),
        dice in prop::collection::vec(any::<[u8; 8]>(), 150),
    ) {
        let wrap = wrap && !(twists.contains(Twist::Flying) && twists.contains(Twist::Shells));
        let options = Options::new(Mode::Arena).cols(10).rows(11).wrap(wrap).twists(twists.iter());
        let mut world = laid_out(options.rivals(order.len() as u32 - 1), seed);
        for dice in dice {
            let ways: Vec<_> = world.seats().map(|seat| way_for(&world, seat, dice[seat])).collect();
            let mut reordered = world.clone();
            reordered.snakes = order.iter().map(|&seat| world.snakes[seat].clone()).collect();
            let was_alive: Vec<_> = world.snakes.iter().map(|snake| snake.is_alive()).collect();
            world.step(|_, seat| ways[seat]);
            reordered.step(|_, seat| ways[order[seat]]);
            for (snake, &seat) in reordered.snakes.iter().zip(&order).filter(|(_, s)| was_alive[**s]) {
                let own = &world.snakes[seat];
                prop_assert_eq!((snake.fate, snake.killer.map(|k| order[k])), (own.fate, own.killer));
            }
            assert_board_adds_up(&world);
        }
    }
}

/// Each cell is free unless something is on it, and without gaps no two things share one.
fn assert_board_adds_up(world: &World) {
    let board = &world.board;
    let snakes = world.snakes_on_board().flat_map(|snake| snake.body.cells());
    let items = board.items.iter().filter(|item| !item.kind.is_flat()).map(|item| item.cell);
    let things: Vec<Cell> = snakes
        .chain(items)
        .chain(board.food.iter().map(|f| f.cell))
        .chain(board.rocks.cells())
        .collect();
    let taken: CellSet = things.iter().copied().collect();
    assert_eq!(board.free, CellSet::from_iter(board.grid.cells()).without(&taken));
    assert!(world.has(Twist::Gaps) || things.len() == taken.count() as usize);
}

//! A second snake mirrors the first through the centre of the board. What either eats counts
//! and grows both; what kills either ends the game.

use crate::rules::twists::kit::*;

pub const TWIST: Definition = Definition {
    suits_multiplayer: false,
    fits: has_room,
    steer: |world| world.snakes[1].intent = world.snakes[0].intent.opposite(),
    review: stop_together,
    digest: tell_of_meal,
    act: die_together,
    site: keep_in_reach,
    ..Definition::new("mirror", 16)
};

pub const ECHOED: CueDefinition =
    CueDefinition::of(Twist::Mirror, 36, arpeggio(&[12, 12], AFTER_THE_BITE, 120, 7));

/// The cell that is its own image, if there is one. Both heads would enter it at once.
pub fn pivot(grid: Grid) -> Option<Cell> {
    Some(Cell::new(grid.cols / 2, grid.rows / 2)).filter(|&cell| grid.image(cell) == cell)
}

/// The middle of the board and, for the sake of a wrapped one, its edges.
pub fn beside_own_image(grid: Grid) -> CellSet {
    let middle = Cell::new(grid.cols / 2, grid.rows / 2);
    CellSet::from_iter([middle, grid.image(middle)]).ringed(grid).with(&CellSet::rim(grid))
}

/// The first head's cell. In the middle row of an open board the two would start head on.
#[inline(never)]
pub fn start(map: &Map) -> Cell {
    let is_head_on = map.is_open() && map.grid.image(map.head).y == map.head.y;
    Cell::new(map.head.x, map.head.y - u8::from(is_head_on))
}

/// Whether its rocks, ice and portals are the same from the other side.
fn is_symmetrical(map: &Map) -> bool {
    let (grid, fittings) = (map.grid, map.fittings());
    let pairs = [1, 2, 3].map(|pair| {
        let ends = fittings.portals.iter().filter(|portal| portal.1 == pair);
        ends.map(|portal| portal.0).collect::<CellSet>()
    });
    [&map.rocks, &fittings.ice].into_iter().all(|cells| cells.clone().mirrored(grid) == *cells)
        && pairs.iter().all(|ends| pairs.contains(&ends.clone().mirrored(grid)))
}

/// Whether the board looks the same to both, and there is room for both and a food.
pub fn has_room(map: &Map, length: u8) -> bool {
    let first: CellSet =
        Body::straight(map.grid, start(map), map.heading, length).cells().collect();
    let mut taken = first.clone().mirrored(map.grid).with(&first).with(&map.rocks);
    let are_apart = taken.count() == map.rocks.count() + 2 * u32::from(length);
    taken.extend(pivot(map.grid));
    taken.extend(map.fittings().portals.iter().map(|portal| portal.0));
    are_apart && is_symmetrical(map) && (taken.count() as usize) < map.grid.area()
}

/// Adds the second snake. This comes before all that other twists lay out.
#[inline(never)]
pub fn join(world: &mut World) {
    let (grid, first) = (world.board.grid, &world.snakes[0]);
    let head = grid.image(first.body.head());
    let body = Body::straight(grid, head, first.heading.opposite(), first.body.length() as u8);
    body.cells().chain(pivot(grid)).for_each(|cell| world.board.free.remove(cell));
    let mut second = Snake::new(body);
    (second.is_mirror, second.owed, second.fed_at) = (true, first.owed, first.fed_at);
    world.snakes.push(second);
}

fn die_together(world: &mut World) {
    if let Some(fate) = world.snakes.iter().find_map(|snake| snake.fate) {
        world.snakes.iter_mut().for_each(|snake| _ = snake.fate.get_or_insert(fate));
    }
}

fn stop_together(world: &mut World) {
    die_together(world);
    world.snakes.iter_mut().filter(|snake| !snake.is_alive()).for_each(|snake| snake.stride = None);
}

/// A food opposite a chest or a mine could not be eaten without the other snake hitting that.
fn keep_in_reach(world: &mut World, cell: Cell) -> Cell {
    let cells = fair::enterable(world);
    if cells.contains(cell) {
        cell
    } else {
        cells.draw(world.chance(Twist::Mirror)).unwrap_or(cell)
    }
}

fn tell_of_meal(world: &mut World, _: usize) {
    if let Some(meal) = world.snakes[1].meal {
        world.cue(1, Cue::Echoed, meal.cell);
    }
}

//! A game as its state shows it, and nothing more.

use tanchi::{Cell, Direction, Food, Game, Item, ItemKind, Phase, SnakeState, Twist};

pub struct View {
    pub cols: u8,
    pub rows: u8,
    pub wrap: bool,
    pub twists: Vec<Twist>,
    pub phase: Phase,
    pub stage: Option<u8>,
    /// Whether the next step takes the last of the `seconds`.
    pub is_last_step: bool,
    pub rocks: Vec<Cell>,
    pub food: Vec<Food>,
    /// But for ice, water and waves.
    pub items: Vec<Item>,
    pub ice: Vec<Cell>,
    /// A snake, a rock or a portal may lie in it.
    pub water: Vec<Cell>,
    pub waves: Vec<Cell>,
    pub snakes: Vec<SnakeState>,
}

/// A skin with no time is still under the snake.
pub fn takes_its_cell(item: &Item) -> bool {
    match item.kind {
        ItemKind::Mark | ItemKind::Arrow | ItemKind::Exit => false,
        ItemKind::Skin => item.steps_left.is_some(),
        _ => true,
    }
}

pub fn onward(heading: Direction) -> [Direction; 3] {
    [0, 1, 3].map(|quarters| Direction::ALL[(heading as usize + quarters) % 4])
}

impl View {
    pub fn of(game: &Game) -> Self {
        let grounds = [ItemKind::Ice, ItemKind::Water, ItemKind::Wave];
        let (ground, items): (Vec<_>, _) = game.items().partition(|it| grounds.contains(&it.kind));
        let [ice, water, waves] = grounds.map(|kind| {
            ground.iter().filter(|item| item.kind == kind).map(|item| item.cell).collect()
        });
        let next_ms = game.elapsed_ms() + u64::from(game.interval_ms());
        Self {
            cols: game.cols(),
            rows: game.rows(),
            wrap: game.wrap(),
            twists: game.twists().collect(),
            phase: game.phase(),
            stage: game.stage(),
            is_last_step: game.seconds().is_some_and(|all| next_ms >= u64::from(all) * 1000),
            rocks: game.rocks().collect(),
            food: game.food().to_vec(),
            items,
            ice,
            water,
            waves,
            snakes: game.snakes().collect(),
        }
    }

    pub fn has(&self, twist: Twist) -> bool {
        self.twists.contains(&twist)
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Over | Phase::Won)
    }

    pub fn snake(&self) -> &SnakeState {
        &self.snakes[0]
    }

    pub fn head(&self) -> Cell {
        self.snake().cells[0]
    }

    pub fn area(&self) -> usize {
        usize::from(self.cols) * usize::from(self.rows)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(|y| (0..self.cols).map(move |x| Cell::new(x, y)))
    }

    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.cols) + usize::from(cell.x)
    }

    /// For each cell by its index, whether it is one of these.
    pub fn chart(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<bool> {
        let mut chart = vec![false; self.area()];
        cells.into_iter().for_each(|cell| chart[self.index(cell)] = true);
        chart
    }

    pub fn all(&self, kinds: &[ItemKind]) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| kinds.contains(&item.kind))
    }

    pub fn find(&self, kind: ItemKind, cell: Cell) -> Option<&Item> {
        self.items.iter().find(|item| item.cell == cell && item.kind == kind)
    }

    pub fn image(&self, cell: Cell) -> Cell {
        Cell::new(self.cols - 1 - cell.x, self.rows - 1 - cell.y)
    }

    /// The cell that a snake and its mirror could only enter together.
    pub fn pivot(&self) -> Option<Cell> {
        let centre = Cell::new(self.cols / 2, self.rows / 2);
        (self.has(Twist::Mirror) && self.image(centre) == centre).then_some(centre)
    }

    /// The cells of all but the snakes that leave a cell not free.
    pub fn things(&self) -> impl Iterator<Item = Cell> {
        let items = self.items.iter().filter(|item| takes_its_cell(item)).map(|item| item.cell);
        let food = self.food.iter().map(|food| food.cell);
        self.rocks.iter().copied().chain(food).chain(items).chain(self.pivot())
    }

    pub fn segments(&self) -> impl Iterator<Item = Cell> {
        self.snakes.iter().flat_map(|snake| snake.cells.iter().copied())
    }

    pub fn has_free_cell(&self) -> bool {
        self.chart(self.things().chain(self.segments()).chain(self.water.clone())).contains(&false)
    }

    /// Columns and rows, the shorter way round.
    pub fn apart(&self, a: Cell, b: Cell) -> (u8, u8) {
        let shorter = |gap: u8, side: u8| if self.wrap { gap.min(side - gap) } else { gap };
        (shorter(a.x.abs_diff(b.x), self.cols), shorter(a.y.abs_diff(b.y), self.rows))
    }

    pub fn beside(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let (dx, dy) = [(0, -1), (1, 0), (0, 1), (-1, 0)][way as usize];
        let (cols, rows) = (i16::from(self.cols), i16::from(self.rows));
        let (x, y) = (i16::from(cell.x) + dx, i16::from(cell.y) + dy);
        if (0..cols).contains(&x) && (0..rows).contains(&y) {
            return Some(Cell::new(x as u8, y as u8));
        }
        self.wrap.then(|| Cell::new(x.rem_euclid(cols) as u8, y.rem_euclid(rows) as u8))
    }

    /// Where a move leads, through any portal.
    pub fn next(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let next = self.beside(cell, way)?;
        let Some(entry) = self.find(ItemKind::Portal, next) else { return Some(next) };
        let is_exit = |exit: &&Item| exit.pair == entry.pair && exit.cell != next;
        self.beside(self.all(&[ItemKind::Portal]).find(is_exit).expect("a pair").cell, way)
    }
}

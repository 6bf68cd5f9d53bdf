//! The field that snakes move on: its rocks, food and items, and which cells are free.

use super::{Cell, CellSet, Direction, Food, Grid, Item, ItemKind, Map};

#[derive(Clone, Debug)]
pub struct Board {
    pub grid: Grid,
    pub rocks: CellSet,
    /// Oldest first.
    pub food: Vec<Food>,
    /// Oldest first. Ice, and skin that is still under a snake, are too many to list.
    pub items: Vec<Item>,
    pub ice: CellSet,
    pub shed: CellSet,
    /// Where a snake may lie across itself.
    pub crossings: CellSet,
    /// The cells with no snake, rock or food, and no item but flat ones.
    pub free: CellSet,
    /// How many cells are neither rocks nor the map's portals.
    pub floor_area: usize,
}

impl Board {
    /// What of the map stays where it is: its rocks, ice and portals.
    pub fn new(map: &Map) -> Self {
        let mut board = Self {
            grid: map.grid,
            rocks: map.rocks.clone(),
            food: Vec::new(),
            items: Vec::new(),
            ice: map.fittings().ice.clone(),
            shed: CellSet::EMPTY,
            crossings: CellSet::EMPTY,
            free: CellSet::from_iter(map.grid.cells()).without(&map.rocks),
            floor_area: map.floor_area(),
        };
        for &(cell, pair) in &map.fittings().portals {
            board.put(Item::new(ItemKind::Portal, cell).paired(pair));
        }
        board
    }

    /// Where a move from `cell` leads, or `None` at a wall. Rules, bots and drawing all ask here.
    #[inline]
    pub fn next(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let next = self.grid.neighbour(cell, way)?;
        if self.free.contains(next) { Some(next) } else { self.through_portal(next, way) }
    }

    /// One portal may lead into the next. Only a move that starts on one can go round for ever.
    #[cold]
    fn through_portal(&self, mut cell: Cell, way: Direction) -> Option<Cell> {
        for _ in 0..=self.items.len() {
            let Some(entry) = self.find(ItemKind::Portal, cell) else { return Some(cell) };
            let mut portals = self.all(ItemKind::Portal);
            let exit = portals.find(|exit| exit.pair == entry.pair && exit.cell != cell)?;
            cell = self.grid.neighbour(exit.cell, way)?;
        }
        None
    }

    /// The move that leads from one cell to another.
    pub fn way_between(&self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.next(from, way) == Some(to))
    }

    pub fn food_at(&self, cell: Cell) -> Option<&Food> {
        self.food.iter().find(|food| food.cell == cell)
    }

    #[inline]
    pub fn take_food(&mut self, cell: Cell) -> Option<Food> {
        let index = self.food.iter().position(|food| food.cell == cell)?;
        Some(self.food.remove(index))
    }

    pub fn put_food(&mut self, food: Food) {
        self.free.remove(food.cell);
        self.food.push(food);
    }

    /// Moves the food at this place in the list to a free cell.
    pub fn move_food(&mut self, index: usize, to: Cell) {
        let food = &mut self.food[index];
        self.free.insert(food.cell);
        self.free.remove(to);
        (food.from, food.cell) = (Some(food.cell), to);
    }

    pub fn all(&self, kind: ItemKind) -> impl Iterator<Item = Item> {
        self.items.iter().copied().filter(move |item| item.kind == kind)
    }

    pub fn find(&self, kind: ItemKind, cell: Cell) -> Option<Item> {
        self.items.iter().find(|item| item.cell == cell && item.kind == kind).copied()
    }

    pub fn find_pair(&self, kind: ItemKind, pair: Option<u8>) -> Option<Item> {
        self.all(kind).find(|item| item.pair == pair)
    }

    pub fn put(&mut self, item: Item) {
        if !item.kind.is_ground() {
            self.free.remove(item.cell);
        }
        self.items.push(item);
    }

    /// Removes an item that a head has entered, or that lies flat: its cell stays as it is.
    pub fn take(&mut self, kind: ItemKind, cell: Cell) -> Option<Item> {
        let index = self.items.iter().position(|item| item.cell == cell && item.kind == kind)?;
        Some(self.items.remove(index))
    }

    /// Removes items that no head has entered, and frees their cells.
    pub fn clear_away(&mut self, is_gone: impl Fn(&Item) -> bool) {
        self.items.retain(|item| {
            if is_gone(item) && !item.kind.is_ground() {
                self.free.insert(item.cell);
            }
            !is_gone(item)
        });
    }

    /// Every item, those that are not listed too.
    pub fn every_item(&self) -> impl Iterator<Item = Item> {
        let ice = self.ice.cells().map(|cell| Item::new(ItemKind::Ice, cell));
        let shed = self.shed.cells().map(|cell| Item::new(ItemKind::Skin, cell));
        ice.chain(shed).chain(self.items.iter().copied())
    }

    /// Whether there is food, even if it has yet to be unpacked.
    pub fn has_food(&self) -> bool {
        self.every_food().next().is_some()
    }

    pub fn every_food(&self) -> impl Iterator<Item = Food> {
        let holds_food = |item: &&Item| matches!(item.kind, ItemKind::Chest | ItemKind::Crate);
        let packed = self.items.iter().filter(holds_food).map(|item| item.contents());
        self.food.iter().copied().chain(packed)
    }
}

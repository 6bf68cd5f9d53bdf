//! The field that snakes move on: its rocks, food and items, and which cells are free.

use crate::rules::twists::BoardMemory;
use crate::rules::{Cell, CellSet, Direction, Food, Grid, Item, ItemKind, Map, Pieces};

#[derive(Clone, Debug, Hash)]
pub struct Board {
    pub grid: Grid,
    pub rocks: CellSet,
    pub food: Pieces<Food>,
    /// The places of the foods that the latest step has moved, which it does after any are eaten.
    moved: Vec<usize>,
    /// Those that are few enough to list. See [`Board::every_item`].
    pub items: Pieces<Item>,
    /// Something lasting has come or gone since the crates were last looked at.
    pub is_rearranged: bool,
    pub ice: CellSet,
    pub memory: BoardMemory,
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
            food: Pieces::EMPTY,
            moved: Vec::new(),
            items: Pieces::EMPTY,
            is_rearranged: false,
            ice: map.fittings().ice.clone(),
            memory: BoardMemory::default(),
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
        let is_plain = self.free.contains(next) || self.items.is_empty();
        if is_plain { Some(next) } else { self.through_portal(next, way) }
    }

    /// One portal may lead into the next. Only a move that starts on one can go round for ever.
    #[cold]
    #[inline(never)]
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
        Some(&self.food[self.food.place_at(cell)?])
    }

    #[inline]
    pub fn take_food(&mut self, cell: Cell) -> Option<Food> {
        Some(self.food.remove(self.food.place_at(cell)?))
    }

    pub fn put_food(&mut self, food: Food) {
        self.free.remove(food.cell);
        self.food.push(food);
    }

    /// Moves the food at this place in the list to a free cell.
    pub fn move_food(&mut self, index: usize, to: Cell) {
        let food = self.food[index];
        self.free.insert(food.cell);
        self.free.remove(to);
        self.food.replace(index, Food { cell: to, from: Some(food.cell), ..food });
        self.moved.push(index);
    }

    /// Begins a step: no food has moved yet, and whatever lasts so many steps has one fewer.
    #[inline]
    pub fn age(&mut self) {
        while let Some(place) = self.moved.pop() {
            self.food.get_mut(place).into_iter().for_each(|food| food.from = None);
        }
        let mut from = 0;
        while let Some(place) = self.items.next_active(from) {
            self.items[place].steps_left.iter_mut().for_each(|steps| *steps -= 1);
            from = place + 1;
        }
    }

    /// Removes the items whose steps have run out.
    #[inline]
    pub fn expire(&mut self) {
        let mut from = 0;
        while let Some(place) = self.items.next_active(from) {
            match self.items[place].steps_left {
                Some(0) => self.clear(place),
                _ => from = place + 1,
            }
        }
    }

    /// The items of a kind, with their places in the list.
    pub fn places_of(&self, kind: ItemKind) -> impl Iterator<Item = (usize, Item)> {
        let next = move |from| match kind.is_active() {
            true => self.items.next_active(from),
            false => (from < self.items.len()).then_some(from),
        };
        let places = std::iter::successors(next(0), move |place| next(place + 1));
        places.map(|place| (place, self.items[place])).filter(move |(_, item)| item.kind == kind)
    }

    pub fn all(&self, kind: ItemKind) -> impl Iterator<Item = Item> {
        self.places_of(kind).map(|(_, item)| item)
    }

    fn place_of(&self, kind: ItemKind, cell: Cell) -> Option<usize> {
        if !self.items.is_crowded() {
            return self.items.iter().position(|item| item.cell == cell && item.kind == kind);
        }
        match kind.is_flat() {
            true => Some(self.places_of(kind).find(|(_, item)| item.cell == cell)?.0),
            false => self.items.place_at(cell).filter(|&place| self.items[place].kind == kind),
        }
    }

    pub fn find(&self, kind: ItemKind, cell: Cell) -> Option<Item> {
        Some(self.items[self.place_of(kind, cell)?])
    }

    pub fn find_pair(&self, kind: ItemKind, pair: Option<u8>) -> Option<Item> {
        self.all(kind).find(|item| item.pair == pair)
    }

    #[inline(never)]
    pub fn put(&mut self, item: Item) {
        if !item.kind.is_flat() {
            self.free.remove(item.cell);
        }
        self.is_rearranged |= item.kind.is_lasting();
        self.items.push(item);
    }

    /// Removes an item that a head has entered, or that lies flat: its cell stays as it is.
    pub fn take(&mut self, kind: ItemKind, cell: Cell) -> Option<Item> {
        Some(self.lift(self.place_of(kind, cell)?))
    }

    fn lift(&mut self, place: usize) -> Item {
        self.is_rearranged |= self.items[place].kind.is_lasting();
        self.items.remove(place)
    }

    fn clear(&mut self, place: usize) {
        let item = self.lift(place);
        if !item.kind.is_flat() {
            self.free.insert(item.cell);
        }
    }

    /// Removes items that no head has entered, and frees their cells.
    pub fn clear_away(&mut self, is_gone: impl Fn(&Item) -> bool) {
        while let Some(place) = self.items.iter().position(&is_gone) {
            self.clear(place);
        }
    }

    /// Every item, those that are not listed too.
    pub fn every_item(&self) -> Vec<Item> {
        let mut items = Vec::new();
        for &kind in ItemKind::ALL {
            if let Some(cells) = (kind.definition().unlisted)(self) {
                items.extend(cells.cells().map(|cell| Item::new(kind, cell)));
            }
        }
        items.extend_from_slice(&self.items);
        items
    }

    /// Whether there is food, even if it has yet to be unpacked.
    pub fn has_food(&self) -> bool {
        self.every_food().next().is_some()
    }

    pub fn every_food(&self) -> impl Iterator<Item = Food> {
        let holds_food = |item: &&Item| item.kind.definition().holds_food;
        let packed = self.items.iter().filter(holds_food).map(|item| item.contents());
        self.food.iter().copied().chain(packed)
    }
}

//! The fifth law: the state alone tells what a step will do. This is written from the rules as
//! players are told them, and shares nothing with the engine.

use super::view::{View, onward, takes_its_cell};
use tanchi::{Cause, Cell, Direction, ItemKind, Phase, Twist};

impl View {
    pub fn forced_way(&self) -> Option<Direction> {
        let (head, heading) = (self.head(), self.snake().heading);
        let arrow = self.find(ItemKind::Arrow, head).and_then(|arrow| arrow.way);
        let way = arrow.filter(|&way| way != heading.opposite());
        let way = way.or(self.ice.contains(&head).then_some(heading));
        way.filter(|_| self.snake().waiting != Some(true))
    }

    /// The way that the snake goes if this is asked for.
    pub fn way_for(&self, asked: Direction) -> Direction {
        let is_confused = self.snake().dizzy_steps > Some(0) && asked != self.snake().heading;
        self.forced_way().unwrap_or(if is_confused { asked.opposite() } else { asked })
    }

    /// The cell that the first head enters by going this way, or what it or its mirror hits.
    pub fn entry(&self, way: Direction) -> Result<Cell, Cause> {
        let cell = self.entry_from(self.head(), way)?;
        if let Some(mirror) = self.snakes.get(1) {
            self.entry_from(mirror.cells[0], way.opposite())?;
        }
        Ok(cell)
    }

    fn entry_from(&self, head: Cell, way: Direction) -> Result<Cell, Cause> {
        let cell = self.next(head, way).ok_or(Cause::Wall)?;
        let is_free = |cell| {
            !self.water.contains(&cell)
                && !self.things().chain(self.segments()).any(|taken| taken == cell)
        };
        let is_shelled = |food: &tanchi::Food| food.shells().any(|side| side == way.opposite());
        let item = self.items.iter().find(|item| item.cell == cell && takes_its_cell(item));
        match item.map(|item| item.kind) {
            _ if self.water.contains(&cell) => Err(Cause::Tide),
            Some(ItemKind::Crate) if self.beside(cell, way).is_some_and(is_free) => Ok(cell),
            Some(ItemKind::Crate | ItemKind::Chest | ItemKind::Sealed) => Err(Cause::Rock),
            Some(ItemKind::Mine) => Err(Cause::Mine),
            Some(ItemKind::Skin) => Err(Cause::Skin),
            _ if self.rocks.contains(&cell) => Err(Cause::Rock),
            _ if self.food.iter().any(|f| f.cell == cell && is_shelled(f)) => Err(Cause::Shell),
            _ if self.pivot() == Some(cell) || self.is_solid_body(cell) => Err(Cause::Itself),
            _ => Ok(cell),
        }
    }

    fn is_solid_body(&self, cell: Cell) -> bool {
        self.snakes.iter().any(|snake| {
            let count = |cells: &[Cell]| cells.iter().filter(|&&own| own == cell).count();
            let (mut cells, mut gaps) = (&snake.cells[..], snake.gaps.as_deref().unwrap_or(&[]));
            if snake.owed == 0 {
                let (tail, rest) = cells.split_last().expect("a tail");
                (cells, gaps) = (rest, gaps.strip_suffix(&[*tail]).unwrap_or(gaps));
            }
            count(cells) > count(gaps)
        })
    }

    pub fn open_ways(&self) -> impl Iterator<Item = Direction> {
        let asked = onward(self.snake().heading).into_iter();
        asked.filter(|&asked| self.entry(self.way_for(asked)).is_ok())
    }

    /// What ends the game after a step that hit nothing, and left the snakes as in `after`.
    fn late_ending(&self, after: &View, has_flipped: bool) -> Option<Cause> {
        let is_in_blast = self.all(&[ItemKind::Mine]).any(|mine| {
            let is_near = |head: Cell| matches!(self.apart(head, mine.cell), (..=1, ..=1));
            mine.steps_left == Some(1) && after.snakes.iter().any(|snake| is_near(snake.cells[0]))
        });
        let has_eaten = after.snake().eaten > self.snake().eaten;
        let is_flooded = self.snake().tide_steps == Some(1)
            && after.snakes.iter().any(|snake| self.waves.contains(&snake.cells[0]));
        match () {
            () if after.phase == Phase::Won => None,
            () if is_in_blast && !has_flipped && !self.has(Twist::Gentle) => Some(Cause::Mine),
            () if self.snake().hunger_steps == Some(1) && !has_eaten => Some(Cause::Hunger),
            () if is_flooded && !self.has(Twist::Gentle) => Some(Cause::Tide),
            () => self.is_last_step.then_some(Cause::Time),
        }
    }

    /// Whether asking for this way explains the next view.
    pub fn leads_to(&self, asked: Direction, after: &View) -> bool {
        let (cells, cause) = (&after.snake().cells, after.snake().cause);
        match self.entry(self.way_for(asked)) {
            Ok(cell) => {
                let has_eaten = after.snake().eaten > self.snake().eaten;
                let may_flip = self.has(Twist::Flip) && has_eaten && cells.last() == Some(&cell);
                let ends_so = |has_flipped| cause == self.late_ending(after, has_flipped);
                (cells[0] == cell && ends_so(false)) || (may_flip && ends_so(true))
            }
            Err(_) if self.has(Twist::Gentle) => {
                after.snake().waiting == Some(true) && cause == self.late_ending(after, false)
            }
            Err(ending) => cause == Some(ending) && *cells == self.snake().cells,
        }
    }
}

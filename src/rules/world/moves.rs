//! Where a snake can go. The step, the bots, the face and the spoken directions all ask here.

use crate::rules::twists::{gaps, hooks};
use crate::rules::{Cause, Cell, Direction, Snake, Twist, World};

impl World {
    /// The cell that a snake's step this way would enter, or what it would hit.
    #[inline(always)]
    pub fn ahead(&self, snake: &Snake, way: Direction) -> Result<Cell, Cause> {
        let cell = self.board.grid.neighbour(snake.body.head(), way).ok_or(Cause::Wall)?;
        // Nearly every step is onto a free cell, so the rest is kept out of its way.
        if self.board.free.contains(cell) { Ok(cell) } else { self.ahead_into_taken(snake, way) }
    }

    #[cold]
    fn ahead_into_taken(&self, snake: &Snake, way: Direction) -> Result<Cell, Cause> {
        let cell = self.board.next(snake.body.head(), way).ok_or(Cause::Wall)?;
        match self.obstacle(cell, way) {
            Some(Cause::Itself) if self.is_being_left(cell) => Ok(cell),
            Some(ending) => Err(self.as_seen_by(snake, cell, ending)),
            None => Ok(cell),
        }
    }

    /// An [`obstacle`](Self::obstacle) is `Itself` for any body. This tells another seat's apart.
    pub fn as_seen_by(&self, snake: &Snake, cell: Cell, obstacle: Cause) -> Cause {
        let is_another_s = obstacle == Cause::Itself
            && self.is_multiplayer()
            && self.owner_of(cell).is_some_and(|seat| !std::ptr::eq(&self.snakes[seat], snake));
        if is_another_s { Cause::Rival } else { obstacle }
    }

    /// The seat whose snake is solid on a cell, and will still be when the tails have left. Where
    /// gaps let several lie there, it is the one that came last.
    #[inline(never)]
    pub fn owner_of(&self, cell: Cell) -> Option<usize> {
        let place_on_cell = |seat: usize| {
            let snake = Some(&self.snakes[seat]).filter(|snake| snake.is_on_board())?;
            let staying = snake.body.length() - usize::from(snake.is_leaving(cell));
            let is_solid = |&place: &usize| !(self.has(Twist::Gaps) && snake.body.is_gap(place));
            (0..staying).filter(is_solid).find(|&place| snake.body.at(place).cell == cell)
        };
        let places = self.seats().filter_map(|seat| Some((place_on_cell(seat)?, seat)));
        places.min().map(|(_, seat)| seat)
    }

    /// Whether all that is solid in a cell is a tail that is leaving it.
    fn is_being_left(&self, cell: Cell) -> bool {
        let is_leaving = |snake: &Snake| snake.is_leaving(cell);
        self.snakes.iter().any(is_leaving)
            && !(self.has(Twist::Gaps) && gaps::is_solid_but_for_tails(self, cell))
    }

    /// What a head would hit by entering a cell this way, as things now lie.
    pub fn obstacle(&self, cell: Cell, way: Direction) -> Option<Cause> {
        let board = &self.board;
        if board.free.contains(cell) {
            return None;
        }
        if let Some(cause) = hooks::bars(self, cell) {
            return Some(cause);
        }
        if board.rocks.contains(cell) {
            return Some(Cause::Rock);
        }
        if let Some(food) = board.food_at(cell) {
            return hooks::guard(self, food, way);
        }
        match board.items.place_at(cell).map(|place| board.items[place].kind) {
            None if self.has(Twist::Gaps) && gaps::is_gap(self, cell) => None,
            None => Some(Cause::Itself),
            Some(kind) if (kind.definition().gives_way)(board, cell, way) => None,
            Some(kind) => kind.definition().kills_by,
        }
    }

    /// The way that the ground takes a snake, whatever its seat would ask for.
    #[inline]
    pub fn forced_way(&self, snake: &Snake) -> Option<Direction> {
        if self.is_twisted() && !snake.is_waiting { hooks::force(self, snake) } else { None }
    }

    /// What a seat's snake, or else its mirror, would hit by a step this way.
    pub fn danger(&self, seat: usize, way: Direction) -> Option<Cause> {
        self.team(seat).find_map(|index| {
            let snake = &self.snakes[index];
            self.ahead(snake, if snake.is_mirror { way.opposite() } else { way }).err()
        })
    }

    /// The other seats' living snakes, with their seats.
    pub fn living_but(&self, seat: usize) -> impl Iterator<Item = (usize, &Snake)> {
        let seated = self.snakes[self.seats()].iter().enumerate();
        seated.filter(move |&(other, snake)| other != seat && snake.is_alive())
    }

    /// The seats whose snakes are no shorter than this one's, and could put their heads on a cell next.
    pub fn contenders(&self, seat: usize, cell: Cell) -> impl Iterator<Item = usize> {
        let length = self.snakes[seat].body.length();
        let contenders = self.living_but(seat).filter(move |(_, other)| {
            other.body.length() >= length
                && self.board.way_between(other.body.head(), cell).is_some()
        });
        contenders.map(|(other, _)| other)
    }

    /// The ways that a seat can go and live: straight on first.
    pub fn open_ways(&self, seat: usize) -> impl Iterator<Item = Direction> {
        let snake = &self.snakes[seat];
        let forced = self.forced_way(snake);
        (snake.heading.onward().into_iter())
            .filter(move |&way| forced.is_none_or(|forced| forced == way))
            .filter(move |&way| self.danger(seat, way).is_none())
    }

    /// Swaps head and tail, unless the new head would have no way to go. Returns whether it did.
    pub(crate) fn turn_round(&mut self, seat: usize) -> bool {
        let reverse = |world: &mut Self| {
            world.team(seat).for_each(|index| world.snakes[index].turn_round());
        };
        reverse(self);
        let has_a_way = self.open_ways(seat).next().is_some();
        if !has_a_way {
            reverse(self);
        }
        self.team(seat).for_each(|index| self.snakes[index].has_turned_round = has_a_way);
        has_a_way
    }
}

//! What a bot needs to ask of a game. All of it is what a player can see.

use super::Game;
use crate::rules::{Cause, Cell, Direction};

impl Game {
    /// Where a move from a cell leads, through edges and portals. `None` at a wall, or from a cell
    /// that is not on the board.
    pub fn leads_to(&self, from: Cell, way: Direction) -> Option<Cell> {
        let is_on_board = from.x < self.cols() && from.y < self.rows();
        is_on_board.then(|| self.world.board.next(from, way))?
    }

    /// The same, if a head could enter that cell as things lie now. Flood the board with this.
    pub fn open_step(&self, from: Cell, way: Direction) -> Option<Cell> {
        self.leads_to(from, way).filter(|&cell| self.world.obstacle(cell, way).is_none())
    }

    /// What a seat's snake would run into by going this way in the next step. A tail that is leaving
    /// is no danger. For a snake that is dead, it is what it died of.
    ///
    /// # Panics
    ///
    /// If the game has no such seat.
    pub fn danger(&self, way: Direction, seat: usize) -> Option<Cause> {
        self.world.snakes[self.world.seats()][seat].fate.or_else(|| self.world.danger(seat, way))
    }

    /// Whether that step meets no [`danger`](Game::danger), and no head that would win the cell can
    /// enter it too. What twists do besides, such as a blast or a slide, shows by stepping a clone.
    ///
    /// ```
    /// use tanchi::{Direction, Game, Options};
    ///
    /// let game = Game::new(&Options::default().map("..>#/..../..../...."))?;
    /// assert!(!game.is_safe(Direction::Right, 0) && game.is_safe(Direction::Down, 0));
    /// # Ok::<(), tanchi::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the game has no such seat.
    pub fn is_safe(&self, way: Direction, seat: usize) -> bool {
        let cell = self.leads_to(self.world.snakes[seat].body.head(), way);
        self.danger(way, seat).is_none()
            && cell.is_some_and(|cell| self.world.contenders(seat, cell).next().is_none())
    }
}

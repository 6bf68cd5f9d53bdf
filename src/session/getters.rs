//! Reading a game: one value at a time. "The snake" is the one in the first seat.

use super::{Game, Phase};
use crate::rules::{Cause, Cell, Date, Direction, Food, Item, Mode, Snake, SnakeState, Twist};

impl Game {
    #[inline]
    #[doc(hidden)]
    pub fn own_snake(&self) -> &Snake {
        &self.world.snakes[self.seat]
    }

    /// The mode.
    pub fn mode(&self) -> Mode {
        self.world.setup.mode
    }

    /// The seed in force, whether given or drawn.
    pub fn seed(&self) -> u32 {
        self.world.seed
    }

    /// The board's width in cells.
    pub fn cols(&self) -> u8 {
        self.world.board.grid.cols
    }

    /// The board's height in cells.
    pub fn rows(&self) -> u8 {
        self.world.board.grid.rows
    }

    /// Whether leaving one edge enters at the opposite one.
    pub fn wrap(&self) -> bool {
        self.world.board.grid.wrap
    }

    /// The level, in a mode that has levels.
    pub fn level(&self) -> Option<u8> {
        self.world.setup.level
    }

    /// The maze, the round or the journey's stage, counted from 1, in a mode that has them.
    pub fn stage(&self) -> Option<u8> {
        self.world.progress.number()
    }

    /// The day, in `daily` and `quest`.
    pub fn date(&self) -> Option<Date> {
        self.world.setup.date
    }

    /// Where the game stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The twists in force, in the order of [`Twist::ALL`].
    pub fn twists(&self) -> impl Iterator<Item = Twist> + use<> {
        self.world.setup.rules.twists.iter()
    }

    /// The option `goal`: how many foods win.
    pub fn goal(&self) -> Option<u32> {
        self.world.setup.rules.get(crate::OptionName::Goal)
    }

    /// The option `seconds`: how long the game or a duel's round lasts at most.
    pub fn seconds(&self) -> Option<u32> {
        self.world.setup.rules.get(crate::OptionName::Seconds)
    }

    /// The milliseconds that are left of those seconds.
    pub fn ms_left(&self) -> Option<u64> {
        self.world.ms_left()
    }

    /// How many of the first seats are players': 1 in a mode for one snake.
    pub fn players(&self) -> usize {
        self.world.setup.seats.players.into()
    }

    /// How many seats after those are rivals'.
    pub fn rivals(&self) -> usize {
        self.world.setup.seats.rivals.into()
    }

    /// The rivals' skill, in `duel` and `arena`.
    pub fn skill(&self) -> Option<u8> {
        self.world.is_battle().then_some(self.world.setup.seats.skill)
    }

    /// The seat that has won a duel or an arena. A draw has none.
    pub fn winner(&self) -> Option<usize> {
        self.world.winner()
    }

    /// What the snake died of, while it is dead.
    pub fn cause(&self) -> Option<Cause> {
        self.own_snake().fate
    }

    /// The snake's cells, head first.
    pub fn snake(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.own_snake().body.cells()
    }

    /// Every snake: one for each seat, and then any mirror.
    pub fn snakes(&self) -> impl ExactSizeIterator<Item = SnakeState> {
        (0..self.world.snakes.len()).map(|index| self.world.snake_state(index))
    }

    /// The head's cell.
    pub fn head(&self) -> Cell {
        self.own_snake().body.head()
    }

    /// The way that the head faces. Queued turns do not show here.
    pub fn heading(&self) -> Direction {
        self.own_snake().heading
    }

    /// The food that can be eaten, oldest first.
    pub fn food(&self) -> &[Food] {
        &self.world.board.food
    }

    /// The rocks, in reading order.
    pub fn rocks(&self) -> impl Iterator<Item = Cell> {
        self.world.board.rocks.cells()
    }

    /// What twists and the map have put on the board besides food and rocks.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.world.board.every_item().into_iter()
    }

    /// The score.
    pub fn score(&self) -> u32 {
        self.world.score(self.own_snake())
    }

    /// How many foods have been eaten.
    pub fn eaten(&self) -> u32 {
        self.own_snake().eaten
    }

    /// Segments earned but not yet grown.
    pub fn owed(&self) -> u32 {
        self.own_snake().owed
    }

    /// How many steps have been taken, a fatal one included.
    pub fn steps(&self) -> u64 {
        self.world.steps
    }

    /// The sum of the steps' milliseconds.
    pub fn elapsed_ms(&self) -> u64 {
        self.world.elapsed_ms
    }

    /// The next step's milliseconds, boost included.
    pub fn interval_ms(&self) -> u32 {
        self.world.interval_ms()
    }

    /// Whether boost is on.
    pub fn boost(&self) -> bool {
        self.world.boost
    }

    /// Whether the autopilot or a bot has taken a step of this game.
    pub fn assisted(&self) -> bool {
        self.assisted
    }

    /// Whether a step of this game was taken in the element's turn-by-turn play.
    pub fn turn_by_turn(&self) -> bool {
        self.turn_by_turn
    }
}

//! One puzzle in play, with its history.

use crate::hints::Hints;
use crate::history::{Action, History};
use crate::{Answer, Ending, MOST_POSITIONS, Motion, Origin, Position, Puzzle, Search, content};
use tanchi::session::Command;
use tanchi::{Cause, Direction, Error, Events, Key, Mode, OptionError, OptionName, Options, Phase};

/// The time between the moves of a watched game.
pub(crate) const WATCH_MS: u32 = 400;

#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) puzzle: Puzzle,
    pub(crate) origin: Origin,
    pub(crate) par: Option<u32>,
    pub(crate) history: History,
    pub(crate) position: Position,
    /// Those since the last restart.
    pub(crate) steps: u32,
    pub(crate) hints: Hints,
    /// While the puzzle is neither won nor lost.
    pub(crate) phase: Phase,
    /// A code steers it, and so much time has passed since its last move.
    pub(crate) watched_ms: Option<f64>,
}

impl Game {
    /// A game of [`Mode::Puzzle`], in the phase `Ready`: of the options' map, date or stage.
    pub fn new(options: &Options) -> Result<Self, Error> {
        if options.mode != Mode::Puzzle {
            return Err(OptionError::Value(OptionName::Mode).into());
        }
        options.check()?;
        let stage = options.number(OptionName::Stage).unwrap_or(1) as u8;
        Ok(match &options.map {
            Some(text) => Self::ready(Puzzle::parse(text)?, Origin::Map, None),
            None => {
                let origin = options.date.map_or(Origin::Stage(stage), Origin::Day);
                let (puzzle, par) = content::find(origin)
                    .ok_or(OptionError::ValueIn(OptionName::Stage, Mode::Puzzle))?;
                Self::ready(puzzle, origin, Some(par))
            }
        })
    }

    /// A map that is not the one that its origin has is just a map.
    pub(crate) fn of(puzzle: Puzzle, origin: Origin) -> Self {
        let par = content::find(origin).filter(|(own, _)| *own == puzzle).map(|(_, par)| par);
        Self::ready(puzzle, if par.is_some() { origin } else { Origin::Map }, par)
    }

    fn ready(puzzle: Puzzle, origin: Origin, par: Option<u32>) -> Self {
        Self {
            origin,
            par,
            history: History::default(),
            position: puzzle.start.clone(),
            steps: 0,
            hints: Hints::default(),
            phase: Phase::Ready,
            watched_ms: None,
            puzzle,
        }
    }

    /// The same puzzle, unplayed.
    pub fn fresh(&self) -> Self {
        Self::ready(self.puzzle.clone(), self.origin, self.par)
    }

    /// The options that make this puzzle.
    pub fn options(&self) -> Options {
        let options = Options::new(Mode::Puzzle);
        match self.origin {
            Origin::Map => options.map(self.puzzle.text()),
            Origin::Stage(stage) => options.stage(stage.into()),
            Origin::Day(date) => options.date(date),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The fewest moves, for a stage or a date.
    pub fn par(&self) -> Option<u32> {
        self.par
    }

    /// The moves since the start or the last restart.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    pub fn moves(&self) -> Vec<Direction> {
        self.history.moves()
    }

    /// How many times the solver has shown a move. A restart after a win begins a new count.
    pub fn hints(&self) -> u32 {
        self.hints.shown
    }

    pub fn count_hint(&mut self) {
        self.hints.shown = self.hints.shown.saturating_add(1);
    }

    pub fn phase(&self) -> Phase {
        match self.position.ending() {
            Some(Ending::Won) => Phase::Won,
            Some(Ending::Lost(_)) => Phase::Over,
            None => self.phase,
        }
    }

    pub fn cause(&self) -> Option<Cause> {
        match self.position.ending()? {
            Ending::Lost(cause) => Some(cause),
            Ending::Won => None,
        }
    }

    pub fn eaten(&self) -> u32 {
        (self.puzzle.start.food.len() - self.position.food.len()) as u32
    }

    /// Makes a move with all its falls, which also starts the game. Returns whether it was allowed.
    pub fn turn(&mut self, way: Direction) -> bool {
        self.watched_ms.is_none() && self.play_watched(way, &mut |_, _| {})
    }

    /// The same in any game, and `watch` sees each motion of the move.
    pub fn play_watched(
        &mut self,
        way: Direction,
        mut watch: &mut dyn FnMut(Motion, &Position),
    ) -> bool {
        let is_allowed = self.position.play_watched(&self.puzzle.board, way, &mut watch);
        if is_allowed {
            self.add(Some(way));
            (self.steps, self.phase) = (self.steps + 1, Phase::Running);
        }
        is_allowed
    }

    fn add(&mut self, action: Action) {
        if self.history.next() != Some(action) {
            self.hints.forget_tries_from(self.history.done);
        }
        self.history.add(action);
    }

    /// Whether a code steers it.
    pub fn is_watched(&self) -> bool {
        self.watched_ms.is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.history.done > 0
    }

    /// Takes back a move or a restart, also after the end. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let can_undo = self.can_undo();
        if can_undo {
            self.go_to(self.history.done - 1);
        }
        can_undo
    }

    /// What [`Game::redo`] would do: a move, or with none a restart.
    pub fn undone(&self) -> Option<Option<Direction>> {
        self.history.next()
    }

    /// Does again what was last undone, and returns whether there was anything.
    pub fn redo(&mut self) -> bool {
        match self.undone() {
            Some(Some(way)) => self.play_watched(way, &mut |_, _| {}),
            Some(None) => self.restart(),
            None => false,
        }
    }

    /// Goes back to the start, which can be undone. Returns whether it was anywhere else.
    pub fn restart(&mut self) -> bool {
        let has_moved = self.steps > 0;
        if has_moved {
            let at = self.history.done;
            self.add(None);
            if self.phase() == Phase::Won {
                self.hints.begin_try(at);
            }
            (self.position, self.steps, self.phase) = (self.puzzle.start.clone(), 0, Phase::Ready);
        }
        has_moved
    }

    /// Undoes or redoes so many actions at once, as far as there are any.
    pub fn skip(&mut self, actions: i32) {
        let done = self.history.done.saturating_add_signed(actions as isize);
        self.go_to(done.min(self.history.actions.len()));
    }

    /// A move takes so little time that playing them all again is as good as keeping positions.
    pub(crate) fn go_to(&mut self, done: usize) {
        self.hints.travel(self.history.done, done);
        self.history.done = done;
        let moves = self.history.moves();
        self.position = self.position_after(&moves);
        self.steps = moves.len() as u32;
        self.phase = if moves.is_empty() { Phase::Ready } else { Phase::Running };
    }

    /// Where these moves lead from the start.
    pub fn position_after(&self, moves: &[Direction]) -> Position {
        let mut position = self.puzzle.start.clone();
        for &way in moves {
            position.play(&self.puzzle.board, way);
        }
        position
    }

    /// A shortest list of moves that wins from here, if any does. It fails with
    /// [`Error::TooLarge`] past [`MOST_POSITIONS`].
    pub fn solve(&self) -> Result<Option<Vec<Direction>>, Error> {
        match Search::new(&self.puzzle, &self.position, MOST_POSITIONS).finish() {
            Answer::Solved(moves) => Ok(Some(moves)),
            Answer::Unsolvable => Ok(None),
            Answer::GaveUp => Err(Error::TooLarge),
        }
    }

    /// Applies a key, and returns whether it has a meaning just now. A new game is a restart.
    pub fn press(&mut self, key: Key) -> bool {
        self.send(key.command())
    }

    #[doc(hidden)]
    pub fn send(&mut self, command: Command) -> bool {
        match command.meaning(self.phase()) {
            Some(Command::Start) => self.phase = Phase::Running,
            Some(Command::Stop) => self.phase = Phase::Paused,
            Some(Command::Reset) if self.watched_ms.is_some() => self.go_to(0),
            Some(Command::Reset) => _ = self.restart(),
            meaning => return meaning.and_then(Command::way).is_some_and(|way| self.turn(way)),
        }
        true
    }

    /// Lets time pass, which matters only to a watched game.
    pub fn tick(&mut self, ms: f64) -> Events {
        if self.is_move_due(ms) { self.step() } else { Events::NONE }
    }

    /// Lets time pass in a watched game, and returns whether that is time for its next move.
    #[doc(hidden)]
    pub fn is_move_due(&mut self, ms: f64) -> bool {
        let is_running = self.phase() == Phase::Running && ms > 0.0;
        let Some(waited) = self.watched_ms.as_mut().filter(|_| is_running) else { return false };
        *waited += ms;
        let is_due = *waited >= WATCH_MS.into();
        if is_due {
            *waited = 0.0;
        }
        is_due
    }

    /// Makes the next move of a watched game that is running. It pauses where its code runs out.
    pub fn step(&mut self) -> Events {
        if self.watched_ms.is_none() || self.phase() != Phase::Running {
            return Events::NONE;
        }
        let eaten = self.eaten();
        let when = |is_so, events| if is_so { events } else { Events::NONE };
        let has_moved = self.redo();
        if self.undone().is_none() {
            self.phase = Phase::Paused;
        }
        when(has_moved, Events::MOVED)
            | when(self.eaten() > eaten, Events::ATE)
            | when(self.position.ending().is_some(), Events::ENDED)
    }

    /// Its moves since the last restart, to be watched from the start.
    pub fn watched(&self) -> Self {
        let (history, hints) = (self.history.line(0), self.hints.alone());
        Self { history, hints, watched_ms: Some(0.0), ..self.fresh() }
    }
}

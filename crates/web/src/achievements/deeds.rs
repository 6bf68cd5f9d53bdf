//! What the player did in a game that its last position does not show.

use tanchi::rules::{Cell, Cue, EventKind, World};
use tanchi::session::playback::Reader;
use tanchi::{Direction, Error, Game, Phase};

/// That of the highest level.
const FASTEST_MS: u32 = 50;

#[derive(Debug, Default)]
pub struct Deeds {
    /// Without boost.
    pub fastest_meals: u32,
    /// In a row, with boost on all the way.
    pub most_boosted_meals: u32,
    boosted_meals: u32,
    /// From the start, until the snake had turned both ways.
    pub one_sided_meals: u32,
    has_turned: [bool; 2],
    /// The length at which the head has entered the cell that the tail was leaving.
    pub longest_ring: usize,
    pub corners: [bool; 4],
    pub beetles: u32,
    pub warps: u32,
    pub crossings: u32,
    pub dizzy_meals: u32,
    pub blasts_outlived: u32,
    /// The time of each meal, in a stage or a quest.
    pub meal_ms: Vec<u64>,
}

/// The snake as a step found it.
struct Before {
    heading: Direction,
    tail: Cell,
    is_dizzy: bool,
    is_boosted: bool,
    step_ms: u32,
}

impl Deeds {
    /// Takes a code's next step, and notes what the player did in it.
    pub fn witness(&mut self, reader: &mut Reader) -> Result<(), Error> {
        let (game, snake) = (&reader.game, reader.game.own_snake());
        let before = Before {
            heading: snake.heading,
            tail: snake.body.tail(),
            is_dizzy: snake.is_dizzy(),
            is_boosted: game.boost(),
            step_ms: game.interval_ms(),
        };
        reader.step()?;
        self.note_step(&before, &reader.game.world);
        Ok(())
    }

    fn note_move(&mut self, before: &Before, world: &World) {
        let (snake, grid) = (&world.snakes[0], world.board.grid);
        let Some(stride) = snake.stride else { return };
        for (has_turned, quarters) in self.has_turned.iter_mut().zip([1, 3]) {
            *has_turned |=
                !snake.has_turned_round && snake.heading == before.heading.rotated(quarters);
        }
        if stride.to == before.tail {
            self.longest_ring = self.longest_ring.max(snake.body.length());
        }
        let (right, bottom) = (grid.cols - 1, grid.rows - 1);
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
        for (was_there, (x, y)) in self.corners.iter_mut().zip(corners) {
            *was_there |= stride.to == Cell::new(x, y);
        }
    }

    fn note_meal(&mut self, before: &Before) {
        self.fastest_meals += u32::from(before.step_ms <= FASTEST_MS && !before.is_boosted);
        self.boosted_meals += u32::from(before.is_boosted);
        self.most_boosted_meals = self.most_boosted_meals.max(self.boosted_meals);
        self.one_sided_meals += u32::from(self.has_turned != [true; 2]);
        self.dizzy_meals += u32::from(before.is_dizzy);
    }

    fn note_step(&mut self, before: &Before, world: &World) {
        self.note_move(before, world);
        if !before.is_boosted {
            self.boosted_meals = 0;
        }
        if world.setup.stage.is_some() {
            self.meal_ms.resize(world.eaten() as usize, world.elapsed_ms);
        }
        let is_alive = world.snakes[0].is_alive();
        for event in world.events.iter().filter(|event| world.seat_of(event.snake) == 0) {
            match event.kind {
                EventKind::Ate { .. } => self.note_meal(before),
                EventKind::Caught { .. } => self.beetles += 1,
                // A mirror's are the same ones over again.
                _ if event.snake > 0 => {}
                EventKind::Cue { cue: Cue::Warped } => self.warps += 1,
                EventKind::Cue { cue: Cue::Crossed } => self.crossings += 1,
                // Among several snakes it may have been anybody's.
                EventKind::Cue { cue: Cue::Blasted } if is_alive && !world.is_multiplayer() => {
                    self.blasts_outlived += 1;
                }
                _ => {}
            }
        }
    }
}

pub fn is_full(game: &Game) -> bool {
    game.phase() == Phase::Won && game.world.board.free.is_empty() && !game.world.board.has_food()
}

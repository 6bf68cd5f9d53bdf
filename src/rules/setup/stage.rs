//! What a stage of the journey or a quest has beyond its options.

use crate::rules::{Cell, Cue, Direction, EventKind, Grid, Twist, World};
use serde::Serialize;

pub const STAGES: u8 = 40;

/// How many stages `puzzle` has.
pub const PUZZLES: u8 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// In the journey.
    pub number: Option<u8>,
    /// With a feat, the first is the most seconds for the star for time. Without one, as in a quest
    /// or an older code, they are the most seconds for three stars and for two.
    pub par: [u16; 2],
    pub feat: Option<Feat>,
    /// So many of these play as the setup has rivals.
    pub entrants: [Entrant; 3],
}

impl Stage {
    /// With no feat and no rivals.
    pub const fn timed(number: Option<u8>, par: [u16; 2]) -> Self {
        Self { number, par, feat: None, entrants: [Entrant::NONE; 3] }
    }

    /// For a win that took so long, but for any feat.
    pub fn stars_for(&self, ms: u64) -> u8 {
        1 + self.par.iter().filter(|&&seconds| ms <= u64::from(seconds) * 1000).count() as u8
    }
}

/// A rival that a stage places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub head: Cell,
    pub heading: Direction,
    pub length: u8,
    pub skill: u8,
    /// A twist that works for it alone, which makes it a boss.
    pub trick: Option<Twist>,
}

impl Entrant {
    pub const NONE: Self =
        Self { head: Cell::new(0, 0), heading: Direction::Up, length: 0, skill: 0, trick: None };
}

/// What a stage gives its third star for: at least so many of something, or at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feat {
    pub tally: Tally,
    pub number: u16,
}

impl Feat {
    pub fn is_met_by(self, count: u16) -> bool {
        if self.tally.is_limit() { count <= self.number } else { count >= self.number }
    }
}

macro_rules! tallies {
    ($($(#[$doc:meta])* $variant:ident $name:literal $is_limit:literal,)*) => {
        /// What a feat counts. Codes know each by its place here, so new ones go at the end.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "testing", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
        pub enum Tally {
            $($(#[$doc])* $variant,)*
        }

        impl Tally {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// Whether fewer are better.
            pub fn is_limit(self) -> bool {
                [$($is_limit),*][self as usize]
            }
        }
    };
}

tallies! {
    Turns "turns" true,
    Meals "meals" false,
    /// The meals of all the rivals.
    Losses "losses" true,
    /// Rivals that die on the player's snake.
    Catches "catches" false,
    /// Times through the edge of a board that wraps.
    Laps "laps" false,
    Beetles "beetles" false,
    Bumps "bumps" true,
    Warps "warps" false,
    Pushes "pushes" true,
    Blasts "blasts" false,
    Breaks "breaks" false,
    Slides "slides" false,
    Crossings "crossings" false,
    Toadstools "toadstools" true,
    /// The mirror's meals.
    Echoes "echoes" false,
    Pangs "pangs" true,
}

impl Serialize for Tally {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl Tally {
    /// How many the latest step has added. One that only goes straight on adds none.
    #[inline(never)]
    pub fn in_latest_step(self, world: &World) -> u16 {
        let (snake, grid) = (&world.snakes[0], world.board.grid);
        let [head, neck] = [0, 1].map(|index| snake.body.at(index));
        let has_moved = snake.stride.is_some() && !snake.has_turned_round;
        let walled = Grid { wrap: false, ..grid };
        let own_cue = |cue| move |seat, kind| seat == 0 && kind == EventKind::Cue { cue };
        let count = |is_counted: &dyn Fn(usize, EventKind) -> bool| {
            world.events.iter().filter(|event| is_counted(event.snake, event.kind)).count() as u16
        };
        let is_meal = |kind| matches!(kind, EventKind::Ate { .. });
        let cue = match self {
            Self::Turns => return (has_moved && head.way != neck.way).into(),
            Self::Laps => {
                return (has_moved && walled.neighbour(neck.cell, head.way).is_none()).into();
            }
            Self::Meals => return count(&|seat, kind| is_meal(kind) && world.seat_of(seat) == 0),
            Self::Losses | Self::Echoes => return count(&|seat, kind| is_meal(kind) && seat > 0),
            Self::Catches => {
                let is_caught = |seat: usize| world.snakes[seat].killer == Some(0);
                return count(&|seat, kind| {
                    matches!(kind, EventKind::Died { .. }) && is_caught(seat)
                });
            }
            Self::Beetles => {
                return count(&|seat, kind| seat == 0 && matches!(kind, EventKind::Caught { .. }));
            }
            Self::Bumps => Cue::Bumped,
            Self::Warps => Cue::Warped,
            Self::Pushes => Cue::Pushed,
            Self::Blasts => Cue::Blasted,
            Self::Breaks => Cue::Broke,
            Self::Slides => Cue::Slid,
            Self::Crossings => Cue::Crossed,
            Self::Toadstools => Cue::Poisoned,
            Self::Pangs => Cue::Starving,
        };
        count(&own_cue(cue))
    }
}

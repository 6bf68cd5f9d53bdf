//! What the lists in `mod.rs` become.

/// An enum, with `ALL` its variants in order, and a `match` that leads to the definition of each.
macro_rules! listed {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident: $definition:ty {
            $($(#[$own_attribute:meta])* $variant:ident => $value:expr,)*
        }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
        #[cfg_attr(feature = "testing", derive(ts_rs::TS))]
        $(#[$attribute])*
        #[serde(rename_all = "lowercase")]
        pub enum $name {
            $($(#[$own_attribute])* $variant,)*
        }

        impl $name {
            /// Every one. Later releases may add to the end.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            // Inlined, only the part that the caller reads is compiled.
            #[doc(hidden)]
            #[inline(always)]
            pub const fn definition(self) -> $definition {
                match self {
                    $(Self::$variant => $value,)*
                }
            }
        }
    };
}

/// `SnakeState`, with an optional field for each that is given, and the function that fills it.
macro_rules! snake_state {
    ($($(#[$doc:meta])* $field:ident: $type:ty => $report:path,)*) => {
        /// One snake. A mirror shares the first snake's meals and score.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        #[cfg_attr(feature = "testing", derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        #[cfg_attr(not(feature = "internal"), non_exhaustive)]
        pub struct SnakeState {
            /// Whose it is.
            pub kind: SnakeKind,
            /// Head first. A dead snake keeps its last.
            pub cells: Vec<Cell>,
            /// The way that the head faces.
            pub heading: Direction,
            /// Segments earned but not yet grown.
            pub owed: u32,
            /// How many foods it has eaten.
            pub eaten: u32,
            /// Its score.
            pub score: u32,
            /// How many rounds it has won. In a stage, the player's counts the rivals' deaths.
            pub wins: u32,
            /// What it died of. Where others play on, a dead snake is no longer on the board.
            pub cause: Option<Cause>,
            /// In `arena`, while it is dead and there is a safe place for it.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[cfg_attr(feature = "testing", ts(optional))]
            pub comeback: Option<Comeback>,
            $(
                $(#[$doc])*
                #[serde(skip_serializing_if = "Option::is_none")]
                #[cfg_attr(feature = "testing", ts(optional))]
                pub $field: Option<$type>,
            )*
        }

        impl SnakeState {
            /// One that has done nothing yet.
            #[doc(hidden)]
            pub fn new(kind: SnakeKind, cells: Vec<Cell>, heading: Direction) -> Self {
                let (owed, eaten, score, wins, cause, comeback) = Default::default();
                Self { kind, cells, heading, owed, eaten, score, wins, cause, comeback, $($field: None,)* }
            }
        }

        impl World {
            pub fn snake_state(&self, index: usize) -> SnakeState {
                let (snake, seated) = (&self.snakes[index], &self.snakes[self.seat_of(index)]);
                SnakeState {
                    kind: self.kind_of(index),
                    cells: snake.body.cells().collect(),
                    heading: snake.heading,
                    owed: snake.owed,
                    eaten: seated.eaten,
                    score: self.score(seated),
                    wins: snake.wins.into(),
                    cause: snake.fate,
                    comeback: snake.comeback,
                    $($field: $report(self, index),)*
                }
            }
        }
    };
}

pub(super) use {listed, snake_state};

//! The things that a player has to find out, and the stage that teaches each.

/// What one move can do. "Rests" is said of the position after all its falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trick {
    /// The snake eats.
    Eat,
    /// It rests upright on its tail, and is at least three long.
    Rear,
    /// It falls.
    Fall,
    /// Its head rests on the exit while food is left.
    Cross,
    /// It wins with a move after which nothing is under it.
    Lunge,
    /// It falls into the exit.
    Dive,
    /// It falls, and lands with a part hanging lower than all that is held.
    Snag,
    /// It rests on food alone.
    Perch,
    /// It eats and falls in one move.
    Undermine,
    /// It rests with a segment just above spikes.
    Span,
    /// It rests on boxes alone.
    Step,
    /// It pushes a box sideways.
    Push,
    /// A box falls.
    Topple,
    /// It rests on boxes alone, and one of those is on spikes.
    Cap,
    /// It pushes several boxes at once.
    Row,
    /// A box leaves the map.
    Discard,
    /// A box rests on it.
    Carry,
    /// It pushes a box upward.
    Lift,
    /// A box comes to rest on food, or leaves it.
    Shelve,
}

impl Trick {
    /// Each with the stage that teaches it.
    pub const LESSONS: [(Self, u8); 19] = [
        (Self::Eat, 1),
        (Self::Rear, 2),
        (Self::Fall, 3),
        (Self::Cross, 5),
        (Self::Lunge, 6),
        (Self::Dive, 7),
        (Self::Snag, 9),
        (Self::Perch, 13),
        (Self::Undermine, 15),
        (Self::Span, 25),
        (Self::Step, 37),
        (Self::Push, 38),
        (Self::Topple, 39),
        (Self::Cap, 40),
        (Self::Row, 42),
        (Self::Discard, 43),
        (Self::Carry, 44),
        (Self::Lift, 45),
        (Self::Shelve, 49),
    ];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tricks(u32);

impl Tricks {
    pub const NONE: Self = Self(0);

    /// Those that a player of this stage has not met.
    pub fn taught_after(stage: u8) -> Self {
        Trick::LESSONS.into_iter().filter(|lesson| lesson.1 > stage).map(|(it, _)| it).collect()
    }

    #[inline]
    pub fn add_if(&mut self, trick: Trick, is_done: bool) {
        self.0 |= u32::from(is_done) << trick as u32;
    }

    pub fn has(self, trick: Trick) -> bool {
        self.overlaps(trick.into())
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Trick> {
        Trick::LESSONS.into_iter().map(|(trick, _)| trick).filter(move |&trick| self.has(trick))
    }

    pub fn names(self) -> String {
        self.iter().map(Trick::name).collect::<Vec<_>>().join(" ")
    }
}

impl From<Trick> for Tricks {
    fn from(trick: Trick) -> Self {
        Self(1 << trick as u32)
    }
}

impl FromIterator<Trick> for Tricks {
    fn from_iter<I: IntoIterator<Item = Trick>>(tricks: I) -> Self {
        tricks.into_iter().map(Self::from).fold(Self::NONE, Self::with)
    }
}

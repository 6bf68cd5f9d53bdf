//! All that a twist can say of itself, its items, its cues and the death that it brings.

use super::{Cause, Clash, Twist};
use crate::rules::{Board, Cell, CellSet, Direction, Food, Map, Snake, World};

/// A twist. A step calls its hooks in the order in which they stand here, and twists take turns
/// in the order of [`Twist::ALL`].
pub struct Definition {
    pub name: &'static str,
    /// It stands for the twist in codes, and picks its stream of chance, so it never changes.
    pub number: u8,
    /// The earlier twists that it cannot go with.
    pub clashes: &'static [(Twist, Clash)],
    /// An earlier twist that it goes with only on a board that has walls.
    pub needs_walls_with: Option<Twist>,
    pub suits_multiplayer: bool,
    /// Whether it can be played on a map, by a snake of this length.
    pub fits: fn(&Map, u8) -> bool,
    pub gauge: Option<Gauge>,
    /// It puts out all new food itself, in `place`.
    pub brings_the_food: bool,

    /// On a bare board, before the first food.
    pub lay_out: fn(&mut World),
    /// The way that the ground takes a snake, in place of asking its seat.
    pub force: fn(&World, &Snake) -> Option<Direction>,
    /// Changes where the snakes mean to go.
    pub steer: fn(&mut World),
    /// What a head would die of by entering a cell that is not free, whatever lies there.
    pub bars: fn(&World, Cell) -> Option<Cause>,
    /// What a head would die of by entering a food this way.
    pub guard: fn(&World, &Food, Direction) -> Option<Cause>,
    /// After the collisions, before anything has moved.
    pub review: fn(&mut World),
    /// The heads have entered their cells, and not yet eaten.
    pub touch: fn(&mut World),
    /// How many times as much a meal grows a snake.
    pub growth: u32,
    /// Once for each seat that has eaten.
    pub digest: fn(&mut World, usize),
    /// The world acts.
    pub act: fn(&mut World),
    /// Where a new food goes, given where it fell.
    pub site: fn(&mut World, Cell) -> Cell,
    /// Puts a new food in a box of some kind, and returns whether it did.
    pub pack: fn(&mut World, Food) -> bool,
    /// Changes a food as it is about to lie in the open.
    pub dress: fn(&mut World, &mut Food),
    /// Adds something beside a new food.
    pub garnish: fn(&mut World, Food),
    /// Adds things once the food is there: on a new board, and last in every step.
    pub place: fn(&mut World),
    /// What else than food is worth a bot's going to.
    pub targets: fn(&World, &mut Vec<Target>),
}

impl Definition {
    /// A twist that goes with everything, and does nothing.
    pub const fn new(name: &'static str, number: u8) -> Self {
        Self {
            name,
            number,
            clashes: &[],
            needs_walls_with: None,
            suits_multiplayer: true,
            fits: |_, _| true,
            gauge: None,
            brings_the_food: false,
            lay_out: |_| {},
            force: |_, _| None,
            steer: |_| {},
            bars: |_, _| None,
            guard: |_, _, _| None,
            review: |_| {},
            touch: |_| {},
            growth: 1,
            digest: |_, _| {},
            act: |_| {},
            site: |_, cell| cell,
            pack: |_, _| false,
            dress: |_, _| {},
            garnish: |_, _| {},
            place: |_| {},
            targets: |_, _| {},
        }
    }
}

/// A cell to go to on the way to a score, and about how many steps are left from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub cell: Cell,
    pub steps_after: u32,
}

impl Target {
    pub fn at(cell: Cell) -> Self {
        Self { cell, steps_after: 0 }
    }
}

/// A number that a screen reader says after each step, unless it is 0.
pub struct Gauge {
    pub read: fn(&World, &Snake) -> u32,
    pub said: Said,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Said {
    /// Before what lies around the head.
    First,
    Late,
    Last,
}

pub struct ItemDefinition {
    /// An exit has none.
    pub twist: Option<Twist>,
    /// It leaves its cell free for snakes and food.
    pub is_flat: bool,
    /// It is in the way, and does not go by itself.
    pub is_lasting: bool,
    /// Every step looks at it, as it must if the item has `steps_left`. So there can be only a
    /// few, and never one with each of a map's foods.
    pub is_active: bool,
    /// A food is in it, which has its `value` and `pair`.
    pub holds_food: bool,
    /// It is part of the way to a score, and so is lit at night.
    pub leads_to_score: bool,
    /// It can doom a snake some steps before that dies, so rivals look further ahead near it.
    pub is_trap: bool,
    /// What a head dies of by entering it, unless it gives way to a head that comes so.
    pub kills_by: Option<Cause>,
    pub gives_way: fn(&Board, Cell, Direction) -> bool,
    pub told: Told,
    /// Where more of them lie, if they can be too many to list.
    pub unlisted: fn(&Board) -> Option<&CellSet>,
}

/// When a screen reader tells of the nearest item of a kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Told {
    Always,
    WhenNear,
    /// Only as a danger, when it is in the way.
    InTheWay,
}

impl ItemDefinition {
    /// A harmless item that has its cell to itself.
    pub const fn of(twist: Twist, told: Told) -> Self {
        Self { twist: Some(twist), ..Self::plain(told) }
    }

    /// One that needs no twist.
    pub const fn plain(told: Told) -> Self {
        Self {
            twist: None,
            is_flat: false,
            is_lasting: false,
            is_active: false,
            holds_food: false,
            leads_to_score: false,
            is_trap: false,
            kills_by: None,
            gives_way: |_, _, _| false,
            told,
            unlisted: |_| None,
        }
    }
}

pub struct CueDefinition {
    pub twist: Option<Twist>,
    /// Of the cues of one step, only the two most urgent are heard. Up to 100.
    pub urgency: u8,
    pub sound: Sound,
    /// It tells that a bot has reached a target, though it has not scored yet.
    pub is_progress: bool,
}

impl CueDefinition {
    pub const fn of(twist: Twist, urgency: u8, sound: Sound) -> Self {
        Self { twist: Some(twist), ..Self::plain(urgency, sound) }
    }

    /// One that needs no twist.
    pub const fn plain(urgency: u8, sound: Sound) -> Self {
        Self { twist: None, urgency, sound, is_progress: false }
    }

    pub const fn as_progress(self) -> Self {
        Self { is_progress: true, ..self }
    }
}

/// Pitches are in semitones from middle C, times in ms, and volumes in hundredths.
pub enum Sound {
    Notes(&'static [Note]),
    /// One pitch after another.
    Arpeggio {
        at: u16,
        each: u16,
        volume: u8,
        pitches: &'static [i8],
    },
}

/// A sound that comes with a meal waits so long, until the bite has been heard.
pub const AFTER_THE_BITE: u16 = 120;

#[derive(Clone, Copy, Debug)]
pub enum Timbre {
    Pluck,
    /// Its upper harmonics carry a low note through a phone's speaker.
    Thud,
    /// A band of noise around the pitch. A buzzer leaves it out, so a cue needs another note too.
    Noise,
}

pub struct Note {
    pub timbre: Timbre,
    pub pitch: i8,
    pub slides_to: Option<i8>,
    pub at: u16,
    pub lasts: u16,
    pub volume: u8,
}

pub const fn note(pitch: i8, at: u16, lasts: u16, volume: u8) -> Note {
    Note { timbre: Timbre::Pluck, pitch, slides_to: None, at, lasts, volume }
}

pub const fn slide([pitch, to]: [i8; 2], at: u16, lasts: u16, volume: u8) -> Note {
    Note { slides_to: Some(to), ..note(pitch, at, lasts, volume) }
}

pub const fn thud(pitches: [i8; 2], at: u16, lasts: u16, volume: u8) -> Note {
    Note { timbre: Timbre::Thud, ..slide(pitches, at, lasts, volume) }
}

pub const fn noise(pitches: [i8; 2], at: u16, lasts: u16, volume: u8) -> Note {
    Note { timbre: Timbre::Noise, ..slide(pitches, at, lasts, volume) }
}

pub const fn arpeggio(pitches: &'static [i8], at: u16, each: u16, volume: u8) -> Sound {
    Sound::Arpeggio { at, each, volume, pitches }
}

pub struct Death {
    pub name: &'static str,
    pub twist: Option<Twist>,
    pub impact: Impact,
}

/// Whether a snake that dies so has run into something.
#[derive(Clone, Copy)]
pub enum Impact {
    Always,
    Sometimes,
    Never,
}

impl Death {
    pub const fn of(twist: Twist, name: &'static str, impact: Impact) -> Self {
        Self { name, twist: Some(twist), impact }
    }

    /// One that needs no twist.
    pub const fn plain(name: &'static str, impact: Impact) -> Self {
        Self { name, twist: None, impact }
    }
}

impl Cause {
    /// The name in lower case, such as `"wall"`, or `"self"` for [`Cause::Itself`].
    pub fn name(self) -> &'static str {
        self.definition().name
    }
}

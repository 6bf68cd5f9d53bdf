//! A game, its events and a moment in, shapes out. Nothing here changes a game or touches a
//! canvas, so all of it is tested natively.
//!
//! Each folder uses only those before it: `shapes`, `figure`, `parts`, then `looks` and `painter`,
//! then `twists`, `puzzle` and `endless`. The files beside them put a picture together.

mod bosses;
mod celebration;
mod effects;
mod endless;
mod figure;
mod frame;
mod looks;
mod multiplayer;
mod painter;
mod parts;
mod puzzle;
mod sample;
mod scene;
mod shapes;
mod tags;
mod timeline;
mod twists;

#[cfg(test)]
mod tests;

pub use celebration::Cheer;
pub use endless::{FieldScene, Plan, Sheet, SheetKind, Step};
pub use figure::Guise;
pub use puzzle::PuzzleScene;
pub use sample::{Subject, sample};
pub use scene::Scene;
pub use shapes::{
    Area, Color, Drawing, FoodName, Form, Layout, Light, LookName, Orientation, Part, Point, Shape,
    SkinName, Style, Theme, Tints, contour, drawing,
};
pub use tags::Labels;

//! Shapes, colours and places, and how a list of shapes is compared and traced. Everything else
//! in the crate draws with these.

mod color;
pub mod contour;
mod damage;
mod layout;
mod names;
mod orientation;
mod sketch;
mod sprite;
mod style;
mod vector;

pub use color::{BRIGHTS, Color, GOLD, rgb};
pub use damage::{Area, compare};
pub use layout::Layout;
pub use names::{FoodName, LookName, SkinName, Theme};
pub use orientation::Orientation;
pub use sketch::{Form, Light, Shape, Sketch, Stroke};
pub use sprite::{DOTS, Sprite, sprite};
pub use style::{Style, Tints};
pub use tanchi_geometry::*;
pub use vector::{Drawing, Part, drawing};

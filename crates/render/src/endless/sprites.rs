//! What is on each sheet.

use super::camera::free_layout;
use super::meadow::{THORNS, ground};
use super::{Sheet, SheetKind};
use crate::looks::garden::creature::{RADIUS, skin_for};
use crate::looks::garden::skins::{SPECTRUM, Skin};
use crate::looks::garden::{BLOOM, LEAVES, TUFT};
use crate::shapes::{Color, Shape, Sketch, SkinName, Stroke, Style, around, point, rgb};
use tanchi_endless::{HUES, PLAYER};

pub const ANGLES: u32 = 48;
pub const ANGLES_A_SECTOR: u32 = 8;
/// The side of a marking's sprite, in radii of its snake.
pub const MARKING_SIDE: f32 = 1.1 / RADIUS;
/// The first so many plants grow on the ground, and the next two in the hedge.
pub const GROUND_PLANTS: u32 = 4;

/// Each is bright on the meadow. A rival's pellets have the hue at the same place.
const RIVAL_SKINS: [SkinName; 16] = {
    use SkinName::*;
    [
        Sprout, Tiger, River, Ladybird, Plum, Bee, Blossom, Porcelain, Bamboo, Flame, Rainbow,
        Coral, Galaxy, Sovereign, Melon, Koi,
    ]
};
const PELLET_HUES: [u32; HUES as usize] =
    [0x6ee07a, 0xffa245, 0x5cc8ff, 0xff6b5e, 0xb79bff, 0xffe14d, 0xff8ac2, 0xa8fff0];

const PEBBLES: &[Stroke] = &[([-14, 4, 13, -4, 0, 15], 0), ([22, 14, 8, 25, 14, 8], 0)];
const SPIKES: &[Stroke] = &[
    ([0, 0, 26, 0, -88, 2], 0),
    ([0, 0, 26, 84, -27, 2], 0),
    ([0, 0, 26, 52, 71, 2], 0),
    ([0, 0, 26, -52, 71, 2], 0),
    ([0, 0, 26, -84, -27, 2], 0),
];

/// The player's is the first, and rivals share the others.
pub fn skin_of(seat: usize) -> u8 {
    if seat == PLAYER { 0 } else { 1 + (seat % RIVAL_SKINS.len()) as u8 }
}

/// No rival wears the player's.
pub fn skin(style: Style, index: u8) -> Skin {
    match index.checked_sub(1).map(|index| RIVAL_SKINS[usize::from(index)]) {
        None => skin_for(style, PLAYER),
        Some(name) => if name == style.skin { SkinName::Jade } else { name }.skin(),
    }
}

pub fn draw(Sheet { kind, side }: Sheet, style: Style) -> (Vec<Shape>, u32) {
    let (mut shapes, field, side) = (Vec::new(), ground(style), side as f32);
    // A sprite is one cell.
    let layout = free_layout(point(side, side), point(side, side) * 0.5, side);
    let sketch = &mut Sketch::new(layout, style, field, &mut shapes);
    let count = match kind {
        SheetKind::Pellets => HUES.into(),
        SheetKind::Plants => GROUND_PLANTS + 2,
        SheetKind::Markings { .. } => ANGLES_A_SECTOR,
    };
    for index in 0..count {
        let at = point(index as f32, 0.0);
        match kind {
            SheetKind::Pellets => {
                let food = style.tints().food;
                let hue = food.over(rgb(PELLET_HUES[index as usize])).against(field);
                for ring in 0..6u8 {
                    sketch.disc(at, 0.49 - 0.048 * f32::from(ring), hue.with_alpha(8 + 7 * ring));
                }
                sketch.disc(at, 0.21, hue);
                sketch.disc(at - point(0.02, 0.02), 0.125, hue.lighter(70));
            }
            SheetKind::Plants => {
                let [faint, clear] = [9, 17].map(|share| field.mix(rgb(0x9fe8c0), share));
                let (hedge, axis) = (field.darker(35), around(index as f32 * 0.3) * 0.55);
                let (strokes, axis, colors) = match index {
                    0 => (TUFT, point(1.2, 0.0), [clear, clear]),
                    1 => (TUFT, point(0.8, 0.0), [clear, clear]),
                    2 => (PEBBLES, point(0.8, 0.0), [faint, faint]),
                    3 => (BLOOM, point(0.7, 0.0), [faint, clear]),
                    _ => {
                        sketch.picture(at, axis, SPIKES, &[THORNS]);
                        (LEAVES, axis * 0.72, [hedge.mix(THORNS, 28), hedge.mix(THORNS, 45)])
                    }
                };
                sketch.picture(at, axis, strokes, &colors);
            }
            SheetKind::Markings { skin: which, sector } => {
                let Skin { inks: [first, second], markings, .. } = skin(style, which);
                let axis =
                    around((u32::from(sector) * ANGLES_A_SECTOR + index) as f32 / ANGLES as f32)
                        * (1.0 / (MARKING_SIDE * RADIUS));
                let colors: [Color; 4] = [first, second, SPECTRUM[0], SPECTRUM[1]];
                sketch.picture(at, axis, markings, &colors);
            }
        }
    }
    (shapes, count)
}

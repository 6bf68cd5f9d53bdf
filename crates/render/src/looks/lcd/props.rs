//! What twists bring, in dots.

use super::sprites::{Sprite, sprite};
use super::{INK, colors, facing, paint};
use crate::looks::props::{Placed, Prop, Props};
use crate::point::point;
use crate::sketch::Sketch;
use tanchi::rules::ItemKind;

pub static DOTTED: Props = Props { draw, ink: |style, _| style.pick(INK) };

/// What a snake can pass over is half lit, or the two could not be told apart.
const FLAT_PERCENT: u32 = 58;

fn art(prop: Prop) -> Sprite {
    use ItemKind::*;
    match prop {
        Prop::Item(Beetle) => const { sprite(".#..#. ..##.. ###### .####. ###### #.##.#") },
        Prop::Item(Key) => const { sprite("...... ###... #.#### ###.#. ....#. ......") },
        Prop::Item(Chest) => const { sprite(".####. #....# ###### ##..## ###### ######") },
        Prop::Item(Crate) => const { sprite("###### #....# #.##.# #.##.# #....# ######") },
        Prop::Item(Mark) => const { sprite("##..## #....# ..##.. ..##.. #....# ##..##") },
        Prop::Item(Toadstool) => const { sprite(".####. #.##.# ###### ..##.. ..##.. .####.") },
        Prop::Item(Portal) => const { sprite(".####. #....# #.#..# #..#.# #....# .####.") },
        Prop::Item(Mine) => const { sprite("#.##.# .####. ###### ###### .####. #.##.#") },
        Prop::Item(Arrow) => const { sprite("...#.. ....#. ###### ###### ....#. ...#..") },
        Prop::Item(Ice) => const { sprite("..#..# .#..#. #..#.. ..#..# .#..#. #..#..") },
        Prop::Item(Skin) => const { sprite("#.#.#. .#.#.# #.#.#. .#.#.# #.#.#. .#.#.#") },
        Prop::SoftSkin => const { sprite("#.#.#. ...... ...... ...... ...... .#.#.#") },
        Prop::Shell => const { sprite("...### ...##. ...### ...### ...##. ...###") },
        Prop::Wings => const { sprite("##..## #....# ...... ...... ...... ......") },
        Prop::Feet => const { sprite("...... ...... ...... ...... .#..#. ##..##") },
        Prop::Snore => const { sprite("..#### ....#. ...#.. ..#### ...... ......") },
        Prop::Magnet => const { sprite("...... .####. .#.... .#.... .####. ......") },
        Prop::Eyes => const { sprite("..##.. ..##.. ...... ...... ..##.. ..##..") },
        Prop::Heart => const { sprite("...... .#.#.. #####. .###.. ..#... ......") },
        Prop::Pointer => const { sprite("...... ..#... ...#.. ...#.. ..#... ......") },
        Prop::Pivot => const { sprite("...... ...... ..##.. ..##.. ...... ......") },
    }
}

fn draw(sketch: &mut Sketch, &Placed { prop, centre, axis, .. }: &Placed) {
    let (ink, field) = (sketch.style.pick(INK), colors(sketch.style).field);
    let (sprite, way) = (art(prop), axis.unit());
    // A food fills its cell, so what it wears lies outside that.
    let (sprite, aside) = match prop {
        Prop::Shell => (facing(sprite, way), way * 0.5),
        Prop::Wings => (sprite, point(0.0, -super::DOT)),
        Prop::Feet => (sprite, point(0.0, 2.0 * super::DOT)),
        Prop::Snore => (sprite, point(0.5, -0.5)),
        Prop::Item(ItemKind::Arrow) | Prop::Magnet | Prop::Eyes | Prop::Pointer => {
            (facing(sprite, way), point(0.0, 0.0))
        }
        _ => (sprite, point(0.0, 0.0)),
    };
    let color = match prop {
        Prop::Item(ItemKind::Arrow | ItemKind::Ice) | Prop::SoftSkin => {
            field.mix(ink, FLAT_PERCENT)
        }
        Prop::Magnet => field,
        _ => ink,
    };
    paint(sketch, super::on_dots(centre + aside), sprite, color);
}

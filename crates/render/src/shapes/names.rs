//! The looks, themes, skins and foods that a player can choose among, in the order of the menus.

use serde::de::{Deserialize, Deserializer, Error};

/// Where a name stands among these, which have spaces between them.
fn place_among<'de, D: Deserializer<'de>>(reader: D, names: &str) -> Result<usize, D::Error> {
    let name = String::deserialize(reader)?;
    let mut names = names.as_bytes().split(|&sign| sign == b' ');
    let place = names.position(|known| known.eq_ignore_ascii_case(name.as_bytes()));
    place.ok_or_else(|| Error::unknown_variant(&name, &[]))
}

/// Enums that are read by name from a list. A derived reader has code for each name.
macro_rules! named {
    ($($name:ident { $($(#[$note:meta])* $variant:ident),* $(,)? })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(feature = "testing", derive(ts_rs::TS))]
        #[serde(rename_all = "lowercase")]
        pub enum $name {
            $($(#[$note])* $variant),*
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
                const NAMES: &str = concat!($(stringify!($variant), " "),*).trim_ascii_end();
                Ok([$(Self::$variant),*][place_among(reader, NAMES)?])
            }
        }
    )*};
}

named! {
    LookName { Garden, Lcd, Digits, Sprint, Blocks, Frogs, Rush, Matrix, Orchard, Shore, Town, Mountain, Moon }

    Theme { Light, Dark, Contrast }

    SkinName {
        Jade, River, Plum, Blossom, Tiger, Coral, Panda, Midnight, Bamboo, Dragon, Racer, Candy,
        Melon, Koi, Porcelain, Bee, Aurora, Sovereign, Ladybird, Zebra, Galaxy, Sprout, Flame,
        Rainbow,
    }

    FoodName {
        Apple, Cherries, Strawberry, Peach, Grapes, Carrot, Dumpling, Tanghulu, Doughnut,
        /// Any of the others, by the cell that it lies on.
        Mixed,
    }
}

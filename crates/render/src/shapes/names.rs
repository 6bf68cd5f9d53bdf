//! The looks, skins and foods that a player can choose among, in the order of the menus.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum LookName {
    Garden,
    Lcd,
    Digits,
    Sprint,
    Blocks,
    Frogs,
    Rush,
    Matrix,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum SkinName {
    Jade,
    River,
    Plum,
    Blossom,
    Tiger,
    Coral,
    Panda,
    Midnight,
    Bamboo,
    Dragon,
    Racer,
    Candy,
    Melon,
    Koi,
    Porcelain,
    Bee,
    Aurora,
    Sovereign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum FoodName {
    Apple,
    Cherries,
    Strawberry,
    Peach,
    Grapes,
    Carrot,
    Dumpling,
    Tanghulu,
    Doughnut,
    /// Any of the others, by the cell that it lies on.
    Mixed,
}

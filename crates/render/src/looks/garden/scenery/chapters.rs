//! The five places, and the pictures of what is in them.

use super::{Paving, Scenery};
use crate::looks::garden::foods::{CREAM, DOUGH, GLINT, LEAF, MAIN, SHADE, TANGHULU, WOOD};
use crate::looks::garden::{BLOOM, LEAVES, TUFT};
use crate::parts::{dot, line};
use crate::shapes::Stroke;

pub static CHAPTERS: [Scenery; 5] = [
    // A mown orchard with hedges, within a fence.
    Scenery {
        field: [0xeaf5c4, 0x1e2c26],
        frame: [0x8a5a30, 0x5a3d24],
        shade: 0x7fb23a,
        paving: Paving::Stripes,
        litter: TUFT,
        edging: (PALING, [0xc99558, 0x6e4522, 0]),
        accent: (BLOOM, [0xffd9e4, 0xffc83d, 0]),
        rock: (TREE, [0x3f7a34, 0x69a643, 0x7a4a24]),
        mass: [0x3d7436, 0x4b8a4a],
        tops: [(LEAVES, [0x4c8a3f, 0x64a34a, 0]), (BLOOM, [0xffd9e4, 0xffc83d, 0])],
        food: (0xf2c230, PEAR),
    },
    // A beach between reefs, with the sea all round.
    Scenery {
        field: [0xfde6c4, 0x2a2c3a],
        frame: [0x2389c4, 0x17507c],
        shade: 0xe08a3c,
        paving: Paving::Drifts,
        litter: RIPPLES,
        edging: (FOAM, [0xd4f2ff, 0, 0]),
        accent: (STAR, [0xff9466, 0, 0]),
        rock: (SANDCASTLE, [0xa86f30, 0xd9a15a, 0x5a3a18]),
        mass: [0x1f7db6, 0x2a7db4],
        tops: [(REEF, [0x4d6270, 0x8598a6, 0xf0e9dc]), (STAR, [0xff9466, 0, 0])],
        food: (0xff6f4a, FISH),
    },
    // A flagged square between tiled roofs, within a red wall.
    Scenery {
        field: [0xece7dd, 0x2a282c],
        frame: [0xa83a2a, 0x702a24],
        shade: 0x7d7468,
        paving: Paving::Flags,
        litter: CRACK,
        edging: (TILE, [0x4a4650, 0x77727e, 0]),
        accent: (LANTERN, [0xff6a3d, 0xffd257, 0]),
        rock: (PAGODA, [0x474552, 0xc4402e, 0xffd257]),
        mass: [0x474552, 0x767384],
        tops: [(ROOF, [0x6c6a7a, 0, 0]), (LANTERN, [0xe8482f, 0xffd257, 0])],
        food: (0xe3262b, TANGHULU),
    },
    // Snow between crags and pines.
    Scenery {
        field: [0xfaf9ff, 0x232a3e],
        frame: [0x5a7aa6, 0x3a4f78],
        shade: 0x6f8fd0,
        paving: Paving::Drifts,
        litter: FLAKE,
        edging: (DRIFT, [0xb4cbee, 0, 0]),
        accent: (FLAKE, [0x9fd0ff, 0, 0]),
        rock: (PINE, [0x27605e, 0xffffff, 0x6e4522]),
        mass: [0x556a90, 0x6a80aa],
        tops: [(PEAK, [0x7c91b8, 0xffffff, 0]), (PINE, [0x2f7a6c, 0xffffff, 0x6e4522])],
        food: (0xff7a1a, PERSIMMON),
    },
    // The moon's craters, and the night beyond its edge.
    Scenery {
        field: [0xece5fb, 0x241e42],
        frame: [0x382c78, 0x43358c],
        shade: 0x6a55c8,
        paving: Paving::Craters,
        litter: CRATER,
        edging: (TWINKLE, [0x9c8fe6, 0, 0]),
        accent: (STAR, [0xffe07a, 0, 0]),
        rock: (MOONSTONE, [0x6d6494, 0x9a91c2, 0x564e7a]),
        mass: [0x382c78, 0x7466c4],
        tops: [(TWINKLE, [0xb9aef5, 0, 0]), (STAR, [0xffe07a, 0, 0])],
        food: (0xe09a3e, MOONCAKE),
    },
];

const PALING: &[Stroke] = &[([-62, 0, 9, 62, 0, 9], 1), ([0, -22, 24, 0, 22, 24], 0)];
const FOAM: &[Stroke] = &[([-46, 12, 4, -8, -12, 9], 0), ([-8, -12, 9, 34, 10, 5], 0)];
const TILE: &[Stroke] = &[([-30, 0, 34, 30, 0, 34], 0), ([-26, -8, 9, 26, -8, 9], 1)];
const DRIFT: &[Stroke] = &[([-40, 28, 20, 0, 20, 28], 0), ([0, 20, 28, 48, 30, 18], 0)];
const TWINKLE: &[Stroke] = &[([-30, -18, 7, -30, -18, 7], 0), ([28, 16, 10, 28, 16, 10], 0)];

const STAR: &[Stroke] = &[
    ([0, 0, 17, 0, -46, 4], 0),
    ([0, 0, 17, 44, -14, 4], 0),
    ([0, 0, 17, 27, 37, 4], 0),
    ([0, 0, 17, -27, 37, 4], 0),
    ([0, 0, 17, -44, -14, 4], 0),
];
const LANTERN: &[Stroke] =
    &[([-52, 0, 12, 52, 0, 12], 1), ([0, 0, 44, 0, 0, 44], 0), ([-22, 0, 7, 22, 0, 7], 1)];

const RIPPLES: &[Stroke] = &[([-22, -6, 3, 10, -10, 3], 0), ([-8, 10, 3, 24, 6, 3], 0)];
const FLAKE: &[Stroke] =
    &[([0, -18, 3, 0, 18, 3], 0), ([-16, -9, 3, 16, 9, 3], 0), ([-16, 9, 3, 16, -9, 3], 0)];
const CRATER: &[Stroke] = &[([-6, 0, 12, -6, 0, 12], 0), ([18, 14, 5, 18, 14, 5], 0)];

const CRACK: &[Stroke] = &[line([-16, -10, 0, 0], 2, 0), line([0, 0, 6, 16], 2, 0)];
const ROOF: &[Stroke] =
    &[line([-36, -30, -36, 30], 9, 0), line([0, -30, 0, 30], 9, 0), line([36, -30, 36, 30], 9, 0)];
const PEAK: &[Stroke] = &[
    ([0, -26, 8, -34, 28, 10], 0),
    ([0, -26, 8, 34, 28, 10], 0),
    line([-14, 18, 14, 18], 20, 0),
    ([0, -28, 8, -14, -4, 7], 1),
    ([0, -28, 8, 14, -4, 7], 1),
];

const TREE: &[Stroke] = &[
    line([0, 10, 0, 36], 10, 2),
    line([-18, -2, 18, -2], 27, 0),
    dot(0, -18, 28, 0),
    line([-18, -14, 0, -26], 11, 1),
    dot(20, 0, 9, 1),
];
const SANDCASTLE: &[Stroke] = &[
    line([-22, 22, 22, 22], 22, 0),
    line([-31, -16, -31, 20], 13, 0),
    line([31, -16, 31, 20], 13, 0),
    line([0, -32, 0, 0], 14, 0),
    line([-31, -16, -31, 10], 7, 1),
    line([31, -16, 31, 10], 7, 1),
    line([0, -32, 0, -4], 8, 1),
    line([0, 22, 0, 34], 9, 2),
];
const PAGODA: &[Stroke] = &[
    line([-10, 24, 10, 24], 20, 1),
    dot(0, -8, 17, 1),
    ([0, 4, 11, -44, 8, 4], 0),
    ([0, 4, 11, 44, 8, 4], 0),
    ([0, -28, 11, -34, -20, 4], 0),
    ([0, -28, 11, 34, -20, 4], 0),
    dot(0, -41, 5, 2),
    line([0, 26, 0, 36], 6, 2),
];
const REEF: &[Stroke] = &[
    ([-18, 18, 26, 20, 20, 24], 0),
    ([-12, -12, 32, 18, -4, 27], 0),
    ([-18, -20, 13, 6, -18, 10], 1),
    ([20, 20, 6, 20, 20, 6], 2),
    ([6, 28, 4, 6, 28, 4], 2),
];
const PINE: &[Stroke] = &[
    ([0, 20, 8, 0, 38, 8], 2),
    ([0, -6, 18, -35, 24, 9], 0),
    ([0, -6, 18, 35, 24, 9], 0),
    ([-30, 24, 9, 30, 24, 9], 0),
    ([0, -40, 6, -23, -8, 8], 0),
    ([0, -40, 6, 23, -8, 8], 0),
    ([0, -35, 5, -10, -21, 5], 1),
    ([0, -35, 5, 10, -21, 5], 1),
    ([-22, 16, 4, -8, 8, 4], 1),
];
const MOONSTONE: &[Stroke] = &[
    ([-12, -12, 32, 12, -12, 32], 0),
    ([-12, 12, 32, 12, 12, 32], 0),
    ([-8, -10, 27, 6, -10, 27], 1),
    ([-12, -16, 10, -12, -16, 10], 2),
    ([10, 6, 5, 10, 6, 5], 2),
    ([-24, 26, 5, -24, 26, 5], 1),
];

const PEAR: &[Stroke] = &[
    line([0, -24, 4, -44], 4, WOOD),
    ([0, -16, 16, 0, 15, 29], SHADE),
    ([-2, -17, 14, -3, 12, 25], MAIN),
    ([6, -36, 3, 24, -38, 8], LEAF),
    line([-17, 14, -12, 0], 4, GLINT),
];
const FISH: &[Stroke] = &[
    ([18, 0, 6, 38, -20, 9], SHADE),
    ([18, 0, 6, 38, 20, 9], SHADE),
    ([-6, -22, 6, 6, -28, 4], SHADE),
    ([-17, 0, 25, 16, 0, 11], MAIN),
    line([-2, -13, -2, 13], 4, CREAM),
    dot(-25, -5, 8, CREAM),
    dot(-26, -5, 4, WOOD),
];
const PERSIMMON: &[Stroke] = &[
    line([-10, 6, 10, 6], 31, SHADE),
    line([-10, 2, 7, 2], 28, MAIN),
    ([0, -24, 8, -24, -18, 3], LEAF),
    ([0, -24, 8, 24, -18, 3], LEAF),
    ([0, -24, 8, 0, -8, 3], LEAF),
    line([0, -26, 2, -38], 4, WOOD),
    line([-26, 8, -24, -2], 4, GLINT),
];
const MOONCAKE: &[Stroke] = &[
    line([-28, 0, 28, 0], 13, SHADE),
    line([0, -28, 0, 28], 13, SHADE),
    line([-20, -20, 20, 20], 13, SHADE),
    line([-20, 20, 20, -20], 13, SHADE),
    dot(0, 0, 31, MAIN),
    dot(0, 0, 22, DOUGH),
    line([-12, 0, 12, 0], 4, WOOD),
    line([0, -12, 0, 12], 4, WOOD),
];

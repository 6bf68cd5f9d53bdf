//! Makes decisions of a symbol by a Huffman tree. The time goes by the number of decisions, and a
//! tree needs half as many as a byte has bits.

use alloc::{boxed::Box, vec::Vec};

pub const MOST_CONTEXTS: usize = 6;

/// A symbol, or `FORKS` and the number of a fork.
pub type Node = u16;

pub const FORKS: Node = 256;

#[derive(Clone, Copy)]
pub struct Fork {
    /// What the mixer has learnt of this decision: how far to trust each context, and its leaning.
    pub trust: [f32; MOST_CONTEXTS],
    pub bias: f32,
    /// Its further leaning when a repeat expects nothing, no or yes.
    pub by_guess: [f32; 3],
    /// How many times faster than an old fork it learns.
    pub haste: f32,
    /// For no and for yes.
    pub branches: [Node; 2],
}

pub struct Tree {
    pub root: Node,
    /// The busiest are last.
    pub forks: Vec<Fork>,
    /// The decisions that lead to each symbol, from the lowest bit up to a leading 1. A symbol that
    /// is not in the tree has 0.
    pub paths: [u64; 256],
}

/// A tree needs to know no more than how many digits a symbol's count has in base 4.
pub fn level_of(uses: u32) -> u8 {
    (u32::BITS - uses.leading_zeros()).div_ceil(2) as u8
}

impl Tree {
    #[inline(never)]
    pub fn new(levels: &[u8]) -> Box<Self> {
        let mut tree = Box::new(Self { root: 0, forks: Vec::new(), paths: [0; 256] });
        let mut loose = Vec::new();
        for (symbol, &level) in (0..).zip(levels) {
            if level > 0 {
                loose.push((1 << (2 * level), symbol));
            }
        }
        while loose.len() > 1 {
            let (yes, no) = (take_rarest(&mut loose), take_rarest(&mut loose));
            loose.push((yes.0 + no.0, FORKS + tree.forks.len() as Node));
            tree.forks.push(Fork {
                trust: [0.3; MOST_CONTEXTS],
                bias: 0.0,
                by_guess: [0.0; 3],
                haste: 6.0,
                branches: [no.1, yes.1],
            });
        }
        tree.root = loose[0].1;
        tree.note_paths(tree.root, 0, 0);
        tree
    }

    fn note_paths(&mut self, node: Node, path: u64, depth: u32) {
        let Some(fork) = node.checked_sub(FORKS) else {
            self.paths[usize::from(node)] = path | 1 << depth;
            return;
        };
        let [no, yes] = self.forks[usize::from(fork)].branches;
        self.note_paths(no, path, depth + 1);
        self.note_paths(yes, path | 1 << depth, depth + 1);
    }
}

fn take_rarest(loose: &mut Vec<(u64, Node)>) -> (u64, Node) {
    let rarest = (0..loose.len()).min_by_key(|&place| loose[place].0);
    loose.swap_remove(rarest.unwrap_or(0))
}

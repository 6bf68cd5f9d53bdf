//! A best-first search for moves that do a target, and leave the snake a future.

use super::Move;
use super::guide::Guide;
use super::safety::{self, SAFE};
use super::trials::{Standing, Trials};
use crate::rules::World;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A step still to go counts as this many that have been taken, which finds a good route sooner
/// than the best could be found.
const GREED: i32 = 2;

pub struct Findings {
    /// Empty if none was found.
    pub plan: Vec<Move>,
    /// For each first way, the least that was left to go after it.
    pub nearest: [i32; 4],
}

struct Node {
    /// Until its moves have been tried.
    world: Option<Box<World>>,
    /// The node before it and the move from there, but for the root.
    origin: Option<(usize, Move)>,
}

fn moves_to(nodes: &[Node], index: usize) -> impl Iterator<Item = Move> {
    let origins = std::iter::successors(nodes[index].origin, |&(parent, _)| nodes[parent].origin);
    origins.map(|(_, made)| made)
}

pub fn search(root: &World, trials: &mut Trials, is_reckless: bool) -> Findings {
    let (seat, grid, mut guide) = (trials.seat, root.board.grid, Guide::new(root, trials));
    let mut findings = Findings { plan: Vec::new(), nearest: [i32::MAX; 4] };
    let mut nodes = vec![Node { world: Some(Box::new(root.clone())), origin: None }];
    let mut open = BinaryHeap::from([(Reverse(0), 0)]);
    // For each cell and heading, the targets with which the head was last there.
    let mut seen = vec![[0; 4]; grid.area()];

    while let Some((_, parent)) = open.pop().filter(|_| !trials.is_spent()) {
        let Some(before) = nodes[parent].world.take() else { continue };
        // Of two that are as good the later is tried first, and a straight line looks calmer.
        for way in trials.ways(&before).rev() {
            let mut world = before.clone();
            let standing = trials.step(&mut world, way);
            if standing == Standing::Lost {
                continue;
            }
            let (to, heading) = (world.snakes[seat].body.head(), world.snakes[seat].heading);
            let (index, made) = (nodes.len(), Move { steps: before.steps, way, to });
            nodes.push(Node { world: None, origin: Some((parent, made)) });
            if standing != Standing::Going {
                if is_reckless || safety::endurance(&world, standing, trials) == SAFE {
                    findings.plan = moves_to(&nodes, index).collect();
                    findings.plan.reverse();
                    return findings;
                }
                continue;
            }
            let (to_go, targets) = guide.judge(&world, seat);
            if std::mem::replace(&mut seen[grid.index(to)][heading as usize], targets) != targets {
                let first = moves_to(&nodes, index).last().unwrap_or(made);
                let nearest = &mut findings.nearest[first.way as usize];
                *nearest = to_go.min(*nearest);
                open.push((Reverse((world.steps - root.steps) as i32 + GREED * to_go), index));
                nodes[index].world = Some(world);
            }
        }
    }
    findings
}

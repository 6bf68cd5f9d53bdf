//! The earliest part that can reach each thing.

use crate::entries::Kind;
use crate::pointers::Targets;
use crate::{Entries, Module, Part, Result};
use std::collections::{BTreeMap, BTreeSet};

/// The latest part that is loaded whenever either of two is.
pub fn common(optional: &[Part], one: Part, other: Part) -> Part {
    let are_apart = one != other && optional.contains(&one) && optional.contains(&other);
    if are_apart { optional[0] - 1 } else { one.min(other) }
}

/// Each root and each edge says the earliest part that it can be followed in.
pub fn earliest<Node: Copy + Ord>(
    optional: &[Part],
    roots: impl Iterator<Item = (Part, Node)>,
    mut edges: impl FnMut(Node) -> Result<Vec<(Part, Node)>>,
) -> Result<BTreeMap<Node, Part>> {
    let (mut waiting, mut parts) = (BTreeSet::from_iter(roots), BTreeMap::new());
    while let Some((part, node)) = waiting.pop_first() {
        let part = parts.get(&node).map_or(part, |&known| common(optional, known, part));
        if parts.insert(node, part) != Some(part) {
            waiting.extend(edges(node)?.into_iter().map(|(least, next)| (least.max(part), next)));
        }
    }
    Ok(parts)
}

/// The part of each function. Imports come with the first.
pub fn functions(module: &Module, entries: &Entries, targets: &Targets) -> Result<Vec<Part>> {
    let imported = (0..module.imports).map(|function| (0, function));
    let exported = module.exported_functions();
    let exported =
        exported.map(|export| (entries.part_of(Kind::Export, export.name), export.index));
    let pointed_to = module.slots.iter().map(|(&slot, &function)| (targets.slot(slot), function));
    let parts =
        earliest(&entries.optional, imported.chain(exported).chain(pointed_to), |function| {
            let call = |callee| (entries.part_of(Kind::Function, module.name(callee)), callee);
            Ok(module.callees(function)?.into_iter().map(call).collect())
        })?;
    let part_of = |function| parts.get(&function).copied().unwrap_or(entries.last_part());
    Ok((0..module.functions.len() as u32).map(part_of).collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_thing_is_in_the_earliest_part_with_a_way_to_it() {
        let edges = [('a', 1, 'b'), ('b', 0, 'c'), ('b', 0, 'd'), ('a', 0, 'd'), ('d', 0, 'a')];
        let from = |node| Ok(edges.iter().filter(|e| e.0 == node).map(|e| (e.1, e.2)).collect());
        let parts = super::earliest(&[], [(0, 'a'), (2, 'c'), (2, 'e')].into_iter(), from).unwrap();
        assert_eq!(Vec::from_iter(parts), [('a', 0), ('b', 1), ('c', 1), ('d', 0), ('e', 2)]);
    }

    #[test]
    fn what_two_optional_parts_reach_comes_before_both() {
        let edges = [('a', 'c'), ('b', 'c'), ('c', 'd'), ('b', 'e'), ('f', 'e')];
        let from = |node| Ok(edges.iter().filter(|e| e.0 == node).map(|e| (0, e.1)).collect());
        let roots = [(2, 'a'), (3, 'b'), (4, 'f')].into_iter();
        let parts = super::earliest(&[2, 3], roots, from).unwrap();
        assert_eq!(Vec::from_iter(parts.into_values()), [2, 3, 1, 1, 3, 4]);
    }
}

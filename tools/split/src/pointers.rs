//! Which part first needs each constant, and each function that is called through a pointer. In a
//! finished wasm a pointer is only a number, so this reads the linker's relocations. Addresses and
//! slots stay the same through the steps that follow linking.

use crate::entries::Kind;
use crate::{Entries, Module, Part, Result, reach};
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use wasm_encoder::SectionId;
use wasmparser::{RelocationEntry, RelocationType, SymbolInfo};

pub struct Targets {
    slots: HashMap<u32, Part>,
    addresses: HashMap<u32, Part>,
}

impl Targets {
    pub fn slot(&self, slot: u32) -> Part {
        self.slots.get(&slot).copied().unwrap_or(0)
    }

    pub fn address(&self, address: u32) -> Part {
        self.addresses.get(&address).copied().unwrap_or(0)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Node {
    Function(u32),
    /// A pointer to a function.
    Pointer(u32),
    /// Its segment, and where in that it begins and ends.
    Data(u32, u32, u32),
}

struct Graph<'a> {
    module: &'a Module<'a>,
    entries: &'a Entries,
    /// By their places in the file.
    relocations: BTreeMap<usize, RelocationEntry>,
}

impl<'a> Graph<'a> {
    fn new(module: &'a Module, entries: &'a Entries) -> Result<Self> {
        let mut relocations = BTreeMap::new();
        for reader in &module.relocations {
            let (id, section) = &module.sections[reader.section_index() as usize];
            for entry in reader.entries().into_iter().filter(|_| *id != SectionId::Custom as u8) {
                let entry = entry?;
                relocations.insert(section.start + entry.offset as usize, entry);
            }
        }
        if relocations.is_empty() {
            return Err("the wasm must be linked with --emit-relocs".into());
        }
        Ok(Self { module, entries, relocations })
    }

    fn edge(&self, relocation: &RelocationEntry) -> Option<(Part, Node)> {
        use RelocationType::{FunctionIndexLeb, TypeIndexLeb};
        if relocation.ty == TypeIndexLeb {
            return None;
        }
        match self.module.symbols[relocation.index as usize] {
            SymbolInfo::Func { index, .. } => {
                let part = |kind| self.entries.part_of(kind, self.module.name(index));
                Some(match relocation.ty {
                    FunctionIndexLeb => (part(Kind::Function), Node::Function(index)),
                    _ => (part(Kind::Function).max(part(Kind::Hook)), Node::Pointer(index)),
                })
            }
            SymbolInfo::Data { symbol: Some(data), .. } => {
                let node = Node::Data(data.index, data.offset, data.offset + data.size);
                let is_location = self.is_location(node);
                Some((
                    if is_location { self.entries.part_of(Kind::Locations, "") } else { 0 },
                    node,
                ))
            }
            _ => None,
        }
    }

    /// A location is four words, of which the first points to the name of a source file.
    fn is_location(&self, node: Node) -> bool {
        let place = self.place_of(node);
        let pointer = self.relocations.get(&place.start).filter(|_| place.len() == 16);
        let symbol = pointer.map(|pointer| self.module.symbols[pointer.index as usize]);
        let Some(SymbolInfo::Data { symbol: Some(data), .. }) = symbol else { return false };
        let name = Node::Data(data.index, data.offset, data.offset + data.size);
        self.module.bytes[self.place_of(name)].ends_with(b".rs\0")
    }

    /// Where it lies in the file. Memory that begins as zeros lies nowhere.
    fn place_of(&self, node: Node) -> Range<usize> {
        match node {
            Node::Pointer(_) => 0..0,
            Node::Function(function) => self.module.body(function).map_or(0..0, |b| b.range()),
            Node::Data(segment, start, end) => {
                self.module.segments.get(segment as usize).map_or(0..0, |(_, data)| {
                    let origin = data.range.end - data.data.len();
                    origin + start as usize..origin + end as usize
                })
            }
        }
    }

    fn edges(&self, node: Node) -> Vec<(Part, Node)> {
        if let Node::Pointer(function) = node {
            return vec![(0, Node::Function(function))];
        }
        let own = self.relocations.range(self.place_of(node));
        own.filter_map(|(_, relocation)| self.edge(relocation)).collect()
    }
}

pub fn targets(module: &Module, entries: &Entries) -> Result<Targets> {
    let graph = Graph::new(module, entries)?;
    let roots = module
        .exported_functions()
        .map(|export| (entries.part_of(Kind::Export, export.name), Node::Function(export.index)));
    let parts = reach::earliest(&entries.optional, roots, |node| Ok(graph.edges(node)))?;

    let slot = |(&slot, &function)| Some((slot, *parts.get(&Node::Pointer(function))?));
    let mut addresses = HashMap::new();
    for (&node, &part) in &parts {
        // Only the first segment is read-only. The others come whole with the first part.
        let Node::Data(0, start, end) = node else { continue };
        let origin = module.segments[0].0;
        for address in origin + start..origin + end {
            addresses
                .entry(address)
                .and_modify(|own| *own = reach::common(&entries.optional, part, *own))
                .or_insert(part);
        }
    }
    Ok(Targets { slots: module.slots.iter().filter_map(slot).collect(), addresses })
}

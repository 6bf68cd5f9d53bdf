//! Takes out library code that only words a fault of our own, with all that nothing else uses.
//! wasm-opt cannot tell what that is, since to it a pointer is only a number. The linker's
//! relocations can, so whatever other code comes to use stays in.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::ops::Range;
use walrus::Module;
use wasmparser::{ExternalKind, KnownCustom, Linking, Parser, Payload, RelocationType};
use wasmparser::{SymbolInfo, TypeRef};

/// serde's words for a value of the wrong type, as their symbol ends. They would bring the printing
/// of floats and of escaped text. The error is thrown all the same, and says what was expected.
const WRITES_NOTHING: [&str; 2] = ["10serde_core2de", "10Unexpected"];
const DISPLAY: &str = "7Display3fmt";

/// The message for a `str` that is cut inside a character, which would bring Unicode's tables.
const TRAPS: &str = "4core3str16slice_error_fail";

fn writes_nothing(symbol: &str) -> bool {
    symbol.starts_with("_RNvX")
        && symbol.ends_with(DISPLAY)
        && WRITES_NOTHING.iter().all(|piece| symbol.contains(piece))
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Node {
    Function(usize),
    /// Its segment, and where in that it begins and ends.
    Data(usize, usize, usize),
}

#[derive(Default)]
struct Graph {
    roots: Vec<Node>,
    /// Where each function and each segment lies in the file.
    functions: Vec<Range<usize>>,
    segments: Vec<Range<usize>>,
    /// What is referred to from each place in the file.
    references: BTreeMap<usize, Node>,
}

impl Graph {
    fn read(wasm: &[u8]) -> Result<Self, Box<dyn Error>> {
        let mut graph = Self::default();
        let (mut sections, mut symbols) = (Vec::new(), Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            sections.extend(payload.as_section());
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        if let TypeRef::Func(_) = import?.ty {
                            graph.functions.push(0..0);
                        }
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        if export.kind == ExternalKind::Func {
                            graph.roots.push(Node::Function(export.index as usize));
                        }
                    }
                }
                Payload::CodeSectionEntry(body) => graph.functions.push(body.range()),
                Payload::DataSection(segments) => {
                    for segment in segments {
                        let segment = segment?;
                        let end = segment.range.end;
                        graph.segments.push(end - segment.data.len()..end);
                    }
                }
                Payload::CustomSection(section) => match section.as_known() {
                    KnownCustom::Linking(subsections) => {
                        for subsection in subsections {
                            if let Linking::SymbolTable(table) = subsection? {
                                symbols = table.into_iter().collect::<Result<_, _>>()?;
                            }
                        }
                    }
                    KnownCustom::Reloc(relocations) => {
                        let start = sections[relocations.section_index() as usize].1.start;
                        for entry in relocations.entries() {
                            let entry = entry?;
                            if entry.ty != RelocationType::TypeIndexLeb {
                                let place = start + entry.offset as usize;
                                let node = node_of(symbols[entry.index as usize]);
                                graph.references.extend(node.map(|node| (place, node)));
                            }
                        }
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        Ok(graph)
    }

    /// Memory that begins as zeros lies nowhere.
    fn place_of(&self, node: Node) -> Range<usize> {
        match node {
            Node::Function(function) => self.functions[function].clone(),
            Node::Data(segment, start, end) => {
                self.segments.get(segment).map_or(0..0, |all| all.start + start..all.start + end)
            }
        }
    }

    fn reached_short_of(&self, ends: &[Node]) -> BTreeSet<Node> {
        let (mut reached, mut due) = (BTreeSet::new(), self.roots.clone());
        while let Some(node) = due.pop() {
            if !ends.contains(&node) && reached.insert(node) {
                due.extend(self.references.range(self.place_of(node)).map(|(_, &next)| next));
            }
        }
        reached
    }
}

fn node_of(symbol: SymbolInfo) -> Option<Node> {
    match symbol {
        SymbolInfo::Func { index, .. } => Some(Node::Function(index as usize)),
        SymbolInfo::Data { symbol: Some(data), .. } => {
            let start = data.offset as usize;
            Some(Node::Data(data.index as usize, start, start + data.size as usize))
        }
        _ => None,
    }
}

/// `module` is `wasm`, freshly parsed.
pub fn snip(wasm: &[u8], module: &mut Module) -> Result<(), Box<dyn Error>> {
    let graph = Graph::read(wasm)?;
    let name_of = |function: &walrus::Function| function.name.clone().unwrap_or_default();
    let names = Vec::from_iter(module.funcs.iter().map(name_of));
    let is_snipped = |&at: &usize| writes_nothing(&names[at]) || names[at].ends_with(TRAPS);
    let snipped = Vec::from_iter((0..names.len()).filter(is_snipped).map(Node::Function));
    let (all, kept) = (graph.reached_short_of(&[]), graph.reached_short_of(&snipped));

    for (number, function) in module.funcs.iter_local_mut().map(|(id, body)| (id.index(), body)) {
        let node = Node::Function(number);
        if all.contains(&node) && !kept.contains(&node) {
            let entry = function.entry_block();
            function.block_mut(entry).instrs.clear();
            let mut body = function.builder_mut().func_body();
            // That is `Ok(())`.
            _ = if writes_nothing(&names[number]) { body.i32_const(0) } else { body.unreachable() };
        }
    }

    // As zeros they cost nothing. Two texts may share their bytes.
    let is_data = |node: &&Node| matches!(node, Node::Data(..));
    let places = |nodes: &BTreeSet<Node>| {
        BTreeSet::from_iter(nodes.iter().filter(is_data).flat_map(|&node| graph.place_of(node)))
    };
    let unused = &places(&all) - &places(&kept);
    let ids = Vec::from_iter(module.data.iter().map(|segment| segment.id()));
    for (id, segment) in ids.into_iter().zip(&graph.segments) {
        for place in unused.range(segment.clone()) {
            module.data.get_mut(id).value[place - segment.start] = 0;
        }
    }
    Ok(())
}

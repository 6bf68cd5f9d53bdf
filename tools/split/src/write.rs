//! Writes each part. It imports what it calls of earlier parts. What it calls of later ones it
//! calls through a slot of the table, which traps until that part has filled it.

use crate::pointers::Targets;
use crate::{Module, Part, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;
use wasm_encoder::reencode::{self, Reencode, RoundtripReencoder};
use wasm_encoder::*;

/// A new segment costs about so many bytes, so a shorter gap in one is filled instead.
const SEGMENT_COST: u32 = 12;

const FIRST_NAME: u32 = 'À' as u32;

pub struct Split<'a> {
    module: &'a Module<'a>,
    targets: &'a Targets,
    /// Of each function.
    parts: Vec<Part>,
    /// The functions of other parts that each part names.
    foreign: Vec<BTreeSet<u32>>,
    /// The module's own slots, and then one for each function that an earlier part names.
    slots: BTreeMap<u32, u32>,
    /// The functions that later parts import, in the order in which they are exported.
    imported: Vec<u32>,
}

/// Each function's number within one part.
struct Numbers(BTreeMap<u32, u32>);

impl Reencode for Numbers {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> std::result::Result<u32, reencode::Error> {
        Ok(self.0[&function])
    }
}

impl<'a> Split<'a> {
    pub fn new(module: &'a Module, parts: Vec<Part>, targets: &'a Targets) -> Result<Self> {
        let mut foreign = vec![BTreeSet::new(); parts.iter().max().map_or(1, |last| last + 1)];
        foreign[0].extend(module.exported_functions().map(|export| export.index));
        for (function, &part) in (0..).zip(&parts) {
            foreign[part].extend(module.callees(function)?);
        }
        let (mut later, mut earlier) = (BTreeSet::new(), BTreeSet::new());
        for (part, named) in foreign.iter_mut().enumerate() {
            named.retain(|&function| parts[function as usize] != part);
            later.extend(named.iter().filter(|&&function| parts[function as usize] > part));
            let with_parts = named.iter().map(|&function| (parts[function as usize], function));
            earlier.extend(with_parts.filter(|&(own, _)| own < part));
        }
        let mut slots = module.slots.clone();
        slots.extend((module.tables[0].initial as u32..).zip(later));
        let imported = earlier.into_iter().map(|(_, function)| function).collect();
        Ok(Self { module, targets, parts, foreign, slots, imported })
    }

    /// Its name between the parts: one character, beyond those that other exports are named with.
    fn name_of(&self, function: u32) -> String {
        let place = self.imported.iter().position(|&each| each == function);
        let name = place.and_then(|place| char::from_u32(FIRST_NAME + place as u32));
        name.expect("a later part imports it").into()
    }

    fn part_of(&self, function: u32) -> Part {
        self.parts[function as usize]
    }

    /// The functions that a part imports, those that it has, and those that it has stubs for.
    fn functions(&self, part: Part) -> [Vec<u32>; 3] {
        let (earlier, later) =
            self.foreign[part].iter().partition(|&&function| self.part_of(function) < part);
        let own = (0..self.parts.len() as u32).filter(|&function| self.part_of(function) == part);
        [earlier, own.collect(), later]
    }

    /// A line for each function: its number, as a trap gives it, its bytes here, and its name.
    pub fn contents(&self, part: Part) -> String {
        let line = |(number, function)| {
            let body = self.module.body(function).filter(|_| self.part_of(function) == part);
            let bytes = body.map_or(0, |body| body.range().len());
            format!("{number}\t{bytes}\t{}\n", self.module.name(function))
        };
        self.functions(part).concat().into_iter().enumerate().map(line).collect()
    }

    pub fn part(&self, part: Part) -> Result<Vec<u8>> {
        let (module, all) = (self.module, self.functions(part));
        let mut numbers = Numbers(all.concat().into_iter().zip(0..).collect());
        let [earlier, own, later] = all;

        let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
        for (function, body) in
            own.into_iter().filter_map(|function| Some((function, module.body(function)?)))
        {
            functions.function(module.functions[function as usize]);
            numbers.parse_function_body(&mut code, body.clone())?;
        }
        for &function in &later {
            functions.function(module.functions[function as usize]);
            code.function(&self.stub(function));
        }

        let mut out = wasm_encoder::Module::new();
        let copy = |out: &mut _, ids: [SectionId; 2]| {
            module.copy(out, |id| ids.iter().any(|&wanted| wanted as u8 == id));
        };
        if part == 0 {
            copy(&mut out, [SectionId::Type, SectionId::Import]);
            out.section(&functions).section(&self.tables()?);
            copy(&mut out, [SectionId::Memory, SectionId::Global]);
        } else {
            copy(&mut out, [SectionId::Type; 2]);
            out.section(&self.imports(&earlier)?).section(&functions);
        }
        out.section(&self.exports(part, &mut numbers)?).section(&self.elements(part, &numbers));
        out.section(&code).section(&self.data(part));
        let bytes = out.finish();
        wasmparser::validate(&bytes)?;
        Ok(bytes)
    }

    fn stub(&self, function: u32) -> Function {
        let ty = self.module.functions[function as usize];
        let slot = self.slots.iter().rfind(|&(_, &held)| held == function).map_or(0, |s| *s.0);
        let mut stub = Function::new([]);
        for parameter in 0..self.module.types[ty as usize].params().len() {
            stub.instructions().local_get(parameter as u32);
        }
        stub.instructions().i32_const(slot as i32).call_indirect(0, ty).end();
        stub
    }

    fn table_types(&self) -> Result<Vec<TableType>> {
        let tables = self.module.tables.iter().map(|&table| RoundtripReencoder.table_type(table));
        let mut tables = tables.collect::<std::result::Result<Vec<_>, _>>()?;
        let size = self.slots.last_key_value().map_or(0, |(&slot, _)| u64::from(slot) + 1);
        (tables[0].minimum, tables[0].maximum) = (size, Some(size));
        Ok(tables)
    }

    fn tables(&self) -> Result<TableSection> {
        let mut section = TableSection::new();
        self.table_types()?.into_iter().for_each(|table| _ = section.table(table));
        Ok(section)
    }

    /// All that is not a function, with its name between the parts, and its number.
    fn shared(&self) -> Result<Vec<(String, EntityType, ExportKind, u32)>> {
        let memory = RoundtripReencoder.memory_type(self.module.memories[0])?;
        let mut shared = vec![("m".into(), memory.into(), ExportKind::Memory, 0)];
        for (number, table) in (0..).zip(self.table_types()?) {
            shared.push((format!("t{number}"), table.into(), ExportKind::Table, number));
        }
        for (number, &global) in (0..).zip(&self.module.globals) {
            let global = RoundtripReencoder.global_type(global)?;
            shared.push((format!("g{number}"), global.into(), ExportKind::Global, number));
        }
        Ok(shared)
    }

    fn imports(&self, functions: &[u32]) -> Result<ImportSection> {
        let mut section = ImportSection::new();
        for &function in functions {
            let ty = EntityType::Function(self.module.functions[function as usize]);
            section.import("earlier", &self.name_of(function), ty);
        }
        self.shared()?
            .into_iter()
            .for_each(|(name, ty, ..)| _ = section.import("earlier", &name, ty));
        Ok(section)
    }

    fn exports(&self, part: Part, numbers: &mut Numbers) -> Result<ExportSection> {
        let mut section = ExportSection::new();
        if part == 0 {
            for &export in &self.module.exports {
                numbers.parse_export(&mut section, export)?;
            }
            for (name, _, kind, number) in self.shared()? {
                section.export(&name, kind, number);
            }
        }
        for &function in self.imported.iter().filter(|&&function| self.part_of(function) == part) {
            section.export(&self.name_of(function), ExportKind::Func, numbers.0[&function]);
        }
        Ok(section)
    }

    fn elements(&self, part: Part, numbers: &Numbers) -> ElementSection {
        let own = self.slots.iter().filter(|&(_, &function)| self.part_of(function) == part);
        let own = Vec::from_iter(own.map(|(&slot, function)| (slot, numbers.0[function])));
        let mut section = ElementSection::new();
        for run in own.chunk_by(|a, b| a.0 + 1 == b.0) {
            let functions = Elements::Functions(run.iter().map(|slot| slot.1).collect());
            section.active(None, &ConstExpr::i32_const(run[0].0 as i32), functions);
        }
        section
    }

    /// A later part has only constants, so what it writes into a gap is what lay there before.
    fn data(&self, part: Part) -> DataSection {
        let mut section = DataSection::new();
        for (origin, segment) in &self.module.segments {
            let is_own = |offset: &u32| self.targets.address(origin + offset) == part;
            let own = Vec::from_iter((0..segment.data.len() as u32).filter(is_own));
            for run in own.chunk_by(|a, b| b - a <= SEGMENT_COST) {
                let bytes = &segment.data[run[0] as usize..=run[run.len() - 1] as usize];
                section.active(0, &ConstExpr::i32_const((origin + run[0]) as i32), bytes.to_vec());
            }
        }
        section
    }
}

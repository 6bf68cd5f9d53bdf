//! What splitting needs to know of a wasm file.

use crate::Result;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use wasmparser::*;

#[derive(Default)]
pub struct Module<'a> {
    pub bytes: &'a [u8],
    /// Each one's id, and where its contents lie in the file.
    pub sections: Vec<(u8, Range<usize>)>,
    pub types: Vec<FuncType>,
    /// The type of each function, the imported ones first.
    pub functions: Vec<u32>,
    pub imports: u32,
    pub bodies: Vec<FunctionBody<'a>>,
    /// As Rust spells them, less angle brackets.
    pub names: HashMap<u32, String>,
    pub tables: Vec<TableType>,
    pub memories: Vec<MemoryType>,
    pub globals: Vec<GlobalType>,
    pub exports: Vec<Export<'a>>,
    /// The function in each slot of the first table.
    pub slots: BTreeMap<u32, u32>,
    /// Each with its address.
    pub segments: Vec<(u32, Data<'a>)>,
    /// Only a file that is fresh from the linker has these.
    pub symbols: Vec<SymbolInfo<'a>>,
    pub relocations: Vec<RelocSectionReader<'a>>,
}

fn constant(expression: &ConstExpr) -> Result<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value as u32),
        _ => Err("an offset is not a constant".into()),
    }
}

fn all<'a, Item: FromReader<'a>>(section: SectionLimited<'a, Item>) -> Result<Vec<Item>> {
    Ok(section.into_iter().collect::<wasmparser::Result<_>>()?)
}

impl<'a> Module<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        let mut module = Self { bytes, ..Self::default() };
        for payload in Parser::new(0).parse_all(bytes) {
            let payload = payload?;
            module.sections.extend(payload.as_section());
            module.read(payload)?;
        }
        Ok(module)
    }

    fn read(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => {
                self.types =
                    types.into_iter_err_on_gc_types().collect::<wasmparser::Result<_>>()?;
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let TypeRef::Func(ty) = import?.ty else {
                        return Err("only functions may be imported".into());
                    };
                    self.functions.push(ty);
                    self.imports += 1;
                }
            }
            Payload::FunctionSection(functions) => self.functions.extend(all(functions)?),
            Payload::TableSection(tables) => self.tables.extend(all(tables)?.iter().map(|t| t.ty)),
            Payload::MemorySection(memories) => self.memories = all(memories)?,
            Payload::GlobalSection(globals) => {
                self.globals.extend(all(globals)?.iter().map(|global| global.ty));
            }
            Payload::ExportSection(exports) => self.exports = all(exports)?,
            Payload::ElementSection(elements) => {
                all(elements)?.into_iter().try_for_each(|element| self.read_element(element))?;
            }
            Payload::CodeSectionEntry(body) => self.bodies.push(body),
            Payload::DataSection(segments) => {
                for segment in all(segments)? {
                    let DataKind::Active { offset_expr, .. } = &segment.kind else {
                        return Err("passive data cannot be split".into());
                    };
                    self.segments.push((constant(offset_expr)?, segment));
                }
            }
            Payload::StartSection { .. } => return Err("a start function cannot be split".into()),
            Payload::CustomSection(section) => self.read_custom(section.as_known())?,
            _ => {}
        }
        Ok(())
    }

    fn read_element(&mut self, element: Element<'a>) -> Result<()> {
        let (
            ElementKind::Active { table_index: None | Some(0), offset_expr },
            ElementItems::Functions(functions),
        ) = (element.kind, element.items)
        else {
            return Err("only the first table may be filled, with functions".into());
        };
        self.slots.extend((constant(&offset_expr)?..).zip(all(functions)?));
        Ok(())
    }

    fn read_custom(&mut self, section: KnownCustom<'a>) -> Result<()> {
        match section {
            KnownCustom::Name(subsections) => {
                for subsection in subsections {
                    let Name::Function(names) = subsection? else { continue };
                    for Naming { index, name } in all(names)? {
                        let path = format!("{:#}", rustc_demangle::demangle(name));
                        self.names.insert(index, path.replace(['<', '>'], ""));
                    }
                }
            }
            KnownCustom::Linking(subsections) => {
                for subsection in subsections {
                    if let Linking::SymbolTable(symbols) = subsection? {
                        self.symbols = all(symbols)?;
                    }
                }
            }
            KnownCustom::Reloc(relocations) => self.relocations.push(relocations),
            _ => {}
        }
        Ok(())
    }

    pub fn name(&self, function: u32) -> &str {
        self.names.get(&function).map_or("", String::as_str)
    }

    /// Nothing for one that is imported.
    pub fn body(&self, function: u32) -> Option<&FunctionBody<'a>> {
        self.bodies.get(function.checked_sub(self.imports)? as usize)
    }

    pub fn callees(&self, function: u32) -> Result<Vec<u32>> {
        let (Some(body), mut callees) = (self.body(function), Vec::new()) else {
            return Ok(Vec::new());
        };
        for operator in body.get_operators_reader()? {
            if let Operator::Call { function_index } = operator? {
                callees.push(function_index);
            }
        }
        Ok(callees)
    }

    pub fn exported_functions(&self) -> impl Iterator<Item = &Export<'a>> {
        self.exports.iter().filter(|export| export.kind == ExternalKind::Func)
    }

    /// Copies the sections whose ids are wanted.
    pub fn copy(&self, into: &mut wasm_encoder::Module, is_wanted: impl Fn(u8) -> bool) {
        for (id, range) in self.sections.iter().filter(|(id, _)| is_wanted(*id)) {
            into.section(&wasm_encoder::RawSection { id: *id, data: &self.bytes[range.clone()] });
        }
    }

    pub fn without_custom_sections(&self) -> Vec<u8> {
        let mut module = wasm_encoder::Module::new();
        self.copy(&mut module, |id| id != wasm_encoder::SectionId::Custom as u8);
        module.finish()
    }
}

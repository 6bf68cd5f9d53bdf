//! Writes the first part as a wasm that stands alone. Functions keep their numbers and their names,
//! and wasm-opt then takes out those that trap, with all that was worked out only to call them.

use crate::pointers::Targets;
use crate::{Module, Part, Result};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::*;

/// `parts` has that of each function.
pub fn first_part(module: &Module, parts: &[Part], targets: &Targets) -> Result<Vec<u8>> {
    let mut out = wasm_encoder::Module::new();
    for (id, range) in &module.sections {
        match *id {
            id if id == SectionId::Export as u8 => out.section(&exports(module, parts)?),
            id if id == SectionId::Code as u8 => out.section(&code(module, parts)),
            id if id == SectionId::Data as u8 => out.section(&data(module, targets)),
            id => out.section(&RawSection { id, data: &module.bytes[range.clone()] }),
        };
    }
    Ok(out.finish())
}

fn exports(module: &Module, parts: &[Part]) -> Result<ExportSection> {
    let mut section = ExportSection::new();
    for &export in &module.exports {
        if export.kind != wasmparser::ExternalKind::Func || parts[export.index as usize] == 0 {
            RoundtripReencoder.parse_export(&mut section, export)?;
        }
    }
    Ok(section)
}

fn code(module: &Module, parts: &[Part]) -> CodeSection {
    let (mut section, mut trap) = (CodeSection::new(), Function::new([]));
    trap.instructions().unreachable().end();
    for (body, &part) in module.bodies.iter().zip(&parts[module.imports as usize..]) {
        _ = if part == 0 { section.raw(body.as_bytes()) } else { section.function(&trap) };
    }
    section
}

fn data(module: &Module, targets: &Targets) -> DataSection {
    let mut section = DataSection::new();
    for &(origin, ref segment) in &module.segments {
        let kept = |(address, &byte)| if targets.address(address) == 0 { byte } else { 0 };
        let bytes = Vec::from_iter((origin..).zip(segment.data).map(kept));
        section.active(0, &ConstExpr::i32_const(origin as i32), bytes);
    }
    section
}

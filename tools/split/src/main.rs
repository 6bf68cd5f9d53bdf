//! Splits a wasm into parts that are loaded one after another, and share one memory and one table.
//! A part has all that its entries can reach, short of the entries of a later part. Of each
//! further list only the first part is written, as a wasm that stands alone.

mod entries;
mod module;
mod pointers;
mod reach;
mod trim;
mod write;

use entries::Entries;
use module::Module;
use std::{env, error::Error, fs};

type Result<Value> = std::result::Result<Value, Box<dyn Error>>;

/// Counted from 0, in the order of loading.
type Part = usize;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().collect();
    let [_, linked, optimised, stem, list, trim_lists @ ..] = &arguments[..] else {
        return Err(
            "usage: split LINKED_WASM OPTIMISED_WASM OUTPUT_STEM LIST [TRIM_LIST...]".into()
        );
    };
    let (linked, optimised) = (fs::read(linked)?, fs::read(optimised)?);
    let (linked, optimised) = (Module::parse(&linked)?, Module::parse(&optimised)?);
    let divide = |list| -> Result<_> {
        let entries = Entries::parse(&fs::read_to_string(list)?)?;
        entries.check(&linked)?;
        let targets = pointers::targets(&linked, &entries)?;
        let parts = reach::functions(&optimised, &entries, &targets)?;
        Ok((entries.part_names, parts, targets))
    };

    let (names, parts, targets) = divide(list)?;
    let split = write::Split::new(&optimised, parts, &targets)?;
    for (part, name) in names.iter().enumerate() {
        fs::write(format!("{stem}_{name}.wasm"), split.part(part)?)?;
        fs::write(format!("{stem}_{name}.txt"), split.contents(part))?;
    }
    for list in trim_lists {
        let (names, parts, targets) = divide(list)?;
        let trimmed = trim::first_part(&optimised, &parts, &targets)?;
        fs::write(format!("{stem}_{}.wasm", names[0]), trimmed)?;
    }
    Ok(fs::write(format!("{stem}.wasm"), optimised.without_custom_sections())?)
}

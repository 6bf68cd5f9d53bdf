//! Writes the JavaScript glue for a wasm file. Unlike an installed `wasm-bindgen`
//! command, this shares Cargo.lock with the engine, so their versions always agree.

mod snip;

use std::{env, error::Error, fs};
use walrus::{Module, ModuleConfig};
use wasm_bindgen_cli_support::Bindgen;

/// Gives each import a number in place of its name and hash, which both files would have to carry.
fn number_imports(stem: &str) -> Result<(), Box<dyn Error>> {
    let (wasm, script) = (format!("{stem}_bg.wasm"), format!("{stem}.js"));
    let mut module = ModuleConfig::new().generate_producers_section(false).parse_file(&wasm)?;
    let mut glue = fs::read_to_string(&script)?;
    for (number, import) in module.imports.iter_mut().enumerate() {
        if import.name.rsplit_once('_').is_some_and(|(_, hash)| hash.len() == 16) {
            let numbered = format!("import{number}");
            glue = glue.replace(&import.name, &numbered);
            import.name = numbered;
        }
    }
    module.emit_wasm_file(wasm)?;
    Ok(fs::write(script, glue)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder, name] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen WASM_FILE OUTPUT_FOLDER NAME".into());
    };
    let wasm = fs::read(wasm)?;
    let mut module = Module::from_buffer(&wasm)?;
    snip::snip(&wasm, &mut module)?;
    // The linker's own, which no longer fit the code.
    for name in ["linking", "reloc.CODE", "reloc.DATA"] {
        module.customs.remove_raw(name);
    }
    Bindgen::new()
        .input_bytes(name, module.emit_wasm())
        .web(true)?
        .demangle(false)
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(folder)?;
    number_imports(&format!("{folder}/{name}"))
}

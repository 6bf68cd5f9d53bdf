//! Writes the JavaScript glue for a wasm file. Unlike an installed `wasm-bindgen`
//! command, this shares Cargo.lock with the engine, so their versions always agree.

use std::{env, error::Error};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen WASM_FILE OUTPUT_FOLDER".into());
    };
    Ok(Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(folder)?)
}

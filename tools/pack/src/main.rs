use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, text, packed] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: pack WASM TEXT OUTPUT".into());
    };
    Ok(fs::write(packed, pack::pack(&fs::read(wasm)?, &fs::read(text)?))?)
}

//! Deflates a file with Zopfli, whose output is a twentieth smaller than zlib's.

use std::{env, error::Error, fs::File};
use zopfli::{Format, Options};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, input, output] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: deflate INPUT_FILE OUTPUT_FILE".into());
    };
    let (input, output) = (File::open(input)?, File::create(output)?);
    // A wasm's parts differ, and each does best with a block of its own.
    let options = Options { maximum_block_splits: 100, ..Options::default() };
    Ok(zopfli::compress(options, Format::Deflate, input, output)?)
}

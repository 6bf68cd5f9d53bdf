//! Folds a wasm and packs it as xz, which is a quarter smaller than the best that deflate can do.

mod fold;

use lzma_rust2::{CheckType, LzmaOptions, XzOptions, XzWriter};
use std::{env, error::Error, fs, io::Write};

type Result<Value> = std::result::Result<Value, Box<dyn Error>>;

fn main() -> Result<()> {
    let [_, input, folded, packed] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: pack WASM FOLDED_OUTPUT XZ_OUTPUT".into());
    };
    let bytes = fold::fold(&fs::read(input)?)?;
    fs::write(folded, &bytes)?;
    let lzma_options = LzmaOptions {
        // The page that unpacks it must find this much memory.
        dict_size: bytes.len().try_into()?,
        // Nothing in wasm is aligned, so a byte's position says nothing about it.
        pb: 0,
        // Most bytes are small numbers, whose high bits say little about the next.
        lc: 2,
        nice_len: LzmaOptions::NICE_LEN_MAX,
        depth_limit: 1000,
        ..LzmaOptions::with_preset(9)
    };
    let options = XzOptions { lzma_options, check_type: CheckType::Crc32, ..XzOptions::default() };
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(&bytes)?;
    Ok(fs::write(packed, writer.finish()?)?)
}

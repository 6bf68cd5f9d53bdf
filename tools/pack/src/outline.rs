//! Reads what a wasm says before the bodies of its functions.

use alloc::vec::Vec;

/// In LEB128 this bit says that another byte follows.
pub const MORE: u8 = 0x80;

const PREAMBLE: usize = 8;

const TYPES: u8 = 1;
const IMPORTS: u8 = 2;
const FUNCTIONS: u8 = 3;
const CODE: u8 = 10;

/// The low 32 bits of the number at `at`, which moves past it.
#[inline(never)]
pub fn read_number(bytes: &[u8], at: &mut usize) -> u32 {
    let (mut number, mut shift) = (0, 0);
    loop {
        let byte = bytes[*at];
        *at += 1;
        number |= u32::from(byte & !MORE).unbounded_shl(shift);
        if byte < MORE {
            return number;
        }
        shift += 7;
    }
}

/// How many values something takes from the stack, and how many it gives back.
#[derive(Clone, Copy, Default)]
pub struct Arity {
    pub takes: u32,
    pub gives: u32,
}

#[derive(Default)]
pub struct Outline {
    pub types: Vec<Arity>,
    /// The imported ones come first.
    pub functions: Vec<Arity>,
    pub imports: usize,
    /// Where the first body begins.
    pub start: usize,
}

impl Outline {
    /// Reads no further than `start`. The wasm must have code, and import only functions.
    pub fn of(wasm: &[u8]) -> Self {
        let mut outline = Self::default();
        let mut at = PREAMBLE;
        loop {
            let section = read_number(wasm, &mut at) as u8;
            let end = read_number(wasm, &mut at) as usize + at;
            let count = read_number(wasm, &mut at);
            match section {
                CODE => return Self { start: at, ..outline },
                TYPES | IMPORTS | FUNCTIONS => {
                    (0..count).for_each(|_| outline.read_entry(section, wasm, &mut at));
                }
                _ => {}
            }
            at = end;
        }
    }

    fn read_entry(&mut self, section: u8, wasm: &[u8], at: &mut usize) {
        let skip_list = |at: &mut usize| {
            let length = read_number(wasm, at);
            *at += length as usize;
            length
        };
        if section == TYPES {
            *at += 1;
            self.types.push(Arity { takes: skip_list(at), gives: skip_list(at) });
            return;
        }
        if section == IMPORTS {
            // Its module's name, and its own.
            skip_list(at);
            skip_list(at);
            assert!(read_number(wasm, at) == 0, "only functions are imported");
            self.imports += 1;
        }
        self.functions.push(self.types[read_number(wasm, at) as usize]);
    }
}

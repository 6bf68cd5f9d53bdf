//! The instructions of the features that `tools/lib/wasm.ts` allows.

use crate::outline::{Arity, Outline};

pub const BLOCK: u8 = 0x02;
pub const LOOP: u8 = 0x03;
pub const IF: u8 = 0x04;
pub const ELSE: u8 = 0x05;
pub const END: u8 = 0x0b;
pub const BR: u8 = 0x0c;
pub const BR_IF: u8 = 0x0d;
pub const BR_TABLE: u8 = 0x0e;
pub const CALL: u8 = 0x10;
pub const CALL_INDIRECT: u8 = 0x11;
pub const DROP: u8 = 0x1a;
pub const SELECT: u8 = 0x1b;
pub const TYPED_SELECT: u8 = 0x1c;
pub const LOCAL_GET: u8 = 0x20;
pub const LOCAL_SET: u8 = 0x21;
pub const LOCAL_TEE: u8 = 0x22;
pub const GLOBAL_GET: u8 = 0x23;
pub const GLOBAL_SET: u8 = 0x24;
pub const TABLE_GET: u8 = 0x25;
pub const TABLE_SET: u8 = 0x26;
pub const FIRST_LOAD: u8 = 0x28;
pub const LAST_LOAD: u8 = 0x35;
pub const FIRST_STORE: u8 = 0x36;
pub const LAST_STORE: u8 = 0x3e;
pub const MEMORY_SIZE: u8 = 0x3f;
pub const MEMORY_GROW: u8 = 0x40;
pub const I32_CONST: u8 = 0x41;
pub const I64_CONST: u8 = 0x42;
pub const F32_CONST: u8 = 0x43;
pub const F64_CONST: u8 = 0x44;
pub const REF_NULL: u8 = 0xd0;
pub const REF_IS_NULL: u8 = 0xd1;
pub const REF_FUNC: u8 = 0xd2;
/// A number follows that says which instruction it is.
pub const PREFIX: u8 = 0xfc;

/// The type of a block that gives nothing.
pub const EMPTY: u32 = 0x40;

/// After the prefix, conversions come before this, and from it on the work on memories and tables.
const MEMORY_INIT: u32 = 8;

/// How many numbers follow the first operand, for an instruction that has only numbers.
pub fn further_operands(opcode: u8, first: u32) -> u32 {
    match (opcode, first) {
        (BR_TABLE, targets) => targets + 1,
        (CALL_INDIRECT | TYPED_SELECT, _) => 1,
        // memory.init, memory.copy, table.init and table.copy
        (PREFIX, MEMORY_INIT | 10 | 12 | 14) => 2,
        (PREFIX, MEMORY_INIT..) => 1,
        _ => 0,
    }
}

/// It serves only to foresee, so it need not be right for what is rare.
pub fn arity(opcode: u8, operand: u32, outline: &Outline) -> Arity {
    let (takes, gives) = match opcode {
        CALL => return outline.functions[operand as usize],
        CALL_INDIRECT => {
            let Arity { takes, gives } = outline.types[operand as usize];
            (takes + 1, gives)
        }
        IF | BR_IF | BR_TABLE | DROP | LOCAL_SET | GLOBAL_SET => (1, 0),
        TABLE_SET | FIRST_STORE..=LAST_STORE => (2, 0),
        PREFIX if operand >= MEMORY_INIT => (3, 0),
        LOCAL_GET | GLOBAL_GET | MEMORY_SIZE | I32_CONST..=F64_CONST | REF_NULL | REF_FUNC => {
            (0, 1)
        }
        LOCAL_TEE | TABLE_GET | FIRST_LOAD..=LAST_LOAD | MEMORY_GROW | REF_IS_NULL | PREFIX => {
            (1, 1)
        }
        // Tests for zero, counts of bits, functions of one float, and conversions.
        0x45 | 0x50 | 0x67..=0x69 | 0x79..=0x7b | 0x8b..=0x91 | 0x99..=0x9f | 0xa7..=0xc4 => (1, 1),
        // The other comparisons and arithmetic.
        0x46..=0xa6 => (2, 1),
        SELECT | TYPED_SELECT => (3, 1),
        _ => (0, 0),
    };
    Arity { takes, gives }
}

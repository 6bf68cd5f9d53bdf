//! Foresees the instructions of a wasm's functions, by those before them and by what is on the
//! stack. The contexts are the best that a search found for the engine.

use crate::channel::Channel;
use crate::coder::{Coder, Lane};
use crate::locals::{Local, Locals};
use crate::mixer::hash;
use crate::opcodes::*;
use crate::outline::{MORE, Outline};
use alloc::vec::Vec;

/// What has led up to an instruction. An instruction is kept as its opcode in the low byte, and
/// its operand above. Its *shape* is the same, less the number of a local.
#[derive(Default)]
pub struct Past {
    /// The latest lowest.
    opcodes: u64,
    pub latest: u32,
    /// The latest first.
    pub shapes: [u32; 3],
    /// The instructions that gave the stack its top values, and how many values this block has there.
    pub top: [u32; 3],
    pub depth: u32,
    /// The shapes of the top two, or for a local that of its source.
    pub sources: [u32; 2],
    /// The number of open blocks.
    pub nesting: u32,
    /// The number of the function, and of the instruction in it.
    pub function: u32,
    pub time: u32,
}

impl Past {
    /// The last few, up to four.
    pub fn opcodes(&self, count: u32) -> u32 {
        (self.opcodes & ((1 << (8 * count)) - 1)) as u32
    }

    pub fn shapes(&self, count: usize) -> u32 {
        self.shapes[..count].iter().fold(0, |sum, &shape| hash([sum, shape]))
    }
}

#[derive(Clone, Copy, Default)]
struct Block {
    /// Its opcode, and whether it gives a value.
    kind: u32,
    /// The height of the stack as it began.
    floor: usize,
}

const GIVES: u32 = 8;

#[derive(Default)]
pub struct Functions {
    pub outline: Outline,
    past: Past,
    locals: Locals,
    stack: Vec<u32>,
    /// A body is a block too, so between functions there are none.
    blocks: Vec<Block>,
    finished: usize,
    /// Where the length of this body is, and where the body begins.
    length_at: usize,
    start: usize,
    last_callee: u32,
    /// The last branch's operand, and the nesting that it led to.
    last_branch: u32,
    last_target: u32,
}

pub fn is_on_local(instruction: u32) -> bool {
    matches!(instruction as u8, LOCAL_GET..=LOCAL_TEE)
}

impl Functions {
    pub fn are_finished(&self) -> bool {
        self.outline.imports + self.finished == self.outline.functions.len()
    }

    pub fn code_instruction(&mut self, coder: &mut Coder<impl Channel>) {
        if self.blocks.is_empty() {
            self.begin(coder);
        }
        let block = self.blocks[self.blocks.len() - 1];
        let own = self.stack.get(block.floor..).unwrap_or_default();
        self.past.top = [1, 2, 3].map(|down| own.len().checked_sub(down).map_or(0, |at| own[at]));
        (self.past.depth, self.past.nesting) = (own.len() as u32, self.blocks.len() as u32);
        self.past.time += 1;
        for (down, &value) in [self.past.top[0], self.past.top[1]].iter().enumerate() {
            self.past.sources[down] = self.local_of(value).map_or(value, |local| local.source);
        }

        let local = self.local_of(self.past.latest).copied().unwrap_or_default();
        let opcode = self.code_opcode(coder, &local, block);
        let operand = self.code_operands(coder, opcode, &local, block);
        self.follow(opcode, operand, block);
        coder.repeats.search();
        if self.blocks.is_empty() {
            self.finish(coder);
        }
    }

    fn begin(&mut self, coder: &mut Coder<impl Channel>) {
        // The body's end will tell its length, so only the room for that is coded.
        let following = coder.bytes[coder.at..].iter().take_while(|&&byte| byte >= MORE).count();
        self.length_at = coder.at;
        coder.at += 1 + usize::from(coder.symbol(Lane::Other, 0, &[0], following as u8));
        self.start = coder.at;

        let function = self.outline.imports + self.finished;
        self.locals.reset(self.outline.functions[function].takes);
        let groups = coder.number(Lane::Other, 1, &[0]);
        for group in 0..groups {
            let contexts = [hash([groups, group])];
            let count = coder.number(Lane::Other, 2, &contexts);
            self.locals.declare(count, coder.byte(Lane::Other, 3, &contexts));
        }
        self.past = Past { function: function as u32, ..Past::default() };
        self.stack.clear();
        self.blocks.push(Block::default());
    }

    fn finish(&mut self, coder: &mut Coder<impl Channel>) {
        let end = core::mem::replace(&mut coder.at, self.length_at);
        coder.put_number((end - self.start) as u32);
        coder.at = end;
        self.finished += 1;
    }

    fn local_of(&mut self, instruction: u32) -> Option<&mut Local> {
        is_on_local(instruction).then(|| &mut self.locals.all[instruction as usize >> 8])
    }

    /// `local` is that of the instruction before, if it has one.
    fn code_opcode(&self, coder: &mut Coder<impl Channel>, local: &Local, block: Block) -> u8 {
        let past = &self.past;
        let [first, second, third] = past.top.map(|instruction| instruction & 0xff);
        let (source, below) = (local.source & 0xff, past.sources[1] & 0xff);
        let contexts = [
            hash([past.depth, first, source, local.sort]),
            hash([past.opcodes(4), third]),
            hash([past.opcodes(4), (past.opcodes >> 32) as u16 as u32, source, local.reads.min(2)]),
            hash([past.shapes(2), third, block.kind, source, below]),
            hash([past.shapes[0], local.after, local.sort]),
            hash([past.opcodes(1), second, below, local.after & 0xff]),
        ];
        // What can come differs so much between these that each is worth a tree.
        let variant = match past.latest as u8 {
            BLOCK => 0,
            I32_CONST => 1,
            LOCAL_GET => 2 + past.depth.min(2),
            _ => 5 + past.depth.min(2),
        };
        coder.byte(Lane::Opcode, variant, &contexts)
    }

    /// Returns the one that says most.
    fn code_operands(
        &mut self,
        coder: &mut Coder<impl Channel>,
        opcode: u8,
        local: &Local,
        block: Block,
    ) -> u32 {
        let past = &self.past;
        match opcode {
            LOCAL_GET..=LOCAL_TEE => self.locals.code(coder, opcode, past),
            FIRST_LOAD..=LAST_STORE => self.code_access(coder, opcode),
            I32_CONST => self.code_constant(coder, local),
            CALL => self.code_callee(coder),
            BR | BR_IF => self.code_branch(coder, opcode, block),
            I64_CONST => {
                let contexts = [0, past.opcodes(2), past.top[0], past.function];
                coder.number(Lane::WideConstant, 0, &contexts)
            }
            F32_CONST | F64_CONST => {
                (0..if opcode == F32_CONST { 4 } else { 8 }).fold(0, |so_far, place| {
                    let last = u32::from(coder.bytes[coder.at - 1]);
                    let contexts = [
                        place,
                        hash([place, last]),
                        so_far,
                        hash([so_far, past.function]),
                        hash([so_far, past.shapes(2)]),
                    ];
                    hash([so_far, coder.byte(Lane::Float, 0, &contexts).into()])
                })
            }
            BLOCK..=IF
            | BR_TABLE
            | CALL_INDIRECT
            | TYPED_SELECT
            | GLOBAL_GET..=TABLE_SET
            | MEMORY_SIZE
            | MEMORY_GROW
            | REF_NULL
            | REF_FUNC
            | PREFIX => {
                let opcode_first = |context| hash([opcode.into(), context]);
                let contexts = [past.depth, past.latest, past.opcodes(2)].map(opcode_first);
                let first = coder.number(Lane::Other, 4 + u32::from(opcode <= IF), &contexts);
                (0..further_operands(opcode, first)).fold(first, |last, _| {
                    coder.number(Lane::Other, 6, &[0, last, past.function].map(opcode_first))
                });
                first
            }
            _ => 0,
        }
    }

    /// Returns the offset. The local that has the address tells which structure is meant.
    fn code_access(&mut self, coder: &mut Coder<impl Channel>, opcode: u8) -> u32 {
        let address = self.past.top[usize::from(opcode >= FIRST_STORE)];
        let base = self.local_of(address).copied().unwrap_or_default();
        let past = &self.past;
        let variant = u32::from(opcode - FIRST_LOAD);
        let contexts = [past.shapes[0], hash([past.function, address]), past.shapes(3)];
        let alignment = u32::from(coder.byte(Lane::Alignment, variant, &contexts));
        let contexts = [
            base.source,
            hash([past.function, if is_on_local(address) { address >> 8 } else { u32::MAX }]),
            hash([variant, past.opcodes(1), base.offset, base.after]),
            base.offset,
            hash([variant, past.opcodes(2), past.shapes[2], base.offset]),
            variant,
        ];
        let offset = coder.number(Lane::Offset, alignment, &contexts);
        if let Some(base) = self.local_of(address) {
            base.offset = offset;
        }
        offset
    }

    fn code_constant(&self, coder: &mut Coder<impl Channel>, local: &Local) -> u32 {
        let past = &self.past;
        let source = past.sources[0] & 0xff;
        let contexts = [
            hash([source, past.sources[1], local.offset]),
            hash([past.shapes(2), local.source]),
            hash([past.function, past.top[0]]),
            hash([past.opcodes(3) >> 8, past.top[0] & 0xff, source]),
            hash([past.shapes[0], past.depth, local.after]),
            past.function,
        ];
        let long_contexts = [
            0,
            hash([past.shapes(3), local.after]),
            hash([past.shapes[0], local.source]),
            hash([past.opcodes(1), local.after, local.offset]),
            past.function,
            local.offset,
        ];
        coder.number_with(Lane::Constant, 0, &contexts, Lane::LongConstant, &long_contexts)
    }

    fn code_callee(&mut self, coder: &mut Coder<impl Channel>) -> u32 {
        let past = &self.past;
        let [first, second] = past.sources.map(|shape| shape & 0xff);
        let contexts = [
            past.depth,
            hash([past.top[1] & 0xff, past.top[2] & 0xff]),
            // Functions are sorted by name, so neighbours call the same ones.
            hash([past.depth, first, past.function / 16]),
            hash([past.depth, self.last_callee]),
            hash([past.depth, past.shapes[1], first, second]),
            hash([past.depth, past.opcodes(1), past.shapes[2], second]),
        ];
        self.last_callee = coder.number(Lane::Callee, 0, &contexts);
        self.last_callee
    }

    fn code_branch(&mut self, coder: &mut Coder<impl Channel>, opcode: u8, block: Block) -> u32 {
        let past = &self.past;
        let kinds =
            self.blocks.iter().rev().take(4).fold(0, |kinds, block| kinds << 4 | block.kind);
        let contexts = [
            hash([past.opcodes(1), past.shapes[1], block.kind]),
            hash([opcode.into(), kinds, past.depth]),
            hash([self.last_branch, block.kind]),
            past.nesting.wrapping_sub(self.last_target),
            past.nesting,
        ];
        self.last_branch = coder.number(Lane::Branch, 0, &contexts);
        self.last_target = past.nesting.wrapping_sub(self.last_branch);
        self.last_branch
    }

    /// Does to the stack and the blocks what the instruction does.
    fn follow(&mut self, opcode: u8, operand: u32, block: Block) {
        let instruction = operand << 8 | u32::from(opcode);
        let shape = if is_on_local(instruction) { opcode.into() } else { instruction };
        let mut arity = arity(opcode, operand, &self.outline);
        self.stack.truncate(self.stack.len().saturating_sub(arity.takes as usize));
        match opcode {
            BLOCK | LOOP | IF => {
                let kind = u32::from(opcode) | if operand == EMPTY { 0 } else { GIVES };
                self.blocks.push(Block { kind, floor: self.stack.len() });
            }
            ELSE => self.stack.truncate(block.floor),
            END => {
                self.blocks.pop();
                self.locals.close_block(self.past.nesting);
                self.stack.truncate(block.floor);
                arity.gives = u32::from(block.kind & GIVES != 0);
            }
            _ => {}
        }
        (0..arity.gives).for_each(|_| self.stack.push(instruction));
        if let Some(local) = self.local_of(self.past.latest) {
            local.after = shape;
        }
        let past = &mut self.past;
        past.opcodes = past.opcodes << 8 | u64::from(opcode);
        (past.latest, past.shapes) = (instruction, [shape, past.shapes[0], past.shapes[1]]);
    }
}

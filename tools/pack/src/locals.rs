//! Foresees which local an instruction has. Its number says nothing outside its function, so the
//! locals are asked in turn, the last used first, each in the context of what it was used for.

use crate::channel::Channel;
use crate::coder::{Coder, Lane};
use crate::functions::{Past, is_on_local};
use crate::mixer::hash;
use crate::opcodes::LOCAL_GET;
use crate::outline::read_number;
use alloc::vec::Vec;

/// So many are asked, and one that is further down is coded by its place.
const MOST_ASKED: usize = 32;

/// What repeats have for a local that is written for the first time. Otherwise they have its place.
const NEW: u8 = u8::MAX;

/// How a local was last used. A shape is as in `Past`.
#[derive(Clone, Copy, Default)]
pub struct Local {
    /// The byte for its type, or 0 for a parameter.
    pub sort: u32,
    /// The shape of the instruction that gave it its value.
    pub source: u32,
    /// How often that has been read, up to 3.
    pub reads: u32,
    /// How often it has been written, up to 2.
    writes: u32,
    /// The nesting in which it was last written, or 0 once that block has ended.
    scope: u32,
    /// The offset of the last load or store through it.
    pub offset: u32,
    /// The shape of the instruction after its last use.
    pub after: u32,
    /// The opcodes of that use, and of the instruction before.
    opcode: u32,
    before: u32,
    /// The local that was used next.
    next: u32,
    /// When that use was, and within how many blocks.
    time: u32,
    nesting: u32,
}

#[derive(Default)]
pub struct Locals {
    pub all: Vec<Local>,
    /// The last used first, and after the first `used` the others by their numbers.
    order: Vec<u32>,
    used: usize,
    last: u32,
}

impl Locals {
    pub fn reset(&mut self, parameters: u32) {
        self.all.clear();
        self.order.clear();
        self.declare(parameters, 0);
        (self.used, self.last) = (parameters as usize, 0);
    }

    #[inline(never)]
    pub fn declare(&mut self, count: u32, sort: u8) {
        for _ in 0..count {
            self.order.push(self.all.len() as u32);
            self.all.push(Local { sort: sort.into(), ..Local::default() });
        }
    }

    /// What was written only once, within a block, is seldom read after it.
    pub fn close_block(&mut self, nesting: u32) {
        for &number in self.order.iter().take(MOST_ASKED) {
            let local = &mut self.all[number as usize];
            local.scope = if local.scope < nesting { local.scope } else { 0 };
        }
    }

    /// Codes the operand of an instruction on a local, and returns it.
    pub fn code<Way: Channel>(&mut self, coder: &mut Coder<Way>, opcode: u8, past: &Past) -> u32 {
        let mut known = 0;
        if Way::KNOWS {
            let number = read_number(&coder.bytes, &mut coder.at.clone());
            known = self.order.iter().position(|&each| each == number).expect("it is declared");
        }
        let (place, symbol) = self.code_place(coder, opcode, past, known);
        coder.repeats.note(symbol, false);
        self.used += usize::from(place >= self.used);
        for later in (1..=place).rev() {
            self.order.swap(later, later - 1);
        }
        let number = self.order[0];
        coder.put_number(number);
        self.note_use(number, opcode, past);
        number
    }

    /// Returns its place in the order, and what repeats are to have for it.
    fn code_place(
        &self,
        coder: &mut Coder<impl Channel>,
        opcode: u8,
        past: &Past,
        known: usize,
    ) -> (usize, u8) {
        let expected = coder.repeats.expected();
        if opcode != LOCAL_GET {
            let left = (self.order.len() - self.used).min(4) as u32;
            let contexts = [
                past.shapes(2),
                hash([past.nesting, left]),
                hash([past.depth, left]),
                hash([past.depth, past.opcodes(2)]),
                past.opcodes(1),
            ];
            let hint = Some(expected == NEW);
            if coder.flag(Lane::IsNewLocal, opcode.into(), &contexts, hint, known >= self.used) {
                return (self.code_new(coder, past, known), NEW);
            }
        }
        let asked = self.used.min(MOST_ASKED);
        for place in 0..asked {
            let is_ahead = expected != NEW && usize::from(expected) >= place;
            let hint = is_ahead.then_some(usize::from(expected) == place);
            if self.ask(coder, opcode, past, place, hint, place == known) {
                return (place, place as u8);
            }
        }
        (self.code_far(coder, false, past, asked, known), MOST_ASKED as u8)
    }

    fn ask(
        &self,
        coder: &mut Coder<impl Channel>,
        opcode: u8,
        past: &Past,
        place: usize,
        hint: Option<bool>,
        known: bool,
    ) -> bool {
        let number = self.order[place];
        let local = self.all[number as usize];
        let (source, after) = (local.source & 0xff, local.after & 0xff);
        let age = (past.time - local.time + 1).ilog2();
        // Its last use, and whether that was further in or out.
        let last_use = local.opcode << 2 | (local.nesting.cmp(&past.nesting) as i32 + 1) as u32;
        let (one, two) = (past.opcodes(1), past.opcodes(2));
        let life = local.writes << 1 | u32::from(local.scope == 0);
        if opcode == LOCAL_GET {
            let follows = u32::from(self.all[self.last as usize].next == number);
            let is_next = u32::from(number == self.last + 1);
            let is_own = |&value: &u32| is_on_local(value) && value >> 8 == number;
            let is_on_stack = u32::from(past.top.iter().any(is_own));
            let [first, second] = past.sources.map(|shape| shape & 0xff);
            let contexts = [
                hash([two, past.shapes[2], after, local.before, age, follows]),
                hash([two, first, second, source, after, last_use, is_on_stack]),
                hash([one, first, source, local.before, follows, last_use]),
                hash([source, local.reads, follows, life, is_on_stack]),
                hash([number, past.depth, last_use, life, is_next, is_on_stack]),
            ];
            coder.flag(Lane::IsRead, place as u32, &contexts, hint, known)
        } else {
            let contexts = [
                hash([number, past.function]),
                hash([two, local.after, local.reads, age]),
                hash([one, source, last_use]),
                hash([source, after, local.before, local.reads, last_use]),
                hash([life, local.reads, local.sort, past.top[0] & 0xff]),
            ];
            coder.flag(Lane::IsWritten, place as u32, &contexts, hint, known)
        }
    }

    /// A new local is mostly the first of its type that is left: tools/renumber sees to that.
    fn code_new(&self, coder: &mut Coder<impl Channel>, past: &Past, known: usize) -> usize {
        let sort_at = |place: usize| self.all[self.order[place] as usize].sort;
        let (source, last) = (past.sources[0], self.order.len() - 1);
        let contexts = [
            source,
            hash([past.top[0] & 0xff, past.function]),
            hash([source & 0xff, sort_at(self.used), sort_at(last)]),
        ];
        let sort = coder.aside(Lane::Sort, 0, &contexts, sort_at(known) as u8);
        let first = (self.used..last).find(|&place| sort_at(place) == sort.into());
        self.code_far(coder, true, past, first.unwrap_or(last), known)
    }

    /// Codes a place that is `first` or later.
    fn code_far(
        &self,
        coder: &mut Coder<impl Channel>,
        is_new: bool,
        past: &Past,
        first: usize,
        known: usize,
    ) -> usize {
        let unused = (self.order.len() - self.used) as u32;
        let contexts = [unused, self.used as u32, past.opcodes(1), past.function];
        let mut place = first;
        loop {
            let known = known.saturating_sub(place).min(u8::MAX.into()) as u8;
            let stride = coder.aside(Lane::FarLocal, is_new.into(), &contexts, known);
            place += usize::from(stride);
            if stride < u8::MAX {
                return place;
            }
        }
    }

    fn note_use(&mut self, number: u32, opcode: u8, past: &Past) {
        self.all[self.last as usize].next = number;
        self.last = number;
        let local = &mut self.all[number as usize];
        if opcode == LOCAL_GET {
            local.reads = (local.reads + 1).min(3);
        } else {
            (local.source, local.reads, local.offset) = (past.shapes[0], 0, 0);
            (local.writes, local.scope) = ((local.writes + 1).min(2), past.nesting);
        }
        (local.opcode, local.before) = (opcode.into(), past.opcodes(1));
        (local.time, local.nesting) = (past.time, past.nesting);
    }
}

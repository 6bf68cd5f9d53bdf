//! Sorts a wasm's bytes so that like lies with like, which xz then packs a tenth smaller. Each
//! instruction becomes one byte, the number of its *form*, and its operand goes to the *lane* for
//! operands of that kind. `www/engine/packing/unfold.ts` gives back the very same wasm.
//!
//! A folded wasm is its lanes, one after another, and its numbers are LEB128.

use crate::Result;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use wasmparser::{FunctionBody, Parser, Payload};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Lane {
    /// The forms, the wasm's length, and all that is before and after the functions' bodies.
    Outline,
    /// The number of each instruction's form, and operands that the instructions around them foretell.
    Code,
    Declarations,
    Locals,
    Offsets,
    Branches,
    Constants,
    WideConstants,
    Addresses,
}

const LANES: usize = Lane::Addresses as usize + 1;

/// What follows the fixed bytes of a form.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Operand {
    Number,
    /// As many bytes as a number before them says.
    Counted,
    Bytes(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Form<'a> {
    fixed: &'a [u8],
    lane: Lane,
    operand: Operand,
}

/// Any instruction can be written in this form.
const ANY: Form = Form { fixed: &[], lane: Lane::Code, operand: Operand::Counted };
const DECLARATIONS: Form = Form { lane: Lane::Declarations, ..ANY };

/// After each body. The forms are numbered from 1.
const END: u8 = 0;
const MOST_FORMS: usize = u8::MAX as usize;

impl<'a> Form<'a> {
    /// For this instruction alone, operand and all.
    fn exactly(instruction: &'a [u8]) -> Self {
        Self { fixed: instruction, lane: Lane::Code, operand: Operand::Bytes(0) }
    }

    /// For this instruction with any operand.
    fn like(instruction: &'a [u8]) -> Self {
        let (fixed, lane, operand) = match instruction[0] {
            // br and br_if; br_table
            0x0c | 0x0d => (1, Lane::Branches, Operand::Number),
            0x0e => (1, Lane::Branches, Operand::Counted),
            // call; call_indirect
            0x10 => (1, Lane::Code, Operand::Number),
            0x11 => (1, Lane::Code, Operand::Bytes(instruction.len() - 1)),
            // local.get, local.set and local.tee
            0x20..=0x22 => (1, Lane::Locals, Operand::Number),
            // Loads and stores, with their alignment.
            0x28..=0x3e => (2, Lane::Offsets, Operand::Number),
            // i32.const. The data lies above a stack of a megabyte.
            0x41 if instruction.len() == 5 => (1, Lane::Addresses, Operand::Number),
            0x41 => (1, Lane::Constants, Operand::Number),
            // i64.const; f32.const and f64.const
            0x42 => (1, Lane::WideConstants, Operand::Number),
            0x43 | 0x44 => (1, Lane::WideConstants, Operand::Bytes(instruction.len() - 1)),
            _ => return Self::exactly(instruction),
        };
        Self { fixed: &instruction[..fixed], lane, operand }
    }
}

fn commonest_first<'a>(forms: impl Iterator<Item = Form<'a>>) -> Vec<Form<'a>> {
    let mut counts = BTreeMap::<_, usize>::new();
    forms.for_each(|form| *counts.entry(form).or_default() += 1);
    let mut forms = Vec::from_iter(counts.keys().copied());
    forms.sort_by_key(|form| Reverse(counts[form]));
    forms
}

/// One for each kind of instruction, and then exact ones for as long as there are numbers left.
fn choose_forms<'a>(instructions: &[&'a [u8]]) -> Vec<Form<'a>> {
    let general = commonest_first(instructions.iter().map(|each| Form::like(each)));
    // A local's number says nothing outside its function, and would hide that two are alike.
    let portable = instructions.iter().filter(|each| Form::like(each).lane != Lane::Locals);
    let mut exact = commonest_first(portable.map(|each| Form::exactly(each)));
    exact.retain(|form| !general.contains(form));
    let mut forms = [vec![ANY, DECLARATIONS], general, exact].concat();
    forms.truncate(MOST_FORMS);
    forms.sort();
    forms
}

#[derive(Default)]
struct Lanes([Vec<u8>; LANES]);

impl Lanes {
    fn bytes(&mut self, lane: Lane, bytes: &[u8]) {
        self.0[lane as usize].extend(bytes);
    }

    fn number(&mut self, lane: Lane, number: usize) {
        write_number(&mut self.0[lane as usize], number);
    }

    fn counted(&mut self, lane: Lane, bytes: &[u8]) {
        self.number(lane, bytes.len());
        self.bytes(lane, bytes);
    }

    fn describe(&mut self, form: Form) {
        let operand = match form.operand {
            Operand::Number => 0,
            Operand::Counted => 1,
            Operand::Bytes(count) => 2 + count,
        };
        self.number(Lane::Outline, form.lane as usize);
        self.number(Lane::Outline, operand);
        self.counted(Lane::Outline, form.fixed);
    }

    /// In the first of the wanted forms that there is.
    fn write(&mut self, bytes: &[u8], forms: &[Form], wanted: &[Form]) {
        let place = wanted.iter().chain([&ANY]).find_map(|form| forms.binary_search(form).ok());
        let place = place.expect("there is always the form for any instruction");
        let Form { fixed, lane, operand } = forms[place];
        self.bytes(Lane::Code, &[place as u8 + 1]);
        match operand {
            Operand::Counted => self.counted(lane, &bytes[fixed.len()..]),
            _ => self.bytes(lane, &bytes[fixed.len()..]),
        }
    }

    /// Their number and their lengths come first.
    fn joined(self) -> Vec<u8> {
        let mut all = vec![LANES as u8];
        self.0.iter().for_each(|lane| write_number(&mut all, lane.len()));
        [all, self.0.concat()].concat()
    }
}

fn write_number(into: &mut Vec<u8>, mut number: usize) {
    while number > 0x7f {
        into.push(number as u8 | 0x80);
        number >>= 7;
    }
    into.push(number as u8);
}

struct Body<'a> {
    declarations: &'a [u8],
    instructions: Vec<&'a [u8]>,
}

impl<'a> Body<'a> {
    fn read(wasm: &'a [u8], body: &FunctionBody) -> Result<Self> {
        let mut reader = body.get_operators_reader()?;
        let declarations = &wasm[body.range().start..reader.original_position()];
        let mut instructions = Vec::new();
        while !reader.eof() {
            let (_, start) = reader.read_with_offset()?;
            instructions.push(&wasm[start..reader.original_position()]);
        }
        Ok(Self { declarations, instructions })
    }
}

pub fn fold(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut bodies, mut code) = (Vec::new(), 0..0);
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::CodeSectionStart { range, size, .. } => {
                code = range.end - size as usize..range.end;
            }
            Payload::CodeSectionEntry(body) => bodies.push(Body::read(wasm, &body)?),
            _ => {}
        }
    }
    let instructions = bodies.iter().flat_map(|body| body.instructions.iter().copied());
    let forms = choose_forms(&Vec::from_iter(instructions));

    let mut lanes = Lanes::default();
    lanes.number(Lane::Outline, forms.len());
    forms.iter().for_each(|&form| lanes.describe(form));
    lanes.number(Lane::Outline, wasm.len());
    lanes.counted(Lane::Outline, &wasm[..code.start]);
    lanes.number(Lane::Outline, bodies.len());
    for body in &bodies {
        lanes.write(body.declarations, &forms, &[DECLARATIONS]);
        for &each in &body.instructions {
            lanes.write(each, &forms, &[Form::exactly(each), Form::like(each)]);
        }
        lanes.bytes(Lane::Code, &[END]);
    }
    lanes.counted(Lane::Outline, &wasm[code.end..]);
    Ok(lanes.joined())
}

//! Goes through a payload, which is a wasm and then a text, a byte or an instruction at a time.

use crate::bytes::Bytes;
use crate::channel::{Channel, Reader, Trial, Writer};
use crate::coder::Coder;
use crate::functions::Functions;
use crate::outline::Outline;
use alloc::{vec, vec::Vec};

/// It comes last. After any damage the rest is read as noise, and so is this.
const SEAL: usize = 0x5e_a1ed;

struct Payload<Way> {
    coder: Coder<Way>,
    bytes: Bytes,
    functions: Functions,
    code_start: usize,
    text_start: usize,
}

impl<Way: Channel> Payload<Way> {
    fn begin(channel: Way, known: Vec<u8>, code_start: usize, text_start: usize) -> Self {
        let mut coder = Coder::new(channel, known);
        let [code_start, text_start, length] =
            [code_start, text_start, coder.bytes.len()].map(|known| coder.plain(known));
        if !Way::KNOWS {
            coder.bytes = vec![0; length];
        }
        Self {
            coder,
            bytes: Bytes::default(),
            functions: Functions::default(),
            code_start,
            text_start,
        }
    }

    /// Returns whether there is more.
    fn step(&mut self) -> bool {
        let coder = &mut self.coder;
        if coder.at == coder.bytes.len() {
            assert!(coder.plain(SEAL) == SEAL, "the payload is damaged");
            return false;
        }
        if coder.at == self.code_start {
            self.functions.outline = Outline::of(&coder.bytes);
        }
        if !self.functions.are_finished() {
            self.functions.code_instruction(coder);
        } else if coder.at < self.text_start {
            self.bytes.code_data(coder);
        } else {
            self.bytes.code_text(coder);
        }
        true
    }
}

fn send<Way: Channel>(channel: Way, wasm: &[u8], text: &[u8]) -> Way {
    let known = [wasm, text].concat();
    let mut payload = Payload::begin(channel, known, Outline::of(wasm).start, wasm.len());
    while payload.step() {}
    payload.coder.channel
}

/// A wasm with instructions that `opcodes.rs` does not know may panic, or not unpack to itself.
pub fn pack(wasm: &[u8], text: &[u8]) -> Vec<u8> {
    let trial = send(Trial::default(), wasm, text);
    send(Writer::after(trial), wasm, text).finish()
}

/// Panics if what it unpacks is damaged.
pub struct Unpacker<'a>(Payload<Reader<'a>>);

impl<'a> Unpacker<'a> {
    pub fn new(packed: &'a [u8]) -> Self {
        Self(Payload::begin(Reader::new(packed), Vec::new(), 0, 0))
    }

    /// Unpacks so many bytes or instructions, and returns whether there are more.
    pub fn advance(&mut self, steps: u32) -> bool {
        (0..steps).all(|_| self.0.step())
    }

    /// The wasm and the text.
    pub fn unpacked(&self) -> (&[u8], &[u8]) {
        self.0.coder.bytes.split_at(self.0.text_start)
    }
}

//! Numbers each function's locals by their type, and then in the order of their first use. The
//! packer then knows which a new one is from its type alone. wasm-opt numbers them by their uses.

use std::convert::Infallible;
use std::{env, error::Error, fs, vec};
use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, Function, Module};
use wasmparser::{FunctionBody, Operator, Parser, Payload};

struct Renumberer {
    /// How many each of the bodies to come has.
    parameters: vec::IntoIter<u32>,
}

fn local_of<'a>(operator: &'a mut Operator) -> Option<&'a mut u32> {
    use Operator::{LocalGet, LocalSet, LocalTee};
    match operator {
        LocalGet { local_index } | LocalSet { local_index } | LocalTee { local_index } => {
            Some(local_index)
        }
        _ => None,
    }
}

impl Reencode for Renumberer {
    type Error = Infallible;

    fn parse_function_body(
        &mut self,
        code: &mut CodeSection,
        body: FunctionBody,
    ) -> Result<(), reencode::Error> {
        let parameters = self.parameters.next().expect("each body has a type");
        let mut types = Vec::new();
        for group in body.get_locals_reader()? {
            let (count, ty) = group?;
            types.extend(vec![self.val_type(ty)?; count as usize]);
        }
        let type_of = |&local: &u32| types[(local - parameters) as usize];

        let mut operators: Vec<_> =
            body.get_operators_reader()?.into_iter().collect::<Result<_, _>>()?;
        let mut order = Vec::new();
        for &mut local in operators.iter_mut().filter_map(local_of) {
            if local >= parameters && !order.contains(&local) {
                order.push(local);
            }
        }
        order.sort_by_key(type_of);
        for local in operators.iter_mut().filter_map(local_of) {
            if let Some(place) = order.iter().position(|each| each == local) {
                *local = parameters + place as u32;
            }
        }

        let mut function = Function::new_with_locals_types(order.iter().map(type_of));
        for operator in operators {
            function.instruction(&self.instruction(operator)?);
        }
        code.function(&function);
        Ok(())
    }
}

fn parameters_of_bodies(wasm: &[u8]) -> wasmparser::Result<Vec<u32>> {
    let (mut of_types, mut of_bodies) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::TypeSection(types) => {
                for ty in types.into_iter_err_on_gc_types() {
                    of_types.push(ty?.params().len() as u32);
                }
            }
            Payload::FunctionSection(functions) => {
                for ty in functions {
                    of_bodies.push(of_types[ty? as usize]);
                }
            }
            _ => {}
        }
    }
    Ok(of_bodies)
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, path] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: renumber WASM".into());
    };
    let (wasm, mut module) = (fs::read(path)?, Module::new());
    let mut renumberer = Renumberer { parameters: parameters_of_bodies(&wasm)?.into_iter() };
    renumberer.parse_core_module(&mut module, Parser::new(0), &wasm)?;
    let renumbered = module.finish();
    wasmparser::validate(&renumbered)?;
    Ok(fs::write(path, renumbered)?)
}

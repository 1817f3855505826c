//! Functions with more buffers than are followed together, and calls that exchange several at once.

use crate::machine::{Instruction, Register, Status};
use crate::program::{BUFFER, CALLEE_LINE, Program, Scope, list, names, type_of, types};

impl Program {
    /// Many optional buffers, some statements, and then a free of each under its flag, which is sometimes wrong.
    pub(crate) fn crowd(&mut self, scope: &mut Scope) {
        // Few flags keep the interpreter's states few.
        for _ in 0..3 {
            let flag = self.coin();
            scope.flags.push(flag);
        }
        // What takes the place of a missing buffer is the argument, or has to be freed itself.
        let is_owned = self.random.bool();
        if is_owned {
            let new = self.define(format!("memref.alloc() : {BUFFER}"));
            self.emit(Instruction::Allocate(new, Status::Heap));
            scope.buffers.insert(0, new);
        }
        let mut optional = Vec::new();
        for _ in 0..self.random.usize(9..14) {
            let flag = self.pick(&scope.flags);
            let otherwise = match self.random.u8(..4) {
                0 => self.pick(&scope.buffers),
                _ => scope.buffers[0],
            };
            let buffer = self.optional_buffer(flag, otherwise);
            scope.buffers.push(buffer);
            optional.push((buffer, flag));
        }
        self.statements(scope, 6, 1);
        self.random.shuffle(&mut optional);
        for (buffer, flag) in optional {
            match self.random.u8(..16) {
                0 => {}
                1 => {
                    let wrong = self.pick(&scope.flags);
                    self.guarded_free(buffer, wrong);
                }
                2 => {
                    self.guarded_free(buffer, flag);
                    self.statements(scope, 2, 0);
                }
                _ => self.guarded_free(buffer, flag),
            }
        }
        if is_owned {
            let flag = self.pick(&scope.flags);
            self.guarded_free(scope.buffers[0], flag);
        }
    }

    fn optional_buffer(&mut self, flag: Register, otherwise: Register) -> Register {
        let result = self.define(format!("scf.if %v{flag} -> ({BUFFER}) {{"));
        let to_else = self.emit(Instruction::JumpUnless(flag, 0));
        let new = self.define(format!("memref.alloc() : {BUFFER}"));
        self.emit(Instruction::Allocate(new, Status::Heap));
        self.write(format!("scf.yield %v{new} : {BUFFER}"));
        self.emit(Instruction::Move(vec![(result, new)]));
        let to_end = self.emit(Instruction::Jump(0));
        self.write("} else {");
        self.land(to_else);
        self.write(format!("scf.yield %v{otherwise} : {BUFFER}"));
        self.emit(Instruction::Move(vec![(result, otherwise)]));
        self.write("}");
        self.land(to_end);
        result
    }

    fn guarded_free(&mut self, buffer: Register, flag: Register) {
        self.write(format!("scf.if %v{flag} {{"));
        let to_end = self.emit(Instruction::JumpUnless(flag, 0));
        self.write(format!("memref.dealloc %v{buffer} : {BUFFER}"));
        self.emit(Instruction::Free(buffer));
        self.write("}");
        self.land(to_end);
    }

    /// The only call of a function of several buffers and flags, whose code goes in its place.
    pub(crate) fn wide_call(&mut self, scope: &mut Scope) {
        let [mut parameters, mut results] = [(); 2].map(|()| self.receivers());
        parameters.push((self.register(), true));
        results.push((self.register(), self.random.bool()));
        let (name, given) = (self.callee_name(), self.sources(scope, &parameters));
        self.write(format!(
            "{} = func.call {name}({}) : ({}) -> ({})",
            names(&results),
            names(&given),
            types(&given),
            types(&results)
        ));
        self.pass(&parameters, &given);
        self.is_in_callee = true;
        let typed =
            |&(value, is_buffer): &(Register, bool)| format!("%v{value}: {}", type_of(is_buffer));
        self.write(format!(
            "func.func private {name}({}) -> ({}) {{",
            list(&parameters, typed),
            types(&results)
        ));
        let mut inner = self.prologue(parameters[parameters.len() - 1].0, &[]);
        inner.add(&parameters);
        inner.signature = Some([parameters.clone(), results.clone()]);
        self.statements(&mut inner, 6, 1);
        let returned = self.sources(&inner, &results);
        self.write(format!("return {} : {}", names(&returned), types(&results)));
        self.write("}");
        self.is_in_callee = false;
        self.pass(&results, &returned);
        for &(result, _) in results.iter().filter(|(_, is_buffer)| *is_buffer) {
            self.emit(Instruction::Receive(result, CALLEE_LINE));
        }
        scope.add(&results);
    }
}

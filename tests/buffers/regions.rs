//! Random `scf.if` and `scf.for` ops.

use crate::machine::{Instruction, Register};
use crate::program::{Program, Scope, list, names, types};

impl Program {
    /// Ends a region, whose op has written its first line.
    fn region(&mut self, mut scope: Scope, depth: u8, receivers: &[(Register, bool)]) {
        self.statements(&mut scope, 3, depth);
        let yielded = self.sources(&scope, receivers);
        if !yielded.is_empty() {
            self.write(format!(
                "scf.yield {} : {}",
                names(&yielded),
                types(&yielded)
            ));
        }
        self.pass(receivers, &yielded);
    }

    pub(crate) fn choice(&mut self, scope: &mut Scope, depth: u8) {
        let (flag, results) = (self.condition(scope), self.receivers());
        let assigned = if results.is_empty() {
            String::new()
        } else {
            names(&results) + " = "
        };
        self.write(format!(
            "{assigned}scf.if %v{flag} -> ({}) {{",
            types(&results)
        ));
        let to_else = self.emit(Instruction::JumpUnless(flag, 0));
        self.region(scope.clone(), depth, &results);
        let to_end = self.emit(Instruction::Jump(0));
        self.write("} else {");
        self.land(to_else);
        self.region(scope.clone(), depth, &results);
        self.write("}");
        self.land(to_end);
        scope.add(&results);
    }

    pub(crate) fn repetition(&mut self, scope: &mut Scope, depth: u8) {
        let carried = self.receivers();
        let results: Vec<_> = carried
            .iter()
            .map(|&(_, is_buffer)| (self.register(), is_buffer))
            .collect();
        let first = self.sources(scope, &carried);
        let trips = self.define("func.call @trips() : () -> index".into());
        let header = format!("scf.for %i{trips} = %zero to %v{trips} step %step");
        let pairs: Vec<_> = carried.iter().zip(&first).collect();
        let arguments = list(&pairs, |(to, from)| format!("%v{} = %v{}", to.0, from.0));
        self.write(match results.is_empty() {
            true => header + " {",
            false => format!(
                "{} = {header} iter_args({arguments}) -> ({}) {{",
                names(&results),
                types(&results)
            ),
        });
        self.pass(&carried, &first);
        let test = self.emit(Instruction::Coin(trips));
        let to_end = self.emit(Instruction::JumpUnless(trips, 0));
        let mut inner = scope.clone();
        inner.add(&carried);
        self.region(inner, depth, &carried);
        self.emit(Instruction::Jump(test));
        self.write("}");
        self.land(to_end);
        self.pass(&results, &carried);
        scope.add(&results);
    }
}

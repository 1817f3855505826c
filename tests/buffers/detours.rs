//! Ways in which control does not simply go on: the program ends, or a callee calls itself.

use crate::machine::Register;
use crate::program::{Program, Scope, names, types};

impl Program {
    pub(crate) fn detour(&mut self, scope: &mut Scope) {
        let flag = self.condition(scope);
        match (self.random.u8(..4), scope.signature.clone()) {
            (0 | 1, Some([parameters, results])) => {
                self.recursion(scope, flag, &parameters, &results)
            }
            (0 | 2, _) => self.write(format!("cf.assert %v{flag}, \"failed\"")),
            _ => self.write(format!(
                "scf.if %v{flag} {{ func.call @abort() : () -> () }}"
            )),
        }
    }

    fn recursion(
        &mut self,
        scope: &mut Scope,
        flag: Register,
        parameters: &[(Register, bool)],
        results: &[(Register, bool)],
    ) {
        let [inner, outer] = [(); 2].map(|()| {
            let fresh = |&(_, is_buffer): &(Register, bool)| (self.register(), is_buffer);
            results.iter().map(fresh).collect::<Vec<_>>()
        });
        let [given, otherwise] = [parameters, results].map(|values| self.sources(scope, values));
        let (name, kinds) = (self.callee_name(), types(results));
        self.write(format!(
            "{} = scf.if %v{flag} -> ({kinds}) {{",
            names(&outer)
        ));
        self.write(format!(
            "{} = func.call {name}({}) : ({}) -> ({kinds})",
            names(&inner),
            names(&given),
            types(&given)
        ));
        self.write(format!("scf.yield {} : {kinds}", names(&inner)));
        self.write("} else {");
        self.write(format!("scf.yield {} : {kinds}", names(&otherwise)));
        self.write("}");
        scope.add(&outer);
    }
}

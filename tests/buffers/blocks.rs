//! Random control-flow graphs. Every block is reached by forward edges, and only a coin leads back.

use crate::machine::{Instruction, Register};
use crate::program::{Program, Scope, list, names, type_of, types};

impl Program {
    pub(crate) fn blocks(&mut self, entry: Scope) {
        let count = self.random.usize(2..7);
        // Each block leads to the next, and perhaps to any other but the entry.
        // A way back into the middle of a loop makes it irreducible.
        let others: Vec<_> = (0..count - 1)
            .map(|_| (self.random.u8(..4) > 0).then(|| self.random.usize(1..count)))
            .collect();
        let mut arguments: Vec<_> = (0..count).map(|_| self.receivers()).collect();
        arguments[0].clear();
        let (mut scopes, mut starts, mut jumps) = (Vec::new(), Vec::new(), Vec::new());
        for block in 0..count {
            starts.push(self.code.len());
            let mut scope = match (0..block).rfind(|&earlier| dominates(&others, earlier, block)) {
                Some(dominator) => Scope::clone(&scopes[dominator]),
                None => entry.clone(),
            };
            if block > 0 {
                let spell = |&(value, is_buffer): &(Register, bool)| {
                    format!("%v{value}: {}", type_of(is_buffer))
                };
                self.write(format!("^bb{block}({}):", list(&arguments[block], spell)));
            }
            scope.add(&arguments[block]);
            self.statements(&mut scope, 4, 0);
            let Some(&other) = others.get(block) else {
                break;
            };
            let flag = other.map(|other| {
                if other > block {
                    self.condition(&scope)
                } else {
                    self.coin()
                }
            });
            let targets: Vec<_> = other
                .into_iter()
                .chain([block + 1])
                .map(|to| (to, self.sources(&scope, &arguments[to])))
                .collect();
            let successors = list(&targets, |(to, passed)| match passed.is_empty() {
                true => format!("^bb{to}"),
                false => format!("^bb{to}({} : {})", names(passed), types(passed)),
            });
            self.write(flag.map_or(format!("cf.br {successors}"), |flag| {
                format!("cf.cond_br %v{flag}, {successors}")
            }));
            let mut to_second = flag.map(|flag| self.emit(Instruction::JumpUnless(flag, 0)));
            for (to, passed) in targets {
                self.pass(&arguments[to], &passed);
                jumps.push((self.emit(Instruction::Jump(0)), to));
                to_second
                    .take()
                    .into_iter()
                    .for_each(|jump| self.land(jump));
            }
            scopes.push(scope);
        }
        self.write("return");
        self.emit(Instruction::Return);
        for (jump, to) in jumps {
            self.code[jump].0 = Instruction::Jump(starts[to]);
        }
    }
}

/// Whether `block` cannot be reached without passing `gate`.
fn dominates(others: &[Option<usize>], gate: usize, block: usize) -> bool {
    let (mut seen, mut waiting) = (vec![gate], vec![0]);
    while let Some(next) = waiting.pop() {
        if !seen.contains(&next) {
            seen.push(next);
            waiting.extend(
                others
                    .get(next)
                    .into_iter()
                    .flat_map(|other| other.iter().copied().chain([next + 1])),
            );
        }
    }
    !seen.contains(&block)
}

//! Random programs in which comparisons of integers decide what happens to one buffer.

use std::collections::BTreeSet;

use fastrand::Rng;

use crate::machine::{Line, Register};
use crate::program::BUFFER;
use crate::{cases, check, faults, unbounded};

type Predicate = fn(i32, i32) -> bool;
type Operation = fn(i32) -> i32;

const PREDICATES: [(&str, Predicate); 8] = [
    ("eq", |a, b| a == b),
    ("ne", |a, b| a != b),
    ("slt", |a, b| a < b),
    ("sle", |a, b| a <= b),
    ("sgt", |a, b| a > b),
    ("ult", |a, b| a.cast_unsigned() < b.cast_unsigned()),
    ("ule", |a, b| a.cast_unsigned() <= b.cast_unsigned()),
    ("ugt", |a, b| a.cast_unsigned() > b.cast_unsigned()),
];
const CONSTANTS: [i32; 7] = [-1, 0, 1, 2, 3, 5, 200];

/// The register of the stack slot. Those of the constants come before it.
const SLOT: Register = CONSTANTS.len();

#[derive(Clone)]
enum Statement {
    Copy(Register, Register),
    Add(Register, Register, i32),
    Compute(Register, Operation, Register),
    Use(Line),
    Free(Line),
    If(Predicate, [Register; 2], [Vec<Statement>; 2]),
    Count(Register, Register, Vec<Statement>),
}

/// `@f` allocates the buffer, and may give it and two integers to `@g`, which returns another.
struct Program {
    random: Rng,
    lines: Vec<String>,
    registers: usize,
    /// The parameters, body and result of `@g`, once it is written.
    callee: Option<([Register; 2], Vec<Statement>, Register)>,
    inputs: [Register; 2],
    allocation: Line,
    body: Vec<Statement>,
}

impl Program {
    fn new(seed: u64) -> Self {
        let mut this = Self {
            random: Rng::with_seed(seed),
            lines: Vec::new(),
            registers: SLOT + 5,
            callee: None,
            inputs: [SLOT + 1, SLOT + 2],
            allocation: 0,
            body: Vec::new(),
        };
        let ([k, n], [p, q]) = (this.inputs, [SLOT + 3, SLOT + 4]);
        let parameters = format!("%a: {BUFFER}, %v{p}: i32, %v{q}: i32");
        this.write(format!("func.func private @g({parameters}) -> i32 {{"));
        this.constants();
        let mut scope = vec![p, q];
        let body = this.statements(&mut scope, 2, 1);
        let result = this.pick(&scope);
        this.write(format!("return %v{result} : i32 }}"));
        this.callee = Some(([p, q], body, result));

        this.write(format!("func.func @f(%v{k}: i32, %v{n}: i32) {{"));
        this.constants();
        this.write("%slot = memref.alloca() : memref<i32>".into());
        this.write(format!("memref.store %v{k}, %slot[] : memref<i32>"));
        this.allocation = this.write(format!("%a = memref.alloc() : {BUFFER}"));
        let mut scope = vec![k, n];
        this.body = vec![Statement::Copy(SLOT, k), this.call(&mut scope)];
        let rest = this.statements(&mut scope, 7, 2);
        this.body.extend(rest);
        this.write("return }".into());
        this
    }

    fn write(&mut self, line: String) -> Line {
        self.lines.push(line);
        self.lines.len() as Line
    }

    fn constants(&mut self) {
        self.write("%zero = arith.constant 0 : index".into());
        for (register, number) in CONSTANTS.iter().enumerate() {
            self.write(format!("%v{register} = arith.constant {number} : i32"));
        }
    }

    fn define(&mut self, op: String) -> Register {
        self.write(format!("%v{} = {op}", self.registers));
        self.registers += 1;
        self.registers - 1
    }

    fn pick(&mut self, scope: &[Register]) -> Register {
        scope[self.random.usize(..scope.len())]
    }

    /// A constant more often than not.
    fn operand(&mut self, scope: &[Register]) -> Register {
        match self.random.u8(..5) {
            0..3 => self.random.usize(..CONSTANTS.len()),
            _ => self.pick(scope),
        }
    }

    fn statements(&mut self, scope: &mut Vec<Register>, count: usize, depth: u8) -> Vec<Statement> {
        (0..count).map(|_| self.statement(scope, depth)).collect()
    }

    fn statement(&mut self, scope: &mut Vec<Register>, depth: u8) -> Statement {
        let (value, is_caller) = (self.pick(scope), self.callee.is_some());
        match self.random.u8(..16) {
            0..3 => {
                let added = self.random.usize(..4);
                let sum = self.define(format!("arith.addi %v{value}, %v{added} : i32"));
                scope.push(sum);
                Statement::Add(sum, value, CONSTANTS[added])
            }
            3 => self.bits(scope, value),
            4 if is_caller => {
                self.write(format!("memref.store %v{value}, %slot[] : memref<i32>"));
                Statement::Copy(SLOT, value)
            }
            5 if is_caller => {
                let loaded = self.define("memref.load %slot[] : memref<i32>".into());
                scope.push(loaded);
                Statement::Copy(loaded, SLOT)
            }
            6 if is_caller => self.call(scope),
            7 if depth > 0 => {
                let counter = self.registers;
                self.registers += 1;
                self.write(format!(
                    "scf.for %v{counter} = %v1 to %v{value} step %v2 : i32 {{"
                ));
                let body = self.statements(&mut vec![value, counter, counter], 2, depth - 1);
                self.write("}".into());
                Statement::Count(counter, value, body)
            }
            _ => self.choice(scope, value, depth),
        }
    }

    /// The low byte of the value, signed or not, or one of its bits.
    fn bits(&mut self, scope: &mut Vec<Register>, value: Register) -> Statement {
        let kinds: [(_, Operation); 3] = [
            ("extsi", |whole| (whole as i8).into()),
            ("extui", |whole| (whole as u8).into()),
            ("andi", |whole| whole & 2),
        ];
        let (name, compute) = kinds[self.random.usize(..kinds.len())];
        let result = if name == "andi" {
            self.define(format!("arith.andi %v{value}, %v3 : i32"))
        } else {
            let byte = self.define(format!("arith.trunci %v{value} : i32 to i8"));
            self.define(format!("arith.{name} %v{byte} : i8 to i32"))
        };
        scope.push(result);
        Statement::Compute(result, compute, value)
    }

    /// The callee's body takes the place of the call, under a test that always holds.
    fn call(&mut self, scope: &mut Vec<Register>) -> Statement {
        let ([p, q], body, returned) = self.callee.clone().unwrap();
        let (first, second) = (self.pick(scope), self.operand(scope));
        let result = self.define(format!(
            "func.call @g(%a, %v{first}, %v{second}) : ({BUFFER}, i32, i32) -> i32"
        ));
        scope.push(result);
        let mut steps = vec![Statement::Copy(p, first), Statement::Copy(q, second)];
        steps.extend(body);
        steps.push(Statement::Copy(result, returned));
        Statement::If(|_, _| true, [p, q], [steps, Vec::new()])
    }

    /// An `scf.if` that may use or free the buffer, and yields an integer.
    fn choice(&mut self, scope: &mut Vec<Register>, left: Register, depth: u8) -> Statement {
        let (name, holds) = PREDICATES[self.random.usize(..PREDICATES.len())];
        let right = self.operand(scope);
        let flag = self.define(format!("arith.cmpi {name}, %v{left}, %v{right} : i32"));
        let result = self.define(format!("scf.if %v{flag} -> i32 {{"));
        let arms = ["} else {", "}"].map(|end| {
            let mut inner = scope.clone();
            let mut arm = match self.random.u8(..8) {
                0 | 1 => vec![Statement::Free(
                    self.write(format!("memref.dealloc %a : {BUFFER}")),
                )],
                2 => {
                    self.define(format!("memref.load %a[%zero] : {BUFFER}"));
                    vec![Statement::Use(self.lines.len() as Line)]
                }
                3 | 4 if depth > 0 => self.statements(&mut inner, 2, depth - 1),
                _ => Vec::new(),
            };
            let yielded = self.operand(&inner);
            self.write(format!("scf.yield %v{yielded} : i32 {end}"));
            arm.push(Statement::Copy(result, yielded));
            arm
        });
        scope.push(result);
        Statement::If(holds, [left, right], arms)
    }
}

/// One run of a program.
struct Run {
    registers: Vec<i32>,
    is_freed: bool,
    /// Some sum has wrapped around, as a signed number or as an unsigned one.
    has_wrapped: bool,
    faults: Vec<(Line, &'static str)>,
}

impl Run {
    fn of(program: &Program, inputs: [i32; 2]) -> Self {
        let mut registers = CONSTANTS.to_vec();
        registers.resize(program.registers, 0);
        [registers[program.inputs[0]], registers[program.inputs[1]]] = inputs;
        let mut run = Self {
            registers,
            is_freed: false,
            has_wrapped: false,
            faults: Vec::new(),
        };
        if run.through(&program.body).is_some() && !run.is_freed {
            run.faults.push((program.allocation, "leak"));
        }
        run
    }

    /// `None` at a loop that would take too long.
    fn through(&mut self, statements: &[Statement]) -> Option<()> {
        for statement in statements {
            match *statement {
                Statement::Copy(to, from) => self.registers[to] = self.registers[from],
                Statement::Add(to, from, added) => {
                    let before = self.registers[from];
                    self.registers[to] = before.wrapping_add(added);
                    self.has_wrapped |= (before < 0) != (self.registers[to] < 0);
                }
                Statement::Compute(to, compute, from) => {
                    self.registers[to] = compute(self.registers[from]);
                }
                Statement::Use(line) if self.is_freed => self.faults.push((line, "use-after-free")),
                Statement::Use(_) => {}
                Statement::Free(line) if self.is_freed => self.faults.push((line, "double-free")),
                Statement::Free(_) => self.is_freed = true,
                Statement::If(holds, [left, right], ref arms) => {
                    let fails = !holds(self.registers[left], self.registers[right]);
                    self.through(&arms[usize::from(fails)])?;
                }
                Statement::Count(counter, bound, ref body) => {
                    for round in 0..Some(self.registers[bound]).filter(|&bound| bound < 10)? {
                        self.registers[counter] = round;
                        self.through(body)?;
                    }
                }
            }
        }
        Some(())
    }
}

/// A fault that only runs with a wrapped sum have may be a gap. Any other is a finding.
#[test]
fn comparisons_of_integers_refute_no_real_fault() {
    let far = [127, 128, 199, 200, 201, 255, 256, i32::MIN, i32::MAX];
    let samples: Vec<_> = (-4..8).chain(far).collect();
    let (checker, mut real, mut refuted) = (unbounded(), 0, 0);
    for seed in 0..cases() {
        let program = Program::new(seed);
        let text = program.lines.join("\n");
        let report = check(&checker, &text);
        assert!(report.summary.unchecked.is_empty(), "\n{text}");
        let found = faults(&report);
        let mut gaps = report.summary.gaps.iter();
        let warns_of_wrap = gaps.any(|gap| gap.message.contains("wraps around"));
        let mut seen = BTreeSet::new();
        for inputs in (samples.iter()).flat_map(|&k| samples.iter().map(move |&n| [k, n])) {
            let run = Run::of(&program, inputs);
            for (line, rule) in run.faults {
                assert!(
                    found.contains_key(&(line, rule.into())) || run.has_wrapped && warns_of_wrap,
                    "the {rule} on line {line} for {inputs:?} is missed in\n{text}"
                );
                seen.insert((line, rule));
            }
        }
        real += seen.len();
        // An analysis takes no first look without integers, and must come to the same.
        if seed % 4 == 0 {
            let module = checker.read_mlir(&text).unwrap();
            let analysis = checker.analyse(&module).unwrap();
            assert_eq!(faults(&analysis.report().unwrap()), found, "\n{text}");
            refuted += analysis.query("refuted_fault").unwrap().len();
        }
    }
    assert!(real > 100 && refuted > 5, "too few: {real}, {refuted}");
}

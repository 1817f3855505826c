//! Random programs, written at once as MLIR and as code for the interpreter.

use fastrand::Rng;

use crate::fields::Pair;
use crate::machine::{Instruction, Line, Operator, Register, Status};

pub const BUFFER: &str = "memref<4xf32>";

/// A callee's lines are counted from here, so that they are known before its caller is finished.
pub const CALLEE_LINE: Line = 400;

/// What a program may contain, beside allocations, views, uses and branches on coins.
#[derive(Clone, Copy, Default)]
pub struct Features {
    /// Blocks and branches, irreducible loops included, in the place of `scf` ops.
    pub is_unstructured: bool,
    /// Flags that are tested again, logic, selects, and values that edges pass.
    pub flags: bool,
    pub frees: bool,
    pub slots: bool,
    pub calls: bool,
    /// Pointer comparisons and `bufferization.dealloc`.
    pub comparisons: bool,
    /// Many optional buffers, and a call that exchanges several.
    pub crowds: bool,
    /// Descriptors and structs of the LLVM dialect, as values, in memory and in calls.
    pub fields: bool,
    /// Assertions, `abort` and recursion, which the interpreter does not run.
    pub detours: bool,
}

/// The values that an op can name.
#[derive(Clone, Default)]
pub struct Scope {
    pub buffers: Vec<Register>,
    pub flags: Vec<Register>,
    slots: Vec<Register>,
    pub stored_pair: Option<Pair>,
    /// In a callee, its parameters and results.
    pub signature: Option<[Vec<(Register, bool)>; 2]>,
}

impl Scope {
    pub fn add(&mut self, values: &[(Register, bool)]) {
        for &(value, is_buffer) in values {
            if is_buffer {
                &mut self.buffers
            } else {
                &mut self.flags
            }
            .push(value);
        }
    }
}

pub struct Program {
    pub code: Vec<(Instruction, Line)>,
    pub registers: usize,
    pub(crate) random: Rng,
    pub(crate) features: Features,
    name: String,
    lines: Vec<String>,
    callee: Vec<String>,
    pub(crate) is_in_callee: bool,
}

pub fn type_of(is_buffer: bool) -> &'static str {
    if is_buffer { BUFFER } else { "i1" }
}

pub fn list<T>(items: &[T], spell: impl Fn(&T) -> String) -> String {
    items.iter().map(spell).collect::<Vec<_>>().join(", ")
}

pub fn names(values: &[(Register, bool)]) -> String {
    list(values, |(value, _)| format!("%v{value}"))
}

pub fn types(values: &[(Register, bool)]) -> String {
    list(values, |&(_, is_buffer)| type_of(is_buffer).into())
}

impl Program {
    /// What every program calls.
    pub const DECLARATIONS: &str = "func.func private @coin() -> i1\nfunc.func private @trips() -> index\n\
        func.func private @abort()\n";

    /// The function `name`, of a buffer and two flags.
    pub fn new(name: &str, seed: u64, features: Features) -> Self {
        let mut this = Self {
            code: Vec::new(),
            registers: 3,
            random: Rng::with_seed(seed),
            features,
            name: name.into(),
            lines: Vec::new(),
            callee: Vec::new(),
            is_in_callee: false,
        };
        this.write(format!(
            "func.func @{name}(%v0: {BUFFER}, %v1: i1, %v2: i1) {{"
        ));
        this.emit(Instruction::Allocate(0, Status::Lent));
        this.emit(Instruction::Coin(1));
        this.emit(Instruction::Coin(2));
        let mut scope = this.prologue(0, &[1, 2]);
        if features.crowds {
            this.crowd(&mut scope);
        }
        match features.is_unstructured {
            true => this.blocks(scope),
            false => {
                this.statements(&mut scope, 8, 2);
                this.write("return");
                this.emit(Instruction::Return);
            }
        }
        this.write("}");
        this
    }

    pub fn text(&self) -> String {
        let mut lines = self.lines.clone();
        if !self.callee.is_empty() {
            assert!(lines.len() <= CALLEE_LINE as usize);
            lines.resize(CALLEE_LINE as usize, String::new());
            lines.extend_from_slice(&self.callee);
        }
        lines.join("\n") + "\n"
    }

    pub(crate) fn prologue(&mut self, buffer: Register, flags: &[Register]) -> Scope {
        self.write("%zero = arith.constant 0 : index");
        self.write("%step = arith.constant 1 : index");
        self.write("%float = arith.constant 1.0 : f32");
        let mut scope = Scope {
            buffers: vec![buffer],
            flags: flags.into(),
            ..Scope::default()
        };
        for (text, constant) in [("false", (|_, _| 0) as Operator), ("true", |_, _| 1)] {
            let flag = self.define(format!("arith.constant {text}"));
            self.emit(Instruction::Compute(flag, constant, [flag; 2]));
            scope.flags.insert(0, flag);
        }
        scope
    }

    pub(crate) fn write(&mut self, line: impl Into<String>) {
        if self.is_in_callee {
            &mut self.callee
        } else {
            &mut self.lines
        }
        .push(line.into());
    }

    /// Adds an instruction for the last line, and gives its position.
    pub(crate) fn emit(&mut self, instruction: Instruction) -> usize {
        let line = match self.is_in_callee {
            true => CALLEE_LINE + self.callee.len() as Line,
            false => self.lines.len() as Line,
        };
        self.code.push((instruction, line));
        self.code.len() - 1
    }

    /// Makes the jump at `from` lead to the next instruction.
    pub(crate) fn land(&mut self, from: usize) {
        let here = self.code.len();
        if let Instruction::Jump(target) | Instruction::JumpUnless(_, target) =
            &mut self.code[from].0
        {
            *target = here;
        }
    }

    pub(crate) fn register(&mut self) -> Register {
        self.registers += 1;
        self.registers - 1
    }

    pub(crate) fn define(&mut self, op: String) -> Register {
        let value = self.register();
        self.write(format!("%v{value} = {op}"));
        value
    }

    /// One of the values, and a recent one more often.
    pub(crate) fn pick(&mut self, values: &[Register]) -> Register {
        let mut position = || self.random.usize(..values.len());
        values[position().max(position())]
    }

    pub(crate) fn coin(&mut self) -> Register {
        let flag = self.define("func.call @coin() : () -> i1".into());
        self.emit(Instruction::Coin(flag));
        flag
    }

    pub(crate) fn condition(&mut self, scope: &Scope) -> Register {
        match self.features.flags && self.random.u8(..4) > 0 {
            true => self.pick(&scope.flags),
            false => self.coin(),
        }
    }

    /// Block arguments or results, and whether each is a buffer.
    pub(crate) fn receivers(&mut self) -> Vec<(Register, bool)> {
        let count = if self.features.flags {
            self.random.usize(..4)
        } else {
            0
        };
        (0..count)
            .map(|_| (self.register(), self.random.u8(..3) > 0))
            .collect()
    }

    /// A value for each receiver.
    pub(crate) fn sources(
        &mut self,
        scope: &Scope,
        receivers: &[(Register, bool)],
    ) -> Vec<(Register, bool)> {
        let pick = |&(_, is_buffer): &(Register, bool)| {
            (
                self.pick(if is_buffer {
                    &scope.buffers
                } else {
                    &scope.flags
                }),
                is_buffer,
            )
        };
        receivers.iter().map(pick).collect()
    }

    pub(crate) fn pass(&mut self, receivers: &[(Register, bool)], sources: &[(Register, bool)]) {
        let moves = receivers
            .iter()
            .zip(sources)
            .map(|(to, from)| (to.0, from.0));
        self.emit(Instruction::Move(moves.collect()));
    }

    pub(crate) fn statements(&mut self, scope: &mut Scope, most: usize, depth: u8) {
        for _ in 0..self.random.usize(most / 2..=most) {
            self.statement(scope, depth);
        }
    }

    fn statement(&mut self, scope: &mut Scope, depth: u8) {
        let (buffer, other) = (self.pick(&scope.buffers), self.pick(&scope.buffers));
        let (flag, second) = (self.pick(&scope.flags), self.pick(&scope.flags));
        let Features {
            flags,
            frees,
            slots,
            calls,
            comparisons,
            ..
        } = self.features;
        if self.features.detours && self.random.u8(..8) == 0 {
            return self.detour(scope);
        }
        match self.random.u8(..22) {
            0..4 => self.allocate(scope, "alloc", Status::Heap),
            4 if !self.is_in_callee => self.allocate(scope, "alloca", Status::Stack),
            5..8 if frees => {
                self.write(format!("memref.dealloc %v{buffer} : {BUFFER}"));
                self.emit(Instruction::Free(buffer));
            }
            8 => {
                let view = self.define(format!("memref.cast %v{buffer} : {BUFFER} to {BUFFER}"));
                self.emit(Instruction::Move(vec![(view, buffer)]));
                scope.buffers.push(view);
            }
            9 if flags => {
                let picked = self.define(format!(
                    "arith.select %v{flag}, %v{buffer}, %v{other} : {BUFFER}"
                ));
                self.emit(Instruction::Select(picked, [flag, buffer, other]));
                scope.buffers.push(picked);
            }
            10 if flags => {
                let operators: [(_, Operator); 3] = [
                    ("andi", |a, b| a & b),
                    ("ori", |a, b| a | b),
                    ("xori", |a, b| a ^ b),
                ];
                let (name, operator) = operators[self.random.usize(..3)];
                let result = self.define(format!("arith.{name} %v{flag}, %v{second} : i1"));
                self.emit(Instruction::Compute(result, operator, [flag, second]));
                scope.flags.push(result);
            }
            11..14 if depth > 0 => self.choice(scope, depth - 1),
            14 | 15 if depth > 0 => self.repetition(scope, depth - 1),
            16 | 17 | 19 | 20 if self.features.fields && !self.is_in_callee => {
                self.field_statement(scope)
            }
            16 | 17 if slots => self.slot_access(scope, buffer),
            18 | 21 if calls && self.features.crowds && self.callee.is_empty() => {
                self.wide_call(scope)
            }
            18 if calls && self.callee.is_empty() => self.call(scope, buffer, flag),
            19 if comparisons => self.comparison(scope, buffer, other),
            20 if comparisons => self.deallocation(scope, [(buffer, flag), (other, second)]),
            _ => self.access(buffer),
        }
    }

    fn access(&mut self, buffer: Register) {
        self.write(format!("memref.store %float, %v{buffer}[%zero] : {BUFFER}"));
        self.emit(Instruction::Use(buffer));
    }

    fn allocate(&mut self, scope: &mut Scope, op: &str, status: Status) {
        let buffer = self.define(format!("memref.{op}() : {BUFFER}"));
        self.emit(Instruction::Allocate(buffer, status));
        // MLIR's passes erase a buffer that nothing uses.
        if !self.features.frees {
            self.access(buffer);
        }
        scope.buffers.push(buffer);
    }

    fn slot_access(&mut self, scope: &mut Scope, buffer: Register) {
        let is_new = scope.slots.is_empty();
        if is_new {
            let slot = self.define(format!("memref.alloca() : memref<{BUFFER}>"));
            scope.slots.push(slot);
        }
        let slot = self.pick(&scope.slots);
        if is_new || self.random.bool() {
            self.write(format!(
                "memref.store %v{buffer}, %v{slot}[] : memref<{BUFFER}>"
            ));
            self.emit(Instruction::Move(vec![(slot, buffer)]));
        } else {
            let loaded = self.define(format!("memref.load %v{slot}[] : memref<{BUFFER}>"));
            self.emit(Instruction::Move(vec![(loaded, slot)]));
            scope.buffers.push(loaded);
        }
    }

    pub(crate) fn callee_name(&self) -> String {
        format!("@{}_callee", self.name)
    }

    /// The only call of a function of a buffer and a flag, whose code goes in its place.
    fn call(&mut self, scope: &mut Scope, buffer: Register, flag: Register) {
        let [parameters, results] =
            [(); 2].map(|()| [(self.register(), true), (self.register(), false)]);
        let (name, both) = (self.callee_name(), types(&results));
        self.write(format!(
            "{} = func.call {name}(%v{buffer}, %v{flag}) : ({both}) -> ({both})",
            names(&results)
        ));
        self.pass(&parameters, &[(buffer, true), (flag, false)]);
        self.is_in_callee = true;
        let [(buffer, _), (flag, _)] = parameters;
        self.write(format!(
            "func.func private {name}(%v{buffer}: {BUFFER}, %v{flag}: i1) -> ({both}) {{"
        ));
        let mut inner = self.prologue(buffer, &[flag]);
        inner.signature = Some([parameters.into(), results.into()]);
        self.statements(&mut inner, 4, 1);
        let returned = self.sources(&inner, &results);
        self.write(format!("return {} : {both}", names(&returned)));
        self.write("}");
        self.is_in_callee = false;
        self.pass(&results, &returned);
        self.emit(Instruction::Receive(results[0].0, CALLEE_LINE));
        scope.add(&results);
    }

    fn comparison(&mut self, scope: &mut Scope, left: Register, right: Register) {
        let [first, second] = [left, right].map(|buffer| {
            self.define(format!(
                "memref.extract_aligned_pointer_as_index %v{buffer} : {BUFFER} -> index"
            ))
        });
        let differs = self.define(format!("arith.cmpi ne, %v{first}, %v{second} : index"));
        self.emit(Instruction::Compute(
            differs,
            |a, b| (a != b).into(),
            [left, right],
        ));
        scope.flags.push(differs);
    }

    fn deallocation(&mut self, scope: &mut Scope, guarded: [(Register, Register); 2]) {
        let (retained, [(first, first_flag), (second, second_flag)]) =
            (self.pick(&scope.buffers), guarded);
        let is_owned = self.define(format!(
            "bufferization.dealloc (%v{first}, %v{second} : {BUFFER}, {BUFFER}) \
            if (%v{first_flag}, %v{second_flag}) retain (%v{retained} : {BUFFER})"
        ));
        self.emit(Instruction::Deallocate(
            guarded.into(),
            vec![(retained, is_owned)],
        ));
        scope.flags.push(is_owned);
    }
}

//! A concrete interpreter. It runs a program on every input and every outcome of its coins.

use std::collections::{BTreeMap, BTreeSet, HashSet};

/// Holds a flag, or one more than the number of a buffer. Each value of the text has its own.
pub type Register = usize;
pub type Line = u32;
pub type Operator = fn(u8, u8) -> u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    Heap,
    Stack,
    Lent,
    Freed,
}

#[derive(Clone, Debug)]
pub enum Instruction {
    Allocate(Register, Status),
    Use(Register),
    Free(Register),
    /// `bufferization.dealloc`: buffers with their flags, and retained buffers with their results.
    Deallocate(Vec<(Register, Register)>, Vec<(Register, Register)>),
    /// Moves that happen at once, each to its first register.
    Move(Vec<(Register, Register)>),
    Select(Register, [Register; 3]),
    Compute(Register, Operator, [Register; 2]),
    Coin(Register),
    Jump(usize),
    JumpUnless(Register, usize),
    /// The call on this line has returned the buffer. One that was allocated from that line on is now charged to it.
    Receive(Register, Line),
    Return,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    at: usize,
    registers: Vec<u8>,
    /// Which registers hold buffers.
    is_pointer: Vec<bool>,
    buffers: Vec<(Status, Line)>,
}

/// What all runs of a program do.
#[derive(Default)]
pub struct Truth {
    /// For each line and rule, whether some execution is faulty and whether some is fine.
    outcomes: BTreeMap<(Line, &'static str), [bool; 2]>,
    pub executed: BTreeSet<Line>,
}

impl Truth {
    /// Each fault, and whether every execution of its line has it.
    pub fn faults(&self) -> BTreeMap<(Line, String), bool> {
        let faulty = self.outcomes.iter().filter(|(_, [faulty, _])| *faulty);
        faulty
            .map(|(&(line, rule), &[_, fine])| ((line, rule.into()), !fine))
            .collect()
    }

    fn record(&mut self, line: Line, rule: &'static str, is_faulty: bool) {
        self.outcomes.entry((line, rule)).or_default()[usize::from(!is_faulty)] = true;
    }

    /// `None` if the program has too many states to visit.
    pub fn of(code: &[(Instruction, Line)], registers: usize) -> Option<Self> {
        let mut truth = Self::default();
        let start = State {
            at: 0,
            registers: vec![0; registers],
            is_pointer: vec![false; registers],
            buffers: Vec::new(),
        };
        let (mut seen, mut waiting) = (HashSet::new(), vec![start]);
        while let Some(mut state) = waiting.pop() {
            let (instruction, line) = &code[state.at];
            if matches!(instruction, Instruction::Coin(_)) {
                truth.collect_garbage(&mut state);
                if !seen.insert(state.clone()) {
                    continue;
                } else if seen.len() > 3000 {
                    return None;
                }
            }
            truth.executed.insert(*line);
            state.at += 1;
            truth.step(state, instruction, *line, &mut waiting);
        }
        Some(truth)
    }

    fn step(
        &mut self,
        mut state: State,
        instruction: &Instruction,
        line: Line,
        next: &mut Vec<State>,
    ) {
        match *instruction {
            Instruction::Allocate(to, status) => {
                state.buffers.push((status, line));
                state.write(to, (state.buffers.len() as u8, true));
            }
            Instruction::Use(from) => self.record(
                line,
                "use-after-free",
                state.buffer(from).0 == Status::Freed,
            ),
            Instruction::Free(from) => self.free(&mut state, &[from], line),
            Instruction::Deallocate(ref guarded, ref retained) => {
                let content = state.registers.clone();
                let owned = guarded.iter().filter(|&&(_, flag)| content[flag] != 0);
                let mut owned: Vec<_> = owned.map(|&(buffer, _)| buffer).collect();
                for &(buffer, result) in retained {
                    let is_owned = owned.iter().any(|&other| content[other] == content[buffer]);
                    state.write(result, (is_owned.into(), false));
                }
                let mut spared: BTreeSet<_> = retained
                    .iter()
                    .map(|&(buffer, _)| content[buffer])
                    .collect();
                owned.retain(|&buffer| spared.insert(content[buffer]));
                self.free(&mut state, &owned, line);
            }
            Instruction::Move(ref moves) => {
                let contents: Vec<_> = moves
                    .iter()
                    .map(|&(to, from)| (to, state.read(from)))
                    .collect();
                contents
                    .into_iter()
                    .for_each(|(to, content)| state.write(to, content));
            }
            Instruction::Select(to, [flag, if_true, if_false]) => {
                let picked = if state.registers[flag] != 0 {
                    if_true
                } else {
                    if_false
                };
                state.write(to, state.read(picked));
            }
            Instruction::Compute(to, operator, [left, right]) => {
                state.write(
                    to,
                    (
                        operator(state.registers[left], state.registers[right]),
                        false,
                    ),
                );
            }
            Instruction::Coin(to) => {
                state.write(to, (0, false));
                next.push(state.clone());
                state.write(to, (1, false));
            }
            Instruction::Jump(target) => state.at = target,
            Instruction::JumpUnless(flag, target) if state.registers[flag] == 0 => {
                state.at = target
            }
            Instruction::JumpUnless(..) => {}
            Instruction::Receive(from, first_line) => {
                let (_, site) = state.buffer(from);
                if *site >= first_line {
                    self.record(std::mem::replace(site, line), "leak", false);
                }
            }
            Instruction::Return => {
                state.is_pointer.fill(false);
                return self.collect_garbage(&mut state);
            }
        }
        next.push(state);
    }

    fn free(&mut self, state: &mut State, buffers: &[Register], line: Line) {
        let before: Vec<_> = buffers.iter().map(|&from| state.buffer(from).0).collect();
        self.record(line, "double-free", before.contains(&Status::Freed));
        self.record(line, "invalid-free", before.contains(&Status::Stack));
        for &from in buffers {
            let (status, _) = state.buffer(from);
            if *status != Status::Stack {
                *status = Status::Freed;
            }
        }
    }

    /// Drops the buffers that no register holds, and numbers the others in the order of the registers.
    fn collect_garbage(&mut self, state: &mut State) {
        let mut order: Vec<u8> = Vec::new();
        let pointers = state.registers.iter_mut().zip(&state.is_pointer);
        for (content, _) in pointers.filter(|(_, is_pointer)| **is_pointer) {
            if !order.contains(content) {
                order.push(*content);
            }
            *content = order.iter().position(|known| known == content).unwrap() as u8 + 1;
        }
        for (number, &(status, site)) in (1..).zip(&state.buffers) {
            if !order.contains(&number) {
                self.record(site, "leak", status == Status::Heap);
            }
        }
        state.buffers = order
            .iter()
            .map(|&number| state.buffers[usize::from(number) - 1])
            .collect();
    }
}

impl State {
    fn read(&self, from: Register) -> (u8, bool) {
        (self.registers[from], self.is_pointer[from])
    }

    fn write(&mut self, to: Register, content: (u8, bool)) {
        (self.registers[to], self.is_pointer[to]) = content;
    }

    fn buffer(&mut self, from: Register) -> &mut (Status, Line) {
        &mut self.buffers[usize::from(self.registers[from]) - 1]
    }
}

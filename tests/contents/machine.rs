//! Runs a program byte by byte, along every path at once.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::program::{ELEMENT, Flag, Name, Program, Step};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Byte {
    /// Whether it holds anything that an op worked out.
    is_written: bool,
    last_writer: Option<Name>,
    /// A bit for each buffer that has written it.
    writers: u8,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    flags: [bool; 2],
    /// The buffer that each name stands for.
    buffers: Vec<Name>,
    arena: Vec<Byte>,
    /// A bit for each buffer that the watched read has run on.
    seen: u8,
}

type States = BTreeSet<State>;

struct Machine<'a> {
    program: &'a Program,
    offsets: &'a [usize],
    watched: Option<usize>,
    overwritten: BTreeSet<usize>,
    /// For each buffer that the watched read runs on, whether any first run finds a written byte.
    first_runs: BTreeMap<Name, bool>,
}

/// The reads that, on some path, get a byte which their buffer wrote and another has written since.
pub fn overwritten_reads(program: &Program, offsets: &[usize]) -> BTreeSet<usize> {
    Machine::run(program, offsets, None).overwritten
}

/// Whether the read runs on a buffer of which it gets no written byte the first time, whatever the path.
pub fn reads_blank(program: &Program, offsets: &[usize], read: usize) -> bool {
    let first_runs = Machine::run(program, offsets, Some(read)).first_runs;
    first_runs.values().any(|finds_written| !finds_written)
}

impl<'a> Machine<'a> {
    fn run(program: &'a Program, offsets: &'a [usize], watched: Option<usize>) -> Self {
        let mut machine = Self {
            program,
            offsets,
            watched,
            overwritten: BTreeSet::new(),
            first_runs: BTreeMap::new(),
        };
        let start = |bits: u8| State {
            flags: [bits & 1 != 0, bits & 2 != 0],
            buffers: (0..program.lengths.len()).collect(),
            arena: vec![Byte::default(); crate::text::arena_size(program, offsets)],
            seen: 0,
        };
        // A careless program has no use for the arguments.
        let starts = if watched.is_some() { 1 } else { 4 };
        machine.steps(&program.body, (0..starts).map(start).collect());
        machine
    }

    fn steps(&mut self, steps: &[Step], states: States) -> States {
        steps
            .iter()
            .fold(states, |states, step| self.step(step, states))
    }

    fn step(&mut self, step: &Step, states: States) -> States {
        match step {
            Step::If(flag, yes, no) => {
                let mut after = self.steps(yes, where_flag(&states, *flag, true));
                after.extend(self.steps(no, where_flag(&states, *flag, false)));
                after
            }
            Step::Loop(body) => self.repeat(body, states, |_| {}),
            Step::Swap {
                arguments,
                sources,
                body,
            } => {
                let [one, other] = *arguments;
                let states = bound(bound(states, one, sources[0]), other, sources[1]);
                let after = self.repeat(body, states, |state| state.buffers.swap(one, other));
                bound(bound(after, one, 0), other, 0)
            }
            Step::Choose {
                name,
                flag,
                sources,
                body,
                ..
            } => {
                let mut chosen = bound(where_flag(&states, *flag, true), *name, sources[0]);
                chosen.extend(bound(where_flag(&states, *flag, false), *name, sources[1]));
                bound(self.steps(body, chosen), *name, 0)
            }
            _ => changed(states, |state| self.access(step, state)),
        }
    }

    fn repeat(&mut self, body: &[Step], mut all: States, turn: impl Fn(&mut State)) -> States {
        let mut new = all.clone();
        while !new.is_empty() {
            new = changed(self.steps(body, new), &turn);
            new.retain(|state| all.insert(state.clone()));
        }
        all
    }

    fn access(&mut self, step: &Step, state: &mut State) {
        let whole = |name: Name| 0..self.program.lengths[name];
        match *step {
            Step::Write(ref access) => self.write(state, access.name, &access.elements, |_| true),
            Step::Read(read, ref access) => {
                self.read(state, read, access.name, &access.elements);
            }
            Step::Copy(read, from, to) | Step::Map(read, from, to) => {
                let elements = whole(from);
                let source = self.read(state, read, from, &elements);
                // Only an op whose operands start together is sure to read each byte before it writes it.
                let [read_bytes, written] =
                    [from, to].map(|name| self.bytes(state, name, &elements));
                if (1..read_bytes.len()).contains(&read_bytes.start.abs_diff(written.start)) {
                    self.overwritten.insert(read);
                }
                let is_copy = matches!(step, Step::Copy(..));
                self.write(state, to, &elements, |at| !is_copy || source[at].is_written);
            }
            _ => unreachable!("the others have regions"),
        }
    }

    fn bytes(&self, state: &State, name: Name, elements: &Range<usize>) -> Range<usize> {
        let start = self.offsets[state.buffers[name]];
        start + elements.start * ELEMENT..start + elements.end * ELEMENT
    }

    fn read(
        &mut self,
        state: &mut State,
        read: usize,
        name: Name,
        elements: &Range<usize>,
    ) -> Vec<Byte> {
        let buffer = state.buffers[name];
        let bytes = state.arena[self.bytes(state, name, elements)].to_vec();
        let is_lost =
            |byte: &Byte| byte.writers & 1 << buffer != 0 && byte.last_writer != Some(buffer);
        if bytes.iter().any(is_lost) {
            self.overwritten.insert(read);
        }
        if self.watched == Some(read) && state.seen & 1 << buffer == 0 {
            state.seen |= 1 << buffer;
            *self.first_runs.entry(buffer).or_default() |= bytes.iter().any(|byte| byte.is_written);
        }
        bytes
    }

    fn write(
        &self,
        state: &mut State,
        name: Name,
        elements: &Range<usize>,
        is_written: impl Fn(usize) -> bool,
    ) {
        let (buffer, bytes) = (state.buffers[name], self.bytes(state, name, elements));
        for (at, byte) in state.arena[bytes].iter_mut().enumerate() {
            byte.is_written = is_written(at);
            // Leaving these out where they do not matter keeps the states few.
            if self.watched.is_none() {
                byte.last_writer = Some(buffer);
                byte.writers |= 1 << buffer;
            }
        }
    }
}

fn where_flag(states: &States, flag: Flag, truth: bool) -> States {
    let may_be = |state: &&State| match flag {
        Flag::Given(number, is_negated) => (state.flags[number] != is_negated) == truth,
        Flag::Coin => true,
    };
    states.iter().filter(may_be).cloned().collect()
}

fn bound(states: States, name: Name, source: Name) -> States {
    changed(states, |state| state.buffers[name] = state.buffers[source])
}

fn changed(states: States, mut change: impl FnMut(&mut State)) -> States {
    let change = |mut state| {
        change(&mut state);
        state
    };
    states.into_iter().map(change).collect()
}

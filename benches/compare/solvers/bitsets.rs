//! A hand-written dataflow solver, with a bit for each buffer and a row of bits for each block.

use std::ops::Range;

use super::{Facts, Fault};

/// Buffers are solved this many words at a time, so that a row is one cache line.
const WIDE: usize = 8;
const NONE: u32 = u32::MAX;

/// An op that touches a buffer. Buffers are numbered in the order of their allocations, and blocks from 0.
#[derive(Clone, Copy)]
struct Event {
    op: u32,
    block: usize,
    buffer: usize,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Birth,
    Use,
    Free,
}

/// The edges of a batch, by the block that they leave.
struct Graph {
    starts: Vec<u32>,
    targets: Vec<u32>,
    can_return: Vec<bool>,
}

/// Some buffers of one function.
struct Group<'a> {
    buffers: Range<usize>,
    /// All blocks of the function.
    blocks: Range<usize>,
    exit: usize,
    /// In the order of their ops.
    events: &'a [Event],
}

/// The bits of one block.
#[derive(Clone, Copy)]
struct Rows<const WORDS: usize> {
    freed: [u64; WORDS],
    held: [u64; WORDS],
}

pub fn solve(facts: &Facts) -> Vec<Fault> {
    let (Some(&[first_op, _]), Some(&[first_block, _])) =
        (facts.op_block.first(), facts.block_function.first())
    else {
        return Vec::new();
    };
    let block_of = |op: u32| (facts.op_block[(op - first_op) as usize][1] - first_block) as usize;
    let graph = Graph::new(facts, first_block);

    // Each function's buffers are cut into groups.
    let (mut groups, mut group_of) = (
        Vec::<Range<usize>>::new(),
        Vec::with_capacity(facts.allocates.len()),
    );
    let function_of = |buffer: usize| facts.block_function[block_of(facts.allocates[buffer][0])][1];
    for buffer in 0..facts.allocates.len() {
        match groups.last_mut() {
            Some(last)
                if last.len() < 64 * WIDE && function_of(last.start) == function_of(buffer) =>
            {
                last.end += 1
            }
            _ => groups.push(buffer..buffer + 1),
        }
        group_of.push(groups.len() - 1);
    }
    let mut events = events(facts, block_of);
    events.sort_by_key(|event| group_of[event.buffer]);

    let mut faults = Vec::new();
    let (mut narrow, mut wide) = (Vec::new(), Vec::new());
    let by_group = events.chunk_by(|a, b| group_of[a.buffer] == group_of[b.buffer]);
    for (buffers, events) in groups.into_iter().zip(by_group) {
        let function = function_of(buffers.start);
        let exit = facts.exit_block[facts.exit_block.partition_point(|row| row[0] < function)][1];
        let start = facts
            .block_function
            .partition_point(|row| row[1] < function);
        let end = facts
            .block_function
            .partition_point(|row| row[1] <= function);
        let group = Group {
            buffers,
            blocks: start..end,
            exit: (exit - first_block) as usize,
            events,
        };
        match group.buffers.len() {
            ..=64 => group.solve::<1>(facts, &graph, &mut narrow, &mut faults),
            _ => group.solve::<WIDE>(facts, &graph, &mut wide, &mut faults),
        }
    }
    faults
}

/// What each op does to a buffer or a view of one, in the order of the ops.
fn events(facts: &Facts, block_of: impl Fn(u32) -> usize) -> Vec<Event> {
    let values = || {
        facts
            .allocates
            .iter()
            .map(|row| row[1])
            .chain(facts.views.iter().map(|row| row[1]))
    };
    let first = values().min().unwrap_or(0);
    let mut owners = vec![NONE; values().max().map_or(0, |last| (last - first) as usize + 1)];
    let owner = |owners: &[u32], value: u32| {
        owners
            .get(value.wrapping_sub(first) as usize)
            .copied()
            .unwrap_or(NONE)
    };
    for (buffer, &[_, value]) in (0..).zip(&facts.allocates) {
        owners[(value - first) as usize] = buffer;
    }
    for &[_, to, from] in &facts.views {
        owners[(to - first) as usize] = owner(&owners, from);
    }
    let mut events =
        Vec::with_capacity(facts.allocates.len() + facts.uses.len() + facts.frees.len());
    for (rows, kind) in [
        (&facts.allocates, Kind::Birth),
        (&facts.uses, Kind::Use),
        (&facts.frees, Kind::Free),
    ] {
        for &[op, value] in rows {
            let buffer = owner(&owners, value);
            if buffer != NONE {
                events.push(Event {
                    op,
                    block: block_of(op),
                    buffer: buffer as usize,
                    kind,
                });
            }
        }
    }
    events.sort_by_key(|event| event.op);
    events
}

impl Graph {
    fn new(facts: &Facts, first_block: u32) -> Self {
        let count = facts.block_function.len();
        let mut starts = vec![0; count + 1];
        for &[from, _] in &facts.edge {
            starts[(from - first_block) as usize + 1] += 1;
        }
        for block in 0..count {
            starts[block + 1] += starts[block];
        }
        let mut can_return = vec![false; count];
        for &[_, exit] in &facts.exit_block {
            can_return[(exit - first_block) as usize] = true;
        }
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for edge in facts.edge.iter().rev() {
                let [from, to] = edge.map(|block| (block - first_block) as usize);
                has_changed |= can_return[to] && !std::mem::replace(&mut can_return[from], true);
            }
        }
        let targets = facts.edge.iter().map(|&[_, to]| to - first_block).collect();
        Self {
            starts,
            targets,
            can_return,
        }
    }

    fn successors(&self, block: usize) -> impl Iterator<Item = usize> {
        let targets = &self.targets[self.starts[block] as usize..self.starts[block + 1] as usize];
        targets.iter().map(|&target| target as usize)
    }
}

impl Group<'_> {
    /// The word and the bit of an event's buffer.
    fn bit(&self, event: &Event) -> (usize, u64) {
        let index = event.buffer - self.buffers.start;
        (index / 64, 1 << (index % 64))
    }

    fn solve<const WORDS: usize>(
        &self,
        facts: &Facts,
        graph: &Graph,
        on_entry: &mut Vec<Rows<WORDS>>,
        faults: &mut Vec<Fault>,
    ) {
        let base = self.blocks.start;
        on_entry.clear();
        on_entry.resize(
            self.blocks.len(),
            Rows {
                freed: [0; WORDS],
                held: [0; WORDS],
            },
        );
        self.spread(graph, on_entry);

        let mut released = [0; WORDS];
        for event in self
            .events
            .iter()
            .filter(|event| event.kind == Kind::Free && graph.can_return[event.block])
        {
            let (word, bit) = self.bit(event);
            released[word] |= bit;
        }
        for events in self.events.chunk_by(|a, b| a.block == b.block) {
            let mut state = on_entry[events[0].block - base];
            for event in events {
                let (word, bit) = self.bit(event);
                let has = |row: &[u64; WORDS]| row[word] & bit != 0;
                let fault = |is_leak, is_must| Fault {
                    op: event.op,
                    buffer: facts.allocates[event.buffer][1],
                    is_leak,
                    is_must,
                };
                if event.kind == Kind::Birth {
                    if has(&on_entry[self.exit - base].held)
                        || has(&state.held) && graph.can_return[event.block]
                    {
                        faults.push(fault(true, !has(&released)));
                    }
                } else if has(&state.freed) {
                    faults.push(fault(false, !has(&state.held)));
                }
                self.apply(event, &mut state);
            }
        }
    }

    fn apply<const WORDS: usize>(&self, event: &Event, state: &mut Rows<WORDS>) {
        let (word, bit) = self.bit(event);
        let (set, cleared) = match event.kind {
            Kind::Birth => (&mut state.held, &mut state.freed),
            Kind::Free => (&mut state.freed, &mut state.held),
            Kind::Use => return,
        };
        set[word] |= bit;
        cleared[word] &= !bit;
    }

    /// Sweeps the blocks in order, and goes back whenever a loop's first block gains a bit.
    fn spread<const WORDS: usize>(&self, graph: &Graph, on_entry: &mut [Rows<WORDS>]) {
        let base = self.blocks.start;
        let mut changes: Vec<_> = self
            .events
            .iter()
            .filter(|event| event.kind != Kind::Use)
            .collect();
        changes.sort_by_key(|event| event.block);
        let (mut block, mut next_change) = (changes[0].block, 0);
        while block < self.blocks.end {
            let mut state = on_entry[block - base];
            while let Some(event) = changes
                .get(next_change)
                .filter(|event| event.block == block)
            {
                self.apply(event, &mut state);
                next_change += 1;
            }
            let mut resume = block + 1;
            for successor in graph.successors(block) {
                let rows = &mut on_entry[successor - base];
                let mut gained = 0;
                for word in 0..WORDS {
                    gained |=
                        state.freed[word] & !rows.freed[word] | state.held[word] & !rows.held[word];
                    rows.freed[word] |= state.freed[word];
                    rows.held[word] |= state.held[word];
                }
                if gained != 0 {
                    resume = resume.min(successor);
                }
            }
            if resume <= block {
                next_change = changes.partition_point(|event| event.block < resume);
            }
            block = resume;
        }
    }
}

//! Gives each buffer an offset in one arena, by first fit.

use std::ops::Range;

use crate::program::{ELEMENT, Name, Program, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Planner {
    Right,
    /// It does not keep a buffer alive round a loop.
    ForgetsLoops,
    /// It takes each buffer to die a little early.
    FreesEarly,
    /// It takes each buffer to be an element shorter.
    CutsShort,
}

/// The steps from each buffer's first use to its last.
struct Lives {
    planner: Planner,
    /// The buffers that each name may be.
    origins: Vec<Vec<Name>>,
    lives: Vec<Option<Range<usize>>>,
    now: usize,
}

pub fn offsets(program: &Program, planner: Planner) -> Vec<usize> {
    let mut lives = Lives {
        planner,
        origins: (0..program.lengths.len()).map(|name| vec![name]).collect(),
        lives: vec![None; program.buffers],
        now: 0,
    };
    lives.walk(&program.body);
    let mut placed: Vec<(Range<usize>, Range<usize>)> = Vec::new();
    for (life, length) in lives.lives.into_iter().zip(&program.lengths) {
        let mut life = life.unwrap_or_default();
        life.end = life
            .end
            .saturating_sub(2 * usize::from(planner == Planner::FreesEarly));
        let size = (length - usize::from(planner == Planner::CutsShort)) * ELEMENT;
        let is_free = |&start: &usize| {
            let clashes =
                |(steps, bytes): &(_, _)| meet(steps, &life) && meet(bytes, &(start..start + size));
            !placed.iter().any(clashes)
        };
        let start = (0..).step_by(ELEMENT).find(is_free).unwrap();
        placed.push((life, start..start + size));
    }
    placed.into_iter().map(|(_, bytes)| bytes.start).collect()
}

fn meet(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start < other.end && other.start < one.end
}

impl Lives {
    fn walk(&mut self, steps: &[Step]) {
        for step in steps {
            self.now += 1;
            match step {
                Step::Write(access) | Step::Read(_, access) => self.touch(access.name),
                Step::Copy(_, from, to) | Step::Map(_, from, to) => {
                    self.touch(*from);
                    self.touch(*to);
                }
                Step::If(_, yes, no) => {
                    self.walk(yes);
                    self.walk(no);
                }
                Step::Loop(body) => self.round(body),
                Step::Swap {
                    arguments,
                    sources,
                    body,
                } => {
                    arguments.iter().for_each(|&name| self.bind(name, sources));
                    self.round(body);
                }
                Step::Choose {
                    name,
                    sources,
                    body,
                    ..
                } => {
                    self.bind(*name, sources);
                    self.walk(body);
                }
            }
        }
    }

    fn bind(&mut self, name: Name, sources: &[Name; 2]) {
        self.origins[name] = sources.map(|source| self.origins[source].clone()).concat();
    }

    fn touch(&mut self, name: Name) {
        for &buffer in &self.origins[name] {
            self.lives[buffer].get_or_insert(self.now..self.now).end = self.now + 1;
        }
    }

    /// A buffer from before the loop that is used in it lives to the loop's end.
    fn round(&mut self, body: &[Step]) {
        let start = self.now;
        self.walk(body);
        for life in self.lives.iter_mut().flatten() {
            if life.start <= start && start + 1 < life.end && self.planner != Planner::ForgetsLoops
            {
                life.end = self.now + 1;
            }
        }
    }
}

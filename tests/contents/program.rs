//! Random programs on a few buffers, with loops, branches, choices and calls.

use std::ops::Range;

/// The size of an `i32`.
pub const ELEMENT: usize = 4;

/// A buffer's number, or after those, a value that is one buffer or another.
pub type Name = usize;

pub struct Program {
    /// How many elements each name has.
    pub lengths: Vec<usize>,
    pub buffers: usize,
    pub body: Vec<Step>,
}

#[derive(Clone, Copy)]
pub enum Flag {
    /// An argument, or its negation.
    Given(usize, bool),
    /// The result of a call, which is new each time.
    Coin,
}

/// How an access is spelled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// One `linalg` op, on a subview if need be.
    Structured,
    /// One load or store.
    Scalar,
    /// A loop of them.
    Looped,
    /// A call of a function with a `linalg` op.
    Called,
}

#[derive(Clone)]
pub struct Access {
    pub name: Name,
    pub elements: Range<usize>,
    pub spelling: Spelling,
}

pub enum Step {
    Write(Access),
    /// Reads have numbers, from 0.
    Read(usize, Access),
    Copy(usize, Name, Name),
    /// `linalg.add` from one name to another of its length.
    Map(usize, Name, Name),
    If(Flag, Vec<Step>, Vec<Step>),
    /// It runs any number of times.
    Loop(Vec<Step>),
    /// A loop whose arguments start as the sources and change places after each round.
    Swap {
        arguments: [Name; 2],
        sources: [Name; 2],
        body: Vec<Step>,
    },
    /// The name is the first source if the flag holds, for the steps of the body.
    Choose {
        name: Name,
        flag: Flag,
        sources: [Name; 2],
        is_select: bool,
        body: Vec<Step>,
    },
}

/// Whether a program writes all of a buffer before it reads any of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Habit {
    Careful,
    Careless,
}

struct Maker {
    random: fastrand::Rng,
    habit: Habit,
    lengths: Vec<usize>,
    reads: usize,
    buffers: usize,
    /// The buffers that steps use now. They move on, so that a planner can reuse bytes.
    current: Range<Name>,
}

/// The choices that a step may use, and the names that are written on every path.
#[derive(Clone)]
struct Scope {
    choices: Vec<Name>,
    written: Vec<Name>,
    depth: usize,
    is_in_loop: bool,
}

pub fn random(seed: u64, habit: Habit) -> Program {
    let mut random = fastrand::Rng::with_seed(seed);
    let buffers = random.usize(4..=7);
    let lengths = (0..buffers).map(|_| [2, 4, 4][random.usize(..3)]).collect();
    let mut maker = Maker {
        random,
        habit,
        lengths,
        reads: 0,
        buffers,
        current: 0..2,
    };
    let mut scope = Scope {
        choices: Vec::new(),
        written: Vec::new(),
        depth: 0,
        is_in_loop: false,
    };
    let body = maker.steps(&mut scope, 8);
    Program {
        lengths: maker.lengths,
        buffers,
        body,
    }
}

impl Maker {
    fn steps(&mut self, scope: &mut Scope, most: usize) -> Vec<Step> {
        let mut steps = Vec::new();
        for _ in 0..self.random.usize(most / 2..=most) {
            self.step(scope, &mut steps);
        }
        steps
    }

    fn nested(&mut self, scope: &Scope, more: &[Name]) -> Vec<Step> {
        let mut inner = scope.clone();
        inner.depth += 1;
        inner.choices.extend(more);
        inner.written.extend(more);
        self.steps(&mut inner, 3)
    }

    fn looped(&mut self, scope: &Scope, more: &[Name]) -> Vec<Step> {
        self.nested(
            &Scope {
                is_in_loop: true,
                ..scope.clone()
            },
            more,
        )
    }

    fn write(&mut self, name: Name, is_whole: bool, scope: &mut Scope) -> Step {
        scope.written.push(name);
        let mut access = self.access(name, is_whole, true);
        // By the check's definition, a loop around such a write renews the buffer even if it does not run.
        if access.spelling == Spelling::Looped && scope.is_in_loop && self.habit == Habit::Careful {
            access.spelling = Spelling::Structured;
        }
        Step::Write(access)
    }

    fn step(&mut self, scope: &mut Scope, steps: &mut Vec<Step>) {
        if self.current.end < self.buffers && self.random.usize(..4) == 0 {
            self.current =
                self.current.end.saturating_sub(self.random.usize(..3))..self.current.end + 1;
        }
        let names: Vec<_> = self.current.clone().chain(scope.choices.clone()).collect();
        let name = self.random.choice(&names).copied().unwrap();
        let length = self.lengths[name];
        let is_twin = |other: &Name| *other != name && self.lengths[*other] == length;
        let twins: Vec<_> = names.into_iter().filter(is_twin).collect();
        let twin = self.random.choice(twins);
        let kinds = if scope.depth < 2 { 13 } else { 7 };
        let step = match (self.random.usize(..kinds), twin) {
            (0..=1, _) => {
                let is_whole = self.habit == Habit::Careful && !scope.written.contains(&name);
                self.write(name, is_whole, scope)
            }
            (kind @ 5..=6, Some(target)) => {
                self.prepare(name, scope, steps);
                scope.written.push(target);
                match kind {
                    5 => Step::Copy(self.next_read(), name, target),
                    _ => Step::Map(self.next_read(), name, target),
                }
            }
            (7..=8, _) => Step::If(
                self.flag(),
                self.nested(scope, &[]),
                self.nested(scope, &[]),
            ),
            (9..=10, _) => Step::Loop(self.looped(scope, &[])),
            (kind @ 11.., Some(other)) => {
                let sources = [name, other];
                for source in sources {
                    self.prepare(source, scope, steps);
                }
                self.choice(kind == 11, sources, scope)
            }
            _ => {
                self.prepare(name, scope, steps);
                // Any call counts as a write, which would hide a careless read.
                let access = self.access(name, false, self.habit == Habit::Careful);
                Step::Read(self.next_read(), access)
            }
        };
        steps.push(step);
    }

    fn choice(&mut self, is_swap: bool, sources: [Name; 2], scope: &Scope) -> Step {
        let mut fresh = || {
            self.lengths.push(self.lengths[sources[0]]);
            self.lengths.len() - 1
        };
        if is_swap {
            let arguments = [fresh(), fresh()];
            let body = self.looped(scope, &arguments);
            return Step::Swap {
                arguments,
                sources,
                body,
            };
        }
        let name = fresh();
        Step::Choose {
            name,
            flag: self.flag(),
            sources,
            is_select: self.random.bool(),
            body: self.nested(scope, &[name]),
        }
    }

    /// Writes the buffer first, if the program is careful and has to.
    fn prepare(&mut self, name: Name, scope: &mut Scope, steps: &mut Vec<Step>) {
        if self.habit == Habit::Careful && !scope.written.contains(&name) {
            steps.push(self.write(name, true, scope));
        }
    }

    fn access(&mut self, name: Name, is_whole: bool, may_call: bool) -> Access {
        let length = self.lengths[name];
        let (elements, spelling) = match self.random.usize(..if is_whole { 3 } else { 5 }) {
            1 => (0..length, Spelling::Looped),
            2 if may_call => (0..length, Spelling::Called),
            3 => {
                let start = self.random.usize(..2) * length / 2;
                (start..start + length / 2, Spelling::Structured)
            }
            4 => {
                let at = self.random.usize(..length);
                (at..at + 1, Spelling::Scalar)
            }
            _ => (0..length, Spelling::Structured),
        };
        Access {
            name,
            elements,
            spelling,
        }
    }

    fn flag(&mut self) -> Flag {
        match self.habit == Habit::Careful && self.random.usize(..3) > 0 {
            true => Flag::Given(self.random.usize(..2), self.random.bool()),
            false => Flag::Coin,
        }
    }

    fn next_read(&mut self) -> usize {
        self.reads += 1;
        self.reads - 1
    }
}

//! Random programs that allocate, use and free buffers, and an interpreter that runs them every way.

use std::fmt::Write;

use fastrand::Rng;

/// Each loop runs from 0 to this many times.
const MOST_TRIPS: usize = 2;

pub enum Statement {
    Allocate(Buffer),
    Use(Buffer),
    Free(Buffer),
    If(Vec<Statement>, Vec<Statement>),
    /// Each arm allocates its own buffer, which becomes the result.
    Choose([(Vec<Statement>, Buffer); 2], Buffer),
    /// The number names its counter.
    Loop(usize, Vec<Statement>),
    /// The body gets `initial` as `carried`, frees it, and yields `next`.
    Replace {
        initial: Buffer,
        carried: Buffer,
        body: Vec<Statement>,
        next: Buffer,
        result: Buffer,
    },
    /// A call of an earlier function, which returns a buffer.
    Call(usize, Buffer),
}

#[derive(Clone, Copy)]
pub struct Buffer {
    id: usize,
    bytes: u64,
}

pub struct Function {
    body: Vec<Statement>,
    returned: Buffer,
}

pub struct Program {
    pub functions: Vec<Function>,
}

struct Generator {
    random: Rng,
    buffers: usize,
    functions: Vec<Function>,
    /// How many more branches and loops the function may have.
    forks: usize,
    /// Whether buffers are freed. If not, there are no loops, where they would pile up.
    frees: bool,
}

impl Program {
    pub fn random(seed: u64, frees: bool) -> Self {
        let random = Rng::with_seed(seed);
        let mut generator = Generator {
            random,
            buffers: 0,
            functions: Vec::new(),
            forks: 0,
            frees,
        };
        for forks in [1, 3] {
            generator.forks = forks;
            let bytes = generator.size();
            let (body, returned) = generator.giving(bytes, &[], Vec::new());
            generator.functions.push(Function { body, returned });
        }
        Self {
            functions: generator.functions,
        }
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        for (number, Function { body, returned }) in self.functions.iter().enumerate() {
            writeln!(
                text,
                "func.func @f{number}(%c: i1, %n: index, %v: i8) -> {} {{",
                returned.kind()
            )
            .unwrap();
            text += "%c0 = arith.constant 0 : index\n%c1 = arith.constant 1 : index\n";
            write_block(body, &mut text);
            writeln!(text, "return {}\n}}", returned.typed()).unwrap();
        }
        text
    }

    /// The most bytes that a run of the function holds: as written, and with each buffer freed at its last use.
    pub fn peaks(&self, function: usize) -> [u64; 2] {
        let (mut peaks, mut choices) = ([0, 0], Vec::new());
        loop {
            let mut run = Run {
                program: self,
                choices,
                next: 0,
                lives: Vec::new(),
                time: 0,
            };
            let returned = run.call(function);
            run.touch(returned);
            let ends: [fn(&Life) -> usize; 2] = [|life| life.freed, |life| life.used];
            for (peak, end) in peaks.iter_mut().zip(ends) {
                let held = |at| {
                    run.lives
                        .iter()
                        .filter(|it| (it.born..=end(it)).contains(&at))
                        .map(|it| it.bytes)
                        .sum()
                };
                *peak = run
                    .lives
                    .iter()
                    .map(|it| held(it.born))
                    .fold(*peak, u64::max);
            }
            choices = run.choices;
            while choices
                .pop_if(|(taken, ways)| *taken + 1 == *ways)
                .is_some()
            {}
            match choices.last_mut() {
                Some((taken, _)) => *taken += 1,
                None => return peaks,
            }
        }
    }
}

impl Generator {
    fn size(&mut self) -> u64 {
        self.random.u64(1..1000)
    }

    fn buffer(&mut self, bytes: u64) -> Buffer {
        self.buffers += 1;
        Buffer {
            id: self.buffers,
            bytes,
        }
    }

    /// Statements that free all of `owned` and of their own buffers, but for a new one of that size.
    fn giving(
        &mut self,
        bytes: u64,
        outer: &[Buffer],
        owned: Vec<Buffer>,
    ) -> (Vec<Statement>, Buffer) {
        let (mut body, given) = (self.block(outer, owned), self.buffer(bytes));
        body.insert(self.random.usize(..=body.len()), Statement::Allocate(given));
        (body, given)
    }

    /// Statements that may use `outer`, and that free `owned` and their own buffers.
    fn block(&mut self, outer: &[Buffer], mut owned: Vec<Buffer>) -> Vec<Statement> {
        let mut body = Vec::new();
        for _ in 0..self.random.usize(1..8) {
            let bytes = self.size();
            let kind = self.random.usize(..if self.forks > 0 { 12 } else { 7 });
            self.forks -= usize::from(kind >= 7);
            let taken = (matches!(kind, 2 | 7 | 11) && self.frees && !owned.is_empty())
                .then(|| owned.swap_remove(self.random.usize(..owned.len())));
            let visible = [outer, &owned].concat();
            let statement = match (kind, taken) {
                (2, Some(buffer)) => Statement::Free(buffer),
                (3..=5, _) if !visible.is_empty() => {
                    Statement::Use(visible[self.random.usize(..visible.len())])
                }
                (6, _) if !self.functions.is_empty() && self.random.bool() => {
                    owned.push(self.buffer(self.functions[0].returned.bytes));
                    Statement::Call(0, owned[owned.len() - 1])
                }
                (7 | 8, _) => {
                    let [then, otherwise] =
                        [(); 2].map(|()| self.block(&visible, Vec::from_iter(taken)));
                    Statement::If(then, otherwise)
                }
                (9, _) => {
                    let arms = [(); 2].map(|()| self.giving(bytes, &visible, Vec::new()));
                    owned.push(self.buffer(bytes));
                    Statement::Choose(arms, owned[owned.len() - 1])
                }
                (10, _) if self.frees => {
                    Statement::Loop(self.buffer(0).id, self.block(&visible, Vec::new()))
                }
                (11, Some(initial)) => {
                    let [carried, result] = [(); 2].map(|()| self.buffer(initial.bytes));
                    let (body, next) = self.giving(initial.bytes, &visible, vec![carried]);
                    owned.push(result);
                    Statement::Replace {
                        initial,
                        carried,
                        body,
                        next,
                        result,
                    }
                }
                _ => {
                    owned.push(self.buffer(bytes));
                    Statement::Allocate(owned[owned.len() - 1])
                }
            };
            body.push(statement);
        }
        body.extend(
            owned
                .into_iter()
                .filter(|_| self.frees)
                .map(Statement::Free),
        );
        body
    }
}

impl Buffer {
    fn kind(self) -> String {
        format!("memref<{}xi8>", self.bytes)
    }

    fn typed(self) -> String {
        format!("%b{} : {}", self.id, self.kind())
    }
}

fn write_block(block: &[Statement], text: &mut String) {
    let nested = |block: &[Statement], yielded: Option<&Buffer>| {
        let mut text = String::from("{\n");
        write_block(block, &mut text);
        text.extend(yielded.map(|it| format!("scf.yield {}\n", it.typed())));
        text + "}"
    };
    for statement in block {
        let line = match statement {
            Statement::Allocate(it) => format!("%b{} = memref.alloc() : {}", it.id, it.kind()),
            Statement::Use(it) => format!("memref.store %v, %b{}[%c0] : {}", it.id, it.kind()),
            Statement::Free(it) => format!("memref.dealloc {}", it.typed()),
            Statement::If(then, otherwise) => format!(
                "scf.if %c {} else {}",
                nested(then, None),
                nested(otherwise, None)
            ),
            Statement::Choose([then, otherwise], result) => format!(
                "%b{} = scf.if %c -> {} {} else {}",
                result.id,
                result.kind(),
                nested(&then.0, Some(&then.1)),
                nested(&otherwise.0, Some(&otherwise.1))
            ),
            Statement::Loop(id, body) => {
                format!("scf.for %i{id} = %c0 to %n step %c1 {}", nested(body, None))
            }
            Statement::Replace {
                initial,
                carried,
                body,
                next,
                result,
            } => format!(
                "%b{0} = scf.for %i{0} = %c0 to %n step %c1 iter_args(%b{1} = %b{2}) -> {3} {4}",
                result.id,
                carried.id,
                initial.id,
                result.kind(),
                nested(body, Some(next))
            ),
            Statement::Call(callee, it) => {
                format!(
                    "%b{} = func.call @f{callee}(%c, %n, %v) : (i1, index, i8) -> {}",
                    it.id,
                    it.kind()
                )
            }
        };
        writeln!(text, "{line}").unwrap();
    }
}

/// The times at which a buffer of one run was allocated, last used and freed.
struct Life {
    bytes: u64,
    born: usize,
    used: usize,
    freed: usize,
}

struct Run<'p> {
    program: &'p Program,
    /// Which way each decision goes, and how many it has.
    choices: Vec<(usize, usize)>,
    next: usize,
    lives: Vec<Life>,
    time: usize,
}

/// The life that each buffer of the text has now.
type Frame = std::collections::HashMap<usize, usize>;

impl Run<'_> {
    fn decide(&mut self, ways: usize) -> usize {
        if self.next == self.choices.len() {
            self.choices.push((0, ways));
        }
        self.next += 1;
        self.choices[self.next - 1].0
    }

    fn touch(&mut self, life: usize) {
        self.lives[life].used = self.time;
    }

    fn call(&mut self, function: usize) -> usize {
        let (function, mut frame) = (&self.program.functions[function], Frame::new());
        self.block(&function.body, &mut frame);
        self.touch(frame[&function.returned.id]);
        frame[&function.returned.id]
    }

    fn block(&mut self, block: &[Statement], frame: &mut Frame) {
        for statement in block {
            self.time += 1;
            match statement {
                Statement::Allocate(it) => {
                    frame.insert(it.id, self.lives.len());
                    self.lives.push(Life {
                        bytes: it.bytes,
                        born: self.time,
                        used: self.time,
                        freed: usize::MAX,
                    });
                }
                Statement::Use(it) => self.touch(frame[&it.id]),
                Statement::Free(it) => self.lives[frame[&it.id]].freed = self.time,
                Statement::If(then, otherwise) => {
                    let arm = [then, otherwise][self.decide(2)];
                    self.block(arm, frame);
                }
                Statement::Choose(arms, result) => {
                    let (arm, given) = &arms[self.decide(2)];
                    self.block(arm, frame);
                    frame.insert(result.id, frame[&given.id]);
                }
                Statement::Loop(_, body) => {
                    (0..self.decide(MOST_TRIPS + 1)).for_each(|_| self.block(body, frame))
                }
                Statement::Replace {
                    initial,
                    carried,
                    body,
                    next,
                    result,
                } => {
                    let mut current = frame[&initial.id];
                    for _ in 0..self.decide(MOST_TRIPS + 1) {
                        frame.insert(carried.id, current);
                        self.block(body, frame);
                        current = frame[&next.id];
                    }
                    frame.insert(result.id, current);
                }
                Statement::Call(callee, result) => {
                    let returned = self.call(*callee);
                    frame.insert(result.id, returned);
                }
            }
        }
    }
}

//! Writes a planned program as MLIR.

use std::collections::BTreeMap;

use crate::program::{Access, ELEMENT, Flag, Name, Program, Spelling, Step};

/// How a buffer gets its bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Views,
    Addresses,
    /// Each is an allocation of its own.
    Apart,
}

pub struct Text {
    pub lines: Vec<String>,
    /// The number of the read on each line that has one.
    pub reads: BTreeMap<usize, usize>,
}

struct Printer<'a> {
    program: &'a Program,
    /// Whether branches and loops are `cf` ops.
    is_flat: bool,
    text: Text,
    /// Each call that reads has a callee of its own, so that its finding has a line of its own.
    readers: Vec<(usize, String)>,
}

pub fn arena_size(program: &Program, offsets: &[usize]) -> usize {
    let ends = offsets.iter().zip(&program.lengths);
    ends.map(|(offset, length)| offset + length * ELEMENT)
        .max()
        .unwrap()
}

pub fn print(program: &Program, offsets: &[usize], placement: Placement, is_flat: bool) -> Text {
    let mut printer = Printer {
        program,
        is_flat,
        text: Text {
            lines: Vec::new(),
            reads: BTreeMap::new(),
        },
        readers: Vec::new(),
    };
    printer.line("func.func @run(%f0: i1, %f1: i1, %x: i32, %out: memref<i32>) {");
    printer.line("%true = arith.constant true");
    for flag in 0..2 {
        printer.line(format!("%not{flag} = arith.xori %f{flag}, %true : i1"));
    }
    for number in 0..=4 {
        printer.line(format!("%c{number} = arith.constant {number} : index"));
    }
    let arena = format!("memref<{}xi8>", arena_size(program, offsets));
    printer.line(format!("%arena = memref.alloca() : {arena}"));
    for (buffer, offset) in offsets.iter().enumerate() {
        printer.line(format!("%at{buffer} = arith.constant {offset} : index"));
        let op = match placement {
            Placement::Views => format!("memref.view %arena[%at{buffer}][] : {arena} to"),
            Placement::Addresses => format!("memref.alloc() {{address = {offset} : i64}} :"),
            Placement::Apart => "memref.alloca() :".into(),
        };
        printer.line(format!("%b{buffer} = {op} {}", printer.kind(buffer)));
    }
    printer.steps(&program.body);
    printer.line("return }");
    printer.callees();
    printer.text
}

impl Printer<'_> {
    fn line(&mut self, line: impl Into<String>) {
        self.text.lines.push(line.into());
    }

    fn read_line(&mut self, read: usize, line: String) {
        self.line(line);
        self.text.reads.insert(self.text.lines.len(), read);
    }

    fn kind(&self, name: Name) -> String {
        format!("memref<{}xi32>", self.program.lengths[name])
    }

    /// A number that no other value or label has.
    fn fresh(&self) -> usize {
        self.text.lines.len()
    }

    fn callees(&mut self) {
        self.line("func.func private @coin() -> i1");
        self.line("func.func private @trips() -> index");
        for length in [2, 4] {
            let kind = format!("memref<{length}xi32>");
            self.line(format!("func.func @fill{length}(%p: {kind}, %x: i32) {{"));
            self.line(format!("linalg.fill ins(%x : i32) outs(%p : {kind})"));
            self.line("return }");
        }
        for (read, kind) in std::mem::take(&mut self.readers) {
            self.line(format!(
                "func.func @read{read}(%p: {kind}, %out: memref<i32>) {{"
            ));
            self.read_line(
                read,
                format!("linalg.dot ins(%p, %p : {kind}, {kind}) outs(%out : memref<i32>)"),
            );
            self.line("return }");
        }
    }

    fn steps(&mut self, steps: &[Step]) {
        steps.iter().for_each(|step| self.step(step));
    }

    fn step(&mut self, step: &Step) {
        match step {
            Step::Write(access) => self.access(None, access),
            Step::Read(read, access) => self.access(Some(*read), access),
            Step::Copy(read, from, to) => {
                let kind = self.kind(*from);
                self.read_line(
                    *read,
                    format!("memref.copy %b{from}, %b{to} : {kind} to {kind}"),
                );
            }
            Step::Map(read, from, to) => {
                let kind = self.kind(*from);
                let op = format!(
                    "linalg.add ins(%b{from}, %b{from} : {kind}, {kind}) outs(%b{to} : {kind})"
                );
                self.read_line(*read, op);
            }
            Step::If(flag, yes, no) => self.branch(*flag, yes, no),
            Step::Loop(body) => self.repeat(&[], &[], body),
            Step::Swap {
                arguments,
                sources,
                body,
            } => self.repeat(arguments, sources, body),
            Step::Choose {
                name,
                flag,
                sources: [one, other],
                is_select,
                body,
            } => {
                let (flag, kind) = (self.flag(*flag), self.kind(*name));
                if *is_select {
                    self.line(format!(
                        "%b{name} = arith.select {flag}, %b{one}, %b{other} : {kind}"
                    ));
                } else {
                    self.line(format!(
                        "%b{name} = scf.if {flag} -> {kind} {{ scf.yield %b{one} : {kind}"
                    ));
                    self.line(format!("}} else {{ scf.yield %b{other} : {kind} }}"));
                }
                self.steps(body);
            }
        }
    }

    fn flag(&mut self, flag: Flag) -> String {
        let id = self.fresh();
        match flag {
            Flag::Given(number, false) => format!("%f{number}"),
            Flag::Given(number, true) => format!("%not{number}"),
            Flag::Coin => {
                self.line(format!("%coin{id} = func.call @coin() : () -> i1"));
                format!("%coin{id}")
            }
        }
    }

    fn branch(&mut self, flag: Flag, yes: &[Step], no: &[Step]) {
        let (flag, id) = (self.flag(flag), self.fresh());
        let [start, middle, end] = match self.is_flat {
            true => [
                format!("cf.cond_br {flag}, ^yes{id}, ^no{id} ^yes{id}:"),
                format!("cf.br ^end{id} ^no{id}:"),
                format!("cf.br ^end{id} ^end{id}:"),
            ],
            false => [format!("scf.if {flag} {{"), "} else {".into(), "}".into()],
        };
        self.lines_of(&start);
        self.steps(yes);
        self.lines_of(&middle);
        self.steps(no);
        self.lines_of(&end);
    }

    fn repeat(&mut self, arguments: &[Name], sources: &[Name], body: &[Step]) {
        let id = self.fresh();
        let kinds: Vec<_> = arguments.iter().map(|&name| self.kind(name)).collect();
        let kinds = kinds.join(", ");
        let passed = |names: Vec<&Name>| match names[..] {
            [one, other] => format!("%b{one}, %b{other} : {kinds}"),
            _ => String::new(),
        };
        let turned = passed(arguments.iter().rev().collect());
        if self.is_flat {
            let declared: Vec<_> = arguments
                .iter()
                .map(|&name| format!("%b{name}: {}", self.kind(name)))
                .collect();
            let listed = |list: String| {
                if list.is_empty() {
                    list
                } else {
                    format!("({list})")
                }
            };
            self.line(format!(
                "cf.br ^head{id}{}",
                listed(passed(sources.iter().collect()))
            ));
            self.line(format!("^head{id}{}:", listed(declared.join(", "))));
            let flag = self.flag(Flag::Coin);
            self.lines_of(&format!(
                "cf.cond_br {flag}, ^body{id}, ^done{id} ^body{id}:"
            ));
            self.steps(body);
            self.lines_of(&format!("cf.br ^head{id}{} ^done{id}:", listed(turned)));
            return;
        }
        self.line(format!("%n{id} = func.call @trips() : () -> index"));
        let header = format!("scf.for %i{id} = %c0 to %n{id} step %c1");
        self.line(match (arguments, sources) {
            ([a, b], [c, d]) => format!(
                "%r{id}:2 = {header} iter_args(%b{a} = %b{c}, %b{b} = %b{d}) -> ({kinds}) {{"
            ),
            _ => format!("{header} {{"),
        });
        self.steps(body);
        self.line(format!("scf.yield {turned}"));
        self.line("}");
    }

    /// A label at the end of the text gets a line of its own.
    fn lines_of(&mut self, text: &str) {
        match text.rsplit_once(" ^").filter(|_| text.ends_with(':')) {
            Some((op, label)) => {
                self.line(op);
                self.line(format!("^{label}"));
            }
            None => self.line(text),
        }
    }

    fn access(&mut self, read: Option<usize>, access: &Access) {
        let Access {
            name,
            elements,
            spelling,
        } = access;
        let (id, mut value, mut kind) = (self.fresh(), format!("%b{name}"), self.kind(*name));
        let (start, length) = (elements.start, elements.len());
        if *spelling == Spelling::Structured && length < self.program.lengths[*name] {
            let part = format!("memref<{length}xi32, strided<[1], offset: {start}>>");
            self.line(format!(
                "%part{id} = memref.subview {value}[{start}] [{length}] [1] : {kind} to {part}"
            ));
            (value, kind) = (format!("%part{id}"), part);
        }
        match (spelling, read) {
            (Spelling::Structured, None) => {
                self.line(format!("linalg.fill ins(%x : i32) outs({value} : {kind})"))
            }
            (Spelling::Structured, Some(read)) => self.use_elementwise(read, &value, &kind, length),
            (Spelling::Called, None) => {
                self.line(format!(
                    "func.call @fill{length}({value}, %x) : ({kind}, i32) -> ()"
                ));
            }
            (Spelling::Called, Some(read)) => {
                self.line(format!(
                    "func.call @read{read}({value}, %out) : ({kind}, memref<i32>) -> ()"
                ));
                self.readers.push((read, kind));
            }
            (Spelling::Scalar, _) => self.element(read, &format!("{value}[%c{start}] : {kind}")),
            (Spelling::Looped, _) => {
                self.line(format!("scf.for %i{id} = %c0 to %c{length} step %c1 {{"));
                self.element(read, &format!("{value}[%i{id}] : {kind}"));
                self.line("}");
            }
        }
    }

    fn use_elementwise(&mut self, read: usize, value: &str, kind: &str, length: usize) {
        let (id, result) = (self.fresh(), format!("memref<{length}xi32>"));
        self.line(format!("%sum{id} = memref.alloca() : {result}"));
        self.read_line(
            read,
            format!("linalg.add ins({value}, {value} : {kind}, {kind}) outs(%sum{id} : {result})"),
        );
    }

    fn element(&mut self, read: Option<usize>, place: &str) {
        let id = self.fresh();
        let Some(read) = read else {
            return self.line(format!("memref.store %x, {place}"));
        };
        self.read_line(read, format!("%got{id} = memref.load {place}"));
        self.line(format!("memref.store %got{id}, %out[] : memref<i32>"));
    }
}

//! Checking a file without ever holding all of its IR.
//!
//! Its outline has all but the functions with a body. The symbols in the text of those show which may call one another.
//! Each batch of those is read, checked and dropped, so the next one finds its memory mapped and in the cache.

use rayon::prelude::*;

use super::checker::batches_by;
use super::{Checker, Diagnostic, Event};
use crate::cfg::{Components, Reach};
use crate::input::File;
use crate::ir::{FunctionId, Module, OpId, Span, Symbol};
use crate::lang::Outline;
use crate::solve::{Error, Report};

/// The faults of a batch, and the rest of its report.
type Checked = (Vec<Diagnostic>, Report);

impl Checker {
    /// The events of each chunk. `None` if the file has to be read whole, as for a syntax error.
    pub(crate) fn check_piecemeal(&self, file: &File) -> Option<Vec<Result<Vec<Event>, Error>>> {
        // Linking needs every call, and so every body.
        if !self.library.is_empty() || self.reach(file.language) == Reach::Module {
            return None;
        }
        let outlines = file.outlines(&self.tables)?;
        map_all(outlines, |outline| self.check_outline(&outline))
    }

    fn check_outline(&self, outline: &Outline<'_>) -> Option<Result<Vec<Event>, Error>> {
        let batches = self.batches_by_text(&outline.module);
        let (mut faults, mut rest) = Checked::default();
        for checked in map_all(batches, |batch| self.check_batch(outline, batch))? {
            match checked {
                Ok((own, report)) => {
                    faults.extend(own);
                    rest.append(report);
                }
                Err(error) => return Some(Err(error)),
            }
        }
        faults.sort_by(|one, other| one.finding.text_order(&other.finding));
        rest.sort();
        let faults = faults.into_iter().map(Event::of);
        Some(Ok(faults.chain([Event::Checked(rest.summary)]).collect()))
    }

    /// Any mention of a function stands for a call, and a line for an op.
    fn batches_by_text(&self, module: &Module) -> Vec<Vec<FunctionId>> {
        let (context, top) = (self.context_of(module, std::iter::empty()), module.top());
        let mut ties = Vec::new();
        let mut tie = |id, table, reference: Span| {
            if let Some(Symbol::Function(other)) = module.resolve_symbol(table, top.text(reference))
                && module
                    .function(other)
                    .is_none_or(|it| context.reach.ties_to(it))
                && other != id
            {
                ties.push((id, other));
            }
        };
        for (op, reference) in top.mentions_by_op() {
            tie(
                FunctionId::TOP,
                context.symbol_table(FunctionId::TOP, top, op),
                reference,
            );
        }
        let read = module.functions().skip(1);
        let read = read.map(|(id, it)| (id, it.parent, it[OpId::ROOT].span));
        let skipped = module
            .skipped
            .iter()
            .flatten()
            .filter(|it| it.has_references);
        for (id, table, text) in read.chain(skipped.map(|it| (it.id, it.parent, it.span))) {
            (top.references_in(text)).for_each(|reference| tie(id, table, reference));
        }
        let all = (0..module.functions.len()).map(FunctionId::new);
        let ops = |id| match module.function(id) {
            Some(function) => function.ops.len(),
            None => module.skipped(id).map_or(0, |it| it.lines as usize),
        };
        batches_by(
            module.language,
            Components::new(all, ties.into_iter()).iter(),
            ops,
        )
    }

    fn check_batch(
        &self,
        Outline {
            module,
            read_skipped,
        }: &Outline<'_>,
        mut batch: Vec<FunctionId>,
    ) -> Option<Result<Checked, Error>> {
        batch.sort_unstable();
        let functions = read_skipped(module, &batch)?;
        let context = self.context_with(module, &functions, batch.iter().copied());
        let components = context.components_of(batch.iter().copied());
        Some(
            self.check_components(&context, components.iter())
                .map(|reports| {
                    let mut report = Report::of_module(reports);
                    let faults = report.findings.drain(..).map(|finding| {
                        let function = context.function(finding.function_id);
                        Diagnostic::in_function(finding, function, module)
                    });
                    (faults.collect(), report)
                }),
        )
    }
}

/// The answers in order, unless one is missing. Several are worked out in parallel.
fn map_all<T: Send, U: Send>(
    items: Vec<T>,
    answer: impl Fn(T) -> Option<U> + Send + Sync,
) -> Option<Vec<U>> {
    match items.len() {
        1 => items.into_iter().map(answer).collect(),
        _ => items.into_par_iter().map(answer).collect(),
    }
}

#[cfg(test)]
mod tests {
    use std::fmt::Write;

    use super::*;
    use crate::input::{Entries, Entry, Input};

    /// Whether the text could be checked piece by piece. If so, that gave what its whole modules give.
    fn agrees(checker: &Checker, name: &str, text: &str) -> bool {
        let mut entries = Entries::new(Input::new(name, text.as_bytes()), &checker.tables);
        let Some(Ok(Entry::File(file))) = entries.next() else {
            return false;
        };
        let Some(piecemeal) = checker.check_piecemeal(&file) else {
            return false;
        };
        let whole = file.read(&checker.tables).into_iter().map(|chunk| {
            let module = chunk?.whole()?;
            Ok(Event::of_report(checker.check(&module)?, &module).collect())
        });
        let whole: Vec<Result<Vec<_>, Error>> = whole.collect();
        assert_eq!(format!("{piecemeal:#?}"), format!("{whole:#?}"), "{name}");
        true
    }

    #[test]
    fn the_cases_give_the_same_both_ways() {
        let (checker, mut all, mut compared) = (Checker::new(), 0, 0);
        let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases"));
        let folders = folders.unwrap().map(|folder| folder.unwrap().path());
        for file in folders.flat_map(std::fs::read_dir).flatten() {
            let path = file.unwrap().path();
            if path.extension().is_some_and(|it| it == "mlir") {
                let text = String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned();
                compared += usize::from(agrees(&checker, &path.to_string_lossy(), &text));
                all += 1;
            }
        }
        assert!(compared * 4 > all * 3, "{compared} of {all}");
    }

    /// Each caller comes far from its callee, before or after it, and its location's alias comes last.
    fn distant_calls(count: usize) -> String {
        let mut text = String::from("module {\n");
        for number in 0..count {
            let other = (number + count / 2 + 1) % count;
            let body = match number % 2 {
                0 => "memref.dealloc %a : memref<f32>".into(),
                _ => format!(
                    "call @f{other}(%a) : (memref<f32>) -> ()\n    memref.load %a[] : memref<f32> loc(#here)"
                ),
            };
            let header = format!("func.func @f{number}(%a: memref<f32>)");
            writeln!(text, "  {header} {{\n    {body}\n    return\n  }}").unwrap();
        }
        text + "}\n#here = loc(\"model.py\":3:4)\n"
    }

    #[test]
    fn calls_tie_functions_across_batches() {
        let (checker, text) = (Checker::new(), distant_calls(3000));
        let module = checker.read_mlir(&text).unwrap();
        assert!(checker.batches_by_text(&module).len() > 2);
        assert_eq!(checker.check(&module).unwrap().findings.len(), 1500);
        assert!(agrees(&checker, "calls.mlir", &text));
    }

    #[test]
    fn a_users_rules_see_all_the_callers_of_a_declaration() {
        let rules = r#"@check(name = "second-call", message = "called before") .decl second(Op: Op)
            second(Op) :- calls(Op, Callee), declared(Callee), calls(Other, Callee), Other < Op."#;
        let checker = Checker::builder().rules("own.dl", rules).build().unwrap();
        let caller =
            |name| format!("func.func @{name}() {{\n  call @once() : () -> ()\n  return\n}}\n");
        let filler: String = (0..3000)
            .map(|it| format!("func.func @f{it}() {{\n  return\n}}\n"))
            .collect();
        let text = [
            caller("a"),
            filler,
            caller("b"),
            "func.func private @once()".into(),
        ]
        .concat();
        let module = checker.read_mlir(&text).unwrap();
        assert!(checker.batches_by_text(&module).len() > 1);
        let findings = checker.check(&module).unwrap().findings;
        assert_eq!(
            Vec::from_iter(findings.iter().map(|it| &it.function)),
            ["b"]
        );
        assert_eq!(
            checker.incremental().check(&module).unwrap().findings,
            findings
        );
        assert!(agrees(&checker, "once.mlir", &text));
    }

    #[test]
    fn a_syntax_error_in_the_last_body_leaves_the_file_to_the_plain_reader() {
        let mut text = distant_calls(3000);
        text.insert_str(text.rfind("return").unwrap(), "%b = ] ");
        assert!(!agrees(&Checker::new(), "broken.mlir", &text));
    }
}

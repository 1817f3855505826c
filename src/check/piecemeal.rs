//! Checking a file without ever holding all of its IR.
//!
//! Its outline has all but the functions with a body. The symbols in the text of those show which may call one another.
//! Each batch of those is read, checked and dropped, so the next one finds its memory mapped and in the cache.

use std::mem::take;
use std::sync::Arc;

use rayon::prelude::*;

use super::checker::batches_by;
use super::{Checker, Diagnostic, Event};
use crate::cfg::{Components, Context, Reach};
use crate::input::File;
use crate::ir::{FunctionId, Module, OpId, Symbol};
use crate::lang::{Outline, Reference};
use crate::solve::{Error, Grouping, Report};

/// What a batch gives.
#[derive(Default)]
struct Checked {
    /// Each with whether a comment asks to leave it out. That is read while the text of the batch is in memory.
    faults: Vec<(Diagnostic, bool)>,
    rest: Report,
}

/// The events of a chunk, and IR that a program which is about to end need not spend time on freeing.
pub(crate) type Outcome = (Result<Vec<Event>, Error>, Option<Module>);

impl Checker {
    /// The outcome of each chunk. `None` if the file has to be read whole, as for a syntax error.
    pub(crate) fn check_piecemeal(&self, file: &File) -> Option<Vec<Outcome>> {
        // Linking needs every call, and so every body.
        if !self.library.is_empty() || self.reach(file.language) == Reach::Module {
            return None;
        }
        let outlines = file.outlines(&self.tables)?;
        let is_only = outlines.len() == 1;
        map_all(outlines, |outline| self.check_outline(outline, is_only))
    }

    fn check_outline(&self, mut outline: Outline<'_>, is_only: bool) -> Option<Outcome> {
        let batches = self.batches_by_text(&outline.module, take(&mut outline.references));
        if is_only && is_nearly_one(&outline.module, &batches) {
            let module = outline.filled()?;
            let events = (self.check(&module)).map(|it| Event::of_report(it, &module).collect());
            return Some((events, Some(module)));
        }
        let mut all = Checked::default();
        let context = self.bare_context(&outline.module);
        let check = |batch| self.check_batch((&outline, &context), batch);
        for checked in map_all(batches, check)? {
            match checked {
                Ok(own) => {
                    all.faults.extend(own.faults);
                    all.rest.append(own.rest);
                }
                Err(error) => return Some((Err(error), None)),
            }
        }
        (all.faults).sort_by(|one, other| one.0.finding.text_order(&other.0.finding));
        all.rest.sort();
        let faults = all.faults.into_iter();
        let faults = faults.map(|(fault, is_ignored)| Event::of_fault(fault, is_ignored));
        let events = faults.chain([Event::Checked(all.rest.summary)]);
        Some((Ok(events.collect()), None))
    }

    /// Any mention of a function stands for a call, and a line for an op.
    fn batches_by_text(&self, module: &Module, skipped: Vec<Reference>) -> Vec<Vec<FunctionId>> {
        let (context, top) = (self.bare_context(module), module.top());
        let of_top = top.mentions_by_op().into_iter().map(|(op, reference)| {
            let symbol = context.resolve(FunctionId::TOP, top, op, top.text(reference));
            (FunctionId::TOP, symbol)
        });
        let of_read = module.functions().skip(1).flat_map(|(id, function)| {
            let references = top.references_in(function[OpId::ROOT].span);
            references.map(move |it| (id, module.resolve_symbol(function.parent, top.text(it))))
        });
        // A loop that does nothing else waits for many of these lookups side by side.
        let by_key = Vec::from_iter(skipped.iter().map(|it| module.sole_symbol_with(it.key?)));
        let of_skipped =
            (skipped.into_iter().zip(by_key)).map(|(Reference { from, span, .. }, by_key)| {
                let by_text =
                    || module.resolve_symbol(module.skipped(from)?.parent, top.text(span));
                (from, by_key.or_else(by_text))
            });
        let ties = (of_top.chain(of_read).chain(of_skipped)).filter_map(|(id, symbol)| {
            let Symbol::Function(other) = symbol? else {
                return None;
            };
            let is_tied = (module.function(other)).is_none_or(|it| context.reach.ties_to(it));
            is_tied.then_some((id, other))
        });
        let all = (0..module.functions.len()).map(FunctionId::new);
        let ops = |id| match module.function(id) {
            Some(function) => function.ops.len(),
            None => module.skipped(id).map_or(0, |it| it.lines as usize),
        };
        batches_by(module.language, Components::new(all, ties).iter(), ops)
    }

    fn check_batch(
        &self,
        (outline, context): (&Outline<'_>, &Context<'_>),
        mut batch: Vec<FunctionId>,
    ) -> Option<Result<Checked, Error>> {
        batch.sort_unstable();
        let module = &outline.module;
        let functions = (outline.read_skipped)(module, &batch)?;
        let context = Arc::new(context.with_callers(batch.iter().copied(), &functions));
        let components = context.components_of(batch.iter().copied());
        let report = self.check_components(&context, components.iter(), Grouping::Together);
        let mut rest = match report {
            Ok(reports) => Report::of_module(reports),
            Err(error) => return Some(Err(error)),
        };
        let faults = take(&mut rest.findings).into_iter().map(|finding| {
            let (function, is_ignored) =
                (context.function(finding.function_id), finding.is_ignored());
            (
                Diagnostic::in_function(finding, function, module),
                is_ignored,
            )
        });
        let faults = faults.collect();
        Some(Ok(Checked { faults, rest }))
    }
}

/// Whether one batch has nearly all the lines that were skipped. The outline would then only take room beside it.
fn is_nearly_one(module: &Module, batches: &[Vec<FunctionId>]) -> bool {
    let lines = |batch: &Vec<FunctionId>| -> usize {
        let skipped = batch.iter().filter_map(|&id| module.skipped(id));
        skipped.map(|it| it.lines as usize).sum()
    };
    let lines = Vec::from_iter(batches.iter().map(lines));
    let all: usize = lines.iter().sum();
    lines.iter().any(|&own| own >= all - all / 16)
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
        let piecemeal = Vec::from_iter(piecemeal.into_iter().map(|(events, _)| events));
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
        let (checker, text) = (Checker::new(), distant_calls(6000));
        let module = checker.read_mlir(&text).unwrap();
        assert!(checker.batches_by_text(&module, Vec::new()).len() > 2);
        assert_eq!(checker.check(&module).unwrap().findings.len(), 3000);
        assert!(agrees(&checker, "calls.mlir", &text));
    }

    /// The last function is read with the first, and so before all others. No two branches look alike.
    #[test]
    fn a_reader_that_goes_back_in_the_text_keeps_the_arguments_of_branches() {
        let mut text = String::from(
            "func.func @first(%a: i6000) {\n  call @f6000(%a) : (i6000) -> ()\n  return\n}\n",
        );
        for width in 1..=6000 {
            let body = format!("cf.br ^next(%a : i{width})\n^next(%b: i{width}):\n  return");
            writeln!(text, "func.func @f{width}(%a: i{width}) {{\n  {body}\n}}").unwrap();
        }
        let one_thread = rayon::ThreadPoolBuilder::new()
            .num_threads(1)
            .build()
            .unwrap();
        assert!(one_thread.install(|| agrees(&Checker::new(), "branches.mlir", &text)));
    }

    #[test]
    fn a_users_rules_see_all_the_callers_of_a_declaration() {
        let rules = r#"@check(name = "second-call", message = "called before") .decl second(Op: Op)
            second(Op) :- calls(Op, Callee), declared(Callee), calls(Other, Callee), Other < Op."#;
        let checker = Checker::builder().rules("own.dl", rules).build().unwrap();
        let caller =
            |name| format!("func.func @{name}() {{\n  call @once() : () -> ()\n  return\n}}\n");
        let filler: String = (0..6000)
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
        assert!(checker.batches_by_text(&module, Vec::new()).len() > 1);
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
        let mut text = distant_calls(6000);
        text.insert_str(text.rfind("return").unwrap(), "%b = ] ");
        assert!(!agrees(&Checker::new(), "broken.mlir", &text));
    }
}

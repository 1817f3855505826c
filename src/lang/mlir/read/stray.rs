//! Text that is no MLIR, but that custom syntax would let pass as a part of some op.

use super::cursor::{Cursor, starts_word};
use super::op::OpenOp;
use super::parser::Parser;
use crate::ir::{Form, OpId, Span};
use crate::lang::error::{Parsed, fault};
use crate::lang::log::without_comment;
use crate::lang::mlir::DEFINITION;

const CONFLICT_MARKERS: [&str; 4] = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"];
const MESSAGE_STARTS: [&str; 6] = [
    "error:",
    "warning:",
    "note:",
    "remark:",
    "fatal error:",
    "LLVM ERROR:",
];

impl<'t> Cursor<'t> {
    /// The rest of the line, without its comment. Its start is enough to tell what it is.
    fn line(&self) -> &'t str {
        const LONGEST: usize = 400;
        let rest = &self.text[self.at..self.text.floor_char_boundary(self.at + LONGEST)];
        let line = rest.split(['\n', '\r']).next().unwrap_or_default();
        without_comment(line).trim_end()
    }

    fn stray<T>(&self, what: &str) -> Parsed<T> {
        let span = Span::new(self.at, self.at + self.line().len());
        fault(span, format!("expected MLIR, found {what}"))
    }

    /// Refuses a line that starts here and that is never MLIR, wherever it stands.
    #[cold]
    pub(super) fn refuse_foreign_line(&self) -> Parsed {
        let line = self.line();
        let starts_with = |starts: &[&str]| starts.iter().any(|start| line.starts_with(start));
        // As in `model.mlir:3:4: error`, `loc("a.f90":3:4): error` and `mlir-opt: error`.
        let names_place = line.split_once(": ").is_some_and(|(place, rest)| {
            !place.starts_with(['%', '^', '"'])
                && !place.contains(' ')
                && MESSAGE_STARTS.iter().any(|start| rest.starts_with(start))
        });
        if starts_with(&CONFLICT_MARKERS) {
            self.stray("the marker of a merge conflict")
        } else if starts_with(&MESSAGE_STARTS) || names_place {
            self.stray("a compiler's message")
        } else {
            Ok(())
        }
    }
}

impl Parser<'_> {
    /// Refuses the line that starts here, unless it can be the rest of `op`. It is known not to start the next op.
    #[cold]
    pub(super) fn refuse_stray_line(&mut self, op: &OpenOp, is_awaited: bool) -> Parsed {
        self.cursor.refuse_foreign_line()?;
        let first = self
            .cursor
            .moved_to(self.function[op.id].span.start as usize);
        let indentation = self.cursor.indentation().unwrap_or(0);
        if is_awaited || indentation > first.indentation().unwrap_or(0) {
            return Ok(());
        }
        let line = self.cursor.line();
        if indentation == 0
            && ["+ ", "- ", "@@ ", "+++ ", "--- "]
                .iter()
                .any(|it| line.starts_with(it))
        {
            return self.cursor.stray("a line of a diff");
        }
        let is_words = !line.contains(['%', '^', '{', '}', '<', '[', '"', '@', '!', '#', '=']);
        let last = line
            .rsplit([' ', '(', ':', ','])
            .next()
            .unwrap_or_default()
            .trim_end_matches(')');
        // `to f32` and `step 4` go on with an op.
        let ends_in_value = last == "index" || last.contains(|c: char| c.is_ascii_digit());
        let is_sentence = line.starts_with(|c: char| c.is_ascii_uppercase()) && line.contains(' ');
        // Where ops may have bare names, one word can be an op. Before an op's types it can be a keyword.
        let is_lone_word = self.function[op.id].types_at != 0
            && self.kinds.entry(op.kind).is_described
            && self.kinds.guess_bare(self.region.parent, b"op").is_none()
            && op.last_region.is_none()
            && !line.contains('(');
        let is_prose = line.split(' ').count() > 2 && !line.contains([':', '(', ',']);
        if is_words
            && starts_word(self.cursor.peek())
            && (is_sentence || !ends_in_value && (is_lone_word || is_prose))
        {
            return self.cursor.stray("a line of other text");
        }
        Ok(())
    }

    /// Refuses a chunk whose ops show nothing of MLIR, such as a list of file names or a program in another language.
    pub(super) fn refuse_other_language(&self) -> Parsed {
        let top = &self.function;
        let ops = || (1..top.ops.len()).map(OpId::new);
        let shows_mlir = |op: OpId| {
            let (name, text) = (top[op].name.as_str(), top.text(top[op].span));
            let is_file = name
                .rsplit('.')
                .next()
                .is_some_and(|end| DEFINITION.extensions.contains(&end));
            top[op].results.len > 0
                || text == name && !is_file
                || [" : ", " {", " [", " !", " #", " @", " \"", " %"]
                    .iter()
                    .any(|mark| text.contains(mark))
                || top[op].form == Form::Generic
                || top[op].first_region.is_some()
        };
        match ops().next() {
            Some(first) if self.functions.len() == 1 && !ops().any(shows_mlir) => {
                let cursor = self.cursor.moved_to(top[first].span.start as usize);
                cursor.refuse_foreign_line()?;
                cursor.stray("other text")
            }
            _ => Ok(()),
        }
    }
}

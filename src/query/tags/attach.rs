//! Adding derived tags to the text.

use super::Tags;
use crate::ir::{OpRef, Source, Span, scan};
use crate::lang::mlir::tbaa::Aliases;

/// The text that takes the place of a span.
type Edit = (Span, String);

impl Tags<'_> {
    /// The text of `source`, with the derived tags of its `modules` added and nothing else changed.
    ///
    /// Each module gets the definitions that it needs on new lines at its start.
    /// Ops that a builder made are not in the text.
    pub fn attach(source: &Source, modules: &[Self]) -> String {
        let own = modules
            .iter()
            .filter(|tags| std::ptr::eq(&**tags.module.source(), source));
        let mut edits: Vec<_> = own.flat_map(Self::edits).collect();
        edits.sort_by_key(|(span, _)| *span);
        edits.dedup();
        let (text, mut copied) = (source.text(), 0);
        let mut attached = String::with_capacity(text.len());
        for (span, new) in edits {
            attached.extend([
                text.get(copied..span.start as usize).unwrap_or_default(),
                &new,
            ]);
            copied = span.end as usize;
        }
        attached + &text[copied..]
    }

    fn edits(&self) -> Vec<Edit> {
        let derived = self
            .accesses
            .iter()
            .filter(|access| access.is_derived && access.location.span.is_in_source());
        let derived: Vec<_> = derived
            .filter_map(|access| Some((self.module.get(access.op).ok()?, access.tag?)))
            .collect();
        let mut tags: Vec<_> = derived.iter().map(|&(_, tag)| tag).collect();
        tags.sort_unstable();
        tags.dedup();
        let aliases = Aliases::new(&self.forest, &tags, self.module);

        let (source, span) = (self.module.source(), self.module.span);
        let first_token = scan::tokens(&source.text()[span.range()]).next();
        let first_line =
            source.line_around(span.start + first_token.map_or(0, |token| token.at as u32));
        let newline = if source.text()[first_line.range()].ends_with('\r') {
            "\r\n"
        } else {
            "\n"
        };
        let definitions = aliases
            .lines
            .iter()
            .flat_map(|line| [line, newline])
            .collect();
        let uses = derived
            .iter()
            .map(|&(op, tag)| tag_op(op, &aliases.names[&tag]));
        uses.chain([(insertion(first_line.start as usize), definitions)])
            .collect()
    }
}

fn insertion(at: usize) -> Span {
    Span::new(at, at)
}

/// Replaces the op's `tbaa` attribute, or adds one to its dictionary, or gives it a dictionary.
fn tag_op(op: OpRef<'_>, alias: &str) -> Edit {
    let tokens = op.function.own_tokens(op.id);
    let tokens: Vec<_> = tokens
        .take_while(|token| token.depth > 0 || token.text != ":")
        .collect();
    let name = tokens
        .windows(2)
        .find(|pair| scan::unquote(pair[0].text) == "tbaa" && pair[1].text == "=");
    if let Some(([_, equals], old)) = name.zip(op.attribute("tbaa"))
        && let Some(first) = tokens.iter().find(|token| token.at > equals.at)
    {
        return (
            Span::new(first.at, first.at + old.len()),
            format!("[{alias}]"),
        );
    }
    match tokens[..] {
        [.., last, close] if close.text == "}" => {
            let comma = if last.text == "{" { "" } else { ", " };
            (insertion(last.end()), format!("{comma}tbaa = [{alias}]"))
        }
        _ => {
            let end = tokens
                .last()
                .map_or(op.span().end as usize, scan::Token::end);
            (insertion(end), format!(" {{tbaa = [{alias}]}}"))
        }
    }
}

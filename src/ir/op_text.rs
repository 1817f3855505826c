//! Looking up an op's attributes, keywords and symbols in its text.

use super::scan::{self, Token};
use super::{Function, OpId, Span};

impl Function {
    /// The op's name as written, with its quotes in generic form.
    pub(crate) fn name_span(&self, op: OpId) -> Span {
        self.token_span(op, self[op].name_at)
    }

    /// The stretches of the op's text after its name and outside its regions.
    pub(crate) fn own_text(&self, op: OpId) -> impl Iterator<Item = Span> {
        let end = self[op].span.end;
        let regions = self.regions(op).map(|region| self[region].span);
        let mut start = self.name_span(op).end;
        regions
            .chain([Span { start: end, end }])
            .filter_map(move |region| {
                let stretch = Span {
                    start,
                    end: region.start,
                };
                start = start.max(region.end);
                (!stretch.is_empty()).then_some(stretch)
            })
    }

    /// The tokens of [`Self::own_text`], with offsets that compare with those of operands.
    pub(crate) fn own_tokens(&self, op: OpId) -> impl Iterator<Item = Token<'_>> {
        self.own_text(op).flat_map(|stretch| {
            let place = move |token: Token<'_>| token.at + stretch.start as usize;
            scan::tokens(self.text(stretch)).map(move |token| Token {
                at: place(token),
                ..token
            })
        })
    }

    /// The text of an attribute or property; `""` for a unit attribute or a bare keyword.
    pub(crate) fn attribute(&self, op: OpId, name: &str) -> Option<&str> {
        self.own_text(op)
            .find_map(|stretch| scan::value_of(self.text(stretch), name))
    }

    /// Each symbol reference in the op's own text, such as `@f` or `@kernels::@f`.
    pub(crate) fn symbol_references(&self, op: OpId) -> impl Iterator<Item = Span> {
        let mut names = self
            .own_tokens(op)
            .filter(|token| token.text.starts_with('@'))
            .peekable();
        std::iter::from_fn(move || {
            let first = names.next()?;
            let mut end = first.end();
            while let Some(nested) =
                names.next_if(|name| self.text(Span::new(end, name.at)).trim() == "::")
            {
                end = nested.end();
            }
            Some(Span::new(first.at, end))
        })
    }

    /// The token of the op that starts at `at`, such as the use `%r#1`.
    pub(crate) fn token_span(&self, op: OpId, at: u32) -> Span {
        let rest = self.text(Span {
            start: at,
            end: self[op].span.end.max(at),
        });
        let len = scan::tokens(rest).next().map_or(0, |token| token.end());
        Span {
            start: at,
            end: at + len as u32,
        }
    }
}

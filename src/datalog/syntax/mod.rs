//! Reads rule text straight into [`Definitions`], in normal form.

mod clause;
mod component;
mod directive;
mod expression;
mod lexer;

use std::borrow::Cow;

use super::definitions::component::{Namespace, Scope};
use super::definitions::declaration::{RelationId, TypeId};
use super::definitions::relation::Role;
use super::definitions::rule::{Builtin, Rule, Span, Terms};
use super::definitions::{Definitions, RuleSource};
use super::error::{Checked, Mistake, Position};
use component::instantiate;
pub use lexer::comment_text;
use lexer::{Kind, Token, token_at};

const MAX_SOURCE_BYTES: usize = 1 << 30;
const MAX_NESTING: usize = 32;

struct Parser<'a> {
    program: &'a mut Definitions,
    text: &'a str,
    source: u32,
    scope: Scope,
    token: Token,
    previous_end: usize,
    /// The variables of the clause being read.
    variables: Vec<Span>,
    nesting: usize,
}

/// Reads all `sources`, and the body of each instance of a component.
pub fn parse_sources(program: &mut Definitions, sources: &[RuleSource]) -> Checked {
    program.hidden_builtins = hidden_builtins(sources);
    for (index, source) in sources.iter().enumerate() {
        if index == program.options.first_shadowing_source {
            instantiate(program, sources)?;
            program.end_earlier_sources();
            let mut instances = Vec::new();
            for source in &sources[index..] {
                for (directive, name) in declared_names(&source.text) {
                    match directive {
                        "decl" => program.shadow(name),
                        "type" => program.shadow_type(name),
                        "init" => instances.push(name),
                        _ => {}
                    }
                }
            }
            program.rename_instances(&instances);
        }
        let start = Position {
            source: index as u32,
            offset: 0,
        };
        Parser::new(program, start, None, &source.text)?.items_until(Kind::End)?;
    }
    instantiate(program, sources)?;
    // The relations of an instance are listed where its component stands.
    let relations = &program.relations;
    (program.declared).sort_by_key(|relation| relations[relation.index()].declaration.position);
    Ok(())
}

/// Drops a byte order mark, and ends every line with a line feed alone.
/// Returns whether the text had to change.
pub fn normalise(text: &mut Cow<'_, str>) -> bool {
    let is_odd = text.starts_with('\u{feff}') || memchr::memchr(b'\r', text.as_bytes()).is_some();
    if is_odd {
        let unmarked = text.trim_start_matches('\u{feff}');
        *text = unmarked.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    is_odd
}

/// Each directive that is not in a component, such as `decl`, with the name after it.
fn declared_names(text: &str) -> Vec<(&str, &str)> {
    let next = move |token: &Token| (token.kind != Kind::End).then(|| token_at(text, token.end));
    let mut depth = 0;
    let spellings: Vec<_> = std::iter::successors(Some(token_at(text, 0)), next)
        .map(|token| &text[token.start..token.end])
        .filter(|&spelling| {
            depth += i32::from(spelling == "{") - i32::from(spelling == "}");
            depth == 0
        })
        .collect();
    let declarations = spellings.windows(3).filter(|words| words[0] == ".");
    declarations.map(|words| (words[1], words[2])).collect()
}

/// The built-ins that a source declares a relation in place of, each with that source.
fn hidden_builtins(sources: &[RuleSource]) -> Vec<(String, usize)> {
    let mut hidden = Vec::new();
    for name in Builtin::UNRESERVED {
        let finder = memchr::memmem::Finder::new(name);
        for (index, RuleSource { text, .. }) in sources.iter().enumerate() {
            // The search spares most sources from being split into tokens.
            let mut places = finder.find_iter(text.as_bytes());
            if places.any(|at| text[..at].trim_ascii_end().ends_with("decl"))
                && declared_names(text).contains(&("decl", name))
            {
                hidden.push((name.into(), index));
            }
        }
    }
    hidden
}

/// Reads the last source as a rule body, and gives a rule with no head for each alternative.
/// The bare name of an unknown relation gives none, and is left for the check of names to refuse.
pub fn parse_query(
    program: &mut Definitions,
    text: &str,
    answer: RelationId,
) -> Checked<Vec<Rule>> {
    let source = program.sources.len() as u32 - 1;
    let mut parser = Parser::new(program, Position { source, offset: 0 }, None, text)?;
    let position = parser.position();
    if parser.token.kind == Kind::Word && parser.after_name().kind == Kind::End {
        let relation = parser.relation()?;
        if parser.program.relations[relation.index()].role == Role::Mentioned {
            return Ok(Vec::new());
        }
        return Err(parser.expected("`(`"));
    }
    let bodies = parser.disjunction()?;
    parser.eat(b'.');
    if parser.token.kind != Kind::End {
        return Err(parser.expected("`,` or the end of the query"));
    }
    Ok(bodies
        .into_iter()
        .map(|body| parser.rule(answer, Terms::new(), body, position))
        .collect())
}

impl<'a> Parser<'a> {
    fn new(
        program: &'a mut Definitions,
        Position { source, offset }: Position,
        scope: Scope,
        text: &'a str,
    ) -> Checked<Self> {
        if text.len() > MAX_SOURCE_BYTES {
            let message = "a file of rules may be 1 GiB at most";
            return Err(Mistake::new(Position { source, offset: 0 }, message));
        }
        let previous_end = offset as usize;
        let token = token_at(text, previous_end);
        Ok(Self {
            program,
            text,
            source,
            scope,
            token,
            previous_end,
            variables: Vec::new(),
            nesting: 0,
        })
    }

    /// Reads directives and clauses.
    fn items_until(&mut self, end: Kind) -> Checked {
        while self.token.kind != end {
            match self.token.kind {
                Kind::Mark(b'.' | b'@') => self.directive()?,
                Kind::Word => self.clause()?,
                _ => return Err(self.expected("a rule or a directive")),
            }
        }
        Ok(())
    }

    fn offset(&self) -> u32 {
        self.token.start as u32
    }

    fn position(&self) -> Position {
        Position {
            source: self.source,
            offset: self.offset(),
        }
    }

    fn spelling(&self) -> &'a str {
        &self.text[self.token.start..self.token.end]
    }

    fn advance(&mut self) {
        self.previous_end = self.token.end;
        self.token = self.peek();
    }

    fn peek(&self) -> Token {
        token_at(self.text, self.token.end)
    }

    fn eat(&mut self, mark: u8) -> bool {
        self.eat_kind(Kind::Mark(mark))
    }

    fn eat_kind(&mut self, kind: Kind) -> bool {
        let found = self.token.kind == kind;
        if found {
            self.advance();
        }
        found
    }

    fn expect(&mut self, mark: u8, what: &str) -> Checked {
        if self.eat(mark) {
            Ok(())
        } else {
            Err(self.expected(what))
        }
    }

    #[cold]
    fn expected(&self, what: &str) -> Box<Mistake> {
        let message = match self.token.kind {
            Kind::OpenText => "this string is not closed on its line".to_owned(),
            Kind::OpenComment => "this comment is never closed".to_owned(),
            Kind::End => {
                let position = self.position().at(self.previous_end as u32);
                return Mistake::new(
                    position,
                    format!("expected {what}, found the end of the text"),
                );
            }
            Kind::Text => format!("expected {what}, found a string"),
            _ => format!(
                "expected {what}, found `{:.60}`",
                self.spelling().escape_debug().to_string()
            ),
        };
        Mistake::new(self.position(), message)
    }

    fn word(&mut self, what: &str) -> Checked<(&'a str, Position)> {
        let word = (self.spelling(), self.position());
        if self.eat_kind(Kind::Word) {
            Ok(word)
        } else {
            Err(self.expected(what))
        }
    }

    /// Where the name that starts with this word ends. It may be qualified, as in `forward.path`.
    fn name_end(&self) -> usize {
        let mut end = self.token.end;
        while self.text.as_bytes().get(end) == Some(&b'.') {
            let word = token_at(self.text, end + 1);
            // In `.input edge.decl path(...)`, the dot starts a directive.
            let starts_directive = || {
                let next = token_at(self.text, word.end);
                directive::DIRECTIVES.contains(&&self.text[word.start..word.end])
                    && next.kind == Kind::Word
                    && !self.text[word.end..next.start].contains('\n')
            };
            if word.kind != Kind::Word || word.start != end + 1 || starts_directive() {
                break;
            }
            end = word.end;
        }
        end
    }

    fn after_name(&self) -> Token {
        token_at(self.text, self.name_end())
    }

    /// A word, or several with dots between them.
    fn name(&mut self, what: &str) -> Checked<(&'a str, Position)> {
        if self.token.kind == Kind::Word {
            self.token.end = self.name_end();
        }
        self.word(what)
    }

    fn string(&mut self) -> Checked<Cow<'a, str>> {
        let (spelling, position) = (self.spelling(), self.position());
        if !self.eat_kind(Kind::Text) {
            return Err(self.expected("a string"));
        }
        let inside = &spelling[1..spelling.len() - 1];
        if !inside.contains('\\') {
            return Ok(inside.into());
        }
        let mut text = String::new();
        let mut characters = inside.char_indices();
        while let Some((at, character)) = characters.next() {
            if character != '\\' {
                text.push(character);
                continue;
            }
            text.push(match characters.next() {
                Some((_, 'n')) => '\n',
                Some((_, 't')) => '\t',
                Some((_, 'r')) => '\r',
                Some((_, plain @ ('"' | '\\' | '\''))) => plain,
                _ => {
                    let position = position.at(position.offset + 1 + at as u32);
                    return Err(Mistake::new(position, "unknown escape")
                        .help("write `\\\\` for a backslash"));
                }
            });
        }
        Ok(text.into())
    }

    fn symbol(&mut self) -> Checked<u32> {
        let text = self.string()?;
        Ok(self.program.symbols.intern(&text))
    }

    fn builtin_atom(&self, name: &str) -> Option<Builtin> {
        Builtin::named(name).filter(|_| !self.program.hides_builtin(self.source as usize, name))
    }

    fn is_function(&self, name: &str) -> bool {
        Builtin::function(name).is_some() && !self.program.hides_builtin(self.source as usize, name)
    }

    fn find_relation(&self, name: &str, position: Position) -> Option<RelationId> {
        self.program.relation_in_scope(self.scope, name, position)
    }

    fn mention_relation(&mut self, name: &str, position: Position) -> RelationId {
        self.find_relation(name, position).unwrap_or_else(|| {
            let (program, mention) = (&mut *self.program, (name.into(), position));
            let components = &program.components;
            let (name, position) = components.resolve(self.scope, Namespace::Relation, mention);
            program.mention_relation(&program.meant_in(position.source(), &name), position)
        })
    }

    fn mention_type(&mut self, name: &str, position: Position) -> TypeId {
        let (components, mention) = (&self.program.components, (name.into(), position));
        let (name, position) = components.resolve(self.scope, Namespace::Type, mention);
        let name = self.program.meant_in(position.source(), &name);
        self.program
            .type_named(&name)
            .unwrap_or_else(|| self.program.mention_type(&name, position))
    }

    /// A number with an optional sign.
    fn number(&mut self) -> Checked<i64> {
        let position = self.position();
        let sign = if self.eat(b'-') { -1 } else { 1 };
        let digits = self.spelling();
        if !self.eat_kind(Kind::Number) {
            return Err(self.expected("a number"));
        }
        let magnitude = match digits.strip_prefix("0x") {
            Some(digits) => i128::from_str_radix(digits, 16),
            None => digits.parse(),
        };
        let value = magnitude
            .ok()
            .and_then(|magnitude| i64::try_from(sign * magnitude).ok());
        value.ok_or_else(|| {
            Mistake::new(position, "this is not a number that fits in 64 signed bits")
        })
    }

    /// Reads `(item, ...)`.
    fn list(&mut self, mut item: impl FnMut(&mut Self) -> Checked) -> Checked {
        self.expect(b'(', "`(`")?;
        while !self.eat(b')') {
            item(self)?;
            if !self.eat(b',') {
                return self.expect(b')', "`,` or `)`");
            }
        }
        Ok(())
    }

    fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        if self.nesting == MAX_NESTING {
            let message = format!("this nests deeper than the limit of {MAX_NESTING}");
            return Err(Mistake::new(self.position(), message));
        }
        self.nesting += 1;
        let result = inner(self);
        self.nesting -= 1;
        result
    }
}

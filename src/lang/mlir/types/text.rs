//! Finding types in MLIR text.

use smallvec::SmallVec;

use crate::ir::scan;
use crate::ir::scan::Token;
use crate::tables::types::{Piece, VARIABLES};

pub(super) type TypeList<'t> = SmallVec<[&'t str; 4]>;

/// The builtin types that take parameters.
const CONTAINERS: [&str; 5] = ["memref", "tensor", "vector", "complex", "tuple"];

/// Whether the word is `index`, `none`, or an integer or floating-point type.
pub(super) fn is_scalar(word: &str) -> bool {
    word == "index" || word == "none" || scan::is_number_type(word)
}

impl Piece {
    pub(super) fn is_token(&self, text: &str) -> bool {
        matches!(self, Self::Token(token) if &**token == text)
    }
}

/// Reads types from a text.
#[derive(Clone)]
pub(super) struct TypeCursor<'t> {
    text: &'t str,
    tokens: scan::Cursor<'t>,
}

/// The types of a function.
pub(super) struct FunctionType<'t> {
    pub(super) parameters: TypeList<'t>,
    pub(super) results: TypeList<'t>,
    pub(super) is_variadic: bool,
}

impl<'t> TypeCursor<'t> {
    pub(super) fn new(text: &'t str) -> Self {
        let tokens = scan::Cursor::new(text);
        Self { text, tokens }
    }

    pub(super) fn peek(&self) -> &'t str {
        self.tokens.peek()
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        self.tokens.eat(text)
    }

    /// Passes the next token, and all that it encloses if it is a bracket. Gives the last token.
    fn group(&mut self) -> Option<Token<'t>> {
        let first = self.tokens.next()?;
        if !["(", "[", "{", "<"].contains(&first.text) {
            return Some(first);
        }
        self.tokens.next_up_to(first.depth)
    }

    /// The type that is next. One without its dialect's prefix, like `<4 x i8>`, counts.
    pub(super) fn one_type(&mut self) -> Option<&'t str> {
        let first = self.tokens.peek_token()?;
        let word = first.text;
        let is_named = word.starts_with('!') || CONTAINERS.contains(&word);
        if !(is_named || word == "<" || word == "(" || is_scalar(word)) {
            return None;
        }
        let mut last = self.group()?;
        if word == "(" {
            self.eat("->").then_some(())?;
            last = self.group()?;
        }
        if last.text != ")" && last.text != ">" && self.peek() == "<" {
            last = self.group()?;
        }
        Some(&self.text[first.at..last.end()])
    }

    /// Types with commas between them, in parentheses or not. `next` is the hint's piece after them.
    fn list(&mut self, next: Option<&Piece>) -> Option<TypeList<'t>> {
        let is_next = |text| next.is_some_and(|piece| piece.is_token(text));
        let is_function = !is_next("->") && self.peek() == "(" && self.clone().one_type().is_some();
        let is_enclosed = !is_function && self.eat("(");
        let mut types = TypeList::new();
        if is_enclosed && self.eat(")") {
            return Some(types);
        }
        loop {
            types.push(self.one_type()?);
            // The attributes of a call's argument or result.
            if is_enclosed && self.peek() == "{" {
                self.group()?;
            }
            if !is_enclosed && is_next(",") || !self.eat(",") {
                return (!is_enclosed || self.eat(")")).then_some(types);
            }
        }
    }

    /// What each variable of a hint stands for, if the text is what the hint describes.
    pub(super) fn bind(mut self, pieces: &[Piece]) -> Option<Vec<TypeList<'t>>> {
        let mut bound = vec![TypeList::new(); VARIABLES];
        for (index, piece) in pieces.iter().enumerate() {
            match *piece {
                Piece::Token(ref token) => self.eat(token).then_some(())?,
                Piece::One(variable) => bound[variable].push(self.one_type()?),
                Piece::List(variable) => bound[variable] = self.list(pieces.get(index + 1))?,
                Piece::Rest => match pieces.get(index + 1) {
                    Some(next) => self.skip_to_last(next)?,
                    None => return Some(bound),
                },
            }
        }
        ["", "{", "attributes", "loc"]
            .contains(&self.peek())
            .then_some(bound)
    }

    /// Goes on to the last place outside brackets where the piece's token stands.
    fn skip_to_last(&mut self, piece: &Piece) -> Option<()> {
        let is_wanted = |token: &Token| token.depth == 0 && piece.is_token(token.text);
        let last = self.tokens.clone().filter(is_wanted).last()?;
        while self.tokens.next_if(|token| token.at < last.at).is_some() {}
        Some(())
    }

    /// The rest of `(%a: i32 {attribute}, f32, ...)` after its `(`, and whether it ends in those dots.
    fn declared_list(&mut self) -> Option<(TypeList<'t>, bool)> {
        let mut types = TypeList::new();
        while !self.eat(")") {
            if self.eat("...") {
                return self.eat(")").then_some((types, true));
            }
            if self.peek().starts_with('%') {
                self.tokens.next();
                self.eat(":").then_some(())?;
            }
            types.push(self.one_type()?);
            self.skip_attributes()?;
        }
        Some((types, false))
    }

    /// Passes what follows a type in such a list.
    fn skip_attributes(&mut self) -> Option<()> {
        while !self.eat(",") && self.peek() != ")" {
            self.group()?;
        }
        Some(())
    }

    /// `(parameters) -> results`, as in a function's header or its `function_type`.
    /// The text may also start right after the type of a parameter.
    pub(super) fn function_type(mut self) -> Option<FunctionType<'t>> {
        let mut results = TypeList::new();
        let (parameters, is_variadic) = if self.eat("!llvm.func") && self.eat("<") {
            if !self.eat("void") {
                results.push(self.llvm_type()?);
            }
            self.llvm_parameters()?
        } else {
            if !self.eat("(") {
                self.skip_attributes()?;
            }
            self.declared_list()?
        };
        if self.eat("->") {
            match self.eat("(") {
                true => results = self.declared_list()?.0,
                false => results.push(self.one_type()?),
            }
        }
        results.retain(|result| *result != "!llvm.void");
        Some(FunctionType {
            parameters,
            results,
            is_variadic,
        })
    }

    /// Inside a type of the LLVM dialect, its other types go without their prefix.
    fn llvm_type(&mut self) -> Option<&'t str> {
        let first = self.tokens.next()?;
        let last = if self.peek() == "<" {
            self.group()?
        } else {
            first
        };
        Some(&self.text[first.at..last.end()])
    }

    fn llvm_parameters(&mut self) -> Option<(TypeList<'t>, bool)> {
        let mut types = TypeList::new();
        self.eat("(").then_some(())?;
        while !self.eat(")") {
            if self.eat("...") {
                return Some((types, true));
            }
            types.push(self.llvm_type()?);
            self.eat(",");
        }
        Some((types, false))
    }
}

/// The element type of a builtin `memref`, `tensor`, `vector` or `complex`.
pub(super) fn element(text: &str) -> Option<&str> {
    let (name, _) = text.split_once('<')?;
    let first = first_parameter(text).filter(|_| CONTAINERS[..4].contains(&name.trim()))?;
    Some(split_shape(first).1)
}

/// What stands first in a type's angle brackets.
pub(super) fn first_parameter(text: &str) -> Option<&str> {
    let (_, parameters) = text.strip_suffix('>')?.split_once('<')?;
    scan::comma_separated(parameters).next()
}

/// Parts `4x?xf32` into `4x?x` and `f32`.
pub(super) fn split_shape(text: &str) -> (&str, &str) {
    let is_shape = |it: char| it.is_ascii_digit() || it.is_whitespace() || "?*[]x".contains(it);
    let element = text.trim_start_matches(is_shape);
    text.split_at(text.len() - element.len())
}

//! What `.decl` and `.type` say.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::component::Scope;
use crate::datalog::error::{Checked, Mistake, Position, closest};

/// Names a relation of one [`Program`](crate::datalog::Program).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RelationId(pub(in crate::datalog) u32);

impl RelationId {
    /// A dense index, below the number of relations.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A relation's `.decl`.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Declaration {
    /// The relation's name.
    pub name: String,
    /// Its `///` comment, without the slashes.
    pub doc: String,
    /// Its columns, in order.
    pub columns: Vec<Column>,
    /// Whether the client states rows for it.
    pub is_input: bool,
    /// The annotations written before it.
    pub annotations: Vec<Annotation>,
    /// Where its name is declared.
    pub position: Position,
}

/// A column of a relation.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Column {
    /// The column's name.
    pub name: String,
    /// The type as written.
    pub type_name: String,
    /// The outermost declared type that this is a subtype of, if there is one.
    pub supertype: Option<String>,
    /// The built-in type that it comes down to.
    pub base: BaseType,
    /// The only symbols that it may hold, if its type lists them.
    pub values: Option<Arc<[String]>>,
}

impl Column {
    /// The type that says what its cells stand for: its supertype, or else its own.
    pub fn outermost_type(&self) -> &str {
        self.supertype.as_ref().unwrap_or(&self.type_name)
    }

    /// Checks that the column may hold the symbol `text`.
    pub fn admit(&self, text: &str) -> Result<(), UnlistedValue> {
        UnlistedValue::check(&self.type_name, self.values.as_ref(), text)
    }
}

/// A symbol that its type does not list. It displays with the allowed ones.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}; {}", self.message(), self.help())]
pub struct UnlistedValue {
    type_name: String,
    values: Arc<[String]>,
    text: String,
}

impl UnlistedValue {
    pub(in crate::datalog) fn check(
        type_name: &str,
        values: Option<&Arc<[String]>>,
        text: &str,
    ) -> Result<(), Self> {
        match values {
            Some(values) if values.iter().all(|value| value != text) => Err(Self {
                type_name: type_name.into(),
                values: Arc::clone(values),
                text: text.into(),
            }),
            _ => Ok(()),
        }
    }

    pub(in crate::datalog) fn message(&self) -> String {
        format!("{:?} is not a value of `{}`", self.text, self.type_name)
    }

    pub(in crate::datalog) fn help(&self) -> String {
        let quoted: Vec<_> = self
            .values
            .iter()
            .map(|value| format!("{value:?}"))
            .collect();
        let listing = format!("the values are {}", quoted.join(", "));
        match closest(&self.text, self.values.iter().map(String::as_str)) {
            Some(meant) => format!("{listing}; did you mean {meant:?}?"),
            None => listing,
        }
    }
}

/// What a cell's 32 bits mean.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum BaseType {
    /// An `i64`, which [`Database::number`](crate::datalog::Database::number) gives.
    Number,
    /// Text, which [`Database::text`](crate::datalog::Database::text) gives.
    Symbol,
    /// A map, which [`Database::map`](crate::datalog::Database::map) gives.
    Map,
}

/// `@name(key = "text", ...)`. The engine gives it no meaning.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Annotation {
    /// The word after `@`.
    pub name: String,
    /// Keys and texts, in order.
    pub arguments: Vec<(String, String)>,
    /// Where each argument's key is.
    pub argument_positions: Vec<Position>,
    /// Where the `@` is.
    pub position: Position,
    pub(in crate::datalog) scope: Scope,
}

/// A `.type`.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TypeDeclaration {
    /// The type's name.
    pub name: String,
    /// Its `///` comment, without the slashes.
    pub doc: String,
    /// The built-in type that it comes down to.
    pub base: BaseType,
    /// Its only values, if it or an ancestor lists them.
    pub values: Option<Arc<[String]>>,
    /// Where its name is declared.
    pub position: Position,
}

impl TypeDeclaration {
    pub(in crate::datalog) fn admit(&self, text: &str, position: Position) -> Checked {
        UnlistedValue::check(&self.name, self.values.as_ref(), text)
            .map_err(|unlisted| Mistake::new(position, unlisted.message()).help(unlisted.help()))
    }
}

/// An index into a program's types.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypeId(pub u32);

impl TypeId {
    pub const NUMBER: Self = Self(0);
    pub const SYMBOL: Self = Self(1);
    pub const MAP: Self = Self(2);
    pub const BUILT_IN: [(&str, BaseType); 3] = [
        ("number", BaseType::Number),
        ("symbol", BaseType::Symbol),
        ("map", BaseType::Map),
    ];
}

/// The most columns that a relation may have.
pub const MAX_COLUMNS: usize = 10;

//! A Datalog engine for a subset of Soufflé's language. It knows nothing of compilers.
//!
//! A [`Program`] is compiled once and shared. Each [`Database`] derives relations on first use,
//! and asks its [`Facts`] only for the inputs that some rule needs.
//!
//! Text goes through these stages: `syntax` reads it into `definitions`, `check` refuses mistakes and
//! finds the recursions, `plan` turns rules into steps, and `solve` runs those over a `store`.
//!
//! ```
//! use std::sync::Arc;
//! use tenure::datalog::{Database, NoFacts, Options, Program, RuleSource};
//!
//! let text = "
//!     .decl edge(From: number, To: number)
//!     .decl path(From: number, To: number)
//!     edge(1, 2). edge(2, 3).
//!     path(From, To) :- edge(From, To).
//!     path(From, To) :- path(From, Via), edge(Via, To).";
//! let source = RuleSource { name: "paths.dl".into(), text: text.into() };
//! let program = Arc::new(Program::compile(vec![source], Options::default())?);
//! let path = program.relation("path").unwrap();
//!
//! let mut database = Database::new(program);
//! database.derive(path, &mut NoFacts)?;
//! assert_eq!(database.len(path), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each of these imports only those above it.
mod error;
mod options;
mod strings;
mod symbols;

mod definitions;

mod syntax;

mod check;

mod plan;

mod store;

mod solve;

mod program;

mod locality;
mod profile;
mod query;

mod database;

pub use database::Database;
pub use definitions::RuleSource;
pub use definitions::declaration::{
    Annotation, BaseType, Column, Declaration, MAX_COLUMNS, RelationId, TypeDeclaration,
    UnlistedValue,
};
pub(crate) use definitions::image::Lazy;
pub(crate) use definitions::names::NameList;
pub(crate) use error::closest;
pub use error::{Location, Position, RuleError};
pub use options::Options;
pub use profile::{Profile, ProfileEntry};
pub use program::Program;
pub use query::Query;
pub use solve::derivation::{Derivation, Premise};
pub use solve::limit::{Limit, LimitError};
pub use solve::records::Method;
pub use store::facts::{Facts, Name, NoFacts, Sink};
pub use store::row::Row;

//! Asking the rules whether two tags can alias.

use std::sync::Arc;

use crate::check::Checker;
use crate::datalog::{Database, Facts, Program, RelationId, Sink};
use crate::ir::Language;
use crate::lang::mlir::tags::state_forest;
use crate::lang::mlir::tbaa::{Forest, TagId};
use crate::solve::Error;
use crate::solve::relations;

/// What two tags allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// LLVM takes the accesses never to overlap.
    NoAlias,
    /// The tags rule nothing out.
    MayAlias,
}

impl Verdict {
    /// `no-alias` or `may-alias`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::NoAlias => "no-alias",
            Self::MayAlias => "may-alias",
        }
    }
}

/// The answer to an alias query.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Alias {
    /// Whether the accesses can overlap.
    pub verdict: Verdict,
    /// Why, in words.
    pub reason: String,
    /// For each tag, the types from the root down to its base type. A record is followed by `+OFFSET`.
    pub paths: [Vec<String>; 2],
}

/// The facts of two tags, with no IR around them.
struct Question<'a> {
    program: &'a Program,
    forest: &'a Forest,
    tags: Vec<TagId>,
}

impl Facts for Question<'_> {
    fn state(&mut self, relation: RelationId, sink: &mut Sink<'_>) {
        match (
            self.program.declaration(relation).name.as_str(),
            &self.tags[..],
        ) {
            (name, [a, b]) if name == relations::ASKED_TAGS.name => sink.row(&[a.0, b.0]),
            (name, tags) => state_forest(self.forest, tags, name, sink),
        }
    }
}

impl Checker {
    /// Whether accesses with two tags of `forest` can alias, by LLVM's struct-path rules.
    /// `None` is an access with no tag.
    pub fn alias(
        &self,
        forest: &Forest,
        a: impl Into<Option<TagId>>,
        b: impl Into<Option<TagId>>,
    ) -> Result<Alias, Error> {
        let (rules, pair) = (self.rule_set(Language::Mlir)?, [a.into(), b.into()]);
        let (no_alias, reasons) = (
            rules.relation(relations::NO_ALIAS)?,
            rules.relation(relations::ALIAS_REASON)?,
        );
        let steps = rules.relation(relations::SHOWN_PATH)?;
        let mut question = Question {
            program: &rules.program,
            forest,
            tags: pair.into_iter().flatten().collect(),
        };
        let mut database = Database::new(Arc::clone(&rules.program));
        database.derive_all(&[no_alias, reasons, steps], &mut question)?;

        let path = |tag: TagId| {
            let rows = database.rows_with_prefix(steps, &[tag.0]);
            rows.map(|row| database.text(row[2]).to_owned()).collect()
        };
        let reason = database.rows(reasons).next();
        Ok(Alias {
            verdict: match database.len(no_alias) {
                0 => Verdict::MayAlias,
                _ => Verdict::NoAlias,
            },
            reason: reason
                .map_or("an access with no tag may alias any other", |row| {
                    database.text(row[2])
                })
                .into(),
            paths: pair.map(|tag| tag.map(path).unwrap_or_default()),
        })
    }
}

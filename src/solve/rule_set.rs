//! The compiled rules of one language.

use std::borrow::Cow;
use std::sync::{Arc, Mutex};

use super::Error;
use super::annotations::{Annotated, Check, Remark};
use super::relations::Relation;
use crate::cfg::Reach;
use crate::datalog::{self, Profile, Program, RelationId, RuleSource};
use crate::facts::Inputs;
use crate::ir::Language;

pub(crate) struct RuleSet {
    pub(crate) program: Arc<Program>,
    pub(crate) inputs: Inputs,
    pub(crate) reach: Reach,
    pub(crate) checks: Vec<Check>,
    pub(crate) gaps: Vec<Remark>,
    pub(crate) unchecked: Vec<Remark>,
    /// The work of the solvers that have ended, if the engine keeps statistics.
    pub(crate) profile: Mutex<Option<Profile>>,
}

impl RuleSet {
    pub(crate) fn built_in(language: Language) -> impl Iterator<Item = RuleSource> {
        let files = language.definition().rules.files.iter();
        files.map(|&(path, text)| RuleSource {
            name: path.into(),
            text: Cow::Borrowed(text),
        })
    }

    /// The built-in rules, with the user's after them.
    pub(crate) fn compile(
        language: Language,
        user: Vec<RuleSource>,
        mut options: datalog::Options,
    ) -> Result<Self, Error> {
        let mut sources: Vec<_> = Self::built_in(language).collect();
        options.first_shadowing_source = sources.len();
        // Only `rules/schema.dl` comes before. So a new built-in name never breaks a user's file.
        options.first_private_source = 1;
        if user.is_empty() {
            let rules = language.definition().rules;
            let stored = Program::from_image(rules.image, sources, options)
                .zip(postcard::from_bytes(rules.annotated).ok());
            let (program, annotated) = stored.expect("this build wrote the image");
            return Ok(Self::with_annotated(language, program, annotated));
        }
        sources.extend(user);
        let mut rules = Self::new(language, Program::compile(sources, options)?)?;
        rules.reach = rules.reach_of_user(language.definition().module_wide_facts);
        Ok(rules)
    }

    pub(crate) fn new(language: Language, program: Program) -> Result<Self, Error> {
        let annotated = Annotated::of(&program)?;
        Ok(Self::with_annotated(language, program, annotated))
    }

    fn with_annotated(language: Language, program: Program, annotated: Annotated) -> Self {
        Self {
            inputs: Inputs::new(&program, language.definition().facts),
            program: Arc::new(program),
            reach: Reach::Calls,
            checks: annotated.checks,
            gaps: annotated.gaps,
            unchecked: annotated.unchecked,
            profile: Mutex::default(),
        }
    }

    /// Whether, in a pass log, a finding of this check counts only if it lasts to the end.
    pub(crate) fn must_last(&self, name: &str) -> bool {
        let mut named = self.checks.iter().filter(|check| check.name == name);
        named.any(|check| check.must_last)
    }

    pub(crate) fn check_names(&self) -> impl Iterator<Item = &str> {
        self.checks.iter().map(|check| check.name.as_str())
    }

    pub(crate) fn relation(&self, relation: Relation) -> Result<RelationId, Error> {
        self.named(relation.name)
    }

    fn named(&self, name: &str) -> Result<RelationId, Error> {
        let names = || {
            self.program
                .relations()
                .map(|relation| self.program.declaration(relation).name.as_str())
        };
        self.program
            .relation(name)
            .ok_or_else(|| Error::not_found("relation", name, names()))
    }

    /// The relation that a user means by a name: their own, where it shadows a built-in helper.
    pub(crate) fn users_relation(&self, name: &str) -> Result<RelationId, Error> {
        self.program
            .visible_relation(name)
            .map_or_else(|| self.named(name), Ok)
    }
}

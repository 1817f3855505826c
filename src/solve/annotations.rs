//! What `@check`, `@note`, `@path`, `@gap` and `@unchecked` ask for.

use serde::{Deserialize, Serialize};

use super::kind::Kind;
use super::relations;
use super::template::{Template, column};
use crate::datalog::{Annotation, Declaration, Program, RelationId, RuleError};

#[derive(Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(super) struct Annotated {
    pub(super) checks: Vec<Check>,
    pub(super) gaps: Vec<Remark>,
    pub(super) unchecked: Vec<Remark>,
}

/// A relation with `@check`: each row is a fault.
#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(crate) struct Check {
    pub(crate) name: String,
    pub(crate) fault: Remark,
    pub(crate) label: Template,
    pub(crate) certainty: Option<usize>,
    /// Whether, in a pass log, its findings count only if they last to the end.
    pub(crate) must_last: bool,
    pub(crate) notes: Vec<Joined<Remark>>,
    pub(crate) paths: Vec<Joined<Path>>,
}

/// A message for each row of a relation, and the place that it is about.
#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(crate) struct Remark {
    pub(crate) relation: RelationId,
    pub(crate) at: usize,
    /// The value to point at, if the op at `at` names it.
    pub(crate) value: Option<usize>,
    pub(crate) message: Template,
}

/// A relation with `@path`: each row asks for a path to show.
#[derive(Serialize, Deserialize)]
pub(crate) struct Path {
    pub(crate) relation: RelationId,
    /// With none, it asks how the `path_state` in its last columns came about.
    pub(crate) ends: Option<Ends>,
}

/// `@path(from = "Free", to = "Use", avoid = "born_in", key = "Owner")`: the shortest path between two
/// points or blocks that passes through no block `B` with `born_in(Owner, B)`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Ends {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) avoid: Option<(RelationId, usize)>,
}

/// Rows that belong to a finding.
#[derive(Serialize, Deserialize)]
pub(crate) struct Joined<T> {
    /// For each leading column of their relation, the check's column of that name.
    pub(crate) key: Vec<usize>,
    pub(crate) item: T,
}

impl Annotated {
    pub(super) fn of(program: &Program) -> Result<Self, RuleError> {
        let mut annotated = Self::default();
        // Checks first, so that a note may come before its check.
        for wants_checks in [true, false] {
            for relation in program.annotated_relations() {
                let annotations = program.declaration(relation).annotations.iter();
                for annotation in annotations.filter(|it| (it.name == "check") == wants_checks) {
                    let added = annotated.add(program, relation, annotation);
                    added.map_err(|why| program.error_at(annotation.position, why))?;
                }
            }
        }
        Ok(annotated)
    }

    fn add(
        &mut self,
        program: &Program,
        relation: RelationId,
        annotation: &Annotation,
    ) -> Result<(), String> {
        let declaration = program.declaration(relation);
        let arguments = Arguments {
            program,
            annotation,
            declaration,
        };
        match annotation.name.as_str() {
            "check" => {
                arguments.allow(&["name", "message", "label", "at", "value", "in_logs"])?;
                self.checks.push(Check {
                    name: arguments.required("name")?.into(),
                    fault: arguments.remark(relation)?,
                    label: Template::parse(
                        arguments.get("label").unwrap_or_default(),
                        declaration,
                    )?,
                    certainty: column(declaration, "Certainty").ok(),
                    must_last: match arguments.get("in_logs") {
                        Some("if-lasting") => true,
                        Some("at-once") | None => false,
                        Some(_) => return Err("`in_logs` is `at-once` or `if-lasting`".into()),
                    },
                    notes: Vec::new(),
                    paths: Vec::new(),
                });
            }
            "note" => {
                arguments.allow(&["of", "message", "at", "value"])?;
                for (check, key) in self.checks_of(&arguments)? {
                    self.checks[check].notes.push(Joined {
                        key,
                        item: arguments.remark(relation)?,
                    });
                }
            }
            "path" => {
                for (check, key) in self.checks_of(&arguments)? {
                    let item = arguments.path(relation)?;
                    self.checks[check].paths.push(Joined { key, item });
                }
            }
            "gap" => {
                arguments.allow(&["message", "at", "value"])?;
                self.gaps.push(arguments.remark(relation)?);
            }
            "unchecked" => {
                arguments.allow(&["message", "at", "value"])?;
                self.unchecked.push(arguments.remark(relation)?);
            }
            "public" => arguments.allow(&[])?,
            other => {
                return Err(format!(
                    "`@{other}` is none of `@check`, `@note`, `@path`, `@gap`, `@unchecked` and `@public`"
                ));
            }
        }
        Ok(())
    }

    /// The checks that `of` lists, or else the annotated relation itself, each with its key.
    fn checks_of(&self, arguments: &Arguments) -> Result<Vec<(usize, Vec<usize>)>, String> {
        let names = arguments
            .get("of")
            .unwrap_or(&arguments.declaration.name)
            .split(',')
            .map(str::trim);
        let keyed = |name: &str| {
            let declaration = |check: &Check| arguments.program.declaration(check.fault.relation);
            let named = arguments
                .program
                .relation_named_in(arguments.annotation, name);
            let index = self
                .checks
                .iter()
                .position(|check| Some(check.fault.relation) == named);
            let index = index.ok_or_else(|| format!("`{name}` is not a relation with `@check`"))?;
            let columns = arguments.declaration.columns.iter();
            let key: Vec<_> = columns
                .map_while(|own| column(declaration(&self.checks[index]), &own.name).ok())
                .collect();
            if key.is_empty() {
                return Err(format!(
                    "the first column must have the name of a column of `{name}`"
                ));
            }
            Ok((index, key))
        };
        names.map(keyed).collect()
    }
}

struct Arguments<'a> {
    program: &'a Program,
    annotation: &'a Annotation,
    declaration: &'a Declaration,
}

impl<'a> Arguments<'a> {
    fn get(&self, key: &str) -> Option<&'a str> {
        self.annotation
            .arguments
            .iter()
            .find(|(name, _)| name == key)
            .map(|(_, value)| value.as_str())
    }

    fn required(&self, key: &str) -> Result<&'a str, String> {
        self.get(key)
            .ok_or_else(|| format!("`@{}` needs `{key} = \"...\"`", self.annotation.name))
    }

    fn allow(&self, keys: &[&str]) -> Result<(), String> {
        match self
            .annotation
            .arguments
            .iter()
            .find(|(key, _)| !keys.contains(&key.as_str()))
        {
            Some((key, _)) => Err(format!(
                "`@{}` has no `{key}`; it takes: {}",
                self.annotation.name,
                keys.join(", ")
            )),
            None => Ok(()),
        }
    }

    /// The column that `key` names, which must have one of the `kinds`.
    fn column(&self, key: &str, kinds: &[Kind]) -> Result<Option<usize>, String> {
        let index = self
            .get(key)
            .map(|name| column(self.declaration, name))
            .transpose()?;
        match index.filter(|&index| !kinds.contains(&Kind::of(&self.declaration.columns[index]))) {
            Some(_) => Err(format!(
                "`{key}` must name a column whose type is one of {kinds:?}"
            )),
            None => Ok(index),
        }
    }

    fn path(&self, relation: RelationId) -> Result<Path, String> {
        self.allow(&["of", "from", "to", "avoid", "key"])?;
        // Only these rows are known to end in a state that the path rules derived.
        if self.program.relation(relations::EXACT_FAULTY_STATE.name) == Some(relation) {
            return Ok(Path {
                relation,
                ends: None,
            });
        }
        let place = |key| {
            self.column(key, &Kind::PLACES)?
                .ok_or(format!("`@path` needs `{key} = \"...\"`"))
        };
        let avoid = self.get("avoid").map(|name| {
            let relation = self.program.relation_named_in(self.annotation, name);
            let relation = relation.filter(|&it| self.program.declaration(it).columns.len() == 2);
            let relation = relation.ok_or(format!("`{name}` is not a relation of two columns"))?;
            let key = self.get("key").ok_or("`@path` needs `key = \"...\"`")?;
            Ok::<_, String>((relation, column(self.declaration, key)?))
        });
        let ends = Some(Ends {
            from: place("from")?,
            to: place("to")?,
            avoid: avoid.transpose()?,
        });
        Ok(Path { relation, ends })
    }

    fn remark(&self, relation: RelationId) -> Result<Remark, String> {
        let first_place = || {
            let columns = &self.declaration.columns;
            let places =
                (0..columns.len()).filter(|&at| Kind::PLACES.contains(&Kind::of(&columns[at])));
            places.min_by_key(|&at| columns[at].supertype.is_some())
        };
        let at = self.column("at", &Kind::PLACES)?.or_else(first_place);
        Ok(Remark {
            relation,
            at: at.ok_or(
                "the relation needs a column of type `Op`, `Value`, `Block` or `Function`",
            )?,
            value: self.column("value", &[Kind::Value])?,
            message: Template::parse(self.required("message")?, self.declaration)?,
        })
    }
}

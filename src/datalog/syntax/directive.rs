//! Directives and annotations.

use super::Parser;
use super::lexer::{Kind, comment_text};
use crate::datalog::definitions::Definitions;
use crate::datalog::definitions::bound::Bound;
use crate::datalog::definitions::constant::Constant;
use crate::datalog::definitions::declaration::{
    Annotation, BaseType, Column, MAX_COLUMNS, RelationId,
};
use crate::datalog::definitions::relation::{Relation, Role};
use crate::datalog::error::{Checked, Mistake, closest};

pub const DIRECTIVES: [&str; 8] = [
    "decl", "type", "const", "input", "demand", "bound", "comp", "init",
];

impl Parser<'_> {
    pub(super) fn directive(&mut self) -> Checked {
        let start = self.previous_end;
        let mut annotations = Vec::new();
        while self.token.kind == Kind::Mark(b'@') {
            annotations.push(self.annotation()?);
        }
        let doc = comment_text(&self.text[start..self.token.start], "///");
        self.expect(b'.', "`.decl` after an annotation")?;
        let (name, position) = self.word("a directive such as `.decl`")?;
        match name {
            "decl" => self.declare_relation(doc, annotations),
            "const" if self.scope.is_none() && annotations.iter().all(|it| it.name == "public") => {
                self.declare_constant(!annotations.is_empty())
            }
            _ if !annotations.is_empty() => Err(Mistake::new(
                position,
                "an annotation must be followed by `.decl`",
            )),
            "type" => self.declare_type(doc),
            "input" => self.mark(|relation| relation.declaration.is_input = true),
            "demand" => self.mark(|relation| relation.is_on_demand = true),
            "bound" => self.bound(),
            "const" | "comp" if self.scope.is_some() => {
                let message = format!("a `.{name}` cannot stand in a component");
                Err(Mistake::new(position, message))
            }
            "comp" => self.declare_component(),
            "init" => self.declare_instance(),
            _ => {
                let mistake = Mistake::new(position, format!("unknown directive `.{name}`"));
                let known = format!("the directives are `.{}`", DIRECTIVES.join("`, `."));
                Err(mistake
                    .help(known)
                    .suggest(closest(name, DIRECTIVES.into_iter())))
            }
        }
    }

    fn annotation(&mut self) -> Checked<Annotation> {
        let position = self.position();
        self.advance();
        let name = self.word("the name of an annotation")?.0.to_owned();
        let (mut arguments, mut argument_positions) = (Vec::new(), Vec::new());
        if self.token.kind == Kind::Mark(b'(') {
            self.list(|parser| {
                let (key, position) = parser.word("a key")?;
                parser.expect(b'=', "`=`")?;
                arguments.push((key.to_owned(), parser.string()?.into_owned()));
                argument_positions.push(position);
                Ok(())
            })?;
        }
        Ok(Annotation {
            name,
            arguments,
            argument_positions,
            position,
            scope: self.scope,
        })
    }

    fn declare_type(&mut self, doc: String) -> Checked {
        let (name, position) = self.word("the name of a type")?;
        if !self.eat_kind(Kind::Subtype) {
            return Err(self.expected("`<:`"));
        }
        let id = self.mention_type(name, position);
        let (parent, parent_position) = self.name("a type such as `number` or `symbol`")?;
        let parent = self.mention_type(parent, parent_position);
        let values = self.eat(b'=').then(|| self.listed_values()).transpose()?;
        let entry = &mut self.program.types[id.0 as usize];
        if entry.parent.replace(parent).is_some() {
            return Err(Mistake::new(
                position,
                format!("the type `{name}` is declared twice"),
            ));
        }
        entry.declaration.doc = doc;
        entry.declaration.values = values.map(Into::into);
        entry.declaration.position = position;
        Ok(())
    }

    /// Reads `"heap" | "stack"`.
    fn listed_values(&mut self) -> Checked<Vec<String>> {
        let mut values = vec![self.string()?.into_owned()];
        while self.eat(b'|') {
            values.push(self.string()?.into_owned());
        }
        Ok(values)
    }

    fn declare_constant(&mut self, is_public: bool) -> Checked {
        let (name, position) = self.word("the name of a constant")?;
        if !Definitions::may_be_constant(name) {
            return Err(Mistake::new(
                position,
                "the name of a constant has three or more characters, and no lower case",
            ));
        }
        self.expect(b'=', "`=`")?;
        let constant = Constant {
            number: self.number()?,
            source: position.source(),
            is_public,
        };
        match self.program.add_constant(name, constant) {
            true => Ok(()),
            false => Err(Mistake::new(
                position,
                format!("the constant `{name}` is declared twice"),
            )),
        }
    }

    fn declare_relation(&mut self, doc: String, annotations: Vec<Annotation>) -> Checked {
        let (name, position) = self.word("the name of a relation")?;
        if self.builtin_atom(name).is_some() || self.is_function(name) {
            return Err(Mistake::new(
                position,
                format!("`{name}` is built in, and cannot be declared"),
            ));
        }
        let id = self.mention_relation(name, position);
        if self.program.relations[id.index()].role == Role::Declared {
            return Err(Mistake::new(
                position,
                format!("the relation `{name}` is declared twice"),
            ));
        }
        self.list(|parser| parser.column(id))?;
        let relation = &mut self.program.relations[id.index()];
        relation.role = Role::Declared;
        relation.declaration.doc = doc;
        relation.declaration.annotations = annotations;
        relation.declaration.position = position;
        self.program.declared.push(id);
        Ok(())
    }

    fn column(&mut self, relation: RelationId) -> Checked {
        let (name, position) = self.word("the name of a column")?;
        self.expect(b':', "`:` and the column's type")?;
        let (type_name, type_position) = self.name("a type")?;
        let type_id = self.mention_type(type_name, type_position);

        let relation = &mut self.program.relations[relation.index()];
        let columns = &mut relation.declaration.columns;
        if columns.len() == MAX_COLUMNS {
            let message = format!("a relation may have {MAX_COLUMNS} columns at most");
            return Err(Mistake::new(position, message));
        }
        if columns.iter().any(|column| column.name == name) {
            return Err(Mistake::new(
                position,
                format!("two columns are named `{name}`"),
            ));
        }
        // The rest is filled in once all types are known.
        columns.push(Column {
            name: name.into(),
            type_name: String::new(),
            supertype: None,
            base: BaseType::Number,
            values: None,
        });
        relation.types.push(type_id);
        Ok(())
    }

    fn mark(&mut self, mark: fn(&mut Relation)) -> Checked {
        loop {
            let id = self.relation()?;
            mark(&mut self.program.relations[id.index()]);
            if !self.eat(b',') {
                return Ok(());
            }
        }
    }

    fn bound(&mut self) -> Checked {
        let position = self.position();
        let id = self.relation()?;
        let mut bound = Bound {
            position,
            varying: Vec::new(),
            varying_in: None,
            mark: None,
            merge_after: u32::MAX,
            drop_after: u32::MAX,
            budget: u32::MAX,
            entries: u32::MAX,
            per: None,
            through: None,
            apart: None,
            scale: None,
            pool: None,
            crowd: u32::MAX,
            overflow: None,
        };
        self.list(|parser| parser.bound_setting(&mut bound))?;
        match self.program.relations[id.index()]
            .bound
            .replace(Box::new(bound))
        {
            Some(_) => Err(Mistake::new(position, "this relation is bounded twice")),
            None => Ok(()),
        }
    }

    fn bound_setting(&mut self, bound: &mut Bound) -> Checked {
        const SETTINGS: [&str; 12] = [
            "vary", "merge", "mark", "drop", "budget", "entries", "per", "apart", "scale", "pool",
            "crowd", "overflow",
        ];
        let (name, position) = self.word("a setting such as `merge`")?;
        self.expect(b'=', "`=`")?;
        match name {
            "vary" if self.token.kind != Kind::Mark(b'(') => {
                bound.varying_in = Some(self.relation()?)
            }
            "vary" => self.list(|parser| parser.symbol().map(|value| bound.varying.push(value)))?,
            "mark" => {
                self.expect(b'(', "`(key, value)`")?;
                let key = self.map_key()?;
                self.expect(b',', "`,`")?;
                bound.mark = Some((key, self.symbol()?));
                self.expect(b')', "`)`")?;
            }
            "apart" => {
                self.expect(b'(', "`(Column, key)`")?;
                let (column, _) = self.word("the name of a column")?;
                self.expect(b',', "`,`")?;
                bound.apart = Some((column.to_owned(), self.map_key()?));
                self.expect(b')', "`)`")?;
            }
            "merge" => bound.merge_after = self.count()?,
            "drop" => bound.drop_after = self.count()?,
            "budget" => bound.budget = self.count()?,
            "entries" => bound.entries = self.count()?,
            "scale" => bound.scale = Some(self.relation()?),
            "pool" => bound.pool = Some(self.relation()?),
            "crowd" => bound.crowd = self.count()?,
            "overflow" => bound.overflow = Some(self.relation()?),
            "per" => {
                if self.after_name().kind == Kind::Mark(b'(') {
                    bound.through = Some(self.relation()?);
                    self.advance();
                }
                let (column, position) = self.word("the name of a column")?;
                bound.per = Some((column.to_owned(), position));
                if bound.through.is_some() {
                    self.expect(b')', "`)`")?;
                }
            }
            _ => {
                return Err(Mistake::new(position, format!("unknown setting `{name}`"))
                    .help(format!("the settings are `{}`", SETTINGS.join("`, `")))
                    .suggest(closest(name, SETTINGS.into_iter())));
            }
        }
        Ok(())
    }

    fn map_key(&mut self) -> Checked<i64> {
        let source = self.position().source();
        if let Some(key) = self.program.constant_in(source, self.spelling()) {
            self.advance();
            return Ok(key);
        }
        self.number().map_err(|mistake| {
            mistake.help("a `.const` that is used here must be declared earlier")
        })
    }

    fn count(&mut self) -> Checked<u32> {
        let position = self.position();
        match self.number()? {
            ..0 => Err(Mistake::new(position, "this cannot be negative")),
            count => Ok(count.try_into().unwrap_or(u32::MAX)),
        }
    }

    pub(super) fn relation(&mut self) -> Checked<RelationId> {
        let (name, position) = self.name("the name of a relation")?;
        Ok(self.mention_relation(name, position))
    }
}

//! Reads `.comp` and `.init`, and then the body of a component for each of its instances.

use super::Parser;
use super::lexer::Kind;
use crate::datalog::definitions::component::{Component, Instance, Mention, Namespace};
use crate::datalog::definitions::{Definitions, RuleSource};
use crate::datalog::error::{Checked, Mistake, Position, closest};

const MAX_INSTANCES: usize = 4096;
const MAX_DEPTH: usize = 16;

impl<'a> Parser<'a> {
    pub(super) fn declare_component(&mut self) -> Checked {
        let (name, position) = self.word("the name of a component")?;
        let mut parameters = Vec::new();
        for (parameter, position) in self.angled(|parser| parser.word("a parameter"))? {
            if parameters.iter().any(|other| other == parameter) {
                let message = format!("two parameters are named `{parameter}`");
                return Err(Mistake::new(position, message));
            }
            parameters.push(parameter.to_owned());
        }
        self.expect(b'{', "`{`")?;
        let body = position.at(self.previous_end as u32);
        let members = self.skip_body(&parameters)?;
        let may_shadow = |position: Position| self.program.may_shadow(position.source());
        if (self.program.components.definitions.iter())
            .any(|other| other.name == name && may_shadow(other.body) == may_shadow(body))
        {
            let message = format!("the component `{name}` is declared twice");
            return Err(Mistake::new(position, message));
        }
        self.program.components.definitions.push(Component {
            name: name.into(),
            parameters,
            members,
            body,
        });
        Ok(())
    }

    /// Passes the `}` that ends a component, and lists what its body declares.
    fn skip_body(&mut self, parameters: &[String]) -> Checked<Vec<(Namespace, String)>> {
        let (mut members, mut depth) = (Vec::new(), 1);
        while depth > 0 {
            match self.token.kind {
                Kind::End | Kind::OpenText | Kind::OpenComment => {
                    return Err(self.expected("`}` to end the component"));
                }
                Kind::Mark(b'{') => depth += 1,
                Kind::Mark(b'}') => depth -= 1,
                _ => {}
            }
            if !self.eat(b'.') {
                self.advance();
                continue;
            }
            let namespace = match self.spelling() {
                "decl" => Namespace::Relation,
                "type" => Namespace::Type,
                "init" => Namespace::Instance,
                _ => continue,
            };
            self.advance();
            let name = self.spelling();
            if parameters.iter().any(|parameter| parameter == name) {
                let message = format!("`{name}` is a parameter, and cannot be declared");
                return Err(Mistake::new(self.position(), message));
            }
            members.push((namespace, name.to_owned()));
        }
        Ok(members)
    }

    pub(super) fn declare_instance(&mut self) -> Checked {
        let (name, position) = self.word("the name of an instance")?;
        self.expect(b'=', "`=`")?;
        let owned =
            |(name, position): (&str, _)| -> Mention<'_> { (name.to_owned().into(), position) };
        let component_name = owned(self.word("the name of a component")?);
        let arguments = self.angled(|parser| parser.name("a type or a relation").map(owned))?;
        let name = self.program.components.qualify(self.scope, name);
        let name = self.program.own_name(&name).unwrap_or(&name).to_owned();
        let components = &mut self.program.components;
        let refusal = if components.instances.iter().any(|other| other.name == name) {
            format!("the instance `{name}` is declared twice")
        } else if name.split('.').count() > MAX_DEPTH {
            format!("instances may nest {MAX_DEPTH} deep at most")
        } else if components.instances.len() == MAX_INSTANCES {
            format!("a program may have {MAX_INSTANCES} instances at most")
        } else {
            components.instances.push(Instance {
                name,
                component_name,
                arguments,
                parent: self.scope,
            });
            return Ok(());
        };
        Err(Mistake::new(position, refusal))
    }

    /// Reads `<item, ...>`, if it is there.
    fn angled<T>(&mut self, item: impl Fn(&mut Self) -> Checked<T>) -> Checked<Vec<T>> {
        let mut items = Vec::new();
        if self.eat(b'<') {
            items.push(item(self)?);
            while self.eat(b',') {
                items.push(item(self)?);
            }
            self.expect(b'>', "`,` or `>`")?;
        }
        Ok(items)
    }
}

/// Reads the body of each instance that has not been read yet.
pub fn instantiate(program: &mut Definitions, sources: &[RuleSource]) -> Checked {
    loop {
        let id = program.components.definition_of.len();
        let Some(instance) = program.components.instances.get(id) else {
            return Ok(());
        };
        let definition = find_definition(program, instance)?;
        program.components.definition_of.push(definition);
        let body = program.components.definitions[definition].body;
        let text = &sources[body.source()].text;
        Parser::new(program, body, Some(id as u32), text)?.items_until(Kind::Mark(b'}'))?;
    }
}

fn find_definition(program: &Definitions, instance: &Instance) -> Checked<usize> {
    let components = &program.components;
    let written = instance.component_name.clone();
    let (name, position) = components.resolve(instance.parent, Namespace::Component, written);
    let is_visible = |definition: &Component| {
        program.may_shadow(position.source()) || !program.may_shadow(definition.body.source())
    };
    let mut definitions = components.definitions.iter();
    let Some(found) = definitions.rposition(|other| other.name == name && is_visible(other)) else {
        let known = components.definitions.iter().map(|other| &*other.name);
        let mistake = Mistake::new(position, format!("unknown component `{name}`"));
        return Err(mistake.suggest(closest(&name, known)));
    };
    let parameters = &components.definitions[found].parameters;
    let (wanted, given) = (parameters.len(), instance.arguments.len());
    if wanted != given {
        let plural = if wanted == 1 { "" } else { "s" };
        let message = format!("`{name}` has {wanted} parameter{plural}, but is given {given}");
        return Err(Mistake::new(instance.component_name.1, message));
    }
    Ok(found)
}

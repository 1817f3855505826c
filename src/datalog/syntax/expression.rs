//! Terms. Each operator appends a literal to the body, and stands for that literal's result.

use smallvec::smallvec;

use super::Parser;
use super::lexer::{Kind, token_at};
use crate::datalog::definitions::rule::{
    Aggregate, Builtin, Fold, Literal, Operator, Predicate, Span, Term, TermKind, Terms,
};
use crate::datalog::error::{Checked, Mistake};

const MAX_VARIABLES: usize = 256;

impl Parser<'_> {
    pub(super) fn expression(&mut self, body: &mut Vec<Literal>) -> Checked<Term> {
        self.operators(0, body)
    }

    /// An expression whose operators bind at least as tightly as `level`.
    fn operators(&mut self, level: u8, body: &mut Vec<Literal>) -> Checked<Term> {
        let mut left = self.operand(body)?;
        loop {
            let (operator, binding) = match self.token.kind {
                Kind::Mark(b'+') => (Operator::Add, 0),
                Kind::Mark(b'-') => (Operator::Subtract, 0),
                Kind::Mark(b'*') => (Operator::Multiply, 1),
                Kind::Mark(b'/') => (Operator::Divide, 1),
                Kind::Mark(b'%') => (Operator::Remainder, 1),
                _ => return Ok(left),
            };
            if binding < level {
                return Ok(left);
            }
            self.advance();
            let right = self.operators(binding + 1, body)?;
            left = self.apply(
                Builtin::Arithmetic(operator),
                &[left, right],
                left.offset,
                body,
            )?;
        }
    }

    fn operand(&mut self, body: &mut Vec<Literal>) -> Checked<Term> {
        let offset = self.offset();
        let kind = match self.token.kind {
            Kind::Word => return self.word_term(body),
            Kind::Text => TermKind::Symbol(self.symbol()?),
            Kind::Mark(b'-') if self.peek().kind != Kind::Number => {
                self.advance();
                let zero = Term {
                    kind: TermKind::Number(0),
                    offset,
                };
                let operand = self.nested(|parser| parser.operand(body))?;
                return self.apply(
                    Builtin::Arithmetic(Operator::Subtract),
                    &[zero, operand],
                    offset,
                    body,
                );
            }
            Kind::Number | Kind::Mark(b'-') => TermKind::Number(self.number()?),
            Kind::Mark(b'(') => {
                self.advance();
                let inner = self.nested(|parser| parser.expression(body))?;
                self.expect(b')', "`)`")?;
                return Ok(inner);
            }
            _ => return Err(self.expected("a variable, a constant or an atom")),
        };
        Ok(Term { kind, offset })
    }

    fn word_term(&mut self, body: &mut Vec<Literal>) -> Checked<Term> {
        let (word, offset) = (self.spelling(), self.offset());
        self.advance();
        let fold = match (word, self.token.kind) {
            ("_", _) => {
                return Ok(Term {
                    kind: TermKind::Wildcard,
                    offset,
                });
            }
            ("count", Kind::Mark(b':')) => Fold::Count,
            ("sum", Kind::Word | Kind::Number | Kind::Mark(b'(')) => Fold::Sum,
            ("rank", Kind::Word) => Fold::Rank,
            ("min", Kind::Word | Kind::Number) => Fold::Min,
            ("max", Kind::Word | Kind::Number) => Fold::Max,
            ("min", Kind::Mark(b'(')) if self.brackets_one_term() => Fold::Min,
            ("max", Kind::Mark(b'(')) if self.brackets_one_term() => Fold::Max,
            (_, Kind::Mark(b'(')) => return self.nested(|parser| parser.call(word, offset, body)),
            _ => return self.variable(word, offset),
        };
        self.nested(|parser| parser.aggregate(fold, offset, body))
    }

    /// Whether the parentheses that open here have no comma of their own, so that they are not those of a call.
    fn brackets_one_term(&self) -> bool {
        let (mut token, mut depth) = (self.token, 0);
        loop {
            match token.kind {
                Kind::Mark(b'(' | b'{') => depth += 1,
                Kind::Mark(b')' | b'}') if depth == 1 => return true,
                Kind::Mark(b')' | b'}') => depth -= 1,
                Kind::Mark(b',') if depth == 1 => return false,
                Kind::End | Kind::OpenText | Kind::OpenComment => return false,
                _ => {}
            }
            token = token_at(self.text, token.end);
        }
    }

    fn variable(&mut self, name: &str, offset: u32) -> Checked<Term> {
        let text = self.text.as_bytes();
        let is_named =
            |span: &Span| &text[span.start as usize..span.end as usize] == name.as_bytes();
        match self.variables.iter().position(is_named) {
            Some(index) => Ok(Term {
                kind: TermKind::Variable(index as u32),
                offset,
            }),
            None => self.new_variable(Span {
                start: offset,
                end: offset + name.len() as u32,
            }),
        }
    }

    fn new_variable(&mut self, name: Span) -> Checked<Term> {
        if self.variables.len() == MAX_VARIABLES {
            let message =
                format!("a rule may have {MAX_VARIABLES} variables and operators at most");
            return Err(Mistake::new(self.position().at(name.start), message));
        }
        self.variables.push(name);
        Ok(Term {
            kind: TermKind::Variable(self.variables.len() as u32 - 1),
            offset: name.start,
        })
    }

    pub(super) fn apply(
        &mut self,
        builtin: Builtin,
        inputs: &[Term],
        offset: u32,
        body: &mut Vec<Literal>,
    ) -> Checked<Term> {
        let result = self.new_variable(Span {
            start: offset,
            end: offset,
        })?;
        let mut terms = Terms::from_slice(inputs);
        terms.push(result);
        body.push(Literal::new(Predicate::Builtin(builtin), terms, offset));
        Ok(result)
    }

    fn call(&mut self, name: &str, offset: u32, body: &mut Vec<Literal>) -> Checked<Term> {
        let Some(builtin) = Builtin::function(name) else {
            let names = Builtin::FUNCTIONS.map(|function| function.0);
            let message = format!("unknown function `{name}`");
            return Err(Mistake::new(self.position().at(offset), message)
                .help(format!("the functions are `{}`", names.join("`, `"))));
        };
        if let Builtin::Cast(_) = builtin {
            return self.cast(offset, body);
        }
        self.advance();
        let mut result = self.expression(body)?;
        let wanted = builtin.signature().1;
        if wanted != 2 {
            let mut inputs = vec![result];
            while inputs.len() < wanted {
                self.expect(b',', "`,` and another argument")?;
                inputs.push(self.expression(body)?);
            }
            self.expect(b')', "`)`")?;
            return self.apply(builtin, &inputs, offset, body);
        }
        self.expect(b',', "`,` and a second argument")?;
        loop {
            let next = self.expression(body)?;
            result = self.apply(builtin, &[result, next], offset, body)?;
            if !self.eat(b',') {
                return self.expect(b')', "`,` or `)`").map(|()| result);
            }
        }
    }

    fn cast(&mut self, offset: u32, body: &mut Vec<Literal>) -> Checked<Term> {
        self.advance();
        let value = self.expression(body)?;
        self.expect(b',', "`,` and a type")?;
        let (name, position) = self.name("a type")?;
        let target = self.mention_type(name, position);
        self.expect(b')', "`)`")?;
        self.apply(Builtin::Cast(target), &[value], offset, body)
    }

    fn aggregate(&mut self, fold: Fold, offset: u32, outer: &mut Vec<Literal>) -> Checked<Term> {
        let mut computed = Vec::new();
        let targets = match fold {
            Fold::Count => smallvec![Term {
                kind: TermKind::Number(1),
                offset,
            }],
            Fold::Rank => self.ordered_variables()?,
            _ => smallvec![self.expression(&mut computed)?],
        };
        self.expect(b':', "`:` and the body of the aggregate")?;
        let mut body = Vec::new();
        if self.eat(b'{') {
            let position = self.position();
            let mut alternatives = self.disjunction()?;
            if alternatives.len() > 1 {
                let mistake = Mistake::new(position, "an aggregate cannot hold a disjunction");
                return Err(mistake.help("give the disjunction a relation of its own"));
            }
            body = alternatives.remove(0);
            self.expect(b'}', "`,` or `}`")?;
        } else {
            self.literal(&mut body)?;
        }
        body.append(&mut computed);
        let result = self.new_variable(Span {
            start: offset,
            end: offset,
        })?;
        let given = targets.iter().filter(|_| fold == Fold::Rank);
        let terms = given.copied().chain([result]).collect();
        let aggregate = Box::new(Aggregate {
            fold,
            targets,
            body,
        });
        outer.push(Literal::new(Predicate::Aggregate(aggregate), terms, offset));
        Ok(result)
    }

    /// The `A, B, C` of a `rank`.
    fn ordered_variables(&mut self) -> Checked<Terms> {
        let mut variables = Terms::new();
        loop {
            if self.spelling() == "_" {
                return Err(self.expected("a variable to order by"));
            }
            let (name, position) = self.word("a variable to order by")?;
            variables.push(self.variable(name, position.offset)?);
            if !self.eat(b',') {
                return Ok(variables);
            }
        }
    }
}

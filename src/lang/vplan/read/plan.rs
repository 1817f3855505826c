//! The blocks, regions and values of one plan.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Line;
use super::recipe::{Recipe, is_group_member, values};
use crate::ir::{
    BlockId, Definition, Form, Function, Language, MAX_NESTING, Module, Name, OpId, Operand,
    RegionId, Source, Span, Successor, ValueId,
};
use crate::lang::error::{Parsed, fault};
use crate::lang::vplan::label::labels;

/// A region whose closing brace is still to come.
struct OpenRegion {
    id: RegionId,
    /// The block whose `Successor(s):` line is still to come.
    block: Option<BlockId>,
    /// Each `successors` op, with the names that it lists.
    exits: Vec<(OpId, Vec<Span>)>,
    /// The names that it defines above its first block, like `vp<%3> = CANONICAL-IV`.
    values: Vec<Span>,
}

pub(super) struct PlanReader<'t> {
    text: &'t str,
    function: Function,
    region: OpenRegion,
    outer: Vec<OpenRegion>,
    names: FxHashMap<String, Name>,
    defined: FxHashMap<&'t str, ValueId>,
    /// The operands that had no definition when they were read, by their place in the arena.
    forward: Vec<(usize, Span)>,
}

impl OpenRegion {
    fn new(id: RegionId) -> Self {
        Self {
            id,
            block: None,
            exits: Vec::new(),
            values: Vec::new(),
        }
    }
}

impl<'t> PlanReader<'t> {
    pub(super) fn new(source: &'t Arc<Source>, header: Line<'t>, title: &'t str) -> Self {
        let Span { start, end } = header.span();
        let mut function = Function::new(source.clone(), Name::new("plan"), Form::Implicit, start);
        function.name = header.span_of(title);
        Self {
            text: source.text(),
            region: OpenRegion::new(function.append_region(OpId::ROOT, None, end - 1)),
            function,
            outer: Vec::new(),
            names: FxHashMap::default(),
            defined: FxHashMap::default(),
            forward: Vec::new(),
        }
    }

    /// Reads up to the plan's closing brace.
    pub(super) fn read(mut self, lines: impl Iterator<Item = Line<'t>>) -> Parsed<Module> {
        for line in lines {
            line.refuse_pasted_characters()?;
            let region = [("<x1>", "loop"), ("<xVFxUF>", "replicate")]
                .into_iter()
                .find_map(|(mark, kind)| {
                    Some((line.text.strip_prefix(mark)?.strip_suffix(": {")?, kind))
                });
            match (self.region.block, region) {
                (Some(block), None) if line.text != "}" => self.line_of_block(block, line)?,
                (Some(_), _) => return expected(line, "`Successor(s):` or `No successors`"),
                (None, Some((label, kind))) => self.open_region(line, label.trim_start(), kind)?,
                (None, None) if line.text == "}" => {
                    self.close_region(line)?;
                    match self.outer.pop() {
                        Some(outer) => self.region = outer,
                        None => return Ok(self.module()),
                    }
                }
                (None, None) => match line.text.strip_suffix(':') {
                    Some(label) => drop(self.open_block(line.span_of(label))),
                    None => self.line_above_blocks(line)?,
                },
            }
        }
        let brace = self.function[self.region.id].span.start as usize;
        let message = "expected `}` to close this `{`, found the end of the plan";
        fault(Span::new(brace, brace + 1), message)
    }

    /// A live-in, the trip count, or a value that a region defines.
    fn line_above_blocks(&mut self, line: Line<'t>) -> Parsed {
        let is_above = self.function[self.region.id].first_block.is_none();
        let name = line.text.split_once(" = ").filter(|_| is_above);
        let Some(name) = name.and_then(|(head, _)| values(head).next()) else {
            return expected(line, "a block's label, a region or `}`");
        };
        if !self.outer.is_empty() {
            self.region.values.push(line.span_of(name));
        } else if line.text.starts_with("Live-in") {
            self.define(Definition::Outside, line.span_of(name), Span::default());
        } else {
            self.function[OpId::ROOT].operands = Default::default();
            self.add_operands(OpId::ROOT, line, &[name]);
        }
        Ok(())
    }

    fn open_block(&mut self, label: Span) -> BlockId {
        let block = self.function.new_block(label);
        self.function.append_block(self.region.id, block);
        self.region.block = Some(block);
        for name in std::mem::take(&mut self.region.values) {
            self.define(Definition::Argument(block), name, Span::default());
        }
        block
    }

    fn open_region(&mut self, line: Line<'t>, label: &str, kind: &str) -> Parsed {
        if self.outer.len() + 1 >= MAX_NESTING {
            let message = format!("regions nest deeper than the limit of {MAX_NESTING}");
            return fault(line.span(), message);
        }
        let block = self.open_block(line.span_of(label));
        let op = self.add_op(block, kind, Form::Custom, line, label);
        let id = self.function.append_region(op, None, line.span().end - 1);
        let outer = std::mem::replace(&mut self.region, OpenRegion::new(id));
        self.outer.push(outer);
        Ok(())
    }

    fn close_region(&mut self, line: Line<'t>) -> Parsed {
        let id = self.region.id;
        if self.function[id].first_block.is_none() {
            return expected(line, "a block");
        }
        let op = self.function[id].op;
        self.function[id].span.end = line.span().end;
        self.function[op].span.end = line.span().end;
        self.link_successors();
        Ok(())
    }

    fn line_of_block(&mut self, block: BlockId, line: Line<'t>) -> Parsed {
        let listed = line.text.strip_prefix("Successor(s):");
        if listed.is_some() || line.text == "No successors" {
            let labels = listed.into_iter().flat_map(labels);
            let labels = labels.map(|label| line.span_of(label)).collect();
            let op = self.add_op(block, "successors", Form::Implicit, line, line.text);
            self.region.exits.push((op, labels));
            self.region.block = None;
            return Ok(());
        }
        let last = self.function[block].last_op;
        if line.text.ends_with(':')
            || last.is_some_and(|op| self.function[op].first_region.is_some())
        {
            return expected(line, "`Successor(s):` or `No successors`");
        }
        let recipe = Recipe::parse(line.text);
        let op = match last.filter(|_| is_group_member(line.text)) {
            Some(group) => group,
            None => self.add_op(block, &recipe.name, Form::Custom, line, recipe.keyword),
        };
        self.function[op].span.end = line.span().end;
        self.add_operands(op, line, &recipe.operands);
        let type_text = recipe.result_type.map(|text| line.span_of(text));
        for name in recipe.results {
            let type_text = type_text.unwrap_or_default();
            self.define(Definition::Result(op), line.span_of(name), type_text);
        }
        Ok(())
    }

    fn add_op(&mut self, block: BlockId, name: &str, form: Form, line: Line, word: &str) -> OpId {
        let name = match self.names.get(name) {
            Some(&known) => known,
            None => *self.names.entry(name.into()).or_insert(Name::new(name)),
        };
        let Span { start, end } = line.span();
        let op = (self.function).new_op(name, form, start, line.span_of(word).start);
        self.function[op].span.end = end;
        self.function.append_op(block, op);
        op
    }

    fn define(&mut self, definition: Definition, name: Span, type_text: Span) -> ValueId {
        let value = self.function.new_value(definition, name, type_text);
        self.defined.insert(&self.text[name.range()], value);
        value
    }

    /// Adds to the operands of `op`, which are the last of the arena.
    fn add_operands(&mut self, op: OpId, line: Line<'t>, names: &[&'t str]) {
        if self.function[op].operands.len == 0 {
            self.function.set_operands(op, &[]);
        }
        for name in names {
            let span = line.span_of(name);
            let value = self.defined.get(name).copied().unwrap_or_else(|| {
                self.forward.push((self.function.operands.len(), span));
                ValueId::new(0)
            });
            let at = span.start;
            self.function.operands.push(Operand { value, at });
            self.function[op].operands.len += 1;
        }
    }

    /// Names repeat, as in a chain of `pred.store` regions. Blocks are printed in the order of
    /// control flow, so a name stands for the next block that has it, or else for the last.
    fn link_successors(&mut self) {
        let mut named: FxHashMap<&str, Vec<BlockId>> = FxHashMap::default();
        for block in self.function.blocks(self.region.id) {
            let label = &self.text[self.function[block].label.range()];
            named.entry(label).or_default().push(block);
        }
        for (op, labels) in std::mem::take(&mut self.region.exits) {
            let from = self.function[op].block;
            let mut repeats: FxHashMap<&str, usize> = FxHashMap::default();
            let successor = |label: Span| {
                let name = &self.text[label.range()];
                let repeat = *repeats.entry(name).and_modify(|n| *n += 1).or_default();
                let block = named.get(name).and_then(|blocks| {
                    let next = blocks.partition_point(|&block| Some(block) <= from) + repeat;
                    let back = (next + 1).saturating_sub(blocks.len());
                    blocks
                        .get(next)
                        .or(blocks.get(blocks.len().saturating_sub(back)))
                });
                Successor {
                    block: block
                        .copied()
                        .unwrap_or_else(|| self.function.new_block(label)),
                    at: label.start,
                    arguments: None,
                }
            };
            let successors: Vec<_> = labels.into_iter().map(successor).collect();
            self.function.set_successors(op, &successors);
        }
    }

    fn module(mut self) -> Module {
        for (index, span) in std::mem::take(&mut self.forward) {
            let name = &self.text[span.range()];
            self.function.operands[index].value = match self.defined.get(name) {
                Some(&value) => value,
                // An `ir<>` that no recipe defines is a value of the function around the loop.
                None if name.starts_with("ir<") => {
                    self.define(Definition::Outside, span, Span::default())
                }
                None => self.define(Definition::Missing, span, Span::default()),
            };
        }
        let span = self.function[OpId::ROOT].span;
        let source = self.function.source.clone();
        let top = Function::new(source, Name::new("plans"), Form::Implicit, span.start);
        let mut module = Module::with_top(Language::VPlan, span, top);
        module.push(self.function);
        module
    }
}

fn expected<T>(line: Line, what: &str) -> Parsed<T> {
    fault(line.span(), format!("expected {what}"))
}

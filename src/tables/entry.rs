//! What the tables say of one op, merged.

use std::sync::LazyLock;

use super::effect::{Argument, Effect, Needs};
use super::found::Found;
use super::roles::{Flow, ROLE_NAMES, Role};
use super::selector::Locator;
use super::switch::CaseTags;
use super::syntax::Syntax;
use super::table::Section;
use super::traits::{Structure, Trait, Traits};
use crate::ir::{Function, Module, Name, OpId};

/// All that is known of an op, or of the calls of an external function.
#[derive(Clone, Debug)]
pub(crate) struct OpEntry {
    pub(crate) name: Name,
    /// Whether a table lists its effects, even as none. Otherwise it is an unknown op.
    pub(crate) is_described: bool,
    /// Its `effects` in order, then its `facts`.
    pub(crate) effects: Vec<Effect>,
    /// How many of those are its `effects`.
    ordered: usize,
    pub(crate) flow: Option<Flow>,
    pub(crate) syntax: Syntax,
    pub(crate) structure: Structure,
    /// Whether a function of that name is followed instead, if the module gives it a body.
    pub(crate) unless_defined: bool,
    /// How many `$locals` its effects name.
    pub(crate) locals: u32,
    pub(super) case_tags: CaseTags,
    needs: Needs,
    traits: Traits,
    roles: [Option<Locator>; ROLE_NAMES.len()],
}

impl OpEntry {
    /// Later sections override earlier ones key by key, but `traits`, `facts` and `case-tags` add up.
    pub(super) fn merge<'t>(name: Name, sections: impl Iterator<Item = &'t Section>) -> Self {
        let mut entry = Self::unknown(name);
        let mut facts = Vec::new();
        for section in sections {
            if let Some(effects) = &section.effects {
                entry.is_described = true;
                entry.unless_defined = false;
                entry.effects.clone_from(effects);
            }
            entry.unless_defined = section.unless_defined.unwrap_or(entry.unless_defined);
            facts.extend_from_slice(&section.facts);
            entry.flow = section.flow.or(entry.flow);
            entry.case_tags.extend(section.case_tags.clone());
            entry.syntax.update(&section.syntax);
            entry.structure.update(&section.structure);
            section
                .traits
                .iter()
                .for_each(|&added| entry.traits.insert(added));
            for (role, locator) in &section.roles {
                if let Some(index) = ROLE_NAMES.iter().position(|name| name == role) {
                    entry.roles[index] = Some(locator.clone());
                }
            }
        }
        entry.ordered = entry.effects.len();
        entry.effects.append(&mut facts);
        // After a terminator, it is enough that no edge leaves the block.
        if entry.is(Trait::NoReturn) && !entry.is(Trait::Terminator) {
            entry.effects.push(Effect::halts());
        }
        entry.locals = entry.effects.iter().map(Effect::locals).max().unwrap_or(0);
        entry.needs = Needs::of(&entry.effects);
        entry
    }

    /// Makes its effects count `operands` from the second one.
    pub(super) fn skip_first_operand(&mut self) {
        self.effects.iter_mut().for_each(Effect::skip_first_operand);
        self.needs = Needs::of(&self.effects);
    }

    /// The entry of an op that no table mentions.
    pub(crate) fn unknown(name: Name) -> Self {
        Self {
            name,
            is_described: false,
            effects: Vec::new(),
            ordered: 0,
            flow: None,
            syntax: Syntax::default(),
            structure: Structure::default(),
            unless_defined: false,
            locals: 0,
            case_tags: CaseTags::new(),
            needs: Needs::default(),
            traits: Traits::default(),
            roles: Default::default(),
        }
    }

    /// The entry of a place where nothing happens.
    pub(crate) fn nothing() -> Self {
        static NO_NAME: LazyLock<Name> = LazyLock::new(|| Name::new(""));
        Self {
            is_described: true,
            ..Self::unknown(*NO_NAME)
        }
    }

    /// Whether it has no effects and calls nothing, like that of an op that no table mentions.
    pub(crate) fn is_blank(&self) -> bool {
        !self.is_described && self.effects.is_empty() && !self.has_role(Role::Callee)
    }

    /// Its `effects`, which happen in this order, without its `facts`.
    pub(crate) fn ordered_effects(&self) -> &[Effect] {
        &self.effects[..self.ordered]
    }

    /// The arguments of its first effect on `relation` that applies to `op`.
    pub(crate) fn arguments(
        &self,
        relation: Name,
        module: Option<&Module>,
        function: &Function,
        op: OpId,
    ) -> &[Argument] {
        let applies =
            |effect: &&Effect| effect.relation == relation && effect.applies(module, function, op);
        self.effects
            .iter()
            .find(applies)
            .map_or(&[], |effect| &effect.arguments)
    }

    /// The first effect that requires a part which `op` lacks, or the `flow` that its regions do not fit, as written.
    #[inline(always)]
    pub(crate) fn misfit(
        &self,
        module: Option<&Module>,
        function: &Function,
        op: OpId,
    ) -> Option<&str> {
        if function[op].first_region.is_some()
            && let Some(flow) = self.flow.and_then(|flow| flow.misfit(function, op))
        {
            return Some(flow);
        }
        if self.needs.are_met_by(&function[op]) {
            return None;
        }
        self.unfit_effect(module, function, op)
    }

    #[inline(never)]
    fn unfit_effect(&self, module: Option<&Module>, function: &Function, op: OpId) -> Option<&str> {
        let mut effects = self.effects.iter();
        Some(
            &effects
                .find(|effect| !effect.fits(module, function, op))?
                .text,
        )
    }

    #[inline]
    pub(crate) fn is(&self, wanted: Trait) -> bool {
        self.traits.contains(wanted)
    }

    #[inline]
    pub(crate) fn has_role(&self, role: Role) -> bool {
        self.roles[role as usize].is_some()
    }

    /// What plays `role` in `op`; nothing if the entry has no such role.
    #[inline]
    pub(crate) fn find<'f>(&self, role: Role, function: &'f Function, op: OpId) -> Found<'f> {
        self.roles[role as usize]
            .as_ref()
            .map_or(Found::NOTHING, |role| role.find(function, op))
    }
}

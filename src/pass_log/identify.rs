//! Which record each function of a dump belongs to, and what has happened to it since its last dump.

use std::cmp::Reverse;
use std::mem::replace;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::records::{Absence, Change, Record, Scope};
use super::rounds::{Restart, Step};
use super::{History, NO_RECORD, detached};
use crate::ir::{Function, FunctionId, Module, Name, OpId};
use crate::lang::log::{Banner, Extent, Moment, Pass};
use crate::solve::Location;

/// A function as a dump shows it.
struct Shown<'m> {
    function: &'m Function,
    name: &'m str,
    scope: Option<Scope>,
    record: Option<usize>,
}

impl History<'_> {
    /// The record of each function of a dump, by its id. The top function has one only where the dump shows it.
    pub(super) fn identify(
        &mut self,
        banner: &Banner,
        module: &Module,
        extent: Extent,
    ) -> Vec<usize> {
        let mut shown = self.find_by_name(banner, module, extent);
        if extent > Extent::Functions {
            self.find_renamed(&mut shown, Step::of(&banner.moment));
        }
        let record =
            |it: &Shown| (it.record).unwrap_or_else(|| self.records.add(it.name, self.dumps));
        let members: Vec<_> = shown.iter().map(record).collect();
        let gone = match extent {
            Extent::Functions => Vec::new(),
            _ => self.retire_others(&members, &shown, extent, banner, module),
        };

        let is_named_by_banner = module.language.definition().log.is_named_by_banner;
        self.current.is_anonymous = is_named_by_banner && banner.target.is_none();
        self.current.change = Change {
            dump: self.dumps,
            pass: pass_before(banner, &self.next_module_pass),
            is_first_dump: !self.has_seen_module,
        };
        let mut targets = Vec::new();
        for (&index, shown) in members.iter().zip(shown).filter(|it| *it.0 != NO_RECORD) {
            self.note_text(index, banner, module, shown);
            let record = &mut self.records.all[index];
            if is_target(record, banner) {
                record.next_pass = pass_after(banner);
                targets.push(index);
            }
        }
        self.note_step(banner, &targets, &gone, module);
        if extent == Extent::Module {
            self.has_seen_module = true;
            if banner.target.is_none() {
                self.next_module_pass = pass_after(banner);
            }
        }
        members
    }

    fn find_by_name<'m>(
        &self,
        banner: &'m Banner,
        module: &'m Module,
        extent: Extent,
    ) -> Vec<Shown<'m>> {
        let mut taken = FxHashSet::default();
        let find = |(id, function): (FunctionId, &'m Function)| {
            let scope = (extent > Extent::Functions).then(|| scope_of(module, id, function));
            let name = match module.language.definition().log.is_named_by_banner {
                true => banner.target.as_deref().unwrap_or_default(),
                false => function.name(),
            };
            let namesakes = self.records.named(name);
            let fit = |record: &Record| match (&record.scope, &scope) {
                (Some(own), Some(scope)) => {
                    (own.first() == scope.first()).then_some(2 + usize::from(own == scope))
                }
                (None, Some(_)) => Some(1),
                (_, None) if namesakes.len() == 1 => Some(0),
                // A dump of one function does not say where it is nested, so the text decides between namesakes.
                (_, None) => Some(
                    (record.function.as_ref()).map_or(0, |own| 1 + common_lines(own, function)),
                ),
            };
            let free = namesakes.iter().filter(|index| !taken.contains(*index));
            let fits =
                free.filter_map(|&index| Some((fit(&self.records.all[index])?, Reverse(index))));
            let record = match (id, extent) {
                (FunctionId::TOP, Extent::Functions) => Some(NO_RECORD),
                _ => fits.max().map(|(_, index)| index.0),
            };
            taken.extend(record);
            Shown {
                function,
                name,
                scope,
                record,
            }
        };
        module.functions().map(find).collect()
    }

    /// Gives a function with a new name the record of one that has left the module and had the same ops.
    fn find_renamed(&mut self, shown: &mut [Shown], step: Step) {
        let is_new = |it: &Shown| it.record.is_none() && !it.function.is_declaration();
        if !shown[1..].iter().any(is_new) {
            return;
        }
        let mut taken: FxHashSet<_> = shown.iter().filter_map(|it| it.record).collect();
        let mut missing = self.records.lone();
        let all = &self.records.all;
        let earlier = shown[0]
            .record
            .and_then(|top| all[top].surroundings.as_ref());
        missing.extend(
            earlier
                .iter()
                .flat_map(|it| it.borrow().members[1..].to_vec()),
        );
        // The next chunk, or the next nested module, has other names too. But it goes through passes that came before.
        let is_same_module = shown[1..].iter().any(|it| it.record.is_some())
            && !taken.iter().any(|&index| all[index].starts_with(step));
        missing.retain(|&index| {
            all[index].has_body()
                && !taken.contains(&index)
                && (is_same_module || !self.rounds.has_come_since(step, all[index].first_dump))
        });
        let mut by_ops: FxHashMap<_, Vec<usize>> = FxHashMap::default();
        for &index in missing.iter().rev() {
            let names = all[index].function.as_ref().map(op_names);
            by_ops.entry(names).or_default().push(index);
        }
        for new in shown[1..].iter_mut().filter(|it| is_new(it)) {
            let all = &self.records.all;
            // In the next input, a function has its first name again.
            let former = self.records.by_former_name.get(new.name).copied();
            let former = former.filter(|&index| all[index].starts_with(step));
            let with_same_ops = || by_ops.get_mut(&Some(op_names(new.function)))?.pop();
            // A pass that also changes the ops often leaves the old name in the new one, or in an attribute.
            let header = new.function.whole_text().lines().next().unwrap_or_default();
            let named_in_header = || match missing[..] {
                [only] if is_same_module || all[only].name.len() > 3 => {
                    Some(only).filter(|_| header.contains(&all[only].name))
                }
                _ => None,
            };
            let record = former.or_else(with_same_ops).or_else(named_in_header);
            new.record = record.filter(|&index| taken.insert(index));
            if let Some(index) = new.record {
                self.records.rename(index, new.name);
            }
        }
    }

    /// Marks the functions as gone that a dump of their module no longer shows, and gives them.
    fn retire_others(
        &mut self,
        members: &[usize],
        shown: &[Shown],
        extent: Extent,
        banner: &Banner,
        module: &Module,
    ) -> Vec<usize> {
        let (mut others, mut earlier_dumps) = (Vec::new(), FxHashSet::default());
        let mut has_lone_functions = false;
        // The first member is no function, and says nothing about which module this is.
        for (&index, shown) in members.iter().zip(shown).skip(1) {
            let record = &self.records.all[index];
            match &record.surroundings {
                Some(it) if record.scope == shown.scope && earlier_dumps.insert(Rc::as_ptr(it)) => {
                    others.extend(&it.borrow().members);
                }
                Some(_) => {}
                None => has_lone_functions |= record.function.is_some(),
            }
        }
        let members: FxHashSet<_> = members.iter().copied().collect();
        if extent == Extent::Module {
            let mut lone = self.records.lone();
            let (step, all) = (Step::of(&banner.moment), &self.records.all);
            lone.retain(|index| !members.contains(index));
            // A private function has callers. So a new pass that shows a module without it has removed it.
            let was_removed = |record: &Record| {
                record.function.as_ref().is_some_and(Function::is_private)
                    && !self.rounds.has_come_since(step, record.first_dump)
            };
            let is_lacking =
                |record: &Record| record.absence > Absence::None || was_removed(record);
            lone.retain(|&index| has_lone_functions || is_lacking(&all[index]));
            // Only the tool's result is known to be the outermost module.
            if module.language.definition().log.nests_modules && banner.moment.pass().is_some() {
                let is_named = shown[0].scope.iter().flatten().any(|it| !it.is_empty());
                self.spare_outer_functions(&mut lone, is_named);
            }
            others.extend(lone);
        }
        others.retain(|index| !members.contains(index) && !self.records.all[*index].is_gone);
        for &index in &others {
            let record = &mut self.records.all[index];
            (record.is_gone, record.function, record.surroundings) = (true, None, None);
        }
        others
    }

    /// Of the functions that a module lacks, takes out those that may be in another around it: the public ones, which
    /// passes do not remove, and all that those call.
    fn spare_outer_functions(&mut self, lacking: &mut Vec<usize>, is_module_named: bool) {
        let is_public = |record: &Record| {
            (record.function.as_ref()).is_some_and(|it| !it.is_private() && !it.is_declaration())
        };
        let mut spared: Vec<_> = lacking
            .extract_if(.., |index| is_public(&self.records.all[*index]))
            .collect();
        let mut others: FxHashSet<_> = lacking.iter().copied().collect();
        let absence = match is_module_named {
            true => Absence::FromNamedModule,
            false => Absence::FromUnnamedModule,
        };
        while let Some(index) = spared.pop() {
            if !others.is_empty() {
                spared.extend(self.records.callees(index).filter(|it| others.remove(it)));
            }
            let record = &mut self.records.all[index];
            record.absence = record.absence.max(absence);
        }
        lacking.retain(|index| others.contains(index));
    }

    /// Notes whether a function has changed, and by what pass.
    fn note_text(&mut self, index: usize, banner: &Banner, module: &Module, shown: Shown) {
        let record = &mut self.records.all[index];
        record.scope = shown.scope.or(record.scope.take());
        let hash = module.digest(shown.function).hash;
        record.absence = Absence::None;
        let was_gone = replace(&mut record.is_gone, false);
        if replace(&mut record.hash, hash) == hash && !was_gone {
            return;
        }
        record.change = match record.change.dump {
            0 => self.current.change.clone(),
            _ => Change {
                dump: self.dumps,
                pass: pass_before(banner, &record.next_pass),
                is_first_dump: false,
            },
        };
        (self.current.earlier).extend(record.function.take().map(|earlier| (index, earlier)));
        let is_top = shown.function.handle().id() == FunctionId::TOP;
        if !is_top && module.language.definition().follows_calls {
            self.records.note_references(index, module, shown.function);
        }
    }

    /// Adds the dump's step to those of the functions that it is about. It may start another input.
    fn note_step(&mut self, banner: &Banner, targets: &[usize], gone: &[usize], module: &Module) {
        let (step, all) = (Step::of(&banner.moment), &self.records.all);
        let (mut line, mut last) = (None, None);
        for &record in targets {
            if let Some(steps_before) = all[record].steps.filter(|_| all[record].starts_with(step))
            {
                let line = line.get_or_insert_with(|| {
                    let (source, span) = (module.source.clone(), module.source.line_around(0));
                    detached(&Location { source, span })
                });
                let restart = last.insert(Restart {
                    record,
                    steps_before,
                    banner: line.clone(),
                    pass: pass_before(banner, &None),
                });
                self.rounds.set_aside(&all[record], restart);
            }
        }
        if let Some(restart) = &last {
            gone.iter()
                .for_each(|&index| self.rounds.set_aside(&all[index], restart));
        }
        self.current.restart = last;
        targets
            .iter()
            .for_each(|&index| self.records.all[index].add_step(step));
        self.rounds.note(step, self.dumps);
    }
}

/// The pass that ran last before a dump, if that one was `waiting` at the dump before.
fn pass_before(banner: &Banner, waiting: &Option<Pass>) -> Option<Pass> {
    match &banner.moment {
        Moment::After(pass) => Some(pass.clone()),
        Moment::Before(_) | Moment::Unknown => waiting.clone(),
    }
}

/// The pass that is about to run after a dump.
fn pass_after(banner: &Banner) -> Option<Pass> {
    match &banner.moment {
        Moment::Before(pass) => Some(pass.clone()),
        Moment::After(_) | Moment::Unknown => None,
    }
}

/// Whether the banner's pass runs on the function, or on something around it.
pub(super) fn is_target(record: &Record, banner: &Banner) -> bool {
    let mut symbols = record.scope.iter().flatten().chain([&record.name]);
    (banner.target.as_ref()).is_none_or(|target| symbols.any(|symbol| symbol == target))
}

fn scope_of(module: &Module, id: FunctionId, function: &Function) -> Scope {
    let top = module.top();
    let first = match id {
        FunctionId::TOP => OpId::new(top.ops.len().min(2) - 1),
        _ => function.parent,
    };
    let around =
        std::iter::successors(Some(first), |&op| top.parent_op(op)).filter(|&op| op != OpId::ROOT);
    around
        .map(|op| top.text(top.defined_symbol(op).unwrap_or_default()).into())
        .collect()
}

fn op_names(function: &Function) -> Vec<Name> {
    function.ops.iter().map(|op| op.name).collect()
}

fn common_lines(a: &Function, b: &Function) -> usize {
    let lines: FxHashSet<_> = a.whole_text().lines().map(str::trim).collect();
    b.whole_text()
        .lines()
        .filter(|line| lines.contains(line.trim()))
        .count()
}

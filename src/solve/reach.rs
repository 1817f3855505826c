//! Which functions a user's rules may relate, so that those are solved together and all others apart.

use rustc_hash::FxHashSet;

use super::kind::Kind;
use super::rule_set::RuleSet;
use crate::cfg::Reach;
use crate::datalog::{BaseType, Column, RelationId};

const PLACE_TYPES: [&str; 4] = ["Op", "Value", "Block", "Function"];

impl RuleSet {
    /// Only for a program with rules of the user's. `module_wide` are the inputs whose rows any function may change.
    pub(super) fn reach_of_user(&self, module_wide: &[&str]) -> Reach {
        let program = &self.program;
        let Some(mut named) = program.named_by_local_rules(&PLACE_TYPES) else {
            return Reach::Module;
        };
        named.sort_unstable();
        named.dedup();
        let is_local = |&it: &RelationId| program.is_of_shadowing_source(it) || self.is_local(it);
        if !named.iter().all(is_local)
            || !self.joins_notes_by_place()
            || self.read_any(named.clone(), module_wide)
        {
            Reach::Module
        } else if named.iter().any(|&it| self.may_name_callee(it)) {
            Reach::Declarations
        } else {
            Reach::Calls
        }
    }

    /// Whether a built-in relation is known to have the same rows about a function in any batch. A helper may have
    /// rows only where some check needs them, and other types of number count through a batch.
    fn is_local(&self, relation: RelationId) -> bool {
        let declaration = self.program.declaration(relation);
        let is_plain = |column: &Column| {
            is_place(column) || column.type_name == "number" || column.base == BaseType::Symbol
        };
        let is_public = declaration.annotations.iter().any(|it| it.name == "public");
        declaration.name == "setting"
            || (declaration.is_input || is_public)
                && declaration.columns.iter().any(is_place)
                && declaration.columns.iter().all(is_plain)
    }

    /// Whether a row may lead from a call to a function with no body, or say something of one that follows from calls.
    fn may_name_callee(&self, relation: RelationId) -> bool {
        let declaration = self.program.declaration(relation);
        let has = |kind| declaration.columns.iter().any(|it| Kind::of(it) == kind);
        has(Kind::Function)
            && match declaration.is_input {
                true => has(Kind::Op),
                false => !self.program.is_of_shadowing_source(relation),
            }
    }

    /// A note that shares only a name with its fault may be in any function.
    fn joins_notes_by_place(&self) -> bool {
        self.checks.iter().all(|check| {
            let notes = check.notes.iter().map(|it| (it.item.relation, &it.key));
            let paths = check.paths.iter().map(|it| (it.item.relation, &it.key));
            let fault = &self.program.declaration(check.fault.relation).columns;
            notes.chain(paths).all(|(relation, key)| {
                !self.program.is_of_shadowing_source(relation)
                    || key.iter().any(|&column| is_place(&fault[column]))
            })
        })
    }

    /// Whether some of the relations follow from one of the inputs.
    fn read_any(&self, mut relations: Vec<RelationId>, inputs: &[&str]) -> bool {
        let mut seen: FxHashSet<_> = relations.iter().copied().collect();
        while let Some(relation) = relations.pop() {
            let read = self.program.dependencies(relation).into_iter();
            relations.extend(read.filter(|&it| seen.insert(it)));
        }
        let mut inputs = inputs.iter().filter_map(|name| self.program.relation(name));
        inputs.any(|input| seen.contains(&input))
    }
}

fn is_place(column: &Column) -> bool {
    Kind::PLACES.contains(&Kind::of(column))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::datalog::{Options, RuleSource};
    use crate::ir::Language;

    fn compile(text: &str) -> RuleSet {
        let source = RuleSource {
            name: "own.dl".into(),
            text: format!(".decl found(Op: Op)\n{text}").into(),
        };
        RuleSet::compile(Language::Mlir, vec![source], Options::default())
            .unwrap_or_else(|error| panic!("{error}"))
    }

    #[test]
    fn rules_whose_places_join_their_atoms_stay_within_calls() {
        let rules = compile(
            r#"
            found(Op) :- allocates(Op, Value), !frees(_, Value), !setting("lenient").
            found(Op) :- op(Op, Name), banned(Name), op_block(Op, Block), block_function(Block, Function),
                function(Function, Symbol), starts_with(Symbol, "@hot").
            found(Op) :- block_start(Block, _), Op = max Last : { op_block(Last, Block) }.
            found(Op) :- allocates(Op, Value), Count = count : { uses(_, Value) }, Count + 1 > 3.
            found(Op) :- uses(Op, Value), frees(Free, Value), Free < Op, reaches(Free, Op).
            frees(Op, Value) :- op(Op, "my.release"), operand(Op, 0, Value).
            .decl banned(Name: symbol)
            banned("memref.copy").
            "#,
        );
        assert_eq!(rules.reach, Reach::Calls);
    }

    #[test]
    fn a_rule_that_looks_at_callees_ties_the_callers_of_a_declaration() {
        let rules = compile("found(Op) :- calls(Op, Callee), calls(Other, Callee), Other < Op.");
        assert_eq!(rules.reach, Reach::Declarations);
    }

    #[test]
    fn rules_that_may_relate_any_two_functions_need_the_whole_module() {
        for text in [
            "found(Op) :- op(Op, Name), op(Other, Name), Other < Op.",
            r#"found(Op) :- allocates(Op, _), !op(_, "my.init")."#,
            "found(Op) :- allocates(Op, _), Count = count : { allocates(_, _) }, Count > 9.",
            "found(Op) :- allocates(Op, _), Place = rank Op : { allocates(Op, _) }, Place > 9.",
            ".decl seen(Name: symbol) seen(Name) :- op(_, Name).",
            "found(Op) :- op(Op, _), Op < 9.",
            "found(Op) :- op(Op, _), Next = Op + 1, op(Next, _).",
            "found(Op) :- op(Op, _), op_segment(Op, Segment), Segment < 9.",
            "found(Op) :- storage_slot(Op, _, 0).",
            r#"found(Op) :- flang_tag(Op, _, "any access")."#,
            r#"@check(name = "own", message = "m") .decl fault(Name: symbol, Op: Op)
               @note(of = "fault", message = "m") .decl alike(Name: symbol, Other: Op)
               fault(Name, Op) :- op(Op, Name). alike(Name, Op) :- op(Op, Name)."#,
        ] {
            assert_eq!(compile(text).reach, Reach::Module, "{text}");
        }
    }

    /// Otherwise the keys of `Incremental` would have to cover them, and no file could be checked piece by piece.
    #[test]
    fn no_built_in_check_follows_from_an_input_about_the_whole_module() {
        let rules = RuleSet::compile(Language::Mlir, Vec::new(), Options::default()).unwrap();
        let is_shown = |&it: &RelationId| {
            let annotations = &rules.program.declaration(it).annotations;
            annotations.iter().any(|it| it.name != "public")
        };
        let shown = rules
            .program
            .annotated_relations()
            .filter(is_shown)
            .collect();
        let inputs = Language::Mlir.definition().module_wide_facts;
        assert!(!rules.read_any(shown, inputs));
        assert!(rules.read_any(vec![rules.program.relation("flang_tag").unwrap()], inputs));
    }
}

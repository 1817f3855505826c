//! Every relation that Rust reads by name, with its columns in the order that Rust expects.
//! A test holds the list to the rules. Findings need no entry: annotations lead to those.

/// A relation of the built-in rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Relation {
    pub(crate) name: &'static str,
}

macro_rules! relations {
    ($($constant:ident = $name:ident($($column:ident),*);)*) => {
        $(pub(crate) const $constant: Relation = Relation { name: stringify!($name) };)*

        #[cfg(test)]
        const COLUMNS: &[(Relation, &[&str])] = &[$(($constant, &[$(stringify!($column)),*])),*];
    };
}

relations! {
    // Before all else, where calls through pointers go.
    CALLS_ADDRESS = calls_address(Call, Taker);
    // Whether a check has to follow integers.
    FIRST_LOOK = first_look();
    NEEDS_SECOND_LOOK = needs_second_look();
    // The summary.
    IS_OWNER = is_owner(Owner);
    ALLOCATION = allocation(Op);
    UNFOLLOWED_ALLOCATION = unfollowed_allocation(Op);
    SOURCE_NAME = source_name(Value, Name);
    RELEASE = release(Op);
    BEGINS = begins(Op, Owner);
    // Names and places, where the caller supplies the facts.
    OP = op(Op, Name);
    VALUE_NAME = value_name(Value, Name);
    FUNCTION = function(Function, Name);
    LINE = line(Op, Line);
    DEFINED_AT = defined_at(Value, Op);
    BLOCK_START = block_start(Block, Op);
    ENTRY_BLOCK = entry_block(Function, Block);
    // The public relations, as typed questions and in pictures.
    ALLOCATES = allocates(Op, Value);
    FREES = frees(Op, Value);
    FORWARDS = forwards(From, To);
    REACHES = reaches(A, B);
    LIVE_AT = live_at(Value, Op);
    MAY_FREE = may_free(Op, Value);
    MUST_FREE = must_free(Op, Value);
    MAY_BE_FREED_AT = may_be_freed_at(Value, Op);
    MUST_BE_FREED_AT = must_be_freed_at(Value, Op);
    // What an editor shows of a value.
    DESCRIBED_TYPE = described_type(Value, Type);
    DESCRIBED_SOURCE = described_source(Value, Source, Link);
    // The way to a fault that was found path by path.
    EXACT_FAULTY_STATE = exact_faulty_state(Op, Value, Fault, Step, Slice, Source, Entry, Map);
    PATH_STATE = path_state(Step, Slice, Source, Entry, Map);
    STATE_JUMP = state_jump(End, Slice, Head, Live, Edge);
    STATE_BRANCH = state_branch(End, Slice, Flag, Truth, Head, Live, Edge);
    ENTERS_CALLEE = enters_callee(Callee, Inner, Followed, End, Slice, Source, Entry, Map, Kept);
    LEAVES_CALLEE = leaves_callee(Callee, Inner, Followed, Results);
    NEXT_STATE = next_state(Step, Slice, Source, Entry, Map, Next, Followed, After, Edge);
    SHARED_LEAK = shared_leak(Step, Slice, Source, Entry, Map);
    OUTLOOK = outlook(Step, Slice, Source, Entry, Map, Outlook);
    BEARS_ON_FAULT = bears_on_fault(Op, Variable);
    TELLING_EDGE = telling_edge(Op, Edge);
    FAULTS_BESIDE = faults_beside(Op, Count);
    CALL_STEP = call_step(End, Call, Callee, Next);
    BIRTH_REMARK = birth_remark(Status, Message);
    STATUS_REMARK = status_remark(Before, After, Message);
    SOURCE_PLACE = source_place(Source, Op, Value);
    STEP_PLACE = step_place(Step, Op, Value);
    CHOICE_STEP = choice_step(Step, Op, Flag, Target, Action);
    CHOICE_SHOWN = choice_shown(Action, Content, Flag);
    // Live ranges.
    ASKED = asked(Value, Kind);
    ASKED_PATH = asked_path(Begin, End);
    RANGED = ranged(Value, Kind);
    INTRODUCER = introducer(Value, Introducer);
    RANGE_STRETCH = range_stretch(Value, First, Last);
    OVERLAP = overlap(Value, Overlap);
    RANGE_DEFINITION = range_definition(Value, Block, Op);
    RANGE_USE = range_use(Value, Op);
    LAST_USER = last_user(Value, Op);
    BOUNDARY_EDGE = boundary_edge(Value, Block);
    DEAD_DEFINITION = dead_definition(Value, Op);
    RANGE_ESCAPE = range_escape(Value, Op);
    RANGE_UNKNOWN_USE = range_unknown_use(Value, Op);
    INNER_SCOPE = inner_scope(Value, Scope);
    UNENCLOSED_PHI = unenclosed_phi(Value, Phi);
    // Memory.
    MEMORY_TOTAL = memory_total(Function, Bytes, Least);
    MEMORY_PEAK = memory_peak(Function, Space, Bytes, Op);
    MEMORY_LEAST_PEAK = memory_least_peak(Function, Space, Bytes);
    MEMORY_LEVEL = memory_level(Function, Space, Op, During, After);
    MEMORY_BUFFER = memory_buffer(Function, Space, Buffer, Shown, Bytes, First, Last);
    MEMORY_HELD_AT_PEAK = memory_held_at_peak(Function, Space, Buffer);
    MEMORY_OTHER_AT_PEAK = memory_other_at_peak(Function, Space, Op, Bytes, Why);
    MEMORY_UNCOUNTED = memory_uncounted(Function, Space, Op, Why);
    MEMORY_LAST_USE = memory_last_use(Buffer, Use, Idle);
    MEMORY_LATE_FREE = memory_late_free(Buffer, Free, Ops);
    MEMORY_PLAN = memory_plan(Function, Plan, Title, Bytes, Peak, Op);
    MEMORY_PLACED = memory_placed(Function, Plan, Buffer, Offset, Bytes, First, Last);
    MEMORY_OVERLAP = memory_overlap(Function, Plan, Buffer, Other, Offset, Bytes, Overwrite, Read);
    // Alias tags.
    ASKED_TAGS = asked_tags(A, B);
    NO_ALIAS = no_alias(A, B);
    ALIAS_REASON = alias_reason(A, B, Reason);
    SHOWN_PATH = shown_path(Tag, Place, Text);
    LISTED_ACCESS = listed_access(Op);
    FLANG_TAG = flang_tag(Op, Tree, Type);
    FLANG_PARENT = flang_parent(Type, Parent);
    DESCRIPTOR_FIELD = descriptor_field(Op, Rank, Offset);
}

/// What gives names and places to supplied ids.
pub(crate) const NAMING: [Relation; 8] = [
    OP,
    VALUE_NAME,
    FUNCTION,
    LINE,
    DEFINED_AT,
    BEGINS,
    BLOCK_START,
    ENTRY_BLOCK,
];

#[cfg(test)]
mod tests {
    use super::COLUMNS;
    use crate::Checker;
    use crate::ir::Language;

    #[test]
    fn the_rules_declare_each_with_those_columns() {
        let checker = Checker::new();
        let rules = checker.rule_set(Language::Mlir).unwrap();
        for &(relation, columns) in COLUMNS {
            let declared = &rules.program.declaration(rules.relation(relation).unwrap());
            let names: Vec<_> = declared.columns.iter().map(|it| it.name.as_str()).collect();
            assert_eq!(names, columns, "{relation:?}");
        }
    }
}

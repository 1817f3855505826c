//! The rules of `rules/core/lifetime.dl` that these facts reach, compiled by ascent.

use ascent::aggregators::min;

use super::{Facts, Fault};

type Op = u32;
type Value = u32;
type Block = u32;
type Function = u32;

ascent::ascent! {
    struct Lifetimes;

    relation op_block(Op, Block);
    relation block_function(Block, Function);
    relation exit_block(Function, Block);
    relation edge(Block, Block);
    relation allocates(Op, Value);
    relation frees(Op, Value);
    relation uses(Op, Value);
    relation forwards(Value, Value);

    relation owner(Value, Value);
    owner(buffer, buffer) <-- allocates(_, buffer);
    owner(to, buffer) <-- owner(from, buffer), forwards(from, to);

    relation ends(Op, Value);
    ends(op, buffer) <-- frees(op, value), owner(value, buffer);

    relation born_in(Value, Block);
    born_in(buffer, block) <-- allocates(op, buffer), op_block(op, block);

    relation ended_in(Value, Block, Op);
    ended_in(buffer, block, op) <-- ends(op, buffer), op_block(op, block);

    relation first_end(Value, Block, Op);
    first_end(buffer, block, first) <-- ended_in(buffer, block, _), agg first = min(op) in ended_in(buffer, block, op);

    relation freed_on_entry(Value, Block);
    freed_on_entry(buffer, next) <-- first_end(buffer, block, _), edge(block, next), !born_in(buffer, next);
    freed_on_entry(buffer, next) <-- freed_on_entry(buffer, block), edge(block, next), !born_in(buffer, next);

    relation held_on_entry(Value, Block);
    held_on_entry(buffer, next) <-- born_in(buffer, block), !first_end(buffer, block, _), edge(block, next);
    held_on_entry(buffer, next) <-- held_on_entry(buffer, block), !first_end(buffer, block, _), edge(block, next);

    relation watched(Op, Value, Block);
    watched(op, buffer, block) <-- uses(op, value), owner(value, buffer), op_block(op, block);
    watched(op, buffer, block) <-- ended_in(buffer, block, op);

    relation found_freed_in_block(Op, Value);
    found_freed_in_block(op, buffer) <-- watched(op, buffer, block), first_end(buffer, block, first), if first < op;

    relation found_freed(Op, Value);
    found_freed(op, buffer) <-- found_freed_in_block(op, buffer);
    found_freed(op, buffer) <-- watched(op, buffer, block), freed_on_entry(buffer, block);

    relation found_held(Op, Value);
    found_held(op, buffer) <--
        found_freed(op, buffer), !found_freed_in_block(op, buffer), op_block(op, block), held_on_entry(buffer, block);

    relation can_return(Block);
    can_return(block) <-- exit_block(_, block);
    can_return(block) <-- can_return(next), edge(block, next);

    relation lost(Value);
    lost(buffer) <--
        born_in(buffer, birth), block_function(birth, function), exit_block(function, exit),
        held_on_entry(buffer, exit);
    lost(buffer) <-- born_in(buffer, birth), held_on_entry(buffer, birth), can_return(birth);

    relation sometimes_released(Value);
    sometimes_released(buffer) <-- lost(buffer), first_end(buffer, block, _), can_return(block);

    relation fault(Op, Value, bool, bool);
    fault(op, buffer, false, true) <-- found_freed(op, buffer), !found_held(op, buffer);
    fault(op, buffer, false, false) <-- found_held(op, buffer);
    fault(op, buffer, true, true) <-- lost(buffer), !sometimes_released(buffer), allocates(op, buffer);
    fault(op, buffer, true, false) <-- sometimes_released(buffer), allocates(op, buffer);
}

pub fn solve(facts: &Facts) -> Vec<Fault> {
    let pairs = |rows: &[[u32; 2]]| rows.iter().map(|&row| row.into()).collect();
    let mut program = Lifetimes {
        op_block: pairs(&facts.op_block),
        block_function: pairs(&facts.block_function),
        exit_block: pairs(&facts.exit_block),
        edge: pairs(&facts.edge),
        allocates: pairs(&facts.allocates),
        frees: pairs(&facts.frees),
        uses: pairs(&facts.uses),
        forwards: facts
            .views
            .iter()
            .map(|&[_, to, from]| (from, to))
            .collect(),
        ..Lifetimes::default()
    };
    program.run();
    let faults = program.fault.into_iter();
    faults
        .map(|(op, buffer, is_leak, is_must)| Fault {
            op,
            buffer,
            is_leak,
            is_must,
        })
        .collect()
}

"""Type hints for an op's custom syntax, from its `assemblyFormat` and its type constraints.

A hint is `WRITTEN | OPERANDS | RESULTS`; docs/structure.md explains it. Where the format leaves
any doubt, a type is `_` or there is no hint.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any

Record = dict[str, Any]
Records = dict[str, Any]

TOKEN = re.compile(r"`[^`]*`|\$?[\w-]+(?:<\w+>)?|\S")
OPENERS, CLOSERS = ("`(`", "`[`", "`{`", "`<`"), ("`)`", "`]`", "`}`", "`>`")
NOT_PRINTED = (
    "``",
    "` `",
    "`\\n`",
    "^",
    "attr-dict",
    "attr-dict-with-keyword",
    "prop-dict",
)
BUILT_TYPES = {
    "Index": "index",
    "I1": "i1",
    "I32": "i32",
    "I64": "i64",
    "F32": "f32",
    "F64": "f64",
}
MOST_VARIANTS = 64


@dataclass
class Value:
    """An operand or a result, or a group of them."""

    name: str
    varies: bool
    fixed_type: str | None


@dataclass
class Directive:
    """Such as `type($x)`; with no name, an optional group."""

    name: str
    inside: list["Element"]
    otherwise: list["Element"]


Element = str | Directive


def parse(tokens: Iterator[str]) -> list[Element]:
    """The elements up to the next unmatched `)`."""
    elements: list[Element] = []
    for token in tokens:
        last = elements[-1] if elements else None
        if token == ")":
            break
        if token != "(":
            if token not in (",", "?", *NOT_PRINTED):
                elements.append(token)
        elif last == ":" and isinstance(group := elements[-2], Directive):
            elements.pop()
            group.otherwise = parse(tokens)
        elif isinstance(last, str) and re.match(
            r"custom|ref|oilist|qualified|.*type$", last
        ):
            elements[-1] = Directive(last, parse(tokens), [])
        else:
            elements.append(Directive("", parse(tokens), []))
    return elements


def variants(elements: list[Element]) -> list[list[Element]]:
    """Each way to take or leave the optional groups."""
    found: list[list[Element]] = [[]]
    for element in elements:
        choices = [[element]]
        if isinstance(element, Directive) and not element.name:
            choices = variants(element.inside) + variants(element.otherwise)
        found = [start + choice for start in found for choice in choices][
            :MOST_VARIANTS
        ]
    return found


def mentions(elements: list[Element]) -> Iterator[tuple[str, bool]]:
    """Each `$name` that is printed, and whether C++ or the writer of the text decides its place."""
    for element in elements:
        if isinstance(element, str):
            yield (
                element.removeprefix("$")
                if element.startswith("$")
                else f"<{element}>",
                False,
            )
        elif not element.name.endswith(("type", "ref")):
            is_free = element.name.startswith(("custom", "oilist"))
            for name, inner in mentions(element.inside + element.otherwise):
                yield name, is_free or inner


def values(records: Records, dag: Record) -> list[Value]:
    found = []
    for index, (reference, name) in enumerate(dag["args"]):
        record = records[reference["def"]]
        if "OpVariable" in record["!superclasses"]:
            record = records[record["constraint"]["def"]]
        kinds = set(record["!superclasses"])
        if "TypeConstraint" in kinds:
            varies = bool(kinds & {"Variadic", "Optional"})
            base = records[record["baseType"]["def"]] if varies else record
            found.append(Value(name or f"#{index}", varies, built_type(base)))
    return found


def built_type(constraint: Record) -> str | None:
    call = constraint.get("builderCall") or ""
    if width := re.fullmatch(r"\$_builder\.getIntegerType\((\d+)\)", call):
        return f"i{width[1]}"
    named = re.fullmatch(r"\$_builder\.get(\w+)Type\(\)", call)
    return BUILT_TYPES.get(named[1]) if named else None


def type_subject(element: Element) -> str | None:
    """The name in `type($name)` or `$name`; `<operands>` for `type(operands)`."""
    while isinstance(element, Directive) and element.name in ("qualified", "type"):
        element = element.inside[0]
    return next(mentions([element]))[0] if isinstance(element, str) else None


def written_part(elements: list[Element]) -> list[Element]:
    """From the first `:` or `->` outside brackets. It is empty if there is none."""
    depth = 0
    for index, element in enumerate(elements):
        depth += (element in OPENERS) - (element in CLOSERS)
        if depth == 0 and element in ("`:`", "`->`"):
            return elements[index:]
    return []


def bind(written: list[Element], varying: set[str]) -> tuple[list[str], dict[str, str]]:
    """The pattern for what is written, and the variable of each name."""
    pattern: list[str] = []
    types: dict[str, str] = {}

    def variable(element: Element, is_list: bool) -> str:
        name = type_subject(element) or ""
        letter = ascii_uppercase[len(types)]
        types[name] = letter + ("..." if is_list and name in varying else "")
        return letter + ("..." if is_list else "")

    for element in written:
        if isinstance(element, str) and element.startswith("`") and element != "`|`":
            pattern.append(element.strip("`"))
        elif isinstance(element, Directive) and element.name == "functional-type":
            sides = [type_subject(side) or "" for side in element.inside]
            varying = varying | set(sides)
            pattern += [
                variable(element.inside[0], True),
                "->",
                variable(element.inside[1], True),
            ]
        elif (
            isinstance(element, Directive)
            and element.name in ("type", "qualified")
            and is_type(element)
        ):
            pattern.append(variable(element, type_subject(element) in varying))
        else:
            return [*pattern, ".."], types
    return pattern, types


def is_type(directive: Directive) -> bool:
    return directive.name == "type" or isinstance(directive.inside[0], Directive)


def infer(
    types: dict[str, str],
    operands: list[Value],
    results: list[Value],
    traits: list[Record],
) -> None:
    """Adds the types that the op's constraints give."""
    groups = [
        trait["values"] for trait in traits if "AllTypesMatch" in trait["!superclasses"]
    ]
    for trait in traits:
        if trait.get("trait") == "SameOperandsAndResultType":
            groups.append([value.name for value in operands + results])
        elif trait.get("trait") == "SameTypeOperands":
            groups.append([value.name for value in operands])
    for _ in range(2):
        for group in groups:
            known = [
                types[name] for name in group if "..." not in types.get(name, "...")
            ]
            types.update(
                {name: known[0] for name in group if known and name not in types}
            )
        for trait in traits:
            if (
                "TypesMatchWith" in trait["!superclasses"]
                and len(of := types.get(trait["lhs"], "")) == 1
            ):
                how = trait["transformer"].strip()
                if how == "$_self":
                    types.setdefault(trait["rhs"], of)
                elif re.fullmatch(
                    r"[:\w]*cast<[:\w]+>\(\$_self\)\.getElementType\(\)", how
                ):
                    types.setdefault(trait["rhs"], f"element({of})")
                elif re.fullmatch(r"[:\w]*getI1SameShape\(\$_self\)", how):
                    types.setdefault(trait["rhs"], f"bool({of})")


def terms(listed: list[Value], types: dict[str, str]) -> str:
    """At most one term may repeat, so everything from the first to the last such becomes one."""
    found = []
    for value in listed:
        term = types.get(value.name) or value.fixed_type or "_"
        found.append(term + "*" if value.varies and not term.endswith("...") else term)
    repeating = [index for index, term in enumerate(found) if term.endswith("*")]
    if repeating:
        middle = slice(repeating[0], repeating[-1] + 1)
        kinds = {term.removesuffix("*") for term in found[middle]}
        found[middle] = [f"{kinds.pop()}*" if len(kinds) == 1 else "_*"]
    return " ".join(found) if set(found) - {"_", "_*"} else ""


def in_text_order(elements: list[Element], operands: list[Value]) -> list[Value]:
    """Operands whose order is free become one group, with a type if they all have the same."""
    by_name = {value.name: value for value in operands}
    ordered: list[Value] = []
    for name, is_free in mentions(elements):
        if name == "<operands>":
            return operands
        if value := by_name.get(name):
            ordered.append(Value("", True, value.fixed_type) if is_free else value)
    return ordered


def type_hints(records: Records, op: Record, traits: list[Record]) -> list[str]:
    if any(trait.get("cppInterfaceName") == "LinalgOp" for trait in traits):
        return ["-> A... | | A..."]
    if not op["assemblyFormat"] or op["regions"]["args"]:
        return []
    elements = parse(iter(TOKEN.findall(op["assemblyFormat"])))
    operands, results = values(records, op["arguments"]), values(records, op["results"])
    varying = {value.name for value in operands + results if value.varies}
    ordered = in_text_order(elements, operands)
    hints: dict[str, set[str]] = {}
    for variant in variants(elements):
        pattern, types = bind(
            written_part(variant), varying | {"<operands>", "<results>"}
        )
        infer(types, operands, results, traits)
        if "<operands>" in types:
            used = types["<operands>"] if ordered == operands else ""
        else:
            used = terms(ordered, types)
        made = types.get("<results>") or terms(results, types)
        hints.setdefault(" ".join(pattern), set()).add(f"{used} | {made}")
    clear = {
        pattern: found.pop() for pattern, found in hints.items() if len(found) == 1
    }
    return [
        " ".join(f"{pattern} | {rest}".split())
        for pattern, rest in clear.items()
        if rest != " | "
    ]

"""What an op's ODS interfaces say about buffers: its views, its reads and writes, and how its regions run.

A written table overrides all of this, and adds what ODS leaves to C++.
"""

from collections.abc import Iterable

from type_hints import Record, Records

# Their regions do not run in the order of the text, or hold handles and no buffers.
UNDESCRIBED = ("async.", "transform.")

VIEW_INTERFACES = {"ViewLikeOpInterface", "FortranObjectViewOpInterface"}


def values_of(records: Records, dag: Record) -> list[Record]:
    """The operands or results, without the attributes."""

    def is_value(argument: Record) -> bool:
        inner = argument.get("constraint")
        constraint = records[inner["def"]] if inner else argument
        return "TypeConstraint" in constraint["!superclasses"]

    arguments = (records[reference["def"]] for reference, _ in dag["args"])
    return [argument for argument in arguments if is_value(argument)]


def buffer_effects(
    records: Records, op: Record, traits: Iterable[Record], interfaces: set[str]
) -> list[str]:
    """Which of `allocates`, `frees` and `views` ODS declares for the op."""
    values = values_of(records, op["arguments"]) + values_of(records, op["results"])
    references = [
        *(effect for value in values for effect in value.get("decorators") or []),
        *(effect for trait in traits for effect in trait.get("effects") or []),
    ]
    declared = {
        records[reference["def"]].get("effect", "").split("::")[-1]
        for reference in references
    }
    found = {
        "allocates": "Allocate" in declared,
        "frees": "Free" in declared,
        "views": bool(interfaces & VIEW_INTERFACES),
    }
    return [word for word, is_declared in found.items() if is_declared]


def access_facts(records: Records, op: Record) -> list[str]:
    """What the op does to its memrefs. Custom syntax may reorder them, so nothing unless it does the same to all."""

    def is_memref(value: Record) -> bool:
        inner = value.get("constraint")
        constraint = records[inner["def"]] if inner else value
        return "memref" in str(constraint.get("summary")).lower()

    def effects_on(value: Record) -> frozenset[str]:
        decorators = (records[each["def"]] for each in value.get("decorators") or [])
        return frozenset(each.get("effect", "").split("::")[-1] for each in decorators)

    operands = values_of(records, op["arguments"])
    kinds = {effects_on(value) for value in operands if is_memref(value)}
    modes = [mode for mode in ("Read", "Write") if any(mode in kind for kind in kinds)]
    if len(kinds) != 1:
        return []
    return [f'may_access_buffers("{mode.lower()}")' for mode in modes]


def region_flow(
    records: Records, op: Record, interfaces: set[str]
) -> dict[str, object]:
    """Nothing for a loop with results, since only C++ says which values it carries."""
    regions = [(records[region["def"]], name) for region, name in op["regions"]["args"]]
    if "LoopLikeOpInterface" in interfaces:
        is_plain = len(regions) == 1 and not op["results"]["args"]
        return {"flow": "loop"} if is_plain else {}
    if "RegionBranchOpInterface" not in interfaces:
        return {}
    if [name for _, name in regions] == ["thenRegion", "elseRegion"]:
        has_flag = any(
            name == "condition" and values_of(records, {"args": [(argument, name)]})
            for argument, name in op["arguments"]["args"]
        )
        return {"flow": "if", "roles.condition": "operands[0]" if has_flag else ""}
    if any("VariadicRegion" in region["!superclasses"] for region, _ in regions):
        return {"flow": "one-of"}
    return {"flow": "once"} if len(regions) == 1 else {}


def effect_keys(
    records: Records, op: Record, interfaces: set[str], has_branching_regions: bool
) -> dict[str, object]:
    """`has_branching_regions` says whether any op of the dialect takes values from terminators."""
    keys = region_flow(records, op, interfaces)
    keys["facts"] = access_facts(records, op)
    if "ViewLikeOpInterface" in interfaces:
        keys["effects"] = ["views(result, operands[0])"]
    if "RegionBranchTerminatorOpInterface" in interfaces and has_branching_regions:
        keys["effects"] = []
        if "ReturnLike" in interfaces:
            keys["roles.yields"] = "operands"
    return keys

//! Alias tags, through the library.

use proptest::prelude::*;
use tenure::Checker;
use tenure::tbaa::{Forest, TagId, Tree, TypeId, Verdict};

#[test]
fn each_verdict_has_its_reason() {
    let (checker, mut forest) = (Checker::new(), Forest::new());
    let root = forest.root("C");
    let [int, float] = ["int", "float"].map(|name| forest.scalar(name, root));
    let point = forest.record("Point", [(int, 0), (int, 4)]);
    let [x, y, between] = [0, 4, 2].map(|offset| Some(forest.tag(point, int, offset)));
    let [int, float] = [int, float].map(|scalar| Some(forest.scalar_tag(scalar)));
    let foreign = Some(forest.any_access(Tree::Unified));
    for (a, b, verdict, reason) in [
        (int, float, Verdict::NoAlias, "part below `C`"),
        (
            x,
            y,
            Verdict::NoAlias,
            "part in `Point`, at offsets 0 and 4",
        ),
        (
            int,
            y,
            Verdict::MayAlias,
            "`int` at offset 4 of `Point` leads through `int`",
        ),
        (x, x, Verdict::MayAlias, "the same"),
        (x, foreign, Verdict::MayAlias, "different roots"),
        (float, between, Verdict::MayAlias, "LLVM rejects"),
        (x, None, Verdict::MayAlias, "no tag"),
    ] {
        let alias = checker.alias(&forest, a, b).unwrap();
        assert_eq!(alias.verdict, verdict, "{reason}");
        assert!(alias.reason.contains(reason), "{}", alias.reason);
    }
    assert_eq!(
        checker.alias(&forest, y, None).unwrap().paths,
        [vec!["C", "int", "Point+4"], vec![]]
    );
}

#[test]
fn equal_tags_are_one_tag() {
    let mut forest = Forest::new();
    let [f, again, g] = ["f", "f", "g"].map(|name| forest.any_data_access(Tree::Function(name)));
    assert_eq!(f, again);
    assert_ne!(f, g);
    assert_eq!(
        forest.path(f),
        ["Flang function root f", "any access", "any data access"]
    );
}

#[test]
fn a_long_chain_of_aliases_is_read_without_recursion() {
    const DEPTH: usize = 10_000;
    let types = (1..=DEPTH).map(|n| {
        format!(
            "#t{n} = #llvm.tbaa_type_desc<id = \"t\", members = {{<#t{}, 0>}}>\n",
            n - 1
        )
    });
    let text = format!(
        "#t0 = #llvm.tbaa_root<id = \"root\">\n{}llvm.func @f(%p: !llvm.ptr) {{
           %x = llvm.load %p {{tbaa = [#llvm.tbaa_tag<base_type = #t{DEPTH}, access_type = #t{DEPTH}, offset = 0>]}}
             : !llvm.ptr -> i32
           llvm.return
         }}",
        types.collect::<String>()
    );
    let checker = Checker::new();
    let module = checker.read_mlir(&text).unwrap();
    let tags = checker.analyse(&module).unwrap().tags().unwrap();
    let load = module
        .function_named("f")
        .unwrap()
        .walk()
        .find(|op| op.name() == "llvm.load")
        .unwrap();
    let tag = tags.of(load.handle()).unwrap().tag.unwrap();
    assert_eq!(tags.forest.path(tag).len(), DEPTH + 1);
    assert_eq!(checker.check(&module).unwrap().findings, []);
}

/// Every tag with that base, and the members that it goes through, outermost first.
fn fields(forest: &mut Forest, base: TypeId) -> Vec<(TagId, Vec<(TypeId, i64)>)> {
    let (mut found, mut waiting) = (Vec::new(), vec![(base, Vec::new())]);
    while let Some((inner, way)) = waiting.pop() {
        let members = forest[inner].members.clone();
        if members.len() == 1 {
            let offset = way.iter().map(|&(_, offset)| offset).sum();
            found.push((
                forest.tag(base, inner, offset),
                [way, vec![(inner, 0)]].concat(),
            ));
        } else {
            waiting.extend(members.iter().map(|member| {
                (
                    member.descriptor,
                    [&way[..], &[(inner, member.offset)]].concat(),
                )
            }));
        }
    }
    found
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    /// In C's terms: `a.b.c` can be `p->b.c` or `*q`, and nothing whose spelling ends otherwise.
    #[test]
    fn two_fields_alias_when_one_spelling_ends_the_other(
        records in prop::collection::vec(any::<[prop::sample::Index; 2]>(), 1..4),
    ) {
        let (checker, mut forest) = (Checker::new(), Forest::new());
        let root = forest.root("C");
        let mut types = vec![forest.scalar("int", root), forest.scalar("float", root)];
        for (number, [first, second]) in records.into_iter().enumerate() {
            let members = [(*first.get(&types), 0), (*second.get(&types), 4 << number)];
            types.push(forest.record(&format!("S{number}"), members));
        }
        let all: Vec<_> = types.into_iter().flat_map(|base| fields(&mut forest, base)).collect();
        for (a, way_a) in &all {
            for (b, way_b) in &all {
                let may_alias = checker.alias(&forest, *a, *b).unwrap().verdict == Verdict::MayAlias;
                prop_assert_eq!(may_alias, way_a.ends_with(way_b) || way_b.ends_with(way_a));
            }
        }
    }
}

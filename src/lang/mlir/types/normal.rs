//! One spelling for each type.

use super::text::{is_scalar, split_shape};
use crate::facts::structure::types::NormalType;
use crate::ir::{Module, scan};
use crate::lang::mlir::aliases::unalias;

/// A type that takes more steps than this, through its aliases, stays unknown.
const MOST_STEPS: u32 = 200;

/// `None` where the text is not known to be a type.
pub(super) fn of(text: &str, module: &Module) -> Option<NormalType> {
    Normaliser { module, steps: 0 }.normal(text)
}

struct Normaliser<'m> {
    module: &'m Module,
    steps: u32,
}

fn without_spaces(text: &str) -> String {
    scan::tokens(text).map(|token| token.text).collect()
}

impl Normaliser<'_> {
    fn step(&mut self) -> Option<()> {
        self.steps += 1;
        (self.steps <= MOST_STEPS).then_some(())
    }

    fn normal(&mut self, text: &str) -> Option<NormalType> {
        self.step()?;
        let text = unalias(self.module, text.trim());
        if text.starts_with('(') {
            let outline = "function".into();
            return Some(NormalType {
                exact: None,
                outline,
            });
        }
        let (name, parameters) = match text.split_once('<') {
            Some((name, rest)) => (name.trim_end(), rest.strip_suffix('>')?),
            None => (text, ""),
        };
        let mut parameters = scan::comma_separated(parameters);
        match name {
            "memref" | "tensor" | "vector" | "complex" => {
                let element = self.shaped(parameters.next()?)?;
                let extras: Option<String> = parameters.map(|it| self.extra(name, it)).collect();
                let exact = element.exact.zip(extras);
                Some(NormalType {
                    exact: exact.map(|(element, extras)| format!("{name}<{element}{extras}>")),
                    outline: format!("{name}<{}>", element.outline),
                })
            }
            // The parser of these skips whatever follows the name, and scripts do write something there.
            _ if name.starts_with("!transform.any_") => Some(NormalType::plain(name)),
            _ if name == "tuple" || name.starts_with('!') && name.contains('.') => {
                let exact = parameters
                    .enumerate()
                    .map(|(index, it)| self.parameter(index, it));
                let exact: Option<Vec<_>> = exact.collect();
                let exact = exact.map(|parameters| match parameters.join(",").as_str() {
                    "" | "0" => name.into(),
                    parameters => format!("{name}<{parameters}>"),
                });
                let outline = name.into();
                Some(NormalType { exact, outline })
            }
            _ => is_scalar(text).then(|| NormalType::plain(text)),
        }
    }

    /// A type with dimensions before it, or without.
    fn shaped(&mut self, text: &str) -> Option<NormalType> {
        let (shape, element) = split_shape(text);
        let (shape, element) = (without_spaces(shape), self.normal(element)?);
        Some(NormalType {
            exact: element.exact.map(|element| format!("{shape}{element}")),
            outline: format!("{shape}{}", element.outline),
        })
    }

    /// A parameter of a dialect's type: a type, or a leading number or string. A later one may be a default.
    fn parameter(&mut self, index: usize, text: &str) -> Option<String> {
        let is_literal =
            text.parse::<u64>().is_ok() || text.starts_with('"') && text.ends_with('"');
        if index == 0 && is_literal {
            return Some(text.into());
        }
        self.shaped(text)?.exact
    }

    /// A layout, memory space or encoding with a comma before it, or nothing where it is the default.
    fn extra(&mut self, container: &str, text: &str) -> Option<String> {
        let text = without_spaces(unalias(self.module, text));
        let text = text.strip_suffix(":i64").unwrap_or(&text);
        if container == "memref" && (text == "0" || is_identity_map(text)) {
            return Some(String::new());
        }
        let is_enum = || {
            let (name, word) = text.strip_prefix('#')?.strip_suffix('>')?.split_once('<')?;
            Some(name.contains('.') && word.bytes().all(|it| it.is_ascii_alphabetic()))
        };
        let is_exact = text.parse::<u64>().is_ok() || text.starts_with("strided<") || is_enum()?;
        is_exact.then(|| format!(",{}", text.replace(",offset:0>", ">")))
    }
}

fn is_identity_map(text: &str) -> bool {
    let map = text
        .strip_prefix("affine_map<")
        .and_then(|it| it.strip_suffix('>'));
    map.and_then(|map| map.split_once("->"))
        .is_some_and(|(from, to)| from == to)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Checker;
    use crate::ir::{Language, Source};

    /// Whether the two are known to differ.
    fn differ(one: &str, other: &str) -> bool {
        let aliases = "!row = memref<4xf32>\n#id = affine_map<(i) -> (i)>\n!a = tuple<!a, !a>\nx.y";
        let module = Checker::new()
            .read(Language::Mlir, Source::new("", aliases))
            .remove(0)
            .unwrap();
        of(one, &module)
            .zip(of(other, &module))
            .is_some_and(|(one, other)| {
                one.outline != other.outline
                    || one.exact.zip(other.exact).is_some_and(|(a, b)| a != b)
            })
    }

    #[test]
    fn spellings_of_one_type_do_not_differ() {
        for (one, other) in [
            ("!row", "memref<4 x f32, #id, 0 : i64>"),
            (
                "memref<4xf32, strided<[1]>>",
                "memref<4xf32, strided<[1], offset: 0>>",
            ),
            ("memref<4xf32, affine_map<(d) -> (d * 1)>>", "!row"),
            ("!llvm.ptr", "!llvm.ptr<0>"),
            ("!llvm.struct<(ptr)>", "!llvm.struct<(!llvm.ptr)>"),
            ("!fir.char<1>", "!fir.char<1, 1>"),
            ("(i32) -> i32", "(i32) -> (i32)"),
            ("!transform.any_op", "!transform.any_op<\"scf.for\">"),
            ("!undeclared", "i32"),
            ("!a", "tuple<i32>"),
        ] {
            assert!(!differ(one, other), "{one} and {other}");
        }
    }

    #[test]
    fn other_types_differ() {
        for (one, other) in [
            ("i64", "index"),
            ("!row", "memref<?xf32>"),
            ("!row", "memref<4xf32, 1>"),
            ("!row", "memref<4xf32, strided<[1]>>"),
            ("!row", "memref<4xf32, #gpu.address_space<workgroup>>"),
            ("!row", "memref<4xi32, affine_map<(d) -> (d + 1)>>"),
            ("!llvm.ptr", "!llvm.ptr<1>"),
            ("!fir.ref<!fir.array<4xi32>>", "!fir.ref<!fir.array<5xi32>>"),
            ("!transform.any_op", "!transform.op<\"scf.for\">"),
        ] {
            assert!(differ(one, other), "{one} and {other}");
        }
    }
}

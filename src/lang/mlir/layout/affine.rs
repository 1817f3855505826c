//! Affine maps and expressions, as far as they are linear.

use smallvec::SmallVec;

use crate::ir::scan::{self, Cursor};

/// Parentheses and signs that nest deeper are not read.
const MOST_DEPTH: u32 = 32;

/// A constant plus a multiple of each of some variables.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Linear {
    pub(super) constant: i64,
    /// Each variable's number and its factor, which is not 0.
    pub(super) terms: SmallVec<[(usize, i64); 4]>,
}

impl Linear {
    pub(super) fn of_constant(constant: i64) -> Self {
        let terms = SmallVec::new();
        Self { constant, terms }
    }

    pub(super) fn of_variable(variable: usize) -> Self {
        let terms = smallvec::smallvec![(variable, 1)];
        Self { constant: 0, terms }
    }

    pub(super) fn as_constant(&self) -> Option<i64> {
        self.terms.is_empty().then_some(self.constant)
    }

    pub(super) fn as_variable(&self) -> Option<usize> {
        match (self.constant, &self.terms[..]) {
            (0, &[(variable, 1)]) => Some(variable),
            _ => None,
        }
    }

    pub(super) fn factor(&self, variable: usize) -> i64 {
        let term = self.terms.iter().find(|term| term.0 == variable);
        term.map_or(0, |term| term.1)
    }

    /// This plus `times` the other.
    pub(super) fn plus(mut self, times: i64, other: &Self) -> Option<Self> {
        self.constant = (self.constant).checked_add(other.constant.checked_mul(times)?)?;
        for &(variable, factor) in &other.terms {
            let factor = (self.factor(variable)).checked_add(factor.checked_mul(times)?)?;
            self.terms.retain(|term| term.0 != variable);
            self.terms
                .extend((factor != 0).then_some((variable, factor)));
        }
        Some(self)
    }

    /// Reads an expression. `meaning` says what each name in it stands for.
    pub(super) fn read(text: &str, meaning: &dyn Fn(&str) -> Option<Self>) -> Option<Self> {
        let cursor = Cursor::new(text);
        let mut reader = Reader { cursor, meaning };
        reader.sum(0).filter(|_| reader.cursor.peek().is_empty())
    }
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    meaning: &'a dyn Fn(&str) -> Option<Linear>,
}

impl Reader<'_> {
    fn sum(&mut self, depth: u32) -> Option<Linear> {
        let mut sum = self.product(depth)?;
        loop {
            let sign = match self.cursor.peek() {
                "+" => self.cursor.next().map(|_| 1)?,
                "-" => self.cursor.next().map(|_| -1)?,
                // In `d0 -1`, the sign is a part of the number's token.
                number if number.starts_with('-') => 1,
                _ => return Some(sum),
            };
            sum = sum.plus(sign, &self.product(depth)?)?;
        }
    }

    fn product(&mut self, depth: u32) -> Option<Linear> {
        let mut left = self.atom(depth)?;
        while let operator @ ("*" | "floordiv" | "ceildiv" | "mod") = self.cursor.peek() {
            self.cursor.next();
            let right = self.atom(depth)?;
            left = match (operator, left.as_constant(), right.as_constant()) {
                ("*", Some(times), _) => Linear::default().plus(times, &right)?,
                ("*", _, Some(times)) => Linear::default().plus(times, &left)?,
                (_, Some(number), Some(by @ 1..)) => Linear::of_constant(match operator {
                    "floordiv" => number.div_euclid(by),
                    "ceildiv" => number.div_euclid(by) + i64::from(number % by != 0),
                    _ => number.rem_euclid(by),
                }),
                _ => return None,
            };
        }
        Some(left)
    }

    fn atom(&mut self, depth: u32) -> Option<Linear> {
        let token = self.cursor.next().filter(|_| depth < MOST_DEPTH)?;
        match token.text {
            "(" => self.sum(depth + 1).filter(|_| self.cursor.eat(")")),
            "-" => Linear::default().plus(-1, &self.atom(depth + 1)?),
            "symbol" if self.cursor.peek() == "(" => self.atom(depth + 1),
            word => (word.parse().ok().map(Linear::of_constant)).or_else(|| (self.meaning)(word)),
        }
    }
}

/// The parts of `affine_map<(d0, d1)[s0] -> (d0 + s0, d1)>`.
pub(super) struct Map<'t> {
    /// The names of its dimensions, and then those of its symbols.
    inputs: SmallVec<[&'t str; 4]>,
    pub(super) dimensions: usize,
    results: &'t str,
}

impl<'t> Map<'t> {
    pub(super) fn new(text: &'t str) -> Option<Self> {
        let inside = text.strip_prefix("affine_map")?.trim_start();
        Self::of_parts(scan::between('<', inside, '>').split_once("->")?)
    }

    /// Reads `affine_set<(d0)[s0] : (d0 - s0 >= 0)>`, with its constraints in the place of results.
    pub(super) fn of_set(text: &'t str) -> Option<Self> {
        let inside = text.strip_prefix("affine_set")?.trim_start();
        Self::of_parts(
            inside
                .strip_prefix('<')?
                .strip_suffix('>')?
                .split_once(':')?,
        )
    }

    fn of_parts((inputs, results): (&'t str, &'t str)) -> Option<Self> {
        let names = |text| scan::tokens(text).filter(|token| token.is_word());
        Some(Self {
            inputs: names(inputs).map(|token| token.text).collect(),
            dimensions: names(inputs.split('[').next()?).count(),
            results: scan::between('(', results.trim(), ')'),
        })
    }

    pub(super) fn input_count(&self) -> usize {
        self.inputs.len()
    }

    /// The only constraint of a set, as an expression that is 0 if `true` comes with it, and else at least 0.
    pub(super) fn only_constraint(&self) -> Option<(Linear, bool)> {
        let meaning = |name: &str| {
            Some(Linear::of_variable(
                self.inputs.iter().position(|&it| it == name)?,
            ))
        };
        let operators = ["==", ">=", "<="].into_iter();
        let mut parts = operators.filter_map(|it| Some((it, self.results.split_once(it)?)));
        let (operator, (left, right)) = parts.next()?;
        let (left, right) = (
            Linear::read(left, &meaning)?,
            Linear::read(right, &meaning)?,
        );
        let difference = match operator {
            "<=" => right.plus(-1, &left)?,
            _ => left.plus(-1, &right)?,
        };
        Some((difference, operator == "=="))
    }

    /// Each result that is linear. `input` says what the input with a number stands for.
    pub(super) fn results(
        &self,
        input: impl Fn(usize) -> Option<Linear>,
    ) -> impl Iterator<Item = Option<Linear>> {
        let meaning = move |name: &str| input(self.inputs.iter().position(|&it| it == name)?);
        scan::comma_separated(self.results).map(move |result| Linear::read(result, &meaning))
    }

    /// The same, with each input as the variable of its number.
    pub(super) fn linear_results(&self) -> impl Iterator<Item = Option<Linear>> {
        self.results(|number| Some(Linear::of_variable(number)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn constants(results: &str) -> Vec<Option<i64>> {
        let text = format!("affine_map<(i)[n] -> ({results})>");
        let map = Map::new(&text).unwrap();
        (map.linear_results().map(|it| it?.as_constant())).collect()
    }

    #[test]
    fn divisions_round_as_in_mlir() {
        let found = constants("-7 floordiv 2, -7 ceildiv 2, 7 ceildiv 2, -7 mod 4, 2 + 3 * 4 -1");
        assert_eq!(found, [-4, -3, 4, 1, 13].map(Some));
    }

    #[test]
    fn variables_may_cancel() {
        assert_eq!(constants("(i + 2) * 3 - i * 3, -(-i)"), [Some(6), None]);
    }

    #[test]
    fn what_is_not_linear_or_too_large_is_unknown() {
        let deep = format!("{}1{}", "(".repeat(100), ")".repeat(100));
        let found = constants(&format!("i * n, 1 mod 0, 9223372036854775807 + 1, {deep}"));
        assert_eq!(found, [None; 4]);
    }
}

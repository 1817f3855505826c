//! Reading the types of buffers and vectors.

use smallvec::SmallVec;

use super::affine::{Linear, Map};
use super::{bytes, tiles};
use crate::ir::{Module, scan};
use crate::lang::mlir::aliases::unalias;

type Numbers = SmallVec<[Option<i64>; 4]>;

/// What a `memref`, a `!ttg.memdesc` or a `vector` type says. A number that it leaves open is `None`.
pub(super) struct Shaped<'t> {
    /// `None` if it has no rank.
    pub(super) extents: Option<Numbers>,
    pub(super) element: &'t str,
    pub(super) order: Order,
    /// `None` for a vector.
    pub(super) space: Option<&'t str>,
}

/// How elements lie in memory.
pub(super) enum Order {
    RowMajor,
    /// The strides and the offset.
    Strided(Numbers, Option<i64>),
    Other,
}

impl<'t> Shaped<'t> {
    pub(super) fn read(module: &'t Module, text: &'t str) -> Option<Self> {
        let (name, inside) = unalias(module, text).strip_suffix('>')?.split_once('<')?;
        let name = name.trim_end();
        let is_tile = tiles::TYPES.contains(&name);
        if !is_tile && name != "memref" && name != "vector" {
            return None;
        }
        let mut parameters = scan::comma_separated(inside).map(|it| unalias(module, it));
        let first = parameters.next()?;
        let (extents, element) = match first.strip_prefix('*') {
            Some(rest) => (None, rest.trim_start().strip_prefix('x')?),
            None => {
                let (extents, element) = bytes::extents(first);
                (Some(extents.into()), element)
            }
        };
        let mut shaped = Self {
            order: match extents {
                Some(_) => Order::RowMajor,
                None => Order::Other,
            },
            extents,
            element: unalias(module, element.trim()),
            space: (name != "vector").then_some(""),
        };
        let parameters: SmallVec<[_; 4]> = parameters.collect();
        match is_tile {
            true => shaped.read_tile_parameters(&parameters),
            false => shaped.read_memref_parameters(&parameters),
        }
        Some(shaped)
    }

    pub(super) fn rank(&self) -> Option<usize> {
        self.extents.as_ref().map(Numbers::len)
    }

    /// A layout and a memory space. One attribute of a dialect alone is taken for the space.
    fn read_memref_parameters(&mut self, parameters: &[&'t str]) {
        let is_layout = |text: &str| text.starts_with("strided") || text.starts_with("affine_map");
        let (layout, space) = match *parameters {
            [] => return,
            [layout] if is_layout(layout) => (Some(layout), "0"),
            [space] => (None, space),
            [layout, .., space] => (Some(layout), space),
        };
        if let Some(layout) = layout {
            let order = self.rank().and_then(|rank| Order::read(layout, rank));
            self.order = order.unwrap_or(Order::Other);
        }
        let number = space.split(':').next().map(str::trim_end);
        self.space = Some(match number.filter(|it| it.parse::<u64>().is_ok()) {
            Some("0") => "",
            Some(number) => number,
            None => space,
        });
    }
}

impl Order {
    fn read(layout: &str, rank: usize) -> Option<Self> {
        match layout.strip_prefix("strided") {
            Some(rest) => Self::of_strides(scan::between('<', rest.trim_start(), '>'), rank),
            None => Self::of_map(&Map::new(layout).filter(|map| map.dimensions == rank)?),
        }
    }

    /// From `[4, 1], offset: ?`.
    fn of_strides(text: &str, rank: usize) -> Option<Self> {
        let mut parts = scan::comma_separated(text);
        let strides = scan::comma_separated(scan::between('[', parts.next()?, ']'));
        let strides: Numbers = strides.map(scan::integer).collect();
        let offset = (parts.next()).map_or(Some(0), |it| scan::integer(it.split_once(':')?.1));
        (strides.len() == rank).then_some(Self::Strided(strides, offset))
    }

    fn of_map(map: &Map<'_>) -> Option<Self> {
        let results: Vec<Linear> = map.linear_results().collect::<Option<_>>()?;
        let dimensions = 0..map.dimensions;
        if (results.iter().map(Linear::as_variable)).eq(dimensions.clone().map(Some)) {
            return Some(Self::RowMajor);
        }
        let [address] = &results[..] else { return None };
        let has_symbols = address.terms.iter().any(|term| term.0 >= map.dimensions);
        let strides = dimensions.map(|dimension| Some(address.factor(dimension)));
        let offset = (!has_symbols).then_some(address.constant);
        Some(Self::Strided(strides.collect(), offset))
    }
}

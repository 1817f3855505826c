//! Holds the sizes that types give to known values, and the bytes of random views to a list of their elements.
#![cfg(feature = "cli")]

mod common;

use std::collections::BTreeSet;
use std::fmt::Write;

use common::tenure_on;
use fastrand::Rng;

/// The rows of a query, as their cells, with each value by its name alone.
fn rows(text: &str, query: &str) -> Vec<Vec<String>> {
    let run = tenure_on(text, &["query", "-", query]);
    assert!(run.status < 2, "{run}");
    let cell = |cell: &str| cell.split(" at ").next().unwrap().to_owned();
    let lines = run.stdout.lines().skip(1);
    (lines.map(|line| line.split('\t').map(cell).collect())).collect()
}

/// Compares the second column of a relation, for the values `%0`, `%1` and so on.
fn assert_numbers(text: &str, relation: &str, cases: &[(&str, Option<i64>)]) {
    let found = rows(text, relation);
    for (number, (written, expected)) in cases.iter().enumerate() {
        let own = found.iter().filter(|row| row[0] == format!("%{number}"));
        let own: Vec<i64> = own.map(|row| row[1].parse().unwrap()).collect();
        assert_eq!(own, Vec::from_iter(*expected), "{written}");
    }
}

#[test]
fn a_type_gives_the_bytes_that_its_lowering_takes() {
    let cases = [
        ("memref<f64>", Some(8)),
        ("memref<0x?xf32>", Some(0)),
        ("memref<2 x 3 x index>", Some(48)),
        ("memref<5xi1>", Some(5)),
        ("memref<5xi24>", Some(20)),
        ("memref<5xf4E2M1FN>", Some(5)),
        ("memref<2xcomplex<f16>>", Some(8)),
        ("memref<2xvector<3x3xf32>>", Some(96)),
        ("memref<2xvector<16xi1>>", Some(4)),
        ("memref<2xvector<[4]xf32>>", None),
        ("!row", Some(32)),
        ("memref<4x!wide, 1 : i32>", Some(64)),
        ("memref<2x2xi8, strided<[10, 3], offset: ?>>", Some(14)),
        ("memref<2x2xi8, strided<[?, 1]>>", None),
        ("memref<2x2xi8, #rows, 3>", Some(10)),
        ("memref<2x2xi8, affine_map<(i, j) -> (i, j)>>", Some(4)),
        (
            "memref<8xi8, affine_map<(i) -> (i floordiv 3, i mod 3)>>",
            None,
        ),
        ("memref<1099511627776xf32>", Some(1 << 42)),
        ("memref<4611686018427387904x4611686018427387904xf32>", None),
        ("memref<?xf32>", None),
        ("memref<*xf32>", None),
        ("memref<4x!other.element>", None),
        ("!ttg.memdesc<2x8xbf16, #tile, #smem, mutable>", Some(32)),
        ("!ttg.memdesc<2x8xbf16, #tile, #smem, mutable, 4x8>", None),
        (
            "!ttg.memdesc<64xf16, #ttg.padded_shared<[32:+4]>, #smem>",
            None,
        ),
    ];
    let mut text = String::from(
        "!row = memref<8xf32>\n!wide = i128\n#rows = affine_map<(i, j)[s] -> (i * 8 + j + s)>
         #tile = #ttg.swizzled_shared<{vec = 1, order = [1, 0]}>\n#smem = #ttg.shared_memory\nfunc.func @f() {\n",
    );
    for (number, (written, _)) in cases.iter().enumerate() {
        writeln!(text, "%{number} = \"any.op\"() : () -> {written}").unwrap();
    }
    assert_numbers(&(text + "return\n}"), "buffer_bytes", &cases);
}

#[test]
fn an_allocation_has_the_size_that_its_op_asks_for() {
    let cases = [
        ("memref.alloc(%c3) : memref<2x?xf32>", Some(24)),
        ("memref.alloc(%n) : memref<2x?xf32>", None),
        ("gpu.alloc (%c3) : memref<?xf64>", Some(24)),
        (
            "llvm.alloca %c3 x !llvm.struct<(i8, f64)> : (i64) -> !llvm.ptr",
            Some(48),
        ),
        (
            "\"llvm.alloca\"(%c3) <{elem_type = i16}> : (i64) -> !llvm.ptr",
            Some(6),
        ),
        ("llvm.alloca %n x i8 : (i64) -> !llvm.ptr", None),
        (
            "fir.alloca !fir.array<10xf32> {bindc_name = \"a\"}",
            Some(40),
        ),
        ("fir.alloca f32, %n", None),
        ("fir.allocmem !fir.char<1,12>", Some(12)),
        ("llvm.call @malloc(%c3) : (i64) -> !llvm.ptr", Some(3)),
        (
            "llvm.call @calloc(%c3, %c3) : (i64, i64) -> !llvm.ptr",
            Some(9),
        ),
        (
            "llvm.call @calloc(%most, %most) : (i64, i64) -> !llvm.ptr",
            None,
        ),
        ("llvm.call @_Znam(%c3) : (i64) -> !llvm.ptr", Some(3)),
    ];
    let mut text = String::from(
        "func.func @f(%n: index) {\n%c3 = arith.constant 3 : index
        %most = arith.constant 9223372036854775807 : index\n",
    );
    for (number, (op, _)) in cases.iter().enumerate() {
        writeln!(text, "%{number} = {op}").unwrap();
    }
    text += "%r, %t = stream.resource.alloca uninitialized : !stream.resource<transient>{%c3} => !stream.timepoint
             return\n}";
    assert_numbers(&text, "allocated_bytes", &cases);
    assert_eq!(rows(&text, r#"allocated_bytes("%r", Bytes)"#), [["3"]]);
}

/// A view of `f32`, as the place in its root of each element, with the last index fastest.
struct View {
    name: String,
    extents: Vec<usize>,
    elements: Vec<usize>,
    /// It gives no number, so that each comes from the ops.
    written: String,
}

impl View {
    /// Writes a random slice of this view, and gives it unless it has an element that this has not.
    fn slice(&self, name: String, random: &mut Rng, text: &mut String) -> Option<Self> {
        let (mut positions, mut fits) = (vec![0], true);
        let mut lists = [const { Vec::new() }; 3];
        for &extent in &self.extents {
            let (offset, step) = (random.usize(..extent), random.usize(1..3));
            let count = random.usize(1..=(extent - offset).div_ceil(step))
                + usize::from(random.u8(..12) == 0);
            fits &= offset + (count - 1) * step < extent;
            let taken =
                |outer: usize| (0..count).map(move |at| outer * extent + offset + at * step);
            positions = positions.into_iter().flat_map(taken).collect();
            for (list, number) in lists.iter_mut().zip([offset, count, step]) {
                list.push(number);
            }
        }
        let [offsets, counts, steps] = lists.each_ref().map(|list| constants(list));
        let unknown = vec!["?"; self.extents.len()];
        let written = format!(
            "memref<{}xf32, strided<[{}], offset: ?>>",
            unknown.join("x"),
            unknown.join(", ")
        );
        let (source, from) = (&self.name, &self.written);
        writeln!(
            text,
            "{name} = memref.subview {source}[{offsets}] [{counts}] [{steps}] : {from} to {written}"
        )
        .unwrap();
        fits.then(|| Self {
            name,
            extents: lists[1].clone(),
            elements: positions.iter().map(|&at| self.elements[at]).collect(),
            written,
        })
    }

    /// The row of `view_bytes`, without its root.
    fn bytes(&self) -> Vec<String> {
        let (first, last) = (self.elements[0], self.elements[self.elements.len() - 1]);
        let fit = if last - first + 1 == self.elements.len() {
            "exact"
        } else {
            "hull"
        };
        vec![
            self.name.clone(),
            (4 * first).to_string(),
            (4 * last + 4).to_string(),
            fit.into(),
        ]
    }
}

fn constants(numbers: &[usize]) -> String {
    Vec::from_iter(numbers.iter().map(|number| format!("%c{number}"))).join(", ")
}

#[test]
fn the_bytes_of_a_slice_are_those_of_its_elements() {
    let (mut text, mut views, mut faults) = (String::new(), BTreeSet::new(), BTreeSet::new());
    for seed in 0..300 {
        let mut random = Rng::with_seed(seed);
        let extents: Vec<_> = (0..random.usize(1..4))
            .map(|_| random.usize(1..7))
            .collect();
        let shape: String = extents.iter().map(|extent| format!("{extent}x")).collect();
        let mut view = View {
            name: "%root".into(),
            elements: (0..extents.iter().product()).collect(),
            extents,
            written: format!("memref<{shape}f32>"),
        };
        writeln!(text, "func.func @f{seed}(%root: {}) {{", view.written).unwrap();
        (0..8).for_each(|number| {
            writeln!(text, "%c{number} = arith.constant {number} : index").unwrap()
        });
        for depth in 0..3 {
            let name = format!("%v{seed}_{depth}");
            let Some(slice) = view.slice(name.clone(), &mut random, &mut text) else {
                faults.insert(vec![name]);
                break;
            };
            views.insert(slice.bytes());
            view = slice;
        }
        text += "return\n}\n";
    }
    let reported = rows(
        &text,
        "slice_past_end(_Op, _, _, _, _), result(_Op, 0, View)",
    );
    assert_eq!(BTreeSet::from_iter(reported), faults);
    let query = "view_bytes(View, _, Low, High, Fit), result(_Op, 0, View), !faulty_if_run(_Op, _)";
    assert_eq!(BTreeSet::from_iter(rows(&text, query)), views);
    let has = |fit| views.iter().any(|row| row[3] == fit);
    assert!(has("exact") && has("hull") && !faults.is_empty());
}

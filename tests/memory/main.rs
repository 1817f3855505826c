//! Holds the peaks of memory to known figures, and to an interpreter that runs random programs every way.
//! `MEMORY_CASES=5000` tries more programs.

mod program;

use tenure::Checker;
use tenure::memory::Memory;

use program::Program;

fn measure(checker: &Checker, text: &str) -> Vec<Memory> {
    let module = checker.read_mlir(text).unwrap();
    let functions = checker.analyse(&module).unwrap().memory().unwrap();
    for space in functions.iter().flat_map(|it| &it.spaces) {
        let buffers = space.buffers.iter().filter(|it| it.at_peak);
        let others = space.others_at_peak.iter().map(|it| it.bytes);
        let parts: u64 = buffers.filter_map(|it| it.bytes).chain(others).sum();
        assert_eq!(parts, space.peak_bytes, "{text}\n{space:#?}");
    }
    functions
}

#[test]
fn each_shape_has_the_peak_that_is_written_above_it() {
    let text = include_str!("shapes.mlir");
    let expected: Vec<_> = text
        .lines()
        .filter_map(|it| it.strip_prefix("// PEAK "))
        .collect();
    let functions = measure(&Checker::new(), text);
    assert_eq!(functions.len(), expected.len());
    for (memory, expected) in functions.iter().zip(expected) {
        let uncounted = memory.spaces.iter().flat_map(|it| &it.uncounted);
        let mut found = format!("{} {}", memory.peak_bytes, memory.least_peak_bytes);
        found.extend(uncounted.map(|it| format!(" {}", it.why)));
        assert_eq!(found, expected, "@{}", memory.function);
    }
}

#[test]
fn the_peak_is_the_most_that_any_run_holds() {
    let cases = std::env::var("MEMORY_CASES").map_or(150, |cases| cases.parse().unwrap());
    let checker = Checker::new();
    let (mut savings, mut exact, mut functions) = (0, 0, 0);
    for seed in 0..cases {
        let program = Program::random(seed, seed % 3 != 0);
        let text = program.text();
        for (index, memory) in measure(&checker, &text).iter().enumerate() {
            let [peak, least] = program.peaks(index);
            let context = format!("seed {seed}, @f{index}:\n{text}");
            assert!(memory.complete, "{context}");
            assert_eq!(memory.peak_bytes, peak, "{context}");
            // A run knows which way it will go, and may free what another way would still use.
            assert!(
                (least..=peak).contains(&memory.least_peak_bytes),
                "{least}, {context}"
            );
            functions += 1;
            savings += usize::from(memory.least_peak_bytes < peak);
            exact += usize::from(memory.least_peak_bytes == least);
        }
    }
    assert!(savings * 2 > functions, "{savings} of {functions}");
    assert!(exact * 100 >= functions * 95, "{exact} of {functions}");
    println!("{exact} of {functions} least peaks are those of a run");
}

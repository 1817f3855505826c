//! What real compilers print: Flang's IR of numeric code, and the pass log of a model.

use std::fs;

use crate::process::PeerJob;
use crate::table::{Table, Target, memory, ratio, time};
use crate::tools::Tool;
use crate::workloads::{MODEL, NUMERICS, Workload};
use crate::{Harness, Outcome, peers};

const FORTRAN_OPS: usize = 200_000;
const LOG_OPS: usize = 100_000;

/// From tensors to the LLVM dialect.
const PIPELINE: &str = "--pass-pipeline=builtin.module(\
    func.func(canonicalize,cse),\
    one-shot-bufferize{bufferize-function-boundaries},\
    buffer-deallocation-pipeline,\
    convert-bufferization-to-memref,\
    func.func(convert-linalg-to-loops,loop-invariant-code-motion,expand-strided-metadata,lower-affine,\
        convert-scf-to-cf,canonicalize,cse),\
    convert-to-llvm,\
    reconcile-unrealized-casts)";

pub fn fortran(harness: &Harness) -> Table {
    let mut table = Table::new("Numeric Fortran, beside fir-opt", peers::HEADINGS);
    let Some(flang) = &harness.tools.flang else {
        return table;
    };
    let size = harness.capped(FORTRAN_OPS);
    let targets = peers::Targets {
        faster: (size == FORTRAN_OPS).then_some(Target::AtLeast(4.0)),
        share: (size == FORTRAN_OPS).then_some(Target::AtMost(peers::HALF)),
    };
    for form in ["hlfir", "fir"]
        .into_iter()
        .filter(|form| harness.wants(form))
    {
        let cells = compile(harness, flang, form, size)
            .and_then(|workload| peers::compare(harness, &workload, PeerJob::ParseFir, targets));
        table.row(&format!("{form} {size}"), cells);
    }
    table
}

fn compile(harness: &Harness, flang: &Tool, form: &str, size: usize) -> Outcome<Workload> {
    let source = harness.write(NUMERICS, size)?;
    let path = source.path.with_extension(format!("{form}.mlir"));
    let mut command = flang.command();
    command.args(["-fc1", &format!("-emit-{form}"), "-module-dir"]);
    command.arg(harness.folder.path()).arg(&source.path);
    let output = command.arg("-o").arg(&path).output()?;
    if !output.status.success() {
        return Err(format!("flang: {:.500}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(Workload { path, ..source })
}

pub fn model_log(harness: &Harness) -> Table {
    let mut table = Table::new(
        "A pass log, beside the compile that printed it",
        &["size", "tenure", "compile", "share", "memory", "compile's"],
    );
    let mlir_opt = harness.tools.mlir_opt.as_ref();
    let Some(mlir_opt) = mlir_opt.filter(|_| harness.wants(MODEL.name)) else {
        return table;
    };
    let size = harness.capped(LOG_OPS);
    let measure = || {
        let model = harness.write(MODEL, size)?;
        let mut command = mlir_opt.command();
        command.args([
            PIPELINE,
            "--mlir-print-ir-after-all",
            "--mlir-disable-threading",
        ]);
        let compile = harness.measure(command.args(["-o", "/dev/null"]).arg(&model.path), 0)?;
        let path = model.path.with_extension("log");
        fs::rename(harness.captured("stderr"), &path)?;
        let bytes = fs::metadata(&path)?.len();
        let ours = harness.check(&Workload { path, ..model })?;
        Ok(vec![
            memory(bytes as f64 / 1e6),
            time(ours.cpu),
            time(compile.cpu),
            ratio(ours.cpu / compile.cpu),
            memory(ours.memory),
            memory(compile.memory),
        ])
    };
    table.row(&format!("{} {size}", MODEL.name), measure());
    table
}

//! Running `tenure` and its peer, and what a run costs.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

use crate::workloads::Workload;
use crate::{Harness, Outcome};

/// A command is run again, and its best figures are kept, until it has had this long or this many runs.
const PATIENCE: Duration = Duration::from_secs(3);
const MOST_RUNS: usize = 15;

/// The cheapest calls that are known. Without the last flag, each warning prints its whole sequence.
const PARSE: [&str; 4] = [
    "--mlir-disable-threading",
    "--mlir-print-op-generic",
    "-o",
    "/dev/null",
];
const CHECK_USES: [&str; 3] = [
    "--verify-each=false",
    "--transform-dialect-check-uses",
    "--mlir-print-op-on-diagnostic=false",
];

#[derive(Clone, Copy)]
pub struct Cost {
    /// User and system time, in seconds.
    pub cpu: f64,
    pub wall: f64,
    /// Peak resident memory, in megabytes.
    pub memory: f64,
}

/// What the peer is asked to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PeerJob {
    Parse,
    /// The same with `fir-opt`.
    ParseFir,
    CheckUses,
}

#[derive(serde::Deserialize, PartialEq, Eq, PartialOrd, Ord, Debug)]
struct Finding {
    file: PathBuf,
    line: usize,
    rule: String,
    certainty: String,
}

impl Harness {
    pub fn captured(&self, stream: &str) -> PathBuf {
        self.folder.path().join(stream)
    }

    /// The best of several runs. What the last one printed is kept in [`Self::captured`].
    pub fn measure(&self, command: &mut Command, worst_status: i32) -> Outcome<Cost> {
        // Cargo lists its own folders there, and a search of those would take a fifth of a small check.
        command.env_remove("LD_LIBRARY_PATH");
        let started = Instant::now();
        let mut best = Cost {
            cpu: f64::MAX,
            wall: f64::MAX,
            memory: f64::MAX,
        };
        for _ in 0..MOST_RUNS {
            command.stdin(Stdio::null());
            command.stdout(File::create(self.captured("stdout"))?);
            command.stderr(File::create(self.captured("stderr"))?);
            let start = Instant::now();
            let run = command.spawn()?.wait4()?;
            best = Cost {
                wall: best.wall.min(start.elapsed().as_secs_f64()),
                cpu: best
                    .cpu
                    .min((run.rusage.utime + run.rusage.stime).as_secs_f64()),
                memory: best.memory.min(run.rusage.maxrss as f64 / 1e6),
            };
            if run.status.code().is_none_or(|code| code > worst_status) {
                let complaint = fs::read_to_string(self.captured("stderr"))?;
                return Err(
                    format!("{command:?} ended with {}: {complaint:.500}", run.status).into(),
                );
            }
            if started.elapsed() > PATIENCE {
                break;
            }
        }
        Ok(best)
    }

    fn tenure(&self, subcommand: &str, path: &Path) -> Command {
        let mut command = Command::new(&self.options.tenure);
        command
            .args([subcommand, "--no-config", "--format", "json"])
            .arg(path);
        command
    }

    /// Checks a workload, and fails unless exactly its planted faults are reported.
    pub fn check(&self, workload: &Workload) -> Outcome<Cost> {
        self.check_path(&workload.path, std::slice::from_ref(workload), None)
    }

    /// [`Self::check`] for a file or folder of `workloads`, on a given number of threads.
    pub fn check_path(
        &self,
        path: &Path,
        workloads: &[Workload],
        threads: Option<usize>,
    ) -> Outcome<Cost> {
        let mut command = self.tenure("check", path);
        command.envs(threads.map(|threads| ("RAYON_NUM_THREADS", threads.to_string())));
        let cost = self.measure(&mut command, 1)?;

        // Held whole, a long output would raise the peak memory of every later run.
        let printed = BufReader::new(File::open(self.captured("stdout"))?);
        let found = serde_json::Deserializer::from_reader(printed).into_iter();
        let mut found: Vec<Finding> = found.collect::<Result<_, _>>()?;
        let planted = workloads.iter().flat_map(|workload| {
            workload.faults.iter().map(|&line| Finding {
                file: workload.path.clone(),
                line,
                rule: workload.shape.rule.into(),
                certainty: workload.shape.certainty.into(),
            })
        });
        let mut planted: Vec<_> = planted.collect();
        found.sort();
        planted.sort();
        if found != planted {
            let missed = planted
                .iter()
                .find(|fault| found.binary_search(fault).is_err());
            let extra = found
                .iter()
                .find(|fault| planted.binary_search(fault).is_err());
            let counts = format!(
                "{} findings for {} planted faults",
                found.len(),
                planted.len()
            );
            return Err(
                format!("{counts}; first missed: {missed:?}; first extra: {extra:?}").into(),
            );
        }
        Ok(cost)
    }

    /// Checks with the default format, and fails unless that many findings of the check are printed.
    pub fn check_as_text(
        &self,
        path: &Path,
        flags: &[&str],
        rule: &str,
        faults: usize,
    ) -> Outcome<Cost> {
        let mut command = Command::new(&self.options.tenure);
        let cost = self.measure(command.arg("check").args(flags).arg(path), 1)?;
        match self.printed_lines_with(&format!("[{rule}]: "))? {
            found if found == faults => Ok(cost),
            found => Err(format!("{found} findings for {faults} planted faults").into()),
        }
    }

    /// Draws a workload, and fails unless the page names its check.
    pub fn graph(&self, workload: &Workload) -> Outcome<Cost> {
        let mut command = Command::new(&self.options.tenure);
        let cost = self.measure(
            command.args(["graph", "--no-config"]).arg(&workload.path),
            0,
        )?;
        match self.printed_lines_with(workload.shape.rule)? {
            0 => Err("the page shows no finding".into()),
            _ => Ok(cost),
        }
    }

    /// Measures the memory of the workload.
    pub fn peaks(&self, workload: &Workload) -> Outcome<Cost> {
        let mut command = Command::new(&self.options.tenure);
        let cost = self.measure(
            command.args(["memory", "--no-config"]).arg(&workload.path),
            0,
        )?;
        match self.printed_lines_with("heap")? {
            0 => Err("no peak is shown".into()),
            _ => Ok(cost),
        }
    }

    fn printed_lines_with(&self, text: &str) -> Outcome<usize> {
        let mut lines = BufReader::new(File::open(self.captured("stdout"))?).lines();
        lines.try_fold(0, |count, line| {
            Ok(count + usize::from(line?.contains(text)))
        })
    }

    /// Runs a query, and gives the number of rows too.
    pub fn query(&self, path: &Path, query: &str) -> Outcome<(Cost, usize)> {
        let cost = self.measure(self.tenure("query", path).arg(query), 0)?;
        Ok((cost, self.printed_lines_with("")?))
    }

    /// What the peer needs for a workload, unless it is missing.
    pub fn peer(&self, workload: &Workload, job: PeerJob) -> Outcome<Option<Cost>> {
        let tool = match job {
            PeerJob::ParseFir => &self.tools.fir_opt,
            PeerJob::Parse | PeerJob::CheckUses => &self.tools.mlir_opt,
        };
        let Some(tool) = tool else { return Ok(None) };
        let mut command = tool.command();
        command.args(PARSE).arg(&workload.path);
        if job == PeerJob::CheckUses {
            command.args(CHECK_USES);
        }
        let cost = self.measure(&mut command, 0)?;
        let warnings = fs::read_to_string(self.captured("stderr"))?
            .matches(": warning: ")
            .count();
        if job == PeerJob::CheckUses && warnings != workload.faults.len() {
            return Err(format!(
                "mlir-opt gave {warnings} warnings for {} planted faults",
                workload.faults.len()
            )
            .into());
        }
        Ok(Some(cost))
    }
}

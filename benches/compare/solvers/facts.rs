//! The facts that all three solvers get, taken from the product and cut into batches as it would.

use std::path::Path;

use tenure::Checker;

use crate::Outcome;

const OPS_PER_BATCH: usize = 4000;

/// One free in this many is left out, so that there are leaks and `may` faults to agree on.
const FREES_PER_OMISSION: usize = 97;

/// The input relations of some whole functions, each sorted. Their ops, blocks and values are numbered without gaps.
#[derive(Default)]
pub struct Facts {
    pub op_block: Vec<[u32; 2]>,
    pub block_function: Vec<[u32; 2]>,
    pub exit_block: Vec<[u32; 2]>,
    pub edge: Vec<[u32; 2]>,
    pub allocates: Vec<[u32; 2]>,
    pub frees: Vec<[u32; 2]>,
    pub uses: Vec<[u32; 2]>,
    pub views: Vec<[u32; 3]>,
}

impl Facts {
    pub fn of_file(path: &Path) -> Outcome<Vec<Self>> {
        let checker = Checker::new();
        let module = checker.read_mlir(&std::fs::read_to_string(path)?)?;
        let analysis = checker.analyse(&module)?;
        let pairs = |relation| rows(&analysis.export_rows(relation)?);
        let frees = (1..)
            .zip(pairs("frees")?)
            .filter(|(number, _)| number % FREES_PER_OMISSION != 0);
        let mut rest = Self {
            op_block: pairs("op_block")?,
            block_function: pairs("block_function")?,
            exit_block: pairs("exit_block")?,
            edge: pairs("edge")?,
            allocates: pairs("allocates")?,
            frees: frees.map(|(_, row)| row).collect(),
            uses: pairs("uses")?,
            views: rows(&analysis.export_rows("views")?)?,
        };
        let mut batches = Vec::new();
        while !rest.op_block.is_empty() {
            batches.push(rest.split_off_last_batch());
        }
        batches.reverse();
        Ok(batches)
    }

    fn split_off_last_batch(&mut self) -> Self {
        let function_of = |[_, block]: [u32; 2]| self.block_function[block as usize][1];
        let function =
            function_of(self.op_block[self.op_block.len().saturating_sub(OPS_PER_BATCH)]);
        let op = self
            .op_block
            .partition_point(|&row| function_of(row) < function) as u32;
        let block = self.block_function.partition_point(|row| row[1] < function) as u32;
        Self {
            op_block: from(&mut self.op_block, op),
            block_function: from(&mut self.block_function, block),
            exit_block: from(&mut self.exit_block, function),
            edge: from(&mut self.edge, block),
            allocates: from(&mut self.allocates, op),
            frees: from(&mut self.frees, op),
            uses: from(&mut self.uses, op),
            views: from(&mut self.views, op),
        }
    }
}

/// Takes the rows whose first cell is `first` or more.
fn from<const WIDTH: usize>(rows: &mut Vec<[u32; WIDTH]>, first: u32) -> Vec<[u32; WIDTH]> {
    rows.drain(rows.partition_point(|row| row[0] < first)..)
        .collect()
}

fn rows<const WIDTH: usize>(text: &str) -> Outcome<Vec<[u32; WIDTH]>> {
    let cells: Vec<u32> = text
        .split_ascii_whitespace()
        .map(str::parse)
        .collect::<Result<_, _>>()?;
    Ok(cells.as_chunks().0.to_vec())
}

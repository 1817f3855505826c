//! Markdown tables that are printed a row at a time, since a row can take a minute.

use crate::Outcome;

const FIRST_WIDTH: usize = 30;
const LEAST_WIDTH: usize = 9;

pub struct Table {
    title: &'static str,
    headings: &'static [&'static str],
    has_rows: bool,
    /// How many rows could not be measured, or had wrong answers.
    pub failures: usize,
}

impl Table {
    pub fn new(title: &'static str, headings: &'static [&'static str]) -> Self {
        Self {
            title,
            headings,
            has_rows: false,
            failures: 0,
        }
    }

    pub fn row(&mut self, name: &str, cells: Outcome<Vec<String>>) {
        if !std::mem::replace(&mut self.has_rows, true) {
            println!("\n## {}\n", self.title);
            self.print("", self.headings);
            self.print("---", &vec!["---:"; self.headings.len()]);
        }
        match cells {
            Ok(cells) => self.print(name, &cells),
            Err(error) => {
                self.failures += 1;
                self.print(name, &["FAILED"]);
                eprintln!("{name}: {error}");
            }
        }
    }

    fn print(&self, name: &str, cells: &[impl AsRef<str>]) {
        print!("| {name:FIRST_WIDTH$} |");
        for (index, heading) in self.headings.iter().enumerate() {
            let cell = cells.get(index).map_or("", AsRef::as_ref);
            print!(" {cell:>width$} |", width = heading.len().max(LEAST_WIDTH));
        }
        println!();
    }
}

/// What a figure should be.
#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

impl Target {
    pub fn verdict(self, figure: f64) -> String {
        let (sign, bound, is_met) = match self {
            Self::AtLeast(bound) => (">=", bound, figure >= bound),
            Self::AtMost(bound) => ("<=", bound, figure <= bound),
        };
        format!("{sign} {bound} {}", if is_met { "met" } else { "MISSED" })
    }
}

pub fn time(seconds: f64) -> String {
    match seconds {
        ..0.1 => format!("{:.2} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

pub fn memory(megabytes: f64) -> String {
    format!("{megabytes:.0} MB")
}

pub fn ratio(figure: f64) -> String {
    let decimals = if figure < 0.1 { 4 } else { 2 };
    format!("{figure:.decimals$}x")
}

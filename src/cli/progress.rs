//! A progress bar, which appears only on a terminal and only once a run has taken a while.

use std::io::{self, IsTerminal, Read};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(500);

/// It counts the bytes read, and is cleared when the last of its clones is dropped.
#[derive(Clone, Default)]
pub struct Progress(Option<ProgressBar>);

/// A reader that moves the bar.
pub struct Counted<R>(R, Progress);

impl Progress {
    /// `total` gives the number of bytes to read, if that is known.
    pub fn new(is_wanted: bool, total: impl FnOnce() -> Option<u64>) -> Self {
        Self((is_wanted && io::stderr().is_terminal()).then(|| {
            let total = total();
            let template = match total {
                Some(_) => "checking {wide_bar} {bytes} of {total_bytes}",
                None => "checking {spinner} {bytes}",
            };
            ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
                .with_style(ProgressStyle::with_template(template).expect("the template is valid"))
                .with_finish(ProgressFinish::AndClear)
        }))
    }

    pub fn watch<R>(&self, reader: R) -> Counted<R> {
        Counted(reader, self.clone())
    }

    /// Keeps the bar out of the way of what `print` writes.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    pub fn is_possible(&self) -> bool {
        self.0.is_some()
    }

    pub fn clear(&self) {
        self.0.iter().for_each(ProgressBar::finish_and_clear);
    }
}

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.0.read(buffer)?;
        if let Progress(Some(bar)) = &self.1 {
            if bar.is_hidden() && bar.elapsed() > PATIENCE {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.inc(len as u64);
        }
        Ok(len)
    }
}

//! Standard output, standard error and the exit status.

use std::borrow::Cow;
use std::io::{self, BufWriter, Write};

use anstream::{AutoStream, ColorChoice};
use tenure::report::Style;

use super::Failure;

/// Results are written to it; errors and remarks go through its methods. Whatever a command prints,
/// a control character is spelled out, so that no input can give orders to a terminal.
pub struct Console {
    out: BufWriter<Box<dyn Write>>,
    errors: Box<dyn Write>,
    /// The style for standard output.
    pub style: Style,
    /// The style for standard error.
    pub error_style: Style,
    /// Whether the command goes on once the pipe of its results is closed.
    pub outlasts_reader: bool,
    status: u8,
}

impl Console {
    pub fn new(color: clap::ColorChoice) -> Self {
        let style = |automatic| match (color, automatic) {
            (clap::ColorChoice::Never, _) | (clap::ColorChoice::Auto, ColorChoice::Never) => {
                Style::Plain
            }
            _ => Style::Colored,
        };
        let error_style = style(AutoStream::choice(&io::stderr()));
        let style = style(AutoStream::choice(&io::stdout()));
        let out: Box<dyn Write> = match style {
            Style::Plain => Box::new(io::stdout().lock()),
            Style::Colored => Box::new(AutoStream::always(io::stdout().lock())),
        };
        Self {
            style,
            error_style,
            ..Self::plain(out, Box::new(AutoStream::always(io::stderr())))
        }
    }

    /// One without colour, on any two streams.
    pub fn plain(out: Box<dyn Write>, errors: Box<dyn Write>) -> Self {
        Self {
            out: BufWriter::with_capacity(1 << 16, out),
            errors,
            style: Style::Plain,
            error_style: Style::Plain,
            outlasts_reader: false,
            status: 0,
        }
    }

    /// Makes the exit status at least 1.
    pub fn found_fault(&mut self) {
        self.status = self.status.max(1);
    }

    /// Makes the exit status 2.
    pub fn left_unchecked(&mut self) {
        self.status = 2;
    }

    /// Prints an error, and makes the exit status 2. A closed pipe is no error.
    pub fn error(&mut self, failure: &Failure) {
        if !failure.is_closed_pipe() {
            self.remark_in(self.error_style, &failure.render(self.error_style));
            self.status = 2;
        }
    }

    /// Prints a line on standard error, after the results so far.
    pub fn remark(&mut self, text: &str) {
        self.remark_in(Style::Plain, text);
    }

    fn remark_in(&mut self, style: Style, text: &str) {
        let text = harmless(text, style);
        // A failed flush fails again at the next write. A failed remark has nowhere to be reported.
        let _ = self.out.flush();
        let _ = self.errors.write_all(format!("{text}\n").as_bytes());
    }

    /// Prints a line that was rendered in [`Self::style`], with its colours.
    pub fn print_styled(&mut self, text: &str) -> io::Result<()> {
        let outcome = writeln!(self.out, "{}", harmless(text, self.style));
        self.written(outcome)
    }

    fn written(&self, outcome: io::Result<()>) -> io::Result<()> {
        match outcome {
            Err(why) if self.outlasts_reader && why.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            outcome => outcome,
        }
    }

    pub fn status(&self) -> u8 {
        self.status
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = String::from_utf8_lossy(bytes);
        let outcome = self.out.write_all(harmless(&text, Style::Plain).as_bytes());
        self.written(outcome)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let outcome = self.out.flush();
        self.written(outcome)
    }
}

/// The text with each control character written as in JSON, which so keeps its meaning.
/// The renderers of coloured text have already replaced the input's own escape characters.
pub fn harmless(text: &str, style: Style) -> Cow<'_, str> {
    let is_allowed = |at: usize, c: char| match c {
        '\n' | '\t' => true,
        '\r' => text[at..].starts_with("\r\n"),
        '\x1b' => style == Style::Colored,
        _ => !c.is_control(),
    };
    if text.char_indices().all(|(at, c)| is_allowed(at, c)) {
        return text.into();
    }
    let mut spelled = String::new();
    for (at, c) in text.char_indices() {
        match is_allowed(at, c) {
            true => spelled.push(c),
            false => spelled += &format!("\\u{:04x}", c as u32),
        }
    }
    spelled.into()
}

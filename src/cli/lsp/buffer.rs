//! One text that the editor has open.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use lsp_types::{
    Diagnostic, Position, PublishDiagnosticsParams, TextDocumentContentChangeEvent,
    TextDocumentItem, Uri,
};
use tenure::ir::Language;
use tenure::{Document, Location, Mention};

use super::place::WideCharacters;
use super::project::Project;
use super::{diagnostics, place};

pub struct Buffer {
    pub uri: Uri,
    /// Empty if it was never saved.
    pub path: PathBuf,
    pub text: String,
    pub project: Rc<Project>,
    pub document: Document,
    /// Whether the editor has the diagnostics of `text`. Then `document`, `findings` and `wide` are of it too.
    pub is_published: bool,
    pub findings: Vec<Diagnostic>,
    pub wide: WideCharacters,
    version: i32,
    language: Option<Language>,
}

impl Buffer {
    pub fn new(
        item: TextDocumentItem,
        path: PathBuf,
        language: Option<Language>,
        project: Rc<Project>,
    ) -> Self {
        Self {
            document: Document::new(project.checker.clone(), item.uri.as_str(), language),
            uri: item.uri,
            path,
            text: item.text,
            project,
            is_published: false,
            findings: Vec::new(),
            wide: WideCharacters::default(),
            version: item.version,
            language,
        }
    }

    pub fn belong_to(&mut self, project: Rc<Project>) {
        if !Rc::ptr_eq(&self.project, &project) {
            let checker = project.checker.clone();
            self.document = Document::new(checker, self.uri.as_str(), self.language);
            (self.project, self.is_published) = (project, false);
        }
    }

    pub fn change(&mut self, version: i32, changes: Vec<TextDocumentContentChangeEvent>) {
        (self.version, self.is_published) = (version, false);
        for change in changes {
            let Some(range) = change.range else {
                self.text = change.text;
                continue;
            };
            let [start, end] = [range.start, range.end].map(|it| place::offset(&self.text, it));
            (self.text).replace_range(start.min(end)..start.max(end), &change.text);
        }
    }

    pub fn check(&mut self) -> PublishDiagnosticsParams {
        let text = with_line_feeds(&self.text);
        self.wide = WideCharacters::of(&text);
        let mut events = self.document.check(&text);
        if let Some(baseline) = &self.project.baseline {
            let file = std::slice::from_ref(&self.path);
            events = baseline.sieve(file, events.into_iter()).collect();
        }
        let (findings, remarks) = diagnostics::of(events, self);
        let all = findings.iter().cloned().chain(remarks).collect();
        self.findings = findings;
        PublishDiagnosticsParams::new(self.uri.clone(), all, Some(self.version))
    }

    pub fn mention_at(&self, position: Position) -> Option<Mention<'_>> {
        (self.document).mention_at(place::line_column(&self.text, position))
    }

    /// Whether a location is in this text, and not in a library.
    pub fn holds(&self, location: &Location) -> bool {
        location.source.name() == self.uri.as_str()
    }

    pub fn locate(&self, location: &Location) -> Option<lsp_types::Location> {
        let (uri, wide) = match self.holds(location) {
            true => (self.uri.clone(), &self.wide),
            false => (
                place::uri(Path::new(location.source.name()))?,
                &WideCharacters::of(location.source.text()),
            ),
        };
        Some(lsp_types::Location::new(uri, wide.range(location)))
    }
}

/// To an editor, a carriage return alone ends a line too.
fn with_line_feeds(text: &str) -> Cow<'_, str> {
    let mut changed = Cow::Borrowed(text);
    for at in memchr::memchr_iter(b'\r', text.as_bytes()) {
        if !text[at..].starts_with("\r\n") {
            changed.to_mut().replace_range(at..=at, "\n");
        }
    }
    changed
}

//! The manual's entry for each built-in check.

/// Each entry is a section, under its check's name.
const PAGE: &str = include_str!("../../docs/reference/checks.md");

/// What the manual says of a built-in check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CheckEntry {
    /// The check's name.
    pub name: &'static str,
    /// In Markdown: what it finds and why that matters, and then its examples, each under a heading.
    pub text: &'static str,
}

impl CheckEntry {
    /// Every entry, by name.
    pub fn all() -> impl Iterator<Item = Self> {
        PAGE.split("\n## ").skip(1).filter_map(|section| {
            let (name, text) = section.split_once('\n')?;
            Some(Self {
                name: name.trim(),
                text: text.trim(),
            })
        })
    }

    /// The entry of the check with this name. A user's check has none.
    pub fn find(name: &str) -> Option<Self> {
        Self::all().find(|entry| entry.name == name)
    }

    /// Its first line, which is a sentence that says what the check finds.
    pub fn summary(&self) -> &'static str {
        self.text.lines().next().unwrap_or_default()
    }

    /// All that comes before its examples.
    pub fn description(&self) -> &'static str {
        let before_examples = self.text.split("\n### ").next();
        before_examples.unwrap_or_default().trim_end()
    }
}

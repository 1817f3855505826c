//! What is shown of the value under the cursor.

use lsp_types::{Hover, HoverContents, MarkupContent, MarkupKind, Position};
use tenure::ir::ValueRef;
use tenure::{Description, State};

use super::buffer::Buffer;

/// A block argument may have thousands of sources.
const MOST_NAMES: usize = 8;

pub fn at(buffer: &Buffer, position: Position, has_markdown: bool) -> Option<Hover> {
    let mention = buffer.mention_at(position)?;
    let kind = match has_markdown {
        true => MarkupKind::Markdown,
        false => MarkupKind::PlainText,
    };
    // What keeps the rules from running is among the diagnostics.
    let is_usable = buffer.project.failure.is_none();
    let description = is_usable.then(|| buffer.document.describe(&mention).ok()?)??;
    let value = text(&description, has_markdown);
    Some(Hover {
        contents: HoverContents::Markup(MarkupContent { kind, value }),
        range: Some(buffer.wide.range(&mention.location())),
    })
}

fn text(description: &Description<'_>, has_markdown: bool) -> String {
    let name = description.value.name();
    let heading = match &description.type_text {
        Some(written) => format!("{name} : {written}"),
        None => name.into(),
    };
    let mut paragraphs = vec![if has_markdown {
        code(&heading)
    } else {
        heading
    }];
    let (viewed, roots) = (
        names(&description.viewed, "and"),
        names(&description.roots, "and"),
    );
    paragraphs.extend(viewed.map(|viewed| match roots {
        Some(roots) => format!("A view of {viewed}, and so of {roots}."),
        None => format!("A view of {viewed}."),
    }));
    paragraphs.extend(names(&description.choices, "or").map(|all| format!("Stands for {all}.")));
    paragraphs.extend(description.state.map(|state| sentence(state).into()));
    paragraphs.join("\n\n")
}

fn sentence(state: State) -> &'static str {
    match state {
        State::Live => "It is live here.",
        State::MayEndHere => "It is live here, and this op frees it on some path.",
        State::EndsHere => "It is live here, and this op frees it.",
        State::MayBeFreed => "It may have been freed here: it is on some path.",
        State::Freed => "It has been freed here, on every path.",
        State::Unneeded => "Nothing needs it from here on.",
    }
}

fn names(values: &[ValueRef<'_>], joiner: &str) -> Option<String> {
    let named = values
        .iter()
        .map(|it| it.name())
        .filter(|it| !it.is_empty());
    let mut names: Vec<_> = named.map(|name| code(&name)).collect();
    if names.len() > MOST_NAMES {
        let rest = names.drain(MOST_NAMES - 1..).count();
        names.push(format!("{rest} others"));
    }
    let last = names.pop()?;
    Some(match names.is_empty() {
        true => last,
        false => format!("{} {joiner} {last}", names.join(", ")),
    })
}

/// A code span of Markdown, which nothing in the text can end.
fn code(text: &str) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match text.split(|c| c != '`').map(str::len).max() {
        Some(0) | None => format!("`{text}`"),
        Some(longest) => format!("{0} {text} {0}", "`".repeat(longest + 1)),
    }
}

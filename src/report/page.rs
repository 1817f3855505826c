//! What all pages share. A page is one file, with no script and nothing to fetch.

use super::printable;

const STYLE: &str = include_str!("page.css");

/// A whole page. `style` and `body` are CSS and HTML, and `title` is text.
pub(super) fn page(title: &str, style: &str, body: &str) -> String {
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>
{STYLE}{style}</style>
{body}</html>
"#,
        escape(title)
    )
}

/// For HTML, and for the labels of DOT that are like it.
pub(super) fn escape(text: &str) -> String {
    let entities = [
        ('&', "&amp;"),
        ('<', "&lt;"),
        ('>', "&gt;"),
        ('"', "&quot;"),
    ];
    entities
        .iter()
        .fold(printable(text), |text, (character, entity)| {
            text.replace(*character, entity)
        })
}

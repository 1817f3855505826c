//! The comments in IR that speak to tenure.

/// What such a comment starts with, after its slashes.
pub(super) const DIRECTIVE: &str = "tenure:";

/// The checks that the line's comments name in `// tenure: ignore[check, ...]`.
pub(super) fn ignored_checks(line: &str) -> impl Iterator<Item = &str> {
    let lists = line.split("//").skip(1).filter_map(|comment| {
        let request = comment.trim_start().strip_prefix(DIRECTIVE)?.trim_start();
        let (names, _) = request.strip_prefix("ignore[")?.split_once(']')?;
        Some(names)
    });
    lists.flat_map(|names| names.split(',')).map(str::trim)
}

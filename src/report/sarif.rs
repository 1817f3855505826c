//! SARIF 2.1.0. A log is [`OPENING`], the results with commas between them, and [`closing`].

use std::collections::BTreeSet;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::{Omission, full_message, severity, stand_in};
use crate::check::Diagnostic;
use crate::query::{Catalog, CheckEntry};
use crate::solve::Location;

/// What comes before the first result.
pub const OPENING: &str = concat!(
    r#"{"$schema":"https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json","#,
    r#""version":"2.1.0","runs":[{"columnKind":"unicodeCodePoints","results":["#,
);

const ESCAPED_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_');

/// One result. Its path, if it has one, is a code flow that ends at the fault.
pub fn result(diagnostic: &Diagnostic) -> String {
    let finding = &diagnostic.finding;
    let mut primary = location(&finding.location, &finding.label);
    let mut in_ir = None;
    if let Some(origin) = stand_in(diagnostic) {
        primary = point(&origin.file, origin.line, origin.column);
        in_ir = Some(location(&finding.location, "in the IR, here"));
    }
    if !finding.function.is_empty() {
        primary["logicalLocations"] = json!([{ "name": finding.function, "kind": "function" }]);
    }
    let notes = finding
        .notes
        .iter()
        .map(|note| location(&note.location, &note.message));
    let related = notes.chain(in_ir).enumerate().map(|(id, mut related)| {
        related["id"] = id.into();
        related
    });
    let mut result = json!({
        "ruleId": finding.rule,
        "level": severity(finding.certainty),
        "message": message(&full_message(diagnostic)),
        "locations": [primary],
        "relatedLocations": related.collect::<Value>(),
        "partialFingerprints": { "tenure/v1": format!("{:016x}", finding.fingerprint) },
        "properties": { "certainty": finding.certainty.as_str() },
    });
    if let Some(pass) = diagnostic
        .blame
        .as_ref()
        .and_then(|blame| blame.pass.as_ref())
    {
        result["properties"]["pass"] = pass.banner.as_str().into();
    }
    if !finding.path.is_empty() {
        let steps = finding
            .path
            .iter()
            .map(|step| location(&step.location, &step.message));
        let steps = steps.chain([location(&finding.location, &finding.message)]);
        let steps: Value = steps.map(|step| json!({ "location": step })).collect();
        result["codeFlows"] = json!([{ "threadFlows": [{ "locations": steps }] }]);
    }
    result.to_string()
}

/// What comes after the last result: the checks that had results, as the catalogs describe them,
/// and what the run left out.
pub fn closing(
    checks: &BTreeSet<String>,
    catalogs: &[Catalog],
    gaps: &[Omission],
    unchecked: &[Omission],
) -> String {
    let tool = json!({ "driver": {
        "name": env!("CARGO_PKG_NAME"),
        "version": env!("CARGO_PKG_VERSION"),
        "rules": checks.iter().map(|name| rule(name, catalogs)).collect::<Value>(),
    }});
    let errors = unchecked.iter().map(|it| notification("error", it));
    let notes = gaps.iter().map(|it| notification("note", it));
    let invocation = json!({
        "executionSuccessful": unchecked.is_empty(),
        "toolExecutionNotifications": errors.chain(notes).collect::<Value>(),
    });
    format!(r#"],"tool":{tool},"invocations":[{invocation}]}}]}}"#)
}

/// A built-in check is described by its entry, and a user's by its first doc comment.
fn rule(name: &str, catalogs: &[Catalog]) -> Value {
    let mut relations = catalogs.iter().flat_map(|catalog| &catalog.relations);
    let described = match CheckEntry::find(name) {
        Some(entry) => Some((entry.summary().into(), entry.description())),
        None => relations
            .find(|it| it.check.as_deref() == Some(name) && !it.doc.is_empty())
            .map(|it| (it.summary(), it.doc.as_str())),
    };
    let more = format!("`tenure explain {name}` says more, and shows the rules.");
    let Some((summary, description)) = described else {
        return json!({ "id": name, "help": message(&more) });
    };
    let sentence = summary.split_inclusive(". ").next().unwrap_or_default();
    json!({
        "id": name,
        "shortDescription": message(sentence.trim_end()),
        "fullDescription": message(&summary),
        "help": message(&format!("{description}\n\n{more}")),
    })
}

fn notification(level: &str, omission: &Omission) -> Value {
    let mut notification = json!({ "level": level, "message": message(&omission.message) });
    if !omission.file.is_empty() {
        notification["locations"] = json!([point(&omission.file, omission.line, omission.column)]);
    }
    notification
}

/// A place whose line or column is 0 where it is not known.
fn point(file: &str, line: u32, column: u32) -> Value {
    let mut place = json!({ "artifactLocation": { "uri": uri(file) } });
    for (key, number) in [("startLine", line), ("startColumn", column)] {
        if number > 0 {
            place["region"][key] = number.into();
        }
    }
    json!({ "physicalLocation": place })
}

/// Single braces would be placeholders.
fn message(text: &str) -> Value {
    json!({ "text": text.replace('{', "{{").replace('}', "}}") })
}

fn location(location: &Location, text: &str) -> Value {
    let mut value = json!({ "physicalLocation": { "artifactLocation": { "uri": uri(location.source.name()) } } });
    if location.span.is_in_source() {
        let start = location.start();
        let end = location
            .source
            .line_column(location.span.end.max(location.span.start));
        value["physicalLocation"]["region"] = json!({
            "startLine": start.line,
            "startColumn": start.column,
            "endLine": end.line,
            "endColumn": end.column,
        });
    }
    if !text.is_empty() {
        value["message"] = message(text);
    }
    value
}

fn uri(path: &str) -> String {
    let slashed = path.replace(std::path::MAIN_SEPARATOR, "/");
    let encoded = utf8_percent_encode(&slashed, ESCAPED_IN_PATH).to_string();
    match std::path::Path::new(path).is_absolute() {
        true => format!("file:///{}", encoded.trim_start_matches('/')),
        false => encoded,
    }
}

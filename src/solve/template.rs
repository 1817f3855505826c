//! Messages with `{Column}` in them.

use serde::{Deserialize, Serialize};

use crate::datalog::{Declaration, Lazy};

/// A message of an annotation, split at the columns that it names.
#[derive(Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(crate) struct Template(pub(super) Lazy<Vec<Piece>>);

#[derive(Serialize, Deserialize)]
pub(crate) enum Piece {
    Text(String),
    /// `{Column}`
    Name(usize),
    /// `{Column:named}`
    Named(usize),
    /// `{Column:line}`
    Line(usize),
}

impl Template {
    pub(super) fn has_source_names(&self) -> bool {
        self.0.iter().any(|piece| matches!(piece, Piece::Named(_)))
    }

    pub(super) fn parse(mut text: &str, relation: &Declaration) -> Result<Self, String> {
        let mut pieces = Vec::new();
        while let Some((before, rest)) = text.split_once('{') {
            pieces.push(Piece::Text(before.into()));
            if let Some(rest) = rest.strip_prefix('{') {
                pieces.push(Piece::Text("{".into()));
                text = rest;
                continue;
            }
            let (inside, rest) = rest
                .split_once('}')
                .ok_or("a `{` is not closed; write `{{` for the brace itself")?;
            pieces.push(match inside.split_once(':') {
                Some((name, "line")) => Piece::Line(column(relation, name)?),
                Some((name, "named")) => Piece::Named(column(relation, name)?),
                _ => Piece::Name(column(relation, inside)?),
            });
            text = rest;
        }
        pieces.push(Piece::Text(text.into()));
        Ok(Self(pieces.into()))
    }
}

pub(super) fn column(relation: &Declaration, name: &str) -> Result<usize, String> {
    let names = || relation.columns.iter().map(|column| column.name.as_str());
    names().position(|known| known == name).ok_or_else(|| {
        format!(
            "`{}` has no column `{name}`; it has {}",
            relation.name,
            names().collect::<Vec<_>>().join(", ")
        )
    })
}

//! The lines with which compilers announce a dump.

use crate::ir::Language;

/// How the banners of each language start, after any indentation.
pub(super) const STARTS: [(Language, &str); 4] = [
    (Language::Mlir, MLIR),
    (Language::Sil, SIL),
    (Language::VPlan, VPLAN),
    (Language::VPlan, NEXT_LOOP),
];

const MLIR: &str = "// -----// IR Dump ";
const SIL: &str = "*** SIL ";
const VPLAN: &str = "VPlan ";
const NEXT_LOOP: &str = "LV: Checking a loop in ";

/// A compiler pass, as a banner names it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pass {
    /// Such as `CSE (cse)`.
    pub name: String,
    /// The whole banner.
    pub banner: String,
    /// The banner's line in the log.
    pub line: u32,
}

/// When a dump was printed.
#[derive(Clone, Debug, Default)]
pub(crate) enum Moment {
    Before(Pass),
    After(Pass),
    #[default]
    Unknown,
}

#[derive(Clone, Debug)]
pub(crate) struct Banner {
    pub(crate) language: Language,
    pub(crate) moment: Moment,
    /// The symbol that the pass runs on, where the dump may show more; for a plan, its loop's function.
    pub(crate) target: Option<String>,
    pub(super) role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// The IR follows.
    Dump,
    /// It says when the next plan is printed.
    Heading,
    /// It is the first line of a plan.
    Plan,
    /// The plans after it have nothing to do with those before.
    NextLoop,
}

impl Banner {
    pub(super) fn parse(line: &str, number: u32) -> Option<Self> {
        let line = line.trim();
        let moment = |word: &str, name: &str| {
            let pass = Pass {
                name: name.trim().into(),
                banner: line.into(),
                line: number,
            };
            match word {
                "Before" | "before" => Some(Moment::Before(pass)),
                "After" | "after" => Some(Moment::After(pass)),
                _ => None,
            }
        };
        let (language, role, moment, target) = if let Some(rest) = line.strip_prefix(MLIR) {
            let (word, rest) = rest.trim_end_matches("//----- //").split_once(' ')?;
            let (name, scope) = rest.rsplit_once(" ('").unwrap_or((rest, ""));
            let target = scope.split_once("operation: @");
            let target = target.map(|(_, symbol)| symbol.trim_end().trim_end_matches(')'));
            // The newer form, `CSEPass: cse{options}`, spells out every option.
            let name = name.split('{').next()?.replace(" Failed", "");
            (Language::Mlir, Role::Dump, moment(word, &name)?, target)
        } else if let Some(rest) = line.strip_prefix(SIL) {
            let (word, rest) = rest.split_once(' ')?.1.split_once(' ')?;
            let name = rest.split_once(": ").map_or(rest, |(_, name)| name);
            (Language::Sil, Role::Dump, moment(word, name)?, None)
        } else if let Some(rest) = line.strip_prefix(NEXT_LOOP) {
            (
                Language::VPlan,
                Role::NextLoop,
                Moment::Unknown,
                rest.split('\'').nth(1),
            )
        } else if line.starts_with("VPlan '") {
            (Language::VPlan, Role::Plan, Moment::Unknown, None)
        } else {
            let rest = line.strip_prefix(VPLAN)?;
            let named = rest
                .strip_prefix("for loop in '")
                .and_then(|rest| rest.split_once('\''));
            let (target, rest) =
                named.map_or((None, rest), |(name, rest)| (Some(name), rest.trim()));
            let moment = rest
                .split_once(' ')
                .and_then(|(word, name)| moment(word, name));
            let moment = moment.or(target.map(|_| Moment::Unknown))?;
            (Language::VPlan, Role::Heading, moment, target)
        };
        Some(Self {
            language,
            moment,
            target: target.map(Into::into),
            role,
        })
    }
}

//! A page with no script, and nothing to fetch. Blocks are HTML, over the arrows in SVG.

use layout::core::geometry::Point;

use super::layout::{Curve, Layout};
use super::{FAULT_COLOR, LIVE, MAY, MUST, PATH_COLOR, escape, looks};
use crate::query::Picture;
use crate::query::picture::{Line, Link, Node};
use crate::report::page::page;
use crate::report::{Style, severity, text};

const STYLE: &str = include_str!("page.css");
// In pixels, as in the style sheet.
const CHARACTER: f64 = 7.3;
const ROW: f64 = 18.;
const FRAME: f64 = 24.;
const MARGIN: f64 = 48.;
const MOST_NODES: usize = 400;
const MOST_LINKS: usize = 600;

/// A picture that would take too long to lay out.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error(
    "a page is limited to {MOST_NODES} blocks and {MOST_LINKS} edges; show fewer blocks, or write DOT"
)]
pub struct TooLarge;

/// The picture as one page.
pub fn html(picture: &Picture) -> Result<String, TooLarge> {
    if picture.nodes.len() > MOST_NODES || picture.links.len() > MOST_LINKS {
        return Err(TooLarge);
    }
    let sizes: Vec<_> = picture.nodes.iter().map(size).collect();
    let layout = Layout::new(&sizes, &picture.links);
    let (least, most) = layout.bounds.unwrap_or((Point::zero(), Point::zero()));
    let origin = least.sub(Point::new(MARGIN, ROW));
    let extent = most.sub(origin).add(Point::new(MARGIN, ROW));
    let placed = picture.nodes.iter().zip(&layout.corners).zip(&sizes);
    let nodes: String = placed
        .map(|((node, corner), size)| block(node, corner.sub(origin), *size))
        .collect();
    let arrows: String = layout
        .curves
        .iter()
        .map(|curve| arrow(curve, &picture.links[curve.link]))
        .collect();
    let label = |(at, text): &(Point, String)| {
        format!(
            "<text x=\"{:.0}\" y=\"{:.0}\">{}</text>\n",
            at.x,
            at.y,
            escape(text)
        )
    };
    let labels: String = layout.labels.iter().map(label).collect();
    let colors: String = [LIVE, MAY, MUST]
        .iter()
        .map(|look| format!(" --{}: {};", look.class, look.color))
        .collect();
    let marker = |id| {
        format!(
            "<marker id=\"{id}\" viewBox=\"0 0 10 10\" refX=\"9\" refY=\"5\" markerWidth=\"11\" markerHeight=\"11\" \
             markerUnits=\"userSpaceOnUse\" orient=\"auto-start-reverse\"><path d=\"M0 0L10 5L0 10z\"/></marker>"
        )
    };
    let style =
        format!(":root {{ --path: {PATH_COLOR}; --fault: {FAULT_COLOR};{colors} }}\n{STYLE}");
    let body = format!(
        r#"{header}<main style="width:{width:.0}px;height:{height:.0}px">
<svg viewBox="{x:.0} {y:.0} {width:.0} {height:.0}" aria-hidden="true">
{head}
{path_head}
{arrows}{labels}</svg>
{nodes}</main>
"#,
        header = header(picture),
        x = origin.x,
        y = origin.y,
        width = extent.x,
        height = extent.y,
        head = marker("head"),
        path_head = marker("path-head"),
    );
    Ok(page(&picture.title, &style, &body))
}

fn header(picture: &Picture) -> String {
    let mut html = format!("<header>\n<h1>{}</h1>\n", escape(&picture.title));
    if let Some(finding) = &picture.finding {
        let whole: Vec<_> = text::finding(finding, Style::Plain)
            .lines()
            .map(escape)
            .collect();
        html += &format!(
            "<details><summary><b>{}[{}]</b> {}</summary><pre>{}</pre></details>\n",
            severity(finding.certainty),
            escape(&finding.rule),
            escape(&finding.message),
            whole.join("\n")
        );
    }
    html += "<p>";
    if let Some(value) = &picture.value {
        html += &format!("When an op starts, <code>{}</code> is", escape(value));
        html.extend(
            [LIVE, MAY, MUST]
                .map(|look| format!(r#" <span class="tag {}">{}</span>"#, look.class, look.words)),
        );
    }
    if picture.finding.is_some() {
        html += r##" <a class="key" href="#fault">path to the fault</a>"##;
    }
    html + "</p>\n</header>\n"
}

/// How many characters the line numbers of a block take.
fn gutter(node: &Node) -> usize {
    let widest = node.lines.iter().filter_map(|line| line.number).max();
    widest.map_or(0, |number| number.to_string().len() + 1)
}

fn size(node: &Node) -> Point {
    let len = |text: &str| text.chars().count();
    let widths = node.lines.iter().flat_map(|line| {
        let tags: usize = looks(line.state).map(|look| look.words.len() + 2).sum();
        line.notes
            .iter()
            .map(|note| len(note) + 2)
            .chain([len(&line.text) + tags])
    });
    let width = (gutter(node) + widths.clone().max().unwrap_or(0)).max(len(&node.title));
    Point::new(
        width as f64 * CHARACTER + FRAME,
        (widths.count() + 1) as f64 * ROW + 4.,
    )
}

fn block(node: &Node, corner: Point, size: Point) -> String {
    let classes = [(node.is_on_path, "path"), (node.is_folded, "folded")];
    let classes: Vec<_> = classes
        .iter()
        .filter(|(has, _)| *has)
        .map(|(_, class)| *class)
        .collect();
    format!(
        "<section class=\"{}\" style=\"left:{:.0}px;top:{:.0}px;width:{:.0}px;height:{:.0}px;--gutter:{}ch\">\n\
         <h2>{}</h2>\n{}</section>\n",
        classes.join(" "),
        corner.x,
        corner.y,
        size.x,
        size.y,
        gutter(node),
        escape(&node.title),
        node.lines.iter().map(rows).collect::<String>()
    )
}

fn rows(line: &Line) -> String {
    let class = looks(line.state).last().map_or("plain", |look| look.class);
    let tags: String = looks(line.state)
        .map(|look| format!(r#"<span class="tag {}">{}</span>"#, look.class, look.words))
        .collect();
    let number = line
        .number
        .map(|number| number.to_string())
        .unwrap_or_default();
    let id = if line.is_fault { r#" id="fault""# } else { "" };
    let mut html = format!(
        "<div class=\"{class}\"{id}><i>{number}</i><code>{}</code>{tags}</div>\n",
        escape(&line.text)
    );
    for note in &line.notes {
        html += &format!(
            "<div class=\"{class} note\"><i></i><code>↑ {}</code></div>\n",
            escape(note)
        );
    }
    html
}

fn arrow(curve: &Curve, link: &Link) -> String {
    let (class, head) = if link.is_on_path {
        ("path", "path-head")
    } else {
        ("edge", "head")
    };
    let end = if curve.is_reversed { "start" } else { "end" };
    format!(
        "<path class=\"{class}\" d=\"{}\" marker-{end}=\"url(#{head})\"/>\n",
        curve.path
    )
}

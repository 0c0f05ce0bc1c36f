//! Directed graphs with labels, as DOT or as a finished picture.

mod layers;
mod paint;

use super::canvas::{INK, Pen};
use super::page::Caption;
use super::stamp::stamped;
use super::{Format, Style};
use crate::text::join;

pub const BORDER: Pen = Pen::solid(INK, 1.0);
pub const HEAVY_BORDER: Pen = Pen::solid(INK, 2.6);

/// A box with a name, above one or two coloured bands.
pub struct Node {
    pub name: String,
    /// The words and the fill of each band.
    pub bands: Vec<(String, &'static str)>,
    pub heavy: bool,
}

impl Node {
    fn border(&self) -> Pen {
        if self.heavy { HEAVY_BORDER } else { BORDER }
    }
}

pub struct Edge {
    /// `None` for an arrow that starts a play.
    pub from: Option<usize>,
    pub to: usize,
    pub label: String,
    pub pen: Pen,
}

/// No two edges have the same ends. Plays start from the first nodes.
pub struct Graph {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub caption: Caption,
}

impl Graph {
    pub fn render(&self, format: Format, style: Style) -> String {
        match format {
            Format::Svg => paint::svg(self, style),
            Format::Dot => self.dot(style),
        }
    }

    fn dot(&self, style: Style) -> String {
        let Caption { title, notes, .. } = &self.caption;
        let sentences = notes.iter().flat_map(|note| note.split_inclusive(". "));
        let words = [title.as_str()].into_iter().chain(sentences);
        let label = dot_string(words.filter(|_| style == Style::Captioned));
        let mut dot = format!(
            "digraph {{\n  graph [rankdir=LR, bgcolor=white, fontname=Helvetica, labelloc=t, label={label}]\n  node [shape=box, style=filled, fontname=Helvetica]\n  edge [fontname=Helvetica]\n"
        );
        for (index, node) in self.nodes.iter().enumerate() {
            let words = join(node.bands.iter().map(|(words, _)| words), "   ");
            let label = dot_string([node.name.as_str(), &words].into_iter());
            // Two fills with a weight make halves, with no line through the name.
            let fills = join(node.bands.iter().map(|(_, fill)| fill), ";0.5:");
            let width = node.border().width;
            dot +=
                &format!("  n{index} [label={label}, fillcolor=\"{fills}\", penwidth={width}]\n");
        }
        for Edge {
            from,
            to,
            label,
            pen,
        } in &self.edges
        {
            let from = match from {
                Some(from) => format!("n{from}"),
                None => {
                    dot += &format!("  start{to} [shape=point]\n");
                    format!("start{to}")
                }
            };
            let (label, colour, width) = (
                dot_string([label.as_str()].into_iter()),
                pen.colour,
                pen.width,
            );
            let style = pen.dashes.map_or("solid", |_| "dashed");
            dot += &format!(
                "  {from} -> n{to} [label={label}, color=\"{colour}\", style={style}, penwidth={width}]\n"
            );
        }
        stamped(&(dot + "}\n"), Format::Dot)
    }
}

/// Lines of text as one string. Graphviz expands both `\N` and `&amp;` in a label.
fn dot_string<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let escape = |line: &str| {
        line.replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace('&', "&amp;")
    };
    format!("\"{}\"", join(lines.map(escape), "\\n"))
}

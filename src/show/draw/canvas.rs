//! Shapes and text in SVG.

// Okabe and Ito's colours. Shape, dash or wording always repeats what a colour says.
pub const INK: &str = "#1a1a1a";
pub const GREY: &str = "#666666";
pub const BLUE: &str = "#0072b2";
pub const VERMILION: &str = "#d55e00";
pub const PALE_BLUE: &str = "#cfe6f5";
pub const WHITE: &str = "#ffffff";
pub const HATCHED: &str = "url(#hatched)";

pub const FONT: f64 = 12.0;

/// A position or a size on the canvas: first to the right, then downwards.
pub type Spot = [f64; 2];

#[derive(Clone, Copy, PartialEq)]
pub struct Pen {
    pub colour: &'static str,
    pub width: f64,
    /// The lengths of dashes and gaps in turn, or nothing for a solid line.
    pub dashes: Option<&'static str>,
}

impl Pen {
    pub const NONE: Self = Self::solid("none", 0.0);

    pub const fn solid(colour: &'static str, width: f64) -> Self {
        Self {
            colour,
            width,
            dashes: None,
        }
    }

    pub const fn dashed(colour: &'static str, width: f64, dashes: &'static str) -> Self {
        Self {
            dashes: Some(dashes),
            ..Self::solid(colour, width)
        }
    }

    fn attributes(self) -> String {
        let dashes = self
            .dashes
            .map(|dashes| format!(r#" stroke-dasharray="{dashes}""#));
        let (colour, width, dashes) = (self.colour, self.width, dashes.unwrap_or_default());
        format!(r#"stroke="{colour}" stroke-width="{width}"{dashes}"#)
    }
}

/// The part of a text that is at its spot.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// A mark in a picture, and its sample in the legend.
#[derive(Clone, Copy)]
pub enum Symbol {
    Dot(f64),
    Cross(f64),
    Diamond(&'static str),
    Triangle(&'static str),
    /// An upright bar with a tick at each end, and half its length.
    Bar(f64),
    Words(&'static str),
    Line(Pen),
    Arrow(Pen),
    Patch(&'static str, Pen),
}

#[derive(Default)]
pub struct Canvas(String);

impl Canvas {
    pub fn path(&mut self, path: &str, fill: &str, pen: Pen) {
        let pen = pen.attributes();
        self.0 += &format!("<path d=\"{path}\" fill=\"{fill}\" {pen}/>\n");
    }

    pub fn line(&mut self, from: Spot, to: Spot, pen: Pen) {
        self.path(&format!("M{}L{}", pair(from), pair(to)), "none", pen);
    }

    pub fn polygon(&mut self, corners: &[Spot], fill: &str, pen: Pen) {
        let corners: Vec<String> = corners.iter().copied().map(pair).collect();
        self.path(&format!("M{}Z", corners.join("L")), fill, pen);
    }

    pub fn rectangle(&mut self, [x, y]: Spot, [far_x, far_y]: Spot, fill: &str, pen: Pen) {
        self.polygon(&[[x, y], [far_x, y], [far_x, far_y], [x, far_y]], fill, pen);
    }

    /// An arrowhead at `tip`, on a line that comes from `from`.
    pub fn head(&mut self, from: Spot, tip: Spot, pen: Pen) {
        let [dx, dy] = [tip[0] - from[0], tip[1] - from[1]];
        let length = (dx * dx + dy * dy).sqrt().max(0.1);
        let [dx, dy] = [dx / length, dy / length];
        let barb = |side: f64| [tip[0] - 9.0 * dx + side * dy, tip[1] - 9.0 * dy - side * dx];
        self.polygon(&[tip, barb(3.5), barb(-3.5)], pen.colour, Pen::NONE);
    }

    pub fn arrow(&mut self, from: Spot, to: Spot, pen: Pen) {
        self.line(from, to, pen);
        self.head(from, to, pen);
    }

    /// One line of text, centred on the height of `spot`.
    pub fn text(&mut self, spot: Spot, anchor: Anchor, text: &str) {
        self.styled(spot, anchor, "", text);
    }

    pub fn bold(&mut self, spot: Spot, anchor: Anchor, text: &str) {
        self.styled(spot, anchor, r#" font-weight="bold""#, text);
    }

    /// Text that reads upwards.
    pub fn upright(&mut self, spot: Spot, text: &str) {
        let turn = format!(r#" transform="rotate(-90 {})""#, pair(spot));
        self.styled(spot, Anchor::Middle, &turn, text);
    }

    /// Text with more SVG attributes, each after a space.
    pub fn styled(&mut self, [x, y]: Spot, anchor: Anchor, style: &str, text: &str) {
        let anchor = ["start", "middle", "end"][anchor as usize];
        let (y, text) = (y + 0.35 * FONT, escaped(text));
        self.0 += &format!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\"{style}>{text}</text>\n"
        );
    }

    pub fn symbol(&mut self, symbol: Symbol, [x, y]: Spot) {
        let at = |dx: f64, dy: f64| [x + dx, y + dy];
        let edge = Pen::solid(INK, 1.0);
        match symbol {
            Symbol::Dot(radius) => {
                self.0 += &format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius}\"/>\n");
            }
            Symbol::Cross(arm) => {
                let [a, b, c, d] = [[-arm, -arm], [arm, arm], [-arm, arm], [arm, -arm]]
                    .map(|[dx, dy]| pair(at(dx, dy)));
                self.path(
                    &format!("M{a}L{b}M{c}L{d}"),
                    "none",
                    Pen::solid(VERMILION, arm / 2.0),
                );
            }
            Symbol::Diamond(fill) => {
                let corners = [at(-5.0, 0.0), at(0.0, -5.0), at(5.0, 0.0), at(0.0, 5.0)];
                self.polygon(&corners, fill, edge);
            }
            Symbol::Triangle(fill) => {
                self.polygon(&[at(-5.0, -3.0), at(5.0, -3.0), at(0.0, 6.0)], fill, edge);
            }
            Symbol::Bar(half) => {
                self.line(at(0.0, -half), at(0.0, half), edge);
                for end in [-half, half] {
                    self.line(at(-4.0, end), at(4.0, end), edge);
                }
            }
            Symbol::Words(words) => self.text([x, y], Anchor::Middle, words),
            Symbol::Line(pen) => self.line(at(-12.0, 0.0), at(12.0, 0.0), pen),
            Symbol::Arrow(pen) => self.arrow(at(-12.0, 0.0), at(12.0, 0.0), pen),
            Symbol::Patch(fill, pen) => self.rectangle(at(-11.0, -6.0), at(11.0, 6.0), fill, pen),
        }
    }

    /// Draws another canvas, with its origin at `corner`.
    pub fn insert(&mut self, corner: Spot, drawing: &Self) {
        let corner = pair(corner);
        self.0 += &format!("<g transform=\"translate({corner})\">\n{}</g>\n", drawing.0);
    }

    /// The SVG elements so far, one on each line.
    pub fn elements(&self) -> &str {
        &self.0
    }
}

pub fn pair([x, y]: Spot) -> String {
    format!("{x:.1},{y:.1}")
}

/// Enough room for the text. The viewer picks the font, so this errs on the wide side.
pub fn text_width(text: &str) -> f64 {
    let ems = |letter: char| match letter {
        'M' | 'W' | 'm' | 'w' | '@' | '%' | '…' | '\u{2e80}'.. => 1.0,
        'A'..='Z' | '&' | '−' | '×' | '≈' => 0.74,
        '¹' | '²' | '³' | '⁰'..='⁻' => 0.42,
        ' ' | ',' | '.' | ':' | ';' | '(' | ')' | '/' | '|' | 'i' | 'j' | 'l' | 't' | 'f' => 0.34,
        _ => 0.59,
    };
    FONT * text.chars().map(ems).sum::<f64>()
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

/// A name as a picture shows it: the middle of a long one is cut out, and characters that XML
/// forbids, or that would break or reorder the line, are spelled out.
pub fn shown(name: &str) -> String {
    const END: usize = 30;
    let spell = |letter: char| match letter {
        '\0'..='\u{1f}'
        | '\u{7f}'..='\u{9f}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}'
        | '\u{fffe}'..='\u{ffff}' => letter.escape_default().to_string(),
        _ => letter.to_string(),
    };
    let length = name.chars().count();
    if length <= 2 * END + 1 {
        return name.chars().map(spell).collect();
    }
    let ends = (name.chars().take(END).chain(['…'])).chain(name.chars().skip(length - END));
    ends.map(spell).collect()
}

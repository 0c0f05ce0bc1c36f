//! Shapes and text in SVG, with the title and legend that every picture has.

use super::Format;
use super::stamp::stamped;

// Okabe and Ito's colours. Shape, dash or wording always repeats what a colour says.
pub const INK: &str = "#1a1a1a";
pub const GREY: &str = "#666666";
pub const BLUE: &str = "#0072b2";
pub const VERMILION: &str = "#d55e00";
pub const PALE_BLUE: &str = "#cfe6f5";
pub const WHITE: &str = "#ffffff";
pub const HATCHED: &str = "url(#hatched)";

pub const MARGIN: f64 = 20.0;
pub const FONT: f64 = 12.0;
const TITLE_FONT: f64 = 17.0;
const LINE_HEIGHT: f64 = 19.0;

/// x to the right and y downwards.
pub type Spot = [f64; 2];

#[derive(Clone, Copy, PartialEq)]
pub struct Pen {
    pub colour: &'static str,
    pub width: f64,
    pub dashed: bool,
}

impl Pen {
    pub const NONE: Self = Self::solid("none", 0.0);

    pub const fn solid(colour: &'static str, width: f64) -> Self {
        Self {
            colour,
            width,
            dashed: false,
        }
    }

    pub const fn dashed(colour: &'static str, width: f64) -> Self {
        Self {
            dashed: true,
            ..Self::solid(colour, width)
        }
    }

    fn attributes(self) -> String {
        let dashes = self.dashed.then_some(r#" stroke-dasharray="5 3""#);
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
    Diamond,
    Triangle,
    Line(Pen),
    Arrow(Pen),
    Patch(&'static str, Pen),
}

/// The words round a picture.
pub struct Caption {
    pub title: String,
    pub notes: Vec<String>,
    pub legend: Vec<(Symbol, String)>,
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

    fn styled(&mut self, [x, y]: Spot, anchor: Anchor, style: &str, text: &str) {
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
            Symbol::Diamond => {
                let corners = [at(-5.0, 0.0), at(0.0, -5.0), at(5.0, 0.0), at(0.0, 5.0)];
                self.polygon(&corners, VERMILION, edge);
            }
            Symbol::Triangle => {
                self.polygon(
                    &[at(-5.0, -3.0), at(5.0, -3.0), at(0.0, 6.0)],
                    "#f0e442",
                    edge,
                );
            }
            Symbol::Line(pen) => self.line(at(-12.0, 0.0), at(12.0, 0.0), pen),
            Symbol::Arrow(pen) => self.arrow(at(-12.0, 0.0), at(12.0, 0.0), pen),
            Symbol::Patch(fill, pen) => self.rectangle(at(-11.0, -6.0), at(11.0, 6.0), fill, pen),
        }
    }

    /// The whole file: the title and notes, then this drawing of the given size, then the legend.
    pub fn finish(self, [width, height]: Spot, caption: &Caption) -> String {
        let title_width = text_width(&caption.title) * TITLE_FONT / FONT;
        let inner = width.max(title_width).max(520.0);
        let mut page = Self::default();
        let title_style = format!(r#" font-size="{TITLE_FONT}" font-weight="bold""#);
        page.styled(
            [MARGIN, MARGIN + 8.0],
            Anchor::Start,
            &title_style,
            &caption.title,
        );
        let mut y = MARGIN + 12.0;
        for line in caption.notes.iter().flat_map(|note| wrapped(note, inner)) {
            y += LINE_HEIGHT;
            page.text([MARGIN, y], Anchor::Start, &line);
        }
        y += LINE_HEIGHT + 6.0;
        let corner = pair([MARGIN + (inner - width) / 2.0, y]);
        page.0 += &format!("<g transform=\"translate({corner})\">\n{}</g>\n", self.0);
        y += height + LINE_HEIGHT + 4.0;
        let mut x = 0.0;
        for (symbol, meaning) in &caption.legend {
            let entry = 30.0 + text_width(meaning);
            if x > 0.0 && x + entry > inner {
                (x, y) = (0.0, y + LINE_HEIGHT);
            }
            page.symbol(*symbol, [MARGIN + x + 12.0, y]);
            page.text([MARGIN + x + 30.0, y], Anchor::Start, meaning);
            x += entry + 12.0;
        }
        let [width, height] = [inner + 2.0 * MARGIN, y + MARGIN].map(f64::ceil);
        let (title, body) = (escaped(&caption.title), page.0);
        let file = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" font-size="{FONT}" fill="{INK}">
<title>{title}</title>
<defs><pattern id="hatched" width="6" height="6" patternUnits="userSpaceOnUse"><path d="M-1,7L7,-1M-1,1L1,-1M5,7L7,5" stroke="#f2c9aa"/></pattern></defs>
<rect width="{width}" height="{height}" fill="{WHITE}"/>
{body}</svg>
"##
        );
        stamped(&file, Format::Svg)
    }
}

pub fn pair([x, y]: Spot) -> String {
    format!("{x:.1},{y:.1}")
}

/// Enough room for the text. The viewer picks the font, so this errs on the wide side.
pub fn text_width(text: &str) -> f64 {
    let ems = |letter: char| match letter {
        'M' | 'W' | 'm' | 'w' | '@' | '%' | '…' | '\u{2e80}'.. => 1.0,
        'A'..='Z' | '&' => 0.74,
        ' ' | ',' | '.' | ':' | ';' | '(' | ')' | '/' | '|' | 'i' | 'j' | 'l' | 't' | 'f' => 0.34,
        _ => 0.59,
    };
    FONT * text.chars().map(ems).sum::<f64>()
}

fn wrapped(note: &str, width: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in note.split(' ') {
        match lines.last_mut() {
            Some(line) if text_width(&format!("{line} {word}")) <= width => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

fn escaped(text: &str) -> String {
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

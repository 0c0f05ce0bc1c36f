//! A drawing as a whole SVG file: the title and notes above it, and the legend below.

use super::canvas::{Anchor, Canvas, FONT, INK, Spot, Symbol, WHITE, escaped, text_width};
use super::stamp::stamped;
use super::{Format, Style};

/// The room for a drawing in a paper. With its margins it is 40 times as wide as a label is tall,
/// as is a column of 14 cm that is set in 10 points, and it leaves room for a caption on the page.
pub const PAPER: Spot = [472.0, 610.0];

const TITLE_FONT: f64 = 17.0;
const LINE_HEIGHT: f64 = 19.0;

/// The words round a picture.
pub struct Caption {
    pub title: String,
    pub notes: Vec<String>,
    pub legend: Vec<(Symbol, String)>,
}

/// The file of a drawing that has the given width and height.
pub fn svg(drawing: &Canvas, [width, height]: Spot, caption: &Caption, style: Style) -> String {
    let title_width = text_width(&caption.title) * TITLE_FONT / FONT;
    let (margin, inner) = match style {
        Style::Captioned => (20.0, width.max(title_width).max(520.0)),
        Style::Paper => (4.0, width.max(PAPER[0])),
    };
    let mut page = Canvas::default();
    let mut y = margin;
    if style == Style::Captioned {
        let bold = format!(r#" font-size="{TITLE_FONT}" font-weight="bold""#);
        page.styled([margin, y + 8.0], Anchor::Start, &bold, &caption.title);
        y += 12.0;
        for line in caption.notes.iter().flat_map(|note| wrapped(note, inner)) {
            y += LINE_HEIGHT;
            page.text([margin, y], Anchor::Start, &line);
        }
        y += LINE_HEIGHT + 6.0;
    }
    page.insert([margin + (inner - width) / 2.0, y], drawing);
    y += height + LINE_HEIGHT + 4.0;
    let mut x = 0.0;
    for (symbol, meaning) in &caption.legend {
        let entry = 30.0 + text_width(meaning);
        if x > 0.0 && x + entry > inner {
            (x, y) = (0.0, y + LINE_HEIGHT);
        }
        page.symbol(*symbol, [margin + x + 12.0, y]);
        page.text([margin + x + 30.0, y], Anchor::Start, meaning);
        x += entry + 12.0;
    }
    let [width, height] = [inner + 2.0 * margin, y + margin.max(FONT)].map(f64::ceil);
    let (title, body) = (escaped(&caption.title), page.elements());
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

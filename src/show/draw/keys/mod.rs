//! The keys of S in their valid ranges, at the least lookahead and at one less.

mod scene;

use std::cmp::min_by_key;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::canvas::{
    Anchor, BLUE, Canvas, Caption, HATCHED, INK, PALE_BLUE, Pen, Spot, Symbol, VERMILION,
    text_width,
};
use super::plot::{Axis, Plot};
use crate::cell::field::{Field, Surd};
use crate::reader::key::Key;
use crate::search::closure::DeadEnd;
use crate::text::counted;
use crate::{Cell, Error, Result, System};
use scene::{MOST_KEYS, Scene, Strip, offset, too_large};

const MOST_PHASES: usize = 12;
/// A panel with no more marks than this has each one's G and H written beside it.
const MOST_NAMED_KEYS: usize = 6;

const PLOT: Spot = [300.0, 170.0];
/// A plot with its heading, axes and ruler.
const PANEL: Spot = [420.0, 236.0];
const HEADING: f64 = 26.0;
const EDGE: Pen = Pen::solid(BLUE, 1.0);
const JUMP: Pen = Pen::solid(VERMILION, 1.5);

/// The SVG picture of the closures from PRE at c − 1 and at c, with a row for each phase and flag.
pub fn keys(system: &System, multiplier: &BigInt) -> Result<String> {
    if system.phases() > MOST_PHASES {
        return Err(Error::Limit(format!(
            "the system has {} phases, and a picture of keys has a limit of {MOST_PHASES}",
            system.phases()
        )));
    }
    // There are at least m keys, so a huge m is refused without a search for its lookahead.
    if *multiplier > MOST_KEYS.into() {
        return Err(too_large());
    }
    let cell = Cell::new(system, multiplier)?;
    let (field, lookahead) = (Field::new(system), cell.least()?.lookahead);
    let scenes = (lookahead.saturating_sub(1)..=lookahead)
        .map(|lookahead| Scene::new(&cell, &field, lookahead))
        .collect::<Result<Vec<_>>>()?;
    let mut painter = Painter {
        canvas: Canvas::default(),
        field: &field,
        has_phases: system.phases() > 1,
    };
    for (column, scene) in scenes.iter().enumerate() {
        let left = PANEL[0] * column as f64 + 60.0;
        let verdict = scene.dead_end.map_or("is enough", |_| "fails");
        let heading = format!("Lookahead {} {verdict}", scene.lookahead);
        painter
            .canvas
            .bold([left + PLOT[0] / 2.0, 6.0], Anchor::Middle, &heading);
        for (row, strip) in scene.strips.iter().enumerate() {
            let beside = scenes.iter().map(|scene| &scene.strips[row]);
            let plot = Plot {
                corner: [left, HEADING + PANEL[1] * row as f64 + 14.0],
                size: PLOT,
                across: carries(strip),
                up: painter.offsets(beside),
            };
            painter.panel(&plot, strip);
        }
    }
    let rows = 2.0 * system.phases() as f64;
    let size = [
        PANEL[0] * scenes.len() as f64,
        HEADING + PANEL[1] * rows - 14.0,
    ];
    let title = format!("{cell}: the least lookahead is {lookahead}");
    Ok(painter
        .canvas
        .finish(size, &caption(title, &scenes, &field)))
}

fn caption(title: String, scenes: &[Scene], field: &Field) -> Caption {
    let verdict = |scene: &Scene| {
        let keys = scene.strips.iter().map(|strip| strip.keys.len() as u64);
        let (lookahead, keys) = (scene.lookahead, counted(keys.sum(), "key"));
        let has_gap = scene.strips.iter().any(|strip| strip.has_gap(field));
        match scene.dead_end {
            Some(dead_end @ DeadEnd::PreRead(_)) => {
                format!("At lookahead {lookahead}, {dead_end}, whatever its lift H.")
            }
            Some(dead_end) => format!("At lookahead {lookahead}, {dead_end}."),
            None if has_gap => format!(
                "At lookahead {lookahead} there is a gap, but no play meets it: {keys} answer every reply."
            ),
            None => format!(
                "At lookahead {lookahead} every range is at least r tall: {keys} answer every reply."
            ),
        }
    };
    let rule = "The key (G, H) must stay in the valid range. Writing one more adds r to its offset, which can jump a range shorter than r.";
    let mut legend = vec![
        (Symbol::Dot(3.0), "key of S".into()),
        (Symbol::Patch(PALE_BLUE, EDGE), "valid range".into()),
        (Symbol::Patch(HATCHED, Pen::NONE), "gap, and gap + r".into()),
    ];
    let miss = || (Symbol::Cross(4.0), "nearest moves of a dead end".into());
    legend.extend(scenes[0].dead_end.map(|_| miss()));
    let has_jump = scenes[0]
        .strips
        .iter()
        .any(|strip| matches!(strip.named, Some([Some(_), Some(_)])));
    legend.extend(has_jump.then(|| (Symbol::Arrow(JUMP), "the one named above".into())));
    Caption {
        title,
        notes: [rule.into()]
            .into_iter()
            .chain(scenes.iter().map(verdict))
            .collect(),
        legend,
    }
}

/// Every key and miss of a valid range.
fn points(strip: &Strip) -> impl Iterator<Item = &Key> {
    strip
        .keys
        .iter()
        .chain(strip.misses.iter().flatten().flatten())
}

fn carries(strip: &Strip) -> Axis {
    let least = points(strip).map(|key| key.g).min().unwrap_or(0);
    let most = points(strip).map(|key| key.g).max().unwrap_or(0);
    // A lone key still needs an axis of some length.
    let spare = i128::from(most - least < 2);
    let (least, most) = (least - spare, most + spare);
    let room = (most - least) as f64
        * if points(strip).count() <= 12 {
            0.12
        } else {
            0.04
        };
    Axis::linear([least as f64 - room, most as f64 + room], 6, 0)
}

struct Painter<'a> {
    canvas: Canvas,
    field: &'a Field,
    has_phases: bool,
}

impl Painter<'_> {
    /// Rounds once, since the two terms of an offset nearly cancel.
    fn height(&self, number: &Surd) -> f64 {
        const SCALE: u64 = 1 << 50;
        let scaled = self.field.product(number, &Surd::fraction(SCALE, 1));
        self.field.floor(&scaled).to_f64().unwrap_or_default() / SCALE as f64
    }

    /// One axis for the valid ranges of a row, so that they can be compared by eye.
    fn offsets<'w>(&self, strips: impl Iterator<Item = &'w Strip>) -> Axis {
        let (mut least, mut most) = (f64::MAX, f64::MIN);
        for strip in strips {
            let Strip {
                low, high, step, ..
            } = strip;
            let misses = strip.misses.iter().flatten().flatten();
            let misses = misses.map(|key| offset(self.field, key));
            for number in misses.chain([low.clone(), high.clone(), high - step, low + step]) {
                let height = self.height(&number);
                (least, most) = (least.min(height), most.max(height));
            }
        }
        let room = (most - least) * 0.12;
        Axis::linear([least - room, most + room], 6, 9)
    }

    fn panel(&mut self, plot: &Plot, strip: &Strip) {
        let ([left, top], [right, _]) = (plot.corner, plot.far_corner());
        let Strip {
            low, high, step, ..
        } = strip;
        let [y_low, y_high, y_under, y_over] =
            [low, high, &(high - step), &(low + step)].map(|end| plot.y(self.height(end)));
        let is_empty = strip.is_empty(self.field);
        if strip.has_gap(self.field) {
            for [from, to] in [[y_under, y_low], [y_high, y_over]] {
                self.canvas
                    .rectangle([left, from], [right, to], HATCHED, Pen::NONE);
            }
        }
        if !is_empty {
            self.canvas
                .rectangle([left, y_low], [right, y_high], PALE_BLUE, EDGE);
        }
        plot.frame(&mut self.canvas, "carry G", "offset H − G·r");

        // A ruler one move long, hung from the top of the valid range.
        let (x, pen) = (right + 10.0, Pen::solid(INK, 1.0));
        self.canvas.line([x, y_high], [x, y_under], pen);
        for y in [y_high, y_under] {
            self.canvas.line([x - 4.0, y], [x + 4.0, y], pen);
        }
        let ratio = format!("r ≈ {}", rounded(self.height(step)));
        self.canvas
            .upright([x + 13.0, y_high.midpoint(y_under)], &ratio);

        let phase = self.has_phases.then(|| format!("phase {}, ", strip.phase));
        let keys = counted(strip.keys.len() as u64, "key");
        let contents = match (is_empty, strip.has_gap(self.field)) {
            (true, _) => "the range is empty".into(),
            // A gap can be too thin to see.
            (_, true) => format!(
                "{keys}, gap ≈ {}",
                rounded(self.height(&(low - &(high - step))))
            ),
            _ => format!("{keys}, no gap"),
        };
        let heading = format!(
            "{}{} flag: {contents}",
            phase.unwrap_or_default(),
            strip.flag
        );
        self.canvas
            .text([left, top - 10.0], Anchor::Start, &heading);
        self.marks(plot, strip);
    }

    fn spot(&self, plot: &Plot, key: &Key) -> Spot {
        [
            plot.x(key.g as f64),
            plot.y(self.height(&offset(self.field, key))),
        ]
    }

    fn marks(&mut self, plot: &Plot, strip: &Strip) {
        let count = points(strip).count();
        let (radius, arm) = match count {
            0..=100 => (3.0, 4.0),
            101..=400 => (2.0, 2.5),
            401..=2500 => (1.1, 1.5),
            _ => (0.6, 0.8),
        };
        let spots: Vec<Spot> = points(strip).map(|key| self.spot(plot, key)).collect();
        let (keys, misses) = spots.split_at(strip.keys.len());
        for (spots, symbol) in [(keys, Symbol::Dot(radius)), (misses, Symbol::Cross(arm))] {
            spots
                .iter()
                .for_each(|&spot| self.canvas.symbol(symbol, spot));
        }
        if let Some([Some(below), Some(above)]) = &strip.named {
            let [from, to] = [below, above].map(|key| self.spot(plot, key));
            let along = |part: f64| [0, 1].map(|axis| from[axis] + part * (to[axis] - from[axis]));
            self.canvas.arrow(along(0.05), along(0.94), JUMP);
        }
        if count <= MOST_NAMED_KEYS {
            self.names(plot, strip, &spots);
        }
    }

    /// Writes (G, H) above or below each mark, wherever it meets the least other ink.
    fn names(&mut self, plot: &Plot, strip: &Strip, spots: &[Spot]) {
        let lines = [&strip.low, &strip.high].map(|end| plot.y(self.height(end)));
        let lines = [lines[0], lines[1], plot.corner[1], plot.far_corner()[1]];
        // The centre and half the width of each mark and name.
        let mut taken: Vec<(Spot, f64)> = spots.iter().map(|&spot| (spot, 4.0)).collect();
        for (key, &[x, y]) in points(strip).zip(spots) {
            let name = format!("({}, {})", key.g, key.h).replace('-', "−");
            let half = text_width(&name) / 2.0;
            let is_under_the_jump = strip.named.is_some_and(|[below, _]| below == Some(*key));
            let clashes = |level: &f64| {
                let covered = taken.iter().filter(|([other_x, other_y], other_half)| {
                    (other_x - x).abs() < half + other_half && (other_y - level).abs() < 11.5
                });
                let struck = lines.iter().filter(|line| (*line - level).abs() < 7.0);
                (
                    covered.count(),
                    is_under_the_jump && *level < y,
                    struck.count(),
                )
            };
            let level = min_by_key(y - 12.0, y + 12.0, clashes);
            self.canvas.text([x, level], Anchor::Middle, &name);
            taken.push(([x, level], half));
        }
    }
}

/// A positive number to three significant digits.
fn rounded(number: f64) -> String {
    let places = (2.0 - number.log10().floor()).clamp(0.0, 15.0) as usize;
    format!("{number:.places$}")
}

//! The least lookahead against the multiplier.

use std::collections::{BTreeMap, BTreeSet};

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::canvas::{
    Anchor, BLUE, Canvas, Caption, GREY, Pen, Spot, Symbol, pair, shown, text_width,
};
use super::plot::{Axis, Plot};
use crate::text::{abridged, counted};
use crate::{Error, Multipliers, Result, System};

const MOST_CELLS: u64 = 1_000_000;
/// A cell takes longer the more digits m has, so this bounds cells times digits.
const MOST_DIGITS: u64 = 10_000_000;
/// Larger multipliers are shown as distances from the first.
const LARGEST_NAMED: u32 = 999_999_999;
/// Up to this many marked cells have their multipliers written beside them.
const MOST_NAMED_MARKS: usize = 16;

const LOOKAHEAD: Pen = Pen::solid(BLUE, 2.2);
const BOUND: Pen = Pen::dashed(GREY, 1.2);

/// A staircase that is told its cells one by one, so that the caller can decide them on all cores.
///
/// ```
/// let (silver, range) = ("silver".parse()?, "1..100".parse()?);
/// let mut staircase = ostro::draw::Staircase::new(&silver, &range)?;
/// for multiplier in range.iter() {
///     let least = ostro::least(&silver, &multiplier)?;
///     staircase.push(least.lookahead, least.overlap_bound);
/// }
/// assert!(staircase.svg().contains("4 of them below the overlap bound"));
/// # Ok::<(), ostro::Error>(())
/// ```
pub struct Staircase {
    system: System,
    first: BigInt,
    lookaheads: Vec<usize>,
    bounds: Vec<usize>,
}

/// Where the cells lie along the axis.
#[derive(Clone, Copy)]
struct Scale {
    first: u32,
    logarithmic: bool,
}

impl Staircase {
    /// Refuses multipliers that are not one range, or are too many.
    pub fn new(system: &System, multipliers: &Multipliers) -> Result<Self> {
        let (count, last) = (multipliers.count()?, multipliers.largest());
        let most = MOST_CELLS.min(MOST_DIGITS / last.to_string().len() as u64);
        if count > most {
            return Err(Error::Limit(format!(
                "a staircase up to {} has a limit of {most} cells",
                abridged(&last)
            )));
        }
        let first = last - (count - 1);
        if count < 2 || !multipliers.iter().eq((0..count).map(|step| &first + step)) {
            return Err(Error::Input(
                "a staircase needs one range of multipliers, such as 1..1000".into(),
            ));
        }
        Ok(Self {
            system: system.clone(),
            first,
            lookaheads: Vec::new(),
            bounds: Vec::new(),
        })
    }

    /// Adds the answer for the next multiplier.
    pub fn push(&mut self, lookahead: usize, overlap_bound: usize) {
        self.lookaheads.push(lookahead);
        self.bounds.push(overlap_bound);
    }

    /// The picture of the cells so far.
    pub fn svg(&self) -> String {
        let count = self.lookaheads.len();
        let last: BigInt = &self.first + count - 1;
        let first = self.first.to_u32().filter(|_| last <= LARGEST_NAMED.into());
        let scale = Scale {
            first: first.unwrap_or(0),
            logarithmic: last > &self.first * 100,
        };
        let lowest = self.lookaheads.iter().min().map_or(0.0, |&c| c as f64);
        let highest = self.bounds.iter().max().map_or(0.0, |&c| c as f64);
        let room = 0.3 + (highest - lowest) / 14.0;
        let mut up = Axis::linear([lowest - room, highest + room / 2.0], 20, 0);
        up.ticks.retain(|(value, _)| *value >= 0.0);
        let plot = Plot {
            corner: [60.0, 0.0],
            size: [640.0, 360.0],
            across: scale.axis(count),
            up,
        };
        let mut canvas = Canvas::default();
        for (value, _) in &plot.up.ticks {
            let (y, right) = (plot.y(*value), plot.far_corner()[0]);
            canvas.line([plot.corner[0], y], [right, y], Pen::solid("#e8e8e8", 1.0));
        }
        let across = match (first, scale.logarithmic) {
            (None, _) => format!("m − {}", abridged(&self.first)),
            (_, true) => "multiplier m (logarithmic)".into(),
            (_, false) => "multiplier m".into(),
        };
        plot.frame(&mut canvas, &across, "lookahead c");
        let x = |cell: f64| plot.x(scale.position(cell));
        for (heights, pen) in [(&self.bounds, BOUND), (&self.lookaheads, LOOKAHEAD)] {
            canvas.path(&steps(heights, x, &plot), "none", pen);
        }
        let marks = self.marks();
        let spot = |cell: usize| [x(cell as f64), plot.y(self.lookaheads[cell] as f64)];
        // Marks that share a pixel are drawn once, which keeps the file small.
        let distinct: BTreeMap<_, _> = (marks.iter())
            .map(|&(cell, dips)| ((dips, pixel(spot(cell))), spot(cell)))
            .collect();
        for ((dips, _), spot) in distinct {
            canvas.symbol(
                if dips {
                    Symbol::Triangle
                } else {
                    Symbol::Diamond
                },
                spot,
            );
        }
        if marks.len() <= MOST_NAMED_MARKS {
            let name = |cell: usize| (scale.first as usize + cell).to_string();
            name_marks(
                &mut canvas,
                marks.iter().map(|&(cell, _)| (spot(cell), name(cell))),
            );
        }
        canvas.finish([730.0, 396.0], &self.caption(&last, &marks))
    }

    /// Each cell below its bound, and whether some smaller multiplier needs a larger lookahead.
    fn marks(&self) -> Vec<(usize, bool)> {
        let mut record = 0;
        let cells = self.lookaheads.iter().zip(&self.bounds).enumerate();
        let mark = |(cell, (&lookahead, &bound))| {
            record = usize::max(record, lookahead);
            (lookahead < bound).then_some((cell, lookahead < record))
        };
        cells.filter_map(mark).collect()
    }

    fn caption(&self, last: &BigInt, marks: &[(usize, bool)]) -> Caption {
        let dips = marks.iter().filter(|(_, dips)| *dips).count() as u64;
        let mut legend = vec![
            (Symbol::Line(LOOKAHEAD), "least lookahead".into()),
            (Symbol::Line(BOUND), "overlap bound".into()),
            (Symbol::Diamond, "cell below the bound".into()),
        ];
        let dip = "dip: a smaller m needs more";
        legend.extend((dips > 0).then(|| (Symbol::Triangle, dip.into())));
        Caption {
            title: format!(
                "{}: the least lookahead to multiply by m",
                shown(&self.system.to_string())
            ),
            notes: vec![format!(
                "Every m from {} to {}: {}, {} of them below the overlap bound, with {}.",
                abridged(&self.first),
                abridged(last),
                counted(self.lookaheads.len() as u64, "cell"),
                marks.len(),
                counted(dips, "dip")
            )],
            legend,
        }
    }
}

impl Scale {
    fn position(self, cell: f64) -> f64 {
        let multiplier = f64::from(self.first) + cell;
        if self.logarithmic {
            multiplier.log10()
        } else {
            multiplier
        }
    }

    fn axis(self, count: usize) -> Axis {
        let ends = [-0.5, count as f64 - 0.5].map(|cell| self.position(cell));
        if !self.logarithmic {
            return Axis::linear(ends, 8, 0);
        }
        let cells = self.first..self.first + count as u32;
        let powers = (0..9).map(|power| (f64::from(power), 10u32.pow(power)));
        let ticks = powers.filter(|(_, multiplier)| cells.contains(multiplier));
        Axis {
            ends,
            ticks: ticks.map(|(at, name)| (at, name.to_string())).collect(),
        }
    }
}

/// The path of a step function. A tread or riser that would retrace another's pixels is left out.
fn steps(heights: &[usize], x: impl Fn(f64) -> f64, plot: &Plot) -> String {
    let (mut path, mut seen) = (String::new(), BTreeSet::new());
    let (mut cell, mut before, mut pen_at) = (-0.5, None, None);
    for run in heights.chunk_by(|a, b| a == b) {
        let y = plot.y(run[0] as f64);
        let ends = [[x(cell), y], [x(cell + run.len() as f64), y]];
        cell += run.len() as f64;
        for to in ends {
            if let Some(from) = before.replace(to)
                && seen.insert([pixel(from), pixel(to)])
            {
                if pen_at.replace(to) != Some(from) {
                    path += &format!("M{}", pair(from));
                }
                path += &format!("L{}", pair(to));
            }
        }
    }
    path
}

fn pixel(spot: Spot) -> [i32; 2] {
    spot.map(|coordinate| coordinate as i32)
}

/// Writes each name under its mark, unless the name before is in the way.
fn name_marks(canvas: &mut Canvas, marks: impl Iterator<Item = (Spot, String)>) {
    let mut taken = BTreeMap::new();
    for ([x, y], name) in marks {
        let half = text_width(&name) / 2.0 + 2.0;
        let edge = taken.entry(y as i32).or_insert(f64::MIN);
        if x - half > *edge {
            *edge = x + half;
            canvas.text([x, y + 14.0], Anchor::Middle, &name);
        }
    }
}

//! Draws the lines and marks of a staircase, so that none is printed over another.

use std::collections::BTreeSet;

use num_bigint::BigInt;

use super::curve::{Curve, Mark, Tread};
use super::scale::Scale;
use super::{BOUND, DIP, PENS, Staircase};
use crate::show::draw::canvas::{
    Anchor, Canvas, FONT, Pen, Spot, Symbol, VERMILION, WHITE, pair, text_width,
};
use crate::show::draw::plot::{Axis, Plot};

/// The line passes over a dip that is narrower than this, and leaves it to its mark.
const NARROWEST_DIP: f64 = 5.0;
/// Cells that are closer than this, across and up, share one mark.
const MARK_ROOM: Spot = [13.0, 11.0];
/// Up to this many marks have their multipliers written under them.
const MOST_NAMED_MARKS: usize = 16;

/// One mark for cells that lie close together. It stands at their first dip, or else at the first.
struct Cluster {
    spot: Spot,
    mark: Mark,
    first: BigInt,
    cells: usize,
    /// The index of the system.
    curve: usize,
}

struct Painter {
    canvas: Canvas,
    plot: Plot,
    scale: Scale,
}

/// The drawing at this size, and the legend of the marks that it has.
pub fn draw(staircase: &Staircase, size: Spot) -> (Canvas, Vec<(Symbol, String)>) {
    let curves = &staircase.curves;
    let is_alone = curves.len() == 1;
    let mut painter = Painter::new(staircase, size);
    // Systems that share a lookahead are drawn a little apart.
    let apart = ((painter.plot.y(0.0) - painter.plot.y(1.0)) / (2 * curves.len()) as f64).min(3.0);
    let lift = |index: usize| apart * ((curves.len() - 1) as f64 / 2.0 - index as f64);
    for (index, curve) in curves.iter().enumerate() {
        if is_alone {
            painter.line(curve, BOUND, 0.0, |tread, _| {
                Some(tread.answer.overlap_bound)
            });
        }
        painter.line(curve, PENS[index], lift(index), |tread, width| {
            let is_narrow = width < NARROWEST_DIP;
            is_narrow.then_some(tread.record).or(tread.answer.decided())
        });
        painter.undecided(curve);
    }

    // Marks stand for more and more cells, until each has room for its count.
    let marked: Vec<_> = curves.iter().map(Curve::below_bound).collect();
    let (mut clusters, mut labels) = (Vec::new(), Vec::new());
    for spread in [1.0, 1.5, 2.0, 3.0] {
        let room = MARK_ROOM.map(|length| length * spread);
        let gather = |index: usize| painter.gather(&marked[index], index, lift(index), room);
        clusters = (0..curves.len()).flat_map(gather).collect();
        let all_counted;
        (labels, all_counted) = painter.labels(&clusters, is_alone);
        if all_counted {
            break;
        }
    }
    let symbol = |mark: Mark, fill: Option<&'static str>| match mark {
        Mark::BelowBound => Symbol::Diamond(fill.unwrap_or(VERMILION)),
        Mark::Dip => Symbol::Triangle(fill.unwrap_or(DIP)),
    };
    for cluster in &clusters {
        let fill = (!is_alone).then_some(PENS[cluster.curve].colour);
        painter
            .canvas
            .symbol(symbol(cluster.mark, fill), cluster.spot);
    }
    for (spot, label) in &labels {
        painter.canvas.text(*spot, Anchor::Middle, label);
    }

    let mut legend = Vec::new();
    for (mark, meaning) in [
        (Mark::BelowBound, "below the overlap bound"),
        (Mark::Dip, "dip: a smaller m needs more"),
    ] {
        if clusters.iter().any(|cluster| cluster.mark == mark) {
            legend.push((symbol(mark, (!is_alone).then_some(WHITE)), meaning.into()));
        }
    }
    let is_open = curves
        .iter()
        .any(|curve| curve.undecided().next().is_some());
    legend.extend(is_open.then(|| (Symbol::Bar(6.0), "undecided: its two bounds".into())));
    let has_counts = clusters.iter().any(|cluster| cluster.cells > 1);
    legend.extend(has_counts.then(|| (Symbol::Words("(n)"), "n cells under one mark".into())));
    (painter.canvas, legend)
}

impl Painter {
    /// With the grid and the axes drawn.
    fn new(staircase: &Staircase, [width, height]: Spot) -> Self {
        let Staircase {
            first,
            last,
            curves,
            ..
        } = staircase;
        let answers = curves
            .iter()
            .flat_map(|curve| &curve.treads)
            .map(|tread| tread.answer);
        let lowest = answers
            .clone()
            .map(|answer| answer.at_least)
            .min()
            .unwrap_or(0) as f64;
        let highest = answers
            .map(|answer| answer.overlap_bound.max(answer.at_most))
            .max()
            .unwrap_or(0) as f64;
        let room = 0.3 + (highest - lowest) / 10.0;
        let mut up = Axis::linear(
            [lowest - room, highest + room / 2.0],
            (height / 22.0) as u32,
            0,
        );
        up.ticks.retain(|(value, _)| *value >= 0.0);
        // The last number along the axis may stand out on the right.
        let (scale, left) = (Scale::new(first, last), up.margin());
        let overhang = text_width(&scale.label(last).unwrap_or("10000".into())) / 2.0;
        let size = [width - left - overhang, height - 38.0];
        let plot = Plot {
            corner: [left, 2.0],
            size,
            across: scale.axis(first, last, size[0]),
            up,
        };
        let mut canvas = Canvas::default();
        for (value, _) in &plot.up.ticks {
            let (y, right) = (plot.y(*value), plot.far_corner()[0]);
            canvas.line([left, y], [right, y], Pen::solid("#e8e8e8", 1.0));
        }
        plot.frame(&mut canvas, Some(&scale.name()), Some("lookahead c"));
        Self {
            canvas,
            plot,
            scale,
        }
    }

    fn x(&self, multiplier: &BigInt, halves: i8) -> f64 {
        self.plot.x(self.scale.position(multiplier, halves))
    }

    /// A step function. `level` gives the height of a tread of some width, or none for a break.
    fn line(
        &mut self,
        curve: &Curve,
        pen: Pen,
        lift: f64,
        level: impl Fn(&Tread, f64) -> Option<usize>,
    ) {
        let mut pieces: Vec<(Option<usize>, [f64; 2])> = Vec::new();
        for tread in &curve.treads {
            let ends = [
                self.x(tread.multipliers.start(), -1),
                self.x(tread.multipliers.end(), 1),
            ];
            let level = level(tread, ends[1] - ends[0]);
            match pieces.last_mut() {
                Some((before, [_, right])) if *before == level => *right = ends[1],
                _ => pieces.push((level, ends)),
            }
        }
        let (mut path, mut is_joined) = (String::new(), false);
        for (level, ends) in pieces {
            if let Some(level) = level {
                let [left, right] = ends.map(|x| pair([x, self.plot.y(level as f64) - lift]));
                path += &format!("{}{left}L{right}", if is_joined { "L" } else { "M" });
            }
            is_joined = level.is_some();
        }
        self.canvas.path(&path, "none", pen);
    }

    /// The marks for the cells of one system, where cells within `room` of a mark share it.
    fn gather(
        &self,
        cells: &[(BigInt, usize, Mark)],
        index: usize,
        lift: f64,
        room: Spot,
    ) -> Vec<Cluster> {
        let mut clusters: Vec<Cluster> = Vec::new();
        for &(ref multiplier, lookahead, mark) in cells {
            let spot = [self.x(multiplier, 0), self.plot.y(lookahead as f64) - lift];
            let is_near = |cluster: &Cluster, axis: usize| {
                (cluster.spot[axis] - spot[axis]).abs() < room[axis]
            };
            let recent = clusters.iter_mut().rev();
            let mut recent = recent.take_while(|cluster| is_near(cluster, 0));
            match recent.find(|cluster| is_near(cluster, 1)) {
                Some(cluster) => {
                    cluster.cells += 1;
                    if mark > cluster.mark {
                        (cluster.spot, cluster.mark) = (spot, mark);
                    }
                }
                None => clusters.push(Cluster {
                    spot,
                    mark,
                    first: multiplier.clone(),
                    cells: 1,
                    curve: index,
                }),
            }
        }
        clusters
    }

    /// A bar between the bounds of each undecided cell, and one for all that share a pixel.
    fn undecided(&mut self, curve: &Curve) {
        let mut drawn = BTreeSet::new();
        for (multiplier, answer) in curve.undecided() {
            let x = self.x(&multiplier, 0);
            if drawn.insert((x as i32, answer.at_least, answer.at_most)) {
                let [low, high] = [answer.at_least, answer.at_most].map(|c| self.plot.y(c as f64));
                self.canvas
                    .symbol(Symbol::Bar((low - high) / 2.0), [x, low.midpoint(high)]);
            }
        }
    }

    /// For under each mark that has room, how many cells it stands for or else its m. The second
    /// result is whether every count had room.
    fn labels(&self, clusters: &[Cluster], is_alone: bool) -> (Vec<(Spot, String)>, bool) {
        let (counted, single): (Vec<_>, Vec<_>) =
            clusters.iter().partition(|cluster| cluster.cells > 1);
        let counts = counted
            .into_iter()
            .map(|cluster| (cluster, format!("({})", cluster.cells)));
        let names = single
            .into_iter()
            .filter(|_| is_alone && clusters.len() <= MOST_NAMED_MARKS)
            .filter_map(|cluster| Some((cluster, self.scale.label(&cluster.first)?)));
        // The centre and half the width of each mark and label.
        let mut taken: Vec<(Spot, f64)> =
            clusters.iter().map(|cluster| (cluster.spot, 4.0)).collect();
        let (mut labels, mut all_counted) = (Vec::new(), true);
        for (cluster, label) in counts.chain(names) {
            let half = text_width(&label) / 2.0;
            // The line comes up on the left of a mark, so the label leans to the right.
            let x = (cluster.spot[0] + half - 5.0).min(self.plot.far_corner()[0] - half - 2.0);
            let x = x.max(self.plot.corner[0] + half + 2.0);
            let y = cluster.spot[1] + FONT + 2.0;
            let is_covered = |([other_x, other_y], other_half): &(Spot, f64)| {
                (other_x - x).abs() < half + other_half + 1.0 && (other_y - y).abs() < FONT - 1.0
            };
            if taken.iter().any(is_covered) {
                all_counted &= cluster.cells == 1;
            } else {
                taken.push(([x, y], half));
                labels.push(([x, y], label));
            }
        }
        (labels, all_counted)
    }
}

//! The argument for a law, row by row of its certificate.

use super::Detail;
use crate::proof::certificate::Big;
use crate::proof::certificate::law::{LawCertificate, Probe, Row};
use crate::text::{abridged, counted, join};

/// A brief explanation shows this many early lookaheads, classes, and fences of a row.
const SHOWN: usize = 6;

const ARGUMENT: &str = "\
Lookahead c is enough exactly when, at each phase t, no lattice point lies both in the gap and in the
box that bounds the carry. The gap is m·(x(c) + x(c+1)) − x(1) long, where x(k) = r(t)·…·r(t+k), and
one of its ends is a lattice point at the edge of the box. So everything turns on the vectors
B(j) + i·B(j+1), where B(j) is the place j ahead: no vector is both shorter and narrower than they are.
  A trap is shorter than the gap and fits the box, so it defeats every reader, at T(c) + 1 and beyond.
  A fence is as long as the gap, and the next such vector leaves the box, so T(c) and less are safe.
  A phase with no fence has no gap.";

const CLASSES: &str = "\
Along a class, each of these margins is a sum of five geometric terms in k. The signs of its first
value and of four differences show that it keeps its sign for ever.";

/// The text that explains a verified law.
pub fn explain_law(certificate: &LawCertificate, detail: Detail) -> String {
    let (claim, text) = (&certificate.claim, Rows { detail });
    let (start, cycle) = (claim.early.len(), claim.classes.len());
    let early = (claim.early.iter().zip(&certificate.rows).enumerate()).map(|(c, (value, row))| {
        let evidence = text.evidence(row, "");
        format!("  T({c}) = {}: {evidence}", text.number(value))
    });
    let class_rows = certificate.rows.iter().skip(start);
    let classes = (start..start + cycle).zip(claim.classes.iter().zip(class_rows));
    let classes = classes.map(|(c, (class, row))| {
        let capacity = match (class.less, text.number(&class.denominator).as_str()) {
            (0, "1") => "y(k)".to_owned(),
            (less, "1") => format!("y(k) − {less}"),
            (0, denominator) => format!("⌊y(k)/{denominator}⌋"),
            (less, denominator) => format!("⌊(y(k) − {less})/{denominator}⌋"),
        };
        format!(
            "  T({c} + {cycle}k) = {capacity} for y = {}, {}, …: {}",
            text.number(&class.first),
            text.number(&class.second),
            text.evidence(row, &format!(" + {}k", 2 * cycle))
        )
    });
    format!(
        "In [0; ({})], lookahead c is enough for m, and for a sum of that total, exactly when m ≤ T(c).\n\n\
         {ARGUMENT}\n\nThe early lookaheads\n{}\n\n\
         The later ones, in {cycle} classes with y(k + 2) = {}·y(k + 1) − y(k)\n{}\n{CLASSES}",
        join(&claim.period, ", "),
        text.some(early, "\n", "  "),
        text.number(&claim.trace),
        text.some(classes, "\n", "  ")
    )
}

struct Rows {
    detail: Detail,
}

impl Rows {
    fn number(&self, number: &Big) -> String {
        match self.detail {
            Detail::Brief => abridged(&number.0),
            Detail::Full => number.0.to_string(),
        }
    }

    /// The items that there is room for, and how many more there are.
    fn some(
        &self,
        items: impl ExactSizeIterator<Item = String>,
        separator: &str,
        indent: &str,
    ) -> String {
        let total = items.len();
        if self.detail == Detail::Full || total <= SHOWN {
            return join(items, separator);
        }
        let more = format!("{indent}and {} more (see --full)", total - SHOWN);
        join(items.take(SHOWN).chain([more]), separator)
    }

    /// `moving` is what each step of a class adds to the places.
    fn evidence(&self, row: &Row, moving: &str) -> String {
        let probe = |probe: &Probe| {
            let place = |ahead: usize| format!("B({}{moving})", probe.place + ahead);
            let vector = match probe.times {
                0 => place(0),
                1 => format!("{} + {}", place(0), place(1)),
                times => format!("{} + {times}·{}", place(0), place(1)),
            };
            format!("{vector} at phase {}", probe.phase)
        };
        let fences = match row.fences.len() {
            0 => "no gap".to_owned(),
            count => format!(
                "{}, {}",
                counted(count as u64, "fence"),
                self.some(row.fences.iter().map(probe), ", ", "")
            ),
        };
        format!("trap {}; {fences}", probe(&row.trap))
    }
}

//! Why the lookahead is enough.

use num_bigint::BigInt;

use super::{Cell, Detail};
use crate::Result;
use crate::certificate::ByFlag;
use crate::certificate::compact::{Exclusion, Families, Fence};
use crate::key::Flag;
use crate::least::{Hole, Solver};
use crate::point::{Point, valid_range};
use crate::text::{counted, join};

const PHASES_SHOWN: usize = 4;

impl Cell<'_> {
    pub(super) fn why_enough(&self, solver: &Solver, overlap_bound: usize) -> Result<Vec<String>> {
        let (c, phases) = (self.lookahead, self.system.phases());
        let (far, near) = (format!("x({})", c + 1), format!("x({c})"));
        let (low, high) = if c.is_multiple_of(2) {
            (&far, &near)
        } else {
            (&near, &far)
        };
        let mut lines = vec![
            format!("Why {c} is enough"),
            "Having read N and written E up to e(t), the reader owes m·N − E = G·q(t) + H·q(t−1). Its offset is".into(),
            "y = H − G·r(t), where r(t) = [0; a(t+1), a(t+2), …]. Whatever is still unread, later digits can make".into(),
            format!("up for y if it is in the valid range, from lo = m·{low} − x(1) to hi = r(t) − m·{high}. Here"),
            format!("x(k) = r(t)·…·r(t+k), and a last digit other than 0 (the reduced flag) takes {far} off {near}."),
        ];
        let (gaps, seams) = solver.exclusions(self.multiplier, c)?;
        // The phases with a gap are the ones that need an argument.
        let mut shown: Vec<usize> = (0..phases).collect();
        if self.detail == Detail::Brief {
            shown.sort_by_key(|&phase| gaps[phase].full.by == Families::Overlap);
            shown.truncate(PHASES_SHOWN);
            shown.sort_unstable();
        }
        shown
            .iter()
            .for_each(|&phase| lines.extend(self.ranges(phase)));
        if shown.len() < phases {
            lines.push(format!(
                "  (--full shows the other {}.)",
                counted((phases - shown.len()) as u64, "phase")
            ));
        }
        if c >= overlap_bound {
            lines.push("Writing one more adds r(t) to y. Every range is at least that long, so some move is always valid.".into());
            return Ok(lines);
        }
        lines.push(format!("Writing one more adds r(t) to y. Below the overlap bound, {overlap_bound}, some ranges are shorter than that,"));
        lines.push(
            "which leaves a gap hi − r(t) < y < lo with no valid move. But no play gets there:"
                .into(),
        );
        for &phase in &shown {
            lines.extend(self.exclusions(solver, &gaps[phase], &|flag| Hole::Gap(phase, flag)));
        }
        lines.extend(self.exclusions(solver, &seams, &Hole::Seam));
        lines.push("Each cell has area 1 and a corner beyond each side of its box, so the box holds no lattice point.".into());
        Ok(lines)
    }

    fn ranges(&self, phase: usize) -> Vec<String> {
        let places: Vec<Point> = Point::places(self.system, phase)
            .take(self.lookahead + 2)
            .collect();
        let mut lines = vec![format!(
            "  phase {phase}: r {}",
            self.equals(&self.field.ratios()[phase])
        )];
        for flag in Flag::BOTH {
            let ends = valid_range(self.multiplier, self.lookahead, flag, |k| places[k].clone());
            let [low, high] = ends.map(|end| self.equals(&self.field.offset(phase, &end)));
            lines.push(format!("    {flag:<8} lo {low:<32} hi {high}"));
        }
        lines
    }

    fn exclusions(
        &self,
        solver: &Solver,
        both: &ByFlag<Exclusion>,
        hole: &dyn Fn(Flag) -> Hole,
    ) -> Vec<String> {
        let mut lines = Vec::new();
        for (flag, Exclusion { by, fences }) in
            [(Flag::Full, &both.full), (Flag::Reduced, &both.reduced)]
        {
            let (variable, pairs) = match by {
                Families::Overlap => continue,
                Families::Carry => ("G", "(G, H)"),
                Families::Debt => ("m·N − E", "(m·N − E, lift)"),
                Families::Input => ("N", "(N, lift)"),
            };
            let place = match hole(flag) {
                Hole::Gap(phase, _) => format!("phase {phase}, {flag}"),
                Hole::Seam(_) => format!(
                    "first move, {flag}, where hi < y < lo + x(1) has no valid move with any lift H"
                ),
            };
            let [first, last] = solver
                .reach(self.multiplier, self.lookahead, hole(flag), *by)
                .map(|end| self.integer(&end));
            lines.push(format!(
                "  {place}: a play has {first} ≤ {variable} ≤ {last}"
            ));
            let shown = if self.detail == Detail::Full {
                fences.len()
            } else {
                fences.len().min(2)
            };
            for (output, fence) in fences[..shown].iter().enumerate() {
                let family = if fences.len() > 1 {
                    format!("for E = {output}, ")
                } else {
                    String::new()
                };
                lines.push(format!(
                    "    {family}the cell of {pairs} with corners {}",
                    self.corners(fence)
                ));
            }
            if shown < fences.len() {
                lines.push(format!(
                    "    (--full shows the cells up to E = {}.)",
                    fences.len() - 1
                ));
            }
        }
        lines
    }

    fn corners(&self, fence: &Fence) -> String {
        let [corner, up, down] = [&fence.corner, &fence.up, &fence.down]
            .map(|[x, z]| Point::new(x.0.clone(), z.0.clone()));
        let top = corner.clone() + up;
        let corners = [
            corner.clone(),
            top.clone(),
            top + down.clone(),
            corner + down,
        ];
        let pair = |g: &BigInt, h: &BigInt| format!("({}, {})", self.integer(g), self.integer(h));
        let pairs = corners.map(|corner| pair(&corner.g, &corner.h));
        join(
            &pairs,
            if pairs[0].len() > 40 {
                ",\n      "
            } else {
                ", "
            },
        )
    }
}

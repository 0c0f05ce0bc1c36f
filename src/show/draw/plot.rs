//! A pair of axes.

use super::canvas::{Anchor, Canvas, GREY, Pen, Spot, text_width};

/// The values at the two ends of an axis, and the values that are named along it.
pub struct Axis {
    pub ends: [f64; 2],
    pub ticks: Vec<(f64, String)>,
}

impl Axis {
    /// An axis with at most about `count` ticks, at round numbers of at most `decimals` places.
    pub fn linear(ends: [f64; 2], count: u32, decimals: u32) -> Self {
        let unit = f64::from(10u32.pow(decimals));
        let least = (ends[1] - ends[0]) * unit / f64::from(count);
        let mut steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i64.pow(power)));
        let step = steps.find(|&step| step as f64 >= least).unwrap_or(i64::MAX);
        let places = decimals.saturating_sub(step.ilog10()) as usize;
        let [first, last] = ends.map(|end| end * unit / step as f64);
        let tick = |index: i64| {
            let value = index as f64 * step as f64 / unit;
            (value, format!("{value:.places$}").replace('-', "−"))
        };
        let ticks = (first.ceil() as i64..=last.floor() as i64).map(tick);
        Self {
            ends,
            ticks: ticks.collect(),
        }
    }

    /// The room that an upright axis needs on its left, for its ticks and its name.
    pub fn margin(&self) -> f64 {
        let widths = self.ticks.iter().map(|(_, name)| text_width(name));
        widths.fold(0.0, f64::max) + 26.0
    }

    fn fraction(&self, value: f64) -> f64 {
        (value - self.ends[0]) / (self.ends[1] - self.ends[0])
    }
}

/// Axes in a rectangle of the canvas.
pub struct Plot {
    pub corner: Spot,
    pub size: Spot,
    pub across: Axis,
    pub up: Axis,
}

impl Plot {
    pub fn x(&self, value: f64) -> f64 {
        self.corner[0] + self.size[0] * self.across.fraction(value)
    }

    pub fn y(&self, value: f64) -> f64 {
        self.corner[1] + self.size[1] * (1.0 - self.up.fraction(value))
    }

    pub fn far_corner(&self) -> Spot {
        [self.corner[0] + self.size[0], self.corner[1] + self.size[1]]
    }

    /// The frame, the ticks and the names of the axes. An upright axis with no name is shared with
    /// the plot on the left, and gets no numbers either.
    pub fn frame(&self, canvas: &mut Canvas, across: Option<&str>, up: Option<&str>) {
        let ([left, top], [right, bottom]) = (self.corner, self.far_corner());
        let pen = Pen::solid(GREY, 1.0);
        canvas.rectangle([left, top], [right, bottom], "none", pen);
        for (value, name) in &self.across.ticks {
            let x = self.x(*value);
            canvas.line([x, bottom], [x, bottom + 4.0], pen);
            canvas.text([x, bottom + 13.0], Anchor::Middle, name);
        }
        for (value, name) in &self.up.ticks {
            let y = self.y(*value);
            canvas.line([left - 4.0, y], [left, y], pen);
            if up.is_some() {
                canvas.text([left - 7.0, y], Anchor::End, name);
            }
        }
        if let Some(name) = across {
            canvas.text([left.midpoint(right), bottom + 30.0], Anchor::Middle, name);
        }
        if let Some(name) = up {
            canvas.upright([left - self.up.margin() + 7.0, top.midpoint(bottom)], name);
        }
    }
}

//! Gives the columns of a graph their sizes, and draws them.

use std::collections::BTreeMap;

use super::layers::Layers;
use super::{Edge, Graph, Node};
use crate::show::draw::canvas::{Anchor, Canvas, Pen, Spot, WHITE, pair, text_width};

const BAND: f64 = 18.0;
const NAME: f64 = 24.0;
/// Between the ends of two edges on one side of a node.
const PORT: f64 = 9.0;
const LOOP: f64 = 40.0;
/// The least room between two columns.
const GUTTER: f64 = 24.0;
/// The straight end of an edge, which holds the arrowhead.
const HEAD: f64 = 9.0;

struct Sheet<'a> {
    graph: &'a Graph,
    layers: Layers,
    /// By node, its width and height.
    boxes: Vec<Spot>,
    /// By column, its left and right edge.
    spans: Vec<[f64; 2]>,
    /// By slot.
    heights: Vec<f64>,
    /// Where the edge through a slot meets a node, by node and slot.
    ports: BTreeMap<(usize, usize), Spot>,
    size: Spot,
}

pub fn svg(graph: &Graph) -> String {
    let sheet = Sheet::new(graph);
    let mut canvas = Canvas::default();
    let edges = || graph.edges.iter().zip(&sheet.layers.routes);
    let labels: Vec<Spot> = edges()
        .map(|(edge, route)| sheet.edge(&mut canvas, edge, route))
        .collect();
    for (edge, [x, y]) in graph.edges.iter().zip(labels) {
        let half = text_width(&edge.label) / 2.0 + 2.0;
        canvas.rectangle([x - half, y - 7.0], [x + half, y + 7.0], WHITE, Pen::NONE);
        canvas.text([x, y], Anchor::Middle, &edge.label);
    }
    (0..graph.nodes.len()).for_each(|node| sheet.node(&mut canvas, node));
    canvas.finish(sheet.size, &graph.caption)
}

/// The slot next to the edge's source, which holds its label.
fn label_slot(route: &[usize]) -> usize {
    route[usize::from(route.len() > 2)]
}

fn width(node: &Node) -> f64 {
    let band = node.bands.iter().map(|(words, _)| text_width(words) + 10.0);
    (band.fold(0.0, f64::max) * node.bands.len() as f64).max(1.08 * text_width(&node.name) + 16.0)
}

impl<'a> Sheet<'a> {
    fn new(graph: &'a Graph) -> Self {
        let layers = Layers::new(graph);
        let (nodes, column_of) = (graph.nodes.len(), &layers.column_of);
        // By node, the slots that it is joined to on its left and on its right.
        let mut sides = vec![[Vec::new(), Vec::new()]; nodes];
        for link in layers.routes.iter().flat_map(|route| route.windows(2)) {
            let (node, slot) = (link[0].min(link[1]), link[0].max(link[1]));
            if node < nodes {
                sides[node][usize::from(column_of[slot] > column_of[node])].push(slot);
            }
        }
        let size = |(node, [left, right]): (&Node, &[Vec<usize>; 2])| {
            let ports = left.len().max(right.len()) as f64;
            [width(node), (NAME + BAND).max(PORT * ports)]
        };
        let boxes: Vec<Spot> = graph.nodes.iter().zip(&sides).map(size).collect();

        let mut room: Vec<_> = boxes.iter().map(|size| [size[1] / 2.0 + 9.0; 2]).collect();
        let mut widths: Vec<_> = boxes.iter().map(|size| size[0]).collect();
        room.resize(column_of.len(), [5.0; 2]);
        widths.resize(column_of.len(), 0.0);
        for (edge, route) in graph.edges.iter().zip(&layers.routes) {
            let slot = if route.is_empty() {
                room[edge.to][0] += LOOP - 6.0;
                edge.to
            } else {
                room[label_slot(route)] = [10.0; 2];
                label_slot(route)
            };
            widths[slot] = widths[slot].max(text_width(&edge.label) + 4.0);
        }
        let heights = layers.heights(&room);
        let spans = spans(&layers, &widths, &heights);
        let bottoms = heights.iter().zip(&room).map(|(y, room)| y + room[1]);
        let mut sheet = Self {
            size: [spans[spans.len() - 1][1] + 2.0, bottoms.fold(0.0, f64::max)],
            graph,
            layers,
            boxes,
            spans,
            heights,
            ports: BTreeMap::new(),
        };
        for (node, sides) in sides.into_iter().enumerate() {
            let ([x, y], [width, height]) = (sheet.centre(node), sheet.boxes[node]);
            for (mut slots, x) in sides.into_iter().zip([x - width / 2.0, x + width / 2.0]) {
                slots.sort_by(|&a, &b| sheet.heights[a].total_cmp(&sheet.heights[b]));
                for (index, &slot) in slots.iter().enumerate() {
                    let part = (index as f64 + 0.5) / slots.len() as f64 - 0.5;
                    sheet.ports.insert((node, slot), [x, y + height * part]);
                }
            }
        }
        sheet
    }

    fn span(&self, slot: usize) -> [f64; 2] {
        self.spans[self.layers.column_of[slot]]
    }

    fn centre(&self, slot: usize) -> Spot {
        let [left, right] = self.span(slot);
        [left.midpoint(right), self.heights[slot]]
    }

    fn node(&self, canvas: &mut Canvas, index: usize) {
        let (node, [x, y], [width, height]) = (
            &self.graph.nodes[index],
            self.centre(index),
            self.boxes[index],
        );
        let (left, top, bottom) = (x - width / 2.0, y - height / 2.0, y + height / 2.0);
        let share = width / node.bands.len() as f64;
        for (place, (words, fill)) in node.bands.iter().enumerate() {
            let start = left + share * place as f64;
            canvas.rectangle(
                [start, bottom - BAND],
                [start + share, bottom],
                fill,
                Pen::solid("#999999", 0.6),
            );
            canvas.text(
                [start + share / 2.0, bottom - BAND / 2.0],
                Anchor::Middle,
                words,
            );
        }
        canvas.rectangle([left, top], [left + width, bottom], "none", node.border());
        canvas.bold([x, y - BAND / 2.0], Anchor::Middle, &node.name);
    }

    /// Draws an edge, and returns the spot for its label.
    fn edge(&self, canvas: &mut Canvas, edge: &Edge, route: &[usize]) -> Spot {
        let [.., last, _] = *route else {
            let [x, y] = self.centre(edge.to);
            let top = y - self.boxes[edge.to][1] / 2.0;
            let (from, to) = (pair([x - 11.0, top]), [x + 11.0, top]);
            canvas.path(&format!("M{from}v-12a11,11 0 0 1 22,0v4"), "none", edge.pen);
            canvas.head([to[0], top - HEAD], to, edge.pen);
            return [x, top - LOOP + 8.0];
        };
        let start = match edge.from {
            Some(from) => self.ports[&(from, route[1])],
            None => self.centre(last),
        };
        let tip = self.ports[&(edge.to, last)];
        let heading = 1f64.copysign(tip[0] - start[0]);
        let mut levels: Vec<f64> = route.iter().map(|&slot| self.heights[slot]).collect();
        (levels[0], levels[route.len() - 1]) = (start[1], tip[1]);

        let mut path = format!("M{}", pair(start));
        // Where the edge left the last column, and its slope there.
        let mut exit = None;
        for (index, &slot) in route.iter().enumerate() {
            let [left, right] = self.span(slot);
            let [mut near, far] = if heading > 0.0 {
                [left, right]
            } else {
                [right, left]
            };
            let slope = self.slope(route, &levels, index) * heading;
            let rise = slope * (far - near) / 2.0;
            if slot == edge.to {
                near -= heading * HEAD;
            }
            if let Some(exit) = exit {
                path += &bend(exit, ([near, levels[index] - rise], slope));
            }
            let out = [
                if slot == edge.to {
                    tip[0] - heading * 6.0
                } else {
                    far
                },
                levels[index] + rise,
            ];
            path += &format!("L{}", pair(out));
            exit = Some((out, slope));
        }
        canvas.path(&path, "none", edge.pen);
        canvas.head([tip[0] - heading, tip[1]], tip, edge.pen);
        self.centre(label_slot(route))
    }

    /// How steeply an edge runs through one of its slots. It keeps climbing if it climbs on both
    /// sides, as far as the room of the slot allows.
    fn slope(&self, route: &[usize], levels: &[f64], index: usize) -> f64 {
        if index == 0 || index + 1 == route.len() {
            return 0.0;
        }
        let [before, after] = [index, index + 1].map(|next| levels[next] - levels[next - 1]);
        if before * after <= 0.0 {
            return 0.0;
        }
        let slot = route[index];
        let room = if slot == label_slot(route) { 10.0 } else { 4.0 };
        let [left, right] = self.span(slot);
        let gentler = before.abs().min(after.abs());
        let width = right - left;
        (2.0 * gentler / (width + 2.0 * GUTTER))
            .min(2.0 * room / width.max(1.0))
            .copysign(after)
    }
}

/// A curve between two spots, with the given slope at each.
fn bend((from, from_slope): (Spot, f64), (to, to_slope): (Spot, f64)) -> String {
    let reach = 0.45 * (to[0] - from[0]);
    let first = [from[0] + reach, from[1] + reach * from_slope];
    let second = [to[0] - reach, to[1] - reach * to_slope];
    format!("C{} {} {}", pair(first), pair(second), pair(to))
}

/// Sets the columns side by side, further apart where edges climb steeply between them.
fn spans(layers: &Layers, widths: &[f64], heights: &[f64]) -> Vec<[f64; 2]> {
    let mut climbs = vec![None; layers.columns.len()];
    for link in layers.routes.iter().flat_map(|route| route.windows(2)) {
        let column = layers.column_of[link[0]].max(layers.column_of[link[1]]);
        let climb = climbs[column].get_or_insert(0.0);
        *climb = (heights[link[0]] - heights[link[1]]).abs().max(*climb);
    }
    let mut right = 2.0;
    let span = |(column, climb): (&Vec<usize>, Option<f64>)| {
        let left = right + climb.map_or(0.0, |climb| GUTTER + (0.3 * climb).min(160.0));
        right = left + column.iter().map(|&slot| widths[slot]).fold(0.0, f64::max);
        [left, right]
    };
    layers.columns.iter().zip(climbs).map(span).collect()
}

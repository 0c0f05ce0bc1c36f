//! Arranges a graph in columns, in the manner of Sugiyama.
//!
//! Nodes stand in the odd columns and labels in the even ones. An edge has a slot of its own in each
//! column that it crosses, so it never runs through a node or through another edge's label.

use std::collections::VecDeque;

use super::Graph;

const SWEEPS: usize = 24;

/// Slot i is node i, and the slots of the edges follow.
#[derive(Clone)]
pub struct Layers {
    /// The slots of each column, from the top.
    pub columns: Vec<Vec<usize>>,
    pub column_of: Vec<usize>,
    /// By edge, the slots that it runs through, ends included. A loop has none.
    pub routes: Vec<Vec<usize>>,
    /// By slot, the slots that it is joined to in the column before and in the one after.
    neighbours: Vec<[Vec<usize>; 2]>,
    row_of: Vec<usize>,
}

impl Layers {
    /// Ranking by depth suits a game that runs downhill, and ranking by distance a graph full of
    /// cycles. This takes whichever comes out tidier.
    pub fn new(graph: &Graph) -> Self {
        let mut targets = vec![Vec::new(); graph.nodes.len()];
        for edge in &graph.edges {
            if let Some(from) = edge.from {
                targets[from].push(edge.to);
            }
        }
        let [deep, near] = [depths(&targets), distances(&targets)]
            .map(|ranks| Self::ranked(graph, &ranks).untangled());
        let mess = |layers: &Self| 3 * layers.crossings() + layers.column_of.len();
        if mess(&deep) <= mess(&near) {
            deep
        } else {
            near
        }
    }

    fn ranked(graph: &Graph, ranks: &[usize]) -> Self {
        let mut column_of: Vec<usize> = ranks.iter().map(|rank| 2 * rank + 1).collect();
        let mut routes = Vec::new();
        for edge in &graph.edges {
            let end = column_of[edge.to];
            let crossed: Vec<usize> = match edge.from.map(|from| column_of[from]) {
                None => vec![end - 1],
                _ if edge.from == Some(edge.to) => {
                    routes.push(Vec::new());
                    continue;
                }
                Some(start) if start < end => (start + 1..end).collect(),
                Some(start) => (end + 1..start).rev().collect(),
            };
            let slots = column_of.len()..column_of.len() + crossed.len();
            routes.push(
                edge.from
                    .into_iter()
                    .chain(slots)
                    .chain([edge.to])
                    .collect(),
            );
            column_of.extend(crossed);
        }
        let mut neighbours = vec![[Vec::new(), Vec::new()]; column_of.len()];
        for link in routes.iter().flat_map(|route| route.windows(2)) {
            let side = usize::from(column_of[link[0]] < column_of[link[1]]);
            neighbours[link[0]][side].push(link[1]);
            neighbours[link[1]][1 - side].push(link[0]);
        }
        let mut columns = vec![Vec::new(); column_of.iter().max().map_or(0, |last| last + 1)];
        let mut row_of = Vec::new();
        for (slot, &column) in column_of.iter().enumerate() {
            row_of.push(columns[column].len());
            columns[column].push(slot);
        }
        Self {
            columns,
            column_of,
            routes,
            neighbours,
            row_of,
        }
    }

    /// Sweeps to and fro, and keeps the order with the fewest crossings.
    fn untangled(mut self) -> Self {
        let mut best = (self.crossings(), self.clone());
        for sweep in 0..SWEEPS {
            let (side, count) = (sweep % 2, self.columns.len());
            for step in 0..count {
                self.sort([step, count - 1 - step][side], side);
            }
            (0..count).for_each(|column| self.swap_neighbours(column, sweep % 4 < 2));
            let crossings = self.crossings();
            if crossings < best.0 {
                best = (crossings, self.clone());
            }
        }
        best.1
    }

    /// Orders a column by the mean row of the neighbours on one side. A slot with none stays put.
    fn sort(&mut self, column: usize, side: usize) {
        let is_joined = |slot: &usize| !self.neighbours[*slot][side].is_empty();
        let mut joined: Vec<usize> = self.columns[column]
            .iter()
            .copied()
            .filter(is_joined)
            .collect();
        joined.sort_by_cached_key(|&slot| {
            let others = &self.neighbours[slot][side];
            others
                .iter()
                .map(|&other| self.row_of[other] << 10)
                .sum::<usize>()
                / others.len()
        });
        let places = self.columns[column]
            .iter_mut()
            .filter(|slot| is_joined(slot));
        places.zip(joined).for_each(|(place, slot)| *place = slot);
        for (row, &slot) in self.columns[column].iter().enumerate() {
            self.row_of[slot] = row;
        }
    }

    /// Swaps slots that are next to each other where that saves crossings, or with `ties` costs none.
    fn swap_neighbours(&mut self, column: usize, ties: bool) {
        for row in 1..self.columns[column].len() {
            let (upper, lower) = (self.columns[column][row - 1], self.columns[column][row]);
            let count = |a, b| self.crossed(a, b, 0) + self.crossed(a, b, 1);
            let (now, swapped) = (count(upper, lower), count(lower, upper));
            if swapped < now || (ties && now > 0 && swapped == now) {
                self.columns[column].swap(row - 1, row);
                self.row_of.swap(upper, lower);
            }
        }
    }

    /// How often the links on one side of two slots cross, if `upper` is above `lower`.
    fn crossed(&self, upper: usize, lower: usize, side: usize) -> usize {
        let rows = |slot: usize| {
            self.neighbours[slot][side]
                .iter()
                .map(|&other| self.row_of[other])
        };
        rows(upper)
            .map(|a| rows(lower).filter(|&b| b < a).count())
            .sum()
    }

    fn crossings(&self) -> usize {
        let mut count = 0;
        for column in &self.columns {
            // The far ends of the links so far, kept sorted.
            let mut ends: Vec<usize> = Vec::new();
            for &slot in column {
                let mut rows: Vec<usize> = self.neighbours[slot][1]
                    .iter()
                    .map(|&other| self.row_of[other])
                    .collect();
                rows.sort_unstable();
                for row in rows {
                    let place = ends.partition_point(|&end| end <= row);
                    count += ends.len() - place;
                    ends.insert(place, row);
                }
            }
        }
        count
    }

    /// The height of each slot's line: as near its neighbours' as the `room` above and below allows.
    pub fn heights(&self, room: &[[f64; 2]]) -> Vec<f64> {
        let mut heights = vec![0.0; room.len()];
        for column in self.columns.iter().cycle().take(120 * self.columns.len()) {
            // Runs of slots that touch: how many, and the sum of where each wants the column's top.
            let mut runs: Vec<(usize, f64)> = Vec::new();
            let (mut depths, mut filled) = (Vec::new(), 0.0);
            for &slot in column {
                let [above, below] = room[slot];
                let others = || self.neighbours[slot].iter().flatten();
                let sum: f64 = others().map(|&other| heights[other]).sum();
                let mut run = (1, sum / others().count().max(1) as f64 - filled - above);
                while let Some(last) =
                    runs.pop_if(|last| last.1 / last.0 as f64 > run.1 / run.0 as f64)
                {
                    run = (run.0 + last.0, run.1 + last.1);
                }
                runs.push(run);
                depths.push(filled + above);
                filled += above + below;
            }
            let tops = runs
                .iter()
                .flat_map(|&(count, sum)| std::iter::repeat_n(sum / count as f64, count));
            for ((&slot, depth), top) in column.iter().zip(depths).zip(tops) {
                heights[slot] = top + depth;
            }
        }
        let top = heights
            .iter()
            .zip(room)
            .map(|(y, room)| y - room[0])
            .fold(f64::MAX, f64::min);
        heights.iter().map(|y| y - top).collect()
    }
}

/// Ranks in the order of a breadth-first search: each node takes the first rank after its parent's
/// that none of its neighbours has, since an edge cannot run within a column.
fn distances(targets: &[Vec<usize>]) -> Vec<usize> {
    let mut ranks = vec![None; targets.len()];
    let are_joined = |a: usize, b: usize| targets[a].contains(&b) || targets[b].contains(&a);
    for root in 0..targets.len() {
        let mut queue = VecDeque::from([(root, 0)]);
        while let Some((node, mut rank)) = queue.pop_front() {
            if ranks[node].is_some() {
                continue;
            }
            while (0..targets.len())
                .any(|other| ranks[other] == Some(rank) && are_joined(node, other))
            {
                rank += 1;
            }
            ranks[node] = Some(rank);
            queue.extend(targets[node].iter().map(|&next| (next, rank + 1)));
        }
    }
    ranks.into_iter().flatten().collect()
}

/// The longest path to each node, without the edges that close a cycle in a depth-first search.
fn depths(targets: &[Vec<usize>]) -> Vec<usize> {
    fn visit(node: usize, targets: &[Vec<usize>], seen: &mut [bool], finished: &mut Vec<usize>) {
        if !std::mem::replace(&mut seen[node], true) {
            for &next in &targets[node] {
                visit(next, targets, seen, finished);
            }
            finished.push(node);
        }
    }
    let (mut pending, mut finished) = (vec![false; targets.len()], Vec::new());
    (0..targets.len()).for_each(|root| visit(root, targets, &mut pending, &mut finished));
    let mut ranks = vec![0; targets.len()];
    for &node in finished.iter().rev() {
        pending[node] = false;
        for &next in targets[node].iter().filter(|&&next| pending[next]) {
            ranks[next] = ranks[next].max(ranks[node] + 1);
        }
    }
    ranks
}

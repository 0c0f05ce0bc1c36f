//! The start sets, and plays from them that end in a dead end.

use rustc_hash::FxHashSet;

use crate::reader::key::{Key, Start};
use crate::reader::rules::Rules;

/// Valid moves from a start, up to a reply that has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Play {
    /// The phase of a pinned start, or the value of a pre-read.
    pub start: u64,
    /// Each key with the reply to it. There is none if the start has no landing.
    pub steps: Vec<(Key, u64)>,
}

pub(super) fn starts(rules: &Rules, set: Start) -> u64 {
    match set {
        Start::Pin => rules.system().phases() as u64,
        Start::Pre => u64::try_from(*rules.pre_reads()).unwrap_or(u64::MAX),
    }
}

pub(super) fn for_each_landing(rules: &Rules, set: Start, start: u64, mut visit: impl FnMut(Key)) {
    let visit = |(_, key): (u64, Key)| visit(key);
    match set {
        Start::Pin => rules
            .successors(rules.pinned(start as usize))
            .for_each(visit),
        Start::Pre => rules.landings(&start.into()).for_each(visit),
    }
}

enum Origin {
    Start(u64),
    /// The index of the key before, and the reply to it.
    Reply(usize, u64),
}

/// A shortest play into a dead end, if the closure has one. Memory grows with the keys visited.
pub(crate) fn shortest_failure(rules: &Rules, set: Start) -> Option<Play> {
    let mut seen = FxHashSet::default();
    let mut queue = Vec::new();
    for start in 0..starts(rules, set) {
        let mut landed = false;
        for_each_landing(rules, set, start, |key| {
            landed = true;
            queue.extend(seen.insert(key).then_some((key, Origin::Start(start))));
        });
        if !landed {
            return Some(Play {
                start,
                steps: Vec::new(),
            });
        }
    }
    let mut index = 0;
    while let Some(&(key, _)) = queue.get(index) {
        for reply in rules.replies(key.phase, key.flag) {
            let mut successors = rules.successors(rules.after_reply(&key, reply)).peekable();
            if successors.peek().is_none() {
                return Some(trace_back(&queue, index, reply));
            }
            let new = successors.filter(|(_, next)| seen.insert(*next));
            queue.extend(new.map(|(_, next)| (next, Origin::Reply(index, reply))));
        }
        index += 1;
    }
    None
}

fn trace_back(queue: &[(Key, Origin)], mut index: usize, mut reply: u64) -> Play {
    let mut steps = Vec::new();
    loop {
        steps.push((queue[index].0, reply));
        match queue[index].1 {
            Origin::Reply(before, its_reply) => (index, reply) = (before, its_reply),
            Origin::Start(start) => {
                steps.reverse();
                return Play { start, steps };
            }
        }
    }
}

//! The closure form: S holds exactly the keys that valid moves reach, and answers every reply.

use std::collections::HashMap;
use std::fmt;

use num_traits::Signed;
use serde::de::IgnoredAny;

use super::cell::Cell;
use super::failures::{self, Failure};
use super::field::{Field, Ratio, Surd};
use super::json::{Big, records};
use super::refutation::{self, Refutation};
use super::window::{ByFlag, Flag, Key, Range, Window};
use super::{Fault, count, require};

records! {
    pub struct Certificate {
        #[serde(rename = "format")] _format: IgnoredAny,
        #[serde(rename = "version")] _version: IgnoredAny,
        pub claim: Cell,
        radicand: Big,
        ratios: Vec<Ratio>,
        ranges: Vec<ByFlag<Range>>,
        prereads: Vec<PreRead>,
        keys: Vec<Entry>,
        failures: Vec<Failure>,
        // Named, so that serde does not read a missing field as null.
        #[serde(deserialize_with = "Option::deserialize")]
        refutation: Option<Refutation>,
    }

    struct PreRead { input: u64, lift: i64, r#move: u64, low: Surd, high: Surd }

    struct Entry { key: Key, pinned: bool, replies: Box<[Answer]> }

    struct Answer { r#move: u64, low: Surd, high: Surd }
}

/// Where a rule is broken.
#[derive(Debug)]
pub enum Site {
    Key(Key),
    Reply(Key, u64),
    PreRead(u64),
    Pin(usize),
}

impl fmt::Display for Site {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(key) => write!(out, "key {key}"),
            Self::Reply(key, reply) => write!(out, "key {key}, reply {reply}"),
            Self::PreRead(input) => write!(out, "pre-read {input}"),
            Self::Pin(phase) => write!(out, "pinned start of phase {phase}"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Rule {
    #[error("the system has no such phase")]
    Phase,
    #[error("the carry is negative")]
    Negative,
    #[error("the key is not valid: its offset lies outside the range")]
    Invalid,
    #[error("the key is listed twice")]
    Repeated,
    #[error("WI fails: {found} replies are answered, but there are {expected}")]
    Replies { found: usize, expected: u64 },
    #[error("COVER fails: its entry is for the input {0}")]
    Order(u64),
    #[error("no move is valid, so the lookahead is too small")]
    Stuck,
    #[error("the move {0} is outside the alphabet")]
    Alphabet(u64),
    #[error("the move {0} is not valid: it leads to {1}")]
    Move(u64, Box<Key>),
    #[error("the recorded comparison `{0}` is false: it should be {1}")]
    Comparison(&'static str, Surd),
    #[error("S is not closed: a valid move leads to {0}, which is not listed")]
    Open(Key),
    #[error("the key is unreachable from the pre-reads")]
    Unreachable,
    #[error("`pinned` should be {0}")]
    Pinned(bool),
}

impl Rule {
    fn at(self, site: Site) -> Fault {
        Fault::Closure {
            site: Box::new(site),
            rule: self,
        }
    }
}

/// The position of each key in the file.
type Index<'a> = HashMap<&'a Key, usize>;

impl Certificate {
    pub fn check(&self) -> Result<(), Fault> {
        // First, as it ties c to the size of m: a false, huge c then costs nothing.
        refutation::check(&self.claim, self.refutation.as_ref())?;
        let field = Field::check(&self.claim, &self.radicand, &self.ratios)?;
        let window = Window::new(&field, self.claim.lookahead);
        self.check_ranges(&window)?;
        let mut index = Index::with_capacity(self.keys.len());
        for entry in &self.keys {
            enter(&window, &mut index, entry)
                .map_err(|rule| rule.at(Site::Key(entry.key.clone())))?;
        }
        let landings = self.check_cover(&window, &index)?;
        let successors = self.check_replies(&window, &index)?;
        let reached = reach(&successors, landings);
        let pinned = reach(&successors, self.pinned_landings(&window, &index)?);
        for (position, entry) in self.keys.iter().enumerate() {
            let (site, pinned) = (|| Site::Key(entry.key.clone()), pinned[position]);
            require!(reached[position], Rule::Unreachable.at(site()));
            require!(entry.pinned == pinned, Rule::Pinned(pinned).at(site()));
        }
        failures::check(&field, &self.failures)
    }

    fn check_ranges(&self, window: &Window) -> Result<(), Fault> {
        count("ranges", self.ranges.len(), self.claim.phases())?;
        for (phase, (recorded, derived)) in self.ranges.iter().zip(&window.ranges).enumerate() {
            for flag in Flag::BOTH {
                let Range { low, high } = &derived[flag];
                let fault = || Fault::Range {
                    phase,
                    flag,
                    expected: format!("{low} to {high}"),
                };
                require!(recorded[flag] == derived[flag], fault());
            }
        }
        Ok(())
    }

    /// COVER. Gives the landings of all pre-reads.
    fn check_cover(&self, window: &Window, index: &Index) -> Result<Vec<usize>, Fault> {
        count("prereads", self.prereads.len(), window.prereads().clone())?;
        let mut landings = Vec::new();
        for (input, entry) in (0..).zip(&self.prereads) {
            let here = |rule: Rule| rule.at(Site::PreRead(input));
            require!(entry.input == input, here(Rule::Order(entry.input)));
            landings.extend(find_all(index, window.landings(input)).map_err(here)?);
            let before = window.preread(input, entry.lift.into());
            check_move(window, &before, entry.r#move, [&entry.low, &entry.high]).map_err(here)?;
        }
        Ok(landings)
    }

    /// WI, and closure under every valid move. Gives the successors of each key.
    fn check_replies(&self, window: &Window, index: &Index) -> Result<Vec<Vec<usize>>, Fault> {
        let mut successors = Vec::new();
        for Entry { key, replies, .. } in &self.keys {
            let mut next = Vec::new();
            for (reply, Answer { r#move, low, high }) in (0..).zip(replies) {
                let here = |rule: Rule| rule.at(Site::Reply(key.clone(), reply));
                let before = window.after(key, reply);
                next.extend(find_all(index, window.moves(&before)).map_err(here)?);
                check_move(window, &before, *r#move, [low, high]).map_err(here)?;
            }
            successors.push(next);
        }
        Ok(successors)
    }

    fn pinned_landings(&self, window: &Window, index: &Index) -> Result<Vec<usize>, Fault> {
        let mut landings = Vec::new();
        if self.claim.preperiod.is_empty() {
            for phase in 0..self.claim.phases() {
                let found = find_all(index, window.pinned_landings(phase));
                landings.extend(found.map_err(|rule| rule.at(Site::Pin(phase)))?);
            }
        }
        Ok(landings)
    }
}

/// Checks what can be said of one entry alone, and adds it to the index.
fn enter<'a>(window: &Window, index: &mut Index<'a>, entry: &'a Entry) -> Result<(), Rule> {
    let key = &entry.key;
    require!(key.phase < window.field.cell.phases(), Rule::Phase);
    require!(!key.carry.g.is_negative(), Rule::Negative);
    require!(!key.carry.h.is_negative(), Rule::Negative);
    require!(window.is_valid(key), Rule::Invalid);
    let (found, expected) = (entry.replies.len(), window.replies(key));
    require!(found as u64 == expected, Rule::Replies { found, expected });
    require!(index.insert(key, index.len()).is_none(), Rule::Repeated);
    Ok(())
}

/// The positions of `keys`, the results of all valid moves: there must be one, and S must hold all.
fn find_all(index: &Index, keys: Vec<Key>) -> Result<Vec<usize>, Rule> {
    require!(!keys.is_empty(), Rule::Stuck);
    let find = |key| index.get(&key).copied().ok_or(Rule::Open(key));
    keys.into_iter().map(find).collect()
}

/// The chosen move is valid, and the recorded numbers are its distances from the range's ends.
fn check_move(
    window: &Window,
    before: &Key,
    digit: u64,
    [low, high]: [&Surd; 2],
) -> Result<(), Rule> {
    let largest = window.field.cell.a(before.phase + 1);
    require!(digit <= largest, Rule::Alphabet(digit));
    let key = before.write(digit);
    require!(window.is_valid(&key), Rule::Move(digit, Box::new(key)));
    let (offset, range) = window.locate(&key);
    let (above, below) = (offset.minus(&range.low), range.high.minus(&offset));
    require!(above == *low, Rule::Comparison("low", above));
    require!(below == *high, Rule::Comparison("high", below));
    Ok(())
}

/// Marks what can be reached from the positions in `pending`.
fn reach(successors: &[Vec<usize>], mut pending: Vec<usize>) -> Vec<bool> {
    let mut reached = vec![false; successors.len()];
    while let Some(position) = pending.pop() {
        if !std::mem::replace(&mut reached[position], true) {
            pending.extend(&successors[position]);
        }
    }
    reached
}

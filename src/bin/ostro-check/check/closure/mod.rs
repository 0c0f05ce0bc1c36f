//! The closure form: the keys S are valid, hold every landing of every pre-read, and answer every
//! reply. This file decides the claim, and `extras` checks what else the certificate records.

pub mod entry;
mod extras;
pub mod failures;

use std::fmt;

use serde::de::IgnoredAny;

use super::cell::Cell;
use super::field::{Field, Ratio, Surd};
use super::int::Int;
use super::json::{self, Big, records};
use super::play::{ByFlag, Key, Play, Range};
use super::refutation::{self, Refutation};
use super::{Fault, count, require};
use entry::Entry;
use failures::Failure;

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
    #[error("WI fails: {found} replies are answered, but there are {expected}")]
    Replies { found: usize, expected: u64 },
    #[error("no move is valid, so the lookahead is too small")]
    Stuck,
    #[error("S is not closed: a valid move leads to {key}, which is not listed")]
    Open { key: Key },
    #[error(transparent)]
    Extra(extras::Rule),
}

impl Rule {
    fn at(self, site: Site) -> Fault {
        Fault::Closure {
            site: Box::new(site),
            rule: self,
        }
    }
}

/// Where the valid moves lead, as positions in `keys`.
#[derive(Default)]
struct Moves {
    /// Those from the pre-reads.
    landings: Vec<usize>,
    /// Those from key i are `targets[starts[i]..starts[i + 1]]`.
    starts: Vec<usize>,
    targets: Vec<usize>,
}

impl Certificate {
    /// `more` are the entries that were read apart from the rest.
    pub fn check(&mut self, mut more: Vec<Entry>) -> Result<(), Fault> {
        more.append(&mut self.keys);
        self.keys = more;
        self.keys.sort_unstable_by_key(|entry| entry.key);
        // First, as it ties c to the size of m: a false, huge c then costs nothing.
        refutation::check(&self.claim, self.refutation.as_ref())?;
        let field = Field::check(&self.claim, &self.radicand, &self.ratios)?;
        let play = Play::new(&field, self.claim.lookahead);
        self.check_ranges(&play)?;
        let moves = self.check_closed(&play)?;
        self.check_chosen_moves(&play)?;
        self.check_reach(&play, &moves)?;
        failures::check(&field, &self.failures)
    }

    /// A reader that makes any valid move stays in S, and there it always has another.
    fn check_closed(&self, play: &Play) -> Result<Moves, Fault> {
        for entry in &self.keys {
            check_entry(play, entry).map_err(|rule| rule.at(Site::Key(entry.key.into())))?;
        }
        // COVER. The counts keep the work here within the length of the file.
        let mut moves = Moves::default();
        count("prereads", self.prereads.len(), play.prereads().big())?;
        for (input, _) in (0..).zip(&self.prereads) {
            self.find_all(play.landings(input), &mut moves.landings)
                .map_err(|rule| rule.at(Site::PreRead(input)))?;
        }
        // WI, and closure under every valid move.
        moves.starts.push(0);
        for key in self.keys.iter().map(|entry| Key::from(entry.key)) {
            for reply in 0..play.replies(&key) {
                self.find_all(play.moves(&play.after(&key, reply)), &mut moves.targets)
                    .map_err(|rule| rule.at(Site::Reply(key.clone(), reply)))?;
            }
            moves.starts.push(moves.targets.len());
        }
        Ok(moves)
    }

    /// Notes the positions of `keys`, the results of all valid moves: there must be one, and S must
    /// hold all.
    fn find_all(&self, keys: Vec<Key>, positions: &mut Vec<usize>) -> Result<(), Rule> {
        require!(!keys.is_empty(), Rule::Stuck);
        for key in keys {
            let find = |listed| {
                self.keys
                    .binary_search_by_key(&listed, |entry| entry.key)
                    .ok()
            };
            positions.push(key.listed().and_then(find).ok_or(Rule::Open { key })?);
        }
        Ok(())
    }
}

/// What can be said of one entry alone.
fn check_entry(play: &Play, entry: &Entry) -> Result<(), Rule> {
    let key = Key::from(entry.key);
    require!(key.phase < play.field.cell.phases(), Rule::Phase);
    require!(
        key.carry.g >= Int::ZERO && key.carry.h >= Int::ZERO,
        Rule::Negative
    );
    require!(play.is_valid(&key), Rule::Invalid);
    let (found, expected) = (entry.replies.len(), play.replies(&key));
    require!(found as u64 == expected, Rule::Replies { found, expected });
    Ok(())
}

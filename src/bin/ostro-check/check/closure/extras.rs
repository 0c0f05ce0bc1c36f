//! What the closure form records beyond its claim, which is true without any of this: the ranges, a
//! chosen move with its comparisons, that every key is reached, `pinned`, and `failures`.

use super::super::field::Surd;
use super::super::play::{Flag, Key, Play, Range};
use super::super::{Fault, count, require};
use super::{Certificate, Moves, Site};

#[derive(Debug, thiserror::Error)]
pub enum Rule {
    #[error("COVER fails: its entry is for the input {found}")]
    Order { found: u64 },
    #[error("the key is listed twice")]
    Repeated,
    #[error("the move {digit} is outside the alphabet")]
    Alphabet { digit: u64 },
    #[error("the move {digit} is not valid: it leads to {key}")]
    Move { digit: u64, key: Key },
    #[error("the recorded comparison `{end}` is false: it should be {expected}")]
    Comparison { end: &'static str, expected: Surd },
    #[error("the key is unreachable from the pre-reads")]
    Unreachable,
    #[error("`pinned` should be {pinned}")]
    Pinned { pinned: bool },
}

impl Rule {
    fn at(self, site: Site) -> Fault {
        super::Rule::Extra(self).at(site)
    }
}

impl Certificate {
    pub(super) fn check_ranges(&self, play: &Play) -> Result<(), Fault> {
        count("ranges", self.ranges.len(), self.claim.phases())?;
        for (phase, (recorded, derived)) in self.ranges.iter().zip(&play.ranges).enumerate() {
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

    pub(super) fn check_chosen_moves(&self, play: &Play) -> Result<(), Fault> {
        for (input, entry) in (0..).zip(&self.prereads) {
            let here = |rule: Rule| rule.at(Site::PreRead(input));
            let found = entry.input;
            require!(found == input, here(Rule::Order { found }));
            let before = play.preread(input, entry.lift.into());
            check_move(play, &before, entry.r#move, [&entry.low, &entry.high]).map_err(here)?;
        }
        for entry in &self.keys {
            let key = Key::from(entry.key);
            for (reply, kept) in (0..).zip(&entry.replies) {
                let (before, answer) = (play.after(&key, reply), kept.answer());
                check_move(play, &before, answer.r#move, [&answer.low, &answer.high])
                    .map_err(|rule| rule.at(Site::Reply(key.clone(), reply)))?;
            }
        }
        Ok(())
    }

    /// Each key is listed once and is reached, and `pinned` marks those that a pinned start reaches.
    pub(super) fn check_reach(&self, play: &Play, moves: &Moves) -> Result<(), Fault> {
        if let Some(pair) = self.keys.windows(2).find(|pair| pair[0].key == pair[1].key) {
            return Err(Rule::Repeated.at(Site::Key(pair[0].key.into())));
        }
        let mut starts = Vec::new();
        if self.claim.preperiod.is_empty() {
            for phase in 0..self.claim.phases() {
                self.find_all(play.pinned_landings(phase), &mut starts)
                    .map_err(|rule| rule.at(Site::Pin(phase)))?;
            }
        }
        let (reached, pinned) = (reach(moves, moves.landings.clone()), reach(moves, starts));
        for (position, entry) in self.keys.iter().enumerate() {
            let (site, pinned) = (|| Site::Key(entry.key.into()), pinned[position]);
            require!(reached[position], Rule::Unreachable.at(site()));
            require!(entry.pinned == pinned, Rule::Pinned { pinned }.at(site()));
        }
        Ok(())
    }
}

/// The chosen move is valid, and the recorded numbers are its distances from the range's ends.
fn check_move(play: &Play, before: &Key, digit: u64, recorded: [&Surd; 2]) -> Result<(), Rule> {
    let largest = play.field.cell.a(before.phase + 1);
    require!(digit <= largest, Rule::Alphabet { digit });
    let key = before.write(digit);
    let (offset, range) = play.locate(&key);
    let (above, below) = (offset.minus(&range.low), range.high.minus(&offset));
    let is_valid = !play.field.is_negative(&above) && !play.field.is_negative(&below);
    require!(is_valid, Rule::Move { digit, key });
    require!(
        above == *recorded[0],
        Rule::Comparison {
            end: "low",
            expected: above
        }
    );
    require!(
        below == *recorded[1],
        Rule::Comparison {
            end: "high",
            expected: below
        }
    );
    Ok(())
}

/// Marks what can be reached from the positions in `front`, one step at a time.
fn reach(moves: &Moves, mut front: Vec<usize>) -> Vec<bool> {
    let mut reached = vec![false; moves.starts.len()];
    while !front.is_empty() {
        front.retain(|&position| !std::mem::replace(&mut reached[position], true));
        let next = |&from: &usize| &moves.targets[moves.starts[from]..moves.starts[from + 1]];
        front = front.iter().flat_map(next).copied().collect();
    }
    reached
}

//! Sorts the keys and pre-reads of a certificate onto pages, and adds the look-up hints.
//!
//! Lean trusts no hint. One that cannot be given, as the move leaves S, is left at the first key.

use num_traits::ToPrimitive;

use crate::proof::certificate::Claim;
use crate::proof::certificate::closure::{ClosureCertificate, KeyEntry, PreRead};
use crate::reader::key::Flag;
use crate::{Error, Result};

/// `pageSize` in `Tables.lean`.
const PAGE_SIZE: usize = 256;

/// The high and the low field of a record.
pub type Record = [u128; 2];

/// G and H.
type Carry = [i128; 2];

/// A `Closure.Page`.
pub struct Page {
    /// (G, H) for each key, or (N, lift) for each pre-read.
    pub points: Vec<Record>,
    /// (move, hint) for each of them, one reply after another.
    pub answers: Vec<Record>,
}

impl Page {
    /// The number of replies to each key.
    pub fn replies(&self) -> usize {
        self.answers.len() / self.points.len()
    }

    /// The answers to the reply 0, and then those to each `stride` further replies.
    pub fn groups(&self, stride: usize) -> impl Iterator<Item = &[Record]> {
        let count = self.points.len();
        let (zero, others) = self.answers.split_at(count.min(self.answers.len()));
        std::iter::once(zero).chain(others.chunks(count * stride))
    }
}

/// The replies in a group: as many as keep the answers of every page within one numeral.
pub fn stride(pages: &[Page]) -> usize {
    let longest = pages.iter().map(|page| page.points.len()).max();
    PAGE_SIZE / longest.unwrap_or(PAGE_SIZE)
}

/// The pages of each row, as `Closure.row` numbers them.
pub type Shelves = Vec<Vec<Page>>;

/// A `Closure.Tables`.
pub struct Tables {
    /// The bits in a field, a multiple of four.
    pub half: u32,
    /// A bound on carries, also before a move.
    pub limit: u128,
    /// What is added to carries and lifts, so that none is negative.
    pub origin: u128,
    /// The pre-reads.
    pub pre_reads: Shelves,
    /// The keys.
    pub keys: Shelves,
}

impl Tables {
    /// Lays out `certificate`, whatever is wrong with it, unless a key has no phase of the system.
    pub fn new(certificate: &ClosureCertificate) -> Result<Self> {
        let layout = Layout::new(certificate)?;
        let pre_reads = layout.pre_read_shelves(&certificate.prereads);
        let keys = layout.key_shelves();

        let quotient = u128::from(layout.quotients.iter().copied().max().unwrap_or(0));
        let top = records(&keys, |page| &page.points).max().unwrap_or(0);
        let limit = top + quotient + 1;
        let widest = [&pre_reads, &keys]
            .into_iter()
            .flat_map(|shelves| {
                records(shelves, |page| &page.points).chain(records(shelves, |page| &page.answers))
            })
            .max();
        // A lane holds a few products of a carry and a denominator Q ≤ 7 (quotient + 1) limit.
        let lane = 2 * bits(limit) + bits(quotient + 1) + 7;
        Ok(Self {
            half: (lane.div_ceil(2).max(bits(widest.unwrap_or(0)))).next_multiple_of(4),
            limit,
            origin: layout.origin.unsigned_abs(),
            pre_reads,
            keys,
        })
    }
}

fn records(shelves: &Shelves, part: fn(&Page) -> &Vec<Record>) -> impl Iterator<Item = u128> {
    shelves.iter().flatten().flat_map(part).flatten().copied()
}

fn bits(number: u128) -> u32 {
    u128::BITS - number.leading_zeros()
}

fn row(phase: usize, full: bool) -> usize {
    2 * phase + usize::from(full)
}

fn carry(entry: &KeyEntry) -> Carry {
    [entry.key.0.into(), entry.key.1.into()]
}

/// The keys of one row, in order.
#[derive(Default)]
struct Row<'a> {
    keys: Vec<&'a KeyEntry>,
    /// For each key, `PAGE_SIZE` times its page plus its place there.
    spots: Vec<usize>,
}

impl<'a> Row<'a> {
    /// The keys of a page have equally many replies. In a true certificate all keys of a row do.
    fn pages(&self) -> impl Iterator<Item = &[&'a KeyEntry]> {
        self.keys
            .chunk_by(|a, b| a.replies.len() == b.replies.len())
            .flat_map(|run| run.chunks(PAGE_SIZE))
    }

    fn sort(&mut self) {
        self.keys.sort_by_key(|entry| carry(entry));
        self.spots = (self.pages().enumerate())
            .flat_map(|(page, keys)| (0..keys.len()).map(move |place| page * PAGE_SIZE + place))
            .collect();
    }

    /// Lean fetches a key and the next. So the hint names `target`, or the key before it if that
    /// is where one of the `other` moves leads.
    fn hint(&self, target: Carry, others: [Option<Carry>; 2]) -> Option<usize> {
        let found = self.keys.binary_search_by_key(&target, |key| carry(key));
        let index = found.ok()?;
        let before = (index.checked_sub(1))
            .filter(|&before| others.contains(&Some(carry(self.keys[before]))));
        Some(self.spots[before.unwrap_or(index)])
    }
}

struct Layout<'a> {
    claim: &'a Claim,
    quotients: Vec<u64>,
    /// `None` if no carry of a certificate could be that large.
    multiplier: Option<i128>,
    rows: Vec<Row<'a>>,
    origin: i128,
}

impl<'a> Layout<'a> {
    fn new(certificate: &'a ClosureCertificate) -> Result<Self> {
        let claim = &certificate.claim;
        let quotients = [&claim.preperiod[..], &claim.period[..]].concat();
        let mut rows: Vec<Row> = Vec::new();
        rows.resize_with(2 * quotients.len(), Row::default);
        for entry in &certificate.keys {
            let (g, h, flag, phase) = entry.key;
            if phase >= quotients.len() {
                return Err(Error::Unproved(format!(
                    "key ({g}, {h}) has phase {phase}, but the last phase is {}",
                    quotients.len() - 1
                )));
            }
            rows[row(phase, flag == Flag::Full)].keys.push(entry);
        }
        rows.iter_mut().for_each(Row::sort);

        let lifts = certificate.prereads.iter().map(|read| read.lift.into());
        let least = certificate.keys.iter().flat_map(carry).chain(lifts).min();
        Ok(Self {
            claim,
            quotients,
            multiplier: claim.multiplier.0.to_i128(),
            rows,
            origin: -least.unwrap_or(0).min(0),
        })
    }

    fn next_phase(&self, phase: usize) -> usize {
        if phase + 1 < self.quotients.len() {
            phase + 1
        } else {
            self.claim.preperiod.len()
        }
    }

    /// The place `steps` ahead, as a point of `phase`.
    fn ahead(&self, mut phase: usize, steps: usize) -> Option<Carry> {
        let (mut before, mut place) = ([0, 1], [1, 0]);
        for _ in 0..steps {
            let next = add_times(before, self.quotients[phase].into(), place)?;
            (before, place, phase) = (place, next, self.next_phase(phase));
        }
        Some(place)
    }

    fn stored(&self, coordinate: i128) -> u128 {
        (coordinate + self.origin).unsigned_abs()
    }

    /// The record of the move `digit` from the carry `from`, at `phase`.
    fn answer(&self, phase: usize, full: bool, from: Option<Carry>, digit: u64) -> Record {
        let quotient = self.quotients[phase];
        let hint = from.and_then(|from| {
            let after = |digit: u64, lift| add_times(from, -1, [digit.into(), lift]);
            let next_move = (digit < quotient).then(|| after(digit + 1, 0)).flatten();
            // Only a pre-read can take the lift below. For a reply, either hint will do then.
            let lift_below = (digit == 0).then(|| after(quotient, 1)).flatten();
            self.rows[row(phase, full)].hint(after(digit, 0)?, [next_move, lift_below])
        });
        [digit.into(), hint.unwrap_or(0) as u128 + 1]
    }

    fn pre_read_shelves(&self, pre_reads: &[PreRead]) -> Shelves {
        let full_below = self.ahead(0, self.claim.lookahead).map(|[place, _]| place);
        let is_full =
            |read: &PreRead| full_below.is_none_or(|place| i128::from(read.input) < place);
        let page = |full, reads: &[&PreRead]| Page {
            points: (reads.iter())
                .map(|read| [read.input.into(), self.stored(read.lift.into())])
                .collect(),
            answers: (reads.iter())
                .map(|read| {
                    let product = self.times_multiplier(read.input);
                    self.answer(0, full, product.map(|g| [g, read.lift.into()]), read.digit)
                })
                .collect(),
        };
        let shelf = |full| {
            let reads: Vec<_> = (pre_reads.iter().filter(|read| is_full(read) == full)).collect();
            let pages = reads.chunks(PAGE_SIZE).map(|reads| page(full, reads));
            pages.collect()
        };
        vec![shelf(false), shelf(true)]
    }

    fn times_multiplier(&self, number: u64) -> Option<i128> {
        self.multiplier?.checked_mul(number.into())
    }

    fn key_shelves(&self) -> Shelves {
        let shelf = |(index, row): (usize, &Row)| {
            let phase = index / 2;
            let read = self.ahead(phase, self.claim.lookahead + 1);
            let pages = row.pages().map(|keys| self.key_page(phase, read, keys));
            pages.collect()
        };
        self.rows.iter().enumerate().map(shelf).collect()
    }

    /// `read` is the place of the reply.
    fn key_page(&self, phase: usize, read: Option<Carry>, keys: &[&KeyEntry]) -> Page {
        let after_reply = |key: &KeyEntry, reply: usize| {
            let [g, h] = add_times(carry(key), self.times_multiplier(reply as u64)?, read?)?;
            add_times([h, g], -i128::from(self.quotients[phase]), [0, h])
        };
        let next = self.next_phase(phase);
        let mut answers = Vec::new();
        for reply in 0..keys[0].replies.len() {
            answers.extend(keys.iter().map(|key| {
                let digit = key.replies[reply].digit;
                self.answer(next, reply == 0, after_reply(key, reply), digit)
            }));
        }
        let points = keys.iter().map(|key| carry(key).map(|x| self.stored(x)));
        Page {
            points: points.collect(),
            answers,
        }
    }
}

/// `point + factor · step`, unless that overflows.
fn add_times(point: Carry, factor: i128, step: Carry) -> Option<Carry> {
    let coordinate = |i: usize| point[i].checked_add(factor.checked_mul(step[i])?);
    Some([coordinate(0)?, coordinate(1)?])
}

//! Builds the certificate of a cell, in either form.

use num_bigint::BigInt;

use crate::cell::field::Field;
use crate::cell::numeration::spell;
use crate::cell::point::Point;
use crate::proof::certificate::closure::{
    Answer, ClosureCertificate, Failure, KeyEntry, PreRead, Range, Step,
};
use crate::proof::certificate::compact::CompactCertificate;
use crate::proof::certificate::{
    Big, ByFlag, Certificate, Claim, Input, Ratio, Refutation, VERSION, format,
};
use crate::reader::key::{Key, Start};
use crate::reader::rules::{Rules, carry_too_large};
use crate::search::closure::{Closure, Size, shortest_failure};
use crate::search::least::Solver;
use crate::{Error, Result, System, limits};

/// The two ways to certify that a lookahead is enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Every key, with a move for every reply. It grows like m².
    Closure,
    /// A fence around each gap. It grows with the digits of m.
    Compact,
}

/// Certifies the least lookahead. With no `form`, small cells get the closure form.
///
/// ```
/// use ostro::certificate::Certificate;
///
/// let certificate = ostro::certify(&"golden".parse()?, &2.into(), None)?;
/// let Certificate::Closure(closure) = &certificate else { panic!("a small cell") };
/// assert_eq!((closure.claim.lookahead, closure.keys.len()), (3, 8));
/// assert_eq!(Certificate::from_json(&certificate.to_json())?, certificate);
/// # Ok::<(), ostro::Error>(())
/// ```
pub fn certify(system: &System, multiplier: &BigInt, form: Option<Form>) -> Result<Certificate> {
    let solver = Solver::new(system, multiplier)?;
    let least = solver.least(multiplier)?;
    let field = Field::new(system);
    let claim = Claim {
        preperiod: system.preperiod().to_vec(),
        period: system.period().to_vec(),
        multiplier: Big(multiplier.clone()),
        lookahead: least.lookahead,
    };
    let refutation = least.fooling.map(|fooling| {
        let input = |value: BigInt| Input {
            digits: spell(system, &value),
            value: Big(value),
        };
        let groups = fooling
            .groups
            .into_iter()
            .map(|group| group.into_iter().map(input).collect())
            .collect();
        Refutation {
            place: fooling.place,
            groups,
        }
    });
    let closure = match form {
        Some(Form::Compact) => None,
        Some(Form::Closure) => Some(enumerate(system, &claim, limits::CLOSURE_FORM)?),
        // The estimate only rules out what is far too large. The count decides.
        None => match enumerate(system, &claim, 10 * limits::DEFAULT_CLOSURE_FORM) {
            Err(Error::ClosureTooLarge(_)) => None,
            found => Some(found?)
                .filter(|(rules, closure)| closure.steps(rules) <= limits::DEFAULT_CLOSURE_FORM),
        },
    };
    if let Some((rules, closure)) = closure {
        return ClosureWriter {
            rules: &rules,
            field: &field,
        }
        .write(&closure, claim, refutation)
        .map(Certificate::Closure);
    }
    let (gaps, seams) = solver.exclusions(multiplier, claim.lookahead)?;
    Ok(Certificate::Compact(CompactCertificate {
        format: format::COMPACT.into(),
        version: VERSION,
        claim,
        radicand: Big(field.radicand().clone()),
        ratios: ratios(&field),
        gaps,
        seams,
        refutation,
    }))
}

/// Refuses a cell that is too large for the closure form, without enumerating anything.
pub fn require_closure_form(system: &System, multiplier: &BigInt) -> Result<()> {
    let rules = Rules::new(
        system,
        multiplier,
        crate::least(system, multiplier)?.lookahead,
    )?;
    Size::estimate(&rules)?.require_steps(limits::CLOSURE_FORM)
}

fn enumerate(system: &System, claim: &Claim, most_steps: u64) -> Result<(Rules, Closure)> {
    let rules = Rules::new(system, &claim.multiplier.0, claim.lookahead)?;
    Size::estimate(&rules)?.require_steps(most_steps)?;
    let closure = Closure::new(&rules, Start::Pre)?;
    Ok((rules, closure))
}

pub(super) fn ratios(field: &Field) -> Vec<Ratio> {
    field
        .ratios()
        .iter()
        .cloned()
        .map(|ratio| [ratio.rational, ratio.root, ratio.denominator].map(Big))
        .collect()
}

struct ClosureWriter<'a> {
    rules: &'a Rules,
    field: &'a Field,
}

impl ClosureWriter<'_> {
    fn write(
        &self,
        closure: &Closure,
        claim: Claim,
        refutation: Option<Refutation>,
    ) -> Result<ClosureCertificate> {
        let system = self.rules.system();
        let pinned = system
            .preperiod()
            .is_empty()
            .then(|| Closure::new(self.rules, Start::Pin))
            .transpose()?;
        if let Some(dead_end) = pinned.iter().chain([closure]).find_map(Closure::dead_end) {
            return Err(disagreement(&format!(
                "at lookahead {}, {dead_end}",
                claim.lookahead
            )));
        }
        let ranges = |phase| {
            ByFlag::try_from_fn(|flag| -> Result<Range> {
                let [low, high] = self
                    .rules
                    .valid_range(phase, flag)
                    .each_ref()
                    .map(|end| self.numerator(phase, end));
                Ok(Range { low, high })
            })
        };
        let entry = |key: Key| {
            let answer = |reply| {
                self.answer(
                    self.rules
                        .successors(self.rules.after_reply(&key, reply))
                        .next(),
                )
            };
            let [g, h] = carry(&key)?;
            Ok(KeyEntry {
                key: (g, h, key.flag, key.phase),
                pinned: pinned.as_ref().is_some_and(|pinned| pinned.contains(&key)),
                replies: self
                    .rules
                    .replies(key.phase, key.flag)
                    .map(answer)
                    .collect::<Result<_>>()?,
            })
        };
        Ok(ClosureCertificate {
            format: format::CLOSURE.into(),
            version: VERSION,
            radicand: Big(self.field.radicand().clone()),
            ratios: ratios(self.field),
            ranges: (0..system.phases()).map(ranges).collect::<Result<_>>()?,
            prereads: (0..)
                .take_while(|&input| i128::from(input) < *self.rules.pre_reads())
                .map(|input| self.pre_read(input))
                .collect::<Result<_>>()?,
            keys: closure.keys().map(entry).collect::<Result<_>>()?,
            failures: failures(system, &claim)?,
            claim,
            refutation,
        })
    }

    fn pre_read(&self, input: u64) -> Result<PreRead> {
        let landing = self.rules.landings(&input.into()).next();
        let Answer { digit, low, high } = self.answer(landing)?;
        let lift = landing.map_or(Ok([0, 0]), |(_, key)| carry(&key))?[1];
        Ok(PreRead {
            input,
            lift,
            digit,
            low,
            high,
        })
    }

    /// A chosen move, with the two comparisons that make it valid.
    fn answer(&self, chosen: Option<(u64, Key)>) -> Result<Answer> {
        let (digit, key) =
            chosen.ok_or_else(|| disagreement("a key of the closure has no valid move"))?;
        let [low, high] = self.rules.valid_range(key.phase, key.flag).clone();
        let point = Point::new(key.g, key.h);
        Ok(Answer {
            digit,
            low: self.numerator(key.phase, &(point.clone() - low)),
            high: self.numerator(key.phase, &(high - point)),
        })
    }

    fn numerator(&self, phase: usize, point: &Point) -> [Big; 2] {
        let offset = self.field.offset(phase, point);
        [Big(offset.rational), Big(offset.root)]
    }
}

fn failures(system: &System, claim: &Claim) -> Result<Vec<Failure>> {
    let sets: &[Start] = if system.preperiod().is_empty() {
        &[Start::Pin, Start::Pre]
    } else {
        &[Start::Pre]
    };
    let mut failures = Vec::new();
    for lookahead in 0..claim.lookahead {
        let rules = Rules::new(system, &claim.multiplier.0, lookahead)?;
        for &from in sets {
            let play = shortest_failure(&rules, from).ok_or_else(|| {
                disagreement(&format!(
                    "the closure from {from} is inductive at lookahead {lookahead}"
                ))
            })?;
            let steps = play.steps.iter().map(|(key, reply)| {
                Ok(Step {
                    carry: carry(key)?,
                    reply: *reply,
                })
            });
            failures.push(Failure {
                lookahead,
                from,
                start: play.start,
                steps: steps.collect::<Result<_>>()?,
            });
        }
    }
    Ok(failures)
}

fn carry(key: &Key) -> Result<[i64; 2]> {
    let narrow = |number: i128| i64::try_from(number).map_err(|_| carry_too_large());
    Ok([narrow(key.g)?, narrow(key.h)?])
}

fn disagreement(cause: &str) -> Error {
    Error::Unproved(format!(
        "the closure does not agree with the gap search: {cause}"
    ))
}

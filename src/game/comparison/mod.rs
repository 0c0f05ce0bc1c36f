//! The order of loopy games. `docs/comparing-games.md` gives the method.
//!
//! G ≥ H if, for every game X and whoever starts, Left does at least as well in G + X as in H + X.
//!
//! ```
//! use ostro::game::Game;
//! use ostro::game::comparison::{Relation, compare};
//!
//! let (upon, over) = (Game::parse("upon")?, Game::parse("over")?);
//! assert_eq!(compare(&upon, &over)?.relation()?, Relation::Less);
//! # Ok::<(), ostro::Error>(())
//! ```

mod candidates;
mod error;
mod hints;
mod search;
mod separation;
mod sketch;
mod strategy;
mod sum;
mod term;
mod traps;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Game, Player};
pub use error::ComparisonError;
use search::{Goal, Search};
pub use separation::Separator;
pub use strategy::Row;
use sum::Sum;
use term::{Survey, Term};

/// The most pairs of positions, one from each game, in a comparison or in a sum with X.
pub const MAX_PAIRS: u64 = 200_000_000;
/// The most answers in one strategy of a certificate.
pub const MAX_ANSWERS: usize = 20_000_000;

/// How a game G stands to a game H.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Relation {
    /// H ≥ G, and not G ≥ H.
    Less,
    /// G ≥ H, and not H ≥ G.
    Greater,
    /// Both G ≥ H and H ≥ G.
    Equal,
    /// Neither G ≥ H nor H ≥ G.
    Confused,
}

impl fmt::Display for Relation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Less => "less than",
            Self::Greater => "greater than",
            Self::Equal => "equal to",
            Self::Confused => "confused with",
        })
    }
}

/// What was found about P ≥ Q, where P and Q are the two games in either order.
#[derive(Clone, Debug)]
pub enum Finding {
    /// It is true: Left has strategies for the onside and the offside.
    Holds,
    /// It is false: this game X tells the two apart.
    Fails(Box<Separator>),
    /// Left lacks a strategy, and no X was found. The claim may be true or false.
    Undecided,
}

/// How two games compare.
#[derive(Clone, Debug)]
pub struct Order<'a> {
    /// The two games, G and then H.
    pub games: [&'a Game; 2],
    /// The findings on G ≥ H and on H ≥ G.
    pub findings: [Finding; 2],
}

/// Settles G ≥ H and H ≥ G.
///
/// # Errors
///
/// If the games have more than [`MAX_PAIRS`] pairs of positions.
pub fn compare<'a>(g: &'a Game, h: &'a Game) -> Result<Order<'a>, ComparisonError> {
    let games = [g, h];
    let [g, h] = games.map(|game| game.graph().positions());
    if u64::from(g) * u64::from(h) > MAX_PAIRS {
        return Err(ComparisonError::TooManyPairs { g, h });
    }
    let surveys = games.map(Survey::of);
    let [g, h] = surveys.each_ref().map(Survey::term);
    let findings = [settle(g, h), settle(h, g)];
    Ok(Order { games, findings })
}

impl Order<'_> {
    /// How G stands to H.
    ///
    /// # Errors
    ///
    /// If a direction is undecided.
    pub fn relation(&self) -> Result<Relation, ComparisonError> {
        use Finding::{Fails, Holds, Undecided};
        match self.findings {
            [Holds, Holds] => Ok(Relation::Equal),
            [Holds, Fails(_)] => Ok(Relation::Greater),
            [Fails(_), Holds] => Ok(Relation::Less),
            [Fails(_), Fails(_)] => Ok(Relation::Confused),
            [Undecided, _] => Err(ComparisonError::Undecided { claim: "G ≥ H" }),
            [_, Undecided] => Err(ComparisonError::Undecided { claim: "H ≥ G" }),
        }
    }
}

/// The two things that Left must achieve in P − Q, with Right starting.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    /// An endless play has infinitely many moves in P.
    Onside,
    /// An endless play has infinitely many moves in −Q.
    Offside,
}

impl Side {
    /// P − Q, with the term first that must keep moving.
    fn difference<'a>(self, p: Term<'a>, q: Term<'a>) -> Sum<'a> {
        match self {
            Self::Onside => Sum(p, -q),
            Self::Offside => Sum(-q, p),
        }
    }

    fn search<'a>(self, p: Term<'a>, q: Term<'a>) -> Search<'a> {
        Search::run(
            self.difference(p, q),
            Player::Left,
            Player::Right,
            Goal::Progress,
        )
    }
}

fn settle(p: Term, q: Term) -> Finding {
    // Play cannot stay in a stopper for ever. That side asks only for survival, which the other gives.
    let sides: &[Side] = match (p.has_endless_play(), q.has_endless_play()) {
        (true, true) => &[Side::Onside, Side::Offside],
        (true, false) => &[Side::Offside],
        (false, _) => &[Side::Onside],
    };
    let mut finding = Finding::Holds;
    for &side in sides {
        // The search gives back its memory before the next begins.
        let traps = match side.search(p, q) {
            search if search.start_is_lost() => search.traps.found,
            _ => continue,
        };
        match separation::find(p, q, side, &traps) {
            Some(separator) => return Finding::Fails(Box::new(separator)),
            None => finding = Finding::Undecided,
        }
    }
    finding
}

/// Left's strategies for the onside and the offside of P − Q, where P ≥ Q holds.
pub(crate) fn side_strategies(p: &Game, q: &Game) -> Result<[Vec<Row>; 2], ComparisonError> {
    let surveys = [p, q].map(Survey::of);
    let [p, q] = surveys.each_ref().map(Survey::term);
    let rows = |side: Side| {
        let search = side.search(p, q);
        let is_onside = side == Side::Onside;
        let reordered = |[a, b]: [u32; 2]| if is_onside { [a, b] } else { [b, a] };
        let choose = |at| reordered(search.defend(reordered(at)));
        strategy::rows(Sum(p, -q), Player::BOTH, [is_onside, !is_onside], choose)
    };
    Ok([rows(Side::Onside)?, rows(Side::Offside)?])
}

/// The strategies of the starter and of the other player in `game` + X, for those who do not lose.
pub(crate) fn outcome_strategies(
    game: &Game,
    x: &Game,
    starter: Player,
) -> Result<[Option<Vec<Row>>; 2], ComparisonError> {
    let surveys = [game, x].map(Survey::of);
    let sum = Sum(surveys[0].term(), surveys[1].term());
    let mut strategies = [None, None];
    for (index, player) in [starter, -starter].into_iter().enumerate() {
        let search = Search::run(sum, player, starter, Goal::Survival);
        if search.start_is_lost() {
            let win = strategy::rows(sum, [-player, starter], [false; 2], |at| search.press(at))?;
            strategies = [None, None];
            strategies[1 - index] = Some(win);
            break;
        }
        let survival = strategy::rows(sum, [player, starter], [true; 2], |at| search.defend(at))?;
        strategies[index] = Some(survival);
    }
    Ok(strategies)
}

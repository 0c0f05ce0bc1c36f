//! A comparison of two games, as the strategies that its certificate holds.

use super::Detail;
use crate::game::{Outcome, Player};
use crate::proof::certificate::comparison::{
    ComparisonCertificate, Direction, ListedGame, Row, Separation,
};
use crate::text::{counted, quoted};

/// The rounds shown of each strategy, unless all are asked for.
const BRIEF_ROUNDS: usize = 6;

/// A game with its letter, and whether it is negated.
type Term<'a> = (&'a str, &'a ListedGame, bool);

/// Explains a certificate that a checker has accepted.
///
/// # Panics
///
/// If it has an index out of range, as no accepted one does.
pub fn comparison(certificate: &ComparisonCertificate, detail: Detail) -> String {
    let (g, h) = (("G", &certificate.g, false), ("H", &certificate.h, false));
    let mut lines = vec![format!(
        "G = {} is {} H = {}.",
        quoted(&certificate.g.about),
        certificate.claim.relation,
        quoted(&certificate.h.about)
    )];
    for (direction, p, q) in [(&certificate.g_ge_h, g, h), (&certificate.h_ge_g, h, g)] {
        let (above, below) = (p.0, q.0);
        match direction {
            Direction::Holds(sides) => {
                lines.push(format!(
                    "\n{above} ≥ {below}: Left, moving second in {above} − {below}, has two strategies in \
                     which she is never stuck.\nBy copying moves between {below} and −{below}, she turns \
                     her play in any {below} + X into play in {above} + X."
                ));
                for (rows, purpose) in [
                    (
                        &sides.onside,
                        format!("The onside keeps a draw, as endless play keeps moving in {above}"),
                    ),
                    (
                        &sides.offside,
                        format!(
                            "The offside keeps a win, as endless play keeps moving in −{below}"
                        ),
                    ),
                ] {
                    lines.push(format!("  {purpose}:"));
                    lines.extend(rounds(rows, [p, (below, q.1, true)], Player::Left, detail));
                }
            }
            Direction::Fails(separation) => {
                lines.push(format!(
                    "\nNot {above} ≥ {below}: with X = {}, Left does worse in {above} + X than in {below} + X.",
                    quoted(&separation.x.about)
                ));
                lines.extend(verdicts(separation, [g, h], detail));
            }
        }
    }
    lines.join("\n")
}

fn verdicts(separation: &Separation, [g, h]: [Term; 2], detail: Detail) -> Vec<String> {
    let (starter, x) = (separation.starter, ("X", &separation.x, false));
    let mut lines = Vec::new();
    for (game, verdict) in [(g, &separation.g_plus_x), (h, &separation.h_plus_x)] {
        lines.push(format!(
            "  {} + X is a {} for {starter}, moving first.",
            game.0, verdict.outcome
        ));
        let aim = if verdict.outcome == Outcome::Draw {
            "is never stuck"
        } else {
            "wins"
        };
        for (player, rows) in [(starter, &verdict.first), (-starter, &verdict.second)] {
            let Some(rows) = rows else { continue };
            let opening = (player == starter)
                .then(|| format!(", starting with a move to {}", names([game, x], rows[0].at)));
            lines.push(format!("  {player} {aim}{}:", opening.unwrap_or_default()));
            lines.extend(rounds(rows, [game, x], player, detail));
        }
    }
    lines
}

/// A line for each move of the opponent's, with the answer.
fn rounds(rows: &[Row], terms: [Term; 2], player: Player, detail: Detail) -> Vec<String> {
    let shown = match detail {
        Detail::Brief => BRIEF_ROUNDS,
        Detail::Full => usize::MAX,
    };
    let lines_of = |row: &Row| {
        let at = names(terms, row.at);
        let mut lines = Vec::new();
        for (index, (letter, game, negated)) in terms.into_iter().enumerate() {
            let position = &game.positions[row.at[index] as usize];
            let moves = if (player == Player::Left) == negated {
                &position.left
            } else {
                &position.right
            };
            for &to in moves {
                let mut after = row.at;
                after[index] = to;
                let (after, next) = (
                    names(terms, after),
                    &rows[row.answers[lines.len()] as usize],
                );
                lines.push(format!(
                    "    from {at}, {} moves in {letter} to {after}: {player} to {}",
                    -player,
                    names(terms, next.at)
                ));
            }
        }
        if lines.is_empty() {
            lines.push(format!("    from {at}, {} has no move", -player));
        }
        lines
    };
    let mut lines: Vec<_> = rows.iter().flat_map(lines_of).take(shown).collect();
    let total: usize = rows.iter().map(|row| row.answers.len().max(1)).sum();
    if total > lines.len() {
        let more = counted((total - lines.len()) as u64, "more line");
        lines.push(format!("    … and {more}, which --full shows"));
    }
    lines
}

/// A position of the sum.
fn names([first, second]: [Term; 2], at: [u32; 2]) -> String {
    let name = |game: &ListedGame, position: u32| quoted(&game.positions[position as usize].name);
    let sign = if second.2 { '−' } else { '+' };
    format!("{} {sign} {}", name(first.1, at[0]), name(second.1, at[1]))
}

//! A claim in words, and the name of the Lean theorem that has to prove it.

use std::fmt::Display;

use sha2::{Digest, Sha256};

use crate::check::Claim;
use crate::check::cell::Cell;
use crate::check::game::Certificate as Game;

/// A longer part of a module's name gives way to its digest.
const MAX_NAME_PART: usize = 60;

/// How much of a position's name is shown.
const MAX_SHOWN_NAME: usize = 80;

/// The SHA-256 of `bytes`, in lower-case hexadecimal.
pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes)
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

pub fn join(items: &[impl Display], separator: &str) -> String {
    items
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(separator)
}

/// At most `limit` characters of `text`, with a mark if there were more.
pub fn clip(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

pub fn words(claim: &Claim) -> String {
    match claim {
        Claim::Closure(cell) | Claim::Compact(cell) => cell_words(cell),
        Claim::Game(game) => game_words(game),
    }
}

/// The Lean module that is generated for `claim`.
pub fn module(claim: &Claim) -> String {
    match claim {
        Claim::Closure(cell) | Claim::Compact(cell) => {
            let (system, multiplier) = (system_name(cell), cell.multiplier.to_string());
            format!(
                "Certificates.{}.X{}",
                name_part(system),
                name_part(multiplier)
            )
        }
        Claim::Game(game) => format!("Certificates.Games.G{}", &graph_digest(game)[..16]),
    }
}

/// The full name of the generated theorem.
pub fn theorem(claim: &Claim) -> String {
    let name = match claim {
        Claim::Closure(_) | Claim::Compact(_) => "leastLookahead",
        Claim::Game(_) => "outcomes",
    };
    format!("{}.{name}", module(claim))
}

fn cell_words(cell: &Cell) -> String {
    let preperiod: String = cell
        .preperiod
        .iter()
        .map(|quotient| format!("{quotient}, "))
        .collect();
    format!(
        "In the Ostrowski system of [0; {preperiod}({})], the least lookahead to multiply by {} is {}.",
        join(&cell.period, ", "),
        *cell.multiplier,
        cell.lookahead
    )
}

fn game_words(game: &Game) -> String {
    let claim = &game.claim;
    let name = game
        .position(claim.position)
        .map_or("", |position| &position.name);
    let moves = game
        .positions
        .iter()
        .map(|position| position.left.moves.len() + position.right.moves.len());
    format!(
        "In the graph {} of {} and {}, position {} (named {:?}) is a {} for Left moving first and a {} for Right moving first.",
        &graph_digest(game)[..16],
        counted(game.positions.len(), "position"),
        counted(moves.sum(), "move"),
        claim.position,
        clip(name, MAX_SHOWN_NAME),
        claim.left,
        claim.right
    )
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The digest of the claimed position's index and of all moves.
pub fn graph_digest(game: &Game) -> String {
    let mut text = format!("{}\n", game.claim.position);
    for position in &game.positions {
        text += &format!(
            "{}|{}\n",
            join(&position.left.moves, ","),
            join(&position.right.moves, ",")
        );
    }
    sha256(text)
}

fn system_name(cell: &Cell) -> String {
    let period = join(&cell.period, "_");
    if !cell.preperiod.is_empty() {
        return format!("Pre{}_Period{period}", join(&cell.preperiod, "_"));
    }
    match cell.period[..] {
        [1] => "Golden".into(),
        [2] => "Silver".into(),
        [3] => "Bronze".into(),
        [1, 2] => "Sqrt3".into(),
        [1, 1, 1, 2] => "V1".into(),
        [2, 1, 3, 1] => "V2".into(),
        _ => format!("Period{period}"),
    }
}

fn name_part(part: String) -> String {
    if part.len() > MAX_NAME_PART {
        format!("Sha_{}", &sha256(part)[..16])
    } else {
        part
    }
}

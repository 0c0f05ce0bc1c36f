//! A certificate's graph as a file of moves, to set beside the ruleset that it should stand for.

use std::collections::HashSet;

use crate::check::Claim;
use crate::check::comparison::{Direction, Game};
use crate::text::printable;

/// A longer name would not fit in a line that `ostro game` reads.
const MAX_NAME_BYTES: usize = 100_000;

/// The graphs of a comparison.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Graph {
    /// The first game
    G,
    /// The second game
    H,
    /// The game X that refutes G ≥ H
    XAgainstG,
    /// The game X that refutes H ≥ G
    XAgainstH,
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("only a certificate of a game or a comparison holds a graph")]
    NoGame,
    #[error("a comparison holds several graphs: choose one, as in --moves=g or --moves=h")]
    Several,
    #[error("a game's certificate holds one graph: give --moves with no value")]
    OnlyOne,
    #[error("that direction holds, so it has no X")]
    NoX,
    #[error(
        "neither player can move from the start, so the game is 0, and no file of moves starts there"
    )]
    NoMove,
}

/// A position's name, and Left's and Right's moves.
type Position<'a> = (&'a str, [&'a [u32]; 2]);

/// The file for a verified claim.
pub fn file(claim: &Claim, graph: Option<Graph>) -> Result<String, Refusal> {
    let x_of = |direction| match direction {
        &Direction::Holds(_) => Err(Refusal::NoX),
        Direction::Fails(separation) => listed(&separation.x),
    };
    match (claim, graph) {
        (Claim::Game(game), None) => {
            let positions = (game.positions.iter())
                .map(|at| (&at.name[..], [&at.left.moves[..], &at.right.moves[..]]));
            csv(game.claim.position, &positions.collect::<Vec<_>>())
        }
        (Claim::Game(_), Some(_)) => Err(Refusal::OnlyOne),
        (Claim::Comparison(comparison), graph) => match graph.ok_or(Refusal::Several)? {
            Graph::G => listed(&comparison.g),
            Graph::H => listed(&comparison.h),
            Graph::XAgainstG => x_of(&comparison.g_ge_h),
            Graph::XAgainstH => x_of(&comparison.h_ge_g),
        },
        _ => Err(Refusal::NoGame),
    }
}

fn listed(game: &Game) -> Result<String, Refusal> {
    let positions = (game.positions.iter()).map(|at| (&at.name[..], [&at.left[..], &at.right[..]]));
    csv(game.start, &positions.collect::<Vec<_>>())
}

/// The start's moves come first, as a file starts from the first position that it names.
fn csv(start: u32, positions: &[Position]) -> Result<String, Refusal> {
    let start = start as usize;
    if positions[start].1.iter().all(|moves| moves.is_empty()) {
        return Err(Refusal::NoMove);
    }
    let cells = cells(positions);
    let mut text = String::from("from,player,to\n");
    for from in [start]
        .into_iter()
        .chain((0..positions.len()).filter(|&from| from != start))
    {
        for (player, moves) in ["L", "R"].into_iter().zip(positions[from].1) {
            for &to in moves {
                text += &format!("{},{player},{}\n", cells[from], cells[to as usize]);
            }
        }
    }
    Ok(text)
}

/// A cell for each position. Names mean nothing in a certificate and everything in a file, so no two
/// positions may share one: a name that is taken gets the position's index.
fn cells(positions: &[Position]) -> Vec<String> {
    let mut taken = HashSet::new();
    let cell = |(index, (name, _)): (usize, &Position)| {
        let mut name = as_text(name);
        while name.is_empty() || !taken.insert(name.clone()) {
            name += &format!("#{index}");
        }
        if name.contains([',', ';', '|', ' ', '"', '#']) {
            format!("\"{}\"", name.replace('"', "\"\""))
        } else {
            name
        }
    };
    positions.iter().enumerate().map(cell).collect()
}

/// The name with nothing invisible in it, and an apostrophe where a spreadsheet would see a formula.
fn as_text(name: &str) -> String {
    let name = printable(name.trim());
    let is_integer = name.starts_with('-') && name.parse::<i64>().is_ok();
    if name.len() > MAX_NAME_BYTES {
        String::new()
    } else if name.starts_with(['=', '+', '-', '@']) && !is_integer {
        format!("'{name}")
    } else {
        name
    }
}

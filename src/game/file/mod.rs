//! Files with one move a line, `from,player,to`, as editors and spreadsheets save them.
//!
//! ```
//! let file = ostro::game::file::read("From;Player;To\na;left;b\nb;B;a\n".as_bytes())?;
//! assert_eq!(file.game.name(file.game.start()), "a");
//! assert_eq!(file.game.graph().move_count(), 3);
//! # Ok::<(), ostro::Error>(())
//! ```

mod layout;
mod numbering;
mod rows;

use std::fs::File;
use std::io::Read;
use std::panic::resume_unwind;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use super::names::Names;
use super::{Game, Graph, Move, Player};
use crate::{Error, Result};
use layout::Layout;
use numbering::Numbering;
use rows::Rows;

/// The most positions in a file.
pub const MAX_POSITIONS: u32 = 50_000_000;
/// The most moves in a file.
pub const MAX_MOVES: usize = 200_000_000;
/// The most bytes in the names of a file's positions, each counted once.
pub const MAX_NAME_BYTES: usize = 2_000_000_000;
/// The most bytes in a line. The file is read in pieces of this size.
pub const MAX_LINE: usize = 1 << 18;

/// What a file of moves holds.
#[derive(Clone, Debug)]
pub struct MoveFile {
    /// The game, started from the first position named.
    pub game: Game,
    /// Lines above the first move that were taken for a title, with no header to confirm it.
    pub titles: Vec<u64>,
}

/// Reads the file at `path`. Errors name the file and the line.
pub fn open(path: &Path) -> Result<MoveFile> {
    let named = |message| format!("{}: {message}", path.display());
    read(File::open(path).map_err(Error::file(path))?).map_err(|error| match error {
        Error::Input(message) => Error::Input(named(message)),
        Error::Limit(message) => Error::Limit(named(message)),
        other => other,
    })
}

/// Reads moves as a stream: memory grows with the graph, not with the text.
pub fn read(source: impl Read) -> Result<MoveFile> {
    // One thread splits the text while another numbers the names.
    let (sender, receiver) = mpsc::sync_channel(4);
    let (layout, numbered) = thread::scope(|scope| {
        let numberer = scope.spawn(|| number(receiver));
        let layout = split(source, sender);
        (
            layout,
            numberer.join().unwrap_or_else(|cause| resume_unwind(cause)),
        )
    });
    let ((numbering, moves), layout) = (numbered?, layout?);
    if moves.is_empty() {
        return Err(layout::no_moves());
    }
    let titles = layout.titles(|name| numbering.contains(name))?;
    let names = numbering.into_names();
    let game = Game {
        graph: Graph::new(names.len(), moves),
        names,
        start: 0,
    };
    Ok(MoveFile { game, titles })
}

/// An error in what line `line` says.
fn at_line(line: u64, message: &str) -> Error {
    Error::Input(format!("line {line}: {message}"))
}

/// The moves in one piece of a file.
#[derive(Default)]
struct Piece {
    /// Two for each move.
    names: Names,
    movers: Vec<&'static [Player]>,
}

impl Piece {
    fn of(rows: &mut Rows, layout: &Layout) -> Result<Self> {
        let mut piece = Self::default();
        let mut cells = Vec::new();
        while let Some(line) = rows.next(&mut cells)? {
            if let Some((from, players, to)) = layout.step(line, &cells)? {
                piece.names.push(from);
                piece.names.push(to);
                piece.movers.push(players);
            }
        }
        Ok(piece)
    }
}

/// Sends the file piece by piece, until it ends or the receiver gives up.
fn split(mut source: impl Read, pieces: SyncSender<Piece>) -> Result<Layout> {
    let mut buffer = Vec::with_capacity(MAX_LINE);
    let mut known = None;
    let mut line = 1;
    loop {
        let room = (MAX_LINE - buffer.len()) as u64;
        let read = source.by_ref().take(room).read_to_end(&mut buffer);
        read.map_err(|error| Error::Input(error.to_string()))?;
        let last = buffer.len() < MAX_LINE;
        let text = rows::whole_lines(&buffer, line, last)?;
        let layout = known.map_or_else(|| Layout::of(text, last), Ok)?;
        let mut rows = Rows::new(text, layout.separator, line, last);
        if pieces.send(Piece::of(&mut rows, &layout)?).is_err() || last {
            return Ok(layout);
        }
        let (used, next_line) = rows.progress();
        if used == 0 {
            return Err(rows::too_long(line));
        }
        buffer.drain(..used);
        (line, known) = (next_line, Some(layout));
    }
}

fn number(pieces: Receiver<Piece>) -> Result<(Numbering, Vec<Move>)> {
    let mut numbering = Numbering::new();
    let mut moves = Vec::new();
    for piece in pieces {
        let numbers = numbering.numbers(piece.names.iter());
        for (ends, players) in numbers.chunks_exact(2).zip(piece.movers) {
            for &player in players {
                moves.push(Move::new(ends[0], player, ends[1]));
            }
        }
        if numbering.len() > MAX_POSITIONS
            || moves.len() > MAX_MOVES
            || numbering.name_bytes() > MAX_NAME_BYTES
        {
            return Err(Error::Limit(format!(
                "a file may hold at most {MAX_POSITIONS} positions, {MAX_MOVES} moves and \
                 {MAX_NAME_BYTES} bytes of names"
            )));
        }
    }
    Ok((numbering, moves))
}

//! Files with one move a line, `from,player,to`, as editors and spreadsheets save them.
//!
//! ```
//! let file = ostro::game::file::read("From;Player;To\na;left;b\nb;B;a\n".as_bytes())?;
//! assert_eq!(file.game.name(file.game.start()), "a");
//! assert_eq!(file.game.graph().move_count(), 3);
//! # Ok::<(), ostro::Error>(())
//! ```

mod alike;
mod layout;
mod numbering;
mod pieces;
mod rows;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, PoisonError};
use std::thread;

use foldhash::fast::RandomState;

use super::{Game, Graph, Move, Origin};
use crate::{Error, Result};
use numbering::{Name, Numbering};
use pieces::{Piece, Pieces};

/// The most positions in a file.
pub const MAX_POSITIONS: u32 = 50_000_000;
/// The most moves in a file.
pub const MAX_MOVES: usize = 200_000_000;
/// The most bytes in the names of a file's positions, each counted once.
pub const MAX_NAME_BYTES: usize = 2_000_000_000;
/// The most bytes in a line. The file is read in pieces of this size.
pub const MAX_LINE: usize = 1 << 18;

/// Pieces are added one at a time, so more threads would only wait.
const THREADS: usize = 4;

/// What a file of moves holds.
#[derive(Clone, Debug)]
pub struct MoveFile {
    /// The game, started from the first position named.
    pub game: Game,
    /// Lines above the first move that were taken for a title, with no header to confirm it.
    pub titles: Vec<u64>,
    /// In a file of up to 10,000 positions, two whose names differ only in letter case, spacing, a
    /// final stop, Unicode form or the way a number is written. They are still two positions.
    pub alike: Option<[u32; 2]>,
}

/// Reads the file at `path`. Errors name the file and the line.
pub fn open(path: &Path) -> Result<MoveFile> {
    let named = |message| format!("{}: {message}", path.display());
    let source = File::open(path).map_err(Error::file(path))?;
    let mut read = read(source).map_err(|error| error.reworded(named))?;
    let file = path
        .file_name()
        .map(|name| name.to_string_lossy().into_owned());
    read.game.origin = Origin::Moves { file };
    Ok(read)
}

/// Reads moves as a stream: memory grows with the graph, not with the text.
pub fn read(source: impl Read + Send) -> Result<MoveFile> {
    let hasher = RandomState::default();
    let (first, so_far) = mpsc::channel();
    // Nothing fails to send while its receiver is held.
    let _ = first.send(Ok((Numbering::new(hasher.clone()), Vec::new())));
    let queue = Mutex::new((Pieces::new(source), so_far));
    thread::scope(|scope| {
        for _ in 1..rayon::current_num_threads().min(THREADS) {
            scope.spawn(|| work(&queue, &hasher));
        }
        work(&queue, &hasher);
    });
    let (pieces, whole) = queue.into_inner().unwrap_or_else(PoisonError::into_inner);
    let (numbering, moves) = whole.recv().expect("the last piece was handed on")?;
    let Some(layout) = pieces.layout.filter(|_| !moves.is_empty()) else {
        return Err(layout::no_moves());
    };
    let titles = layout.titles(|name| numbering.contains(name))?;
    let names = numbering.into_names();
    let alike = alike::first_pair(&names);
    let game = Game {
        graph: Graph::new(names.len(), moves),
        names,
        start: 0,
        origin: Origin::Moves { file: None },
    };
    Ok(MoveFile {
        game,
        titles,
        alike,
    })
}

/// An error in what line `line` says.
fn at_line(line: u64, message: &str) -> Error {
    Error::Input(format!("line {line}: {message}"))
}

/// The names and moves of the pieces so far, or the first fault in them.
type SoFar = Result<(Numbering, Vec<Move>)>;

/// Takes pieces until none is left. Each is split on its own, and then waits to be added to those
/// before it. A piece's text never leaves its thread, as moving it between cores costs more than
/// splitting it.
fn work(queue: &Mutex<(Pieces<impl Read>, Receiver<SoFar>)>, hasher: &RandomState) {
    let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    loop {
        let (onwards, after) = mpsc::channel();
        let (piece, before) = {
            let (pieces, so_far) = &mut *lock();
            let Some(piece) = pieces.next() else { return };
            (piece, std::mem::replace(so_far, after))
        };
        let before = || before.recv().expect("each piece is handed on");
        let so_far = match piece {
            Ok(piece) => add(&piece, hasher, before),
            Err(error) => before().and(Err(error)),
        };
        let failed = so_far.is_err();
        let _ = onwards.send(so_far);
        if failed {
            lock().0.stop();
        }
    }
}

fn add(piece: &Piece, hasher: &RandomState, before: impl FnOnce() -> SoFar) -> SoFar {
    let (mut rows, mut cells) = (piece.rows(), Vec::new());
    let (mut names, mut movers) = (Vec::new(), Vec::new());
    let mut split = || -> Result<()> {
        while let Some(line) = rows.next(&mut cells)? {
            if let Some((ends, players)) = piece.layout.step(line, &mut cells)? {
                names.extend(ends.map(|name| Name::new(name, hasher)));
                movers.push(players);
            }
        }
        Ok(())
    };
    let split = split();
    let (mut numbering, mut moves) = before()?;
    split?;
    for (ends, players) in numbering.numbers(&names).chunks_exact(2).zip(movers) {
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
    Ok((numbering, moves))
}

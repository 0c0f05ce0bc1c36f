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

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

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

/// Moves whose names are looked up together.
const BATCH: usize = 256;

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
pub fn read(mut source: impl Read) -> Result<MoveFile> {
    let mut buffer = Vec::with_capacity(MAX_LINE);
    let mut reader = None;
    let mut line = 1;
    loop {
        let room = (MAX_LINE - buffer.len()) as u64;
        let read = source.by_ref().take(room).read_to_end(&mut buffer);
        read.map_err(|error| Error::Input(error.to_string()))?;
        let last = buffer.len() < MAX_LINE;
        let text = rows::whole_lines(&buffer, line, last)?;
        let reader = match &mut reader {
            Some(reader) => reader,
            None => reader.insert(Reader::new(Layout::of(text, last)?)),
        };
        let mut rows = Rows::new(text, reader.layout.separator, line, last);
        reader.add_rows(&mut rows)?;
        let (used, next_line) = rows.progress();
        if last {
            break;
        }
        if used == 0 {
            let cause = "or holds a quotation mark that is never closed";
            let message = format!("line {line} is longer than {MAX_LINE} bytes, {cause}");
            return Err(Error::Limit(message));
        }
        buffer.drain(..used);
        line = next_line;
    }
    reader.expect("the first piece sets the layout").finish()
}

/// An error in what line `line` says.
fn at_line(line: u64, message: &str) -> Error {
    Error::Input(format!("line {line}: {message}"))
}

struct Reader {
    layout: Layout,
    numbering: Numbering,
    moves: Vec<Move>,
}

impl Reader {
    fn new(layout: Layout) -> Self {
        Self {
            layout,
            numbering: Numbering::new(),
            moves: Vec::new(),
        }
    }

    fn add_rows(&mut self, rows: &mut Rows) -> Result<()> {
        let mut cells = Vec::new();
        let mut names = Vec::with_capacity(2 * BATCH);
        let mut movers = Vec::with_capacity(BATCH);
        while let Some(line) = rows.next(&mut cells)? {
            if let Some((from, players, to)) = self.layout.step(line, &cells)? {
                names.push(std::mem::take(&mut cells[from]));
                names.push(std::mem::take(&mut cells[to]));
                movers.push(players);
                if movers.len() == BATCH {
                    self.add_batch(&mut names, &mut movers)?;
                }
            }
        }
        self.add_batch(&mut names, &mut movers)
    }

    /// Empties `names`, which holds two for each move, and `movers`.
    fn add_batch(&mut self, names: &mut Vec<Cow<str>>, movers: &mut Vec<&[Player]>) -> Result<()> {
        let numbers = self.numbering.numbers(names);
        for (ends, players) in numbers.chunks_exact(2).zip(movers.drain(..)) {
            for &player in players {
                self.moves.push(Move::new(ends[0], player, ends[1]));
            }
        }
        names.clear();
        if self.numbering.len() > MAX_POSITIONS
            || self.moves.len() > MAX_MOVES
            || self.numbering.name_bytes() > MAX_NAME_BYTES
        {
            return Err(Error::Limit(format!(
                "a file may hold at most {MAX_POSITIONS} positions, {MAX_MOVES} moves and \
                 {MAX_NAME_BYTES} bytes of names"
            )));
        }
        Ok(())
    }

    fn finish(self) -> Result<MoveFile> {
        if self.moves.is_empty() {
            return Err(layout::no_moves());
        }
        let titles = self.layout.titles(|name| self.numbering.contains(name))?;
        let names = self.numbering.into_names();
        let game = Game {
            graph: Graph::new(names.len(), self.moves),
            names,
            start: 0,
        };
        Ok(MoveFile { game, titles })
    }
}

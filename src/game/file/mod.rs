//! Files with one move a line, `from,player,to`, as editors and spreadsheets save them.
//!
//! ```
//! let file = ostro::game::file::read("From;Player;To\na;left;b\nb;B;a\n".as_bytes())?;
//! assert_eq!(file.game.name(file.game.start()), "a");
//! assert_eq!(file.game.graph().move_count(), 3);
//! # Ok::<(), ostro::Error>(())
//! ```

mod columns;
mod layout;
mod numbering;
mod rows;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use rayon::prelude::*;

use super::error::{GameError, MovesError};
use super::names::Names;
use super::{Game, Graph, Move, Origin, Player};
use crate::Error;
use layout::Layout;
use numbering::{Numbering, Pattern};
use rows::{Block, Unsplit};

type Result<T, E = GameError> = std::result::Result<T, E>;

/// The most positions in a file.
pub const MAX_POSITIONS: u32 = 50_000_000;
/// The most moves in a file.
pub const MAX_MOVES: usize = 200_000_000;
/// The most bytes in the names of a file's positions, each counted once.
pub const MAX_NAME_BYTES: usize = 2_000_000_000;
/// The most bytes in a line. The file is read in blocks of this size.
pub const MAX_LINE: usize = 1 << 18;

/// The blocks that are split side by side, while the names in those before them are numbered.
const BATCH: usize = 4;

/// What a file of moves holds.
#[derive(Clone, Debug)]
pub struct MoveFile {
    /// The game, started from the first position named.
    pub game: Game,
    /// Lines above the first move that were taken for a title, with no header to confirm it.
    pub titles: Vec<u64>,
    /// Two positions whose names differ only in letter case, spacing, a final stop, Unicode form or
    /// the way a number is written. They are still two positions.
    pub alike: Option<[u32; 2]>,
}

/// Reads the file at `path`. Errors name the file and the line.
pub fn open(path: &Path) -> Result<MoveFile, Error> {
    let source = File::open(path).map_err(Error::file(path))?;
    let file = path
        .file_name()
        .map(|name| name.to_string_lossy().into_owned());
    Ok(read_named(source, file).map_err(|error| error.in_file(path))?)
}

/// Reads moves as a stream: memory grows with the graph, not with the text.
pub fn read(source: impl Read + Send) -> Result<MoveFile, Error> {
    Ok(read_named(source, None)?)
}

fn read_named(source: impl Read + Send, file: Option<String>) -> Result<MoveFile> {
    let mut source = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .build(source);
    let mut unsplit = Unsplit::default();
    unsplit.fill(&mut source)?;
    let layout = Layout::of(&unsplit)?;
    let pattern = Pattern::like(&layout.sample);
    let mut blocks = std::iter::from_fn(|| {
        let more = !(unsplit.ends_file && unsplit.bytes.is_empty());
        more.then(|| {
            unsplit
                .fill(&mut source)
                .and_then(|()| unsplit.take_block(layout.separator))
        })
    });
    let mut next_batch = || -> Vec<Result<Steps>> {
        let batch: Vec<_> = blocks.by_ref().take(BATCH).collect();
        batch
            .into_par_iter()
            .map(|block| Steps::of(&block?, &layout, pattern))
            .collect()
    };
    let (mut numbering, mut moves) = (Numbering::new(pattern), Vec::new());
    let mut batch = next_batch();
    while !batch.is_empty() {
        let add = || {
            batch
                .into_iter()
                .try_for_each(|steps| steps?.add(&mut numbering, &mut moves))
        };
        let (next, added) = rayon::join(&mut next_batch, add);
        batch = added.map(|()| next)?;
    }
    let names = numbering.into_names();
    let game = Game {
        graph: Graph::new(names.len(), moves),
        names,
        start: 0,
        origin: Origin::Moves { file },
    };
    Ok(MoveFile {
        titles: layout.titles(&game)?,
        alike: game.alike_names(),
        game,
    })
}

/// The moves of a block, with keys for their positions.
#[derive(Default)]
struct Steps {
    steps: Vec<(u32, Player, u32)>,
    spelt: Names,
}

impl Steps {
    fn of(block: &Block, layout: &Layout, pattern: Pattern) -> Result<Self> {
        let Self {
            mut steps,
            mut spelt,
        } = Self::default();
        let (mut reader, mut row) = (block.reader(), csv::StringRecord::new());
        while reader
            .read_record(&mut row)
            .expect("text in memory is always some CSV")
        {
            if block.first_line == 1 && rows::start(&row) < layout.first_byte {
                continue;
            }
            if let Some((from, players, to)) = layout.columns.read(&row) {
                let [from, to] = [from, to].map(|name| pattern.key(name, &mut spelt));
                steps.extend(players.iter().map(|&player| (from, player, to)));
            } else if !layout.ignores(&rows::cells(&row)) {
                return Err(layout
                    .columns
                    .fault(&rows::cells(&row))
                    .at(block.line(rows::start(&row))));
            }
        }
        Ok(Self { steps, spelt })
    }

    fn add(self, numbering: &mut Numbering, moves: &mut Vec<Move>) -> Result<()> {
        let mut number = |key| numbering.number(key, &self.spelt);
        moves.extend(
            (self.steps.iter())
                .map(|&(from, player, to)| Move::new(number(from), player, number(to))),
        );
        let names = &numbering.names;
        if names.len() > MAX_POSITIONS || moves.len() > MAX_MOVES || names.bytes() > MAX_NAME_BYTES
        {
            return Err(MovesError::TooLarge.at(None));
        }
        Ok(())
    }
}

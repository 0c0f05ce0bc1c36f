//! Works out a file's separator and columns, and tells moves from titles and headers.

use super::columns::{Columns, players};
use super::rows::{self, Block, Unsplit};
use super::{Game, MovesError, Result};

/// Separators of cells. Spaces are tried only when none of these gives a move.
const SEPARATORS: [u8; 4] = *b",;\t|";

/// The rows searched for the first move: 100, a header and itself. A wrong separator is soon given up.
const MAX_PREAMBLE: usize = 102;

/// How a file lists its moves.
pub(super) struct Layout {
    pub(super) separator: u8,
    pub(super) columns: Columns,
    /// Where the first move is, in the file and in its first block.
    first_line: u64,
    pub(super) first_byte: usize,
    /// The position that the first move leads to.
    pub(super) sample: String,
    /// In a file with no header, the rows above the first move, with their lines.
    titles: Vec<(u64, Vec<String>)>,
}

impl Layout {
    /// The layout of the file that begins with `start`.
    pub(super) fn of(start: &Unsplit) -> Result<Self> {
        let attempt = |separator| Self::with(separator, &start.clone().take_block(separator)?);
        let count = |&separator: &u8| memchr::memchr_iter(separator, &start.bytes).count();
        let present = SEPARATORS
            .into_iter()
            .filter(|separator| count(separator) > 0);
        let found = present
            .clone()
            .flat_map(attempt)
            .min_by_key(|layout| layout.first_line);
        // If nothing fits, say what is wrong under the likeliest separator.
        let likeliest = || attempt(present.rev().max_by_key(count).unwrap_or(b' '));
        found
            .or_else(|| attempt(b' ').ok())
            .map_or_else(likeliest, Ok)
    }

    /// Reads down to the first move.
    fn with(separator: u8, block: &Block) -> Result<Self> {
        let (mut header, mut titles) = (None, Vec::new());
        let mut first = None;
        for row in block
            .reader()
            .records()
            .flatten()
            .filter(|row| !is_idle(&rows::cells(row)))
            .take(MAX_PREAMBLE)
        {
            let (cells, byte) = (rows::cells(&row), rows::start(&row));
            let columns = match header {
                Some((_, Ok(columns))) => columns,
                _ => Columns::plain(&cells),
            };
            if let Some((_, _, to)) = columns.read(&row) {
                first = Some((byte, columns, to.to_owned()));
                break;
            }
            // Split at its spaces, any title may hold one word such as `from`.
            match (
                Columns::named(&cells, 1 + usize::from(separator == b' ')),
                &header,
            ) {
                (Some(Err(_)) | None, Some((_, Ok(_)))) => {
                    return Err(columns.fault(&cells).at(block.line(byte)));
                }
                (Some(named), _) => header = Some((byte, named)),
                (None, _) => titles.push((
                    byte,
                    cells.into_iter().map(String::from).collect::<Vec<_>>(),
                )),
            }
        }
        let likeliest = titles
            .iter()
            .find(|(_, cells)| cells.len() > 1)
            .or(titles.first());
        match (header, first, likeliest) {
            (Some((byte, Err(cause))), ..) => Err(cause.at(block.line(byte))),
            (None, None, Some((byte, cells))) => {
                Err(Columns::plain(cells).fault(cells).at(block.line(*byte)))
            }
            (_, None, _) => Err(MovesError::NoMoves.at(None)),
            (header, Some((byte, columns, sample)), _) => {
                let titles = titles.into_iter().filter(|_| header.is_none());
                let titles = titles
                    .map(|(byte, cells)| (block.line(byte), cells))
                    .collect();
                Ok(Self {
                    separator,
                    columns,
                    first_line: block.line(byte),
                    first_byte: byte,
                    sample,
                    titles,
                })
            }
        }
    }

    /// Whether a row that is no move may be passed over. Files joined end to end repeat the header.
    pub(super) fn ignores(&self, cells: &[&str]) -> bool {
        is_idle(cells)
            || matches!(Columns::named(cells, 1), Some(Ok(columns)) if columns == self.columns)
    }

    /// The lines above the first move, provided that none of them could be a mistyped move.
    pub(super) fn titles(&self, game: &Game) -> Result<Vec<u64>> {
        let separates = |c: char| c == ' ' || c.is_ascii() && SEPARATORS.contains(&(c as u8));
        let title = |(line, cells): &(u64, Vec<String>)| {
            let words = cells.iter().flat_map(|cell| cell.split(separates));
            let like_move = match words.filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
                [_, middle] | [_, middle, _] => players(middle).is_some() || middle.len() == 1,
                _ => cells.iter().any(|cell| players(cell).is_some()),
            };
            if like_move || cells.iter().any(|cell| game.position(cell).is_ok()) {
                return Err(self.columns.fault(cells).at(*line));
            }
            Ok(*line)
        };
        self.titles.iter().map(title).collect()
    }
}

/// A blank row, a rule of dashes, or a comment such as `#moves`.
fn is_idle(cells: &[&str]) -> bool {
    let is_rule = |cell: &&str| cell.chars().all(|symbol| "-=:`".contains(symbol));
    cells.iter().all(is_rule) || matches!(cells, [only] if only.starts_with('#'))
}

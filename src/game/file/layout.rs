//! Works out a file's separator and columns, and tells moves from titles and headers.

use super::columns::{Columns, players};
use super::rows::{self, Block, Unsplit, cells};
use super::{Game, MovesError, Result};

/// Separators of cells. Spaces are tried only when none of these gives a move.
const SEPARATORS: [u8; 4] = *b",;\t|";

/// The most rows above a header, blank rows and comments apart. A wrong separator is soon given up.
const MAX_TITLES: usize = 100;

/// How a file lists its moves.
pub(super) struct Layout {
    pub(super) separator: u8,
    pub(super) columns: Columns,
    has_header: bool,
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
        let layout = found
            .or_else(|| attempt(b' ').ok())
            .map_or_else(likeliest, Ok)?;
        match layout.contrary_comment(start) {
            Some(line) => Err(MovesError::HeaderInComment.at(line)),
            None => Ok(layout),
        }
    }

    /// The line of a comment such as `# to,player,from` above the first move, which is how NumPy
    /// writes a header, if it says that the moves go the other way.
    fn contrary_comment(&self, start: &Unsplit) -> Option<u64> {
        let text = String::from_utf8_lossy(&start.bytes);
        let is_contrary = |line: &str| {
            let comment = line.trim_start_matches('\u{feff}').strip_prefix('#')?;
            let cells = comment.split(char::from(self.separator)).map(str::trim);
            let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
            Some(Columns::named(&cells, 3)?.ok()?.reverses(self.columns))
        };
        let mut above = (1..self.first_line).zip(text.lines());
        above.find_map(|(number, line)| (!self.has_header && is_contrary(line)?).then_some(number))
    }

    /// Reads down to the first move.
    fn with(separator: u8, block: &Block) -> Result<Self> {
        let (mut header, mut titles) = (None, Vec::new());
        let rows = block.reader().into_byte_records().flatten();
        for row in rows
            .filter(|row| !is_idle(&cells(row)))
            .take(MAX_TITLES + 2)
        {
            let (cells, first_byte) = (cells(&row), rows::start(&row));
            let first_line = block.line(first_byte);
            let named = header
                .as_ref()
                .and_then(|(_, named): &(_, Result<_, _>)| named.as_ref().ok());
            let columns = named.copied().unwrap_or(Columns::plain(&cells));
            if let Some((_, _, to)) = columns.read(&row) {
                let sample = rows::text(to).to_owned();
                let has_header = header.is_some();
                match header {
                    Some((line, Err(cause))) => return Err(MovesError::at(cause, line)),
                    Some(_) => titles.clear(),
                    None => {}
                }
                return Ok(Self {
                    separator,
                    columns,
                    has_header,
                    first_line,
                    first_byte,
                    sample,
                    titles,
                });
            }
            // Split at its spaces, any title may hold one word such as `from`.
            let evidence = if separator == b' ' { 2 } else { 1 };
            match Columns::named(&cells, evidence) {
                Some(Err(_)) | None if named.is_some() => {
                    return Err(columns.fault(&cells).at(first_line));
                }
                Some(named) => header = Some((first_line, named)),
                None => titles.push((first_line, cells.into_iter().map(String::from).collect())),
            }
        }
        let likeliest = titles.iter().min_by_key(|(_, cells)| cells.len() == 1);
        Err(match (header, likeliest) {
            (Some((line, Err(cause))), _) => cause.at(line),
            (None, Some((line, cells))) => Columns::plain(cells).fault(cells).at(*line),
            _ => MovesError::NoMoves.at(None),
        })
    }

    /// What is wrong with a row that is no move. Files that were joined end to end repeat the header.
    pub(super) fn fault(&self, cells: &[&str]) -> Option<MovesError> {
        let is_header =
            || matches!(Columns::named(cells, 1), Some(Ok(same)) if same == self.columns);
        (!is_idle(cells) && !is_header()).then(|| self.columns.fault(cells))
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

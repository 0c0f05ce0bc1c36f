//! Works out a file's separator and columns, and tells moves from titles and headers.

use std::borrow::Cow;

use super::at_line;
use super::rows::Rows;
use crate::game::Player;
use crate::text::quoted;
use crate::{Error, Result};

/// Separators of cells. Spaces are tried only when none of these gives a move.
const SEPARATORS: [u8; 4] = *b",;\t|";

const FROM: &[&str] = &["from", "source", "src", "origin", "start", "tail", "parent"];
const PLAYER: &[&str] = &["player", "side", "mover", "who", "turn", "by"];
const TO: &[&str] = &[
    "to",
    "target",
    "dst",
    "dest",
    "destination",
    "next",
    "end",
    "head",
    "child",
];

/// Which cells of a row hold a move.
#[derive(Clone, Copy, PartialEq)]
struct Columns {
    from: usize,
    player: usize,
    to: usize,
    /// The most cells that a row may have.
    width: usize,
}

/// Where a move is from and where it goes, and who has it.
type Step<'a> = ([Cow<'a, str>; 2], &'static [Player]);

/// How a file lists its moves.
pub(super) struct Layout {
    pub(super) separator: u8,
    columns: Columns,
    /// The line of the header, or else of the first move.
    first_line: u64,
    /// In a file with no header, the rows above the first move.
    doubtful: Vec<(u64, Vec<String>)>,
}

fn players(cell: &str) -> Option<&'static [Player]> {
    let is = |word: &str| cell.eq_ignore_ascii_case(&word[..1]) || cell.eq_ignore_ascii_case(word);
    // Left or Right is a coin toss in a large file, so the usual spellings take no branch.
    if let &[letter @ (b'L' | b'R')] = cell.as_bytes() {
        let index = usize::from(letter == b'R');
        Some(&Player::BOTH[index..=index])
    } else if is("left") {
        Some(&[Player::Left])
    } else if is("right") {
        Some(&[Player::Right])
    } else {
        is("both").then_some(&Player::BOTH)
    }
}

pub(super) fn no_moves() -> Error {
    Error::Input("there is no move: each line must be `from,player,to`, as in `a,L,b`".to_owned())
}

impl Columns {
    /// `from,player,to`, after any empty columns.
    fn plain(cells: &[impl AsRef<str>]) -> Self {
        let empty = cells.iter().take_while(|cell| cell.as_ref().is_empty());
        let from = empty.count().min(cells.len().saturating_sub(3));
        Self {
            from,
            player: from + 1,
            to: from + 2,
            width: from + 3,
        }
    }

    /// The columns that `cells` name, if they are a header.
    fn named(cells: &[Cow<str>]) -> Option<Self> {
        let column = |words: &[&str]| {
            let is_word = |part: &str| words.iter().any(|word| part.eq_ignore_ascii_case(word));
            // A whole cell is better evidence than one word of `from_position` or `player to move`.
            let mut parts = cells.iter().map(|c| c.split(|c: char| !c.is_alphabetic()));
            let whole = |word: &&str| cells.iter().position(|c| c.eq_ignore_ascii_case(word));
            let first_word = || parts.position(|mut parts| parts.any(is_word));
            words.iter().find_map(whole).or_else(first_word)
        };
        let player = column(PLAYER)?;
        let other = |words| column(words).filter(|&index| index != player);
        let rest = (0..cells.len()).filter(|&index| index != player && !cells[index].is_empty());
        let (from, to) = match (other(FROM), other(TO), &rest.collect::<Vec<_>>()[..]) {
            (Some(from), Some(to), _) if from != to => (from, to),
            (from, to, &[first, second]) if from == Some(second) || to == Some(first) => {
                (second, first)
            }
            (_, _, &[first, second]) => (first, second),
            _ => return None,
        };
        let width = cells.len();
        let is_move = cells.iter().any(|cell| players(cell).is_some());
        (!is_move).then_some(Self {
            from,
            player,
            to,
            width,
        })
    }

    fn players(self, cells: &[Cow<str>]) -> Option<&'static [Player]> {
        let filled = |column: usize| cells.get(column).is_some_and(|cell| !cell.is_empty());
        if filled(self.from) && filled(self.to) && cells.len() <= self.width {
            players(cells.get(self.player)?)
        } else {
            None
        }
    }

    /// Why the row at `line` is no move.
    fn fault(self, line: u64, cells: &[impl AsRef<str>]) -> Error {
        let cell = |column: usize| cells.get(column).map_or("", AsRef::as_ref);
        let player = cell(self.player);
        let message = if cells.len() > self.width {
            let (width, extra) = (self.width, quoted(cell(cells.len() - 1)));
            format!(
                "{extra} lies beyond the {width} columns; put a name that holds the separator in \
                 quotation marks, and give any further column a header"
            )
        } else if let [only] = cells {
            let only = quoted(only.as_ref());
            format!("{only} is one cell, not `from,player,to` with this file's separator")
        } else if player.is_empty() {
            "the player is missing".to_owned()
        } else if players(player).is_none() {
            format!("{} is not a player: write L, R or B", quoted(player))
        } else if cell(self.from).is_empty() {
            "the position to move from is missing".to_owned()
        } else {
            "the position to move to is missing".to_owned()
        };
        at_line(line, &message)
    }
}

impl Layout {
    /// The layout of the file that starts with `text`, and ends with it if `last`.
    pub(super) fn of(text: &str, last: bool) -> Result<Self> {
        let attempt = |separator| Self::with(separator, text, last);
        let found = (SEPARATORS.into_iter())
            .filter_map(|separator| attempt(separator).ok())
            .min_by_key(|layout| layout.first_line);
        if let Some(layout) = found.or_else(|| attempt(b' ').ok()) {
            return Ok(layout);
        }
        // Nothing fits: say what is wrong under the likeliest separator.
        let count = |&separator: &u8| text.bytes().filter(|&byte| byte == separator).count();
        attempt((SEPARATORS.into_iter().rev().max_by_key(count)).unwrap_or(b','))
    }

    /// Reads down to the header or the first move.
    fn with(separator: u8, text: &str, last: bool) -> Result<Self> {
        let mut rows = Rows::new(text, separator, 1, last);
        let mut cells = Vec::new();
        let mut doubtful: Vec<(u64, Vec<String>)> = Vec::new();
        let mut header = None;
        while let Some(line) = rows.next(&mut cells)? {
            let plain = Columns::plain(&cells);
            let layout = |columns, first_line, doubtful| Self {
                separator,
                columns,
                first_line,
                doubtful,
            };
            match header {
                Some((first, columns)) if Columns::players(columns, &cells).is_some() => {
                    return Ok(layout(columns, first, Vec::new()));
                }
                None if plain.players(&cells).is_some() => {
                    return Ok(layout(plain, line, doubtful));
                }
                _ if is_idle(&cells) => {}
                _ => match (Columns::named(&cells), header) {
                    (Some(columns), _) => header = Some((line, columns)),
                    // The fault in this row is reported when the rows are read as moves.
                    (None, Some((first, columns))) => {
                        return Ok(layout(columns, first, Vec::new()));
                    }
                    (None, None) => {
                        doubtful.push((line, cells.iter().map(Cow::to_string).collect()));
                    }
                },
            }
        }
        let likeliest = doubtful.iter().find(|(_, cells)| cells.len() > 1);
        Err(match likeliest.or(doubtful.first()) {
            Some((line, cells)) if header.is_none() => Columns::plain(cells).fault(*line, cells),
            _ => no_moves(),
        })
    }

    /// Takes the move out of a row.
    pub(super) fn step<'a>(
        &self,
        line: u64,
        cells: &mut [Cow<'a, str>],
    ) -> Result<Option<Step<'a>>> {
        let columns = self.columns;
        match columns.players(cells) {
            _ if line < self.first_line => Ok(None),
            Some(players) => {
                let ends = [columns.from, columns.to].map(|end| std::mem::take(&mut cells[end]));
                Ok(Some((ends, players)))
            }
            // Files that were joined end to end repeat the header.
            None if is_idle(cells) || Columns::named(cells) == Some(columns) => Ok(None),
            None => Err(columns.fault(line, cells)),
        }
    }

    /// The lines above the first move, provided that none of them could be a mistyped move.
    pub(super) fn titles(&self, is_position: impl Fn(&str) -> bool) -> Result<Vec<u64>> {
        let separates = |c: char| c == ' ' || c.is_ascii() && SEPARATORS.contains(&(c as u8));
        for (line, cells) in &self.doubtful {
            let words: Vec<&str> = (cells.iter().flat_map(|cell| cell.split(separates)))
                .filter(|word| !word.is_empty())
                .collect();
            let has_player = |word: &str| players(word).is_some() || word.len() == 1;
            let like_move = match &words[..] {
                [_, middle] | [_, middle, _] => has_player(middle),
                _ => cells.iter().any(|cell| players(cell).is_some()),
            };
            if like_move || cells.iter().any(|cell| is_position(cell)) {
                return Err(self.columns.fault(*line, cells));
            }
        }
        Ok(self.doubtful.iter().map(|(line, _)| *line).collect())
    }
}

/// A blank row, a rule of dashes, or a comment such as `#moves`.
fn is_idle(cells: &[Cow<str>]) -> bool {
    let is_rule = |cell: &Cow<str>| cell.chars().all(|symbol| "-=:`".contains(symbol));
    cells.iter().all(is_rule) || matches!(cells, [only] if only.starts_with('#'))
}

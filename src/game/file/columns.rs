//! Which cells of a row hold a move, by default or as a header names them.

use csv::StringRecord;

use super::MovesError;
use super::rows::trimmed;
use crate::game::Player;

// Each list has its clearest word first.
const PLAYER: &str = "player side mover who turn by owner color colour tomove";
const FROM: &str = "from source src origin start parent current before old movefrom";
const TO: &str =
    "to target dst dest destination next end child after new successor follower moveto movesto";
/// Words for an end of a move that do not say which, as they are used both ways.
const EITHER: &str = "position pos state node vertex tail option head";
/// What may stand beside such a word, as in `next position` or `from_id`.
const FILLER: &str = "position pos state node vertex";

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Columns {
    from: usize,
    player: usize,
    to: usize,
    /// The most cells that a row may have.
    width: usize,
}

#[inline]
pub(super) fn players(cell: &str) -> Option<&'static [Player]> {
    let is = |word: &str| cell.eq_ignore_ascii_case(&word[..1]) || cell.eq_ignore_ascii_case(word);
    // A branch between Left and Right would often be mispredicted, so the usual spellings take none.
    if let &[letter @ (b'L' | b'R')] = cell.as_bytes() {
        let index = usize::from(letter == b'R');
        return Some(&Player::BOTH[index..=index]);
    }
    let words = [
        ("left", &[Player::Left][..]),
        ("right", &[Player::Right]),
        ("both", &Player::BOTH),
    ];
    words
        .into_iter()
        .find_map(|(word, players)| is(word).then_some(players))
}

/// Whether the cell of a header says `word`, and nothing more of substance.
fn says(cell: &str, word: &str) -> bool {
    let mut letters = cell.split('(').next().unwrap_or(cell).to_lowercase();
    letters.retain(char::is_alphanumeric);
    let rest = letters
        .strip_prefix(word)
        .or_else(|| letters.strip_suffix(word));
    let rest = rest.map(|rest| rest.trim_end_matches("id").trim_end_matches("name"));
    rest.is_some_and(|rest| rest.is_empty() || FILLER.split(' ').any(|filler| filler == rest))
}

impl Columns {
    /// `from,player,to`, after any empty columns.
    pub(super) fn plain(cells: &[impl AsRef<str>]) -> Self {
        let empty = cells.iter().take_while(|cell| cell.as_ref().is_empty());
        let from = empty.count().min(cells.len().saturating_sub(3));
        Self {
            from,
            player: from + 1,
            to: from + 2,
            width: from + 3,
        }
    }

    /// `None` unless `evidence` of the cells are words of a header. Else its columns, or its fault.
    pub(super) fn named(cells: &[&str], evidence: usize) -> Option<Result<Self, MovesError>> {
        let known = |cell: &&&str| {
            [PLAYER, FROM, TO, EITHER]
                .join(" ")
                .split(' ')
                .any(|word| says(cell, word))
        };
        let is_header = cells.len() > 1 && cells.iter().all(|cell| players(cell).is_none());
        (is_header && cells.iter().filter(known).count() >= evidence)
            .then(|| Self::of_header(cells))
    }

    fn of_header(cells: &[&str]) -> Result<Self, MovesError> {
        let mut free: Vec<usize> = (0..cells.len()).collect();
        let mut take = |words: &str, says: fn(&str, &str) -> bool| {
            let fits = |word| free.iter().position(|&column| says(cells[column], word));
            let column = words.split(' ').find_map(fits)?;
            Some(free.remove(column))
        };
        // Every row confirms the column of players, so one word of its name is enough.
        let mentions = |cell: &str, word: &str| {
            cell.to_lowercase()
                .split(|c: char| !c.is_alphabetic())
                .any(|part| part == word)
        };
        let player = take(PLAYER, says).or_else(|| take(PLAYER, mentions));
        let [from, to] = [FROM, TO].map(|words| take(words, says));
        let missing = |column| MovesError::MissingColumn { column };
        let player = player.ok_or(missing("player"))?;
        let ends = [from, to].map(|end| end.or_else(|| take(EITHER, says)));
        let doubtful = |one: usize, other: usize| MovesError::DoubtfulDirection {
            one: cells[one.min(other)].to_owned(),
            other: cells[one.max(other)].to_owned(),
        };
        let (first, second) = (
            ends[0].ok_or(missing("from"))?,
            ends[1].ok_or(missing("to"))?,
        );
        // With no word for a direction, only the usual words in the usual order are clear.
        let usual = says(cells[second], "option") || says(cells[second], "head");
        if from.or(to).is_none() && !(usual && first < second) {
            return Err(doubtful(first, second));
        }
        let repeats = |column: usize| {
            free.iter()
                .any(|&other| cells[other].eq_ignore_ascii_case(cells[column]))
        };
        match [first, player, second]
            .into_iter()
            .find(|&column| repeats(column))
        {
            Some(column) => Err(MovesError::RepeatedColumn {
                name: cells[column].to_owned(),
            }),
            None => Ok(Self {
                from: first,
                player,
                to: second,
                width: cells.len(),
            }),
        }
    }

    /// Where the row's move is from, who has it and where it goes, if the row is a move.
    #[inline]
    pub(super) fn read(self, row: &StringRecord) -> Option<(&str, &'static [Player], &str)> {
        let cell = |column: usize| row.get(column).map(trimmed).filter(|cell| !cell.is_empty());
        if (self.width..row.len()).any(|column| cell(column).is_some()) {
            return None;
        }
        Some((
            cell(self.from)?,
            players(cell(self.player)?)?,
            cell(self.to)?,
        ))
    }

    /// Why a row is no move.
    pub(super) fn fault(self, cells: &[impl AsRef<str>]) -> MovesError {
        let cell = |column: usize| cells.get(column).map_or("", AsRef::as_ref).to_owned();
        let missing = |part| MovesError::MissingCell { part };
        match cells.len() {
            count if count > self.width => MovesError::ExtraCell {
                cell: cell(count - 1),
                columns: self.width,
            },
            1 => MovesError::OneCell { cell: cell(0) },
            _ if cell(self.player).is_empty() => missing("player"),
            _ if players(&cell(self.player)).is_none() => MovesError::NotAPlayer {
                cell: cell(self.player),
            },
            _ if cell(self.from).is_empty() => missing("position to move from"),
            _ => missing("position to move to"),
        }
    }
}

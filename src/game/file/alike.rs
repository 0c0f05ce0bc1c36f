//! Finds two names that were probably meant as one, such as `Start` and `start`, or `1` and `1.0`.

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use crate::game::names::Names;

/// A larger file was generated and not typed, so it is not searched.
const MOST_NAMES: u32 = 10_000;

/// The first two positions whose names differ only in how they are written.
pub(super) fn first_pair(names: &Names) -> Option<[u32; 2]> {
    if names.len() > MOST_NAMES {
        return None;
    }
    let mut seen = FxHashMap::default();
    (0..names.len()).find_map(|later| Some([seen.insert(plain(names.get(later)), later)?, later]))
}

fn plain(name: &str) -> String {
    let name = name.nfkc().collect::<String>().to_lowercase();
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let name = name.strip_suffix('.').unwrap_or(&name);
    // A spreadsheet may write 1 as 1.0 or 1E+00. Past 15 digits, different numbers could look equal.
    match name.parse::<f64>() {
        Ok(number) if name.len() <= 15 && number.is_finite() => number.to_string(),
        _ => name.to_owned(),
    }
}

//! Work on all cores, with results in order.

use rayon::prelude::*;

use crate::failure::Result;

/// Gives `deliver` the result of `work` for each item, holding at most `batch` of them at a time.
pub fn in_order<T: Send, R: Send>(
    mut items: impl Iterator<Item = T>,
    batch: usize,
    work: impl Fn(T) -> R + Sync + Send,
    mut deliver: impl FnMut(R) -> Result<()>,
) -> Result<()> {
    loop {
        let items: Vec<T> = items
            .by_ref()
            .take(batch * rayon::current_num_threads())
            .collect();
        if items.is_empty() {
            return Ok(());
        }
        let results: Vec<_> = items.into_par_iter().map(&work).collect();
        results.into_iter().try_for_each(&mut deliver)?;
    }
}

//! Searches in parallel, with the result of a search in order.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::process::Cancel;
use crate::error::Result;

/// The first index for which `work` gives something or fails. Work on later indices is cancelled.
pub fn first<T: Send>(
    jobs: usize,
    indices: Range<usize>,
    work: impl Fn(usize, Cancel) -> Result<Option<T>> + Sync,
) -> Result<Option<(usize, T)>> {
    let (next, end) = (AtomicUsize::new(indices.start), AtomicUsize::new(indices.end));
    let worker = || {
        let mut claimed =
            std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&at| at < end.load(Relaxed));
        let found = claimed.find_map(|index| Some((index, work(index, &|| index > end.load(Relaxed)).transpose()?)))?;
        end.fetch_min(found.0, Relaxed);
        Some(found)
    };
    let earliest = thread::scope(|scope| {
        let workers: Vec<_> = (0..jobs.min(indices.len())).map(|_| scope.spawn(worker)).collect();
        workers.into_iter().filter_map(|worker| worker.join().expect("no worker panics")).min_by_key(|found| found.0)
    });
    earliest.map(|(index, result)| Ok((index, result?))).transpose()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_earlier_find_wins_even_if_it_comes_later() {
        let later_is_found = std::sync::Barrier::new(2);
        let found = first(2, 0..100, |index, _| {
            if index == 3 || index == 40 {
                later_is_found.wait();
            }
            Ok((index == 3 || index == 40).then_some(index * 2))
        });
        assert_eq!(found.unwrap(), Some((3, 6)));
    }

    #[test]
    fn later_work_is_cancelled() {
        let found = first(4, 0..4, |index, cancel| {
            while index > 0 && !cancel() {
                thread::yield_now();
            }
            Ok(Some(index))
        });
        assert_eq!(found.unwrap(), Some((0, 0)));
    }
}

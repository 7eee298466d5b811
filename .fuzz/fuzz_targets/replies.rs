#![no_main]

use judge::record::Record;
use toolkit::serving::Reply;

const MOST_BYTES: usize = 512;
const PLACES: usize = 9;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(reply) = Reply::read(&mut &*bytes, MOST_BYTES) else { return };
    assert!(reply.stdout.chars().count() < MOST_BYTES && reply.stderr.chars().count() <= MOST_BYTES);
    let record = Record(reply.stderr);
    assert!(record.looks(PLACES).iter().all(|look| look.place < PLACES));
    assert_eq!(record.visits(PLACES).len(), PLACES);
});

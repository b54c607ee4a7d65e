//! Runs [`parlour_fuzz::quoridor`].
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| parlour_fuzz::quoridor(data));

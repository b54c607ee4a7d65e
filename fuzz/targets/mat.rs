//! Backgammon's `.mat` files, as far as the seeds lead there.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| parlour_fuzz::import(data));

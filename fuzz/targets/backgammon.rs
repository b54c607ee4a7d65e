//! Runs [`parlour_fuzz::backgammon`].
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| parlour_fuzz::backgammon(data));

//! Runs [`parlour_fuzz::saved_game`].
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| parlour_fuzz::saved_game(data));

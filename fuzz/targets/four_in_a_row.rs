//! Runs [`parlour_fuzz::four_in_a_row`].
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| parlour_fuzz::four_in_a_row(data));

//! Runs [`parlour_fuzz::chicago_express`].
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| parlour_fuzz::chicago_express(data));

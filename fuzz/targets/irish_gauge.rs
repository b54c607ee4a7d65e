//! Runs [`parlour_fuzz::irish_gauge`].
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| parlour_fuzz::irish_gauge(data));

//! Runs [`parlour_fuzz::hearts`].
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| parlour_fuzz::hearts(data));

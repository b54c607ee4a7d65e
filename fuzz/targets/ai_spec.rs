//! Runs [`parlour_fuzz::ai_spec`].
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| parlour_fuzz::ai_spec(data));

//! Runs [`parlour_fuzz::engine_commands`].
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| parlour_fuzz::engine_commands(data));

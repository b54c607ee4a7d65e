//! Runs [`parlour_fuzz::liars_dice`].
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| parlour_fuzz::liars_dice(data));

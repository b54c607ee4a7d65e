//! Using the processor's wide instructions where it has them, with no special build flags.

use std::sync::LazyLock;

/// Set this environment variable to run the portable code on any processor.
const PORTABLE_SWITCH: &str = "PARLOUR_PORTABLE";

static USES_AVX2: LazyLock<bool> =
    LazyLock::new(|| has_avx2() && std::env::var_os(PORTABLE_SWITCH).is_none());

#[cfg(target_arch = "x86_64")]
fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

#[cfg(not(target_arch = "x86_64"))]
fn has_avx2() -> bool {
    false
}

/// Whether AVX2 code runs here. It is true only on a processor that has it.
#[inline]
pub fn uses_avx2() -> bool {
    *USES_AVX2
}

/// Runs `work`, compiled a second time for AVX2. Only what is inlined into it gains, so mark
/// the closure and what it calls `#[inline(always)]`. The result is the same either way.
///
/// ```
/// let sum = parlour_game_core::simd::vectorized(#[inline(always)] || (1..=100).sum::<u32>());
/// assert_eq!(sum, 5050);
/// ```
#[inline(always)]
pub fn vectorized<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if uses_avx2() {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `has_avx2` found each of these features.
        #[allow(unsafe_code)]
        return unsafe { with_avx2(work) };
    }
    work()
}

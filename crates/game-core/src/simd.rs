//! Using the processor's wide instructions where it has them, with no special build flags.

use std::sync::LazyLock;

use fearless_simd::Level;

/// Set this environment variable to run the portable code on any processor.
const PORTABLE_SWITCH: &str = "PARLOUR_PORTABLE";

static LEVEL: LazyLock<Level> = LazyLock::new(|| {
    std::env::var_os(PORTABLE_SWITCH).map_or_else(Level::new, |_| Level::baseline())
});

/// The instructions to use here, for a kernel that is written by hand. This is not promised.
#[doc(hidden)]
#[inline]
pub fn level() -> Level {
    *LEVEL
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
    if let Some(avx2) = level().as_avx2() {
        return fearless_simd::Simd::vectorize(avx2, work);
    }
    work()
}

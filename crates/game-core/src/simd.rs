//! Using the processor's wide instructions where it has them, with no special build flags.

use std::sync::LazyLock;

use fearless_simd::Level;

/// Set this environment variable to run the portable code on any processor, or to `avx2` to do
/// without AVX-512.
const PORTABLE_SWITCH: &str = "PARLOUR_PORTABLE";

static LEVEL: LazyLock<Level> = LazyLock::new(|| match std::env::var_os(PORTABLE_SWITCH) {
    None => Level::new(),
    #[cfg(target_arch = "x86_64")]
    Some(most) if most == "avx2" => Level::new().as_avx2().map_or(Level::baseline(), Level::Avx2),
    Some(_) => Level::baseline(),
});

/// The instructions to use here, for a kernel that is written by hand. This is not promised.
#[doc(hidden)]
#[inline]
pub fn level() -> Level {
    *LEVEL
}

/// Runs `work`, compiled again for AVX2 and for AVX-512. Only what is inlined into it gains, so mark
/// the closure and what it calls `#[inline(always)]`. The result is the same every way.
///
/// ```
/// let sum = parlour_game_core::simd::vectorized(#[inline(always)] || (1..=100).sum::<u32>());
/// assert_eq!(sum, 5050);
/// ```
#[inline(always)]
pub fn vectorized<T>(work: impl FnOnce() -> T) -> T {
    match level() {
        #[cfg(target_arch = "x86_64")]
        Level::Avx512(avx512) => fearless_simd::Simd::vectorize(avx512, work),
        #[cfg(target_arch = "x86_64")]
        Level::Avx2(avx2) => fearless_simd::Simd::vectorize(avx2, work),
        _ => work(),
    }
}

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

/// Runs `work`, compiled a second time for AVX2. Only what is inlined into it gains, so mark
/// the closure and what it calls `#[inline(always)]`. The result is the same either way.
///
/// It stops short of AVX-512, which makes narrower work slower.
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

/// Like [`vectorized`], with AVX-512 too, for a loop that fills its 64 bytes.
#[inline(always)]
pub fn widest<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = level().as_avx512() {
        return fearless_simd::Simd::vectorize(avx512, work);
    }
    vectorized(work)
}

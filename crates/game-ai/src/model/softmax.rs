//! Scores into probabilities.

/// Turns scores into probabilities that sum to 1: a point more is e times as likely. It uses plain
/// arithmetic alone, so every machine gives the same bits.
///
/// ```
/// let mut probabilities = [1.0, 1.0 + 3f32.ln()];
/// parlour_game_ai::network::softmax(&mut probabilities);
/// assert!((probabilities[1] - 0.75).abs() < 1e-4);
/// ```
#[inline(always)]
pub fn softmax(scores: &mut [f32]) {
    let larger = |a: f32, b: f32| if a > b { a } else { b };
    let highest = fold_in_lanes(scores, f32::MIN, larger);
    scores.iter_mut().for_each(|score| *score = exp(larger(*score - highest, -30.0)));
    let scale = 1.0 / fold_in_lanes(scores, 0.0, |a, b| a + b);
    scores.iter_mut().for_each(|score| *score *= scale);
}

/// The compiler may not reorder a fold over floats, so this spells out eight at a time.
#[inline(always)]
fn fold_in_lanes(values: &[f32], start: f32, fold: impl Fn(f32, f32) -> f32) -> f32 {
    let (chunks, rest) = values.as_chunks::<8>();
    let mut lanes = [start; 8];
    for chunk in chunks {
        lanes = std::array::from_fn(|lane| fold(lanes[lane], chunk[lane]));
    }
    lanes.iter().chain(rest).fold(start, |all, &value| fold(all, value))
}

/// e to the power of `x` from -30 to 0, to four digits.
#[inline(always)]
fn exp(x: f32) -> f32 {
    // Adding this leaves a small number rounded in the low bits.
    const ROUNDER: f32 = 12_582_912.0;
    let rounded = x * std::f32::consts::LOG2_E + ROUNDER;
    let rest = x - (rounded - ROUNDER) * std::f32::consts::LN_2;
    let series = 1.0 + rest * (1.0 + rest * (0.5 + rest * (1.0 / 6.0 + rest * (1.0 / 24.0))));
    f32::from_bits(series.to_bits().wrapping_add(rounded.to_bits() << 23))
}

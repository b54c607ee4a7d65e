//! A one-sided database for bearing off: how many rolls each home board needs. It is worked out when it is
//! first wanted.

use std::sync::LazyLock;

use crate::rules::board::{CHECKERS, HOME, OFF, Side};

/// No board needs this many rolls.
const MAX_ROLLS: usize = 32;

const DICE: usize = HOME as usize;

/// The checkers on the points 1 to 6.
type Home = [u8; DICE];

/// The chance of needing exactly each number of rolls.
type Rolls = [f32; MAX_ROLLS];

/// By the [`index`] of a board, played to need the fewest rolls on average.
static ROLLS: LazyLock<Vec<Rolls>> = LazyLock::new(solve);

/// `BELOW[p][n]` is how many boards have fewer than `n` checkers on `p + 1` points.
const BELOW: [[usize; CHECKERS as usize + 2]; DICE] = {
    let mut table = [[0; _]; _];
    let mut cell = 0;
    while cell < DICE * (CHECKERS as usize + 1) {
        let (points, count) = (cell / (CHECKERS as usize + 1), cell % (CHECKERS as usize + 1) + 1);
        let fewer_points = if points == 0 { 1 } else { table[points - 1][count] };
        table[points][count] = table[points][count - 1] + fewer_points;
        cell += 1;
    }
    table
};

/// The combinatorial number system, in which every step leads to a lower number.
#[inline]
fn index(home: Home) -> usize {
    let mut checkers = 0;
    let term = |(below, count): (&[usize; _], u8)| {
        checkers += usize::from(count);
        below[checkers]
    };
    BELOW.iter().zip(home.into_iter().rev()).map(term).sum()
}

/// The chance that the `roller` is off first, if both sides are home and neither can be gammoned.
#[inline]
pub(super) fn chance(roller: &Side, other: &Side) -> Option<f32> {
    let rolls = |side: &Side| &ROLLS[index(std::array::from_fn(|point| side.on(point as u8 + 1)))];
    let is_known = |side: &Side| side.rearmost() <= HOME && side.on(OFF) > 0;
    (is_known(roller) && is_known(other)).then(|| {
        let mut finished = 0.0;
        let wins = |(own, others): (&f32, &f32)| {
            finished += own;
            finished * others
        };
        rolls(roller).iter().zip(rolls(other)).map(wins).sum::<f32>().min(1.0)
    })
}

/// Every board, in the order of its index.
fn homes() -> Vec<Home> {
    let mut homes = vec![[0; DICE]];
    for point in 0..DICE {
        let fill = |home: Home| {
            let counts = 0..=CHECKERS - home.iter().sum::<u8>();
            counts.map(move |count| {
                std::array::from_fn(|it| if it == point { count } else { home[it] })
            })
        };
        homes = homes.into_iter().flat_map(fill).collect();
    }
    let mut ordered = homes.clone();
    homes.into_iter().for_each(|home| ordered[index(home)] = home);
    ordered
}

/// The boards that a die of `pips` can leave.
fn steps(home: Home, pips: usize) -> impl Iterator<Item = usize> {
    let rearmost = home.iter().rposition(|&count| count > 0).unwrap_or(0);
    ((pips - 1).min(rearmost)..=rearmost).filter(move |&from| home[from] > 0).map(move |from| {
        let mut next = home;
        next[from] -= 1;
        from.checked_sub(pips).inspect(|&to| next[to] += 1);
        index(next)
    })
}

fn solve() -> Vec<Rolls> {
    let homes = homes();
    let mut rolls = vec![[0.0; MAX_ROLLS]; homes.len()];
    rolls[0][0] = 1.0;
    let mut means = vec![0.0_f32; homes.len()];
    // For each board and die: the best board after playing that die once, twice and three times.
    let mut best = vec![[[0_u16; 3]; DICE]; homes.len()];
    let mut nexts: [Vec<usize>; DICE] = Default::default();
    for (board, &home) in homes.iter().enumerate().skip(1) {
        for (die, nexts) in nexts.iter_mut().enumerate() {
            nexts.clear();
            nexts.extend(steps(home, die + 1));
        }
        let better =
            |a: u16, b: u16| if means[usize::from(b)] < means[usize::from(a)] { b } else { a };
        let after = |die: usize, then: &dyn Fn(usize) -> u16| {
            nexts[die].iter().map(|&next| then(next)).reduce(better).unwrap_or_default()
        };
        let repeated = |die: usize, times: usize| after(die, &|next| best[next][die][times - 2]);
        let own = std::array::from_fn(|die| {
            [after(die, &|next| next as u16), repeated(die, 2), repeated(die, 3)]
        });
        let mut sums: Rolls = [0.0; _];
        for (high, low) in (0..DICE).flat_map(|high| (0..=high).map(move |low| (high, low))) {
            let in_order = |first, second: usize| after(first, &|next| best[next][second][0]);
            let (end, chance) = match high == low {
                true => (repeated(high, 4), 1.0 / 36.0),
                false => (better(in_order(high, low), in_order(low, high)), 2.0 / 36.0),
            };
            let rest = &rolls[usize::from(end)];
            sums[1..].iter_mut().zip(rest).for_each(|(sum, rest)| *sum += chance * rest);
        }
        // Smaller chances would become slow subnormal numbers.
        rolls[board] = sums.map(|chance| if chance < 1e-12 { 0.0 } else { chance });
        means[board] = sums.iter().enumerate().map(|(count, chance)| count as f32 * chance).sum();
        best[board] = own;
    }
    rolls
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mean(home: Home) -> f32 {
        (0..)
            .zip(ROLLS[index(home)])
            .map(|(rolls, chance): (u8, _)| f32::from(rolls) * chance)
            .sum()
    }

    #[test]
    fn it_has_every_board_and_the_known_numbers_of_rolls() {
        assert_eq!(ROLLS.len(), 54_264);
        assert!(ROLLS.iter().all(|rolls| (rolls.iter().sum::<f32>() - 1.0).abs() < 1e-4));
        // A checker on the 6 point comes off with 27 rolls, and two on the 5 and 2 with 19.
        assert!((mean([0, 0, 0, 0, 0, 1]) - 1.25).abs() < 1e-6);
        assert!((ROLLS[index([0, 1, 0, 0, 1, 0])][1] - 19.0 / 36.0).abs() < 1e-6);
        assert!((mean([0, 0, 0, 0, 0, 15]) - 12.266).abs() < 1e-3);
    }

    #[test]
    fn with_two_rolls_each_the_roller_loses_only_to_a_lone_double() {
        let side = Side::of([(OFF, 11), (1, 4)]);
        assert!((chance(&side, &side).unwrap() - 31.0 / 36.0).abs() < 1e-6);
        assert_eq!(chance(&side, &Side::of([(1, 15)])), None);
        assert_eq!(chance(&Side::of([(OFF, 14), (7, 1)]), &side), None);
    }
}

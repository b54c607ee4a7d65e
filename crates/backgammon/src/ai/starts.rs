//! Starts for training, of the kinds that play from the opening seldom reaches.

use parlour_game_host::prelude::*;

use crate::Backgammon;
use crate::rules::board::{BAR, CHECKERS, HOME, OFF, opposite};

/// The share of the games that begin so.
const SHARE: f32 = 0.2;

pub(super) fn random_setup(rng: &mut Rng) -> Setup {
    let standard = Setup::standard::<Backgammon>();
    if rng.fraction() >= SHARE {
        return standard;
    }
    let written = rare_position(rng).write_position();
    written.and_then(|it| standard.clone().starting_at::<Backgammon>(&it).ok()).unwrap_or(standard)
}

fn rare_position(rng: &mut Rng) -> Backgammon {
    let mut layout = Layout { sides: [[0; _]; 2], rng };
    match layout.rng.below(10) {
        0..=2 => layout.prime_against_stragglers(),
        3..=4 => layout.prime_against_prime(),
        5..=7 => layout.back_game(),
        8 => layout.late_hit(),
        _ => layout.scattered(),
    }
    let Layout { mut sides, rng } = layout;
    for side in &mut sides {
        side[usize::from(OFF)] = CHECKERS - side[1..].iter().sum::<u8>();
    }
    sides.rotate_left(rng.below(2));
    Backgammon::with_checkers(sides)
}

/// Each side's checkers, by its own numbers of the places. Those that are not placed are off.
struct Layout<'a> {
    sides: [[u8; 26]; 2],
    rng: &'a mut Rng,
}

impl Layout<'_> {
    fn any(&mut self, least: u8, most: u8) -> u8 {
        least + self.rng.below(usize::from(most - least) + 1) as u8
    }

    /// Puts up to `count` checkers on a `place`, unless the other side is there.
    fn put(&mut self, side: usize, place: u8, count: u8) {
        if place == BAR || self.sides[1 - side][usize::from(opposite(place))] == 0 {
            let left = CHECKERS - self.sides[side].iter().sum::<u8>();
            self.sides[side][usize::from(place)] += count.min(left);
        }
    }

    /// Makes `points` attempts to put up to `most` checkers somewhere from `low` to `high`.
    fn scatter(&mut self, side: usize, points: u8, most: u8, (low, high): (u8, u8)) {
        for _ in 0..points {
            let (place, count) = (self.any(low, high), self.any(1, most));
            self.put(side, place, count);
        }
    }

    /// Places all that are left.
    fn fill(&mut self, side: usize, places: (u8, u8)) {
        self.scatter(side, 4 * CHECKERS, 2, places);
    }

    /// Four to six points in a row, from `front` back.
    fn prime(&mut self, side: usize, front: u8) -> u8 {
        let back = front + self.any(3, 5);
        (front..=back).for_each(|point| self.put(side, point, 2));
        back
    }

    /// A prime anywhere on the board, which must be rolled home in front of a few checkers.
    fn prime_against_stragglers(&mut self) {
        let front = self.any(1, 18);
        let back = self.prime(0, front);
        let stragglers = self.any(1, 3);
        self.scatter(1, stragglers, 1, (opposite(front) + 1, BAR));
        self.fill(0, (front, (back + 8).min(BAR)));
        let (depth, points) = (self.any(3, 9), self.any(6, 24));
        self.scatter(1, points, 2, (1, depth));
    }

    fn prime_against_prime(&mut self) {
        let fronts = [self.any(2, 6), self.any(2, 6)];
        for (side, front) in fronts.into_iter().enumerate() {
            self.prime(side, front);
            let trapped = self.any(1, 3);
            self.scatter(side, trapped, 1, (opposite(fronts[1 - side]) + 1, BAR));
        }
        (0..2).for_each(|side| self.fill(side, (2, 18)));
    }

    /// Two anchors or more in the home of a side that is far ahead.
    fn back_game(&mut self) {
        for _ in 0..self.any(2, 4) {
            let anchor = self.any(20, 24);
            self.put(0, anchor, 2);
        }
        let spares = self.any(0, 4);
        self.scatter(0, spares, 1, (13, BAR));
        let front = self.any(4, 6);
        self.prime(1, front);
        let rearmost = self.any(8, 16);
        self.fill(1, (2, rearmost));
        let rearmost = self.any(7, 20);
        self.fill(0, (3, rearmost));
    }

    /// A side that was bearing off has been hit.
    fn late_hit(&mut self) {
        let (hit, points, depth) = (self.any(1, 2), self.any(1, 8), self.any(2, HOME));
        self.scatter(1, hit, 1, (20, BAR));
        self.scatter(1, points, 2, (1, depth));
        let front = self.any(2, 5);
        self.prime(0, front);
        self.fill(0, (3, BAR));
    }

    fn scattered(&mut self) {
        for side in 0..2 {
            let rearmost = self.any(HOME + 1, BAR);
            self.scatter(side, 4 * CHECKERS, 3, (1, rearmost));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::shots::prime_ahead;

    #[test]
    fn a_fifth_of_the_games_start_elsewhere_and_some_with_a_full_prime_far_from_home() {
        let mut rng = Rng::new(1);
        let setups = (0..2000).map(|_| random_setup(&mut rng)).filter(|it| it.position().is_some());
        let games: Vec<_> =
            setups.map(|it| *Timeline::<Backgammon>::new(it, 0).position()).collect();
        assert!((340..460).contains(&games.len()), "{}", games.len());
        let is_far_prime =
            |game: &&Backgammon| prime_ahead(&game.board) == 6 && game.board.other.made & 0x7e == 0;
        assert!(games.iter().filter(is_far_prime).count() > 5);
    }
}

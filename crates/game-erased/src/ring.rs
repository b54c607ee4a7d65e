//! Changing seats without parting partners.

use parlour_game_core::{PlayerId, Rng, Sides};

/// The seats in a circle in which the teams take turns, so that turning or mirroring it keeps each
/// team together. Every method takes one item for each seat.
#[derive(Clone, Debug)]
pub struct Ring {
    teams: Sides,
    seats: Vec<usize>,
}

impl Ring {
    /// Sides of different sizes cannot change places, so there everyone moves alone.
    pub fn new(sides: Sides) -> Self {
        let players = sides.players();
        let is_even = sides.iter().all(|side| side.len() * sides.count() == players);
        let teams = if is_even { sides } else { Sides::new(players, PlayerId::index) };
        let nth_of_each = |n| teams.iter().filter_map(move |team| team.iter().nth(n));
        Self { teams, seats: (0..players).flat_map(nth_of_each).map(PlayerId::index).collect() }
    }

    /// The seats whose players stay together.
    pub fn teams(&self) -> Sides {
        self.teams
    }

    /// Everyone moves `steps` seats back.
    pub fn rotate<T: Clone>(&self, items: &mut [T], steps: usize) {
        self.rearrange(items, |circle| circle.rotate_left(steps % self.seats.len()));
    }

    /// Everyone's two neighbours change places.
    pub fn mirror<T: Clone>(&self, items: &mut [T]) {
        self.rearrange(items, |circle| circle[1..].reverse());
    }

    /// The teams, and the members of each, come in a random order.
    pub fn shuffle<T: Clone>(&self, items: &mut [T], rng: &mut Rng) {
        let count = self.teams.count();
        self.rearrange(items, |circle| {
            let team = |first| circle.iter().skip(first).step_by(count).cloned().collect();
            let mut teams: Vec<Vec<T>> = (0..count).map(team).collect();
            rng.shuffle(&mut teams);
            teams.iter_mut().for_each(|team| rng.shuffle(team));
            for (place, item) in circle.iter_mut().enumerate() {
                item.clone_from(&teams[place % count][place / count]);
            }
        });
    }

    fn rearrange<T: Clone>(&self, items: &mut [T], change: impl FnOnce(&mut [T])) {
        let mut circle: Vec<T> = self.seats.iter().map(|&seat| items[seat].clone()).collect();
        change(&mut circle);
        self.seats.iter().zip(circle).for_each(|(&seat, item)| items[seat] = item);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn partners_who_sit_side_by_side_stay_partners_in_all_eight_orders() {
        let ring = Ring::new(Sides::new(4, |player| player.index() / 2));
        let (mut items, mut rng) = (['a', 'A', 'b', 'B'], Rng::new(1));
        let mut orders = BTreeSet::new();
        for step in 0..200 {
            match step % 3 {
                0 => ring.rotate(&mut items, 1),
                1 => ring.mirror(&mut items),
                _ => ring.shuffle(&mut items, &mut rng),
            }
            assert!(items[0].eq_ignore_ascii_case(&items[1]), "{items:?}");
            orders.insert(items);
        }
        assert_eq!(orders.len(), 8);
    }

    #[test]
    fn with_one_against_three_everyone_takes_a_turn_alone() {
        let ring = Ring::new(Sides::new(4, |player| player.index().min(1)));
        let mut items = [0, 1, 2, 3];
        ring.rotate(&mut items, 1);
        assert_eq!((items, ring.teams().count()), ([1, 2, 3, 0], 4));
    }
}

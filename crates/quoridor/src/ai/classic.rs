//! `classic`: when not ahead, place the fence that helps most; otherwise walk.

use std::cmp::Reverse;

use parlour_game_host::prelude::*;

use crate::{Fence, Move, Orientation, Quoridor};

pub(super) struct Classic;

impl Agent<Quoridor> for Classic {
    fn choose(&mut self, turn: &Turn<'_, Quoridor>, rng: &mut Rng) -> Choice<Move> {
        let game = turn.seen.position();
        let me = turn.player;
        let opponent = any_least(game.rivals(me), |rival| game.distance(rival), rng).unwrap_or(me);
        let difference =
            |game: &Quoridor| i32::from(game.distance(me)) - i32::from(game.distance(opponent));

        let fences = turn.moves.iter().filter_map(|&mv| match mv {
            Move::Fence(fence) => Some((difference(&game.after(mv)), fence)),
            _ => None,
        });
        let best_fence =
            fences.min_by_key(|&(difference, fence)| (difference, reading_order(fence)));
        let now = difference(game);
        let worthwhile_fence = best_fence.filter(|&(after, _)| now >= 0 && after < now);

        let steps = turn.moves.iter().copied().filter(|mv| matches!(mv, Move::Pawn(_)));
        let place = |(_, fence)| Move::Fence(fence);
        let mv = worthwhile_fence
            .map(place)
            .or_else(|| any_least(steps, |step| game.after(step).distance(me), rng))
            .or(best_fence.map(place));
        Choice::new(mv.unwrap_or(Move::Pass))
    }
}

/// Files west to east, within a file rows north to south, `h` before `v`.
fn reading_order(fence: Fence) -> impl Ord {
    (fence.slot.file(), Reverse(fence.slot.row()), fence.orientation == Orientation::Vertical)
}

/// One of the items with the least `key`, at random.
fn any_least<T: Copy>(
    items: impl Iterator<Item = T> + Clone,
    key: impl Fn(T) -> u8,
    rng: &mut Rng,
) -> Option<T> {
    let least = items.clone().map(&key).min()?;
    rng.pick(&items.filter(|&item| key(item) == least).collect::<Vec<T>>())
}

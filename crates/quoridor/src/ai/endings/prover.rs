//! Searching every move to the end of the game, one move further each time. What it finds is
//! certain, and the first win that it finds is the shortest.

use parlour_game_ai::Meter;
use parlour_game_host::prelude::*;

use super::{drawing_keys, walkover, won};
use crate::ai::codes::key;
use crate::ai::ordering::{Breadth, History};
use crate::{Move, Quoridor};

/// No game is followed further than this.
const MAX_MOVES: u8 = 120;

/// The largest table has two to the power of this many entries, and takes 16 MB.
const MAX_TABLE_BITS: u32 = 20;

/// What is known of one player's win from one position.
#[derive(Clone, Copy, Default)]
struct Known {
    key: u64,
    /// The fewest moves that it takes, and the most.
    moves: (u8, u8),
    best: Option<Move>,
}

pub(in crate::ai) struct Prover {
    table: Vec<Known>,
    history: History,
    drawing: Vec<u64>,
    meter: Meter,
    pub(in crate::ai) nodes: u64,
}

impl Prover {
    pub(in crate::ai) fn new(turn: &Turn<'_, Quoridor>, budget: &Budget) -> Self {
        // Clearing a large table would use up a small budget.
        let by_time = budget.time.map_or(u64::MAX, |time| time.as_micros() as u64);
        let work = budget.nodes.unwrap_or(u64::MAX).min(by_time);
        Self {
            meter: budget.start(),
            table: vec![Known::default(); 1 << work.max(2).ilog2().min(MAX_TABLE_BITS)],
            history: History::new(),
            drawing: drawing_keys(turn.seen.positions()),
            nodes: 0,
        }
    }

    /// The quickest win or the slowest loss, if either is found within the budget.
    pub(in crate::ai) fn solve(&mut self, turn: &Turn<'_, Quoridor>) -> Option<Choice<Move>> {
        let game = turn.seen.position();
        let me = turn.player;
        let mut open = turn.moves.to_vec();
        open.sort_by_cached_key(|&mv| {
            let next = game.after(mv);
            i32::from(next.distance(me)) - i32::from(next.distance(me.next(2)))
        });
        for moves in 1..=MAX_MOVES {
            let winner = if moves % 2 == 1 { me } else { me.next(2) };
            let mut undecided = Vec::new();
            for &mv in &open {
                match self.wins(&game.after(mv), winner, moves - 1)? {
                    true if winner == me => return Some(won(Choice::new(mv), me, moves.into())),
                    true => {}
                    false => undecided.push(mv),
                }
            }
            if undecided.is_empty() {
                return Some(won(Choice::new(open[0]), winner, moves.into()));
            }
            open = undecided;
        }
        None
    }

    /// Whether `player` can force a win within `moves`; `None` when the budget is spent.
    fn wins(&mut self, game: &Quoridor, player: PlayerId, moves: u8) -> Option<bool> {
        if game.winner.is_some() || moves == 0 {
            return Some(game.winner == Some(player));
        }
        if self.meter.is_out_of_nodes(self.nodes)
            || self.nodes.is_multiple_of(256) && self.meter.is_spent(self.nodes)
        {
            return None;
        }
        self.nodes += 1;
        if self.drawing.contains(&key(game)) {
            return Some(false);
        }
        let key = key(game) ^ player.index() as u64;
        let slot = key as usize & (self.table.len() - 1);
        let stored = Some(self.table[slot]).filter(|known| known.key == key);
        let mut known = stored.unwrap_or_else(|| Known {
            key,
            moves: self.first_bounds(game, player),
            best: None,
        });
        if (known.moves.0..known.moves.1).contains(&moves) {
            let is_own_turn = game.mover == player;
            let mut deciding = None;
            for mv in self.history.moves(game, Breadth::All, known.best) {
                if self.wins(&game.after(mv), player, moves - 1)? == is_own_turn {
                    self.history.reward(game.mover, mv, moves);
                    deciding = Some(mv);
                    break;
                }
            }
            known.best = deciding.or(known.best);
            match deciding.is_some() == is_own_turn {
                true => known.moves.1 = moves,
                false => known.moves.0 = moves + 1,
            }
        }
        self.table[slot] = known;
        Some(moves >= known.moves.1)
    }

    fn first_bounds(&self, game: &Quoridor, player: PlayerId) -> (u8, u8) {
        let at_most = match walkover(game) {
            Some((winner, _)) if winner != player => return (u8::MAX, u8::MAX),
            Some((_, moves)) if self.drawing.is_empty() => moves.try_into().unwrap_or(u8::MAX),
            _ => u8::MAX,
        };
        // A jump gains one step, and there is none before the pawns meet.
        let own = game.pawn(player);
        let rival = game.pawn(player.next(2));
        let apart = own.file().abs_diff(rival.file()) + own.row().abs_diff(rival.row());
        let distance = game.distance(player);
        let steps = ((apart - 1) / 2).min(distance);
        let turns = steps + (distance - steps).div_ceil(2);
        (2 * turns - u8::from(game.mover == player), at_most)
    }
}

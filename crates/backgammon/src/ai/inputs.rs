//! What the network is shown, and how it is trained.

use std::sync::Arc;

use parlour_game_ai::expectimax::{Prospects, RollAndMove};
use parlour_game_ai::network::{Network, PLANE_BITS, PlaneWriter, Scale};
use parlour_game_ai::training::Hyperparameters;
use parlour_game_core::simd::vectorized;
use parlour_game_host::prelude::*;

use super::shots::{escapes, pips_to_pass, prime_ahead, shots_at};
use super::{Strong, bear_off, starts};
use crate::Backgammon;
use crate::rules::board::{BAR, Board, CHECKERS, HOME, OFF, POINTS};

/// The lead in the race, in tenths of a standard deviation or so.
const LEAD: Scale = Scale::new(
    &[
        -70, -55, -44, -36, -30, -25, -21, -18, -15, -12, -10, -8, -6, -4, -2, 0, 2, 4, 6, 8, 10,
        12, 15, 18, 21, 25, 30, 36, 44, 55, 70,
    ],
    0,
);
const ROLLS: Scale = Scale::new(&[1, 3, 5, 8, 11, 12, 14, 16, 18, 20, 22, 25, 28, 31], 0);
const FEW_ROLLS: Scale = Scale::new(&[1, 3, 6, 10, 15], 0);
const PIPS_LOST: Scale = Scale::new(&[1, 2, 3, 4, 5, 6, 8, 10, 12, 15], 0);
const ESCAPES: Scale = Scale::new(&[1, 4, 7, 10, 13, 16, 19, 22, 26, 31, 36], 36);
const REARMOST: Scale =
    Scale::new(&[3, 4, 5, 6, 7, 9, 11, 13, 14, 16, 18, 19, 20, 21, 22, 23, 24], 24);
const PIPS_TO_PASS: Scale = Scale::new(&[1, 5, 10, 16, 24, 34, 46, 60, 80, 100, 125], 125);
const PIPS_TO_HOME: Scale = Scale::new(&[1, 3, 6, 9, 13, 18, 24, 31, 40, 50, 62], 62);

/// Being on roll is worth half of an average roll.
const PIPS_OF_THE_ROLL: f32 = 4.0;

impl RollAndMove for Backgammon {
    const PLANES: usize = 6;
    const WINS: &'static [f32] = &[1.0, 2.0, 3.0];

    #[inline]
    fn encode(&self, planes: &mut [u128]) -> PlayerId {
        vectorized(
            #[inline(always)]
            || write(self.board, planes),
        );
        self.roller
    }

    #[inline]
    fn way_of_winning(&self, player: PlayerId) -> usize {
        usize::from(self.board_of(player).best_win()) - 1
    }

    #[inline]
    fn turns(&self, ends: &mut Vec<Self>) {
        let Some(dice) = self.dice() else {
            return ends.extend(self.moves().into_iter().map(|mv| self.after(&[mv])));
        };
        dice.plays(&self.board, &mut |board| {
            let mut end = Self { board, ..*self };
            end.end_turn();
            ends.push(end);
        });
    }

    #[inline]
    fn solve(&self) -> Option<Prospects> {
        let chance = bear_off::chance(&self.board.own, &self.board.other)?;
        let mut prospects = Prospects::default();
        prospects.0[self.roller.index()][0] = chance;
        prospects.0[self.roller.next(2).index()][0] = 1.0 - chance;
        Some(prospects)
    }

    fn random_setup(rng: &mut Rng) -> Setup {
        starts::random_setup(rng)
    }

    fn hyperparameters() -> Hyperparameters {
        let mut own = Hyperparameters::for_expectimax();
        own.accumulator_width = 384;
        own
    }

    fn agent(network: Arc<Network>) -> Box<dyn Agent<Self>> {
        Box::new(Strong::new(network, 0.0))
    }
}

#[inline(always)]
fn write(board: Board, planes: &mut [u128]) {
    let (stacks, figures) = planes.split_at_mut(4);
    let mut writer = PlaneWriter::new(figures);
    let (own, other) = (f32::from(board.own.pips), f32::from(board.other.pips));
    writer.number(&LEAD, 10.0 * (other - own + PIPS_OF_THE_ROLL) / (own + other + 1.0).sqrt());
    writer.flag(board.is_race());
    for (board, stacks) in [board, board.flipped()].iter().zip(stacks.chunks_mut(2)) {
        write_stacks(board, stacks);
        write_figures(board, &mut writer);
    }
}

/// Each place has four bits in the first plane for its first four checkers, and four in the second
/// for the next. Those that are off come at the end of the first.
#[inline(always)]
fn write_stacks(board: &Board, planes: &mut [u128]) {
    const ONES: u128 = u128::MAX / 15;
    let counts = board.own.counts() & !15;
    let [ones, twos, fours, eights] = [0, 1, 2, 3].map(|bit| counts >> bit & ONES);
    // Every place at once: a bar of up to three, from the two low bits of its count.
    let bars = (ones | twos) | twos << 1 | (ones & twos) << 2;
    planes[0] = bars | ((fours | eights) * 15);
    planes[1] = bars & (fours * 15) | (eights * 15);
    planes[0] |= ((1 << board.own.on(OFF)) - 1) << (PLANE_BITS - usize::from(CHECKERS));
}

#[inline(always)]
fn write_figures(board: &Board, writer: &mut PlaneWriter<'_>) {
    let own = &board.own;
    let shots = shots_at(board, POINTS);
    let stuck = (1..=6).fold(0, |dice, die| dice << 1 | u64::from(board.sources(die) == 0));
    writer.number(&ROLLS, shots.hitting);
    writer.number(&FEW_ROLLS, shots.with_a_choice);
    writer.number(&PIPS_LOST, f32::from(shots.pips_lost) / 36.0);
    writer.number(&ESCAPES, escapes(board, own.rearmost()));
    writer.number(&ESCAPES, escapes(board, BAR));
    writer.number(&REARMOST, own.rearmost());
    writer.number(&PIPS_TO_PASS, pips_to_pass(board));
    writer.number(&PIPS_TO_HOME, own.pips_down_to(HOME));
    writer.bar(prime_ahead(board), 6);
    writer.bar((own.made & 0b111_1110).count_ones() as u8, 6);
    writer.bits(stuck, 6);
}

//! A position as GNU Backgammon's Position ID and Match ID: `4HPwATDgc/ABMA:cAkAAAAAAAAA`.
//!
//! Both are strings of bits in Base64, each byte from its lowest bit. Its player 1 is at the bottom, and is our player 1.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use parlour_game_host::prelude::*;

use super::board::BAR;
use super::position::Written;

/// The characters of the two IDs.
const LENGTHS: [usize; 2] = [14, 12];

/// Reads `text`, if it has the look of the two IDs.
pub(super) fn read(text: &str) -> Option<Result<Written, &'static str>> {
    let ids: [&str; 2] = text.split_once(':')?.into();
    let is_base64 =
        |id: &str| id.bytes().all(|it| it.is_ascii_alphanumeric() || b"+/".contains(&it));
    (ids.map(str::len) == LENGTHS && ids.into_iter().all(is_base64)).then(|| {
        let [board, state] = ids.map(Bits::of);
        read_bits(board?, state?)
    })
}

struct Bits(u128);

impl Bits {
    fn of(id: &str) -> Result<Self, &'static str> {
        let bytes = STANDARD_NO_PAD.decode(id).map_err(|_| "its Position ID has bits to spare")?;
        Ok(Self(bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte))))
    }

    fn take(&mut self, count: u32) -> u32 {
        let number = self.0 as u32 & ((1 << count) - 1);
        self.0 >>= count;
        number
    }

    /// A bit for each checker on a place, and then a gap.
    fn take_side(&mut self) -> [u8; 26] {
        let mut counts = [0; 26];
        for count in &mut counts[1..=usize::from(BAR)] {
            *count = self.0.trailing_ones() as u8;
            self.0 >>= *count + 1;
        }
        counts
    }
}

fn read_bits(mut board: Bits, mut state: Bits) -> Result<Written, &'static str> {
    let player = |number: u32| (number < 2).then(|| PlayerId::new(usize::from(number == 0)));
    let doublings = state.take(4);
    let owner = player(state.take(2));
    let roller = player(state.take(1));
    let is_crawford = state.take(1) == 1;
    let is_over = state.take(3) > 1;
    let _decider = state.take(1);
    let is_doubled = state.take(1) == 1;
    let _resignation = state.take(2);
    let dice = (state.take(3) as u8, state.take(3) as u8);
    let length = state.take(15);
    let [second, first] = [state.take(15), state.take(15)];
    let is_jacoby = state.take(1) == 0;
    let [waiting, rolling] = [board.take_side(), board.take_side()];
    match () {
        () if is_over => Err("its game is over"),
        () if board.0 != 0 => Err("its Position ID has more than 30 checkers"),
        () => Ok(Written {
            checkers: if roller == Some(PlayerId::FIRST) {
                [rolling, waiting]
            } else {
                [waiting, rolling]
            },
            roller,
            dice: Some(dice).filter(|&dice| dice != (0, 0)),
            is_doubled,
            doublings,
            owner,
            length,
            points: [first, second],
            is_crawford,
            is_jacoby,
        }),
    }
}

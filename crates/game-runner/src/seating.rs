//! Who sits where: levels, and the names of seats that are given none.

use parlour_game_core::saved::Seat;
use parlour_game_core::text::list;
use parlour_game_core::{PlayerId, PlayerSet};

/// What a seat holds for the computer player of `level`.
pub fn level_spec(level: usize) -> String {
    format!("level{level}")
}

/// Makes every computer player `level`.
pub fn set_level(seats: &mut [Seat], level: usize) {
    seats.iter_mut().filter_map(|seat| seat.ai.as_mut()).for_each(|ai| *ai = level_spec(level));
}

/// "seat 2", or "seats 1 and 3".
pub fn seats_in_words(seats: PlayerSet) -> String {
    let numbers = list(seats.iter().map(|seat| seat.number().to_string()), "and");
    format!("{} {numbers}", if seats.len() == 1 { "seat" } else { "seats" })
}

/// What the seat is called if it is given no name.
pub fn default_name(seat: &Seat, player: PlayerId) -> String {
    if seat.is_human() { player.to_string() } else { format!("Computer {}", player.number()) }
}

/// The seats with a default name in each that has none.
pub fn named(mut seats: Vec<Seat>) -> Vec<Seat> {
    for (player, seat) in PlayerId::all(seats.len()).zip(&mut seats) {
        if seat.name.trim().is_empty() {
            seat.name = default_name(seat, player);
        }
    }
    seats
}

/// The seats with default names taken out, so that they can be seated anew.
pub(crate) fn unnamed(mut seats: Vec<Seat>) -> Vec<Seat> {
    for (player, seat) in PlayerId::all(seats.len()).zip(&mut seats) {
        if seat.name == default_name(seat, player) {
            seat.name.clear();
        }
    }
    seats
}

//! Who sits where: levels, and the names of seats that are given none.

use parlour_game_ai::LEVELS;
use parlour_game_arena::AiSpec;
use parlour_game_core::saved::{Details, Seat};
use parlour_game_core::text::list;
use parlour_game_core::{MAX_PLAYERS, PlayerId, PlayerSet};

/// The computer players' names, one for each level.
pub const ANIMALS: [&str; LEVELS] =
    ["Mouse", "Hare", "Frog", "Otter", "Badger", "Bear", "Fox", "Owl"];

/// A person who has given no name.
const GUEST: &str = "Guest";

/// A computer player that is no level is named as this one is.
const UNLEVELLED: usize = 3;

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

/// The level that an AI spec names, if it names one and nothing more.
pub fn level_of(ai: &str) -> Option<usize> {
    (1..=LEVELS).find(|&level| level_spec(level) == ai)
}

/// The seats with a name in each that has none. A person is a guest, an engine has its own name, and any
/// other computer player is the animal of its level, or else the next one that is free.
pub fn named(mut seats: Vec<Seat>) -> Vec<Seat> {
    for index in 0..seats.len() {
        if !seats[index].name.trim().is_empty() {
            continue;
        }
        let ai = seats[index].ai.as_deref();
        let numbered = |name: &str| {
            let others = (2..=MAX_PLAYERS).map(|number| format!("{name} {number}"));
            [name.to_owned()].into_iter().chain(others).collect()
        };
        let choices: Vec<String> = match ai.map(|ai| (AiSpec::engine_in_saved(ai), level_of(ai))) {
            None => numbered(GUEST),
            Some((Some(engine), _)) => numbered(engine),
            Some((_, level)) => {
                let animals = ANIMALS.iter().cycle().skip(level.unwrap_or(UNLEVELLED) - 1);
                animals.take(LEVELS).map(|&animal| animal.into()).collect()
            }
        };
        let is_free = |name: &String| seats.iter().all(|seat| seat.name != *name);
        seats[index].name = choices.into_iter().find(is_free).unwrap_or_default();
    }
    seats
}

/// The person sits first, and the others play at `level`.
pub(crate) fn one_person(name: &str, players: usize, level: usize) -> Details {
    let mut seats = vec![Seat::human(name)];
    seats.resize(players, Seat::ai("", level_spec(level)));
    Details::new(named(seats))
}

/// The seats without the names that were given for their level or their number.
pub(crate) fn unnamed(mut seats: Vec<Seat>, keeps_animals: bool) -> Vec<Seat> {
    for (player, seat) in PlayerId::all(seats.len()).zip(&mut seats) {
        let is_numbered =
            [player.to_string(), format!("Computer {}", player.number())].contains(&seat.name);
        if is_numbered
            || !keeps_animals && !seat.is_human() && ANIMALS.contains(&seat.name.as_str())
        {
            seat.name.clear();
        }
    }
    seats
}

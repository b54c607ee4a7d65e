//! The computer players as the launcher presents them.

use parlour_game_ai::LEVELS;
use parlour_game_arena::{AiSpec, Engines};
use parlour_game_core::saved::Seat;
use parlour_game_core::text::{capitalized, list, printable};
use parlour_game_erased::Entry;
use parlour_game_runner::seating::{level_of, level_spec};

/// The opponent of someone who has never chosen one.
pub(crate) const FIRST_OPPONENT: usize = 2;

/// The most characters of a name that are shown.
pub(crate) const MAX_TITLE: usize = 24;

const DESCRIPTIONS: [&str; LEVELS] =
    ["just learning", "beginner", "casual", "steady", "practised", "sharp", "expert", "our best"];

/// Every computer player that can be seated in a game.
pub(crate) fn opponents(entry: &Entry, engines: &Engines) -> Vec<String> {
    let classic = entry.ai_names().into_iter().filter(|name| name == "classic");
    let mut opponents: Vec<String> = (1..=LEVELS).map(level_spec).chain(classic).collect();
    let mut offered = entry.offered_ais();
    offered.retain(|name| !opponents.contains(name));
    opponents.extend(offered.into_iter().chain(engines.seats(entry.about().id)));
    opponents
}

/// "Level 3", "Classic", or an engine's name.
pub(crate) fn title(ai: &str) -> String {
    let shown = |name: &str| printable(&name.chars().take(MAX_TITLE).collect::<String>());
    match (level_of(ai), AiSpec::engine_in_saved(ai)) {
        (Some(level), _) => format!("Level {level}"),
        (_, Some(name)) => shown(name),
        _ => capitalized(shown(ai)),
    }
}

/// "Level 3, casual".
pub(crate) fn description(ai: &str) -> String {
    let detail = match (level_of(ai), ai) {
        (Some(level), _) => DESCRIPTIONS[level - 1],
        (_, "classic") => "by rule of thumb",
        _ if AiSpec::engine_in_saved(ai).is_some() => "external engine",
        _ => return title(ai),
    };
    format!("{}, {detail}", title(ai))
}

/// Who plays, in a few words: "against Level 3".
pub(crate) fn company(seats: &[Seat]) -> String {
    let mut ais: Vec<String> =
        seats.iter().filter_map(|seat| seat.ai.as_deref()).map(title).collect();
    let people = seats.len() - ais.len();
    ais.sort();
    ais.dedup();
    match (people, list(&ais, "and")) {
        (0, ais) => format!("played by {ais}"),
        (1, ais) if ais.is_empty() => "alone".into(),
        (people, ais) if ais.is_empty() => format!("for {people} people"),
        (_, ais) => format!("against {ais}"),
    }
}

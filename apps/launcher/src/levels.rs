//! The computer players as the launcher presents them.

use parlour_game_ai::LEVELS;
use parlour_game_core::text::{capitalized, printable};

/// The opponent of someone who has never chosen one.
pub(crate) const FIRST_OPPONENT: usize = 2;

const DESCRIPTIONS: [&str; LEVELS] =
    ["just learning", "beginner", "casual", "steady", "practised", "sharp", "expert", "our best"];

pub(crate) fn spec(level: usize) -> String {
    format!("level{level}")
}

/// The level that an AI spec names, if it names one and nothing more.
pub(crate) fn level_of(ai: &str) -> Option<usize> {
    (1..=LEVELS).find(|&level| spec(level) == ai)
}

/// "Level 3", or "Classic".
pub(crate) fn title(ai: &str) -> String {
    let name: String = ai.chars().take(24).collect();
    level_of(ai).map_or_else(|| capitalized(printable(&name)), |level| format!("Level {level}"))
}

/// "Level 3, casual".
pub(crate) fn description(ai: &str) -> String {
    let detail = match (level_of(ai), ai) {
        (Some(level), _) => DESCRIPTIONS[level - 1],
        (_, "classic") => "by rule of thumb",
        _ => return title(ai),
    };
    format!("{}, {detail}", title(ai))
}

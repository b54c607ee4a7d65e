//! What `go` allows, and how much of a clock to spend on one move.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use parlour_game_ai::Budget;
use parlour_game_core::PlayerId;
use parlour_game_core::text::{list, quoted};

const KEYWORDS: [&str; 8] =
    ["movetime", "nodes", "wtime", "btime", "winc", "binc", "movestogo", "infinite"];

/// The largest number that `go` takes, of nodes or of milliseconds.
const MAX_NUMBER: i64 = 1 << 48;

/// A clock is shared among this many moves unless `movestogo` says otherwise. Fewer would think
/// longer early in the game, and leave less for its end.
const USUAL_MOVES_TO_GO: u64 = 20;

/// Milliseconds that stay on the clock, for the answer to arrive.
const RESERVE_MS: u64 = 30;

#[derive(Default)]
pub(super) struct Limits {
    numbers: BTreeMap<&'static str, u64>,
    pub(super) is_infinite: bool,
}

impl Limits {
    pub(super) fn is_keyword(word: &str) -> bool {
        KEYWORDS.contains(&word)
    }

    pub(super) fn parse(words: &[&str]) -> Result<Self> {
        let mut limits = Self::default();
        let mut words = words.iter();
        while let Some(word) = words.next() {
            match KEYWORDS.into_iter().find(|keyword| keyword == word) {
                None => bail!("go takes {}, not {}", list(KEYWORDS, "or"), quoted(word)),
                Some("infinite") => limits.is_infinite = true,
                Some(key) => drop(limits.numbers.insert(key, number(key, words.next())?)),
            }
        }
        Ok(limits)
    }

    /// The AI's `usual` limits under these. Its own limit on work stays unless `nodes` replaces
    /// it, so that a level is the same level on any clock.
    pub(super) fn budget(&self, usual: &Budget, mover: PlayerId) -> Budget {
        let ms = self.get("movetime").into_iter().chain(self.share_of_clock(mover)).min();
        let mut budget = usual.clone();
        if ms.is_some() || self.get("nodes").is_some() {
            budget.time = ms.map(|ms| Duration::from_millis(ms.max(1)));
            budget.nodes = self.get("nodes").map(|nodes| nodes.max(1)).or(usual.nodes);
        }
        budget
    }

    fn get(&self, key: &str) -> Option<u64> {
        self.numbers.get(key).copied()
    }

    /// The first player has the white clock, and any other the black.
    fn share_of_clock(&self, mover: PlayerId) -> Option<u64> {
        let [time, increment] =
            if mover == PlayerId::FIRST { ["wtime", "winc"] } else { ["btime", "binc"] };
        let left = self.get(time)?.saturating_sub(RESERVE_MS);
        let moves = self.get("movestogo").filter(|&moves| moves > 0).unwrap_or(USUAL_MOVES_TO_GO);
        Some((left / moves + self.get(increment).unwrap_or(0) * 3 / 4).min(left * 3 / 4))
    }
}

fn number(key: &str, word: Option<&&str>) -> Result<u64> {
    let word = word.with_context(|| format!("{key} needs a number"))?;
    // A clock that has run out may be sent as negative.
    let least = if matches!(key, "wtime" | "btime") { -MAX_NUMBER } else { 0 };
    let number = word.parse().ok().filter(|number| (least..=MAX_NUMBER).contains(number));
    let number = number.with_context(|| {
        format!("{key} must be a whole number from 0 to {MAX_NUMBER}, not {}", quoted(word))
    })?;
    Ok(number.max(0).unsigned_abs())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn budget(go: &str, usual: &Budget, seat: usize) -> (Option<u128>, Option<u64>) {
        let limits = Limits::parse(&go.split_whitespace().collect::<Vec<_>>()).unwrap();
        let budget = limits.budget(usual, PlayerId::new(seat));
        (budget.time.map(|time| time.as_millis()), budget.nodes)
    }

    #[test]
    fn a_move_takes_a_share_of_the_movers_clock_and_never_all_of_it() {
        let ms = |go, seat| budget(go, &Budget::time(Duration::from_secs(1)), seat).0.unwrap();
        assert_eq!(ms("wtime 20030 btime 2030 winc 100 binc 0", 0), 1075);
        assert_eq!(ms("wtime 20030 btime 2030 winc 100 binc 0", 1), 100);
        assert_eq!(ms("wtime 1030 movestogo 1", 0), 750);
        assert_eq!(ms("wtime 130 winc 5000", 0), 75);
        assert_eq!(ms("wtime -5", 0), 1);
        assert_eq!(ms("wtime 60000 movetime 10", 0), 10);
    }

    #[test]
    fn nodes_lift_the_usual_time_but_time_keeps_the_usual_nodes() {
        assert_eq!(budget("nodes 5", &Budget::time(Duration::from_secs(1)), 0), (None, Some(5)));
        assert_eq!(budget("movetime 9", &Budget::nodes(30), 0), (Some(9), Some(30)));
        assert_eq!(budget("", &Budget::nodes(30), 0), (None, Some(30)));
    }
}

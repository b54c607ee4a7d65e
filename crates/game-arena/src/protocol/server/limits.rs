//! What `go` allows, and how much of a clock to spend on one move.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, Result};
use parlour_game_ai::Budget;
use parlour_game_core::PlayerId;
use parlour_game_core::text::quoted;

/// The words that take a number, beside each player's own clock: `p1time`, `p1inc` and so on.
const KEYWORDS: [&str; 9] =
    ["movetime", "nodes", "depth", "mate", "wtime", "btime", "winc", "binc", "movestogo"];

/// Our searches have no depth, so it stands for a number of nodes, which each further ply doubles.
const NODES_AT_DEPTH_1: u64 = 64;

/// The largest number that `go` takes, of nodes or of milliseconds.
const MAX_NUMBER: i64 = 1 << 48;

/// A clock is shared among this many moves unless `movestogo` says otherwise. Fewer would think
/// longer early in the game, and leave less for its end.
const USUAL_MOVES_TO_GO: u64 = 20;

/// Milliseconds that stay on the clock, for the answer to arrive.
const RESERVE_MS: u64 = 30;

#[derive(Clone, Default)]
pub(super) struct Limits {
    numbers: BTreeMap<String, u64>,
    is_infinite: bool,
    /// The other limits wait for `ponderhit`.
    pub(super) is_ponder: bool,
}

impl Limits {
    pub(super) fn is_keyword(word: &str) -> bool {
        let is_own_clock = matches!(word.as_bytes(), [b'p', b'1'..=b'8', kind @ ..] if kind == b"time" || kind == b"inc");
        is_own_clock || KEYWORDS.contains(&word) || matches!(word, "infinite" | "ponder")
    }

    /// What cannot be read is skipped, and the first such thing goes to `faults`.
    pub(super) fn parse(words: &[&str], faults: &mut Vec<String>) -> Self {
        let (mut limits, mut first_fault) = (Self::default(), None);
        let mut words = words.iter().peekable();
        while let Some(&word) = words.next() {
            let fault = match word {
                "infinite" | "ponder" => {
                    limits.is_infinite |= word == "infinite";
                    limits.is_ponder |= word == "ponder";
                    continue;
                }
                _ if !Self::is_keyword(word) => format!("go does not know {}", quoted(word)),
                key => match number(key, words.next_if(|next| !Self::is_keyword(next))) {
                    Ok(number) => {
                        limits.numbers.insert(key.into(), number);
                        continue;
                    }
                    Err(error) => error.to_string(),
                },
            };
            first_fault.get_or_insert(fault);
        }
        faults.extend(first_fault);
        limits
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
        if let Some(depth) = self.get("depth") {
            let nodes = NODES_AT_DEPTH_1 << (depth.clamp(1, 40) - 1);
            budget.nodes = Some(budget.nodes.map_or(nodes, |own| own.min(nodes)));
        }
        budget
    }

    /// Whether `bestmove` must wait to be asked for.
    pub(super) fn waits_for_stop(&self) -> bool {
        self.is_infinite || self.is_ponder
    }

    /// The rounds of moves within which a win is to be found.
    pub(super) fn mate(&self) -> Option<u64> {
        self.get("mate")
    }

    /// Whether nothing but a proof or a command ends the search.
    pub(super) fn is_open_ended(&self) -> bool {
        self.waits_for_stop() || self.mate().is_some() && self.numbers.len() == 1
    }

    fn get(&self, key: &str) -> Option<u64> {
        self.numbers.get(key).copied()
    }

    /// Without a clock of their own, the first player has the white one, and any other the black.
    fn share_of_clock(&self, mover: PlayerId) -> Option<u64> {
        let colour = if mover == PlayerId::FIRST { 'w' } else { 'b' };
        let get = |kind| {
            self.get(&format!("p{}{kind}", mover.number())).or(self.get(&format!("{colour}{kind}")))
        };
        let left = get("time")?.saturating_sub(RESERVE_MS);
        let moves = self.get("movestogo").filter(|&moves| moves > 0).unwrap_or(USUAL_MOVES_TO_GO);
        Some((left / moves + get("inc").unwrap_or(0) * 3 / 4).min(left * 3 / 4))
    }
}

fn number(key: &str, word: Option<&&str>) -> Result<u64> {
    let word = word.with_context(|| format!("{key} needs a number"))?;
    // A clock that has run out may be sent as negative.
    let least = if key.ends_with("time") && key != "movetime" { -MAX_NUMBER } else { 0 };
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
        let limits = Limits::parse(&go.split_whitespace().collect::<Vec<_>>(), &mut Vec::new());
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
        assert_eq!(ms("p1time 20030 p2time 2030 p1inc 0 p2inc 100", 1), 175);
        assert_eq!(ms("wtime 60000 movetime 10", 0), 10);
    }

    #[test]
    fn nodes_lift_the_usual_time_but_time_keeps_the_usual_nodes() {
        assert_eq!(budget("nodes 5", &Budget::time(Duration::from_secs(1)), 0), (None, Some(5)));
        assert_eq!(budget("movetime 9", &Budget::nodes(30), 0), (Some(9), Some(30)));
        assert_eq!(budget("movetime 9 depth 3", &Budget::nodes(999), 0), (Some(9), Some(256)));
        assert_eq!(budget("", &Budget::nodes(30), 0), (None, Some(30)));
    }
}

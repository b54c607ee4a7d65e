//! The log as people read it: one entry for a turn.

use std::ops::Range;

use parlour_game_core::{Actor, Game, Names, PlayerId, Seen};

use crate::AnyGame;

/// A turn, with whatever of its player's luck comes before or after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogEntry {
    /// Its moves.
    pub plies: Range<usize>,
    /// Whom it is about, unless it is nobody's luck.
    pub player: Option<PlayerId>,
    /// Whether they decided anything in it.
    pub is_turn: bool,
    /// What happened. It is empty if that is not worth telling.
    pub words: String,
}

pub(crate) fn entries<G: Game>(game: &dyn AnyGame, seen: &Seen<G>, names: &Names) -> Vec<LogEntry> {
    let mut entries: Vec<LogEntry> = Vec::new();
    let mut ply = 0;
    // Whether the latest entry begins with luck, or has told of nothing before it.
    let mut is_luck = false;
    while ply < seen.moves().len() {
        let plies = ply..game.turns().around(ply).end;
        let (words, record) = words_of(seen, plies.clone(), names);
        // That a move was forced may be a secret.
        let decider = game
            .actor_at(ply)
            .player()
            .filter(|_| G::HAS_SECRETS || game.turns().is_decision_at(ply));
        let mover = game.conceder_at(ply).or(decider);
        let player = mover.or_else(|| subject(&words, names, seen.players()));
        let is_turn = mover.is_some() && !words.is_empty();
        let is_silent = mover.is_none() && words.is_empty();
        ply = plies.end;
        // Only luck leads up to a turn. What follows from other moves is over before the next begins.
        let goes_on = |last: &LogEntry| {
            last.player == player
                && (!is_turn || !last.is_turn && (is_luck || last.words.is_empty()))
        };
        let is_chance = game.actor_at(plies.start) == Actor::Chance;
        match entries.last_mut() {
            Some(last) if is_silent || goes_on(last) => {
                is_luck |= is_chance && last.words.is_empty();
                last.plies.end = plies.end;
                last.is_turn |= is_turn;
                append(&mut last.words, &words, player.map(|player| names[player].as_str()));
            }
            _ => {
                is_luck = is_chance;
                entries.push(LogEntry { plies, player, is_turn, words });
            }
        }
        if let Some((last, record)) = entries.last_mut().zip(record) {
            last.words = record;
        }
    }
    entries
}

/// The words for the turn in `plies`, and its record if the game keeps one.
fn words_of<G: Game>(
    seen: &Seen<G>,
    plies: Range<usize>,
    names: &Names,
) -> (String, Option<String>) {
    let positions = &seen.positions()[plies.start..=plies.end];
    let open: Vec<_> = seen.up_to(plies.end).moves_since(plies.start).map(|(_, mv)| mv).collect();
    if open.len() < plies.len() {
        return (
            joined(plies.filter_map(|ply| seen.describe(ply, names)), &positions[0], names),
            None,
        );
    }
    let record = positions[0]
        .actor()
        .player()
        .and_then(|_| positions[0].record_turn(&open, &positions[open.len()], names));
    (turn_in_words(positions, &open, names), record)
}

/// The words for `moves` of one actor, which lead through `positions`.
pub(crate) fn turn_in_words<G: Game>(positions: &[G], moves: &[G::Move], names: &Names) -> String {
    let whole = || positions[0].describe_turn(moves, &positions[moves.len()], names);
    let each =
        positions.windows(2).zip(moves).filter_map(|(it, &mv)| it[0].describe(mv, &it[1], names));
    (moves.len() > 1).then(whole).flatten().unwrap_or_else(|| joined(each, &positions[0], names))
}

fn joined<G: Game>(sentences: impl Iterator<Item = String>, start: &G, names: &Names) -> String {
    let name = start.actor().player().map(|player| names[player].as_str());
    let mut words = String::new();
    sentences.for_each(|more| append(&mut words, &more, name));
    words
}

/// The player whose name begins `words`.
fn subject(words: &str, names: &Names, players: usize) -> Option<PlayerId> {
    let begins = |&player: &PlayerId| {
        words.strip_prefix(names[player].as_str()).is_some_and(|rest| rest.starts_with(' '))
    };
    PlayerId::all(players).filter(begins).max_by_key(|&player| names[player].len())
}

/// Two sentences about the player with this `name` become one.
fn append(words: &mut String, more: &str, name: Option<&str>) {
    let after = |sign: &str| {
        let start = format!("{}{sign}", name?);
        words.strip_prefix(&start).zip(more.strip_prefix(&start))
    };
    let is_short =
        |first: &str| first.ends_with('.') && !first.contains(". ") && !first.contains(", and ");
    *words = match (after(" "), after(": ")) {
        _ if words.is_empty() || more.is_empty() => format!("{words}{more}"),
        (Some((first, rest)), _) if is_short(first) => {
            format!("{}, and {rest}", &words[..words.len() - 1])
        }
        (_, Some((_, rest))) => format!("{words}; {rest}"),
        _ if words.ends_with(['.', '!']) => format!("{words} {more}"),
        _ => format!("{words}; {more}"),
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sentences_about_one_player_are_joined() {
        for (first, second, both) in [
            ("Ann rolls 6.", "Ann cannot move.", "Ann rolls 6, and cannot move."),
            ("Ann passes. Bob wins.", "Ann rolls 6.", "Ann passes. Bob wins. Ann rolls 6."),
            ("Ann: e2", "Ann: e3", "Ann: e2; e3"),
            ("Ann bids.", "Anne bids.", "Ann bids. Anne bids."),
            ("Deal 1", "Deal 2", "Deal 1; Deal 2"),
        ] {
            let mut words = first.to_owned();
            append(&mut words, second, Some("Ann"));
            assert_eq!(words, both);
        }
    }
}

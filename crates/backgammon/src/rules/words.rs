//! Moves in words for the log, and the board for a terminal.

use parlour_game_host::prelude::*;

use super::board::{BAR, OFF, opposite};
use super::{Backgammon, Move, Phase};

/// The names of the wins that count once, twice and three times.
pub(super) const WINS: [&str; 3] = ["the game", "a gammon", "a backgammon"];

/// The checkers that a stack shows. A higher one ends with its number.
const ROWS: u8 = 5;

pub(super) fn describe(
    game: &Backgammon,
    mv: Move,
    after: &Backgammon,
    names: &Names,
) -> Option<String> {
    let roller = &names[game.roller];
    let other = &names[game.roller.next(2)];
    let words = match mv {
        Move::Dice(one, two) if game.phase == Phase::Opening => {
            format!("{} starts, with {}-{}.", names[after.roller], one.max(two), one.min(two))
        }
        Move::Dice(high, low) => format!("{roller} rolls {high}-{low}."),
        Move::Step(from, OFF) => format!("{roller} bears off from {from}."),
        Move::Step(from, to) => {
            let hit = if game.board.hits_on(to) { ", and hits" } else { "" };
            match from {
                BAR => format!("{roller} enters on {to}{hit}."),
                _ => format!("{roller} moves from {from} to {to}{hit}."),
            }
        }
        Move::Pass => format!("{roller} cannot move."),
        Move::Double => format!("{roller} doubles to {}.", 2 * game.score.cube),
        Move::Roll => return None,
        Move::Take => format!("{other} takes."),
        Move::Drop => format!("{other} drops."),
        Move::Concede(loser, _) => format!("{} concedes.", names[loser]),
        Move::End(player) => format!("{} ends the session.", names[player]),
    };
    Some(with_result(words, game, after, names))
}

pub(super) fn describe_turn(
    game: &Backgammon,
    turn: &[Move],
    after: &Backgammon,
    names: &Names,
) -> Option<String> {
    let notation = game.turn_notation(turn)?;
    let plays = text::list(notation.split(' ').map(play_in_words), "and");
    let words = format!("{} moves {plays}.", names[game.roller]);
    turn.iter()
        .all(|mv| matches!(mv, Move::Step(..)))
        .then(|| with_result(words, game, after, names))
}

/// "Ann 53: 21/18 21/16".
pub(super) fn record_turn(
    game: &Backgammon,
    turn: &[Move],
    after: &Backgammon,
    names: &Names,
) -> Option<String> {
    let dice = game.dice().filter(|dice| dice.is_whole())?;
    let play = match turn {
        [Move::Pass] => "cannot move".into(),
        [Move::Step(..), ..] => game.turn_notation(turn)?,
        _ => return None,
    };
    let record = format!("{} {}{}: {play}", names[game.roller], dice.high, dice.low);
    Some(
        game.result_words(after, names)
            .map_or(record.clone(), |result| format!("{record}. {result}")),
    )
}

/// "from 24 to 18 twice" for `24/18(2)`.
fn play_in_words(play: &str) -> String {
    let words = [
        ("(2)", " twice"),
        ("(3)", " three times"),
        ("(4)", " four times"),
        ("/off", " off the board"),
        ("/", " to "),
        ("*", " (a hit)"),
        ("bar", "the bar"),
    ];
    words.into_iter().fold(format!("from {play}"), |text, (sign, word)| text.replace(sign, word))
}

fn with_result(words: String, game: &Backgammon, after: &Backgammon, names: &Names) -> String {
    game.result_words(after, names).map_or(words.clone(), |result| format!("{words} {result}"))
}

impl Backgammon {
    /// Who won what, if a game of a match ended between this position and the one `after` it.
    pub(crate) fn result_words(&self, after: &Self, names: &Names) -> Option<String> {
        let (winner, gain) =
            self.score.gain_to(after.score).filter(|_| !self.score.is_single_game())?;
        let win = WINS[gain as usize / usize::from(self.score.cube) - 1];
        Some(format!("{} wins {win}, for {}.", names[winner], text::count(gain, "point")))
    }
}

/// The points are numbered as the player to roll counts them.
pub(super) fn picture(game: &Backgammon, names: &Names) -> String {
    let board = game.board;
    let mark = |player: PlayerId| ["O", "X"][player.index()];
    let cell = |point: u8, row: u8| {
        let (own, other) = (board.own.on(point), board.other.on(opposite(point)));
        match own.max(other) {
            count if count > ROWS && row == ROWS - 1 => count.to_string(),
            count if count <= row => if row == 0 { "." } else { "" }.into(),
            _ => mark(if own > 0 { game.roller } else { game.roller.next(2) }).into(),
        }
    };
    let line = |points: &[u8], cell: &dyn Fn(u8) -> String| {
        let half = |half: &[u8]| {
            half.iter().map(|&point| format!("{:>3}", cell(point))).collect::<String>()
        };
        format!("{}  |{}", half(&points[..6]), half(&points[6..])).trim_end().to_string()
    };
    let top: Vec<u8> = (13..=24).collect();
    let bottom: Vec<u8> = (1..=12).rev().collect();
    let mut lines = vec![line(&top, &|point| point.to_string())];
    lines.extend((0..ROWS).map(|row| line(&top, &|point| cell(point, row))));
    lines.extend((0..ROWS).rev().map(|row| line(&bottom, &|point| cell(point, row))));
    lines.push(line(&bottom, &|point| point.to_string()));
    for player in PlayerId::all(2) {
        let side = game.board_of(player).own;
        let points = format!(", {} points", game.score.of_player(player));
        let points = if game.score.is_single_game() { "" } else { &points };
        let (bar, off) = (side.on(BAR), side.on(OFF));
        lines.push(format!(
            "{} {}: {}, {bar} on the bar, {off} off{points}",
            mark(player),
            names[player],
            text::count(side.pips, "pip")
        ));
    }
    lines.extend(
        game.score
            .owner
            .map(|owner| format!("{} owns the cube, at {}.", names[owner], game.score.cube)),
    );
    lines.extend(game.score.is_crawford.then(|| "This is the Crawford game.".into()));
    lines.extend(
        game.dice().map(|dice| {
            format!("{} plays {}.", names[game.roller], text::list(dice.each(), "and"))
        }),
    );
    lines.join("\n")
}

//! The `.mat` file of a match, in which the two players' turns stand side by side.
//!
//! ```text
//!  3 point match
//!
//!  Game 1
//!  Ann : 0                         Bob : 0
//!   1) 31: 8/5 6/5                  Doubles => 2
//!   2)  Drops                       Wins 1 point
//! ```

use parlour_game_core::numbered_lines;
use parlour_game_host::prelude::*;

use super::at_line;
use super::games::{GameResult, PlayedGame, PlayedTurn};
use super::transcript::{Deed, Entry, Transcript};
use crate::rules::lists::{SECOND_COLUMN, dice, is_move_number, match_length, words};
use crate::rules::position::Written;
use crate::rules::{NO_BEAVERS, legs};

/// The width of the first player's turns, as other programs write them.
const COLUMN_WIDTH: usize = 27;

/// The longest line of names. Each colon in one is tried as the end of a name.
const MAX_NAMES_BYTES: usize = 1000;

/// Reads `text`, if it has the look of such a file.
pub(super) fn read(text: &str) -> Option<Result<Transcript, Refusal>> {
    let length = match_length(text)?.parse().ok()?;
    let lines =
        numbered_lines(text).map(|(number, line)| (number, line.trim_start_matches('\u{feff}')));
    let mut lines = lines.filter(|(_, line)| !line.trim().is_empty()).peekable();
    let heading: Vec<_> =
        std::iter::from_fn(|| lines.next_if(|(_, line)| !begins_game(line))).collect();
    lines.peek()?;
    Some(read_match(length, &heading, lines))
}

fn begins_game(line: &str) -> bool {
    let mut words = line.split_whitespace();
    words.next().is_some_and(|word| word.eq_ignore_ascii_case("game"))
        && words.next().is_some_and(|number| number.parse::<u32>().is_ok())
}

/// The value in `; [Jacoby "On"]`, with its line.
fn tag<'a>(heading: &[(usize, &'a str)], name: &str) -> Option<(usize, &'a str)> {
    heading.iter().find_map(|&(number, line)| {
        let value = line.split_once('[')?.1.strip_prefix(name)?.trim_start().strip_prefix('"')?;
        Some((number, value.split('"').next()?))
    })
}

fn read_match<'a>(
    length: u32,
    heading: &[(usize, &str)],
    mut lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Transcript, Refusal> {
    if let Some((line, name)) =
        tag(heading, "Variation").filter(|it| !it.1.eq_ignore_ascii_case("backgammon"))
    {
        return Err(at_line(
            line,
            format!("it is a match of {}, which Parlour does not play", text::quoted(name)),
        ));
    }
    let (mut names, mut entries) = (Vec::new(), Vec::new());
    while let Some((number, line)) = lines.next() {
        if begins_game(line) {
            let (line, text) = lines.next().unwrap_or((number, ""));
            let players = read_players(text);
            let unread = || {
                Deed::Fails(
                    "below \"Game\" come the names and scores, as in \"Ann : 0   Bob : 0\"".into(),
                )
            };
            entries.push(Entry {
                line,
                player: None,
                deed: players.map_or_else(unread, |it| Deed::Begins(it.map(|it| it.1))),
            });
            if names.is_empty() {
                names.extend(players.into_iter().flatten().map(|it| it.0.to_owned()));
            }
        } else if !line.trim_start().starts_with([';', '#']) {
            read_line(number, line, &mut entries);
        }
        if matches!(entries.last(), Some(Entry { deed: Deed::Stops(_) | Deed::Fails(_), .. })) {
            break;
        }
    }
    give_the_opening_its_player(&mut entries);
    let jacoby = tag(heading, "Jacoby").map(|(_, value)| value.eq_ignore_ascii_case("on"));
    let mut start = (
        heading.iter().find(|it| match_length(it.1).is_some()).map_or(1, |it| it.0),
        Written::opening(length),
    );
    start.1.is_jacoby = jacoby == Some(true);
    if let Some(&Entry { line, deed: Deed::Begins(points), .. }) = entries.first()
        && points != [0, 0]
    {
        // Only a double shows that the Crawford game is past.
        let mut first_game =
            entries[1..].iter().take_while(|it| !matches!(it.deed, Deed::Begins(_)));
        let is_match_point = points.iter().any(|&points| Some(points) == length.checked_sub(1));
        let is_crawford = is_match_point && first_game.all(|it| it.deed != Deed::Doubles);
        start = (line, Written { points, is_crawford, ..start.1 });
    }
    Ok(Transcript { start, may_be_jacoby: jacoby.is_none(), names, entries })
}

/// `Ann : 0    Bob : 0`. A name may be empty, or hold a colon.
fn read_players(line: &str) -> Option<[(&str, u32); 2]> {
    let (rest, second_score) = line.rsplit_once(':').filter(|_| line.len() <= MAX_NAMES_BYTES)?;
    let (first, first_score, second) = rest.match_indices(':').find_map(|(colon, _)| {
        let (score, name) = rest[colon + 1..].trim_start().split_once(char::is_whitespace)?;
        Some((&rest[..colon], score.parse().ok()?, name))
    })?;
    Some([(first.trim(), first_score), (second.trim(), second_score.trim().parse().ok()?)])
}

fn read_line(number: usize, line: &str, entries: &mut Vec<Entry>) {
    let lower = line.to_ascii_lowercase().replace('\t', "        ");
    let (columns, words): (Vec<usize>, Vec<&str>) = words(&lower).into_iter().unzip();
    // Where the move's number stands, and whether the first player has had their part of it.
    let (mut margin, mut has_first) = (0, false);
    let mut index = 0;
    while let Some(&word) = words.get(index) {
        if is_move_number(word) && !word.ends_with(':') {
            (margin, has_first, index) = (columns[index], false, index + 1);
            continue;
        }
        let player =
            PlayerId::new(usize::from(has_first || columns[index] - margin > SECOND_COLUMN));
        let (deed, count) = read_deed(&words[index..]);
        let is_last = matches!(deed, Some(Deed::Stops(_) | Deed::Fails(_)));
        entries.extend(deed.map(|deed| Entry { line: number, player: Some(player), deed }));
        if is_last {
            return;
        }
        (has_first, index) = (true, index + count);
    }
}

/// What the first of `words` begins, if that matters, and how many words it takes.
fn read_deed(words: &[&str]) -> (Option<Deed>, usize) {
    if let Some(dice) = dice(words[0]) {
        let written: Vec<_> = words[1..].iter().map_while(|word| legs::read(word)).collect();
        let remark = match words[1 + written.len()..] {
            ["cannot", "move", ..] => 2,
            [marks, ..] if marks.bytes().all(|it| it == b'?') => 1,
            _ => 0,
        };
        return (Some(Deed::Rolls(dice, written.concat())), 1 + written.len() + remark);
    }
    let (deed, count) = match *words {
        ["doubles", arrow, _, ..] if arrow.ends_with("=>") => (Deed::Doubles, 3),
        ["doubles", ..] => (Deed::Doubles, 1),
        ["takes" | "accepts", ..] => (Deed::Takes, 1),
        ["drops" | "passes" | "rejects", ..] => (Deed::Drops, 1),
        ["wins", points, "point" | "points", ref rest @ ..] if let Ok(points) = points.parse() => {
            (Deed::Wins(points), if rest.starts_with(&["and", "the", "match"]) { 6 } else { 3 })
        }
        // `Wins` follows these, and says it all.
        ["losses" | "loses", _, "point" | "points", ..] => return (None, 3),
        ["resigned", "game" | "match", ..] => return (None, 2),
        ["beavers" | "raccoons", ..] => (Deed::Fails(NO_BEAVERS.into()), 1),
        ["illegal", "play", ..] => (Deed::Stops("the play is marked as illegal"), 1),
        [_, "point", "match", ..] => (Deed::Stops("another match begins"), 1),
        _ => (
            Deed::Fails(format!(
                "{} is no roll, play, cube action or result",
                text::quoted(words[0])
            )),
            1,
        ),
    };
    (Some(deed), count)
}

/// An opening roll that has its line to itself, with more play below, is the second player's. Its column would say so
/// too, but a web page or a mail may have lost the spaces.
fn give_the_opening_its_player(entries: &mut [Entry]) {
    for index in 0..entries.len() {
        if let [Entry { deed: Deed::Begins(_), .. }, opening, next, ..] = &mut entries[index..]
            && matches!(next.deed, Deed::Rolls(..) | Deed::Doubles)
            && next.line > opening.line
            && next.player == Some(PlayerId::FIRST)
        {
            opening.player = Some(PlayerId::new(1));
        }
    }
}

pub(super) fn write(games: &[PlayedGame], names: [&str; 2]) -> String {
    let score = games[0].score;
    let mut lines = Vec::new();
    if score.is_money() {
        lines.extend([
            format!("; [Jacoby \"{}\"]", if score.is_jacoby { "On" } else { "Off" }),
            String::new(),
        ]);
    }
    lines.push(format!(" {} point match", score.length));
    // Other programs take the first colon to end a name, and a semicolon to begin a comment.
    let [first, second] = names.map(|name| name.replace([':', ';'], "_"));
    for (number, game) in (1..).zip(games) {
        let first = format!("{first} : {}", game.score.points[0]);
        lines.extend([
            String::new(),
            format!(" Game {number}"),
            format!(" {first:<31} {second} : {}", game.score.points[1]),
        ]);
        lines.extend(write_rows(game));
    }
    lines.join("\n") + "\n"
}

fn write_rows(game: &PlayedGame) -> Vec<String> {
    let turns = game
        .turns
        .iter()
        .map(|(player, turn)| (*player, write_turn(turn, game.result.is_some()), true));
    let result =
        game.result.iter().map(|&GameResult { winner, points, ends_the_match, .. }| {
            let words = format!(
                " Wins {}{}",
                text::count(points, "point"),
                if ends_the_match { " and the match" } else { "" }
            );
            (winner, words, false)
        });
    // GNU Backgammon loses its way if a result stands below a second column that is empty.
    let mut rows: Vec<(String, [String; 2])> = Vec::new();
    for (player, words, is_numbered) in turns.chain(result) {
        if player == PlayerId::FIRST || rows.last().is_none_or(|(_, cells)| !cells[1].is_empty()) {
            let number = if is_numbered { format!("{})", rows.len() + 1) } else { String::new() };
            rows.push((number, Default::default()));
        }
        let last = rows.len() - 1;
        rows[last].1[player.index()] = words;
    }
    let row = |(number, [left, right]): (String, [String; 2])| {
        format!("{number:>4} {left:<COLUMN_WIDTH$} {right}").trim_end().into()
    };
    rows.into_iter().map(row).collect()
}

fn write_turn(turn: &PlayedTurn, has_result: bool) -> String {
    match turn {
        PlayedTurn::Roll { dice: (high, low), steps } => {
            let step = |((from, to), hits): &(_, bool)| {
                format!(" {from}/{to}{}", if *hits { "*" } else { "" })
            };
            let play: String = match steps {
                None if has_result => " ????".into(),
                steps => steps.iter().flatten().map(step).collect(),
            };
            format!("{high}{low}:{play}")
        }
        PlayedTurn::Double(value) => format!(" Doubles => {value}"),
        PlayedTurn::Take => " Takes".into(),
        PlayedTurn::Drop => " Drops".into(),
    }
}

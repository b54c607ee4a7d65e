//! GNU Backgammon's `.sgf` file. White is player 1.
//!
//! A move is the dice and a pair of letters for each step: `W[31hefe]`. White's 1 point is `a`, and Black's is `x`. The
//! bar is `y`, and off is `z`.

use parlour_game_host::prelude::*;

use super::at_line;
use super::games::{PlayedGame, PlayedTurn};
use super::sgf_syntax::{Property, escaped, parse};
use super::transcript::{Deed, Entry, Transcript};
use crate::rules::board::{BAR, OFF, opposite};
use crate::rules::position::Written;

const COLOURS: [&str; 2] = ["W", "B"];

/// Reads `text`, if it has the look of such a file.
pub(super) fn read(text: &str) -> Option<Result<Transcript, Refusal>> {
    let tree = text.trim_start_matches('\u{feff}').trim_start().strip_prefix('(')?;
    (tree.trim_start().starts_with(';') && text.contains("GM[6]"))
        .then(|| read_games(&parse(text)?))
}

fn find<'a>(game: &'a [Property<'a>], name: &str) -> Option<(usize, &'a [String])> {
    game.iter().find(|it| it.name == name).map(|it| (it.line, &it.values[..]))
}

fn first_value<'a>(game: &'a [Property<'a>], name: &str) -> Option<(usize, &'a str)> {
    find(game, name).and_then(|(line, values)| Some((line, values.first()?.as_str())))
}

/// A number of `MI[length:3][ws:1][bs:0]`. Money play has no length.
fn match_number(game: &[Property<'_>], key: &str) -> Result<u32, Refusal> {
    let (line, values) = find(game, "MI").unwrap_or_default();
    let number = values.iter().find_map(|value| value.strip_prefix(key)?.strip_prefix(':'));
    number
        .map_or(Ok(0), str::parse)
        .map_err(|_| at_line(line, format!("the match's {key} is no whole number")))
}

fn points(game: &[Property<'_>]) -> Result<[u32; 2], Refusal> {
    Ok([match_number(game, "ws")?, match_number(game, "bs")?])
}

fn player(colour: &str) -> Option<PlayerId> {
    COLOURS.iter().position(|it| it.eq_ignore_ascii_case(colour)).map(PlayerId::new)
}

fn read_games(games: &[Vec<Property<'_>>]) -> Result<Transcript, Refusal> {
    let first = &games[0][..];
    let mut start =
        Written { points: points(first)?, ..Written::opening(match_number(first, "length")?) };
    let (line, rules) = first_value(first, "RU").unwrap_or_default();
    for rule in rules.split(':') {
        match rule {
            "CrawfordGame" => start.is_crawford = true,
            "Jacoby" => start.is_jacoby = true,
            "" | "Crawford" | "NoCube" => {}
            _ => {
                return Err(at_line(
                    line,
                    format!("it is a match of {}, which Parlour does not play", text::quoted(rule)),
                ));
            }
        }
    }
    let set_up = first.iter().take_while(|it| !COLOURS.contains(&it.name)).count();
    let is_set_up = read_set_up(&first[..set_up], &mut start)?;
    let mut entries = Vec::new();
    for (index, game) in games.iter().enumerate() {
        let line = game.first().map_or(1, |it| it.line);
        entries.push(Entry { line, player: None, deed: Deed::Begins(points(game)?) });
        read_game(game, if index == 0 && is_set_up { set_up } else { 0 }, &mut entries);
    }
    let names = ["PW", "PB"].map(|name| first_value(first, name).unwrap_or_default().1.to_owned());
    Ok(Transcript {
        start: (entries[0].line, start),
        may_be_jacoby: false,
        names: names.into(),
        entries,
    })
}

/// Takes in a position that is set before the first move, and returns whether there is one.
fn read_set_up(properties: &[Property<'_>], start: &mut Written) -> Result<bool, Refusal> {
    if find(properties, "AE").is_none() {
        return Ok(false);
    }
    start.checkers = [[0; 26]; 2];
    start.roller = Some(PlayerId::FIRST);
    for Property { line, name, values } in properties {
        let value = values.first().map_or("", String::as_str);
        let unread = || at_line(*line, format!("{name} has a value that it cannot have"));
        match *name {
            "AW" | "AB" => {
                let owner = PlayerId::new(usize::from(*name == "AB"));
                for value in values {
                    let place = value
                        .bytes()
                        .next()
                        .and_then(|letter| place(letter, owner))
                        .ok_or_else(unread)?;
                    let count = &mut start.checkers[owner.index()][usize::from(place)];
                    *count = count.saturating_add(u8::from(place != OFF));
                }
            }
            "PL" => start.roller = Some(player(value).ok_or_else(unread)?),
            "CP" => start.owner = player(value),
            "CV" => {
                start.doublings = value
                    .parse()
                    .ok()
                    .filter(|&it: &u32| it.is_power_of_two())
                    .ok_or_else(unread)?
                    .ilog2()
            }
            _ => {}
        }
    }
    Ok(true)
}

/// Of the first `set_up` properties, only the dice are still to be read.
fn read_game(game: &[Property<'_>], set_up: usize, entries: &mut Vec<Entry>) {
    // Dice that are set stand alone until their move repeats them.
    let (mut turn, mut unplayed) = (None, None);
    for (index, &Property { line, name, ref values }) in game.iter().enumerate() {
        let value = values.first().map_or("", String::as_str);
        match name {
            "W" | "B" => {
                entries.push(Entry { line, player: player(name), deed: read_move(value, name) });
                (turn, unplayed) = (None, None);
            }
            "PL" => turn = player(value),
            "DI" => unplayed = Some(Entry { line, player: turn, deed: read_move(value, "W") }),
            "AE" | "AW" | "AB" | "CV" | "CP" if index >= set_up => {
                return entries.push(Entry {
                    line,
                    player: None,
                    deed: Deed::Stops("the position was changed by hand"),
                });
            }
            _ => {}
        }
    }
    entries.extend(unplayed);
    if let Some((line, result)) = first_value(game, "RE") {
        let read = result.split_once('+').and_then(|(colour, points)| {
            Some((player(colour)?, points.trim_end_matches('R').parse().ok()?))
        });
        let unread =
            || Deed::Fails(format!("the result {} is not like W+2 or B+1R", text::quoted(result)));
        entries.push(Entry {
            line,
            player: read.map(|it| it.0),
            deed: read.map_or_else(unread, |it| Deed::Wins(it.1)),
        });
    }
}

fn read_move(value: &str, colour: &str) -> Deed {
    let mover = player(colour).unwrap_or_default();
    let leg = |pair: &[u8]| Some((place(pair[0], mover)?, place(*pair.get(1)?, mover)?));
    match value.as_bytes() {
        b"double" => Deed::Doubles,
        b"take" => Deed::Takes,
        b"drop" => Deed::Drops,
        &[one @ b'1'..=b'6', other @ b'1'..=b'6', ref letters @ ..]
            if let Some(legs) = letters.chunks(2).map(leg).collect() =>
        {
            Deed::Rolls((one - b'0', other - b'0'), legs)
        }
        _ => Deed::Fails(format!(
            "{} is no roll with its play, and no cube action",
            text::quoted(value)
        )),
    }
}

fn place(letter: u8, player: PlayerId) -> Option<u8> {
    (OFF..=BAR).find(|&place| self::letter(place, player) == char::from(letter))
}

fn letter(place: u8, player: PlayerId) -> char {
    match place {
        BAR => 'y',
        OFF => 'z',
        point => {
            char::from(b'a' - 1 + if player == PlayerId::FIRST { point } else { opposite(point) })
        }
    }
}

pub(super) fn write(games: &[PlayedGame], names: [&str; 2]) -> String {
    let [white, black] = names.map(escaped);
    let write_game = |(number, game): (usize, &PlayedGame)| {
        let ([first, second], length) = (game.score.points, game.score.length);
        let rules = match () {
            () if game.score.is_jacoby => "RU[Jacoby]",
            () if game.score.is_money() => "",
            () if game.score.is_crawford => "RU[Crawford:CrawfordGame]",
            () => "RU[Crawford]",
        };
        let result = game.result.as_ref().map_or(String::new(), |result| {
            format!(
                "RE[{}+{}{}]",
                COLOURS[result.winner.index()],
                result.points,
                if result.is_resigned { "R" } else { "" }
            )
        });
        let turns: String =
            game.turns.iter().map(|(player, turn)| write_turn(*player, turn)).collect();
        format!(
            "(;FF[4]GM[6]CA[UTF-8]AP[Parlour]MI[length:{length}][game:{number}][ws:{first}][bs:{second}]PW[{white}]PB[{black}]{rules}{result}{turns})\n"
        )
    };
    games.iter().enumerate().map(write_game).collect()
}

fn write_turn(player: PlayerId, turn: &PlayedTurn) -> String {
    let colour = COLOURS[player.index()];
    let value = match turn {
        PlayedTurn::Roll { dice: (high, low), steps: None } => {
            return format!("\n;PL[{colour}]DI[{high}{low}]");
        }
        PlayedTurn::Roll { dice: (high, low), steps: Some(steps) } => {
            let letters = steps
                .iter()
                .flat_map(|&((from, to), _)| [letter(from, player), letter(to, player)]);
            format!("{high}{low}{}", String::from_iter(letters))
        }
        PlayedTurn::Double(_) => "double".into(),
        PlayedTurn::Take => "take".into(),
        PlayedTurn::Drop => "drop".into(),
    };
    format!("\n;{colour}[{value}]")
}

//! Writing and reading moves, and writing whole turns: `13/7`, `roll 6-1`, `24/18*/13 8/5(2)`.

use std::fmt;
use std::str::FromStr;

use parlour_game_host::prelude::*;

use super::board::{BAR, OFF};
use super::{Backgammon, Move};

const WORDS: [Move; 5] = [Move::Pass, Move::Double, Move::Roll, Move::Take, Move::Drop];

fn place_name(place: u8) -> String {
    match place {
        BAR => "bar".into(),
        OFF => "off".into(),
        point => point.to_string(),
    }
}

/// A star after it marks a hit, which the rules know anyway.
pub(super) fn read_place(text: &str) -> Option<u8> {
    match text.strip_suffix('*').unwrap_or(text) {
        "bar" => Some(BAR),
        "off" => Some(OFF),
        number => number.parse().ok().filter(|&point| point <= BAR),
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Dice(one, other) => write!(f, "roll {one}-{other}"),
            Self::Step(from, to) => write!(f, "{}/{}", place_name(from), place_name(to)),
            Self::Pass => f.write_str("pass"),
            Self::Double => f.write_str("double"),
            Self::Roll => f.write_str("roll"),
            Self::Take => f.write_str("take"),
            Self::Drop => f.write_str("drop"),
            Self::Concede(loser, points) => {
                write!(f, "player {} concedes {points}", loser.number())
            }
            Self::End(player) => write!(f, "player {} ends", player.number()),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let read = || match text.split(' ').collect::<Vec<_>>()[..] {
            ["roll", dice] => {
                let (one, other) = dice.split_once('-')?;
                Some(Self::Dice(one.parse().ok()?, other.parse().ok()?))
            }
            ["player", seat @ ("1" | "2"), "concedes", points] => {
                Some(Self::Concede(PlayerId::new(usize::from(seat == "2")), points.parse().ok()?))
            }
            ["player", seat @ ("1" | "2"), "ends"] => {
                Some(Self::End(PlayerId::new(usize::from(seat == "2"))))
            }
            [word] => match word.split_once('/') {
                Some((from, to)) => Some(Self::Step(read_place(from)?, read_place(to)?)),
                None => WORDS.into_iter().find(|mv| mv.to_string() == word),
            },
            _ => None,
        };
        let forms =
            ["13/7", "bar/22", "4/off", "roll 6-1", "pass", "double", "roll", "take", "drop"];
        read().ok_or_else(|| {
            Refusal::new(format!(
                "a move is written like {}",
                text::list(forms.map(text::quoted), "or")
            ))
        })
    }
}

/// A turn in the usual form. A checker's steps are joined, and only a hit on the way is named.
pub(super) fn turn(game: &Backgammon, moves: &[Move]) -> String {
    let mut board = game.board;
    let mut journeys: Vec<Vec<u8>> = Vec::new();
    let mut hits = Vec::new();
    for &mv in moves {
        let Move::Step(from, to) = mv else { return mv.to_string() };
        hits.extend(board.hits_on(to).then_some(to));
        board = board.moved(from, to);
        journeys.push(vec![from, to]);
    }
    journeys.sort_by(|a, b| b.cmp(a));
    let mut joined: Vec<Vec<u8>> = Vec::new();
    for journey in journeys {
        match joined.iter_mut().find(|earlier| earlier.last() == journey.first()) {
            Some(earlier) => {
                earlier.pop_if(|stop| !hits.contains(stop));
                earlier.push(journey[1]);
            }
            None => joined.push(journey),
        }
    }
    let write = |same: &[Vec<u8>]| {
        let stop = |&place: &u8| {
            let hit = hits.iter().position(|&hit| hit == place).map(|index| hits.remove(index));
            place_name(place) + if hit.is_some() { "*" } else { "" }
        };
        let stops: Vec<String> = same[0][1..].iter().map(stop).collect();
        let times = if same.len() > 1 { format!("({})", same.len()) } else { String::new() };
        format!("{}/{}{times}", place_name(same[0][0]), stops.join("/"))
    };
    joined.chunk_by(|a, b| a == b).map(write).collect::<Vec<_>>().join(" ")
}

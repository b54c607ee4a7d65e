//! Reading games as players write them, `1) 31: 8/5 6/5   64: 24/14`.

use parlour_game_core::numbered_lines;
use parlour_game_host::prelude::*;

use super::legs::{self, Leg, MAX_STEPS, steps};
use super::refusals::is_concession;
use super::{Backgammon, Move, Phase};

/// Two players' moves stand side by side, and the second player's begin beyond this column.
pub(crate) const SECOND_COLUMN: usize = 20;

/// The lines at the top in which the length of a match is looked for.
const HEADING_LINES: usize = 50;

/// The number in `5 point match`.
pub(crate) fn match_length(list: &str) -> Option<&str> {
    numbered_lines(list).take(HEADING_LINES).find_map(|(_, line)| {
        let (number, words) = line.trim().split_once(' ')?;
        (words.trim().eq_ignore_ascii_case("point match") && number.parse::<u32>().is_ok())
            .then_some(number)
    })
}

/// `list` in the game's own notation, line for line.
pub(super) fn expand(game: &Backgammon, list: &str) -> String {
    let mut reader = Reader { game: *game, text: String::new(), has_dice: false };
    for (_, line) in numbered_lines(list) {
        let line = line.split('#').next().unwrap_or_default().trim_end();
        if match_length(line).is_none() {
            reader.read_line(line);
        }
        reader.text.push('\n');
    }
    reader.text
}

struct Reader {
    game: Backgammon,
    text: String,
    /// Whether dice have been written as `31:`, which is then no move's number.
    has_dice: bool,
}

impl Reader {
    /// From the first thing that it cannot play, the line is left as it is.
    fn read_line(&mut self, line: &str) {
        let lower = line.to_ascii_lowercase();
        let words = words(&lower);
        let mut read = 0;
        while let Some(&(column, word)) = words.get(read) {
            let ahead: Vec<&str> =
                words[read..].iter().take(1 + MAX_STEPS).map(|it| it.1).collect();
            let Some(count) = self.read(&ahead, PlayerId::new(usize::from(column > SECOND_COLUMN)))
            else {
                match (dice(word), legs::read(word)) {
                    (Some((one, other)), _) if self.has_dice => self.write(Move::Dice(one, other)),
                    (_, Some(legs)) => self.write_up_to_refusal(&legs),
                    _ => {}
                }
                return self.text += &line[column..];
            };
            read += count;
        }
    }

    /// Plays what the first of `words` begins, and returns how many that took. `side` is whose column it is in.
    fn read(&mut self, words: &[&str], side: PlayerId) -> Option<usize> {
        let is_step = |word: &str| legs::read(word).is_some();
        match *words {
            [";", ..] => Some(1),
            [first, ..] if is_step(first) => self.read_steps(words),
            [first, ref rest @ ..]
                if let Some((one, other)) = dice(first)
                    && (self.has_dice
                        || self.game.dice().is_none()
                            && rest.first().is_none_or(|next| is_step(next))) =>
            {
                let (high, low) = (one.max(other), one.min(other));
                // The second player starts a game where the first column is left empty.
                let begins_line = !self.text.ends_with(';');
                let is_the_seconds =
                    self.game.phase == Phase::Opening && begins_line && side != PlayerId::FIRST;
                self.has_dice = true;
                self.roll(if is_the_seconds {
                    Move::Dice(low, high)
                } else {
                    Move::Dice(high, low)
                })
                .map(|()| 1)
            }
            ["roll", faces, ..] if let Ok(mv) = self.game.parse(&format!("roll {faces}")) => {
                self.roll(mv).map(|()| 2)
            }
            ["doubles", "=>", _, ..] => self.double().map(|()| 3),
            ["double" | "doubles", ..] => self.double().map(|()| 1),
            ["takes", ..] => self.play(Move::Take).map(|()| 1),
            ["drops" | "passes", ..] => self.play(Move::Drop).map(|()| 1),
            ["wins", points, "point" | "points", ..] => {
                if !matches!(self.game.phase, Phase::Opening | Phase::Over) {
                    self.play(Move::Concede(side.next(2), points.parse().ok()?))?;
                }
                Some(3)
            }
            ["and", "the", "match", ..] => Some(3),
            ["player", seat, "concedes", points, ..] => self
                .play(self.game.parse(&format!("player {seat} concedes {points}")).ok()?)
                .map(|()| 4),
            ["player", seat, "ends", ..] => {
                self.play(self.game.parse(&format!("player {seat} ends")).ok()?).map(|()| 3)
            }
            [first, ..] if is_move_number(first) => Some(1),
            [first, ..] => self.play(self.game.parse(first).ok()?).map(|()| 1),
            [] => None,
        }
    }

    /// The steps of a turn may be written in any order.
    fn read_steps(&mut self, words: &[&str]) -> Option<usize> {
        let all: Vec<Vec<Leg>> = words.iter().map_while(|word| legs::read(word)).collect();
        let (count, steps) = (1..=all.len()).rev().find_map(|count| {
            let legs = all[..count].concat();
            Some((count, steps(&self.game, &legs)?))
        })?;
        steps.into_iter().try_for_each(|mv| self.play(mv)).map(|()| count)
    }

    fn write_up_to_refusal(&mut self, legs: &[Leg]) {
        let (played, refused) = legs::up_to_refusal(&self.game, legs);
        played.into_iter().chain(refused).for_each(|mv| self.write(mv));
    }

    /// Nobody writes down that they could not move, or did not double.
    fn roll(&mut self, dice: Move) -> Option<()> {
        self.play(Move::Pass);
        self.play(Move::Roll);
        self.play(dice)
    }

    fn double(&mut self) -> Option<()> {
        self.play(Move::Pass);
        self.play(Move::Double)
    }

    fn play(&mut self, mv: Move) -> Option<()> {
        (is_concession(&self.game, mv) || self.game.check(mv).is_ok()).then_some(())?;
        self.game.apply(mv);
        self.write(mv);
        Some(())
    }

    fn write(&mut self, mv: Move) {
        self.text += &format!("{mv};");
    }
}

/// The words of `line`, and each `;`, with their columns.
pub(crate) fn words(line: &str) -> Vec<(usize, &str)> {
    let mut words = Vec::new();
    let mut column = 0;
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{feff}');
    for piece in line.split_inclusive(|c| is_gap(c) || c == ':') {
        let word = piece.trim_end_matches(is_gap);
        words.extend((!word.is_empty()).then_some((column, word)));
        words.extend(piece.ends_with(';').then_some((column + word.len(), ";")));
        column += piece.len();
    }
    words
}

/// `31:`, or `3-1:`.
pub(crate) fn dice(word: &str) -> Option<(u8, u8)> {
    match *word.as_bytes() {
        [one @ b'1'..=b'6', other @ b'1'..=b'6', b':']
        | [one @ b'1'..=b'6', b'-', other @ b'1'..=b'6', b':'] => Some((one - b'0', other - b'0')),
        _ => None,
    }
}

pub(crate) fn is_move_number(word: &str) -> bool {
    word.strip_suffix([')', '.', ':']).is_some_and(|number| number.parse::<u32>().is_ok())
}

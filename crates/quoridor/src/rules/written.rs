//! A position on one line: `d4f4e7 / a2a8 / e4 e6 / 7 8 / 2`. The parts are the horizontal fences, the
//! vertical ones, the pawns, the fences in hand and the player to move.

use parlour_game_host::prelude::text::quoted;
use parlour_game_host::prelude::*;

use super::notation::square;
use super::{Fence, Orientation, Quoridor, Square};

const ORIENTATIONS: [Orientation; 2] = [Orientation::Horizontal, Orientation::Vertical];

pub(super) fn write(game: &Quoridor) -> String {
    let [horizontal, vertical] = ORIENTATIONS.map(|orientation| {
        let slots = game.fences().filter(|fence| fence.orientation == orientation);
        slots.map(|fence| fence.slot.to_string()).collect::<String>()
    });
    let pawns = Vec::from_iter(game.pawns.values().iter().map(Square::to_string)).join(" ");
    let hands = Vec::from_iter(game.fences_left.values().iter().map(u8::to_string)).join(" ");
    let line = format!("{horizontal} / {vertical} / {pawns} / {hands} / {}", game.mover.number());
    line.trim_start().replace("  ", " ")
}

fn parts(text: &str) -> Option<[&str; 5]> {
    text.split('/').map(str::trim).take(6).collect::<Vec<_>>().try_into().ok()
}

/// The number of pawns, if `text` has the look of a position.
pub(super) fn players(text: &str) -> Option<usize> {
    let [_, _, pawns, ..] = parts(text)?;
    let begins_with_a_square =
        matches!(pawns.as_bytes(), [file, b'0'..=b'9', ..] if file.is_ascii_alphabetic());
    begins_with_a_square.then(|| pawns.matches(char::is_alphabetic).count())
}

/// Squares with or without anything between them. A dash stands for none.
fn squares(text: &str) -> Result<Vec<Square>, Refusal> {
    let mut names: Vec<String> = Vec::new();
    for c in text.chars().filter(|c| !c.is_whitespace() && !matches!(c, ',' | '-')) {
        match names.last_mut().filter(|_| c.is_ascii_digit()) {
            Some(name) => name.push(c),
            None => names.push(c.to_ascii_lowercase().into()),
        }
    }
    let read = |name: &String| {
        square(name.as_bytes()).map_err(|_| Refusal::new(format!("{} is no square", quoted(name))))
    };
    names.iter().map(read).collect()
}

/// `start` has the board, the players and the fences that each began with.
pub(super) fn read(text: &str, start: Quoridor) -> Result<Quoridor, Refusal> {
    let [horizontal, vertical, pawns, hands, mover] = parts(text).ok_or_else(|| {
        Refusal::new("it needs five parts: horizontal fences / vertical ones / pawns / fences in hand / the mover")
    })?;
    let mut game = start;
    place_pawns(&mut game, &squares(pawns)?)?;
    for (slots, orientation) in [horizontal, vertical].into_iter().zip(ORIENTATIONS) {
        for fence in squares(slots)?.into_iter().map(|slot| Fence { slot, orientation }) {
            if let Some(obstacle) = game.obstacle(fence) {
                return Err(Refusal::new(format!("the fence {fence}: {obstacle}")));
            }
            game.board = game.board.with_fence(fence);
        }
    }
    fill_hands(&mut game, hands)?;
    let players = game.pawns.count();
    let seat = game.players().find(|player| mover == player.number().to_string());
    game.mover =
        seat.ok_or_else(|| Refusal::new(format!("the mover is a player from 1 to {players}")))?;
    Ok(game)
}

fn place_pawns(game: &mut Quoridor, pawns: &[Square]) -> Result<(), Refusal> {
    if pawns.len() != game.pawns.count() {
        return Err(Refusal::new(format!("it needs {} pawns", game.pawns.count())));
    }
    for (player, &pawn) in game.players().zip(pawns) {
        let fault = match () {
            () if !game.board.squares().contains(pawn) => "is off the board",
            () if pawns[..player.index()].contains(&pawn) => "shares its square",
            () if game.board.edge(game.goal(player)).contains(pawn) => "has already won",
            () => {
                game.pawns[player] = pawn;
                continue;
            }
        };
        return Err(Refusal::new(format!("the pawn on {pawn} {fault}")));
    }
    Ok(())
}

fn fill_hands(game: &mut Quoridor, text: &str) -> Result<(), Refusal> {
    let (players, each) = (game.pawns.count(), game.fences_left[game.mover]);
    let numbers = text.split([' ', ',', '\t', '\u{a0}']).filter(|word| !word.is_empty());
    let hands: Option<Vec<u8>> =
        numbers.map(|word| word.parse().ok().filter(|&it| it <= each)).collect();
    let hands = hands.filter(|hands| hands.len() == players).ok_or_else(|| {
        Refusal::new(format!("each of {players} players has 0 to {each} fences in hand"))
    })?;
    let (all, most) = (
        game.fences().count() + usize::from(hands.iter().sum::<u8>()),
        players * usize::from(each),
    );
    if all > most {
        return Err(Refusal::new(format!("it has {all} fences, and the game only {most}")));
    }
    game.players().zip(hands).for_each(|(player, hand)| game.fences_left[player] = hand);
    Ok(())
}

//! The legal moves, each with the four outputs that add up to its score.

use parlour_game_ai::network::Encoded;
use parlour_game_host::prelude::*;

use super::frame::{is_sideways, offset, turn};
use super::survey::Survey;
use crate::ai::learned::traits::traits_by_slot;
use crate::rules::{Fences, Squares};
use crate::{Move, Quoridor, Square};

/// The slots within three steps of a pawn, and one more for all the others.
const NEAR_SLOTS: u16 = 37;

/// Where each group of outputs begins, after the players' scores.
pub(super) mod output {
    pub(super) const HARM: u16 = 4;
    pub(super) const TRAITS: u16 = HARM + 128;
    pub(super) const NEAR_RIVAL: u16 = TRAITS + 96;
    pub(super) const NEAR_MOVER: u16 = NEAR_RIVAL + 2 * super::NEAR_SLOTS;
    pub(super) const DIRECTION: u16 = NEAR_MOVER + 2 * super::NEAR_SLOTS;
    pub(super) const PROGRESS: u16 = DIRECTION + 25;
    pub(super) const LANDING_ON: u16 = PROGRESS + 7;
    pub(super) const BESIDE: u16 = LANDING_ON + 8;
    pub(in super::super) const END: u16 = BESIDE + 16;
}

/// By the steps of a detour.
const SEVERITY: [u8; 6] = [0, 1, 2, 3, 3, 3];

#[inline(always)]
pub(super) fn list(survey: &Survey<'_>, encoded: &mut Encoded<Move>) {
    add_pawn_moves(survey, encoded);
    add_fences(survey, encoded);
    if encoded.moves.is_empty() {
        encoded.moves.push(Move::Pass);
        encoded.terms.push([output::PROGRESS; 4]);
    }
}

#[inline(always)]
fn add_pawn_moves(
    Survey { game, runners, rival, fallbacks }: &Survey<'_>,
    encoded: &mut Encoded<Move>,
) {
    let (pawn, goal) = (game.pawn(game.mover), game.goal(game.mover));
    let ways = &runners[0].outlook.ways;
    for landing in game.pawn_moves() {
        let (right, ahead) = offset(goal, pawn, landing);
        let progress = match right.abs() + ahead.abs() {
            1 => u8::from(ways.squares.contains(landing)),
            _ => {
                let after = game.board.distance(landing, goal).unwrap_or(ways.distance);
                2 + (ways.distance + 2).saturating_sub(after).min(4)
            }
        };
        let on = [fallbacks[0].squares, runners[*rival].outlook.ways.squares, ways.squares]
            .iter()
            .fold(0, |bits, squares| 2 * bits + u16::from(squares.contains(landing)));
        let neighbours = game.board.neighbours(Squares::of(landing));
        let beside = runners[1..].iter().fold(u16::from(ways.distance <= 2), |bits, runner| {
            2 * bits + u16::from(neighbours.contains(game.pawn(runner.player)))
        });
        encoded.moves.push(Move::Pawn(landing));
        encoded.terms.push([
            output::DIRECTION + ((ahead + 2) * 5 + right + 2) as u16,
            output::PROGRESS + u16::from(progress),
            output::LANDING_ON + on,
            output::BESIDE + beside,
        ]);
    }
}

#[inline(always)]
fn add_fences(
    Survey { game, runners, rival, fallbacks }: &Survey<'_>,
    encoded: &mut Encoded<Move>,
) {
    let legal = runners.iter().fold(game.fitting_fences(), |all, it| all - it.outlook.forbidden);
    if legal.is_empty() {
        return;
    }
    let (mine, theirs) = (&runners[0].outlook, &runners[*rival].outlook);
    let worst = mine.worst.map_or(Fences::EMPTY, |(_, fence)| Fences::of(fence));
    let mut traits = traits_by_slot([
        mine.ways.across,
        theirs.ways.across,
        worst.clashes(),
        mine.hindering.clashes(),
        game.board.closing_slots(),
    ]);
    let mut harms = traits_by_slot([fallbacks[1].across]);
    for (place, runner) in runners.iter().enumerate() {
        for fence in runner.outlook.hindering {
            let severity = SEVERITY[usize::from(runner.outlook.detour(fence).min(5))];
            let (page, slot) = (fence.orientation as usize, fence.slot.index());
            match place {
                0 => traits[page][slot] += 32 * severity.min(2),
                _ => harms[page][slot] += severity << (2 * place - 1),
            }
        }
    }
    let nearby = [
        (
            near_slots(game, runners[*rival].player),
            usize::from(is_sideways(game.goal(runners[*rival].player))),
        ),
        (near_slots(game, game.mover), usize::from(is_sideways(game.goal(game.mover)))),
    ];
    for fence in legal {
        let (page, slot) = (fence.orientation as usize, fence.slot.index());
        let near = |(slots, turned): &([u8; 128], usize)| {
            (page ^ turned) as u16 * NEAR_SLOTS + u16::from(slots[slot])
        };
        let (near_rival, near_mover) = (near(&nearby[0]), near(&nearby[1]));
        encoded.moves.push(Move::Fence(fence));
        encoded.terms.push([
            output::HARM + u16::from(harms[page][slot]),
            output::TRAITS + u16::from(traits[page][slot]),
            output::NEAR_RIVAL + near_rival,
            output::NEAR_MOVER + near_mover,
        ]);
    }
}

/// For each slot, 1 to 36 by where it lies from `player`'s pawn, or 0 if it is not near.
#[inline(always)]
fn near_slots(game: &Quoridor, player: PlayerId) -> [u8; 128] {
    let (pawn, goal) = (game.pawn(player), game.goal(player));
    let mut slots = [0; 128];
    for row in pawn.row().saturating_sub(3)..pawn.row() + 3 {
        for file in pawn.file().saturating_sub(3)..pawn.file() + 3 {
            let Some(slot) = Square::new(file, row) else { break };
            // In half squares, since a slot's centre lies between squares.
            let apart = |slot: u8, pawn: u8| 2 * (i32::from(slot) - i32::from(pawn)) + 1;
            let (right, ahead) = turn(goal, apart(file, pawn.file()), apart(row, pawn.row()));
            slots[slot.index()] = (1 + (ahead + 5) / 2 * 6 + (right + 5) / 2) as u8;
        }
    }
    slots
}

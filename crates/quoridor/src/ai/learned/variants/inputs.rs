//! The inputs: the board from the mover's side, and then numbers for each player in turn.

use parlour_game_ai::network::{Encoding, PlaneWriter, Scale};

use super::frame::{Frame, offset};
use super::survey::{Runner, Survey};
use crate::Quoridor;
use crate::rules::Squares;

/// A pawn and its shortest ways for each side of the board, and then the fences.
const BOARD_PLANES: usize = 10;

const TABLE_BITS: usize = 32;
const RUNNER_BITS: usize = 184;

const DISTANCE: Scale =
    Scale::new(&[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 18, 21, 24, 28, 33], 7);
const LEAD: Scale = Scale::new(&[-14, -10, -7, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 7, 10], -1);
const FENCES: Scale = Scale::new(&[1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 19], 2);
const DETOUR: Scale = Scale::new(&[1, 2, 3, 4, 5, 7, 9, 12, 16], 1);
const COUNT: Scale = Scale::new(&[1, 2, 3, 5, 7, 10, 14], 3);
const SPARE_FENCES: Scale = Scale::new(&[-8, -5, -3, -2, -1, 0, 1, 2, 3, 4, 6], 0);

#[inline(always)]
pub(super) fn write(survey: &Survey<'_>, planes: &mut Vec<u128>) {
    let Survey { game, runners, .. } = survey;
    planes.resize(Quoridor::PLANES, 0);
    let (board, numbers) = planes.split_at_mut(BOARD_PLANES);
    let goal = game.goal(game.mover);
    let frame = Frame::new(game.size(), goal);
    let side = |runner: &Runner| (game.goal(runner.player) as usize + 4 - goal as usize) % 4;
    for runner in runners {
        board[2 * side(runner)] = frame.squares(Squares::of(game.pawn(runner.player)));
        board[2 * side(runner) + 1] = frame.squares(runner.outlook.ways.squares);
    }
    board[8..].copy_from_slice(&frame.fences(game.board.fences()));

    let mut writer = PlaneWriter::new(numbers);
    writer.bits(1 << (game.size() / 2 - 1), 5);
    writer.bits(1 << (runners.len() - 2), 3);
    writer.bits(runners.iter().map(|runner| 1 << side(runner)).sum(), 4);
    writer.number(&FENCES, game.fences_left.values().iter().sum::<u8>());
    writer.number(&COUNT, game.board.fences().len() as u8 / 2);
    for (place, runner) in runners.iter().enumerate() {
        writer.go_to(TABLE_BITS + place * RUNNER_BITS);
        write_runner(survey, runner, &mut writer);
    }
}

#[inline(always)]
fn write_runner(
    Survey { game, runners, .. }: &Survey<'_>,
    runner: &Runner,
    writer: &mut PlaneWriter<'_>,
) {
    let Runner { player, ref outlook, facing, threat, .. } = *runner;
    let others = || runners.iter().filter(|other| other.player != player);
    let distance = |runner: &Runner| f32::from(runner.outlook.ways.distance);
    let least = |steps: &dyn Fn(&Runner) -> f32| others().map(steps).fold(f32::MAX, f32::min);
    let lead = least(&distance) - distance(runner);
    let (pawn, goal, fences) = (game.pawn(player), game.goal(player), game.fences_left(player));
    let richest = others().map(|other| game.fences_left(other.player)).max().unwrap_or_default();
    let reach = game.board.reach(pawn, goal);

    writer.number(&DISTANCE, outlook.ways.distance);
    writer.number(&LEAD, lead);
    writer.number(&LEAD, lead - f32::from(threat));
    writer.number(
        &LEAD,
        least(&|other| distance(other) + f32::from(other.threat)) - distance(runner),
    );
    writer.number(&FENCES, fences);
    writer.number(&FENCES, facing);
    writer.number(&SPARE_FENCES, f32::from(fences) - f32::from(richest));
    writer.number(&DETOUR, threat);
    writer.number(&DETOUR, reach.farthest - outlook.ways.distance);
    writer.number(&COUNT, if facing > 0 { outlook.hindering.len() as u8 } else { 0 });
    writer.number(&COUNT, (reach.squares & game.board.edge(goal)).len() as u8);
    writer.bar(outlook.forbidden.len() as u8, 3);
    // Whether two pawns are an odd number of steps apart decides who gets to jump.
    let (mut near, mut odd, mut in_the_way) = (0, 0, 0);
    for (n, other) in others().enumerate() {
        let other = game.pawn(other.player);
        let (right, ahead) = offset(goal, pawn, other);
        if right.abs() <= 2 && (-2..=4).contains(&ahead) {
            near |= 1 << ((ahead + 2) * 5 + right + 2);
        }
        odd |= u64::from((right + ahead) % 2 != 0) << n;
        in_the_way |= u64::from(outlook.ways.squares.contains(other)) << n;
    }
    writer.bits(near, 35);
    writer.bits(odd, 3);
    writer.bits(in_the_way, 3);
}

//! Seeded random games at every size and player count, checked against the slow twin.

use std::collections::{BTreeSet, HashMap};

use parlour_game_core::{Game, Rng};
use parlour_quoridor::{Fence, Move, Orientation, Quoridor, Side, Square};

use crate::game;
use crate::twin::{DIRECTIONS, Twin};

fn squares(size: u8) -> impl Iterator<Item = Square> {
    (0..size).flat_map(move |file| (0..size).filter_map(move |row| Square::new(file, row)))
}

fn every_conceivable_move() -> impl Iterator<Item = Move> {
    let fence = |slot, orientation| Move::Fence(Fence { slot, orientation });
    let on = move |square| {
        [
            Move::Pawn(square),
            fence(square, Orientation::Horizontal),
            fence(square, Orientation::Vertical),
        ]
    };
    squares(11).flat_map(on).chain([Move::Pass])
}

fn compare(position: &Quoridor, twin: &Twin, history: &str) {
    let (legal, expected) = (position.moves(), twin.legal());
    assert_eq!(legal.iter().map(Move::to_string).collect::<BTreeSet<_>>(), expected, "{history}");
    assert_eq!(legal.len(), expected.len(), "a move is listed twice: {history}");
    for mv in every_conceivable_move() {
        assert_eq!(position.check(mv).is_ok(), legal.contains(&mv), "{mv} after {history}");
    }
    assert!(legal.iter().all(|&mv| mv.to_string().parse() == Ok(mv)), "{history}");
    let winner = position.outcome().and_then(|outcome| outcome.winners().iter().next());
    assert_eq!(winner.map(|winner| winner.index()), twin.winner(), "{history}");
    for player in position.players() {
        let expected = twin.distance(twin.pawns[player.index()], twin.goals[player.index()]);
        assert_eq!(Some(position.distance(player)), expected, "{history}");
    }
}

fn compare_all_distances(position: &Quoridor, twin: &Twin, history: &str) {
    for (side, direction) in Side::ALL.into_iter().zip(DIRECTIONS) {
        let distances = position.distances(side);
        for square in squares(position.size()) {
            let expected = twin.distance((square.file().into(), square.row().into()), direction);
            assert_eq!(distances.from(square), expected, "{square} to {side:?} after {history}");
        }
    }
}

#[test]
fn the_fast_rules_agree_with_the_slow_twin() {
    let mut rng = Rng::new(1);
    for (size, games) in [(3, 60), (5, 30), (7, 6), (9, 2), (11, 1)] {
        for players in (2..=4).flat_map(|players| std::iter::repeat_n(players, games)) {
            let fences = if size > 7 { 20 } else { rng.below(9) as i64 };
            let settings = [("size", &*size.to_string()), ("fences", &*fences.to_string())];
            let (mut position, mut twin) =
                (*game(players, &settings, "").position(), Twin::new(players, size, fences));
            let mut history = format!("--players {players} {settings:?}:");
            for _ in 0..80 {
                compare(&position, &twin, &history);
                // Uniform play would spend every fence before the pawns meet.
                let moves = position.moves();
                let eager = moves.iter().copied().min_by_key(|&mv| !matches!(mv, Move::Pawn(square) if square.file().abs_diff(size as u8 / 2) + square.row().abs_diff(size as u8 / 2) < size as u8 / 2));
                let Some(mv) = eager.filter(|_| rng.below(3) == 0).or(rng.pick(&moves)) else {
                    break;
                };
                position.apply(mv);
                twin.play(&mv.to_string());
                history += &format!(" {mv}");
            }
            compare_all_distances(&position, &twin, &history);
        }
    }
}

#[test]
fn a_random_move_is_uniform_over_the_legal_ones() {
    for (size, fences, moves) in [
        ("5", "6", "b1v c1v b4v c4v"),
        ("5", "0", ""),
        ("5", "1", "c1h a1v"),
        ("5", "0", "c2 c4 c3"),
        ("11", "0", "e1 g11 d1 h11 c1 i11 b1 j11 a1 k11"),
        ("11", "0", "e1 g11 d1 h11 c1 i11 b1 j11 a1 k11 a2"),
    ] {
        let position = *game(2, &[("size", size), ("fences", fences)], moves).position();
        let (mut rng, mut counts) = (Rng::new(2), HashMap::new());
        let legal = position.moves();
        for _ in 0..legal.len() * 2000 {
            *counts.entry(position.random_move(&mut rng, &mut Vec::new())).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), legal.len(), "{moves}");
        assert!(legal.iter().all(|mv| (1800..2200).contains(&counts[mv])), "{moves}: {counts:?}");
    }
}

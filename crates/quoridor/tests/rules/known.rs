//! One test for each rule, and the known values.

use parlour_game_core::{Game, Outcome, Perft, PlayerId, Setup};
use parlour_quoridor::{Move, Quoridor, Side, Square};
use serde_json::json;

use crate::game;

fn refusal(moves: &str, refused: &str) -> String {
    game(2, &[], moves).play_text(refused).unwrap_err().to_string()
}

fn landings(players: usize, moves: &str) -> String {
    let legal = game(players, &[], moves).position().moves();
    let mut squares: Vec<_> =
        legal.iter().filter(|mv| matches!(mv, Move::Pawn(_))).map(Move::to_string).collect();
    squares.sort();
    squares.join(" ")
}

#[test]
fn perft_from_the_start_has_the_known_counts() {
    let start = *game(2, &[], "").position();
    let counts = [1, 2, 3, 4]
        .map(|depth| Perft::new(if depth == 4 { 1 << 22 } else { 0 }).count(&start, depth));
    assert_eq!(counts, [131, 16_677, 2_062_264, 247_569_030]);
}

#[test]
fn pawns_start_in_the_middle_of_their_sides() {
    let pawns = |players| game(players, &[], "").position().to_json()["pawns"].clone();
    assert_eq!(pawns(2), json!(["e1", "e9"]));
    assert_eq!(pawns(3), json!(["e1", "a5", "e9"]));
    assert_eq!(pawns(4), json!(["e1", "a5", "e9", "i5"]));
}

#[test]
fn the_usual_number_of_fences_follows_the_size_and_the_players() {
    for (players, size, fences) in
        [(2, "9", 10), (3, "9", 6), (4, "9", 5), (2, "11", 12), (3, "3", 2)]
    {
        assert_eq!(
            Setup::of::<Quoridor>(players, &[("size", size)]).unwrap().number("fences"),
            fences
        );
    }
}

#[test]
fn a_pawn_jumps_straight_over_a_neighbour() {
    assert_eq!(landings(2, "e2 e8 e3 e7 e4 e6 e5"), "d6 e4 e7 f6");
}

#[test]
fn a_fence_behind_the_neighbour_turns_the_jump_aside() {
    assert_eq!(landings(2, "e2 e8 e3 e7 e4 e6 e5 e6h"), "d5 d6 e4 f5 f6");
    assert_eq!(landings(2, "e2 e8 e3 e7 e4 e6 e5 e6h a1h d6v"), "d5 e4 f5 f6");
}

#[test]
fn the_edge_behind_the_neighbour_turns_the_jump_aside() {
    assert_eq!(landings(2, "e2 d9 e3 e9 e4 d9 e5 e9 e6 d9 e7 e9 e8 a1h"), "d8 d9 e7 f8 f9");
}

#[test]
fn two_pawns_are_never_jumped() {
    assert_eq!(landings(4, "e2 b5 d9 h5 e3 c5 e9 g5 e4 d5 e8 f5 e5"), "c5 d4 d6 e4 e6");
}

#[test]
fn a_fence_may_not_cut_off_any_pawn() {
    assert_eq!(refusal("d1v e1v", "e2h"), "it would shut player 1 in");
}

#[test]
fn each_refusal_names_its_rule() {
    assert_eq!(refusal("e3v", "e3h"), "it crosses the fence e3v");
    assert_eq!(refusal("e3h", "f3h"), "it overlaps the fence e3h");
    assert_eq!(refusal("", "i3h"), "it would stick out of the board");
    assert_eq!(refusal("", "j1"), "it is off the board");
    assert_eq!(refusal("e1h e8", "e2"), "a fence stands between e1 and e2");
    assert_eq!(refusal("", "d2"), "the pawn on e1 cannot step or jump there");
    assert_eq!(refusal("", "pass"), "only a player with no other move may pass");
    let none_left = game(2, &[("fences", "0")], "").play_text("e3h").unwrap_err();
    assert_eq!(none_left.to_string(), "player 1 has no fences left");
}

#[test]
fn a_player_with_no_legal_move_passes() {
    let moves = "a1v b3 c2h d3 a3h c3 c4 d4 c2 d4h c1v b1h b2 b3 c3 d3 a3 a2h e3 c3";
    let stuck = *game(4, &[("size", "5"), ("fences", "2")], moves).position();
    assert_eq!(stuck.moves(), [Move::Pass]);
    assert_eq!(stuck.formality(), Some(Move::Pass));
}

#[test]
fn reaching_the_far_side_wins() {
    let won = game(2, &[("size", "3")], "a1 c3 a2 b3 a3");
    assert_eq!(won.outcome(), Some(Outcome::win(PlayerId::FIRST, 2)));
    assert_eq!(won.position().moves(), []);
}

#[test]
fn the_third_occurrence_of_a_position_draws() {
    let mut shuffling = game(2, &[], "d1 d9 e1 e9 d1 d9 e1");
    assert_eq!(shuffling.outcome(), None);
    shuffling.play_text("e9").unwrap();
    assert_eq!(shuffling.outcome(), Some(Outcome::draw(2)));
    shuffling.undo();
    shuffling.play_list("d8 d1 d9").unwrap();
    assert_eq!(
        shuffling.outcome(),
        Some(Outcome::draw(2)),
        "d1 against d9 has now occurred three times"
    );
}

#[test]
fn a_fence_may_be_written_with_its_letter_first() {
    assert_eq!("he3".parse::<Move>(), "e3h".parse());
    assert_eq!("vh3".parse::<Move>().unwrap().to_string(), "h3v");
    assert_eq!("h3".parse(), Ok(Move::Pawn(Square::new(7, 2).unwrap())));
    for nonsense in ["", "h", "v", "hh", "e0", "e", "3e", "e03", "é2", "e100", "he3h"] {
        assert!(nonsense.parse::<Move>().is_err(), "{nonsense:?}");
    }
}

#[test]
fn distances_count_fences_and_ignore_pawns() {
    let position = *game(2, &[], "e3h").position();
    assert_eq!(position.to_json()["distances"], json!([9, 9]));
    assert_eq!(position.distances(Side::West).from(Square::new(4, 0).unwrap()), Some(4));
    assert_eq!(position.distances(Side::West).from(Square::new(9, 0).unwrap()), None);
}

#[test]
fn generating_moves_allocates_nothing() {
    let position = *game(2, &[], "d1v e1v c3h f4v d6h").position();
    let mut moves = Vec::with_capacity(256);
    assert_eq!(allocation_counter::measure(|| position.legal_moves(&mut moves)).count_total, 0);
    assert!(moves.len() > 100);
}

//! The rules' known values.

use parlour_four_in_a_row::FourInARow;
use parlour_game_core::Perft;
use parlour_game_host::prelude::*;

fn after(moves: &str) -> Timeline<FourInARow> {
    let mut game = Timeline::new(Setup::standard::<FourInARow>(), 0);
    game.play_list(moves).unwrap();
    game
}

#[test]
fn perft_7_has_the_known_count() {
    assert_eq!(Perft::new(0).count(after("").position(), 7), 823_536);
}

#[test]
fn four_in_any_direction_win() {
    for moves in
        ["1 2 1 2 1 2 1", "4 4 5 5 6 6 7", "2 3 3 4 4 5 4 5 5 7 5", "6 5 5 4 4 3 4 3 3 1 3"]
    {
        assert_eq!(after(moves).outcome(), Some(Outcome::win(PlayerId::FIRST, 2)), "{moves}");
    }
}

#[test]
fn a_line_does_not_run_from_the_top_of_one_column_into_the_next() {
    assert_eq!(after("2 1 2 1 1 7 7 1 1 6 1").outcome(), None);
}

#[test]
fn a_full_rack_is_a_draw_and_a_full_column_takes_no_more() {
    let moves =
        "1 2 1 2 1 2 2 1 2 1 2 1  3 4 3 4 3 4 4 3 4 3 4 3  5 6 5 6 5 6 6 5 6 5 6 5  7 7 7 7 7 7";
    assert_eq!(after(moves).outcome(), Some(Outcome::draw(2)));
    assert_eq!(after("1 1 1 1 1 1").play_text("1").unwrap_err().to_string(), "that column is full");
}

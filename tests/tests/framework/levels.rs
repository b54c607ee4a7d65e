//! What every game's levels have in common.

use crate::suggestion;

fn choices(moves: &str, level: usize) -> impl Iterator<Item = String> {
    let list = format!("# game=four-in-a-row\n{moves}");
    (0..40).map(move |seed| suggestion(&list, &format!("level{level}"), seed).mv)
}

#[test]
fn from_level_3_up_a_loss_in_one_is_stopped_and_a_win_in_one_is_taken() {
    for level in 3..=6 {
        assert!(choices("2 2 4 2 4 1 4", level).all(|mv| mv == "4"), "level {level}");
        assert!(choices("2 2 4 2 4 1 4 7", level).all(|mv| mv == "4"), "level {level}");
    }
}

#[test]
fn the_lowest_level_overlooks_a_threat_now_and_then() {
    let stopped = choices("2 2 4 2 4 1 4", 1).filter(|mv| mv == "4").count();
    assert!((5..35).contains(&stopped), "{stopped} of 40");
}

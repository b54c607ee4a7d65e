//! Partners and solitaires at the table.

use parlour_tests::{Driver, saved_game};

const TABLE: [&str; 4] = ["human", "level3", "level3", "level3"];

#[test]
fn the_set_up_names_the_sides_and_offers_the_games_own_player() {
    let mut driver = Driver::brisk();
    driver.node("Play Relay").scroll_to_me();
    (0..5).for_each(|_| driver.settle());
    driver.click("Play Relay");
    assert!(driver.has("Seats 1 and 3 against seats 2 and 4"));
    driver.click("Who sits in seat 2");
    assert!(driver.has("Whimsical"));
}

#[test]
fn a_partners_win_is_yours() {
    let driver = Driver::opening(&saved_game("relay", &[], &TABLE, "1 1 1 1 1 1 2 2 2 2 2"));
    assert!(driver.has("Your side wins!"));
}

#[test]
fn a_solitaires_hint_result_and_review_speak_of_its_score() {
    let mut driver = Driver::opening(&saved_game("harvest", &[], &["human"], "right right right"));
    driver.click("Hint");
    driver.wait_for("With best play, this is a certain score of 21.");

    let moves = "right right right left left left";
    let mut driver = Driver::opening(&saved_game("harvest", &[], &["human"], moves));
    assert!(driver.has("Final score: 21"));
    driver.click("Review the game");
    driver.wait_for("3. Ann: right –6");
    assert!(driver.has("Plot of the expected score"));
}

//! The Liar's Dice table.

use parlour_tests::{Driver, registry, saved_game};

/// Ann holds two fours, and Bob, who has bid three fives, a one and a five.
fn doubted(settings: &str) -> Driver {
    let moves = "roll 4; roll 4; roll 1; roll 5; bid 1x4; bid 3x5";
    let game = saved_game("liars-dice", &[("dice", "2")], &["human", "level1"], moves);
    let mut driver = Driver::launch(registry(), settings, Some(&game));
    assert!(driver.has("Die 2 of Bob: hidden"));
    driver.click("Liar!");
    driver
}

#[test]
fn a_call_lifts_the_cups_counts_the_dice_and_waits_to_be_read() {
    let mut driver = doubted("{}");
    assert!(driver.has("Ann doubts that there are 3 fives.") && driver.has("Die 2 of Bob: 5"));
    driver.wait_for("The bid was a lie");
    driver.harness.run_steps(400);
    assert!(driver.has("The bid was a lie") && driver.saved_moves().len() == 7);
    driver.click("Continue");
    driver.wait_for("Die 1 of Bob: hidden");
}

#[test]
fn with_reduced_motion_the_count_is_shown_at_once() {
    assert!(doubted(r#"{"reduced_motion": true}"#).has("The bid was a lie"));
}

#[test]
fn at_the_end_the_dice_stay_in_view_and_the_last_call_is_told() {
    let moves = "roll 4; roll 5; bid 1x4; bid 2x5";
    let game = saved_game("liars-dice", &[("dice", "1")], &["human", "level1"], moves);
    let mut driver = Driver::opening(&game);
    driver.click("Liar!");
    driver.click("See the table");
    assert!(driver.has("Die 1 of Ann: 4") && driver.has("Die 1 of Bob: 5"));
    assert!(!driver.has("No bid yet"));
}

#[test]
fn rolls_are_not_counted_as_moves_and_a_game_is_kept_only_once_the_person_has_moved() {
    let mut driver = Driver::brisk();
    driver.click("Play Liar's Dice");
    driver.click("Start the game");
    driver.wait_for("Your turn, *");
    assert!(driver.library().is_empty());

    let rolled = saved_game("liars-dice", &[], &["human"; 2], &"roll 2;".repeat(10));
    driver.send(egui::Event::Paste(rolled));
    driver.click("I am *");
    driver.click("Bid *");
    driver.click("‹ Games");
    driver.wait_for("Unfinished, 1 move · *");
}

#[test]
fn after_a_showdown_an_undo_or_a_redo_the_screen_is_claimed_anew() {
    let moves = "roll 4; roll 4; roll 1; roll 5; bid 1x4";
    let game = saved_game("liars-dice", &[("dice", "2")], &["human"; 2], moves);
    let mut driver = Driver::launch(registry(), r#"{"reduced_motion": true}"#, Some(&game));
    let is_all_hidden = |driver: &Driver| driver.names("Die *") == driver.names("Die *: hidden");
    driver.click("I am Bob");
    driver.click("Liar!");
    driver.click("Continue");
    driver
        .wait_until("the next round", |driver| driver.has("*Bob to move") || driver.has("I am *"));
    assert!(is_all_hidden(&driver));
    driver.click("I am Bob");
    driver.click("Bid *");
    for button in ["Undo", "Redo"] {
        driver.click(button);
        assert!(is_all_hidden(&driver) && driver.has("I am *"), "{button}");
    }
}

#[test]
fn nothing_tells_who_loses_a_die_before_the_count_does() {
    let game = saved_game(
        "liars-dice",
        &[("dice", "2")],
        &["human", "level1"],
        "roll 2; roll 3; roll 5; roll 5; bid 1x2; bid 2x5",
    );
    let mut driver = Driver::launch(parlour_tests::registry(), r#"{"pace": "slow"}"#, Some(&game));
    let is_told =
        |driver: &Driver| ["*loses a die*", "Player 1 Ann, *Dice 1"].map(|words| driver.has(words));
    driver.click("Liar!");
    driver.wait_for("Ann doubts that there are *");
    assert_eq!(is_told(&driver), [false; 2]);
    driver.wait_for("The bid was true");
    assert_eq!(is_told(&driver), [true; 2]);
}

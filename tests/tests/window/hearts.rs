//! The Hearts table.

use parlour_tests::{Driver, registry, saved_game};

/// Each player holds one whole suit, and Ann the clubs.
fn dealt(settings: &[(&str, &str)], seats: [&str; 4], moves: &str) -> Driver {
    let deal: String = "23456789TJQKA"
        .chars()
        .flat_map(|rank| "CDHS".chars().map(move |suit| format!("deal {rank}{suit};")))
        .collect();
    let game = saved_game("hearts", settings, &seats, &(deal + moves));
    Driver::launch(registry(), r#"{"reduced_motion": true}"#, Some(&game))
}

/// In a fan, the next card covers the middle of this one.
fn click_card(driver: &mut Driver, name: &str) {
    driver.wait_for(name);
    driver.settle();
    driver.click_at(driver.node(name).rect().lerp_inside([0.25, 0.4]));
}

const SEATS: [&str; 4] = ["human", "random", "random", "random"];

#[test]
fn three_cards_are_chosen_and_then_passed_together() {
    let mut driver = dealt(&[], SEATS, "");
    assert!(driver.has("Choose three cards to pass left.") && !driver.has("Two of diamonds"));
    for card in ["Ace of clubs", "King of clubs", "Queen of clubs", "King of clubs, chosen"] {
        click_card(&mut driver, card);
    }
    assert!(!driver.can("Pass to Bob"));
    click_card(&mut driver, "Jack of clubs");
    driver.click("Pass to Bob");
    assert_eq!(driver.saved_moves()[52..55], ["pass AC", "pass QC", "pass JC"]);
    driver.wait_for("Lead the two of clubs.");
    assert_eq!((driver.names("* of spades").len(), driver.has("Ace of clubs")), (3, false));
}

#[test]
fn a_hint_names_all_three_cards_to_pass() {
    let mut driver = dealt(&[], SEATS, "");
    driver.click("Hint");
    driver.wait_for("*the * of clubs, the * of clubs and the * of clubs to Bob*");
}

#[test]
fn a_card_that_may_not_be_played_says_why_and_the_last_trick_stays_in_view() {
    let mut driver = dealt(&[("passing", "off")], SEATS, "");
    driver.hover("Ace of clubs");
    driver.wait_for("The two of clubs leads the first trick.");
    click_card(&mut driver, "Two of clubs");
    driver.wait_for("Lead any card.");
    click_card(&mut driver, "Ace of clubs");
    driver.wait_for("Two of clubs, in the last trick");
}

#[test]
fn the_moon_is_a_big_moment_that_waits_to_be_read() {
    let tricks: String =
        "23456789TJQK".chars().map(|rank| format!("{rank}C {rank}D {rank}H {rank}S ")).collect();
    let mut driver = dealt(&[("passing", "off")], SEATS, &tricks);
    click_card(&mut driver, "Ace of clubs");
    driver.wait_for("Ann shoots the moon!");
    driver.click("Continue");
    driver.wait_for("*1,*moon,*26,*26,*26*");
}

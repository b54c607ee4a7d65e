//! The guided first game.

use parlour_game_host::{Entry, Registry};
use parlour_tests::{Driver, registry};

const ARROW: &str = "The arrow points here";

/// Reads each step and clicks where the arrow points, to the last step. Returns the number of clicks.
fn follow(driver: &mut Driver) -> usize {
    let mut clicks = 0;
    loop {
        driver.wait_for("Step * of *");
        driver.settle();
        if driver.has("Set up a game") {
            return clicks;
        } else if !driver.has("Do it for me") {
            let next = driver.node("Next").rect().center();
            driver.click_at(next);
        } else {
            driver.click(ARROW);
            clicks += 1;
        }
        assert!(clicks < 60, "the arrows lead nowhere: {:?}", driver.names("Step *"));
    }
}

fn begin(games: Registry, name: &str) -> Driver {
    let mut driver = Driver::launch(games, r#"{"pace": "instant", "reduced_motion": true}"#, None);
    driver.click(&format!("Play {name}"));
    driver.click("Play the guided game");
    driver
}

#[test]
fn the_arrows_lead_through_the_guided_game_of_every_game() {
    for entry in parlour_catalog::registry().entries() {
        let mut driver = begin(Registry::new().with(entry.clone()), entry.about().name);
        assert!(follow(&mut driver) >= 3, "{}", entry.about().name);
        assert!(driver.library().is_empty());
        driver.click("Set up a game");
        assert!(driver.has("Start the game") && !driver.has("Play the guided game"));
    }
}

#[test]
fn a_game_with_only_rules_is_guided_too() {
    let games = Registry::new().with(Entry::from_rules::<parlour_four_in_a_row::FourInARow>());
    assert_eq!(follow(&mut begin(games, "Four in a Row")), 4);
}

#[test]
fn another_move_than_the_one_asked_for_is_answered_and_not_made() {
    let mut driver = begin(registry(), "Four in a Row");
    driver.click("Next");
    driver.click("Column 1, row 1: empty");
    assert!(driver.has("Column 1, row 1: empty") && driver.has("Step 2 of *"));
    assert!(driver.has("That is allowed, but this step asks for another move."));
    driver.click("Do it for me");
    driver.wait_for("Step 3 of *");
    assert!(!driver.has("Column 4, row 1: empty"));
}

#[test]
fn it_is_offered_once_and_can_be_skipped_and_found_again() {
    let mut driver = begin(registry(), "Quoridor");
    driver.click("Skip the guide");
    let mut driver = driver.relaunch();
    driver.click("Play Quoridor");
    assert!(!driver.has("Play the guided game"));
    driver.click("Guided game");
    driver.wait_for("Step 1 of *");
}

#[test]
fn the_guide_says_when_it_has_moved_for_the_learner() {
    let mut driver = begin(registry(), "Irish Gauge");
    driver.click("Next");
    for step in ["Step 3 of *", "Step 4 of *"] {
        assert!(!driver.has("The guide moved for you: *"));
        driver.click("Do it for me");
        driver.wait_for(step);
    }
    assert!(driver.has("The guide moved for you: * passes*"));
}

//! Resigning one game of a match.

use parlour_tests::{Driver, saved_game};

/// Ann is on roll and hopelessly behind, with no checker off and all of them far from home.
const FACING_A_GAMMON: &str = "XGID=--------------O---------b-:0:0:1:21:0:0:0:7:10";

/// The same, but she has borne one off.
const FACING_A_LOSS: &str = "XGID=------N-----------------b-:0:0:1:21:0:0:0:7:10";

fn asked_to_resign(position: &str, opponent: &str) -> Driver {
    let game = saved_game("backgammon", &[("points", "7")], &["human", opponent], "");
    let mut game: serde_json::Value = serde_json::from_str(&game).unwrap();
    (game["format"], game["position"]) = (2.into(), position.into());
    let mut driver = Driver::opening(&game.to_string());
    ask_to_resign(&mut driver);
    driver
}

fn ask_to_resign(driver: &mut Driver) {
    driver.click("Game");
    driver.click("Resign…");
    assert!(driver.has("The whole match"));
}

fn concessions(driver: &Driver) -> Vec<String> {
    driver.saved_moves().into_iter().filter(|mv| mv.contains("concedes")).collect()
}

#[test]
fn a_computer_accepts_what_it_could_not_better_and_nothing_less() {
    let mut driver = asked_to_resign(FACING_A_GAMMON, "level1");
    driver.click("The game, for 1 point");
    driver.wait_for("Bob declines, and plays on.");
    assert_eq!(concessions(&driver), [""; 0]);
    ask_to_resign(&mut driver);
    driver.click("A gammon, for 2 points");
    driver.wait_for("Ann concedes. Bob wins a gammon, for 2 points.*");
    assert_eq!(concessions(&driver), ["player 1 concedes 2"]);

    let mut driver = asked_to_resign(FACING_A_LOSS, "level8");
    driver.click("The game, for 1 point");
    driver.wait_for("Ann concedes. Bob wins the game, for 1 point.*");
    assert!(driver.library()[0].result.is_none());
}

#[test]
fn a_person_is_asked_whether_they_accept() {
    let mut driver = asked_to_resign(FACING_A_GAMMON, "human");
    driver.click("The game, for 1 point");
    assert!(driver.has("Bob, Ann offers you the game, for 1 point."));
    driver.click("Play on");
    assert_eq!(concessions(&driver), [""; 0]);
    ask_to_resign(&mut driver);
    driver.click("A backgammon, for 3 points");
    driver.click("Accept");
    assert_eq!(concessions(&driver), ["player 1 concedes 3"]);
}

#[test]
fn the_whole_match_needs_no_acceptance() {
    let mut driver = asked_to_resign(FACING_A_GAMMON, "level1");
    driver.click("The whole match");
    assert_eq!(driver.library()[0].result.as_ref().unwrap().resigned, Some(1));
}

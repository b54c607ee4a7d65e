//! Following the others' turns.

use egui_kittest::kittest::NodeT;
use parlour_tests::{Driver, IRISH_AUCTIONS, IRISH_CUBES, saved_game};

/// It is Ann's turn again, after one of each of her rivals.
fn after_a_round() -> Driver {
    let round = "track GSW G11; done; track WLW K3; done; track BCD C11; track BCD D11; done";
    let moves = format!("{IRISH_CUBES}{IRISH_AUCTIONS}{round}");
    Driver::opening(&saved_game("irish-gauge", &[], &["human", "level1", "level1"], &moves))
}

#[test]
fn all_that_has_happened_since_the_persons_last_turn_stays_marked() {
    let driver = after_a_round();
    let is_marked = |hex| driver.node(hex).accesskit_node().description().is_some();
    assert_eq!(
        ["Hex G11", "Hex K3, Shannon", "Hex C11", "Hex D11"].map(is_marked),
        [false, true, true, true]
    );
}

#[test]
fn a_turn_is_one_entry_which_lights_its_place() {
    let mut driver = after_a_round();
    assert_eq!(driver.names("Cat *BCD*D11*").len(), 1);
    driver.hover("Cat *BCD*D11*");
    assert_eq!(driver.lit("Hex *"), ["Hex C11", "Hex D11"]);
}

#[test]
fn four_in_a_row_is_logged_in_words() {
    let driver = Driver::opening(&saved_game("four-in-a-row", &[], &["human"; 2], "4"));
    assert!(driver.has("Ann drops a disc into column 4."));
}

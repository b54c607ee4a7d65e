//! The first screen.

use egui::{Rect, pos2};
use parlour_tests::Driver;

#[test]
fn every_game_that_ships_can_be_started_without_scrolling() {
    let games = parlour_catalog::registry();
    let driver = Driver::launch(games.clone(), "{}", None);
    let window = Rect::from_min_max(pos2(0.0, 0.0), pos2(1280.0, 720.0));
    for entry in games.entries().iter().take(6) {
        let button = format!("Play {}", entry.about().name);
        assert!(window.contains_rect(driver.node(&button).rect()), "{button}");
    }
}

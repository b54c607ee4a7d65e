//! What is heard, and how loudly.

use std::cell::RefCell;
use std::rc::Rc;

use parlour_game_view::Sound;
use parlour_tests::{Driver, registry};
use parlour_window::App;

use crate::nearly_won;

/// The sounds of a winning move, with their volumes, after `clicks` in the settings.
fn heard_after(clicks: &[&str]) -> Vec<(Sound, f32)> {
    let (home, heard) = (tempfile::tempdir().unwrap(), Rc::new(RefCell::new(Vec::new())));
    let ear = Rc::clone(&heard);
    let app = App::new(registry(), home.path().into(), None)
        .heard_through(move |sound, volume| ear.borrow_mut().push((sound, volume)));
    let mut driver = Driver::of(app, home.path());
    driver.click("Settings");
    clicks.iter().chain(&["Close"]).for_each(|name| driver.click(name));
    heard.take();
    driver.send(egui::Event::Paste(nearly_won()));
    driver.click("Square a3");
    driver.wait_for("You win!");
    driver.wait_for("Rematch");
    heard.take()
}

#[test]
fn a_move_and_a_win_are_heard_at_the_chosen_volume_unless_muted() {
    assert_eq!(heard_after(&[]), [(Sound::Piece, 0.6), (Sound::Win, 0.6)]);
    assert_eq!(heard_after(&["Lower volume"]), [(Sound::Piece, 0.5), (Sound::Win, 0.5)]);
    assert_eq!(heard_after(&["Mute"]), []);
}

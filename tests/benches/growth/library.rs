//! Starting the launcher with a great many saved games.

use std::time::Instant;

use parlour_game_core::saved::SavedGame;

use crate::window::Window;

const SAVED_GAMES: usize = 10_000;

pub(crate) fn time() {
    let home = tempfile::tempdir().expect("there is a place for temporary files");
    let folder = home.path().join("games");
    std::fs::create_dir(&folder).expect("it can be made");
    let mut game = SavedGame::from_json(include_str!("../../fixtures/format-1/irish-gauge.json"))
        .expect("it is a saved game");
    game.seats[0].ai = None;
    for number in 0..SAVED_GAMES {
        let started = format!("2026-01-01T00:00:{:02}.{:03}Z", number / 1000, number % 1000);
        game.started = serde_json::from_value(started.into()).expect("it is a time");
        let file = folder.join(format!("{number}.json"));
        std::fs::write(file, game.to_json()).expect("it can be written");
    }
    for visit in ["not yet in the record", "in the record"] {
        let start = Instant::now();
        let mut window = Window::new(home.path());
        let [cards, list] = ["Start a game", "Continue"].map(|words| {
            window.wait_for(words);
            start.elapsed().as_secs_f64() * 1000.0
        });
        println!(
            "{SAVED_GAMES} saved games, {visit}: the first screen after {cards:.0} ms, their list after {list:.0} ms"
        );
        window.wait_for_disk();
    }
}

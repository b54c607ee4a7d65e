//! What the launcher does in a page, as far as that needs no browser.

use std::cell::RefCell;
use std::rc::Rc;

use parlour_game_core::saved::SavedGame;
use parlour_game_runner::Link;
use parlour_tests::{Driver, registry, saved_game};
use parlour_window::{Address, App, Page, Upload};
use tempfile::TempDir;

/// Its history, and its clipboard.
#[derive(Clone, Default)]
struct Tab(Rc<RefCell<Vec<Address>>>, Rc<RefCell<String>>);

impl Page for Tab {
    fn site(&self) -> String {
        "https://localhost/games/".into()
    }

    fn show_address(&self, address: &Address, is_step: bool) {
        let mut history = self.0.borrow_mut();
        if !is_step {
            history.pop();
        }
        history.push(address.clone());
    }

    fn note_dialog(&self, _: bool) {}

    fn ask_for(&self, _: Upload) {}

    fn download(&self, _: &str, _: &str) {}

    fn copy(&self, text: &str, _: &str) {
        self.1.replace(text.into());
    }
}

fn uploaded(game: &str) -> (Driver, Tab, TempDir) {
    let (home, tab) = (TempDir::new().unwrap(), Tab::default());
    let app = App::new(registry(), home.path().into(), None).in_page(tab.clone());
    let mut driver = Driver::of(app, home.path());
    for _ in 0..2 {
        let ctx = driver.harness.ctx.clone();
        driver.harness.state_mut().take_upload(&ctx, Upload::Game, "game.json".into(), game.into());
        driver.settle();
    }
    (driver, tab, home)
}

fn link(tab: &Tab) -> Link {
    Link::read(&tab.0.borrow().last().unwrap().fragment).unwrap()
}

#[test]
fn a_link_holds_no_secret_and_no_seed() {
    let rolled = "roll 5; roll 2; bid 1x5";
    let mut game =
        SavedGame::from_json(&saved_game("liars-dice", &[("dice", "1")], &["human"; 2], rolled))
            .unwrap();
    game.seed = "987654321".into();
    let (mut driver, tab, _home) = uploaded(&game.to_json());
    assert_eq!((link(&tab).text, driver.library().len()), (None, 1));
    driver.click("I am *");
    driver.click("Game");
    assert!(driver.has("Copy the moves") && !driver.has("Copy a link*"));
    driver.click("Resign…");
    driver.click("Resign");
    driver.wait_until("the link", |_| link(&tab).text.is_some());
    let text = link(&tab).text.unwrap();
    assert!(text.contains("bid 1x5") && !text.contains("987654321"), "{text}");
}

#[test]
fn a_desktop_opens_a_pasted_link_and_a_position() {
    let link = Link { game: "quoridor".into(), text: Some("e2 e8 e3h".into()) };
    for text in [format!("https://localhost/#{link}\n"), "e3 / / e2 e8 / 9 10 / 2".into()] {
        let mut driver = Driver::brisk();
        driver.send(egui::Event::Paste(text));
        driver.wait_for("Fence e3h");
        driver.click("Game");
        assert!(driver.has("Copy the position") && !driver.has("Copy a link*"));
    }
}

#[test]
fn an_xgid_shows_its_dice() {
    let mut driver = Driver::brisk();
    driver.send(egui::Event::Paste("XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:5:10".into()));
    driver.wait_for("Analysis");
    assert_eq!(driver.names("Di*").len(), 2, "{:?}", driver.names("D*"));
}

#[test]
fn a_removed_game_can_be_brought_back() {
    let (mut driver, _, _home) = uploaded(&saved_game("quoridor", &[], &["human"; 2], "e2 e8"));
    driver.click("‹ Games");
    driver.click("Remove Quoridor*");
    assert_eq!(driver.library().len(), 0);
    driver.click("Undo");
    driver.wait_for("Resume Quoridor*");
}

#[test]
fn on_a_phone_nothing_lies_beyond_the_edge() {
    for entry in registry().entries() {
        let mut driver = Driver::brisk();
        driver.harness.set_size([390.0, 4000.0].into());
        driver.click(&format!("Play {}", entry.about().name));
        driver.harness.set_size([390.0, 844.0].into());
        for screen in ["form", "table"] {
            driver.settle();
            for name in driver.names("*").iter().filter(|name| !name.is_empty()) {
                let place = driver.node(name).rect();
                assert!(place.right() <= 391.0, "{name} in the {screen} of {}", entry.about().name);
            }
            driver.press(egui::Key::Enter);
        }
    }
}

#[test]
fn the_keys_are_called_as_on_a_mac() {
    let mut driver = Driver::brisk();
    driver.harness.ctx.set_os(egui::os::OperatingSystem::Mac);
    driver.click("How to play Quoridor");
    assert!(driver.has("Cmd+Z, Cmd+Y") && !driver.has("*Ctrl*"));
}

/// Loads the page anew, at its latest address.
fn reloaded(driver: Driver, tab: &Tab) -> Driver {
    let (home, address) = (driver.home().to_owned(), tab.0.borrow().last().unwrap().clone());
    drop(driver);
    let mut app = App::new(registry(), home.clone(), None).in_page(tab.clone());
    app.visit(address);
    let mut driver = Driver::of(app, &home);
    driver.settle();
    driver
}

#[test]
fn a_position_outlasts_a_reload_at_each_step_before_the_first_move() {
    let (mut driver, tab, _home) = uploaded("e3 / / e2 e8 / 9 10 / 1");
    driver.click("Play from here*");
    driver = reloaded(driver, &tab);
    assert!(driver.has("Fence e3h"));
    driver.click("Play from here*");
    driver.click("Start the game");
    driver = reloaded(driver, &tab);
    assert!(driver.has("Fence e3h") && driver.has("Your turn, *"));
}

#[test]
fn back_from_an_analysis_leads_to_the_puzzle() {
    let (mut driver, tab, _home) = uploaded("4");
    driver.click("‹ Games");
    driver.click("Play Four in a Row");
    driver.click("Puzzles");
    driver.wait_for("One turn is clearly best here. Find it.");
    driver.copy();
    let position = tab.1.take();
    driver.click("Game");
    driver.click("Analyse this position");
    tab.0.borrow_mut().pop();
    let mut driver = reloaded(driver, &tab);
    assert!(driver.has("One turn is clearly best here. Find it."));
    driver.copy();
    assert!(position.contains("four-in-a-row") && tab.1.take() == position);
}

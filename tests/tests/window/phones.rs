//! On small screens, at any size of text, what a turn needs is in sight.

use egui::accesskit::Role;
use egui::{Event, Pos2, Rect, TouchDeviceId, TouchId, TouchPhase, Vec2, vec2};
use egui_kittest::kittest::NodeT;
use parlour_game_erased::Viewpoint;
use parlour_game_host::Registry;
use parlour_game_view::Control;
use parlour_game_view::render::Block;
use parlour_tests::{Driver, registry, saved_game};

const ARROW: &str = "The arrow points here";

/// Sizes in pixels, with the scale that is asked for.
const SCREENS: [(Vec2, u16); 4] = [
    (vec2(390.0, 664.0), 100),
    (vec2(390.0, 844.0), 200),
    (vec2(750.0, 350.0), 150),
    (vec2(860.0, 540.0), 100),
];

fn launch(games: Registry, scale: u16, file: Option<&str>) -> Driver {
    let settings =
        format!(r#"{{"pace": "instant", "reduced_motion": true, "scale_percent": {scale}}}"#);
    Driver::launch(games, &settings, file)
}

/// The harness counts in points, of which a larger scale leaves fewer.
fn resize(driver: &mut Driver, pixels: Vec2) {
    for _ in 0..4 {
        let size = pixels / driver.harness.ctx.zoom_factor();
        driver.harness.set_size(size).step();
        driver.step();
    }
    driver.settle();
}

/// Whether `words` are painted whole, within the screen and whatever scrolls them.
fn is_in_sight(driver: &Driver, words: &str) -> bool {
    let screen = driver.harness.ctx.content_rect();
    driver.harness.output().shapes.iter().any(|clipped| match &clipped.shape {
        egui::Shape::Text(text) if text.galley.text() == words => clipped
            .clip_rect
            .intersect(screen)
            .expand(1.0)
            .contains_rect(text.visual_bounding_rect()),
        _ => false,
    })
}

fn touch(driver: &mut Driver, pos: Pos2) {
    driver.harness.run_steps(10);
    let finger = |phase| Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(0),
        phase,
        pos,
        force: None,
    };
    driver.harness.input_mut().events.extend([TouchPhase::Start, TouchPhase::End].map(finger));
    driver.tap(pos);
}

/// The words of the step, and the name and place of its button.
fn step_of(driver: &Driver) -> (String, &'static str, Rect) {
    let button =
        ["Set up a game", "Do it for me", "Next"].into_iter().find(|it| driver.has(it)).unwrap();
    let labels = driver
        .harness
        .root()
        .children_recursive()
        .take_while(|it| it.accesskit_node().label().as_deref() != Some(button));
    let words = labels.filter(|it| it.accesskit_node().role() == Role::Label).last().unwrap();
    (
        words.accesskit_node().value().unwrap(),
        button,
        words.rect().union(driver.node(button).rect()),
    )
}

#[test]
fn every_step_of_every_guide_has_its_words_and_its_target_in_sight() {
    let mut faults = Vec::new();
    for (entry, (size, scale)) in parlour_catalog::registry()
        .entries()
        .iter()
        .flat_map(|it| SCREENS.map(|screen| (it, screen)))
    {
        let name = entry.about().name;
        let mut driver = launch(Registry::new().with(entry.clone()), scale, None);
        driver.harness.set_size(vec2(1280.0, 720.0));
        driver.click(&format!("Play {name}"));
        driver.click("Play the guided game");
        resize(&mut driver, size);
        for clicks in 0.. {
            driver.wait_for("Step * of *");
            driver.settle();
            let (words, button, card) = step_of(&driver);
            let place = format!("{name} in {size}, {}", driver.names("Step * of *")[0]);
            if !is_in_sight(&driver, &words) || !is_in_sight(&driver, button) {
                faults.push(format!("{place}: the words"));
            }
            let target = (button == "Do it for me").then(|| driver.node(ARROW).rect());
            let screen = driver.harness.ctx.content_rect();
            if target.is_some_and(|it| !screen.contains_rect(it) || it.intersects(card)) {
                faults.push(format!("{place}: the target"));
            }
            assert!(clicks < 70, "{place} leads nowhere, after {faults:#?}");
            if button == "Set up a game" {
                break;
            }
            driver.click(if target.is_some() { ARROW } else { button });
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_button_that_a_turn_needs_is_in_sight() {
    let three = ["human", "level1", "level1"];
    let games = [
        saved_game("irish-gauge", &[], &three, parlour_tests::IRISH_CUBES),
        crate::irish_gauge(""),
        saved_game("chicago-express", &[], &three, ""),
        saved_game(
            "liars-dice",
            &[("dice", "1")],
            &["level1", "human", "level1"],
            "roll 1; roll 2; roll 3; bid 1x2",
        ),
        saved_game(
            "backgammon",
            &[("points", "5")],
            &["human", "level1"],
            "roll 3-1; 8/5; 6/5; double",
        ),
    ];
    for saved in games {
        let game = registry()
            .open(&parlour_game_core::saved::SavedGame::from_json(&saved).unwrap())
            .unwrap();
        let mut view = game.presentation().view();
        let viewpoint = Viewpoint::onlooker(game.ply(), Default::default());
        view.show(
            &*game,
            Viewpoint { viewer: game.actor().player(), takes_moves: true, ..viewpoint },
        );
        let controls = view.panel().all_blocks().into_iter().flat_map(|block| match block {
            Block::Controls(controls) => &controls[..],
            _ => &[],
        });
        let label = |control: &Control<_>| {
            if let Control::Button(it) = control { Some(it.label.clone()) } else { None }
        };
        let labels: Vec<String> = controls.filter_map(label).collect();
        assert!(labels.len() >= 2, "{saved}");
        for (size, scale) in SCREENS {
            let mut driver = launch(registry(), scale, Some(&saved));
            resize(&mut driver, size);
            let words = labels.iter().map(String::as_str).chain([view.prompt(), "Game", "‹ Games"]);
            let hidden: Vec<_> = words.filter(|words| !is_in_sight(&driver, words)).collect();
            assert_eq!(hidden, [""; 0], "in {size}: {:?}", driver.names("*"));
        }
    }
}

#[test]
fn a_finger_is_told_to_tap_and_confirms_a_fence_but_not_a_step() {
    let mut driver = crate::quoridor("");
    resize(&mut driver, vec2(390.0, 844.0));
    let middle = |driver: &Driver, name| driver.node(name).rect().center();
    let (square, groove) = (middle(&driver, "Square e2"), middle(&driver, "Groove d6h"));
    touch(&mut driver, square);
    assert!(driver.has("Tap a square next to your pawn*"));
    touch(&mut driver, groove);
    assert!(driver.has("Fence at d6h") && driver.has("Tap it again to play it."));
    assert_eq!(driver.saved_moves(), ["e2"]);
    touch(&mut driver, groove);
    assert_eq!(driver.saved_moves(), ["e2", "d6h"]);
}

#[test]
fn on_a_phone_a_verdict_leaves_the_board_uncovered() {
    let saved = saved_game(
        "liars-dice",
        &[("dice", "2")],
        &["level1", "human"],
        "roll 1; roll 2; roll 2; roll 3; bid 4x6",
    );
    let mut driver = Driver::launch(registry(), r#"{"reduced_motion": true}"#, Some(&saved));
    resize(&mut driver, vec2(390.0, 664.0));
    driver.click("Liar!");
    driver.wait_for("Continue");
    driver.settle();
    assert!(driver.node("The bid was a lie").rect().top() > driver.node("Board").rect().bottom());
    assert!(is_in_sight(&driver, "Continue"));
}

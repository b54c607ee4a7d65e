//! A panic in a game is named, and the rest keeps running.

use parlour_game_host::prelude::*;
use parlour_tests::{Driver, Entity, HighCard, HighCardMove, HighCardView, saved_game};

const PARTS: [&str; 9] =
    ["backdrop", "scene", "panel", "prompt", "name", "hover", "click", "cover", "lessons"];

/// High Card's view, which panics in one of the `PARTS`.
#[derive(Default)]
struct Broken<const PART: usize>;

impl<const PART: usize> Broken<PART> {
    fn reach(part: &str) {
        assert!(PARTS[PART] != part, "on purpose");
    }
}

impl<const PART: usize> View for Broken<PART> {
    type Game = HighCard;
    type Entity = Entity;

    fn backdrop(_: &Context<'_, HighCard>) -> Scene<Entity> {
        Self::reach("backdrop");
        Scene::new()
    }

    fn scene(&self, cx: &Context<'_, HighCard>) -> Scene<Entity> {
        Self::reach("scene");
        HighCardView.scene(cx)
    }

    fn panel(&self, cx: &Context<'_, HighCard>) -> Panel<Entity> {
        Self::reach("panel");
        HighCardView.panel(cx)
    }

    fn prompt(&self, _: &Context<'_, HighCard>) -> String {
        Self::reach("prompt");
        "Choose.".into()
    }

    fn name(&self, _: &Context<'_, HighCard>, _: Entity) -> Option<String> {
        Self::reach("name");
        None
    }

    fn hover(&self, _: &Context<'_, HighCard>, _: Entity) -> Hover<Entity> {
        Self::reach("hover");
        Hover::new()
    }

    fn click(&mut self, cx: &Context<'_, HighCard>, entity: Entity) -> Vec<HighCardMove> {
        Self::reach("click");
        HighCardView.click(cx, entity)
    }

    fn cover() -> Diagram<Entity> {
        Self::reach("cover");
        Diagram::after("")
    }

    fn lessons() -> Vec<Lesson<Entity>> {
        Self::reach("lessons");
        Vec::new()
    }
}

fn launch(entry: Entry, game: Option<&str>) -> Driver {
    let registry = Registry::new().with(parlour_quoridor::entry()).with(entry);
    Driver::launch(registry, r#"{"pace": "instant"}"#, game)
}

fn at_the_table<const PART: usize>() -> Driver {
    let game = saved_game("high-card", &[], &["human", "level1"], "deal 1; deal 2");
    launch(Entry::from_view::<Broken<PART>>(), Some(&game))
}

#[test]
fn a_view_that_cannot_draw_is_named_and_the_game_goes_on_as_text() {
    let drivers = [at_the_table::<0>(), at_the_table::<1>(), at_the_table::<2>()];
    for (part, mut driver) in PARTS.into_iter().zip(drivers) {
        assert!(driver.has(&format!("High Card crashed in its {part}: on purpose. *text board.")));
        driver.click("keep");
        assert_eq!(driver.saved_moves()[2], "keep");
    }
}

#[test]
fn any_other_crash_of_a_view_is_named_and_a_move_can_still_be_typed() {
    let drivers =
        [at_the_table::<3>(), at_the_table::<4>(), at_the_table::<5>(), at_the_table::<6>()];
    for (part, mut driver) in PARTS[3..].iter().zip(drivers) {
        driver.hover("Keep");
        if *part == "click" {
            driver.click("Keep");
        }
        assert!(driver.has(&format!("High Card crashed in its {part}: on purpose")), "{part}");
        crate::type_move(&mut driver, "keep");
        assert_eq!(driver.saved_moves()[2], "keep");
    }
}

#[test]
fn a_bad_cover_or_lesson_is_named_and_every_game_can_be_played() {
    let mut driver = launch(Entry::from_view::<Broken<7>>(), None);
    assert!(
        driver.has("High Card crashed in its cover: on purpose") && driver.can("Play Quoridor")
    );
    driver.click("Play High Card");
    driver.click("Start the game");
    driver.wait_for("Your turn, *");

    let mut driver = launch(Entry::from_view::<Broken<8>>(), None);
    driver.click("How to play High Card");
    assert!(
        driver.has("High Card crashed in its lessons: on purpose") && driver.can("Play Quoridor")
    );
}

/// A count to three. With `FAULT` 0 it cannot start, and with 1 its second move panics.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Count<const FAULT: u8>(u8);

impl<const FAULT: u8> Game for Count<FAULT> {
    type Move = ();

    fn about() -> About {
        About::new("count", "Count").players(1..=1)
    }

    fn start(_: &Setup) -> Self {
        assert!(FAULT != 0, "on purpose");
        Self(0)
    }

    fn actor(&self) -> Actor {
        if self.0 < 3 { Actor::Player(PlayerId::FIRST) } else { Actor::Nobody }
    }

    fn legal_moves(&self, moves: &mut Vec<()>) {
        moves.extend((self.0 < 3).then_some(()));
    }

    fn apply(&mut self, (): ()) {
        assert!(self.0 != 1, "on purpose");
        self.0 += 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.0 == 3).then(|| Outcome::win(PlayerId::FIRST, 1))
    }

    fn notation(&self, (): ()) -> String {
        "more".into()
    }
}

#[test]
fn a_crash_in_the_rules_is_named_and_keeps_the_saved_moves_and_the_launcher() {
    let mut driver = launch(Entry::from_rules::<Count<0>>(), None);
    driver.click("Play Count");
    driver.click("Start the game");
    assert!(driver.has("Count crashed in its rules: on purpose") && driver.can("Back"));

    let mut driver = launch(Entry::from_rules::<Count<1>>(), None);
    driver.click("Play Count");
    driver.click("Start the game");
    driver.click("more");
    driver.click("more");
    assert!(
        driver.has("Count crashed in its rules: on purpose") && driver.saved_moves() == ["more"]
    );
    driver.click("‹ Games");
    assert!(driver.can("Play Quoridor"));
}

#[test]
fn a_crash_in_the_figures_or_in_a_hints_reason_does_not_take_the_window() {
    #[derive(Default)]
    struct Fragile;
    impl View for Fragile {
        type Game = HighCard;
        type Entity = Entity;
        const HAS_FIGURES: bool = true;

        fn scene(&self, cx: &Context<'_, HighCard>) -> Scene<Entity> {
            HighCardView.scene(cx)
        }

        fn click(&mut self, _: &Context<'_, HighCard>, _: Entity) -> Vec<HighCardMove> {
            Vec::new()
        }

        fn advice(_: &Context<'_, HighCard>, _: &[HighCardMove]) -> Advice<Entity> {
            panic!("on purpose")
        }

        fn figures(_: &Context<'_, HighCard>) -> Figures<Entity> {
            panic!("on purpose")
        }
    }
    let game = saved_game("high-card", &[], &["human", "level1"], "deal 1; deal 2");
    let registry = Registry::new().with(Entry::from_view::<Fragile>());
    let mut driver = Driver::launch(registry, r#"{"coaching": "quick"}"#, Some(&game));
    driver.click("Figures");
    driver.wait_for("High Card crashed in its figures: on purpose");
    driver.click("Hint");
    driver.click("Play it");
    assert!(driver.saved_moves().len() > 2);
}

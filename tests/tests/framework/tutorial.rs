//! The tutorial shows only code that is compiled, and its game stays small.

const TUTORIAL: &str = concat!(
    include_str!("../../../docs/adding-a-game.md"),
    include_str!("../../../docs/mechanics.md")
);
const RULES: &str = include_str!("../../../crates/four-in-a-row/src/rules.rs");
const VIEW: &str = include_str!("../../../crates/four-in-a-row/src/view.rs");
const EXAMPLES: [&str; 2] = [
    include_str!("../../../examples/src/ferries.rs"),
    include_str!("../../../examples/src/brooks.rs"),
];
const OTHER_SOURCES: [&str; 20] = [
    include_str!("../../../crates/chicago-express/src/rules/mod.rs"),
    include_str!("../../../crates/chicago-express/src/rules/actions.rs"),
    include_str!("../../../crates/chicago-express/src/rules/position.rs"),
    include_str!("../../../crates/chicago-express/src/view/country.rs"),
    include_str!("../../../crates/chicago-express/src/view/hover.rs"),
    include_str!("../../../crates/chicago-express/src/view/railroads.rs"),
    include_str!("../../../crates/quoridor/src/view/drag.rs"),
    include_str!("../../../crates/hearts/src/rules.rs"),
    include_str!("../../../crates/liars-dice/src/rules.rs"),
    include_str!("../../../crates/liars-dice/src/words.rs"),
    include_str!("../../../crates/four-in-a-row/src/lib.rs"),
    include_str!("../../../crates/four-in-a-row/src/ai.rs"),
    include_str!("../../../crates/four-in-a-row/src/teaching.rs"),
    include_str!("../../../apps/xtask/template/lib.rs.in"),
    include_str!("../../../crates/game-host/tests/own_evaluator.rs"),
    EXAMPLES[0],
    EXAMPLES[1],
    include_str!("../../src/relay.rs"),
    include_str!("../../src/high_card.rs"),
    include_str!("../../examples/own_game.rs"),
];

fn listings() -> Vec<&'static str> {
    TUTORIAL.split("```rust").skip(1).map(|rest| rest.split("```").next().unwrap().trim()).collect()
}

#[test]
fn every_listing_stands_in_a_compiled_file() {
    assert!(listings().len() > 10);
    for listing in listings() {
        assert!(
            [RULES, VIEW].iter().chain(&OTHER_SOURCES).any(|source| source.contains(listing)),
            "this is out of date:\n{listing}"
        );
    }
}

#[test]
fn the_tutorial_shows_the_rules_and_the_view_of_four_in_a_row_which_stay_short() {
    let shown = listings().join("\n");
    for line in RULES.lines().chain(VIEW.lines()).filter(|line| !line.starts_with("//!")) {
        assert!(shown.contains(line.trim()), "the tutorial lacks: {line}");
    }
    assert!(RULES.lines().count() <= 120 && VIEW.lines().count() <= 90);
}

#[test]
fn the_examples_are_as_short_as_the_manual_says() {
    assert_eq!(EXAMPLES.map(|source| source.lines().count() <= 350), [true; 2]);
}

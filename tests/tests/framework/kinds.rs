//! The search by rules alone, in games of different kinds.

use parlour_game_host::prelude::*;
use parlour_tests::kinds::{Bazaar, Hex, Summit, Village};

/// The games that `strong` wins of twice `pairs` against `mcts`, with `nodes` for each.
fn wins<G: Game>(pairs: u64, nodes: u64) -> f32 {
    let play = |number: u64| {
        let mut game = Timeline::<G>::new(Setup::standard::<G>(), number / 2);
        let seat = PlayerId::new(number as usize % 2);
        let mut bots =
            ["mcts", "strong"].map(|name| Ais::default().bot(name, Rng::new(number)).unwrap());
        bots.iter_mut().for_each(|bot| bot.set_budget(Budget::nodes(nodes)));
        loop {
            match game.actor() {
                Actor::Nobody => return game.outcome().unwrap().payoffs()[seat],
                Actor::Chance => _ = game.draw_chance(),
                Actor::Player(mover) => {
                    let choice = bots[usize::from(mover == seat)].choose(&game, &Cancel::default());
                    game.play(choice.unwrap().mv).unwrap();
                }
            }
        }
    };
    (0..2 * pairs).map(play).sum()
}

#[test]
fn it_beats_plain_mcts_at_pushing_its_luck() {
    let wins = wins::<Summit>(10, 12);
    assert!(wins >= 13.0, "{wins} of 20");
}

#[test]
fn it_beats_plain_mcts_at_placing_workers_building_a_deck_and_connecting() {
    let wins = [wins::<Village>(10, 60), wins::<Bazaar>(10, 24), wins::<Hex>(10, 60)];
    assert!(wins.iter().all(|&wins| wins >= 13.0), "{wins:?} of 20");
}

#[test]
fn even_in_a_lapse_a_level_sees_the_move_that_scores_most() {
    // Only the chapel, for 11 points, is worth much in the last round.
    let round = |first: &str, second: &str| format!("{first}; green; {second}; green;");
    let later = |first: &str, second: &str| format!("green; {first}; green; {second};");
    let moves = [
        round("quarry", "river"),
        later("quarry", "river"),
        round("forest", "river"),
        later("river", "green"),
        round("river", "green"),
        later("river", "green"),
    ];
    let game = crate::game::<Village>(&moves.concat());
    let choices = (0..40).map(|seed| {
        let mut bot = Ais::default().bot("level2", Rng::new(seed)).unwrap();
        game.position().notation(bot.choose(&game, &Cancel::default()).unwrap().mv)
    });
    let chapels = choices.filter(|space| space == "chapel").count();
    assert!(chapels >= 30, "{chapels} of 40");
}

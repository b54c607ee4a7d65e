//! The search that needs only the rules.

use parlour_four_in_a_row::FourInARow;
use parlour_game_ai::{Ais, Bot, Budget, Cancel, Choice, Guide, TreeSearch};
use parlour_game_core::{Game, PerPlayer, PlayerId, Rng, Timeline};
use parlour_tests::Harvest;

use crate::game;

fn strong<G: Game>(ais: Ais<G>, nodes: u64) -> Bot<G> {
    let mut bot = ais.bot("strong", Rng::new(1)).unwrap();
    bot.set_budget(Budget::nodes(nodes));
    bot
}

fn choose<G: Game>(bot: &mut Bot<G>, game: &Timeline<G>) -> Choice<G::Move> {
    bot.choose(game, &Cancel::default()).unwrap()
}

#[test]
fn it_proves_a_win_and_keeps_the_proof() {
    let mut game = game::<FourInARow>("3 3 4 4");
    let mut bot = strong(Ais::default(), 5000);
    let first = choose(&mut bot, &game);
    assert!([1, 4].contains(&first.mv) && first.proven_within == Some(3), "{first:?}");
    let again = choose(&mut bot, &game);
    assert_eq!((again.proven_within, again.nodes), (Some(3), 0));
    game.play(first.mv).unwrap();
    game.play(3).unwrap();
    let next = choose(&mut bot, &game);
    assert_eq!(next.proven_within, Some(1));
}

#[test]
fn it_defends_a_game_that_it_knows_to_be_lost() {
    // The first player threatens column 7 at once, and next an open three along the bottom.
    let lost = game::<FourInARow>("3 3 4 4 7 3 7 4 7");
    let choice = choose(&mut strong(Ais::default(), 50_000), &lost);
    assert_eq!((choice.mv, choice.proven_within), (6, Some(4)));
    assert_eq!(choice.payoffs.unwrap().values(), [1.0, 0.0]);
}

#[test]
fn it_gives_a_game_up_only_when_every_move_loses() {
    let mut game = game::<FourInARow>("");
    // With this seed, a search ends just as it refutes the only move that it has visited.
    let mut bot = Ais::default().bot("strong", Rng::new(2253)).unwrap();
    bot.set_budget(Budget::nodes(120));
    while let Some(mover) = game.actor().player() {
        let choice = choose(&mut bot, &game);
        if choice.proven_within.is_some() && choice.payoffs.unwrap()[mover] == 0.0 {
            let deeper = choose(&mut strong(Ais::default(), 50_000), &game);
            assert_eq!(deeper.payoffs, choice.payoffs, "{:?}", game.moves());
        }
        game.play(choice.mv).unwrap();
    }
}

#[test]
fn it_proves_a_draw() {
    let moves = "1 2 1 2 1 2 2 1 2 1 2 1 3 4 3 4 3 4 4 3 4 3 4 3 5 6 5 6 5 6 6 5 6 5 6 5";
    let choice = choose(&mut strong(Ais::default(), 500), &game::<FourInARow>(moves));
    assert_eq!((choice.payoffs.unwrap().values(), choice.proven_within), (&[0.5; 2][..], Some(0)));
}

#[test]
fn an_evaluation_steers_it_where_the_end_is_out_of_sight() {
    fn edge_discs(game: &FourInARow, player: PlayerId) -> f32 {
        let column = game.to_json()["columns"][0].as_array().unwrap().clone();
        column.iter().filter(|&disc| *disc == player.number()).count() as f32
    }
    let start = game::<FourInARow>("");
    assert_eq!(choose(&mut strong(Ais::default().evaluation(edge_discs), 60), &start).mv, 0);
    assert_eq!(choose(&mut strong(Ais::default(), 20_000), &start).mv, 3);
}

#[test]
fn several_threads_agree_on_a_solitaires_best_score() {
    let mut bot = strong(Ais::default(), 1);
    let mut budget = Budget::nodes(2000);
    budget.threads = 3;
    bot.set_budget(budget);
    assert_eq!(choose(&mut bot, &game::<Harvest>("")).score, Some(27.0));
}

#[test]
fn a_guide_chooses_the_moves_to_search_and_nothing_is_proven_from_those() {
    #[derive(Clone)]
    struct LeftEdge;
    impl Guide<FourInARow> for LeftEdge {
        fn candidates(&mut self, game: &FourInARow, candidates: &mut Vec<(u8, f32)>) {
            candidates.extend(game.moves().into_iter().take(2).map(|column| (column, 1.0)));
        }

        fn evaluate(&mut self, game: &mut FourInARow, _: usize, _: &mut Rng) -> PerPlayer<f32> {
            game.outcome().map_or(PerPlayer::new(2, 0.5), |outcome| outcome.payoffs())
        }
    }
    let mut bot = strong(Ais::default().strong(|| TreeSearch::new(LeftEdge)), 2000);
    let choice = choose(&mut bot, &game("2 7 2 7 2"));
    assert!(choice.line.iter().take(4).all(|&column| column < 2), "{choice:?}");
    assert_eq!((choice.mv, choice.proven_within), (1, None));
}

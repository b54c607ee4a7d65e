//! Seeded games at every player count, checked move by move against the slow twin.

use std::collections::BTreeSet;

use parlour_game_ai::Cancel;
use parlour_game_arena::AiSpec;
use parlour_game_core::{Game, Id, PlayerId, Rng, Setup};
use parlour_game_erased::Perspective;
use parlour_irish_gauge::{Cube, IrishGauge, Move, Pounds};

use crate::twin::{Board, Twin};

#[test]
fn the_rules_agree_with_the_slow_twin() {
    let (board, entry) = (Board::read(), parlour_irish_gauge::entry());
    for seed in 0..45 {
        let players = 3 + seed as usize % 3;
        let (mut game, mut twin) =
            (entry.start(entry.setup(players, &[]).unwrap(), seed), Twin::new(&board, players));
        // Random play alone seldom earns a bonus or runs out of locomotives.
        let ai = if seed % 2 == 0 { "random" } else { "level1" };
        let mut computer = ai.parse::<AiSpec>().unwrap().computer(&*game, PlayerId::FIRST).unwrap();
        loop {
            let mut report = game.presentation().report(game.ply(), Perspective::All);
            let place = format!("seed {seed}, after move {}", game.ply());
            for track in report.state["track"].as_object_mut().unwrap().values_mut() {
                track.as_array_mut().unwrap().sort_by_key(|hex| hex.as_str().unwrap().to_owned());
            }
            report.state.as_object_mut().unwrap().remove("auction");
            assert_eq!((report.phase, &report.state), (twin.phase, &twin.state()), "{place}");
            assert_eq!(report.scores, Some(twin.scores()), "{place}");
            assert!(
                report.to_act.player().is_none_or(|player| player.index() == twin.mover),
                "{place}"
            );
            assert_eq!(report.legal.len(), twin.legal(&board).len(), "{place}");
            assert_eq!(BTreeSet::from_iter(report.legal), twin.legal(&board), "{place}");
            if game.outcome().is_some() {
                break;
            }
            if !game.draw_chance() {
                let mv = computer.choose(&*game, &Cancel::default()).unwrap().mv;
                game.play(&mv).unwrap();
            }
            twin.play(
                &board,
                &game.presentation().log(game.ply() - 1, None, &Default::default())[0].notation,
            );
        }
    }
}

fn any_move(rng: &mut Rng) -> Move {
    let (railway, tile) = (
        Id::new(rng.below(6)),
        Id::new(if rng.below(2) == 0 { rng.below(18) } else { rng.below(200) }),
    );
    let (sum, cube) =
        (Pounds::new(rng.below(30) as u16), [Cube::White, Cube::Pink, Cube::Black][rng.below(3)]);
    [
        Move::Draw(cube),
        Move::Bid(sum),
        Move::Pass,
        Move::Auction(railway, sum),
        Move::Track(railway, tile),
        Move::Done,
        Move::Interest(tile, cube),
        Move::Dividends,
    ][rng.below(8)]
}

#[test]
fn exactly_the_legal_moves_are_accepted_and_their_notation_reads_back() {
    let mut rng = Rng::new(3);
    for players in (3..=5).cycle().take(12) {
        let mut position = IrishGauge::start(&Setup::of::<IrishGauge>(players, &[]).unwrap());
        while position.outcome().is_none() {
            let legal = position.moves();
            for mv in (0..200).map(|_| any_move(&mut rng)).chain(legal.clone()) {
                assert_eq!(
                    position.check(mv).is_ok(),
                    legal.contains(&mv),
                    "{mv:?} in {position:?}"
                );
            }
            assert!(legal.iter().all(|&mv| mv.to_string().to_lowercase().parse() == Ok(mv)));
            let listed = match position.actor().player() {
                Some(_) => rng.clone().pick(&legal),
                None => rng.clone().pick_weighted(&legal, |mv| position.chance_weight(mv)),
            };
            let counted = position.random_move(&mut rng, &mut Vec::new());
            assert_eq!(Some(counted), listed, "{position:?}");
            position.apply(counted);
        }
    }
}

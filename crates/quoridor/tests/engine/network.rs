//! The networks: what they are shown, and what they answer.

use parlour_game_ai::network::{Encoded, Encoding, Network};
use parlour_game_ai::search::{Candidates, Evaluator};
use parlour_game_ai::training::Weights;
use parlour_game_core::{Game, Rng, Timeline};
use parlour_quoridor::{Learned, Move, Quoridor};

use crate::{evaluator, standard, start, wander};

const WEIGHTS: &[u8] = include_bytes!("../../weights.bin");

fn games(count: usize) -> impl Iterator<Item = Timeline<Quoridor>> {
    let mut rng = Rng::new(1);
    (0..count).map(move |n| wander(&standard(""), &mut rng, |game| game.ply() == n % 60))
}

/// Games on every board, for each of these numbers of `players`.
fn variants(players: &[usize]) -> Vec<Timeline<Quoridor>> {
    let mut rng = Rng::new(2);
    let setups = [5, 7, 9, 11].map(|size| players.iter().map(move |&it| start(it, size, 6)));
    let starts =
        setups.into_iter().flatten().flat_map(|it| [0, 3, 8, 14].map(|ply| (it.clone(), ply)));
    starts.map(|(start, ply)| wander(&start, &mut rng, |game| game.ply() == ply)).collect()
}

fn encoded(position: &Quoridor, symmetry: usize) -> Encoded<Move> {
    let mut encoded = Encoded::default();
    encoded.set(position, symmetry);
    encoded
}

fn judge(evaluator: &mut Learned, position: &Quoridor) -> (f32, Vec<(Move, f32)>) {
    let mut candidates = Candidates::default();
    let value = evaluator.expand(position, &mut candidates, &mut Rng::new(0)).unwrap();
    (value.payoffs.values()[0], candidates.iter().collect())
}

fn mirrored(mv: Move, size: u8) -> Move {
    let text = mv.to_string();
    let last_file = b'a' + size - 1 - u8::from(matches!(mv, Move::Fence(_)));
    format!("{}{}", (last_file - text.as_bytes()[0] + b'a') as char, &text[1..]).parse().unwrap()
}

#[test]
fn it_is_offered_exactly_the_legal_moves() {
    for game in games(240).chain(variants(&[2, 3, 4])) {
        let position = game.position();
        let legal = position.moves();
        for symmetry in 0..Quoridor::SYMMETRIES {
            let Encoded { planes, moves, terms, .. } = encoded(position, symmetry);
            assert_eq!(moves.len(), legal.len(), "{position:?}");
            assert!(legal.iter().all(|mv| moves.contains(mv)), "{position:?}");
            assert_eq!((planes.len(), terms.len()), (Quoridor::PLANES, legal.len()));
            assert!(
                terms.as_flattened().iter().all(|&n| (2..Quoridor::OUTPUTS).contains(&n.into()))
            );
        }
    }
}

#[test]
fn the_second_symmetry_is_the_game_in_a_mirror() {
    for game in games(120).chain(variants(&[2])) {
        let (position, mut image) =
            (game.position(), Timeline::<Quoridor>::new(game.setup().clone(), 0));
        let mirrored = |mv| mirrored(mv, position.size());
        game.moves().iter().for_each(|&mv| image.play(mirrored(mv)).unwrap());
        let (seen, expected) = (encoded(position, 1), encoded(image.position(), 0));
        assert_eq!((seen.planes, seen.terms), (expected.planes, expected.terms));
        assert_eq!(seen.moves, Vec::from_iter(expected.moves.into_iter().map(mirrored)));
    }
}

#[test]
fn an_updated_answer_equals_a_fresh_one() {
    let mut used = evaluator();
    for game in games(120) {
        let fresh = judge(&mut evaluator(), game.position());
        assert_eq!(judge(&mut used, game.position()), fresh);
    }
}

#[test]
fn it_knows_that_a_lead_and_fences_are_good() {
    let chance = |moves| judge(&mut evaluator(), standard(moves).position()).0;
    assert!((0.35..0.65).contains(&chance("")));
    assert!(chance("e2 d9 e3 c9 e4 b9 e5 a9") > 0.65);
    assert!(chance("a1h e8 a3h e7 a5h e6") < 0.35);
    assert!(chance("e2 a1h e3 a3h e4 a5h e5") > 0.65);
}

#[test]
fn the_weights_are_small_and_a_damaged_file_is_refused() {
    let others =
        include_bytes!("../../variants.bin").len() + include_bytes!("../../four.bin").len();
    assert!(WEIGHTS.len() + others <= 4_000_000);
    let weights = Weights::from_bytes(WEIGHTS).unwrap();
    assert!(Weights::from_bytes(&weights.to_bytes()).unwrap() == weights);
    assert!(Weights::from_bytes(&WEIGHTS[1..]).unwrap_err().to_string().contains("first line"));
    let network = &weights.network().to_bytes()[..];
    let error = |bytes: &[u8]| Network::from_bytes(bytes).unwrap_err().to_string();
    assert!(error(&network[1..]).contains("header"));
    assert!(error(&network[..network.len() - 1]).contains("cut short"));
    assert!(error(&[network, &[0]].concat()).contains("left over"));
    for field in 0..4 {
        for size in [0, 1, u32::MAX] {
            let mut bytes = network.to_vec();
            bytes[8 + 4 * field..][..4].copy_from_slice(&size.to_le_bytes());
            assert!(error(&bytes).contains("unusable size"));
        }
    }
}

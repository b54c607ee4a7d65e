//! What a network is shown of a game, field by field, for its author.

use std::collections::BTreeMap;

use parlour_game_core::{Actor, Game, Rng, Setup};

use crate::model::{FeatureSet, Fields, Layout};

/// The positions of random games that are looked at.
const POSITIONS: usize = 3000;

/// A number is seldom there if it is in fewer than this share of them.
const SELDOM: f32 = 0.1;

/// What stands for tokens that no field wrote.
const OTHER: &str = "the seat and your own features";

/// How a position becomes inputs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// Its fields, in their order.
    pub fields: Vec<FieldReading>,
    /// The fields that are marked to be skipped.
    pub skipped: Vec<String>,
    /// The outputs from which the moves' scores are added up.
    pub move_terms: usize,
    /// Whether only the ends of rounds are valued.
    pub has_rounds: bool,
}

/// One field of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldReading {
    /// What its author calls it.
    pub name: &'static str,
    /// The inputs that random games use. Better players may use more.
    pub inputs: usize,
    /// How many of those stand for something that is seldom there, as the entries of a map by coordinates do.
    pub seldom_used: usize,
}

pub(super) fn of<G: Game>(features: &FeatureSet<G>, layout: &Layout, rng: &mut Rng) -> Reading {
    let setup = Setup::standard::<G>();
    let mut writer = features.writer();
    writer.fields = Some(Fields::default());
    let mut fields: Vec<(&str, BTreeMap<u64, usize>)> = Vec::new();
    let mut position = G::start(&setup);
    for _ in 0..POSITIONS {
        let viewer = position.actor().player().unwrap_or_default();
        features.write_position(&position, viewer, setup.players(), &mut writer);
        let mut others = vec![true; writer.tokens.len()];
        let written = writer.fields.iter().flat_map(|it| it.written.iter().cloned());
        for (name, tokens) in written.chain([(OTHER, 0..others.len())]) {
            let index = fields.iter().position(|it| it.0 == name).unwrap_or_else(|| {
                fields.push((name, BTreeMap::new()));
                fields.len() - 1
            });
            for token in tokens.filter(|&token| std::mem::take(&mut others[token])) {
                *fields[index].1.entry(writer.tokens[token].path).or_default() += 1;
            }
        }
        match position.actor() {
            Actor::Nobody => position = G::start(&setup),
            _ => position.apply(position.random_move(rng, &mut Vec::new())),
        }
    }
    let read = |(name, paths): (_, BTreeMap<u64, usize>)| {
        let inputs = |below: f32| {
            let counted = paths.iter().filter(|it| (*it.1 as f32) < below * POSITIONS as f32);
            counted.map(|(&path, _)| layout.inputs.inputs_of(path)).sum()
        };
        FieldReading { name, inputs: inputs(f32::INFINITY), seldom_used: inputs(SELDOM) }
    };
    Reading {
        fields: fields.into_iter().map(read).collect(),
        skipped: writer.fields.into_iter().flat_map(|it| it.skipped).collect(),
        move_terms: layout.move_terms(),
        has_rounds: layout.has_rounds,
    }
}

//! The hexes that lead somewhere, and the one that wastes a locomotive best.

use parlour_game_host::prelude::*;

use super::moves::Lister;
use super::output::{self, PULL, ZEAL};
use crate::ai::outlook::Targets;
use crate::ai::routes::{self, FAR};
use crate::rules::{MAP, Points, TILES};
use crate::{Move, Railway};

/// A hex is searched if it has this much of the best one's pull.
const LEAST_PULL: f32 = 0.55;

/// A place that a hex brings no nearer pulls only this much. The way may be blocked.
const DETOUR: f32 = 0.3;

/// Below this stake in a railway, wasting its locomotives is searched too.
const SPOILING_STAKE: f32 = 0.3;

impl Lister<'_> {
    #[inline(always)]
    pub(super) fn add_track(&mut self, railway: Id<Railway>, points: Points) {
        let outlook = &self.survey.outlook;
        let game = self.survey.outlook.game;
        let sites = game.buildable(railway, points);
        if sites.is_empty() {
            return;
        }
        let targets = outlook.targets(railway);
        let distances = &self.survey.prospects[railway].distances;
        let mut pulls = [0.0; TILES];
        let mut best = 1e-6_f32;
        let towns = game.towns();
        let nearest = routes::least(distances);
        let cost = |tile| game.cost(tile).unwrap_or(Points::DIFFICULT);
        let nearer = |tile| {
            let routes = routes::from(tile);
            routes::each(|place| {
                let after = routes.half_points[place];
                let before = distances[place];
                if (after < before) & (before < FAR) { after } else { FAR }
            })
        };
        let mut worst = (f32::MAX, Id::new(0));
        for tile in sites {
            let nearer = nearer(tile);
            let worth = routes::each(|place| {
                targets.worth[place] * if nearer[place] < FAR { 1.0 } else { DETOUR }
            });
            let pull = Targets { worth, ..targets }.pull(tile, cost(tile));
            (pulls[tile.index()], best) = (pull, best.max(pull));
            if pull < worst.0 && cost(tile) == Points::EASY {
                worst = (pull, tile);
            }
        }
        let stake = outlook.stake(self.mover, railway);
        // Track that leads nowhere is also the only way to let a turn go by.
        let is_idle = worst.0 == 0.0 && best < 1e-3 && points == Points::TURN;
        let wasted = (worst.0 < f32::MAX && (stake < SPOILING_STAKE || is_idle)).then_some(worst.1);
        let owning = u16::from(stake > 0.2) + u16::from(stake > 0.6);
        let zeal =
            railway.index() as u16 * ZEAL.levels() + ZEAL.level(best * stake * outlook.dividends);
        let majors = MAP.major_cities - game.track[railway];
        for tile in sites {
            if pulls[tile.index()] < best * LEAST_PULL && wasted != Some(tile) {
                continue;
            }
            let nearer = nearer(tile);
            let cost = cost(tile).halves();
            let next = routes::least(&nearer);
            let spare = f32::from(points.halves() - cost);
            let arrival = match next {
                0.0 => u16::from(towns.contains(tile)),
                _ => 2 + u16::from(next > spare) + u16::from(next > spare + 6.0),
            };
            let progress = u16::from(next < FAR)
                + u16::from(next < FAR && next + f32::from(cost) <= nearest + 1.0);
            let to_major = u16::from(majors.into_iter().any(|city| nearer[city.index()] < FAR));
            let pull = PULL.level(pulls[tile.index()] / best * 100.0);
            self.add(
                Move::Track(railway, tile),
                [
                    output::HEX + tile.index() as u16,
                    output::PULLED + (owning * 2 + to_major) * PULL.levels() + pull,
                    output::ARRIVAL + (arrival * 3 + progress) * 3 + u16::from(cost - 2),
                    output::BUILT + zeal,
                ],
            );
        }
    }
}

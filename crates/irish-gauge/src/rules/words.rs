//! The position as text and as JSON, and moves in plain words.

use parlour_game_host::prelude::text::{count, list};
use parlour_game_host::prelude::*;
use serde_json::{Map, Value, json};

use super::cubes::{Colours, Cubes};
use super::map::{MAP, Terrain, railways};
use super::track::BONUS;
use super::{Cube, IrishGauge, Move, Phase, Pounds, Tile};

impl IrishGauge {
    pub(super) fn json(&self) -> Value {
        let code = |tile: Id<Tile>| MAP[tile].code.clone();
        let shares = |player| -> Map<String, Value> {
            let values = |railway| json!(self.share_values(player, railway).collect::<Vec<_>>());
            self.railways_of(player)
                .map(|railway| (MAP[railway].code.clone(), values(railway)))
                .collect()
        };
        let track = railways()
            .map(|railway| (MAP[railway].code.clone(), self.track[railway].map(code).collect()));
        let cubes =
            MAP.places.filter_map(|place| Some((code(place), json!(self.cube_on(place)?.name()))));
        let auction = self.auction().map(|it| it.to_json("railway", &MAP[it.lot].code));
        json!({
            "money": self.cash.values(),
            "shares": self.players().map(shares).collect::<Vec<_>>(),
            "track": track.collect::<Map<_, _>>(),
            "cubes": cubes.collect::<Map<_, _>>(),
            "bag": Cube::ALL.iter().map(|&cube| (cube.to_string(), json!(self.bag[cube]))).collect::<Map<_, _>>(),
            "auction": auction,
        })
    }

    pub(super) fn drawn(&self, names: &Names) -> String {
        let mut lines = MAP.land.to_lines(|tile| self.mark(tile));
        lines.push("^ difficult, t town, w p b city by its cube, 1-5 track".into());
        lines.push(String::new());
        lines.extend(railways().map(|railway| {
            let next = self
                .next_share(railway)
                .map_or("sold out".into(), |value| format!("next share {value}"));
            let (code, left) =
                (&MAP[railway].code, count(self.locomotives_left(railway), "locomotive"));
            format!("{} {code:<4}  {next}, {left} left", railway.index() + 1)
        }));
        lines.push(format!(
            "Bag: {}",
            list(Cube::ALL.map(|cube| format!("{} {cube}", self.bag[cube])), "and")
        ));
        lines.extend(self.players().map(|player| {
            let held = self.railways_of(player).map(|railway| {
                format!(", {} {}", self.shares_held(player, railway), MAP[railway].code)
            });
            format!(
                "{}: {}{}; worth {}",
                names[player],
                self.cash[player],
                held.collect::<String>(),
                self.worth(player)
            )
        }));
        lines.extend(self.situation(names));
        lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
    }

    fn mark(&self, tile: Id<Tile>) -> String {
        let ground = match (self.cube_on(tile), MAP[tile].terrain) {
            (Some(cube), _) => &cube.name()[..1],
            (None, Terrain::Easy) => ".",
            (None, Terrain::Difficult) => "^",
            (None, Terrain::Town) => "t",
            (None, _) => "c",
        };
        let track = self.railways_on(tile).map(|railway| (railway.index() + 1).to_string());
        format!("{ground}{}", track.collect::<String>())
    }

    fn situation(&self, names: &Names) -> Option<String> {
        if let Phase::Track { railway, points, .. } = self.phase {
            return Some(format!(
                "Laying track for {}: {} left",
                MAP[railway].code,
                points.in_words()
            ));
        }
        let auction = self.auction()?;
        Some(format!(
            "Auction of {} share: {}",
            text::an(&MAP[auction.lot].code),
            auction.standing(names)
        ))
    }

    pub(super) fn narrate(&self, mv: Move, after: &Self, names: &Names) -> Option<String> {
        let mover = self.actor().player().map_or("", |player| &names[player]);
        Some(match mv {
            Move::Draw(cube) if self.phase == Phase::Setup => {
                format!("{} gets a {cube} cube.", MAP[self.next_first_city()?].name())
            }
            Move::Draw(cube) => self.narrate_dividends(self.draw_completed_by(cube)?, names)?,
            Move::Bid(_) | Move::Pass => self.narrate_bid(mv, names)?,
            Move::Auction(railway, sum) => {
                format!("{mover} auctions {} share, and bids {sum}.", text::an(&MAP[railway].code))
            }
            Move::Track(..) => self.narrate_track(&[mv], after, names)?,
            Move::Done => return None,
            Move::Interest(town, cube) => {
                format!("{mover} makes {} a {cube} city.", MAP[town].name())
            }
            Move::Dividends => format!("{mover} calls dividends."),
        })
    }

    pub(super) fn narrate_track(
        &self,
        turn: &[Move],
        after: &Self,
        names: &Names,
    ) -> Option<String> {
        let &Move::Track(railway, _) = turn.first()? else { return None };
        let hexes = turn.iter().filter_map(|mv| Some(MAP[mv.track()?.1].name()));
        let mover = &names[self.actor().player()?];
        let built = format!("{mover} extends {} to {}.", MAP[railway].code, list(hexes, "and"));
        if self.has_bonus(railway) || !after.has_bonus(railway) {
            return Some(built);
        }
        let each = self.owners[railway].dividend(BONUS);
        Some(format!("{built} It joins Belfast, Dublin and Galway: a bonus of {each} a share."))
    }

    fn narrate_dividends(&self, drawn: Cubes, names: &Names) -> Option<String> {
        let Phase::Dividends { caller, .. } = self.phase else { return None };
        let payouts = self.payouts(Colours::of(drawn));
        let paid = payouts.iter().filter(|(_, sum)| **sum > Pounds::ZERO);
        let paid = list(paid.map(|(player, sum)| format!("{} gets {sum}", names[player])), "and");
        let paid = if paid.is_empty() { "Nobody is paid" } else { &paid };
        Some(format!("{} draws {}. {paid}.", names[caller], list(drawn.each(), "and")))
    }

    fn narrate_bid(&self, mv: Move, names: &Names) -> Option<String> {
        let auction = self.auction()?;
        let words = auction.describe(mv.bid(), self.formality().is_some(), names);
        let sale = self.sale_by(mv).map(|(railway, buyer, price)| {
            let price = if price == Pounds::ZERO { "nothing".into() } else { price.to_string() };
            format!("{} takes the {} share for {price}.", names[buyer], MAP[railway].code)
        });
        words.into_iter().chain(sale).reduce(|words, sale| format!("{words} {sale}"))
    }
}

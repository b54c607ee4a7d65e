//! The position as text and as JSON, and moves in plain words.

use parlour_game_core::text::{count, list};
use parlour_game_core::{Game, Id, Names, PlayerId};
use serde_json::{Map, Value, json};

use super::cubes::Cubes;
use super::map::{MAP, Terrain, railways};
use super::track::BONUS;
use super::{Auction, Cube, IrishGauge, Move, Phase, Pounds, Tile};

/// The characters that a hex takes up across the text map.
const HEX_WIDTH: usize = 7;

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
        let auction = self.auction().map(|auction| {
            json!({
                "railway": MAP[auction.railway].code,
                "high_bid": auction.high_bid.map(|(_, sum)| sum),
                "high_bidder": auction.high_bid.map(|(leader, _)| leader.number()),
                "still_in": auction.still_in.iter().map(PlayerId::number).collect::<Vec<_>>(),
            })
        });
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
        let mut lines = self.map_lines();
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

    /// Two lines for each row, since every second column sits half a hex lower.
    fn map_lines(&self) -> Vec<String> {
        let mut lines = vec![String::new(); 32];
        let mut tiles: Vec<Id<Tile>> = MAP.tiles().collect();
        tiles.sort_by_key(|&tile| MAP[tile].column);
        for tile in tiles {
            let Tile { column, row, code, terrain, .. } = &MAP[tile];
            let mark = match (self.cube_on(tile), terrain) {
                (Some(cube), _) => &cube.name()[..1],
                (None, Terrain::Easy) => ".",
                (None, Terrain::Difficult) => "^",
                (None, Terrain::Town) => "t",
                (None, _) => "c",
            };
            let track: String =
                self.railways_on(tile).map(|railway| (railway.index() + 1).to_string()).collect();
            let line = &mut lines[usize::from(row * 2 + 1 - column % 2)];
            *line = format!(
                "{line:<width$}{code}{mark}{track}",
                width = usize::from(*column) * HEX_WIDTH
            );
        }
        lines.retain(|line| !line.is_empty());
        lines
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
        let high = auction
            .high_bid
            .map_or("no bid yet".into(), |(leader, sum)| format!("{} bid {sum}", names[leader]));
        Some(format!("Auction of a {} share: {high}", MAP[auction.railway].code))
    }

    pub(super) fn narrate(&self, mv: Move, after: &Self, names: &Names) -> Option<String> {
        let mover = self.actor().player().map_or("", |player| &names[player]);
        Some(match mv {
            Move::Draw(cube) if self.phase == Phase::Setup => {
                format!("{} gets a {cube} cube.", MAP[self.next_first_city()?].name())
            }
            Move::Draw(cube) => self.narrate_dividends(self.draw_completed_by(cube)?, names),
            Move::Bid(sum) => {
                format!("{mover} bids {sum}.{}", narrate_sale(self.auction()?, Some(sum), names))
            }
            Move::Pass => {
                let passes =
                    if self.formality().is_some() { "cannot afford to bid" } else { "passes" };
                format!("{mover} {passes}.{}", narrate_sale(self.auction()?, None, names))
            }
            Move::Auction(railway, sum) => {
                format!("{mover} auctions a {} share, and bids {sum}.", MAP[railway].code)
            }
            Move::Track(railway, tile) => {
                let built =
                    format!("{mover} extends {} to {}.", MAP[railway].code, MAP[tile].name());
                if self.has_bonus(railway) || !after.has_bonus(railway) {
                    return Some(built);
                }
                let each = BONUS.split_rounding_up(self.shares_sold(railway));
                format!("{built} It joins Belfast, Dublin and Galway: a bonus of {each} a share.")
            }
            Move::Done => return None,
            Move::Interest(town, cube) => {
                format!("{mover} makes {} a {cube} city.", MAP[town].name())
            }
            Move::Dividends => format!("{mover} calls dividends."),
        })
    }

    fn narrate_dividends(&self, drawn: Cubes, names: &Names) -> String {
        let payouts = self.payouts(drawn.colours());
        let paid = payouts.iter().filter(|(_, sum)| **sum > Pounds::ZERO);
        let paid = list(paid.map(|(player, sum)| format!("{} gets {sum}", names[player])), "and");
        let paid = if paid.is_empty() { "Nobody is paid" } else { &paid };
        format!("Drawn: {}. {paid}.", list(drawn.each(), "and"))
    }
}

fn narrate_sale(auction: Auction, bid: Option<Pounds>, names: &Names) -> String {
    auction.sale_after(bid).map_or(String::new(), |(buyer, price)| {
        let price = if price == Pounds::ZERO { "nothing".into() } else { price.to_string() };
        format!(" {} takes the {} share for {price}.", names[buyer], MAP[auction.railway].code)
    })
}

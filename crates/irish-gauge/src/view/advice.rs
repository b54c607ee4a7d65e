//! A suggested turn: drawn on the map, with what it achieves, its plan and its risk.

use parlour_game_host::prelude::text::list;
use parlour_game_host::prelude::*;

use super::layout::{hex, ireland, livery};
use super::{Entity, draft, pieces};
use crate::ai::share_earnings;
use crate::rules::{DRAW, MAP, Odds, Points, Tiles, railways};
use crate::{IrishGauge, Move, Pounds, Railway, Tile};

type Cx<'a> = Context<'a, IrishGauge>;

/// A turn, and the play that the computer expects after it.
struct Forecast<'a> {
    cx: &'a Cx<'a>,
    me: PlayerId,
    after: IrishGauge,
    /// Each move of the turn and of its sequel, with the position that it is played from.
    line: Vec<(IrishGauge, Move)>,
}

pub(super) fn advice(cx: &Cx<'_>, turn: &[Move], sequel: &[Move]) -> Advice<Entity> {
    let game = cx.game;
    let Some(me) = game.actor().player() else { return Advice::because("") };
    let play =
        |game: &mut IrishGauge, &mv| Some((std::mem::replace(game, draft::after(game, &[mv])), mv));
    let line = turn.iter().chain(sequel).scan(*game, play).collect();
    let forecast = Forecast { cx, me, after: draft::after(game, turn), line };
    match (turn[0], game.auction().map(|auction| auction.lot)) {
        (Move::Auction(railway, bid), _) | (Move::Bid(bid), Some(railway)) => {
            forecast.bidding(railway, bid).show(marks(game, game.track[railway]))
        }
        (Move::Pass, Some(railway)) => forecast.passing(railway),
        (Move::Track(railway, _), _) => {
            let tiles = || turn.iter().filter_map(|mv| Some(mv.track()?.1));
            let plan = ireland().plan(game.track[railway], tiles(), livery(railway).colour);
            forecast
                .building(railway)
                .show(plan)
                .show(pieces::places(game, MAP.places & tiles().collect()))
        }
        (Move::Interest(town, cube), _) => {
            Advice::because(forecast.dividend_change().unwrap_or_default())
                .risk(forecast.threat().unwrap_or_default())
                .show(marks(game, Tiles::EMPTY.with(town)))
                .show(pieces::cube(town, cube))
        }
        (Move::Dividends, _) => forecast.dividends(),
        _ => Advice::because(""),
    }
}

pub(super) fn measures(end: &IrishGauge, me: PlayerId) -> Vec<Measure> {
    let of_rivals = |of: &dyn Fn(PlayerId) -> f32| {
        end.players().filter(|&it| it != me).map(of).fold(0.0, f32::max)
    };
    let pounds = |label, sum: f32| Measure::count(label, sum).unit("£");
    vec![
        pounds("Your worth", end.worth(me).into()),
        pounds("Your next dividend", end.expected_payout(me)),
        pounds("The top rival's worth", of_rivals(&|it| end.worth(it).into())).bad(),
        pounds("The top rival's next dividend", of_rivals(&|it| end.expected_payout(it))).bad(),
    ]
}

/// Rings around `tiles`, under the names of their places.
fn marks(game: &IrishGauge, tiles: Tiles) -> Scene<Entity> {
    let rings: Scene<Entity> =
        tiles.map(|tile| hex(tile, 0.9).stroke(0.16, Colour::HINT)).collect();
    rings.with(pieces::places(game, MAP.places & tiles))
}

fn names(places: impl IntoIterator<Item = Id<Tile>>) -> String {
    list(places.into_iter().map(|place| MAP[place].name()), "and")
}

impl Forecast<'_> {
    fn name(&self, player: PlayerId) -> &str {
        &self.cx.names[player]
    }

    fn sales(&self) -> impl Iterator<Item = (Id<Railway>, PlayerId, Pounds)> {
        self.line.iter().filter_map(|(before, mv)| before.sale_by(*mv))
    }

    /// The places that the mover goes on to reach with `railway`, and whether the bonus comes with them.
    fn goals(&self, railway: Id<Railway>) -> Option<String> {
        let own = self.line.iter().filter(|(before, _)| before.actor().player() == Some(self.me));
        let built = own
            .filter_map(|(_, mv)| mv.track())
            .filter(|&(it, _)| it == railway)
            .map(|(_, tile)| tile);
        let goals: Vec<_> =
            built.filter(|&tile| (MAP.places - self.after.track[railway]).contains(tile)).collect();
        let lacking = MAP.major_cities - self.after.track[railway];
        let wins_bonus =
            !lacking.is_empty() && lacking.into_iter().all(|city| goals.contains(&city));
        let bonus = if wins_bonus { ", for the bonus" } else { "" };
        (!goals.is_empty()).then(|| format!("{}{bonus}", names(goals)))
    }

    /// What a rival is expected to do that costs the mover.
    fn threat(&self) -> Option<String> {
        self.line.iter().find_map(|(before, mv)| {
            let rival = before.actor().player().filter(|&player| player != self.me)?;
            let [theirs, mine] =
                [rival, self.me].map(|player| before.expected_payout(player).abs());
            let deed = match *mv {
                Move::Auction(railway, _) if before.shares_held(self.me, railway) > 0 => {
                    format!(
                        "auction {} share, which would thin your dividends",
                        text::an(&MAP[railway].code)
                    )
                }
                Move::Dividends if theirs > mine + 1.0 => {
                    format!("call dividends, which pay them about £{theirs:.0} and you £{mine:.0}")
                }
                _ => return None,
            };
            Some(format!("{} is likely to {deed}", self.name(rival)))
        })
    }

    /// What the share brings back to the mover if they get it for `price`, and that in words.
    fn returns(&self, railway: Id<Railway>, price: Pounds) -> Option<(f32, String)> {
        let printed = self.cx.game.next_share(railway)?;
        let earnings = share_earnings(self.cx.game, railway, self.me, price)?;
        let held = self.cx.game.shares_held(self.me, railway);
        let thinning = if held > 0 {
            format!(" It thins the {} that you hold.", if held > 1 { "shares" } else { "share" })
        } else {
            String::new()
        };
        let words = format!(
            "This share should earn about £{earnings:.0} by the end, and scores its printed {printed}.{thinning}"
        );
        Some((earnings + f32::from(printed), words))
    }

    fn bidding(&self, railway: Id<Railway>, bid: Pounds) -> Advice<Entity> {
        let (game, code) = (self.cx.game, &MAP[railway].code);
        let others = || {
            game.players().filter(|&it| {
                it != self.me && game.auction().is_none_or(|auction| auction.still_in.contains(it))
            })
        };
        let reason = match others().map(|rival| game.cash[rival]).max() {
            Some(richest) if richest <= bid => {
                format!("cannot be outbid, since no rival in the auction has more than {richest}")
            }
            _ => String::new(),
        };
        let plan = match (self.sales().next(), self.goals(railway)) {
            (Some((_, buyer, price)), _) if buyer != self.me => {
                format!(
                    "drive the price up; {} is likely to take it for about {price}",
                    self.name(buyer)
                )
            }
            (Some((.., price)), Some(goals)) if price == bid => format!("build {code} to {goals}"),
            (Some((.., price)), Some(goals)) => {
                format!("get it for about {price}, and build {code} to {goals}")
            }
            (Some((.., price)), None) if price > bid => format!("get it for about {price}"),
            _ => String::new(),
        };
        let left = game.cash[self.me] - bid;
        let others = railways().filter(|&it| it != railway).filter_map(|it| game.next_share(it));
        let is_broke = others.min().is_some_and(|cheapest| left < cheapest);
        let risk = is_broke
            .then(|| format!("you would have {left} left, too little to bid for another share"));
        let note = self.returns(railway, bid).map(|(_, words)| words);
        Advice::because(reason)
            .plan(plan)
            .risk(risk.unwrap_or_default())
            .note(note.unwrap_or_default())
    }

    fn passing(&self, railway: Id<Railway>) -> Advice<Entity> {
        let purchase = self.sales().find(|&(_, buyer, _)| buyer == self.me);
        let plan = purchase.map(|(railway, _, price)| match price {
            Pounds::ZERO => {
                format!("get the {} share for nothing, if nobody bids", MAP[railway].code)
            }
            _ => format!("buy {} share, for about {price}", text::an(&MAP[railway].code)),
        });
        let loss = self.sales().next().filter(|&(_, buyer, _)| buyer != self.me);
        let risk = loss.map(|(_, buyer, price)| {
            format!("{} gets this {} share for about {price}", self.name(buyer), MAP[railway].code)
        });
        let game = self.cx.game;
        let price = game
            .auction()
            .map(|auction| game.least_bid(&auction))
            .filter(|&it| it <= game.cash[self.me]);
        // A share that would pay for itself is no reason to pass. The plan must then say what is better.
        let too_dear = price.and_then(|price| {
            Some((price, self.returns(railway, price).filter(|it| it.0 < price.into())?.1))
        });
        let (reason, note) = too_dear
            .map(|(price, words)| {
                (format!("saves {price}, which the share would not bring back"), words)
            })
            .unwrap_or_default();
        Advice::because(reason)
            .plan(plan.unwrap_or_default())
            .risk(risk.unwrap_or_default())
            .note(note)
    }

    fn building(&self, railway: Id<Railway>) -> Advice<Entity> {
        let (game, after) = (self.cx.game, &self.after);
        let reached = (after.track[railway] - game.track[railway]) & MAP.places;
        let bonus = if after.cash[self.me] > game.cash[self.me] { " and the bonus" } else { "" };
        let goals = self.goals(railway);
        let reason = match reached.is_empty() {
            false => {
                let change = self.dividend_change().map(|it| format!(", which {it}"));
                format!("reaches {}{bonus}{}", names(reached), change.unwrap_or_default())
            }
            true => self.progress(railway),
        };
        Advice::because(reason)
            .plan(
                goals
                    .map(|goals| format!("take {} on to {goals}", MAP[railway].code))
                    .unwrap_or_default(),
            )
            .risk(self.threat().unwrap_or_default())
    }

    /// What has come nearer by track that reaches nothing: the city that the bonus lacks, or else the nearest place.
    fn progress(&self, railway: Id<Railway>) -> String {
        let ways = |game: &IrishGauge| {
            MAP.land.routes(game.track[railway], |tile| {
                game.cost(tile).map(|cost| cost.halves().into())
            })
        };
        let (far, near) = (ways(self.cx.game), ways(&self.after));
        let lacking = MAP.major_cities - self.after.track[railway];
        let is_for_bonus = |place| lacking.len() == 1 && lacking.contains(place);
        let nearer = MAP.places.filter_map(|place| {
            let (far, near) =
                far.cost(place).zip(near.cost(place)).filter(|(far, near)| near < far)?;
            Some((far - near, is_for_bonus(place), std::cmp::Reverse(near), place))
        });
        let Some((_, is_for_bonus, halves, place)) = nearer.max() else {
            return format!(
                "uses up locomotives of {}, and brings no place nearer",
                MAP[railway].code
            );
        };
        let bonus = if is_for_bonus { " and the bonus" } else { "" };
        let points = Points::of_halves(halves.0 as u8).in_words();
        format!("leaves {} {points} from {}{bonus}", MAP[railway].code, MAP[place].name())
    }

    /// How the turn changes what a dividend pays the mover on average.
    fn dividend_change(&self) -> Option<String> {
        if self.after.bag.total() == 0 {
            return Some("empties the bag, and ends the game".into());
        }
        let [before, after] =
            [self.cx.game, &self.after].map(|game| game.expected_payout(self.me).abs());
        let verb = if after > before { "raises" } else { "lowers" };
        ((after - before).abs() >= 0.1)
            .then(|| format!("{verb} your average dividend from £{before:.2} to £{after:.2}"))
    }

    fn dividends(&self) -> Advice<Entity> {
        let game = self.cx.game;
        let rivals = game.players().filter(|&rival| rival != self.me);
        let best_rival = rivals.map(|rival| game.expected_payout(rival)).fold(0.0, f32::max);
        let ending = if game.bag.total() <= DRAW { ", and ends the game" } else { "" };
        let advice = Advice::because(format!(
            "pays you about £{:.0} and no rival more than about £{best_rival:.0}{ending}",
            game.expected_payout(self.me).abs()
        ));
        let is_blank = |drawn| (game.payouts(drawn)[self.me] == Pounds::ZERO).into();
        match 100.0 * Odds::drawing_from(game.bag).expect(is_blank) {
            blank @ 1.0..99.0 => advice.risk(format!("{blank:.0}% of the draws pay you nothing")),
            _ => advice,
        }
    }
}

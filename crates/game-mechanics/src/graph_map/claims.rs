//! Who owns which links, and what that joins.

use std::fmt;
use std::hash::{Hash, Hasher};

use parlour_game_core::{Id, PerPlayer, PlayerId};

use super::{GraphMap, Link, Place, members};

/// The owners of the links of a [`GraphMap`].
///
/// It assumes that a link has one owner at most.
///
/// ```
/// # use std::sync::LazyLock;
/// # use parlour_game_core::{Id, PlayerId};
/// # use parlour_game_mechanics::{Claims, GraphMap};
/// static MAP: LazyLock<GraphMap> =
///     LazyLock::new(|| GraphMap::read("Ash 0 0, Bay 4 0, Cove 8 0", "Ash-Bay 3, Bay-Cove 2", &[]).unwrap());
/// let (mut claims, ann, [ash, cove]) = (Claims::new(&MAP, 2), PlayerId::FIRST, [0, 2].map(Id::new));
/// claims.claim(Id::new(0), ann);
/// assert_eq!(claims.cheapest_way(ann, ash, cove), Some((2, vec![Id::new(1)])));
/// claims.claim(Id::new(1), ann);
/// assert!(claims.joins(ann, ash, cove) && claims.longest_trail(ann) == 5);
/// ```
#[derive(Clone, Copy)]
pub struct Claims {
    map: &'static GraphMap,
    /// A bit for each link.
    owned: PerPlayer<u128>,
}

impl Claims {
    /// All the links of `map` are free.
    pub fn new(map: &'static GraphMap, players: usize) -> Self {
        Self { map, owned: PerPlayer::new(players, 0) }
    }

    /// Its map.
    #[inline]
    pub fn map(&self) -> &'static GraphMap {
        self.map
    }

    /// Gives a free `link` to `player`.
    #[inline]
    pub fn claim(&mut self, link: Id<Link>, player: PlayerId) {
        self.owned[player] |= 1 << link.index();
    }

    /// Who owns `link`.
    #[inline]
    pub fn owner(&self, link: Id<Link>) -> Option<PlayerId> {
        self.owned.players().find(|&player| self.owned[player] >> link.index() & 1 == 1)
    }

    /// The links of `player`.
    #[inline]
    pub fn of(&self, player: PlayerId) -> impl Iterator<Item = Id<Link>> + Clone + use<> {
        members(self.owned[player])
    }

    /// The links that nobody owns.
    #[inline]
    pub fn free(&self) -> impl Iterator<Item = Id<Link>> + Clone + use<> {
        let all = u128::MAX.unbounded_shr(u128::BITS - self.map.graph.edge_count() as u32);
        members(self.owned.values().iter().fold(all, |free, owned| free & !owned))
    }

    /// Whether a link of `player` ends at `place`.
    #[inline]
    pub fn touches(&self, player: PlayerId, place: Id<Place>) -> bool {
        self.owned[player] & self.map.links_at[place.index()] != 0
    }

    /// Whether the links of `player` lead from one place to the other. It floods sets of bits, since
    /// a search asks this at every turn.
    pub fn joins(&self, player: PlayerId, from: Id<Place>, to: Id<Place>) -> bool {
        let links_at = |place: Id<Place>| self.map.links_at[place.index()];
        let (mut reached, mut new) = (0, links_at(from) & self.owned[player]);
        while new != 0 && new & links_at(to) == 0 {
            reached |= new;
            let ends = members::<Link>(new).flat_map(|link| self.map[link].ends);
            new = ends.fold(0, |all, end| all | links_at(end)) & self.owned[player] & !reached;
        }
        new != 0 || from == to
    }

    /// The least length that `player` must still claim to join two places, and those links.
    pub fn cheapest_way(
        &self,
        player: PlayerId,
        from: Id<Place>,
        to: Id<Place>,
    ) -> Option<(u32, Vec<Id<Link>>)> {
        let cost = |link| match self.owner(link) {
            None => Some(self.map[link].length.into()),
            Some(owner) => (owner == player).then_some(0),
        };
        let (length, mut way) = self.map.cheapest_way(from, to, cost)?;
        way.retain(|&link| self.owner(link).is_none());
        Some((length, way))
    }

    /// The length of the longest way along the links of `player` that uses none twice. It may pass a place again.
    /// It tries every way, which is slow for a dense web of over some 25 links.
    pub fn longest_trail(&self, player: PlayerId) -> u32 {
        self.map.places().map(|start| self.trail(start, self.owned[player])).max().unwrap_or(0)
    }

    fn trail(&self, from: Id<Place>, unused: u128) -> u32 {
        let along = |id: Id<Link>| {
            let Link { ends, length, .. } = self.map[id];
            let next = ends[usize::from(ends[0] == from)];
            u32::from(length) + self.trail(next, unused & !(1 << id.index()))
        };
        members(unused & self.map.links_at[from.index()]).map(along).max().unwrap_or(0)
    }
}

impl PartialEq for Claims {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.map, other.map) && self.owned == other.owned
    }
}

impl Eq for Claims {}

impl Hash for Claims {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.owned.hash(state);
    }
}

impl fmt::Debug for Claims {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = |player| Vec::from_iter(self.of(player).map(|link| &self.map[link].name));
        f.debug_list().entries(self.owned.players().map(names)).finish()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use parlour_game_core::Rng;

    use super::*;

    /// Two triangles that meet at C, and a spur from there.
    static MAP: LazyLock<GraphMap> = LazyLock::new(|| {
        let links = "A-B 1, B-C 1, A-C 1, C-D 2, D-E 2, C-E 2, C-F 4, A-B 3";
        GraphMap::read("A 0 0, B 0 2, C 1 1, D 2 0, E 2 2, F 1 3", links, &[]).unwrap()
    });

    #[test]
    fn a_trail_may_pass_a_place_again_but_no_link() {
        let mut claims = Claims::new(&MAP, 2);
        Id::all(7).for_each(|link| claims.claim(link, PlayerId::FIRST));
        assert_eq!(Vec::from_iter(PlayerId::all(2).map(|it| claims.longest_trail(it))), [13, 0]);
        assert_eq!(Vec::from_iter(claims.free()), [Id::new(7)]);
    }

    #[test]
    fn places_are_joined_exactly_when_the_cheapest_way_costs_nothing() {
        let mut rng = Rng::new(1);
        for _ in 0..300 {
            let mut claims = Claims::new(&MAP, 2);
            for (link, seat) in MAP.links().map(|link| (link, rng.below(3))).filter(|it| it.1 < 2) {
                claims.claim(link, PlayerId::new(seat));
            }
            let [from, to] = [(); 2].map(|()| Id::new(rng.below(6)));
            let way = claims.cheapest_way(PlayerId::FIRST, from, to);
            assert_eq!(
                claims.joins(PlayerId::FIRST, from, to),
                way == Some((0, vec![])),
                "{claims:?}"
            );
            if let Some((_, links)) = way {
                links.into_iter().for_each(|link| claims.claim(link, PlayerId::FIRST));
                assert!(claims.joins(PlayerId::FIRST, from, to), "{claims:?}");
            }
        }
    }
}

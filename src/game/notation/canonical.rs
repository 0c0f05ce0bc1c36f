//! Canonical forms of loop-free games, with their order and sums, as in *On Numbers and Games*.
//!
//! Adding a number to a game that is none adds it to every option (number translation). So a value
//! is kept as a *shape* and a number, and all translates of a game share the work on one shape.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{MAX_HALVINGS, MAX_HEIGHT, MAX_STEPS};
use crate::game::error::NotationError;
use crate::game::{Graph, Player};

type Result<T> = std::result::Result<T, NotationError>;

/// A dyadic fraction, as a whole multiple of 2^−[`MAX_HALVINGS`]. Its size is at most the number of
/// positions in the terms, far below the 2⁶³ that fits.
pub(super) type Number = i128;

pub(super) const ONE: Number = 1 << MAX_HALVINGS;

/// The game `shape + number`. Equal games have equal values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Value {
    /// A shape's options have lower indices than itself. Shape 0 is the game 0.
    pub(super) shape: usize,
    pub(super) number: Number,
}

impl Value {
    pub(super) const ZERO: Self = Self {
        shape: 0,
        number: 0,
    };

    pub(super) fn is_number(self) -> bool {
        self.shape == 0
    }

    fn plus(self, number: Number) -> Self {
        Self {
            number: self.number + number,
            ..self
        }
    }
}

/// Left's options and Right's.
type Sides = [Vec<Value>; 2];

/// A game whose Left stop is 0.
#[derive(Default, PartialEq, Eq, Hash)]
struct Shape {
    sides: Sides,
    right_stop: Number,
}

pub(super) struct Canonical {
    shapes: IndexSet<Shape, FxBuildHasher>,
    /// Whether one shape is at most another plus a number.
    orders: FxHashMap<(usize, Value), bool>,
    sums: FxHashMap<[usize; 2], Value>,
    /// The shapes known to be so many ups plus a nimber.
    pub(super) up_stars: FxHashMap<usize, (i64, usize)>,
    steps: usize,
    depth: usize,
}

impl Canonical {
    pub(super) fn new() -> Self {
        Self {
            shapes: IndexSet::from_iter([Shape::default()]),
            orders: FxHashMap::default(),
            sums: FxHashMap::default(),
            up_stars: FxHashMap::default(),
            steps: 0,
            depth: 0,
        }
    }

    /// A player's options. A number is given none, as nobody moves in one while there is any other
    /// move (number avoidance).
    pub(super) fn options(&self, game: Value, player: Player) -> Vec<Value> {
        let side = &self.shapes[game.shape].sides[player as usize];
        side.iter().map(|option| option.plus(game.number)).collect()
    }

    /// The number at which best play stops if `player` starts.
    fn stop(&self, game: Value, player: Player) -> Number {
        match player {
            Player::Left => game.number,
            Player::Right => game.number + self.shapes[game.shape].right_stop,
        }
    }

    /// The best stop that `player` can reach through one of `options`.
    fn best_stop(&self, options: &[Value], player: Player) -> Option<Number> {
        let stops = options.iter().map(|&option| self.stop(option, -player));
        match player {
            Player::Left => stops.max(),
            Player::Right => stops.min(),
        }
    }

    fn spend(&mut self, steps: usize) -> Result<()> {
        self.steps += steps;
        if self.steps > MAX_STEPS || self.depth > MAX_HEIGHT {
            return Err(NotationError::TooHardToSimplify);
        }
        Ok(())
    }

    /// Stores a game that is no number, with its options as they are.
    fn store(&mut self, mut sides: Sides) -> Result<Value> {
        // What takes memory counts for more than what takes only time.
        self.spend(16 + 4 * (sides[0].len() + sides[1].len()))?;
        let [number, right_stop] = Player::BOTH.map(|player| {
            let stop = self.best_stop(&sides[player as usize], player);
            stop.expect("a game in which a player has no move is a number")
        });
        for side in &mut sides {
            side.iter_mut().for_each(|option| option.number -= number);
            side.sort_unstable();
        }
        let right_stop = right_stop - number;
        let (shape, _) = self.shapes.insert_full(Shape { sides, right_stop });
        Ok(Value { shape, number })
    }

    fn at_most(&mut self, low: Value, high: Value) -> Result<bool> {
        self.spend(1)?;
        if low.shape == high.shape {
            return Ok(low.number <= high.number);
        }
        // The stops settle every comparison that is not infinitesimally close or overlapping.
        if (Player::BOTH.into_iter()).any(|player| self.stop(low, player) > self.stop(high, player))
        {
            return Ok(false);
        }
        if self.stop(low, Player::Left) < self.stop(high, Player::Right) {
            return Ok(true);
        }
        let key = (low.shape, high.plus(-low.number));
        if let Some(&known) = self.orders.get(&key) {
            return Ok(known);
        }
        self.spend(4)?;
        self.depth += 1;
        let mut refuted = false;
        for option in self.options(low, Player::Left) {
            refuted = refuted || self.at_most(high, option)?;
        }
        for option in self.options(high, Player::Right) {
            refuted = refuted || self.at_most(option, low)?;
        }
        self.depth -= 1;
        self.orders.insert(key, !refuted);
        Ok(!refuted)
    }

    /// Whether `player` likes `one` at least as well as `other`.
    fn prefers(&mut self, player: Player, one: Value, other: Value) -> Result<bool> {
        match player {
            Player::Left => self.at_most(other, one),
            Player::Right => self.at_most(one, other),
        }
    }

    /// The first of `games` that `player` likes at least as well as `other`.
    fn find_preferred(
        &mut self,
        player: Player,
        games: &[Value],
        other: Value,
    ) -> Result<Option<Value>> {
        for &game in games {
            if self.prefers(player, game, other)? {
                return Ok(Some(game));
            }
        }
        Ok(None)
    }

    fn undominated(&mut self, player: Player, options: &[Value]) -> Result<Vec<Value>> {
        let mut kept = Vec::new();
        for &option in options {
            if self.find_preferred(player, &kept, option)?.is_none() {
                for earlier in std::mem::replace(&mut kept, vec![option]) {
                    if !self.prefers(player, option, earlier)? {
                        kept.push(earlier);
                    }
                }
            }
        }
        Ok(kept)
    }

    /// The options of `game`, with each reversible one replaced by those that it reverses to.
    fn bypassed(&mut self, player: Player, game: Value) -> Result<Vec<Value>> {
        let mut pending = self.options(game, player);
        let (mut seen, mut kept) = (FxHashSet::default(), Vec::new());
        while let Some(option) = pending.pop() {
            if seen.insert(option) {
                let replies = self.options(option, -player);
                match self.find_preferred(-player, &replies, game)? {
                    Some(reply) => pending.extend(self.options(reply, player)),
                    None => kept.push(option),
                }
            }
        }
        self.undominated(player, &kept)
    }

    /// The simplicity theorem: if some number is neither at most a Left option nor at least a Right
    /// one, the game is the simplest such number.
    fn as_number(&mut self, sides: &Sides) -> Result<Option<Number>> {
        let mut ends = [Number::MIN, Number::MAX];
        let mut open = [false; 2];
        for (index, player) in Player::BOTH.into_iter().enumerate() {
            if let Some(stop) = self.best_stop(&sides[index], player) {
                ends[index] = stop;
                open[index] =
                    (self.find_preferred(player, &sides[index], Value::ZERO.plus(stop))?).is_some();
            }
        }
        if ends[0] > ends[1] || ends[0] == ends[1] && open != [false; 2] {
            return Ok(None);
        }
        let simplest = simplest(
            ends[0] + Number::from(open[0]),
            ends[1] - Number::from(open[1]),
        );
        simplest.map(Some).ok_or(NotationError::TooHardToSimplify)
    }

    /// The value of the game with these options.
    fn with_options(&mut self, [left, right]: &Sides) -> Result<Value> {
        let sides = [
            self.undominated(Player::Left, left)?,
            self.undominated(Player::Right, right)?,
        ];
        if let Some(number) = self.as_number(&sides)? {
            return Ok(Value::ZERO.plus(number));
        }
        let draft = self.store(sides)?;
        let sides = [
            self.bypassed(Player::Left, draft)?,
            self.bypassed(Player::Right, draft)?,
        ];
        self.store(sides)
    }

    pub(super) fn sum(&mut self, one: Value, other: Value) -> Result<Value> {
        self.spend(1)?;
        let number = one.number + other.number;
        let shapes = [one.shape, other.shape];
        if let [0, shape] | [shape, 0] = shapes {
            return Ok(Value { shape, number });
        }
        if let Some(known) = self.sums.get(&shapes) {
            return Ok(known.plus(number));
        }
        self.depth += 1;
        let mut sides = Sides::default();
        for player in Player::BOTH {
            for option in self.options(one, player) {
                sides[player as usize].push(self.sum(option, other)?);
            }
            for option in self.options(other, player) {
                sides[player as usize].push(self.sum(one, option)?);
            }
        }
        self.depth -= 1;
        let sum = self.with_options(&sides)?;
        self.sums.insert(shapes, sum.plus(-number));
        Ok(sum)
    }

    /// The value of position 0 of a loop-free graph.
    pub(super) fn of_graph(&mut self, graph: &Graph) -> Result<Value> {
        let mut values = vec![None; graph.positions() as usize];
        let mut pending = vec![0];
        while let Some(position) = pending.pop() {
            if values[position as usize].is_some() {
                continue;
            }
            let moves = Player::BOTH.map(|player| graph.moves(position, player));
            let known = |side: &[u32]| side.iter().map(|&to| values[to as usize]).collect();
            if let [Some(left), Some(right)] = moves.map(known) {
                values[position as usize] = Some(self.with_options(&[left, right])?);
            } else {
                pending.push(position);
                pending.extend(moves.concat());
            }
        }
        Ok(values[0].expect("the search began there"))
    }

    /// So many ups plus a nimber, built from its known canonical form with no comparison.
    pub(super) fn up_star(&mut self, ups: i64, nimber: usize) -> Result<Value> {
        let levels = ups.unsigned_abs() as usize;
        let nimber_at = |level: usize| nimber ^ ((levels - level) % 2);
        let mut nimbers = vec![Value::ZERO];
        for next in 1..=nimber_at(0).max(1) {
            nimbers.push(self.store([nimbers.clone(), nimbers.clone()])?);
            self.up_stars.insert(nimbers[next].shape, (0, next));
        }
        let mut value = nimbers[nimber_at(0)];
        for level in 1..=levels {
            let mut sides = [vec![Value::ZERO], vec![value]];
            if (level, nimber_at(level)) == (1, 1) {
                sides[0].push(nimbers[1]);
            }
            if ups < 0 {
                sides.reverse();
            }
            value = self.store(sides)?;
            self.up_stars
                .insert(value.shape, (ups.signum() * level as i64, nimber_at(level)));
        }
        Ok(value)
    }
}

/// The integer nearest 0 from `low` to `high`, or else the fraction with the least denominator.
fn simplest(low: Number, high: Number) -> Option<Number> {
    if high < 0 {
        return simplest(-high, -low.max(-Number::MAX)).map(|number| -number);
    }
    let steps = (0..=MAX_HALVINGS).map(|halvings| ONE >> halvings);
    let mut first_multiples = steps.map(|step| (low.max(0) + step - 1) / step * step);
    first_multiples.find(|&number| number <= high)
}

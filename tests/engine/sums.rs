//! The bounds on a sum, against the hypothesis of the theorem that they cite.

use ostro::field::Field;
use ostro::key::Flag;
use ostro::point::Point;
use ostro::{Cell, Sum};
use proptest::prelude::*;

use crate::support::cases::{seeded, systems};

/// `Inekoalaty.CarriesAvoidGap` for the full flag at every phase, by trying each carry.
fn carries_avoid_gaps(cell: &Cell, lookahead: usize) -> bool {
    let (system, field) = (cell.system(), Field::new(cell.system()));
    let rules = cell.rules::<i128>(lookahead).unwrap();
    (0..system.phases()).all(|phase| {
        let [low, high] = rules.valid_range(phase, Flag::Full).clone();
        let floor = high + Point::new(1, 0);
        let offset = |point: Point| field.offset(phase, &point);
        let top = Point::places(system, phase).nth(lookahead).unwrap().g * cell.multiplier();
        let carries = 1 - system.quotient(phase) as i64..i64::try_from(top).unwrap();
        carries.into_iter().all(|g| {
            let lowest_above = offset(floor.clone() - Point::new(g, 0)).floor() + 1;
            offset(Point::new(g, lowest_above) - low.clone())
                .sign()
                .is_ge()
        })
    })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_upper_bound_is_the_first_with_no_carry_in_a_gap(system in systems(4, 4), x in 1..6u8, y in 1..4u8) {
        let sum: Sum = format!("{x}x + {y}y").parse().unwrap();
        let total = Cell::new(&system, &sum.total()).unwrap();
        let (at_least, at_most) = sum.lookahead(&system).unwrap().into_inner();
        prop_assert_eq!(at_least, total.least().unwrap().lookahead);
        prop_assert_eq!((at_least..).find(|&c| carries_avoid_gaps(&total, c)), Some(at_most));
        prop_assert!(at_least == at_most || !system.preperiod().is_empty());
    }
}

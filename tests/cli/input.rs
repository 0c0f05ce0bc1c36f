//! SYSTEM, M and digit streams, as people type them.

use num_bigint::BigInt;
use ostro::field::Field;
use ostro::multiply::DigitStream;
use ostro::{Error, Multipliers, System};
use proptest::prelude::*;

use crate::support::cases::{seeded, systems};

#[test]
fn equal_numbers_give_equal_systems() {
    let spellings: [(&str, &[&str]); 7] = [
        (
            "[0; (1)]",
            &[
                "golden",
                " Golden ",
                "1",
                "1,1,1",
                "(1)",
                "[1;(1)]",
                "[0 1] [1]",
                "[] [1]",
                "(1+sqrt(5))/2",
                "(√5 − 1)/2",
                "2/(1+sqrt 5)",
                "sqrt(5/4)+0.5",
                "Zeckendorf",
            ],
        ),
        (
            "[0; (2)]",
            &[
                "SILVER",
                "2,2",
                "sqrt(2)",
                "1+√2",
                "sqrt(8)-sqrt(2)",
                "[-3; 2, (2, 2)]",
                "pell",
            ],
        ),
        ("[0; (1, 2)]", &["sqrt3", "sqrt(3)", "1 2", "[0;1,(2,1)]"]),
        (
            "[0; (2, 1, 3, 1)]",
            &[
                "V2",
                "2, 1, 3, 1",
                "2;1;3;1",
                "2,1,3,1,",
                "2\t1\t3\t1\r\n",
                "[(2,1,3,1)]",
            ],
        ),
        (
            "[0; 3, 1, (1, 2)]",
            &[
                "[0;3,1,(1,2)]",
                "[0; 3, 1, 1, (2, 1)]",
                "[0 3 1] [1 2]",
                "[0,3,1],[1,2]",
                "0;3,1,(1,2)",
                "[0, 3, 1, (1, 2)]",
            ],
        ),
        (
            "[0; 2, (3)]",
            &[
                "(5+sqrt(13))/6",
                "(5 + SQRT(13)) / 6",
                "5/6+sqrt(13)/6",
                "(10+2sqrt(13))/12",
                "(-5-sqrt(13))/-6",
            ],
        ),
        (
            "[0; 1, 1, (2)]",
            &["-sqrt(2)", "2-sqrt(2)", "sqrt(2)/(1+sqrt(2))"],
        ),
    ];
    for (expected, spellings) in spellings {
        for spelling in spellings {
            assert_eq!(
                spelling
                    .parse::<System>()
                    .expect(spelling)
                    .continued_fraction(),
                expected,
                "{spelling}"
            );
        }
    }
}

#[test]
fn a_bad_system_gets_its_cause() {
    let long_period = (1..=1001)
        .map(|a| a.to_string())
        .collect::<Vec<_>>()
        .join(",");
    let nested = format!("{}sqrt(2){}", "(".repeat(100), ")".repeat(100));
    let cases = [
        ("", "period is empty"),
        ("[0;1,()]", "period is empty"),
        ("1,0,2", "quotient is 0"),
        ("[0;0,(1)]", "quotient is 0"),
        ("1,-2", "not a positive integer"),
        ("1,2.5", "not a positive integer"),
        ("1,,2", "missing"),
        ("goldn", "is not a system"),
        ("3/7", "rational"),
        ("1.618", "rational"),
        ("sqrt(49)", "rational"),
        ("sqrt(2)*sqrt(8)", "rational"),
        ("[0;2,3]", "rational"),
        ("sqrt(-5)", "negative"),
        ("sqrt(2)+sqrt(3)", "different fields"),
        ("sqrt(sqrt(2))", "root inside a root"),
        ("1/(sqrt(2)-sqrt(2))", "divides by zero"),
        ("1/2sqrt(5)", "above or below"),
        ("(1+sqrt(5)/2", "expected `)`"),
        ("[3,1,(1,2)]", "integer part or the first quotient"),
        ("[0;(1,2),3]", "do not match"),
        ("1000001", "limit of 1000000"),
        ("9223372036854775808000", "limit of 1000000"),
        ("sqrt(100000000000001)", "limit of 1000000"),
        ("sqrt(1000000007)", "limit of 1000 quotients"),
        (&long_period, "limit of 1000 quotients"),
        (&nested, "nested"),
    ];
    for (text, cause) in cases {
        let message = text.parse::<System>().expect_err(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_system_comes_back_from_its_number(system in systems(5, 30), whole in -9..9) {
        let field = Field::new(&system);
        let alpha = &field.ratios()[0];
        let formula = format!("{whole}+({}+({})*sqrt({}))/{}", alpha.rational, alpha.root, field.radicand(), alpha.denominator);
        prop_assert_eq!(&formula.parse::<System>().unwrap(), &system);
        prop_assert_eq!(&system.to_string().parse::<System>().unwrap(), &system);
    }
}

#[test]
fn multipliers_have_many_spellings() {
    let cases: [(&str, &[u128]); 12] = [
        ("7", &[7]),
        (" +7 ", &[7]),
        ("1_000", &[1000]),
        ("10^20", &[10u128.pow(20)]),
        ("3e8", &[300_000_000]),
        ("2**64 - 1", &[u64::MAX as u128]),
        ("2..4", &[2, 3, 4]),
        ("2 .. 4", &[2, 3, 4]),
        ("2..=4", &[2, 3, 4]),
        ("7, 2,500,", &[7, 2, 500]),
        ("2 5 7", &[2, 5, 7]),
        ("10^2-1..10^2+1;4", &[99, 100, 101, 4]),
    ];
    for (text, expected) in cases {
        let parsed: Vec<BigInt> = text.parse::<Multipliers>().expect(text).iter().collect();
        assert_eq!(
            parsed,
            expected.iter().map(|&m| m.into()).collect::<Vec<_>>(),
            "{text}"
        );
    }
    assert_eq!(
        "10^1000"
            .parse::<Multipliers>()
            .unwrap()
            .largest()
            .to_string()
            .len(),
        1001
    );
}

#[test]
fn a_bad_multiplier_gets_its_cause() {
    let cases = [
        ("0", "must be positive"),
        ("-3", "must be positive"),
        ("0..5", "must be positive"),
        ("", "no multiplier"),
        ("two", "not an integer"),
        ("2.5", "not an integer"),
        ("2..", "not an integer"),
        ("2-9", "two dots"),
        ("9..2", "is empty"),
        ("1,000", "digits grouped"),
        ("12 345", "digits grouped"),
        ("10^1000+1", "limit of 10^1000"),
        ("10^99999999999", "limit of 10^1000"),
        ("1..10000001", "more than 10000000"),
    ];
    for (text, cause) in cases {
        let message = text.parse::<Multipliers>().expect_err(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

fn digits(system: &str, text: &str) -> Result<Vec<u64>, Error> {
    let (mut stream, mut digits) = (DigitStream::new(&system.parse()?), Vec::new());
    let mut keep = |digit| -> Result<(), Error> {
        digits.push(digit);
        Ok(())
    };
    text.bytes()
        .try_for_each(|byte| stream.push(byte, &mut keep))?;
    stream.finish(&mut keep)?;
    Ok(digits)
}

#[test]
fn digits_may_be_separated_or_run_together() {
    for text in [
        "0 1 0 2",
        "0,1,0,2\r\n",
        "\u{feff}0\r\n1\r\n\r\n0\r\n2",
        "[0, 1, 0, 2]",
        "0102",
        "01\r\n02 \n",
    ] {
        assert_eq!(
            digits("silver", text).expect(text),
            [0, 1, 0, 2],
            "{text:?}"
        );
    }
    assert_eq!(digits("silver", "0 10").unwrap(), [0, 10]);
    assert_eq!(digits("20", "10 0").unwrap(), [10, 0]);
    for (system, text, cause) in [
        ("silver", "01 02", "run together"),
        ("20", "0102", "run together"),
        ("silver", "0 x", "place 1"),
        ("silver", " \n", "no digits"),
    ] {
        let message = digits(system, text).expect_err(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

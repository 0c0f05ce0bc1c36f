//! The spellings of M.

use ostro::{BigInt, Multipliers};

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
    ];
    for (text, cause) in cases {
        let message = text.parse::<Multipliers>().expect_err(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

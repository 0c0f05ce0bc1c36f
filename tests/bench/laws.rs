//! Laws, through each interface, and the ranges and sums that they answer.

use ostro::text::join;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::measure::{Bench, duration};
use crate::{build_library, build_module, head};

/// A period of 100 random quotients.
fn random_period(largest: u64) -> String {
    let mut random = ChaCha8Rng::seed_from_u64(largest);
    join((0..100).map(|_| random.random_range(1..=largest)), ",")
}

pub fn laws(bench: &Bench) {
    build_library(bench);
    // The first module of a law also builds the library's theory of laws.
    build_module(bench, "law 7");
    head("system | `law` | with `--out` | certificate | `ostro-check` | `lake build` | its memory");
    let named = [
        "golden",
        "silver",
        "bronze",
        "sqrt3",
        "v1",
        "v2",
        "sqrt(94)",
        "sqrt(919)",
    ];
    let named = named.map(|name| (name.to_owned(), name.to_owned()));
    let long = [("100 quotients up to 9".to_owned(), random_period(9))];
    for (name, system) in named.into_iter().chain(long) {
        let command = format!("law '{system}'");
        let law = bench.time(&format!("ostro {command}"));
        let written = bench.time_after("rm -rf one", &format!("ostro {command} --out one"));
        let bytes = bench.time("cat one/*.json | wc -c").last_line;
        let kilobytes = bytes.trim().parse::<f64>().unwrap() / 1e3;
        let check = bench.time("ostro-check one/*.json");
        let [law, written, check] = [law, written, check].map(|cost| duration(cost.seconds));
        let lean = build_module(bench, &command);
        println!("| {name} | {law} | {written} | {kilobytes:.1} kB | {check} | {lean} |");
    }

    println!();
    head("command | time | memory");
    let roots = (2..=100u32).filter(|n| n.isqrt().pow(2) != *n);
    bench.prepare(&format!(
        "for n in {}; do ostro law \"sqrt($n)\" --out roots; done",
        join(roots, " ")
    ));
    let extreme = format!("law {} --out extreme", random_period(1_000_000));
    for (name, command) in [
        (
            "`ostro verify` of the 90 laws of √2 … √99, with no cache",
            "ostro verify roots --no-cache",
        ),
        (
            "`ostro law --out`, 100 quotients up to 10⁶",
            &format!("ostro {extreme}"),
        ),
        ("`ostro-check` of that", "ostro-check extreme"),
        (
            "`ostro least silver 2..10^100`",
            "ostro least silver 2..10^100",
        ),
        ("`ostro least v2 2..10^1000`", "ostro least v2 2..10^1000"),
        (
            "`ostro draw staircase silver 2..10^100`",
            "ostro draw staircase silver 2..10^100",
        ),
        ("`ostro least golden '3x+2y'`", "ostro least golden '3x+2y'"),
    ] {
        println!("| {name} | {} |", bench.time(command));
    }
}

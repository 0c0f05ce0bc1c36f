//! The verified claims as the appendix of a paper, in Markdown or in LaTeX without packages.

use num_bigint::Sign;
use ostro::game::comparison::Relation;
use ostro::text::{counted, join};
use ostro::verify::{Checked, Verified};
use ostro::{BigInt, System};
use serde::{Deserialize, Deserializer};

use crate::markup::{Markup, markdown};

/// A long period has a class for each of its quotients, which would fill pages.
const SHOWN_CLASSES: usize = 8;

/// A claim, from the fields of `ostro-check --json`.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Claim {
    Cell {
        preperiod: Vec<u64>,
        period: Vec<u64>,
        multiplier: Decimal,
        lookahead: u64,
    },
    Law {
        period: Vec<u64>,
        early: Vec<Decimal>,
        trace: Decimal,
        classes: Vec<Class>,
    },
    Game {
        game: String,
        graph: String,
        left: String,
        right: String,
    },
    Comparison {
        g: String,
        h: String,
        graphs: [String; 2],
        relation: Relation,
    },
}

/// The capacities of every so many lookaheads: ⌊(y − less) / denominator⌋ for y = first, second, ….
#[derive(Deserialize)]
pub struct Class {
    first: Decimal,
    second: Decimal,
    less: u64,
    denominator: Decimal,
}

pub struct Decimal(pub BigInt);

impl<'de> Deserialize<'de> for Decimal {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let digits = String::deserialize(reader)?;
        digits.parse().map(Self).map_err(serde::de::Error::custom)
    }
}

impl Claim {
    pub fn of(checked: &Checked) -> Option<Self> {
        serde_json::from_value(checked.fields.clone().into()).ok()
    }
}

pub fn appendix(verified: &Verified, markup: Markup) -> String {
    let setter = Setter(markup);
    let mut text = format!(
        "{} {} verified {}: the digests of the folder, each certificate with {}, and each theorem with \
         Lean {}, where it rests on no axiom but {} and {}, and was replayed in {}. Each claim is \
         given with its theorem and the SHA-256 digest of its certificate.\n\n",
        setter.code("ostro"),
        env!("CARGO_PKG_VERSION"),
        counted(verified.claims.len() as u64, "claim"),
        setter.code("ostro-check"),
        verified.lean_version,
        join(
            ["propext", "Classical.choice"].map(|axiom| setter.code(axiom)),
            ", "
        ),
        setter.code("Quot.sound"),
        setter.code("leanchecker"),
    );
    let entries = verified.claims.iter().map(|checked| setter.entry(checked));
    match markup {
        Markup::Markdown => {
            text += &format!(
                "| claim | theorem | sha256 |\n|---|---|---|\n{}",
                join(entries, "\n")
            )
        }
        // A list, unlike a table, breaks between pages and within a long claim.
        Markup::Latex => {
            text = format!(
                "{{\\sloppy\\noindent {text}}}\n\\begin{{enumerate}}\\raggedright\n{}\n\\end{{enumerate}}",
                join(entries, "\n")
            )
        }
    }
    text
}

struct Setter(Markup);

impl Setter {
    fn entry(&self, checked: &Checked) -> String {
        let claim = Claim::of(checked).and_then(|claim| self.claim(claim));
        let claim = claim.unwrap_or_else(|| self.typed(&checked.claim));
        let theorems = join(checked.theorems().map(|theorem| self.code(theorem)), ", ");
        let digest = self.code(&checked.sha256);
        match self.0 {
            Markup::Markdown => format!("| {claim} | {theorems} | {digest} |"),
            Markup::Latex => format!(
                "\\item{{}} {claim}\\\\*\n{{\\footnotesize {theorems}\\\\*\n{digest}\\par}}"
            ),
        }
    }

    fn claim(&self, claim: Claim) -> Option<String> {
        let system = |preperiod, period| Some(self.0.system(&System::new(preperiod, period).ok()?));
        let game = |about: &str, graph: &str| {
            format!(
                "game of the graph {}, said to be {}",
                self.code(graph),
                self.typed(about)
            )
        };
        Some(match claim {
            Claim::Cell {
                preperiod,
                period,
                multiplier,
                lookahead,
            } => format!(
                "In the system {}, the least lookahead to multiply by {} is {lookahead}.",
                system(preperiod, period)?,
                self.0.math(&self.number(&multiplier))
            ),
            Claim::Law {
                period,
                early,
                trace,
                classes,
            } => format!(
                "In the system {}, lookahead {c} is enough to multiply by {m}, or to add multiples whose \
                 multipliers total {m}, exactly when {}. Here {}.",
                system(Vec::new(), period)?,
                self.0.math(self.0.either("m ≤ T(c)", r"m \le T(c)")),
                self.capacities(&early, &trace, &classes),
                c = self.0.math("c"),
                m = self.0.math("m"),
            ),
            Claim::Game {
                game: about,
                graph,
                left,
                right,
            } => format!(
                "The {}, is a {left} for Left moving first, and a {right} for Right moving first.",
                game(&about, &graph)
            ),
            Claim::Comparison {
                g,
                h,
                graphs,
                relation,
            } => {
                format!(
                    "The {}, is {relation} the {}.",
                    game(&g, &graphs[0]),
                    game(&h, &graphs[1])
                )
            }
        })
    }

    fn capacities(&self, early: &[Decimal], trace: &Decimal, classes: &[Class]) -> String {
        let math = |formula: String| self.0.math(&formula);
        let (minus, times) = (self.0.either("−", "-"), self.0.either("·", r"\cdot "));
        let [floor, end] = [
            self.0.either("⌊", r"\lfloor "),
            self.0.either("⌋", r"\rfloor"),
        ];
        let listed = (0..)
            .zip(early)
            .map(|(c, value)| math(format!("T({c}) = {}", self.number(value))));
        let by_class = (early.len()..)
            .zip(classes)
            .take(SHOWN_CLASSES)
            .map(|(c, class)| {
                let capacity = match (class.less, self.factor(&class.denominator).as_str()) {
                    (0, "1") => "y(k)".to_owned(),
                    (less, "1") => format!("y(k) {minus} {less}"),
                    (0, denominator) => format!("{floor}y(k)/{denominator}{end}"),
                    (less, denominator) => {
                        format!("{floor}(y(k) {minus} {less})/{denominator}{end}")
                    }
                };
                format!(
                    "{} with {} and {}",
                    math(format!("T({c} + {}k) = {capacity}", classes.len())),
                    math(format!("y(0) = {}", self.number(&class.first))),
                    math(format!("y(1) = {}", self.number(&class.second))),
                )
            });
        let others = (classes.len() > SHOWN_CLASSES)
            .then(|| "and so on, as the certificate lists".to_owned());
        let rule = format!(
            "y(k + 2) = {}{times}y(k + 1) {minus} y(k)",
            self.factor(trace)
        );
        format!(
            "{}; and each {} has {}",
            join(listed.chain(by_class).chain(others), "; "),
            self.0.math("y"),
            math(rule)
        )
    }

    fn number(&self, Decimal(number): &Decimal) -> String {
        let size = self.0.number(&number.magnitude().clone().into());
        match number.sign() {
            Sign::Minus => format!("{}({size})", self.0.either("−", "-")),
            _ => size,
        }
    }

    /// A number, in brackets unless it is plain digits.
    fn factor(&self, number: &Decimal) -> String {
        let text = self.number(number);
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            text
        } else {
            format!("({text})")
        }
    }

    /// A name or a digest, to be copied exactly.
    fn code(&self, name: &str) -> String {
        match self.0 {
            Markup::Markdown => format!("`{name}`"),
            Markup::Latex => format!(r"\texttt{{{}}}", identifier(name)),
        }
    }

    /// What an author typed. Plain LaTeX has no glyph for most of Unicode, and stops at such a letter.
    fn typed(&self, text: &str) -> String {
        let shown = |letter: char| match (letter, self.0) {
            (' '..='~', _) => letter.to_string(),
            (_, Markup::Markdown) => letter.escape_debug().to_string(),
            (_, Markup::Latex) => format!("<U+{:04X}>", u32::from(letter)),
        };
        let pieces = text.chars().map(shown);
        match self.0 {
            Markup::Markdown => format!("“{}”", markdown(&String::from_iter(pieces))),
            Markup::Latex => {
                let text = String::from_iter(pieces);
                format!(
                    r"\texttt{{{}}}",
                    join(text.split(' ').map(typewritten), r"\ ")
                )
            }
        }
    }
}

/// A name or a digest for LaTeX. Of all that it can hold, only `_` is special there. A line may break
/// within a name that is longer than a digest.
fn identifier(name: &str) -> String {
    let joint = if name.len() > 64 {
        r"\allowbreak{}"
    } else {
        ""
    };
    let pieces = name.as_bytes().chunks(10).map(String::from_utf8_lossy);
    join(pieces, joint).replace('_', r"\_")
}

/// A word of ASCII in the typewriter font, which has each character in its place. A line may break
/// within a long one.
fn typewritten(word: &str) -> String {
    let letter = |&byte: &u8| match byte {
        _ if byte.is_ascii_alphanumeric() || b"()*+./=[]".contains(&byte) => {
            char::from(byte).to_string()
        }
        _ => format!(r"\symbol{{{byte}}}{{}}"),
    };
    let pieces = word
        .as_bytes()
        .chunks(20)
        .map(|piece| join(piece.iter().map(letter), ""));
    join(pieces, r"\allowbreak{}")
}

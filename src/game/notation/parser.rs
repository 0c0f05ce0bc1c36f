//! A recursive descent over the notation, at most [`MAX_DEPTH`] levels deep.
//!
//! ```text
//! whole   = sum | body
//! body    = options (bars options)+
//! options = [option ("," option)*]          option = "pass" | sum
//! sum     = term ("+" term | "-" term | "±" switch)*
//! term    = ("+" | "-") term | "±" switch | number [ups | name] [star] | ups [star] | star
//!         | (name | [label] "{" body "}" | "(" sum ")") [star]
//! switch  = term | "(" sum ("," sum)+ ")" | "{" sum ("," sum)* "}"
//! ```

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::Zero;

use super::forms::{Form, Forms};
use super::tokens::{self, Placed, Token};
use super::{MAX_DEPTH, located, values};
use crate::text::quoted;
use crate::{Error, Result};

/// The options between two runs of bars, and the tokens that they span.
struct Options {
    forms: Vec<Form>,
    passes: bool,
    start: usize,
    end: usize,
}

pub(super) struct Parser<'a> {
    text: &'a str,
    tokens: Vec<Placed<'a>>,
    next: usize,
    depth: usize,
    /// The labels of the braces that are open, innermost last.
    labels: Vec<(&'a str, Form)>,
    forms: &'a mut Forms,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str, forms: &'a mut Forms) -> Result<Self> {
        Ok(Self {
            text,
            tokens: tokens::split(text)?,
            next: 0,
            depth: 0,
            labels: Vec::new(),
            forms,
        })
    }

    /// The whole text, whose outermost braces may be left out.
    pub(super) fn whole(mut self) -> Result<Form> {
        let has_bars = self
            .outside_brackets(0)
            .any(|t| matches!(t, Token::Bars(_)));
        let form = if has_bars {
            let form = self.build(0, Forms::open)?;
            let sides = self.body()?;
            self.stack(form, self.text.trim(), &sides)?
        } else {
            self.sum()?
        };
        match self.peek() {
            Token::End => Ok(form),
            _ => Err(self.expected("`+`, `-` or the end of the game")),
        }
    }

    fn peek(&self) -> Token<'a> {
        self.tokens[self.next].0
    }

    fn take(&mut self, symbol: char) -> bool {
        let found = self.peek() == Token::Symbol(symbol);
        self.next += usize::from(found);
        found
    }

    /// The tokens from `start` to the bracket that closes their level, less those of deeper levels.
    fn outside_brackets(&self, start: usize) -> impl Iterator<Item = Token<'a>> {
        let levels = self.tokens[start..].iter().scan(0_usize, |level, placed| {
            match placed.0 {
                Token::Symbol('{' | '(') => *level += 1,
                Token::Symbol('}' | ')') => *level = level.checked_sub(1)?,
                _ => {}
            }
            Some((*level, placed.0))
        });
        levels.filter_map(|(level, token)| (level == 0).then_some(token))
    }

    /// The text from token `start` up to token `end`.
    fn source(&self, start: usize, end: usize) -> &'a str {
        self.text[self.tokens[start].1..self.tokens[end].1].trim_end()
    }

    fn error(&self, token: usize, message: &str) -> Error {
        let error = Error::Input(message.to_owned());
        located(error, self.text, self.tokens[token].1)
    }

    fn expected(&self, what: &str) -> Error {
        let found = match self.peek() {
            Token::End => "the end".to_owned(),
            _ => quoted(self.source(self.next, self.next + 1)),
        };
        self.error(self.next, &format!("expected {what}, found {found}"))
    }

    /// Builds positions, and blames any failure on `token`.
    fn build<T>(&mut self, token: usize, job: impl FnOnce(&mut Forms) -> Result<T>) -> Result<T> {
        job(self.forms).map_err(|error| located(error, self.text, self.tokens[token].1))
    }

    fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_DEPTH {
            let error = Error::Limit(format!("games may nest at most {MAX_DEPTH} deep"));
            return Err(located(error, self.text, self.tokens[self.next].1));
        }
        self.depth += 1;
        let result = inner(self);
        self.depth -= 1;
        result
    }

    fn sum(&mut self) -> Result<Form> {
        let start = self.next;
        let mut terms = vec![self.term()?];
        loop {
            terms.push(if self.take('+') || self.peek() == Token::Symbol('±') {
                self.term()?
            } else if self.take('-') {
                -self.term()?
            } else {
                return self.build(start, |forms| forms.sum(&terms));
            });
        }
    }

    fn term(&mut self) -> Result<Form> {
        let start = self.next;
        if self.take('+') {
            return self.nested(Self::term);
        }
        if self.take('±') {
            return self.nested(|parser| parser.switch(start));
        }
        let negative = self.take('-');
        let mut parts = Vec::new();
        if let Token::Numeral(_) = self.peek() {
            // The sign belongs to the number alone, as in print: -1^ is -1 + ^.
            let number = self.number()?;
            parts.push(if negative { -number } else { number });
            parts.extend(self.after_number()?);
        } else if negative {
            return Ok(-self.nested(Self::term)?);
        } else if let Some(form) = self.up_star()? {
            return Ok(form);
        } else {
            parts.push(self.primary()?);
        }
        if self.peek() == Token::Symbol('*') {
            parts.extend(self.up_star()?);
        }
        self.build(start, |forms| forms.sum(&parts))
    }

    fn numeral(&mut self) -> Option<&'a str> {
        let Token::Numeral(digits) = self.peek() else {
            return None;
        };
        self.next += 1;
        Some(digits)
    }

    fn number(&mut self) -> Result<Form> {
        let start = self.next;
        let integer = |parser: &mut Self| {
            let value = (parser.numeral()).and_then(|digits| digits.parse::<BigInt>().ok());
            value.ok_or_else(|| parser.expected("a whole number"))
        };
        let numerator = integer(self)?;
        let denominator = if self.take('/') {
            integer(self)?
        } else {
            BigInt::from(1)
        };
        if denominator.is_zero() {
            return Err(self.error(self.next - 1, "a denominator cannot be 0"));
        }
        let value = BigRational::new(numerator, denominator);
        self.build(start, |forms| forms.number(&value))
    }

    /// The small game in `1*`, `1/2^` or `5over`.
    fn after_number(&mut self) -> Result<Option<Form>> {
        if self.peek() != Token::End && matches!(self.tokens[self.next + 1].0, Token::Numeral(_)) {
            // CGSuite prints 1 + *2 as 1*2, but reads 1*2 as a product and 1^2 as a power.
            let symbol = self.source(self.next, self.next + 1);
            if symbol == "*" || symbol == "^" {
                let message = format!(
                    "`{symbol}` between two numbers is ambiguous: write `+{symbol}` for a sum of \
                     games, or else write out the value"
                );
                return Err(self.error(self.next, &message));
            }
        }
        match self.peek() {
            Token::Word(word) if ["over", "under"].contains(&&*word.to_lowercase()) => {
                self.primary().map(Some)
            }
            _ => self.up_star(),
        }
    }

    fn label(&self, word: &str) -> Option<Form> {
        let found = self.labels.iter().rev().find(|(label, _)| *label == word);
        found.map(|&(_, form)| form)
    }

    /// `^`, `vv`, `^3`, `v3`, `*`, `*2`, or arrows and then a star.
    fn up_star(&mut self) -> Result<Option<Form>> {
        let start = self.next;
        // A count too large to parse is past every limit, and is refused as such.
        let count = |digits: &str| digits.parse().unwrap_or(usize::MAX);
        let (down, arrows, attached) = match self.peek() {
            Token::Symbol('*') => (false, 0, None),
            Token::Ups(arrows) => (false, arrows, None),
            Token::Downs(arrows) => (true, arrows, None),
            Token::Word(word) if self.label(word).is_none() && !self.at_label() => {
                match word.trim_start_matches(['v', 'V']) {
                    "" => (true, word.len(), None),
                    rest if rest.len() + 1 == word.len()
                        && rest.bytes().all(|byte| byte.is_ascii_digit()) =>
                    {
                        (true, 1, Some(rest))
                    }
                    _ => return Ok(None),
                }
            }
            _ => return Ok(None),
        };
        self.next += usize::from(arrows > 0);
        let ups = match arrows {
            1 => attached.or_else(|| self.numeral()).map_or(1, count),
            _ => arrows,
        };
        let nimber = if self.take('*') {
            self.numeral().map_or(1, count)
        } else {
            0
        };
        let form = self.build(start, |forms| forms.up_star(ups, nimber))?;
        Ok(Some(if down { -form } else { form }))
    }

    /// Whether the next token, a word, labels the braces after it.
    fn at_label(&self) -> bool {
        self.tokens[self.next + 1].0 == Token::Symbol('{')
    }

    fn primary(&mut self) -> Result<Form> {
        let start = self.next;
        match self.peek() {
            Token::Symbol('{') => self.nested(|parser| parser.braces(None)),
            Token::Symbol('(') => {
                self.next += 1;
                let form = self.nested(Self::sum)?;
                self.close(')', "`)`")?;
                Ok(form)
            }
            word if is_pass(word) => {
                let message = "`pass` must be a whole option, as in {0|pass}";
                Err(self.error(start, message))
            }
            Token::Word(word) if self.at_label() => {
                self.next += 1;
                self.nested(|parser| parser.braces(Some(word)))
            }
            Token::Word(word) => {
                self.next += 1;
                let form = match self.label(word) {
                    None => self.build(start, |forms| forms.named(word))?,
                    label => label,
                };
                form.ok_or_else(|| {
                    let (word, names) = (quoted(word), values::names());
                    let cause = "is neither the label of enclosing braces nor one of the names";
                    self.error(start, &format!("{word} {cause} {names}"))
                })
            }
            _ => Err(self.expected("a game")),
        }
    }

    fn close(&mut self, bracket: char, expected: &str) -> Result<()> {
        if self.take(bracket) {
            Ok(())
        } else {
            Err(self.expected(expected))
        }
    }

    /// ±x is {x|-x}, and ±(x,y) is {x,y|-x,-y}. The sign is token `start`.
    fn switch(&mut self, start: usize) -> Result<Form> {
        let inside = || self.outside_brackets(self.next + 1);
        let closing = match self.peek() {
            Token::Symbol('(') if inside().any(|token| token == Token::Symbol(',')) => Some(')'),
            Token::Symbol('{') if !inside().any(|t| matches!(t, Token::Bars(_))) => Some('}'),
            _ => None,
        };
        let mut left = Vec::new();
        if let Some(bracket) = closing {
            self.next += 1;
            while left.is_empty() || self.take(',') {
                left.push(self.sum()?);
            }
            self.close(bracket, &format!("`,` or `{bracket}`"))?;
        } else {
            left.push(self.term()?);
        }
        let right: Vec<Form> = left.iter().map(|&form| -form).collect();
        let name = self.source(start, self.next);
        let form = self.build(start, |forms| forms.add(name, &left, &right))?;
        Ok(form.symmetric())
    }

    fn braces(&mut self, label: Option<&'a str>) -> Result<Form> {
        let start = self.next;
        self.next += 1;
        let form = self.build(start, Forms::open)?;
        let outer_labels = self.labels.len();
        self.labels.extend(label.map(|label| (label, form)));
        let sides = self.body()?;
        self.labels.truncate(outer_labels);
        self.close('}', "`,`, `|` or `}`")?;
        let name = label.unwrap_or(self.source(start, self.next));
        self.stack(form, name, &sides)
    }

    /// Two or more lists of options, each but the last followed by a run of bars.
    fn body(&mut self) -> Result<Vec<Options>> {
        let mut sides = vec![self.options()?];
        while let Token::Bars(_) = self.peek() {
            self.next += 1;
            sides.push(self.options()?);
        }
        if sides.len() == 1 {
            return Err(self.expected("`,` or `|`"));
        }
        Ok(sides)
    }

    fn options(&mut self) -> Result<Options> {
        let start = self.next;
        let (mut forms, mut passes) = (Vec::new(), false);
        let ends = |token| matches!(token, Token::Bars(_) | Token::Symbol('}') | Token::End);
        let mut more = !ends(self.peek());
        while more {
            let stands_alone = |after| ends(after) || after == Token::Symbol(',');
            if is_pass(self.peek()) && stands_alone(self.tokens[self.next + 1].0) {
                self.next += 1;
                passes = true;
            } else {
                forms.push(self.sum()?);
            }
            more = self.take(',');
        }
        Ok(Options {
            forms,
            passes,
            start,
            end: self.next,
        })
    }

    /// Defines `form` from two or more lists. The longest run of bars divides Left from Right, and
    /// a side that holds more bars is one game, to which its `pass` refers.
    fn stack(&mut self, form: Form, name: &str, lists: &[Options]) -> Result<Form> {
        let bars = |index: usize| match self.tokens[lists[index].end].0 {
            Token::Bars(count) => count,
            _ => 0,
        };
        let gaps = 0..lists.len() - 1;
        let split = gaps.clone().max_by_key(|&gap| bars(gap)).unwrap_or(0);
        if (0..split).any(|gap| bars(gap) == bars(split)) {
            let message = "two runs of bars are equally long, so it is unclear which divides the \
                           game: lengthen one, as in {0||0|0}, or add braces";
            return Err(self.error(lists[split].end, message));
        }
        let mut side = |lists: &[Options]| -> Result<Vec<Form>> {
            if let [only] = lists {
                let pass = only.passes.then_some(form);
                return Ok(only.forms.iter().copied().chain(pass).collect());
            }
            let (start, end) = (lists[0].start, lists[lists.len() - 1].end);
            let name = format!("{{{}}}", self.source(start, end));
            let inner = self.build(start, Forms::open)?;
            Ok(vec![
                self.nested(|parser| parser.stack(inner, &name, lists))?,
            ])
        };
        let (left, right) = (side(&lists[..=split])?, side(&lists[split + 1..])?);
        self.build(lists[0].start, |forms| {
            forms.define(form, name, [&left, &right])
        })
    }
}

fn is_pass(token: Token) -> bool {
    matches!(token, Token::Word(word) if word.eq_ignore_ascii_case("pass"))
}

//! Strict JSON: no array stands for an object, and a big integer is plain decimal digits.

use std::fmt;
use std::ops::Deref;

use num_bigint::BigInt;
use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};

use super::Unreadable;
use super::int::Int;

/// Parsing a number is quadratic in its length.
const MAX_BIG_LENGTH: usize = 50_000;

/// Reads `text` as one value with nothing after it.
pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Unreadable> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader)?;
    reader.end().map_err(Unreadable::Trailing)?;
    Ok(value)
}

/// Reads a field that may be left out, but may not be `null`.
pub fn not_null<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    reader: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(reader).map(Some)
}

/// An integer written as a decimal string.
#[derive(Debug)]
pub struct Big(pub BigInt);

impl<'de> Deserialize<'de> for Big {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        Int::deserialize(reader).map(|number| Self(number.big()))
    }
}

impl<'de> Deserialize<'de> for Int {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_str(Decimal)
    }
}

struct Decimal;

impl Visitor<'_> for Decimal {
    type Value = Int;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a string")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Int, E> {
        if text.len() > MAX_BIG_LENGTH {
            let problem = format!("a number is past the limit of {MAX_BIG_LENGTH} characters");
            return Err(E::custom(problem));
        }
        let digits = text.strip_prefix('-').unwrap_or(text);
        let large = |_| text.parse::<BigInt>().map(Int::from);
        match text.parse().map(Int::Small).or_else(large) {
            Ok(value) if digits.bytes().all(|byte| byte.is_ascii_digit()) => Ok(value),
            _ => Err(E::custom(format!("{text:?} is not a decimal integer"))),
        }
    }
}

impl Deref for Big {
    type Target = BigInt;

    fn deref(&self) -> &BigInt {
        &self.0
    }
}

/// Offers a derived `deserialize` a JSON object, or nothing.
pub struct ObjectOnly<D>(pub D);

impl<'de, D: Deserializer<'de>> Deserializer<'de> for ObjectOnly<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_map(visitor)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

/// Declares structs that are read from a JSON object with exactly their fields. (`remote = "Self"`
/// makes the derived `deserialize` an ordinary function, which the trait's then calls.)
macro_rules! records {
    ($($(#[$meta:meta])* $vis:vis struct $name:ident $(<$item:ident>)? { $($fields:tt)* })+) => {$(
        $(#[$meta])*
        #[derive(serde::Deserialize)]
        #[serde(remote = "Self", deny_unknown_fields)]
        $vis struct $name $(<$item>)? { $($fields)* }

        impl<'de, $($item: serde::Deserialize<'de>)?> serde::Deserialize<'de>
            for $name $(<$item>)?
        {
            fn deserialize<D: serde::Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
                Self::deserialize(super::json::ObjectOnly(reader))
            }
        }
    )+};
}
pub(super) use records;

//! Raised figures and letters.

const SUPERSCRIPTS: [(char, char); 14] = [
    ('0', '⁰'),
    ('1', '¹'),
    ('2', '²'),
    ('3', '³'),
    ('4', '⁴'),
    ('5', '⁵'),
    ('6', '⁶'),
    ('7', '⁷'),
    ('8', '⁸'),
    ('9', '⁹'),
    ('n', 'ⁿ'),
    ('+', '⁺'),
    ('−', '⁻'),
    ('k', 'ᵏ'),
];

/// The plain form of a superscript character.
pub(crate) fn lowered(character: char) -> Option<char> {
    SUPERSCRIPTS.iter().find(|&&(_, raised)| raised == character).map(|&(plain, _)| plain)
}

/// The superscript form of a plain character.
pub(super) fn lifted(character: char) -> Option<char> {
    SUPERSCRIPTS.iter().find(|&&(plain, _)| plain == character).map(|&(_, raised)| raised)
}

/// The subscript of a digit.
pub(super) fn sunk(character: char) -> Option<char> {
    char::from_u32(u32::from('₀') + character.to_digit(10)?)
}

pub(crate) fn raised(number: u8) -> String {
    number.to_string().chars().filter_map(lifted).collect()
}

/// `1.8·10¹⁹`, for a number of at least 1.
pub(crate) fn scientific(value: f64) -> String {
    let text = format!("{value:.1e}");
    let (mantissa, exponent) = text.split_once('e').unwrap_or_default();
    format!("{}·10{}", super::with_decimal_sign(mantissa), raised(exponent.parse().unwrap_or(0)))
}

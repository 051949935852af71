//! Reads the numbers of an embedding, eight digits at a time.

use super::Scanner;

/// Any number of so many digits fits a `u64`.
const MOST_DIGITS: usize = 19;
const POWERS_OF_TEN: [u64; MOST_DIGITS + 1] = {
    let mut powers = [1; MOST_DIGITS + 1];
    let mut exponent = 1;
    while exponent <= MOST_DIGITS {
        powers[exponent] = powers[exponent - 1] * 10;
        exponent += 1;
    }
    powers
};

impl Scanner<'_> {
    /// Takes the number that starts here, if it is spelt as `0.25` or `-0.25` is. The value is serde_json's.
    #[inline]
    pub(super) fn fraction(&mut self) -> Option<f32> {
        let text: &[u8; 32] = self.rest().first_chunk()?;
        let sign = usize::from(text[0] == b'-');
        let decimals = text[sign..].strip_prefix(b"0.")?;
        let (mut number, mut count) = (0_u64, 0);
        for word in decimals.as_chunks::<8>().0 {
            let (digits, length) = leading_digits(u64::from_le_bytes(*word));
            number = number.wrapping_mul(POWERS_OF_TEN[length]).wrapping_add(digits);
            count += length;
            if length < word.len() {
                break;
            }
        }
        if !(1..=MOST_DIGITS).contains(&count) || decimals[count].eq_ignore_ascii_case(&b'e') {
            return None;
        }
        self.at += sign + "0.".len() + count;
        let size = (number as f64 / POWERS_OF_TEN[count] as f64) as f32;
        // A branch on the sign would be guessed wrong half of the time.
        Some(f32::from_bits(size.to_bits() | (sign as u32) << 31))
    }
}

/// The number that the digits at the start of eight bytes spell, and how many they are.
#[inline]
fn leading_digits(word: u64) -> (u64, usize) {
    let each = |byte: u8| u64::from_le_bytes([byte; 8]);
    let values = word ^ each(b'0');
    let above_nine = (values.wrapping_add(each(0x80 - 10)) | values) & each(0x80);
    let count = above_nine.trailing_zeros() / 8;
    // Zeros come in before the digits. Then neighbours are joined, to numbers of two digits, of four and of eight.
    let ones = values.checked_shl(64 - 8 * count).unwrap_or(0);
    let twos = (ones * 10 + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_ffff_0000_ffff;
    ((fours & 0xffff) * 10_000 + (fours >> 32), count as usize)
}

//! Compares keys, which are so short that a call to the C library would be most of the cost.

#[inline(always)]
pub(crate) fn same(key: &str, other: &str) -> bool {
    #[inline(always)]
    fn ends<const N: usize>(text: &str) -> [Option<&[u8; N]>; 2] {
        [text.as_bytes().first_chunk(), text.as_bytes().last_chunk()]
    }
    key.len() == other.len()
        && match key.len() {
            2..4 => ends::<2>(key) == ends::<2>(other),
            4..8 => ends::<4>(key) == ends::<4>(other),
            8..=16 => ends::<8>(key) == ends::<8>(other),
            _ => key == other,
        }
}

/// The order of `str`. Most keys differ in their first letter.
#[inline(always)]
pub(crate) fn order(key: &str, other: &str) -> std::cmp::Ordering {
    key.as_bytes().first().cmp(&other.as_bytes().first()).then_with(|| key.cmp(other))
}
